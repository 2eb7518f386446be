"""What others have to do with some people, each connection with its reason in words."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from lovegraph.model import ruleset
from lovegraph.model.campaign import Campaign
from lovegraph.model.pedigree import kinship
from lovegraph.model.records import Bond, Romance, Tie
from lovegraph.text.names import fold

CIRCUMSTANCES = frozenset({"place", "faction", "opposed", "powerful"})
AT_ODDS = 2
"""Two factions are at odds when they have so many more cold pairs than warm ones."""


class Motive(NamedTuple):
    """What `who` has to do with the person it is `toward`. rules/casting.toml lists each `kind`."""

    who: str
    kind: str
    toward: str
    why: str


def personal_motives(campaign: Campaign, people: Sequence[str]) -> Iterator[Motive]:
    """Those of a feeling, bond, romance or tie, which are found without going through the cast."""
    yield from _jealousies(campaign, people)
    for source in (_feelings, _bonds, _romances, _ties):
        for name in people:
            yield from source(campaign, name)


def _jealousies(campaign: Campaign, people: Sequence[str]) -> Iterator[Motive]:
    for loved in people:
        for who in campaign.lovers(loved):
            foes = [name for name in campaign.characters[who].foe if name in people]
            if foes == [loved]:
                yield Motive(who, "jealous", loved, f"both loves and hates {loved}")
            elif foes:
                foe = next(name for name in foes if name != loved)
                yield Motive(who, "jealous", foe, f"loves {loved} and hates {foe}")


def _feelings(campaign: Campaign, name: str) -> Iterator[Motive]:
    for who in campaign.haters(name):
        yield Motive(who, "hates", name, f"hates {name}")
    for who in campaign.lovers(name):
        yield Motive(who, "loves", name, f"loves {name}")
    for who in campaign.loves(name):
        yield Motive(who, "beloved", name, f"loved by {name}")


def _bonds(campaign: Campaign, name: str) -> Iterator[Motive]:
    for bond in campaign.bonds_of(name):
        for who in bond.members:
            if name in campaign.loves(who) and who not in campaign.loves(name):
                why = f"jilted by {name}, despite their bond {bond.name}"
                yield Motive(who, "jilted", name, _marked(why, bond))
            else:
                yield Motive(who, "partner", name, _marked(f"in {bond.name} with {name}", bond))


def _romances(campaign: Campaign, name: str) -> Iterator[Motive]:
    for romance in campaign.filed("quitter", name):
        for who in romance.participants:
            why = f"jilted when {name} quit {romance.name}"
            yield Motive(who, "jilted", name, _marked(why, romance))
    for romance in campaign.romances_of(name):
        for who in romance.participants:
            yield Motive(who, "partner", name, _marked(f"in {romance.name} with {name}", romance))
        for who in romance.quitters:
            why = f"left {name}, by quitting {romance.name}"
            yield Motive(who, "quitter", name, _marked(why, romance))
        for who in campaign.rivals(romance):
            yield Motive(who, "rival", name, _marked(f"the rival of {romance.name}", romance))


def _ties(campaign: Campaign, name: str) -> Iterator[Motive]:
    for tie in campaign.filed("tie end", name):
        who = tie.target if tie.source == name else tie.source
        yield Motive(who, _motive_of(tie, who), name, _marked(_seen_from(tie, who, name), tie))


def _motive_of(tie: Tie, who: str) -> str:
    kind = kind_of(tie.label)
    if kind not in ("creditor", "debtor"):
        return kind
    lender = tie.source if kind == "creditor" else tie.target
    return "creditor" if tie.mutual or who == lender else "tied"


@lru_cache(maxsize=1024)
def kind_of(label: str) -> str:
    """What a tie with this label is, by the words under [ties] in rules/casting.toml."""
    if kinship(label):
        return "kin"
    said = re.findall(r"\w+", fold(label))
    words = {*said, *(word.removesuffix("s") for word in said)}
    kinds = [kind for kind, known in ruleset.book("casting")["ties"].items() if words & {*known}]
    # A former wife was jilted, and a former servant was not.
    if kinds[:1] == ["former"]:
        return "jilted" if len(said) == 1 or {"promised", "suitor"} & {*kinds} else "tied"
    return next(iter(kinds), "tied")


def _seen_from(tie: Tie, who: str, other: str) -> str:
    if not tie.label:
        return f"tied to {other}"
    if tie.mutual or tie.source == who:
        return f"{tie.label} {other}" if tie.is_phrase else f"{tie.label} to {other}"
    return f"{other} {tie.label} them" if tie.is_phrase else f"has {other} as {tie.label}"


def _marked(why: str, link: Bond | Romance | Tie) -> str:
    return f"{why}, in secret" if link.secret else why


def circumstantial_motives(campaign: Campaign, people: Sequence[str]) -> Iterator[Motive]:
    """Places, factions and power, for which every sheet must be read."""
    sheets = [campaign.characters[name] for name in people]
    places = {fold(sheet.location): sheet for sheet in reversed(sheets) if sheet.location}
    factions = {fold(sheet.faction): sheet for sheet in reversed(sheets) if sheet.faction}
    opposed = {other: own for key, own in factions.items() for other in _at_odds(campaign, key)}
    power = max(campaign.score(name, "power") for name in people)
    for who, sheet in campaign.characters.items():
        if near := places.get(fold(sheet.location)):
            yield Motive(who, "place", near.name, f"at {near.location}, as {near.name} is")
        if fellow := factions.get(fold(sheet.faction)):
            yield Motive(who, "faction", fellow.name, f"of {fellow.faction}, as {fellow.name} is")
        if foe := opposed.get(fold(sheet.faction)):
            why = f"of {sheet.faction}, at odds with {foe.faction}"
            yield Motive(who, "opposed", foe.name, why)
        if (sheet.power or 0) > power:
            yield Motive(who, "powerful", people[0], f"has power {sheet.power}")


def _at_odds(campaign: Campaign, faction: str) -> list[str]:
    """The factions at odds with one. All their names are folded."""
    warmth: Counter[str] = Counter()
    members = next(names for each, names in campaign.factions.items() if fold(each) == faction)
    for name in campaign.living(members):
        for other, edge in campaign.signed[name].items():
            warmth[fold(campaign.characters[other].faction)] += edge["sign"]
    return [
        other for other, sum_ in warmth.items() if sum_ <= -AT_ODDS and other not in ("", faction)
    ]
