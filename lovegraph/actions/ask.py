"""The questions that each edition answers in its own way."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from lovegraph.editions import edition_of
from lovegraph.editions.protocol import Answer, Occasion
from lovegraph.editions.supposing import suppose
from lovegraph.engine.participants import several
from lovegraph.model.campaign import Campaign
from lovegraph.model.players_view import seen_by
from lovegraph.statements.phrasing import quoted


@dataclass(frozen=True)
class Foreseen:
    """The answer to `check`, in either edition.

    Attributes:
        answer: A `Verdict` for an embrace, or a `Forecast` for a kiss.
        tragic: Whether a tragedy follows; for a kiss, whether any failed check would bring one.
        campaign: The campaign that was asked: as supposed, and as the players know it if so asked.
        occasion: Who takes part and what bears on it, with names as the file spells them.
        statements: What was supposed, the move to a meeting place included.
    """

    answer: Answer
    tragic: bool
    campaign: Campaign
    occasion: Occasion
    statements: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        return self.answer.to_json()


def foresee(
    campaign: Campaign,
    names: Iterable[str],
    *,
    supposing: Iterable[str] = (),
    at: str | None = None,
    players: bool = False,
    viewer: str | None = None,
    frivolous: Iterable[str] = (),
    romance: str | None = None,
    grudge: Iterable[str] = (),
    bonus: Iterable[str] = (),
    penalty: Iterable[str] = (),
) -> Foreseen:
    """How would this embrace or kiss end? It is `check` or `check_kiss`, as the edition has it.

    Args:
        campaign: A campaign of either edition.
        names: Those who take part, initiator first.
        supposing: Statements to suppose first.
        at: A place to which they all move first.
        players: Use only what the players know.
        viewer: Use only what this player character knows.
        frivolous: In an embrace, the members who are not intimate.
        romance: For a kiss, which romance, if they share several.
        grudge: For a kiss, the romances whose Grudge would buy interference.
        bonus: Those who have a bonus this once.
        penalty: Those who have a penalty this once.

    Raises:
        InputError: A name fits nobody, or a statement cannot be read.
        RuleError: These people cannot take part, or an argument belongs to the other edition.

    Example:
        >>> lovegraph.foresee(verona, ["Romeo", "Juliet"], supposing=["Tybalt dies"]).tragic
        False
    """
    names, asked = several(names), seen_by(campaign, players, viewer)
    moves = (f"{quoted(name)} moves to {quoted(at)}" for name in names if at)
    if statements := (*several(supposing), *moves):
        asked = suppose(asked, statements).campaign
    light, up, down = ([*map(asked.find, several(each))] for each in (frivolous, bonus, penalty))
    occasion = Occasion(names, light, romance, several(grudge), up, down)
    answer, people, tragic = edition_of(asked).check(asked, occasion)
    return Foreseen(answer, tragic, asked, replace(occasion, names=people), statements)


def hooks(
    campaign: Campaign, names: Sequence[str], *, max_size: int, near: bool, tragic: bool
) -> Answer:
    """`find_hooks`, `find_tragic_hooks` or `find_kisses`."""
    return edition_of(campaign).hooks(campaign, names, max_size=max_size, near=near, tragic=tragic)


def road(campaign: Campaign, names: Sequence[str], romance: str | None = None) -> Answer:
    """`plan` or `plan_courtship`."""
    return edition_of(campaign).plan(campaign, names, romance)


def consequences(campaign: Campaign, statements: Sequence[str], *, deaths: bool = False) -> Answer:
    """`what_if` or `what_if_romances`; with no statement, the levers."""
    edition = edition_of(campaign)
    if statements:
        return edition.what_if(campaign, statements)
    return edition.levers(campaign, deaths=deaths)


def knots_of(campaign: Campaign) -> Answer:
    """`find_knots` or `find_entanglements`."""
    return edition_of(campaign).knots(campaign)
