"""The history as one reader saw it, told an evening at a time."""

from collections.abc import Container, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from lovegraph.errors import InputError, LovegraphError
from lovegraph.knowledge.mentions import NameFinder
from lovegraph.knowledge.news import HIDDEN, LINE, TITLE, Tiding
from lovegraph.knowledge.noticing import is_covered
from lovegraph.knowledge.story import is_scene, paragraph, standing
from lovegraph.model.campaign import Campaign
from lovegraph.storage.annals import Annals
from lovegraph.storage.history import Entry
from lovegraph.text.prose import listed
from lovegraph.text.report import Report, part

RECAPS_ON_A_PAGE = 20
# What the referee did to memories, of which the truth shows nothing.
_TELLINGS = ("belief", "secret")


@dataclass(frozen=True)
class Recap(Report):
    """The answer to `recap`: the story of one evening. `to_markdown` gives it for a chat.

    Attributes:
        evening: Its number.
        eventful: Whether anything happened in it that the reader knows of.
        warnings: For the referee alone: the lines that are held back from this reader.
    """

    evening: int
    eventful: bool
    warnings: tuple[str, ...] = ()

    def to_json(self) -> dict[str, Any]:
        return {"evening": self.evening, **super().to_json()}


class Passage(NamedTuple):
    """What one step brought a reader, or one line that they were told or that is `held` back."""

    step: int
    evening: int
    text: str
    kind: str = "news"


