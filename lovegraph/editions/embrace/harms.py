"""Who would strike in a tragedy, and what it could cost. The costs are in rules/embrace.toml."""

from collections.abc import Iterator, Mapping, Sequence
from string import Formatter
from typing import NamedTuple

from lovegraph.editions.embrace.conditions import conditions_in
from lovegraph.model import ruleset
from lovegraph.model.campaign import Campaign
from lovegraph.model.casting import Candidate, candidates
from lovegraph.statements.phrasing import quoted

STRIKERS = 3
# So many of them get a statement each, where a cost names one.
_NAMED = 2


class Striker(NamedTuple):
    """Someone who would strike, `why`, and the member who is their `target`."""

    who: str
    why: str
    target: str


class Harm(NamedTuple):
    """A `statement` that fits one `row` of the tragedy table, and `how` it comes about."""

    row: str
    statement: str
    how: str


def strikers(campaign: Campaign, members: Sequence[str]) -> list[Striker]:
    """The jealous, then hostile members, then others with a grievance. All are denizens."""
    living = campaign.living(members)
    hostile = [
        Striker(each.who, f"hates {each.foes[0]}, even in their embrace", each.foes[0])
        for each in conditions_in(campaign).hostilities(living)
        if not campaign.characters[each.who].player
    ]
    found = candidates(campaign, "striker", living, most=None)
    # The members of a union set off no tragedy.
    outsiders = [each for each in found if not campaign.union_of(each.who)]
    aimed = [Striker(each.who, each.why, _target(each, living)) for each in outsiders]
    jealous = conditions_in(campaign).jealous(living)
    return sorted([*hostile, *aimed], key=lambda each: each.who not in jealous)[:STRIKERS]


def harms(
    campaign: Campaign,
    members: Sequence[str],
    severity: str,
    *,
    row: str | None = None,
    by: Sequence[Striker] | None = None,
) -> list[Harm]:
    """What a tragedy of this severity could cost these members, in one `row` or in any.

    Each statement can be applied to the campaign as it is. `by` stands in for their `strikers`.
    """
    by = strikers(campaign, members) if by is None else by
    found: dict[tuple[str, str], Harm] = {}
    for name, costs in ruleset.book("embrace")["costs"].items():
        for cost in costs[severity] if row in (None, name) else ():
            for parts in _castings(campaign, members, cost, by):
                said = cost["says"].format_map({key: quoted(x) for key, x in parts.items()})
                found.setdefault((name, said), Harm(name, said, cost["how"].format_map(parts)))
    return list(found.values())


def _target(outsider: Candidate, members: Sequence[str]) -> str:
    """Hatred and debt fall where they point. Love falls on whoever has taken its place."""
    toward = outsider.motive.toward
    if outsider.motive.kind in ("jealous", "hates", "enemy", "creditor"):
        return toward
    return next((name for name in members if name != toward), toward)


def _castings(
    campaign: Campaign, members: Sequence[str], cost: Mapping[str, str], by: Sequence[Striker]
) -> Iterator[dict[str, str]]:
    """The ways to fill in a cost: one for each striker if it names one, or else the likeliest."""
    needs = {key for _, key, _, _ in Formatter().parse(cost["says"] + cost["how"]) if key}
    if "striker" in needs:
        pairs = [(each.who, each.target) for each in by]
    else:
        pairs = [("", name) for name in _victims(campaign, members, by)]
    fitting = []
    for striker, victim in pairs:
        parts = _parts(campaign, members, striker, victim, needs)
        already = "unless" in cost and getattr(campaign.characters[victim], cost["unless"])
        if all(parts.values()) and not already:
            fitting.append(parts)
    yield from fitting[: _NAMED if "striker" in needs and "dear" not in needs else 1]


def _victims(campaign: Campaign, members: Sequence[str], by: Sequence[Striker]) -> list[str]:
    """The likeliest first. To harm a member's foe would do that member a favour."""
    living, targets = campaign.living(members), {each.target for each in by}
    hated = _foes(campaign, living)
    return sorted(living, key=lambda name: (name in hated, name not in targets))


def _parts(
    campaign: Campaign, members: Sequence[str], striker: str, victim: str, needs: set[str]
) -> dict[str, str]:
    """What stands for each word in braces. It is empty where the campaign has no such thing."""
    bond, assets = campaign.bond_of(members), campaign.characters[victim].assets
    parts = {
        "striker": striker,
        "victim": victim,
        "bond": bond.name if bond and bond.stage != "union" else "",
        "asset": max(assets, key=lambda each: each.tier or 0).name if assets else "",
        "dear": _dear(campaign, members, striker, victim) if "dear" in needs else "",
    }
    return {key: parts[key] for key in needs}


def _dear(campaign: Campaign, members: Sequence[str], striker: str, victim: str) -> str:
    """An outsider whom the victim would grieve for, and whose death would help no member."""
    spared = {striker, *members, *_foes(campaign, members)}
    spared |= {who for name in members for who in campaign.haters(name)}
    return next((each.who for each in candidates(campaign, "dear", [victim], barred=spared)), "")


def _foes(campaign: Campaign, members: Sequence[str]) -> set[str]:
    return {foe for name in members for foe in campaign.characters[name].foe}
