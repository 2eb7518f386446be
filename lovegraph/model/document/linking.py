"""Join records into a campaign: one namespace, every reference resolved, no contradictions."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from lovegraph import limits
from lovegraph.errors import CampaignError
from lovegraph.model import ruleset
from lovegraph.model.campaign import GROUPS, Campaign
from lovegraph.model.document.schema import ATTRIBUTES, KINDS
from lovegraph.model.editing import mapped
from lovegraph.model.records import (
    Belief,
    Bond,
    Character,
    Legacy,
    Record,
    Romance,
    Tie,
    Tragedy,
    members_of,
)
from lovegraph.model.scenario import Scenario
from lovegraph.text.blend import implied_name
from lovegraph.text.names import Names, fold, suggestion
from lovegraph.text.prose import excerpt

# Each hint searches the whole cast, so a file full of mistakes gets only so many.
HINTS = 50
_KEYS = {attribute: key for key, attribute in ATTRIBUTES.items()}


def describe(record: Any) -> str:
    """A record's place in a message: `character "Bob"`."""
    if isinstance(record, Tie):
        return f"tie {excerpt(record.source)} to {excerpt(record.target)}"
    if isinstance(record, Belief):
        return f"belief about {excerpt(record.about)}"
    name = getattr(record, "name", "") or "/".join(getattr(record, "members", ()))
    return f"{KINDS[type(record)]} {excerpt(name)}"


def link(
    settings: Campaign, records: Iterable[Record], source: str, problems: Iterable[str] = ()
) -> Campaign:
    """`settings` with these records in place of its own, or CampaignError with all mistakes."""
    linker = _Linker(list(records), list(problems))
    campaign = linker.campaign(settings)
    for record, problem in _contradictions(campaign):
        linker.report(record, problem)
    if linker.problems:
        raise CampaignError(source, linker.problems)
    return _with_deaths_applied(_with_legacies_sealed(campaign))


def relinked(campaign: Campaign, source: str = "The campaign, so changed,") -> Campaign:
    return link(campaign, campaign.records(), source)


class _Linker:
    def __init__(self, records: list[Record], problems: list[str]) -> None:
        self.problems = problems
        self.owners: dict[str, Record] = {}
        self.numbers: dict[str, int] = {}
        self.records = [record for record in records if self._claim_names(record)]
        sheets = [record for record in self.records if isinstance(record, Character)]
        self.names = Names((text, c.name) for c in sheets for text in (c.name, *c.aliases))
        self.bonds = {fold(r.name): r for r in self.records if isinstance(r, Bond) and r.name}
        # Only a belief may name what is only believed in.
        beliefs = [record for record in self.records if isinstance(record, Belief)]
        self.imagined = {each.about for each in beliefs if each.exists and each.kind == "character"}
        self.imagined |= {each.keys["name"] for each in beliefs if "name" in each.keys}

    def report(self, record: Record, problem: str) -> None:
        self.problems.append(f"{describe(record)}: {problem}")

    def campaign(self, settings: Campaign) -> Campaign:
        groups: dict[str, Any] = {
            group: tuple(self._resolved(r) for r in self.records if isinstance(r, kind))
            for kind, group in GROUPS.items()
        }
        groups["bonds"] = tuple(map(self._named, groups["bonds"]))
        sheets = [self._resolved(r) for r in self.records if isinstance(r, Character)]
        if len(sheets) > limits.CHARACTERS:
            self.problems.append(f"The cast is past the limit of {limits.CHARACTERS:,} characters.")
        return replace(settings, characters={c.name: c for c in sheets}, **groups)

    def _claim_names(self, record: Record) -> bool:
        """Enter the record's names in the namespace. False if its own name was taken."""
        if not isinstance(record, Character | Bond) or not record.name:
            return True
        for text in (record.name, *getattr(record, "aliases", ())):
            owner = self.owners.setdefault(fold(text), record)
            if owner is not record:
                clash = f"the name {excerpt(text)} is already used by {describe(owner)}."
                self.report(record, f"{clash} Rename one of them.")
        return self.owners[fold(record.name)] is record

    def _named(self, bond: Bond) -> Bond:
        if len(bond.members) < 2:
            return bond
        if not bond.name:
            name = implied_name(bond.members, lambda text: fold(text) in self.owners, self.numbers)
            bond = self.owners[fold(name)] = replace(bond, name=name, blended=True)
        self.bonds[fold(bond.name)] = bond
        return bond

    def _resolved(self, record: Any) -> Any:
        if isinstance(record, Scenario):
            # One that no longer fits says so when it is played, and stops nothing else.
            return record

        def resolve(key: str, text: str) -> str:
            if isinstance(record, Belief) and key != "who" and text in self.imagined:
                return text
            if name := self.names.exact(text):
                return name
            bond = self.bonds.get(fold(text).rstrip("* "))
            if bond and key == "love":
                return bond.name
            cure = self._cure(text) if not bond else " That is a bond; name its members."
            self.report(record, f"{_KEYS.get(key, key)}: nobody is called {excerpt(text)}.{cure}")
            return text

        return record.renamed(resolve)

    def _cure(self, text: str) -> str:
        parts = text.replace(";", ",").replace("|", ",").replace(" and ", ",").split(",")
        if len(parts) > 1 and all(map(self.names.exact, parts)):
            return f" Write several names as a list: [{', '.join(map(excerpt, parts))}]."
        if fold(text) in ("nobody", "none", "no one", "-"):
            return " For an empty slot, leave the key out."
        if len(self.problems) > HINTS:
            return ""
        unions = (bond.written for bond in self.bonds.values())
        hint = self.names.hint(text) or suggestion(text, unions)
        return hint or " Add that character, or correct the name."


