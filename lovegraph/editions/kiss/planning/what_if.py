"""What a supposition would do to the romances."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from lovegraph.editions.kiss.planning.hooks import find_hooks
from lovegraph.editions.kiss.romance_text import headline
from lovegraph.editions.supposing import happenings, suppose
from lovegraph.engine.events import Change
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Romance
from lovegraph.text.prose import listed
from lovegraph.text.report import Line, Report, part


@dataclass(frozen=True)
class Fallout(Change):
    """The answer to `whatif` in the kiss edition. Its `campaign` is as supposed.

    Attributes:
        romances: Each sheet that changes, with what it becomes, or with None if it is gone.
        gained: The kisses that would be allowed, and are not now.
        lost: Those that are allowed now, and would not be.
        tighter: Those that would stay allowed, and be likelier to end in tragedy.
        looser: Those that would be less likely to.
    """

    romances: tuple[tuple[Romance, Romance | None], ...]
    gained: tuple[tuple[str, ...], ...]
    lost: tuple[tuple[str, ...], ...]
    tighter: tuple[tuple[str, ...], ...] = ()
    looser: tuple[tuple[str, ...], ...] = ()

    def to_json(self) -> dict[str, Any]:
        def brief(romance: Romance) -> dict[str, Any]:
            counts = {key: getattr(romance, key) for key in ("passion", "dedication", "union")}
            names = [obstacle.name for obstacle in romance.obstacles]
            return {"participants": list(romance.participants), **counts, "obstacles": names}

        return {
            "romances": [
                {"name": old.name, "before": brief(old), "after": new and brief(new)}
                for old, new in self.romances
            ],
            "hooks": {"gained": [*map(list, self.gained)], "lost": [*map(list, self.lost)]},
            "tighter": [{"hook": list(kiss)} for kiss in self.tighter],
            "looser": [{"hook": list(kiss)} for kiss in self.looser],
            "events": [event.to_json() for event in self.events],
        }

    def report(self) -> Report:
        changes = {
            "becomes": [
                Line(headline(self.campaign, new), who=new.participants)
                for _, new in self.romances
                if new
            ],
            "gone": [Line(str(old), who=old.participants) for old, new in self.romances if not new],
            "kisses gained": [Line(listed(kiss), who=kiss) for kiss in self.gained],
            "kisses lost": [Line(listed(kiss), who=kiss) for kiss in self.lost],
            "riskier": [Line(listed(kiss), who=kiss) for kiss in self.tighter],
            "safer": [Line(listed(kiss), who=kiss) for kiss in self.looser],
        }
        parts = [part(label, lines, "rows", most=6) for label, lines in changes.items()]
        if not any(changes.values()):
            parts = [part("", ["No romance changes."])]
        return Report("", [happenings(self.events), *parts])


def what_if(campaign: Campaign, statements: Iterable[str]) -> Fallout:
    """What these statements would do to every romance."""
    change = suppose(campaign, statements)
    after = {romance.identity: romance for romance in change.campaign.romances}

    def differs(old: Romance, new: Romance | None) -> bool:
        return (
            new is None or new != old or headline(campaign, old) != headline(change.campaign, new)
        )

    pairs = ((old, after.get(old.identity)) for old in campaign.romances)
    was, now = (
        {frozenset(kiss.kiss): kiss for kiss in find_hooks(each) if kiss.allowed}
        for each in (campaign, change.campaign)
    )
    kept = [(was[key], kiss) for key, kiss in now.items() if key in was]
    return Fallout(
        change.campaign,
        change.events,
        change.rolls,
        romances=tuple(pair for pair in pairs if differs(*pair)),
        gained=tuple(kiss.kiss for key, kiss in now.items() if key not in was),
        lost=tuple(kiss.kiss for key, kiss in was.items() if key not in now),
        tighter=tuple(new.kiss for old, new in kept if new.tragedy > old.tragedy),
        looser=tuple(new.kiss for old, new in kept if new.tragedy < old.tragedy),
    )
