"""The ceremony that makes a romance a union."""

from dataclasses import dataclass
from typing import Any

from lovegraph.campaign import Campaign
from lovegraph.document.values import flag
from lovegraph.draft import Draft
from lovegraph.errors import RuleError
from lovegraph.events import Change
from lovegraph.graph import Graph, to_graph
from lovegraph.kiss.finding import find_romance, holder_of
from lovegraph.kiss.starting import require_consent
from lovegraph.prose import listed
from lovegraph.records import Romance
from lovegraph.sheet_changes import grant_legacy
from lovegraph.table import Question, Table


@dataclass(frozen=True)
class Disruptor:
    """Someone who comes to a ceremony. `who` is None where the referee must cast them."""

    who: str | None
    why: str

    def __str__(self) -> str:
        return f"{self.who or 'someone'} ({self.why})"


@dataclass(frozen=True)
class Ceremony(Change):
    """Who came to disrupt it, whether it succeeded, and the romances that it eliminated."""

    disruptors: tuple[Disruptor, ...]
    united: bool
    eliminated: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        return {
            "disruptors": [dict(vars(each)) for each in self.disruptors],
            "united": self.united,
            "eliminated": list(self.eliminated),
            **super().to_json(),
        }


def hold_ceremony(
    campaign: Campaign, romance: str, *, passed: bool | None = None, table: Table | None = None
) -> Ceremony:
    """Hold a ceremony. It has `passed` if no participant was knocked out for one exchange."""
    draft, sheet = Draft(campaign, table), find_romance(campaign, romance)
    members = require_ready(campaign, sheet)
    coming = tuple(disruptors(campaign, sheet))
    news = (
        f"To disrupt it come {listed(map(str, coming))}."
        if coming
        else "Nobody comes to disrupt it."
    )
    named = (each.who for each in coming if each.who)
    draft.tell("disruptors", f"{sheet.name} holds a ceremony. {news}", *members, *named)
    if passed is None:
        require_consent(draft, members)
        prompt = "Is every participant standing after one exchange of combat, yes or no?"
        prompt = prompt if draft.table.attended else f"{news} {prompt}"
        passed = draft.ask(
            Question(prompt, flag, None if coming else "yes", "--passed or --failed")
        )
    if not passed:
        draft.tell("ended", "The ceremony fails. It can be tried again.", *members)
    eliminated = unite(draft, sheet) if passed else ()
    return draft.done_as(Ceremony, disruptors=coming, united=passed, eliminated=eliminated)


def shortfall(campaign: Campaign, romance: Romance) -> int:
    """How much more passion or dedication a ceremony needs."""
    return max(0, campaign.rules.union_threshold - romance.passion - romance.dedication)


def require_ready(campaign: Campaign, romance: Romance, *, supposed: bool = False) -> list[str]:
    members = campaign.living(romance.participants)
    if campaign.locked(romance):
        raise RuleError(f"{romance.name} is already a union.")
    if len(members) < 2:
        raise RuleError(f"A ceremony takes two living participants, and {romance.name} has fewer.")
    if united := [name for name in members if campaign.united_with(name)]:
        raise RuleError(f"{united[0]} is in another union, which only a death ends.")
    if (missing := shortfall(campaign, romance)) and not supposed:
        raise RuleError(
            f"A ceremony needs passion and dedication of {campaign.rules.union_threshold}, and "
            f"{romance.name} is {missing} short. `lovegraph plan` says how to get there."
        )
    return members


def disruptors(campaign: Campaign, romance: Romance) -> list[Disruptor]:
    """Rivals, the members' other partners, and someone for each obstacle that is left."""
    graph, members = to_graph(campaign), campaign.living(romance.participants)
    rivals = [n for n in campaign.rivals(romance) if n not in members]
    found = [Disruptor(name, "a rival") for name in rivals]
    found += [Disruptor(n, why) for n, why in _partners(graph, members).items() if n not in rivals]
    for obstacle in romance.obstacles:
        if not set(obstacle.who).intersection(rivals):
            quitters = campaign.living(name for name in obstacle.who if name in romance.quitters)
            found.append(Disruptor(next(iter(quitters), None), f"for {obstacle.name}"))
    return found


def unite(draft: Draft, romance: Romance) -> tuple[str, ...]:
    """Lock the romance, and return the names of those that this eliminates."""
    campaign = draft.campaign
    members = tuple(campaign.living(romance.participants))
    had_legacy = romance.gave_legacy or romance.union
    others = eliminated_by(campaign, romance)
    holder = holder_of(campaign, romance)
    draft.change(
        romance, participants=members, holder=holder, union=True, gave_legacy=had_legacy, debts=()
    )
    draft.tell("union", f"{listed(members)} are joined in the union {romance.name}.", *members)
    for other in others:
        draft.drop(other)
        draft.tell("romance", f"{other} is eliminated.", *other.participants)
    if not had_legacy:
        grant_legacy(draft, romance.name, members, members)
    return tuple(other.name for other in others)


def eliminated_by(campaign: Campaign, romance: Romance) -> list[Romance]:
    members = set(campaign.living(romance.participants))
    others = (r for r in campaign.romances if r.identity is not romance.identity)
    return [other for other in others if members.intersection(other.participants)]


def _partners(graph: Graph, members: list[str]) -> dict[str, str]:
    return {
        other: f"of {edge['name']}"
        for _, other, edge in graph.out_edges(members, data=True)
        if edge["kind"] == "romance"
        and other not in members
        and not graph.nodes[other]["destroyed"]
    }