class Chronicle:
    """For the reader whose view is `shown`. With `steps`, no others are read."""

    def __init__(self, annals: Annals, shown: Campaign, steps: Container[int] | None = None):
        self._steps = steps
        self.annals, self.shown, self.evenings = annals, shown, annals.evenings
        self._passages: list[Passage] = []
        self._unread = self._read_backwards()

    def recap(self, evening: int | None = None) -> Recap:
        """The evening of that number, or the last."""
        index = self._index(evening)
        return self._recap(index, self._of_evening(index))

    def for_a_page(self, evening: int | None = None) -> Recap:
        """What came before any evening was opened may be preparation, so a page only quotes it."""
        if index := self._index(evening):
            return self._recap(index, self._of_evening(index))
        first, passages = self.evenings[0], self._of_evening(0)
        lines = [each.text for each in passages if each.kind == LINE]
        held = tuple(each.text for each in passages if each.kind == "held")
        return Recap(first.heading, (part("", lines),), first.number, bool(lines), held)

    def recaps(self) -> list[Recap]:
        """For a page: the latest evenings that have something to tell or hold back, last first."""
        found = (self.for_a_page(each.number) for each in self.evenings[-RECAPS_ON_A_PAGE:])
        return [each for each in found if each.eventful or each.warnings][::-1]

    def latest(self) -> Iterator[Passage]:
        """All that the reader has been brought, the newest first."""
        return (each for each in self._backwards() if each.kind in ("news", LINE))

    def has_been_played(self) -> bool:
        """Whether the reader saw more than preparation, before any evening was opened."""
        entries = (x for x in self.evenings[0].entries if x.number in self.annals.holding)
        seen = [(x, told) for x in entries if (told := self.annals.tidings(x, self.shown.viewer))]
        tidings = [each for _, told in seen for each in told if each.what != HIDDEN]
        if any(is_scene(each) or each.what == LINE or each.topic in _PLAYED for each in tidings):
            return True
        # A cast that was built from nothing is all news, and none of it a story.
        with suppress(LovegraphError):
            return bool(tidings and self.annals.view_before(seen[0][0], "").characters)
        return False

    def _index(self, evening: int | None) -> int:
        numbers = [each.number for each in self.evenings]
        if evening is not None and evening not in numbers:
            raise InputError(f"There is no evening {evening}. The last is {numbers[-1]}.")
        return len(numbers) - 1 if evening is None else numbers.index(evening)

    def _of_evening(self, index: int) -> list[Passage]:
        found = []
        for passage in self._backwards():
            if passage.evening < index:
                break
            if passage.evening == index:
                found.append(passage)
        return found[::-1]

    def _recap(self, index: int, passages: list[Passage]) -> Recap:
        evening, viewer, last = (
            self.evenings[index],
            self.shown.viewer,
            index == len(self.evenings) - 1,
        )
        title = "".join(each.text for each in passages if each.kind == TITLE)
        heading = replace(evening, title=title).heading
        lines = [each.text for each in passages if each.kind in ("news", LINE)]
        quiet = "Nothing has happened yet." if last else "Nothing happened."
        parts = [part("", lines or [quiet])]
        if last:
            players = [name for name, sheet in self.shown.characters.items() if sheet.player]
            players.sort(key=lambda name: name != viewer)
            if players:
                parts.append(
                    part("Where things stand", (standing(self.shown, x) for x in players), "list")
                )
        held = tuple(each.text for each in passages if each.kind == "held")
        heading = f"{heading}, as {viewer} knows it" if viewer else heading
        return Recap(heading, parts, evening.number, bool(lines), held)

    def _backwards(self) -> Iterator[Passage]:
        yield from self._passages
        for passage in self._unread:
            self._passages.append(passage)
            yield passage

    def _read_backwards(self) -> Iterator[Passage]:
        """Whatever is hidden is taken out of the story before it, so this starts at the end."""
        hidden = _Hidden(self.shown)
        for index, evening in reversed([*enumerate(self.evenings)]):
            for entry in reversed(evening.entries):
                if self._steps is not None and entry.number not in self._steps:
                    continue
                tidings = [
                    self._as_now(x, entry) for x in self.annals.tidings(entry, self.shown.viewer)
                ]
                known = []
                for tiding in reversed(tidings):
                    if tiding.what == HIDDEN:
                        hidden.add(tiding, self._spellings(tiding))
                    elif not hidden.covers(tiding):
                        known.append(tiding)
                for text, kind in reversed([*self._worded(entry, known[::-1])]):
                    yield Passage(entry.number, index, text, kind)

    def _worded(self, entry: Entry, tidings: list[Tiding]) -> Iterator[tuple[str, str]]:
        viewer, shown = self.shown.viewer, self.shown
        words = [each for each in tidings if each.what in (LINE, TITLE)]
        rest = [each for each in tidings if each.what not in (LINE, TITLE)]
        if viewer is not None:
            rest = [x for x in rest if all(n in shown.characters for n in (*x.who, x.source) if n)]
        story = [paragraph(rest, viewer or "")] if rest else []
        if viewer is None and self.annals.stands(entry):
            story += [each.text for each in entry.events if each.kind in _TELLINGS]
            if story and entry.news and (witnesses := entry.news.witnesses) is not None and rest:
                story.append(f"({listed(witnesses, most=6) or 'No player'} saw it.)")
            if entry.note:
                yield entry.note, LINE
        if any(story):
            yield " ".join(filter(None, story)), "news"
        for each in words:
            if strangers := [name for name in each.who if not shown.in_use(name)]:
                yield f"A line that names {listed(strangers)} is held back.", "held"
            elif viewer is None and entry.news and entry.news.witnesses:
                yield f"{each.word} (Told to {listed(entry.news.witnesses, most=6)}.)", each.what
            else:
                yield each.word, each.what

    def _as_now(self, tiding: Tiding, entry: Entry) -> Tiding:
        """Under the names that people and bonds have now."""
        who = tuple(self._present_name(name, entry) for name in tiding.who)
        source = tiding.source and self._present_name(tiding.source, entry)
        bond = (
            tiding.topic == "bond"
            and tiding.word
            and not is_scene(tiding)
            and self.shown.bond_of(who)
        )
        return tiding._replace(who=who, source=source, word=bond.name if bond else tiding.word)

    def _spellings(self, hidden: Tiding) -> list[str]:
        """Every name that a line may have used for what is hidden, unless it is known again."""
        if hidden.topic != "name":
            return [hidden.word] if hidden.word and not self.shown.in_use(hidden.word) else []
        identities, (name,) = self.annals.identities, hidden.who
        return [] if name in self.shown.characters else identities.names(identities.holder(name))

    def _present_name(self, name: str, entry: Entry) -> str:
        """Someone who has gone is not to be taken for a namesake."""
        identities = self.annals.identities
        identity = identities.heir(identities.meant(name, entry.number))
        if present := identities.name(identity):
            return present
        last = identities.last_name(identity)
        return (
            f"{last} (the former)"
            if identities.name(identities.holder(last)) and last in self.annals.cast
            else last
        )


_PLAYED = ("scorn", "focus", "infamy")


class _Hidden:
    """What has been hidden from a reader since some step."""

    def __init__(self, shown: Campaign) -> None:
        self._shown = shown
        self._by_person: dict[str, list[Tiding]] = {}
        self._spellings: dict[str, str] = {}
        self._people: list[str] = []
        self._finder: NameFinder | None = None

    def add(self, hidden: Tiding, spellings: list[str]) -> None:
        for name in hidden.who:
            self._by_person.setdefault(name, []).append(hidden)
        if gone := [name for name in spellings if not self._shown.in_use(name)]:
            self._spellings |= {name: name for name in gone}
            self._people += gone if hidden.topic == "name" else ()
            self._finder = None

    def covers(self, tiding: Tiding) -> bool:
        marks = (each for name in tiding.who for each in self._by_person.get(name, ()))
        if any(is_covered(tiding, each) for each in marks):
            return True
        if not (tiding.word and self._spellings):
            return False
        self._finder = self._finder or NameFinder(self._spellings, self._people, self._shown)
        return bool(self._finder.names_in(tiding.word))
