"""Links become loves, foes, bonds, romances and ties, beside those that the campaign has."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from itertools import permutations, product
from typing import Any

from lovegraph import limits
from lovegraph.engine import progress
from lovegraph.errors import Advice, InputError
from lovegraph.exchange.links import Link
from lovegraph.exchange.non_names import NOTHING
from lovegraph.exchange.people import At, People
from lovegraph.exchange.report import ALREADY, Fate
from lovegraph.exchange.words import Meaning
from lovegraph.model.document import cells, schema
from lovegraph.model.document.linking import describe
from lovegraph.model.document.values import flag
from lovegraph.model.indexes import place_of
from lovegraph.model.records import PRECEDENCE, SLOTS, Bond, Record, Romance, Tie, tie_key
from lovegraph.model.secrets import secret_keys
from lovegraph.text.blend import blend
from lovegraph.text.names import fold
from lovegraph.text.prose import listed

REPEAT = "a repeat"


def with_relations(people: People, links: list[Link]) -> list[Record]:
    """Every record of the campaign, once the links are in it."""
    relations = _Relations(people)
    by_kind: dict[str, list[Link]] = defaultdict(list)
    for link in links:
        by_kind[link.meaning.kind].append(link)
    # Unions come first, since they take over love slots.
    for members, group in _by_members(_groups(by_kind.pop("bond", []))).items():
        relations.bond(members, group)
    for group in _groups(by_kind.pop("romance", [])):
        relations.romance(group)
    for link in progress.tracked([x for each in by_kind.values() for x in each], "Linking", 500):
        if link.meaning.kind == "tie":
            relations.tie(link, link.meaning.name)
        else:
            relations.feeling(link)
    for link in relations.couples:
        relations.love_each_other(link)
    relations.fill_slots()
    people.keep_marks()
    campaign = people.campaign
    return [
        *people.sheets.values(),
        *relations.bonds,
        *relations.ties,
        *relations.romances,
        *campaign.tragedies,
        *campaign.scenarios,
    ]


def _groups(links: list[Link]) -> Iterable[list[Link]]:
    """Links that bear one name are one bond or romance; others are one for each pair."""
    groups: dict[object, list[Link]] = defaultdict(list)
    for link in links:
        groups[fold(link.meaning.name) or frozenset((link.source, link.target))].append(link)
    return groups.values()


def _by_members(groups: Iterable[list[Link]]) -> dict[frozenset[str], list[Link]]:
    merged: dict[frozenset[str], list[Link]] = defaultdict(list)
    for group in groups:
        merged[frozenset(_members(group))] += group
    return merged


def _members(group: list[Link]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for link in group for name in (link.source, link.target)))


class _Relations:
    def __init__(self, people: People) -> None:
        self.people, self.ledger, self.campaign = people, people.ledger, people.campaign
        self.bonds, self.ties = list(self.campaign.bonds), list(self.campaign.ties)
        self.romances = list(self.campaign.romances)
        self.unions = {
            n: bond for bond in self.bonds if bond.stage == "union" for n in bond.members
        }
        self.locked = {n for r in self.romances if self.campaign.locked(r) for n in r.participants}
        self.tie_places = {tie_key(tie): place for place, tie in enumerate(self.ties)}
        self.slots: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
        self.rows: dict[tuple[str, str], At] = {}
        self.names: set[str] = set()
        self.couples: list[Link] = []

    @cached_property
    def former_unions(self) -> dict[tuple[str, ...], Bond]:
        """The secret dissolved unions by pair. Such a name in a slot is itself a secret love."""
        bonds = (bond for bond in self.bonds if bond.secret and bond.stage == "dissolved")
        return {pair: bond for bond in bonds for pair in permutations(bond.members, 2)}

    def bond(self, people: frozenset[str], group: list[Link]) -> None:
        members, sheets = _members(group), self.people.sheets
        self.couples += [link for link in group if link.meaning.loving]
        stage = max((link.meaning.stage for link in group), key=PRECEDENCE.index)
        if stage == "union" and any(sheets[name].destroyed for name in members):
            stage = "dissolved"
        if old := self.campaign.bond_of(people):
            other = "they have a bond at another stage, which stays"
            self._enter(group, "merged", ALREADY if old.stage == stage else other)
            self._amend(self.bonds, place_of(old, self.bonds), group)
        elif stage == "union" and not self.unions.keys().isdisjoint(members):
            self._second_union(group)
        elif self._fits(group):
            wanted = next(filter(None, (link.meaning.name.rstrip("* ") for link in group)), "")
            name = self._name(wanted, members)
            self.bonds.append(bond := Bond(members, name, stage, **self._keys(group, Bond)))
            self._taken(group)
            if stage == "union":
                self._unite(bond, group[0])

    def romance(self, group: list[Link]) -> None:
        members, name = _members(group), group[0].meaning.name
        twins = self.campaign.filed("participants", frozenset(members))
        wed = any(link.meaning.stage == "union" for link in group)
        locks = wed and not any(self.people.sheets[member].destroyed for member in members)
        if same := self.campaign.romances_named(name) or twins:
            self._enter(group, "merged", ALREADY)
            self._amend(self.romances, place_of(same[0], self.romances), group)
        elif locks and not self.locked.isdisjoint(members):
            self._second_union(group)
        elif self._fits(group):
            nickname = "" if name in ("", "/".join(members)) else self._name(name, members)
            keys = {"union": wed, **self._keys(group, Romance)}
            self.romances.append(Romance(members, nickname, **keys))
            self.locked.update(members if locks else ())
            self._taken(group)

    def tie(self, link: Link, label: str, why: str = "") -> None:
        if reason := self._tie(link, label):
            self._enter([link], "merged", reason)
        else:
            self._enter([link], "tie", why)

    def feeling(self, link: Link) -> None:
        back = replace(link, source=link.target, target=link.source)
        ways = [self._feel(way) for way in (link, back)[: 1 + link.mutual]]
        self._enter([link], *min(ways, key=lambda way: ("tie", "taken", "merged").index(way[0])))
        if (lost := link.keys.keys() - {"secret"}) and all(fate != "tie" for fate, _ in ways):
            self._lost(link, sorted(lost))

    def love_each_other(self, link: Link) -> None:
        keys = {key: text for key, text in link.keys.items() if key == "secret"}
        for one, other in permutations((link.source, link.target)):
            self._feel(replace(link, source=one, target=other, meaning=Meaning("love"), keys=keys))

    def fill_slots(self) -> None:
        sheets, marks = self.people.sheets, self.people.marks
        for name, key in dict.fromkeys([*self.slots, *product(marks, SLOTS)]):
            given, had = self.slots[name, key], set(self._had(name, key))
            changed = name in marks and marks[name].changed(key, sorted(given) or None)
            again = name in marks and marks[name].known
            if not (given or changed) or (again and not (changed or self.people.overrule)):
                continue
            if key == "love" and name in self.unions and not given:
                continue
            slot = (*getattr(sheets[name], key), *(other for other in given if other not in had))
            if (self.people.overrule or again) and had != set(given):
                slot = tuple(given)
                if had:
                    at = self.rows.get((name, key)) or self.people.rows[name]
                    self.people.replaced(at, name, key, sorted(had), slot)
            elif had and not had.issuperset(given):
                self.ledger.notes.append(
                    Advice(
                        f"{name}'s {key} slot now holds {listed(slot, most=5)}. It could hold only "
                        "what was imported.",
                        replace=True,
                    )
                )
            changes: dict[str, Any] = {key: slot}
            sheets[name] = replace(sheets[name], **changes)

    def _second_union(self, group: list[Link]) -> None:
        for link in group:
            self.tie(replace(link, mutual=True), link.word, "a second union for one person")

    def _tie(self, link: Link, label: str) -> str:
        """Add a tie, or say why there is no need."""
        tie = Tie(link.source, link.target, label, link.mutual)
        if (place := self.tie_places.get(tie_key(tie))) is not None:
            self._amend(self.ties, place, [link])
            return ALREADY if place < len(self.campaign.ties) else REPEAT
        self.tie_places[tie_key(tie)] = len(self.ties)
        self.ties.append(replace(tie, **self._keys([link], Tie)))
        return ""

    def _feel(self, link: Link) -> tuple[Fate, str]:
        key, name, other = link.meaning.kind, link.source, link.target
        if key == "love" and (union := self.unions.get(name)):
            if other in union.members:
                return "merged", "their union already says so"
            # The tie must give away no more than the love would have.
            hidden = "love" in secret_keys(self.campaign, self.people.sheets[name])
            keys = {**link.keys, **({"secret": "true"} if hidden else {})}
            reason = self._tie(replace(link, mutual=False, keys=keys), "attracted")
            return ("merged", reason) if reason else ("tie", "a union holds the love slot")
        if _is_secret(link) and key == "love" and (bond := self.former_unions.get((name, other))):
            other = other if other in self._had(name, key) else bond.name
        elif _is_secret(link):
            self.people.hide(name, key)
            reason = "a secret feeling hides its whole slot"
            self.ledger.enter(link.at, "value", "taken", reason, f"{name}'s {key}")
        slot = self.slots[name, key]
        self.rows.setdefault((name, key), link.at)
        reason = ALREADY if other in self._had(name, key) else ""
        if other in slot:
            reason = REPEAT
        slot[other] = None
        return "merged" if reason else "taken", reason

    def _had(self, name: str, key: str) -> tuple[str, ...]:
        if name not in self.campaign.characters:
            return ()
        return self.campaign.loves(name) if key == "love" else self.campaign.characters[name].foe

    def _unite(self, bond: Bond, link: Link) -> None:
        for name in bond.members:
            self.unions[name], sheet = bond, self.people.sheets[name]
            if left := [love for love in self._had(name, "love") if love not in bond.members]:
                detail = f"{name} no longer loves {listed(left, most=5)}"
                self.ledger.overrule(link.at, "a union takes over a slot", detail)
            # A secret union decides the slot all the same, and players go on seeing what they knew.
            if not (bond.secret and sheet.love):
                self.people.sheets[name] = replace(sheet, love=(bond.name,))

    def _name(self, wanted: str, members: tuple[str, ...]) -> str:
        def taken(name: str) -> bool:
            used = fold(name) in self.names or fold(name) in self.people.owners
            return used or self.campaign.in_use(name)

        free = wanted and len(wanted) <= limits.NAME_LETTERS and not taken(wanted)
        name = wanted if free else blend(members, taken)
        if wanted and not free:
            self.ledger.notes.append(
                f"The name {wanted[:60]} is not free, so {name} stands for it."
            )
        self.names.add(fold(name))
        return name

    def _keys(self, group: list[Link], record: type[Record]) -> dict[str, Any]:
        readers, keys = schema.SHAPES[record].readers, dict[str, Any]()
        for link in group:
            for key in filter("secret".__ne__, link.keys):
                try:
                    keys.setdefault(key, readers[key](cells.value_of(key, link.keys[key])))
                except (KeyError, InputError):
                    self._lost(link, [key])
        return keys | {"secret": self.people.secret or any(map(_is_secret, group))}

    def _amend(self, records: list[Any], place: int, group: list[Link]) -> None:
        """Give a record that is there already the secrecy and the notes of these rows."""
        old, people = records[place], self.people
        for link, key in product(group, ("secret", "notes", "referee_notes")):
            had = getattr(records[place], key)
            given = _is_secret(link) if key == "secret" else link.keys.get(key)
            if key not in link.keys or given == had:
                continue
            # Of two rows that disagree about a secret, the one that keeps it wins.
            overrules = people.overrule and old.origin is not None and had == getattr(old, key)
            overrules &= key != "secret" or not any(map(_is_secret, group))
            if had:
                (people.replaced if overrules else people.differs)(
                    link.at, describe(old), key, had, given
                )
            if overrules or not had:
                records[place] = replace(records[place], **{key: given})

    def _lost(self, link: Link, keys: Iterable[str]) -> None:
        detail = f"{listed(keys)} of {link}"
        self.ledger.enter(link.at, "value", "skipped", "its relation has no place for it", detail)

    def _fits(self, group: list[Link]) -> bool:
        if not (fits := len(_members(group)) <= limits.HOOK_MEMBERS):
            self._enter(group, "skipped", f"past the limit of {limits.HOOK_MEMBERS} members")
        return fits

    def _taken(self, group: list[Link]) -> None:
        pairs = set()
        for link in group:
            pair = frozenset((link.source, link.target))
            self._enter([link], *(("merged", REPEAT) if pair in pairs else ("taken", "")))
            pairs.add(pair)

    def _enter(self, links: list[Link], fate: Fate, reason: str) -> None:
        for link in links:
            self.ledger.enter(link.at, "relation", fate, reason, str(link))


def _is_secret(link: Link) -> bool:
    """Anything but a plain no: a secret must not come out for a slip of the pen."""
    text = link.keys.get("secret", "")
    try:
        return flag(text)
    except InputError:
        return text == "?" or fold(text) not in NOTHING
