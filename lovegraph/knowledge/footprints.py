"""Whether one step rests on another, judged from their facts alone."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple, Protocol

from lovegraph.knowledge.facts import EXISTS, MERGED, REMEMBERED, SETTINGS, Fact, Subject
from lovegraph.text.names import fold

# Lists in which one item has nothing to do with the next.
COLLECTIONS = ("assets", "legacies", "challenges", "aliases", "faults", "kisses", "known_to")
ANYTHING = "anything"
_NAMING = ("name", "nickname", "aliases")
_GROUPS = ("bond", "romance", "tragedy")
_UNITED = ("union", "dissolved")
# What the kiss edition looks through when someone dies, quits, joins, is cured or pays a debt.
_WATCHED = (EXISTS, "participants", "union", "obstacles", "debts")


class Happening(Protocol):
    @property
    def kind(self) -> str: ...
    @property
    def who(self) -> tuple[str, ...]: ...


class Topic(NamedTuple):
    """A key of a record, or one item under it. The people in its subject are identities."""

    subject: Subject
    key: str
    item: str = ""


class Footprint:
    """What a step `changes`, what more it `stirs` by doing so, and what it `needs`.

    Two steps may stir the same thing without harm. `identify` tells whom each name meant.
    """

    def __init__(
        self, facts: Iterable[Fact], events: Iterable[Happening], identify: Callable[[str], str]
    ) -> None:
        self.changes: set[Topic] = set()
        self.stirs: set[Topic] = set()
        self.needs: set[Topic] = set()
        self._identify = identify
        for event in events:
            self.needs |= {Topic(self._person(name), EXISTS) for name in event.who}
            if event.kind == "evening":
                # Its number follows from those before it.
                self.changes.add(Topic(SETTINGS, "number of the evening"))
        for fact in facts:
            self._add(fact)

    def rests_on(self, earlier: "Footprint") -> set[Topic]:
        """Where this step would have gone otherwise, or not at all, without the `earlier`."""
        return (earlier.changes & self.changes) | ((earlier.changes | earlier.stirs) & self.needs)

    def _person(self, name: str) -> Subject:
        return Subject("character", (self._identify(name),))

    def _subject(self, subject: Subject, people: Iterable[str]) -> Subject:
        found = [*map(self._identify, people)]
        return subject._replace(people=tuple(sorted(found) if subject.kind in _GROUPS else found))

    def _add(self, fact: Fact) -> None:
        subject = self._subject(fact.subject, fact.subject.people)
        people = [self._person(name) for name in (*fact.subject.people, *fact.names)]
        for each in (subject, *people):
            self.needs |= {Topic(each, EXISTS), Topic(each, "hidden", "name")}
        if subject.kind == "belief":
            self._add_belief(fact, subject, people)
            return
        self.needs.add(Topic(subject, "hidden", fact.key))
        self._add_rules(fact, subject, people)
        if fact.before == fact.after:
            self.needs.add(Topic(subject, fact.key))
            return
        self.stirs |= {Topic(each, ANYTHING) for each in (subject, *people)}
        self.stirs.add(Topic(subject, fact.key))
        self.changes |= {Topic(subject, fact.key, item) for item in _changed_items(fact)}
        self.changes |= {Topic(SETTINGS, "name", name) for name in _changed_names(fact)}
        if fact.key in (EXISTS, MERGED):
            self.needs.add(Topic(subject, ANYTHING))
        if fact.key == MERGED:
            self.needs.add(Topic(self._person(fact.after), ANYTHING))
        if fact.key == "participants":
            former = self._subject(fact.subject, fact.before)
            self.changes |= {Topic(former, EXISTS), Topic(subject, EXISTS)}
            self.needs.add(Topic(former, ANYTHING))
        self._add_secrecy(fact, subject)

    def _add_belief(self, fact: Fact, subject: Subject, people: list[Subject]) -> None:
        """A memory is kept where it differs from what is open to see, so it rests on that."""
        key = fact.key.removeprefix(REMEMBERED)
        if fact.before == fact.after or key == "place":
            return
        kind, *_, holders = fact.subject.label.split()
        members = fact.subject.people[:-1] if holders == "one" else fact.subject.people
        about = self._subject(Subject(kind), members)
        self.changes.add(Topic(subject, key))
        self.stirs |= {Topic(each, ANYTHING) for each in (about, *people)}
        self.needs |= {Topic(about, key), Topic(about, EXISTS), Topic(about, "hidden", key)}
        self.needs |= {Topic(self._person(name), "player") for name in fact.subject.people}

    def _add_secrecy(self, fact: Fact, subject: Subject) -> None:
        """What is revealed is what stood there at the time, and what is hidden may change since."""
        if fact.key == "secret":
            was, now = _hidden(fact.before), _hidden(fact.after)
            self.stirs |= {Topic(subject, "hidden", key) for key in now - was}
            self.needs |= {Topic(subject, ANYTHING if k == "name" else k) for k in was - now}
            self.needs |= {Topic(subject, "player"), Topic(SETTINGS, "denizen_secrets")}
        elif fact.key == "known_to":
            self.needs.add(Topic(subject, ANYTHING))
            self.needs |= {Topic(self._person(name), "player") for name in fact.names}

    def _add_rules(self, fact: Fact, subject: Subject, people: list[Subject]) -> None:
        """What the rules look at before they change this."""

        def topics(*keys: str) -> set[Topic]:
            return {Topic(person, key) for person in people for key in keys}

        if subject.kind in _GROUPS:
            self.needs |= {*topics("destroyed", "union"), Topic(SETTINGS, "edition")}
            if fact.key == EXISTS and fact.after:
                # A new one's name is a blend of theirs.
                self.needs |= topics("name")
            if fact.key in ("stage", "union"):
                self.needs |= {Topic(subject, key) for key in ("name", "nickname", "secret")}
            if _values(fact, "union") or any(x in _UNITED for x in _values(fact, "stage")):
                self.stirs |= topics("union")
                self.needs |= topics("love", "legacies", "tragedy", "romances")
            if subject.kind == "tragedy":
                self.stirs |= topics("tragedy")
            if subject.kind == "romance" and fact.key in _WATCHED:
                self.stirs |= topics("romances")
                self.needs |= topics("romances") if fact.key != "obstacles" else set()
        elif fact.key in ("destroyed", "diseased"):
            self.needs |= topics("union", "tragedy", "romances")
            self.needs.add(Topic(SETTINGS, "edition"))
        elif fact.key == "love":
            self.needs.add(Topic(subject, "union"))


def _values(fact: Fact, key: str) -> list[Any]:
    """What a fact says that one key held, before and after."""
    if fact.key == EXISTS:
        return [table[key] for table in (fact.before, fact.after) if table and key in table]
    return [x for x in (fact.before, fact.after) if x] if fact.key == key else []


def _hidden(secret: Any) -> set[str]:
    return {"name"} if secret is True else set(secret or ())


def _changed_names(fact: Fact) -> Iterator[str]:
    """The names that are taken or given up."""
    for key in _NAMING:
        found = (x if isinstance(x, list) else [x] for x in _values(fact, key))
        counts = Counter(name for names in found for name in names)
        yield from (fold(name) for name, count in counts.items() if count == 1)


def _changed_items(fact: Fact) -> list[str]:
    if fact.key in COLLECTIONS:
        was, now = (Counter(map(_spelled, each or ())) for each in (fact.before, fact.after))
        return [*(was - now), *(now - was)] or [""]
    if fact.key != EXISTS and isinstance(fact.before or fact.after, Mapping):
        old, new = fact.before or {}, fact.after or {}
        return [fold(key) for key in {*old, *new} if old.get(key) != new.get(key)]
    return [""]


def _spelled(item: Any) -> str:
    """An item that names people is known by its own name, or not at all: theirs may change."""
    if isinstance(item, Mapping):
        return json.dumps(item.get("name"))
    return json.dumps(item)
