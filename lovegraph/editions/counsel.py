"""A player's own road to a union, and what to do next."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from lovegraph.editions.chances import Chance
from lovegraph.editions.unknowns import Blank, by_person, wondering
from lovegraph.model.records import SLOTS, VERBS
from lovegraph.text.prose import clauses, listed
from lovegraph.text.report import Line, Report, part

WORTH_TELLING = 3


@dataclass(frozen=True)
class Counsel:
    """The answer to `plan` for a player, in either edition. It rests on their view alone.

    Attributes:
        hook: Those who would be united.
        title: How far that is, or why there is no road.
        chance: How their embrace or kiss would go just now, if they can have one.
        road: What is known to be left to do, in order.
        move: The best thing to do next.
        risks: What that risks, a sentence each.
        learn: What is worth finding out, the weightiest first, as `who`, `slot` and `why`. To know
            all of it would settle the verdict.
        what: What the `chance` is of, as a sentence would begin.
    """

    hook: tuple[str, ...]
    title: str
    chance: Chance | None = None
    road: tuple[Line, ...] = ()
    move: Line | None = None
    risks: tuple[str, ...] = ()
    learn: tuple[Blank, ...] = ()
    what: str = "An embrace"

    def to_json(self) -> dict[str, Any]:
        return {
            "hook": [*self.hook],
            "title": self.title,
            "chance": self.chance and self.chance.to_json(),
            "road": [" ".join([each.text, *each.details]) for each in self.road],
            "move": self.move and self.move.text,
            "risks": [*self.risks],
            "learn": [each._asdict() for each in self.learn],
        }

    def report(self) -> Report:
        road = (
            Line(each.text, each.detail, lead=str(number), who=each.who)
            for number, each in enumerate(self.road, 1)
        )
        return Report(
            self.title,
            [
                part("next move", filter(None, [self.move]), "rows"),
                part("its risk", self.risks, "rows"),
                part("just now", self._just_now(), "rows"),
                part("Worth finding out", self._learning(), "list", most=WORTH_TELLING),
                part("The road", road, "steps", most=5),
            ],
        )

    def _just_now(self) -> Iterator[Line]:
        if chance := self.chance:
            opening = self.what if len(chance.possible) > 1 else f"{self.what} is"
            because = f" {clauses(chance.flaws, 3)}." if chance.flaws else ""
            yield Line(f"{opening} {chance.verdict}.{because}", who=self.hook, hook=True)

    def _learning(self) -> Iterator[Line]:
        for who, blanks in by_person(self.learn).items():
            others = [wondering(each) for each in blanks if each.slot not in SLOTS]
            verbs = listed(VERBS[each.slot] for each in blanks if each.slot in SLOTS)
            asked, why = (
                listed([f"whom {who} {verbs}", *others] if verbs else others),
                blanks[0].why,
            )
            yield Line(f"{asked[0].upper()}{asked[1:]}: {why}.", who=[who])
