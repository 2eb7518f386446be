"""What a supposition would do to the romances."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from lovegraph.editions import require_edition
from lovegraph.editions.kiss.planning.possible_kisses import find_kisses
from lovegraph.editions.kiss.romance_text import headline
from lovegraph.editions.supposing import suppose
from lovegraph.engine.events import Change
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Romance


@dataclass(frozen=True)
class Fallout(Change):
    """The answer to `whatif` in the kiss edition. Its `campaign` is as supposed.

    Attributes:
        romances: Each sheet that changes, with what it becomes, or with None if it is gone.
        gained: The kisses that would be allowed, and are not now.
        lost: Those that are allowed now, and would not be.
    """

    romances: tuple[tuple[Romance, Romance | None], ...]
    gained: tuple[tuple[str, ...], ...]
    lost: tuple[tuple[str, ...], ...]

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
            "events": [event.to_json() for event in self.events],
        }


def what_if_romances(campaign: Campaign, statements: Iterable[str]) -> Fallout:
    """What these statements would do to every romance.

    Args:
        campaign: A campaign of the kiss edition.
        statements: What to suppose, as in `suppose`.

    Raises:
        InputError: A statement cannot be read, or names nobody.
        RuleError: The rules forbid one, or the campaign plays the other edition.

    Example:
        >>> ("Elizabeth", "Darcy") in lovegraph.what_if_romances(longbourn, ["Darcy dies"]).lost
        True
    """
    require_edition(campaign, "kiss", "This forecast", "whatif")
    change = suppose(campaign, statements)
    after = {romance.identity: romance for romance in change.campaign.romances}

    def differs(old: Romance, new: Romance | None) -> bool:
        return (
            new is None or new != old or headline(campaign, old) != headline(change.campaign, new)
        )

    pairs = ((old, after.get(old.identity)) for old in campaign.romances)
    was, now = (
        {frozenset(kiss.kiss): kiss.kiss for kiss in find_kisses(each) if kiss.allowed}
        for each in (campaign, change.campaign)
    )
    return Fallout(
        change.campaign,
        change.events,
        change.rolls,
        romances=tuple(pair for pair in pairs if differs(*pair)),
        gained=tuple(kiss for key, kiss in now.items() if key not in was),
        lost=tuple(kiss for key, kiss in was.items() if key not in now),
    )
