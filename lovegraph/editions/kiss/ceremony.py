"""The ceremony that makes a romance a union."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from lovegraph.editions.kiss.disruptors import Disruptor, ask_who_comes, disruptors
from lovegraph.editions.kiss.lookup import find_romance, holder_of
from lovegraph.editions.kiss.starting import require_consent
from lovegraph.engine.character_edits import grant_legacy
from lovegraph.engine.draft import Draft
from lovegraph.engine.events import Change
from lovegraph.engine.questions import yes_or_no
from lovegraph.engine.table import Table
from lovegraph.errors import RuleError
from lovegraph.knowledge.news import Tiding
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Romance
from lovegraph.text.prose import listed


@dataclass(frozen=True)
class Ceremony(Change):
    """A ceremony that has been held.

    Attributes:
        disruptors: Who came, each as `who` and `why`. Where the table did not say who, `who` is the
            best of the cast and `suggested` gives the reason, or `who` is None.
        united: Whether it succeeded.
        eliminated: The names of the members' other romances, which it ended.
    """

    disruptors: tuple[Disruptor, ...]
    united: bool
    eliminated: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        return {
            "disruptors": [each.to_json() for each in self.disruptors],
            "united": self.united,
            "eliminated": list(self.eliminated),
            **super().to_json(),
        }


def hold_ceremony(
    campaign: Campaign,
    romance: str,
    *,
    passed: bool | None = None,
    secret: bool = False,
    seen_by: Iterable[str] = (),
    table: Table | None = None,
) -> Ceremony:
    """Hold the ceremony that makes a romance a union.

    Args:
        campaign: A campaign of the kiss edition.
        romance: Its nickname, or a title such as `Bob/Jenny`.
        passed: Whether every participant was standing after one exchange of combat. Without it, the
            table is asked.
        secret: Only the player characters who act in it witness it.
        seen_by: It is secret, and these player characters witness it too.
        table: Where choices come from.

    Raises:
        InputError: There is no such romance, or someone disrupts it and nobody says how that went.
        RuleError: It lacks passion or dedication, consent or two living members, or one is in a
            union.

    Example:
        >>> ready = lovegraph.set_keys(longbourn, "Jingley", {"passion": 5}).campaign
        >>> lovegraph.hold_ceremony(ready, "Jingley", passed=True).united
        True
    """
    draft, sheet = Draft(campaign, table, secret, seen_by), find_romance(campaign, romance)
    members = require_ready(campaign, sheet)
    draft.stage(members, sheet)
    asking = draft.table.decides and passed is None
    coming = tuple(ask_who_comes(draft, sheet) if asking else disruptors(campaign, sheet))
    news = (
        f"To disrupt it come {listed(map(str, coming))}."
        if coming
        else "Nobody comes to disrupt it."
    )
    # A suggestion may rest on a secret, so players hear only of those who really came.
    named = tuple(dict.fromkeys(each.who for each in coming if each.who and not each.suggested))
    draft.tell("disruptors", f"{sheet.name} holds a ceremony. {news}", *members, *named)
    draft.show(Tiding("ceremony", "romance", tuple(members)))
    for name in named:
        draft.show(Tiding("disrupted", who=(name,)), appearing=[name])
    if passed is None:
        require_consent(draft, members)
        prompt = "Is every participant standing after one exchange of combat, yes or no?"
        prompt = prompt if draft.table.attended else f"{news} {prompt}"
        question = yes_or_no("combat", members, prompt, None if coming else "yes")
        passed = draft.ask(replace(question, option="passed"))
    if not passed:
        draft.tell("ended", "The ceremony fails. It can be tried again.", *members)
        draft.show(Tiding("ceremony failed", "romance", tuple(members)))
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
            f"{romance.name} is {missing} short.",
            command=("plan", *members),
            romance=romance.name,
        )
    return members


def is_ready(campaign: Campaign, romance: Romance) -> bool:
    try:
        return bool(require_ready(campaign, romance))
    except RuleError:
        return False


def unite(draft: Draft, romance: Romance) -> tuple[str, ...]:
    """Lock the romance, and return the names of those that this eliminates."""
    campaign = draft.campaign
    members = tuple(campaign.living(romance.participants))
    had_legacy = romance.gave_legacy or romance.union
    others = eliminated_by(campaign, romance)
    holder = holder_of(campaign, romance)
    union = draft.change(
        romance, participants=members, holder=holder, union=True, gave_legacy=had_legacy, debts=()
    )
    draft.tell("union", f"{listed(members)} are joined in the union {romance.name}.", *members)
    for other in others:
        draft.drop(other)
        draft.tell("romance", f"{other} is eliminated.", *other.participants)
    if not had_legacy:
        grant_legacy(draft, union, members)
    return tuple(other.name for other in others)


def eliminated_by(campaign: Campaign, romance: Romance) -> list[Romance]:
    members = set(campaign.living(romance.participants))
    others = (r for r in campaign.romances if r.identity is not romance.identity)
    return [other for other in others if members.intersection(other.participants)]
