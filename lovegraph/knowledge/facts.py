"""What a step changed, as data: each fact is one key of one record, or that the record exists."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import chain
from typing import Any, NamedTuple

from lovegraph.model.campaign import Campaign
from lovegraph.model.document.dumping import record_table, settings_table
from lovegraph.model.document.schema import ATTRIBUTES, KINDS
from lovegraph.model.editing import with_names
from lovegraph.model.records import Belief, Character, Record, Romance, Tie, members_of
from lovegraph.model.scenario import Scenario
from lovegraph.model.secrets import secret_keys
from lovegraph.text.names import fold

EXISTS = "exists"
"""The key of the fact that a record is there. Its value is the record's whole table."""
MERGED = "merged into"
REMEMBERED = "keys."
"""What begins the key of a fact about one of a belief's `keys`."""


class Subject(NamedTuple):
    """Which record a fact is about. All but a character are known by the people in them."""

    kind: str
    people: tuple[str, ...] = ()
    label: str = ""


SETTINGS = Subject("campaign")


class Fact(NamedTuple):
    """A value as the file holds it, `before` and `after`, and the characters whom it `names`.

    It has neither where a step only said what was so already.
    """

    subject: Subject
    key: str
    before: Any = None
    after: Any = None
    names: tuple[str, ...] = ()

    def to_json(self) -> dict[str, Any]:
        found = {**self.subject._asdict(), **self._asdict()}
        del found["subject"]
        return {
            key: list(value) if isinstance(value, tuple) else value
            for key, value in found.items()
            if value is not None and value not in ("", ())
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Fact":
        subject = Subject(data["kind"], tuple(data.get("people", ())), data.get("label", ""))
        names = tuple(data.get("names", ()))
        return cls(subject, data["key"], data.get("before"), data.get("after"), names)


def subject_of(record: Record) -> Subject:
    kind = KINDS[type(record)]
    if isinstance(record, Character):
        return Subject(kind, (record.name,))
    if isinstance(record, Belief):
        people = (record.about, *record.partners, *filter(None, [record.who]))
        holder = "one" if record.who else "all"
        return Subject(kind, people, f"{record.kind} {record.copy} {record.label}, by {holder}")
    if isinstance(record, Scenario):
        return Subject(kind, (), fold(record.name))
    if isinstance(record, Tie):
        way = "both ways" if record.mutual else "one way"
        return Subject(kind, members_of(record), f"{fold(record.label)}, {way}")
    return Subject(kind, tuple(sorted(members_of(record))))


def keyed(campaign: Campaign) -> dict[Hashable, Any]:
    """Every record, under a key that its changed copies share."""
    found: dict[Hashable, Any] = dict(campaign.characters.items())
    seen: Counter[Hashable] = Counter()
    groups = campaign.bonds, campaign.ties, campaign.tragedies, campaign.beliefs, campaign.scenarios
    for record in chain[Record](*groups):
        subject = subject_of(record)
        seen[subject] += 1
        found[subject, seen[subject]] = record
    return found | {romance.identity: romance for romance in campaign.romances}


def differing(before: Campaign, after: Campaign) -> list[tuple[Any, Any]]:
    """Each record that changed, as it was and as it is. None is one that is not there."""
    olds, news = keyed(before), keyed(after)
    pairs = ((olds.get(key), news.get(key)) for key in olds | news)
    return [(old, new) for old, new in pairs if old is not new and old != new]


def aligned(campaign: Campaign, like: Campaign) -> Campaign:
    """`campaign`, read from a file, with each romance known for the one that it is in `like`."""
    free = {romance.identity: romance for romance in like.romances}
    found = {r.identity: free.pop(r.identity) for r in campaign.romances if r.identity in free}
    for sign in (_people_and_name, _people, _nickname, _people_ever):
        waiting: dict[Hashable, list[Romance]] = {}
        for romance in reversed(free.values()):
            waiting.setdefault(sign(romance), []).append(romance)
        for romance in campaign.romances:
            if romance.identity not in found and sign(romance) and waiting.get(sign(romance)):
                found[romance.identity] = free.pop(waiting[sign(romance)].pop().identity)
    romances = (r.but(identity=found.get(r.identity, r).identity) for r in campaign.romances)
    return replace(campaign, romances=tuple(romances))


def _people_and_name(romance: Romance) -> Hashable:
    return _people(romance), romance.nickname


def _people(romance: Romance) -> Hashable:
    return frozenset(romance.participants)


def _nickname(romance: Romance) -> Hashable:
    return romance.nickname


def _people_ever(romance: Romance) -> Hashable:
    return frozenset((*romance.participants, *romance.quitters))


def facts_between(
    before: Campaign,
    after: Campaign,
    renamed: Mapping[str, str] | None = None,
    merged: Mapping[str, str] | None = None,
) -> list[Fact]:
    """Names are those `after` the step. Nothing in a file shows who was `renamed` or `merged`."""
    gone = before.characters.keys() - after.characters.keys() if renamed or merged else set()
    names = {
        old: new
        for old, new in (renamed or {}).items()
        if old in gone and new in after.characters and new not in before.characters
    }
    facts = [Fact(Subject("character", (new,)), "name", old, new) for old, new in names.items()]
    for bond in before.bonds if before.bonds is not after.bonds else ():
        same = after.bond_of(names.get(name, name) for name in bond.members)
        if same and same.name != bond.name:
            facts.append(Fact(subject_of(same), "name", bond.name, same.name))
            names[bond.name] = same.name
    before = aligned(with_names(before, names), after)
    facts += _changed_keys(SETTINGS, settings_table(before), settings_table(after))
    olds, news = keyed(before), keyed(after)
    usual_secrets_stay = before.denizen_secrets == after.denizen_secrets
    for key in olds | news:
        old, new = olds.get(key), news.get(key)
        if not (usual_secrets_stay and (old is new or old == new)):
            facts += _facts_of(before, old, after, new)
    for old, new in (merged or {}).items():
        if old in gone:
            facts.append(Fact(Subject("character", (old,)), MERGED, None, new, (new,)))
    return facts


def _facts_of(before: Campaign, old: Any, after: Campaign, new: Any) -> Iterator[Fact]:
    subject = subject_of(new or old)
    if subject.kind == "belief":
        # Steps that have nothing to do with each other leave memories of one sheet.
        old, new = old or new.emptied(), new or old.emptied()
    was, now = _table(before, old), _table(after, new)
    if was is None or now is None:
        names = _characters((new or old).references(), before, after)
        yield Fact(subject, EXISTS, was, now, names)
        return
    for fact in _changed_keys(subject, was, now):
        key = ATTRIBUTES.get(fact.key, fact.key).removeprefix(REMEMBERED)
        named = (*old.references([key]), *new.references([key]))
        yield fact._replace(names=_characters(named, before, after))


def _table(campaign: Campaign, record: Record | None) -> dict[str, Any] | None:
    if record is None:
        return None
    table = record_table(campaign, record)
    if isinstance(record, Belief):
        table |= {f"{REMEMBERED}{key}": value for key, value in table.pop("keys", {}).items()}
    if isinstance(record, Character):
        # What is hidden, however briefly the file says so.
        table.pop("secret", None)
        if hidden := secret_keys(campaign, record):
            table["secret"] = list(hidden)
        # An asterisk belongs to the union, and not to the slots that hold its name.
        if record.love:
            table["love"] = list(record.love)
        if record.foe:
            table["foe"] = list(record.foe)
    return table


def _changed_keys(subject: Subject, was: Mapping[str, Any], now: Mapping[str, Any]) -> list[Fact]:
    keys = (key for key in {**was, **now} if was.get(key) != now.get(key))
    return [Fact(subject, key, was.get(key), now.get(key)) for key in keys]


def _characters(names: Iterable[str], *campaigns: Campaign) -> tuple[str, ...]:
    known = (name for name in names if any(name in each.characters for each in campaigns))
    return tuple(dict.fromkeys(known))