def _contradictions(campaign: Campaign) -> Iterator[tuple[Record, str]]:
    for sheet in campaign.characters.values():
        if sheet.love or sheet.foe:
            yield from ((sheet, problem) for problem in _slot_problems(campaign, sheet))
    groups: list[Bond | Tragedy] = [*campaign.bonds, *campaign.tragedies]
    for group in groups:
        if not 2 <= len(group.members) <= limits.HOOK_MEMBERS:
            yield group, f"members: it takes from 2 to the limit of {limits.HOOK_MEMBERS} people."
    for bond in campaign.bonds:
        if (twin := campaign.bond_of(bond.members)) and twin is not bond:
            yield bond, f"{describe(twin)} has the same members. Keep one of them."
    united: dict[str, Bond] = {}
    for bond in campaign.bonds:
        if bond.stage == "union" and not _bereaved(campaign, bond):
            for name in bond.members:
                if (first := united.setdefault(name, bond)) is not bond:
                    yield bond, f'{name} is also in the union {first.name}. Make one "dissolved".'
    for tie in campaign.ties:
        if tie.source == tie.target:
            yield tie, "a tie joins two different people."
    held: dict[Belief, Belief] = {}
    for belief in campaign.beliefs:
        if held.setdefault(belief.emptied(), belief) is not belief:
            yield belief, f"{belief.who or 'the players'} cannot hold two. Keep one of them."
        if any(belief.about in names for names in belief.slots.values()):
            yield belief, "nobody fills their own slot. Name someone else, or write []."
        if belief.kind in ("bond", "tie") and not belief.partners:
            yield belief, f"with is missing. Name the others in the {belief.kind}."
    kept: dict[str, Scenario] = {}
    for scenario in campaign.scenarios:
        if kept.setdefault(fold(scenario.name), scenario) is not scenario:
            yield scenario, "another scenario has that name. Rename one of them."
    nicknames: dict[str, Romance] = {}
    for romance in campaign.romances:
        yield from ((romance, problem) for problem in _romance_problems(romance))
        if (
            romance.nickname
            and nicknames.setdefault(fold(romance.nickname), romance) is not romance
        ):
            yield romance, "another romance has that nickname. Rename one of them."


def _slot_problems(campaign: Campaign, sheet: Character) -> Iterator[str]:
    for key in ("love", "foe"):
        if sheet.name in getattr(sheet, key):
            yield f"{key}: nobody fills their own slot. Name someone else, or leave it out."
    for entry in sheet.love:
        bond = None if entry in campaign.characters else campaign.bond_named(entry)
        if bond and bond.stage not in ("union", "dissolved"):
            yield f"love: {bond.name} is a bond and not a union. Name the people instead."
        elif bond and sheet.name not in bond.members:
            yield f"love: only its members can hold {bond.name}. Name the people instead."


def _romance_problems(romance: Romance) -> Iterator[str]:
    if not 1 <= len(romance.participants) <= limits.HOOK_MEMBERS:
        yield f"participants: it takes from 1 to the limit of {limits.HOOK_MEMBERS} people."
    if romance.holder and romance.holder not in romance.participants:
        yield f"holder: {romance.holder} is not a participant. Name one who is."
    for name in romance.quitters:
        if name in romance.participants:
            yield f"quitters: {name} is still a participant. Take them off one list."
    book = ruleset.book_obstacles()
    for obstacle in romance.obstacles:
        if not obstacle.conditions and obstacle.name not in book:
            cure = suggestion(obstacle.name, book) or " Give it `conditions` of its own."
            yield f"obstacles: {excerpt(obstacle.name)} is not in the book.{cure}"


def _bereaved(campaign: Campaign, bond: Bond) -> bool:
    sheets = map(campaign.characters.get, bond.members)
    return any(sheet and sheet.destroyed for sheet in sheets)


def _with_legacies_sealed(campaign: Campaign) -> Campaign:
    """The legacy of a secret union is itself secret, so that it stays so if the union goes."""
    groups: list[Bond | Romance] = [*campaign.bonds, *campaign.romances]
    secret = [group for group in groups if group.secret]
    names, circles = {g.name for g in secret}, {frozenset(members_of(g)) for g in secret}

    def sealed(sheet: Character, legacy: Legacy) -> Legacy:
        shared = legacy.partners and frozenset((sheet.name, *legacy.partners)) in circles
        return replace(legacy, secret=True) if shared or legacy.name in names else legacy

    def seal(record: Record) -> Record:
        if isinstance(record, Character) and record.legacies:
            return replace(record, legacies=tuple(sealed(record, x) for x in record.legacies))
        return record

    return mapped(campaign, seal) if secret else campaign


def _with_deaths_applied(campaign: Campaign) -> Campaign:
    """A union whose member was marked destroyed by hand is dissolved, as if that were played."""
    ended = {b.name: b for b in campaign.bonds if b.stage == "union" and _bereaved(campaign, b)}
    if not ended or campaign.edition != "embrace":
        return campaign
    slots = {name: (bond.name,) for bond in ended.values() for name in bond.members}

    def dissolve(record: Record) -> Record:
        if isinstance(record, Bond) and record.name in ended:
            return replace(record, stage="dissolved")
        if isinstance(record, Character) and record.name in slots:
            return replace(record, love=slots[record.name], written_love=record.love)
        return record

    return mapped(campaign, dissolve)
