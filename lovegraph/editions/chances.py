"""How embraces or kisses would go, for someone who knows only part."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from lovegraph.editions.unknowns import Blank, turns_on
from lovegraph.engine.events import Event
from lovegraph.text.prose import clauses, listed
from lovegraph.text.report import Line, Report, part

UNITED, IMPOSSIBLE = "united", "impossible"
GOOD = ("safe", "allowed", UNITED)


@dataclass(frozen=True)
class Chance:
    """One embrace or kiss, as far as a player can tell.

    Attributes:
        hook: Those who would take part.
        possible: Every way in which it could turn out, the best first. An embrace is `safe`,
            `tragic` or `failed`, and a kiss `allowed` or `not allowed`. A supposition may make
            either `impossible`, or leave them `united`.
        certain: Whether there is just one, and nothing unknown could keep it from taking place.
        tragic: Whether a tragedy is sure to follow, or for a kiss to follow any failed check.
        flaws: What is known to be in its way, a clause each.
        cures: Statements that would remove those.
        unknown: The hidden keys that it turns on, the likeliest first, as `who`, `slot` and `why`.
        odds: Its dice in words. It is empty if a score is unknown.
        supposing: The statements that it takes as so, if it is a lever.
        before: What was possible without them, or without what was supposed.
    """

    hook: tuple[str, ...]
    possible: tuple[str, ...]
    certain: bool = True
    tragic: bool = False
    flaws: tuple[str, ...] = ()
    cures: tuple[str, ...] = ()
    unknown: tuple[Blank, ...] = ()
    odds: str = ""
    supposing: tuple[str, ...] = ()
    before: tuple[str, ...] = ()

    @property
    def may_go_well(self) -> bool:
        return self.possible[0] in GOOD

    @property
    def verdict(self) -> str:
        if len(self.possible) > 1:
            return f"could be {listed(self.possible, 'or')}"
        return self.possible[0] if self.certain else f"{self.possible[0]}, if it can take place"

    def to_json(self) -> dict[str, Any]:
        found = {key: [*x] if isinstance(x, tuple) else x for key, x in vars(self).items()}
        return found | {"unknown": [each._asdict() for each in self.unknown]}

    def line(self) -> Line:
        text = f"{self.verdict}; {self.odds}" if self.odds and self.may_go_well else self.verdict
        if self.supposing:
            text = f"{text}, if {listed(self.supposing, most=3)}"
        if self.before and self.before != self.possible:
            text = f"{text} (was {listed(self.before, 'or')})"
        flaws = f"{clauses(self.flaws, 3)}." if self.flaws else ""
        details = flaws, turns_on(self.unknown, "Its dice turn" if self.certain else "It turns")
        return Line(f"{text}.", details, lead=listed(self.hook), who=self.hook, hook=True)


@dataclass(frozen=True)
class Chances:
    """The answer to `hooks` and to `whatif` for a player, in either edition.

    Attributes:
        title: What was asked, or that nothing was found.
        chances: Each `Chance`, the viewer's own first.
        partial: Whether there may be more.
        events: What was supposed to happen.
    """

    title: str
    chances: tuple[Chance, ...]
    partial: bool = False
    events: Sequence[Event] = ()

    def to_json(self) -> dict[str, Any]:
        return {
            "hooks": [[*x.hook] for x in self.chances if x.certain and x.may_go_well],
            "details": [each.to_json() for each in self.chances],
            "partial": self.partial,
            "events": [event.to_json() for event in self.events],
        }

    def report(self) -> Report:
        told = (Line(event.text, who=event.who) for event in self.events if not event.minor)
        notes = ["Only the weightiest were looked into. Name someone."] if self.partial else []
        groups = (part(heading, lines, "list", most=3) for heading, lines in self._groups())
        return Report(self.title, [part("", told), *groups, part("", notes)])

    def _groups(self) -> Iterator[tuple[str, list[Line]]]:
        hopeful = [each for each in self.chances if each.may_go_well]
        yield "For certain", [each.line() for each in hopeful if each.certain]
        yield "Resting on what is unknown", [each.line() for each in hopeful if not each.certain]
        yield "Known trouble", [each.line() for each in self.chances if not each.may_go_well]
