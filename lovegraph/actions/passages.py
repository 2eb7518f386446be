"""A reader's tidings in words, under today's names and without what has been hidden since."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from lovegraph.actions.consent import witnesses_of
from lovegraph.knowledge.mentions import NameFinder
from lovegraph.knowledge.news import HIDDEN, LINE, TITLE, Tiding
from lovegraph.knowledge.noticing import is_covered
from lovegraph.knowledge.story import is_scene, paragraph
from lovegraph.model.campaign import Campaign
from lovegraph.storage.annals import Annals
from lovegraph.storage.history import Entry
from lovegraph.text.prose import listed

NEWS, HELD = "news", "held"
# What the referee did to memories, of which the truth shows nothing.
_TELLINGS = ("belief", "secret")


class Passage(NamedTuple):
    """The `news` of one step, a `line`, an evening's `title`, or a note that a line is `held`."""

    step: int
    evening: int
    text: str
    kind: str


def passages(annals: Annals, shown: Campaign, steps: Container[int] | None) -> Iterator[Passage]:
    """The newest first, since whatever is hidden is taken out of the story before it."""
    reader = _Reader(annals, shown)
    for index, evening in reversed([*enumerate(annals.evenings)]):
        for entry in reversed(evening.entries):
            if steps is None or entry.number in steps:
                for text, kind in reversed([*reader.read(entry)]):
                    yield Passage(entry.number, index, text, kind)


class _Reader:
    def __init__(self, annals: Annals, shown: Campaign) -> None:
        self.annals, self.shown, self.viewer = annals, shown, shown.viewer
        self._hidden: dict[str, list[Tiding]] = {}
        # The names that have been hidden, and whether each is a character's.
        self._unspoken: dict[str, bool] = {}
        self._finder: NameFinder | None = None

    def read(self, entry: Entry) -> Iterator[tuple[str, str]]:
        tidings: list[Tiding] = []
        for logged in reversed(self.annals.tidings(entry, self.viewer)):
            if (tiding := self._as_now(logged, entry)).what == HIDDEN:
                self._hide(tiding)
            elif not self._is_hidden(tiding):
                tidings.append(tiding)
        tidings.reverse()
        story = [each for each in tidings if each.what not in (LINE, TITLE)]
        yield from self._for_a_player(story) if self.viewer is not None else self._own(story, entry)
        for words in (each for each in tidings if each.what in (LINE, TITLE)):
            if strangers := [name for name in words.who if not self.shown.in_use(name)]:
                yield f"A line that names {listed(strangers)} is held back.", HELD
            elif self.viewer is None and entry.news and entry.news.witnesses:
                yield f"{words.word} (Told to {listed(entry.news.witnesses, most=6)}.)", words.what
            else:
                yield words.word, words.what

    def _for_a_player(self, story: list[Tiding]) -> Iterator[tuple[str, str]]:
        cast = self.shown.characters
        known = [x for x in story if all(name in cast for name in (*x.who, x.source) if name)]
        if text := paragraph(known, self.shown):
            yield text, NEWS

    def _own(self, story: list[Tiding], entry: Entry) -> Iterator[tuple[str, str]]:
        """The referee also gets their notes, what they hid or told, and who saw each secret."""
        if not self.annals.stands(entry):
            return
        if entry.note:
            yield entry.note, LINE
        told = [paragraph(story, self.shown)]
        told += (each.text for each in entry.events if each.kind in _TELLINGS)
        if story and entry.news and entry.news.witnesses is not None:
            told.append(f"({witnesses_of(entry.news)})")
        if any(told):
            yield " ".join(filter(None, told)), NEWS

    def _as_now(self, tiding: Tiding, entry: Entry) -> Tiding:
        who = tuple(self._present_name(name, entry) for name in tiding.who)
        tiding = tiding._replace(who=who, source=self._present_name(tiding.source, entry))
        is_named = tiding.topic == "bond" and tiding.word and not is_scene(tiding)
        bond = self.shown.bond_of(who) if is_named else None
        return tiding._replace(word=bond.name) if bond else tiding

    def _present_name(self, name: str, entry: Entry) -> str:
        """Someone who has gone is not to be taken for a namesake."""
        if not name:
            return name
        identities = self.annals.identities
        identity = identities.heir(identities.meant(name, entry.number))
        if present := identities.name(identity):
            return present
        last = identities.last_name(identity)
        return f"{last} (the former)" if last in self.annals.campaign.characters else last

    def _hide(self, hidden: Tiding) -> None:
        for name in hidden.who:
            self._hidden.setdefault(name, []).append(hidden)
        spellings, identities = [hidden.word], self.annals.identities
        if is_person := hidden.topic == "name":
            known_again = hidden.who[0] in self.shown.characters
            spellings = [] if known_again else identities.names(identities.holder(hidden.who[0]))
        if gone := [name for name in spellings if name and not self.shown.in_use(name)]:
            self._unspoken |= dict.fromkeys(gone, is_person)
            self._finder = None

    def _is_hidden(self, tiding: Tiding) -> bool:
        if any(is_covered(tiding, x) for name in tiding.who for x in self._hidden.get(name, ())):
            return True
        if not (tiding.word and self._unspoken):
            return False
        if not self._finder:
            people = [name for name, is_person in self._unspoken.items() if is_person]
            self._finder = NameFinder({x: x for x in self._unspoken}, people, self.shown)
        return bool(self._finder.names_in(tiding.word))
