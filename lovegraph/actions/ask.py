"""The questions that each edition answers in its own way."""

from collections.abc import Iterable
from dataclasses import replace
from typing import cast

from lovegraph.actions.as_known import hooks_as_known, levers_as_known, what_if_as_known
from lovegraph.editions import edition_of
from lovegraph.editions.chances import Chances
from lovegraph.editions.counsel import Counsel
from lovegraph.editions.embrace.planning.hooks import Hooks, Troubles
from lovegraph.editions.embrace.planning.knots import Knots
from lovegraph.editions.embrace.planning.levers import Levers
from lovegraph.editions.embrace.planning.plans import Plan
from lovegraph.editions.embrace.planning.search import USUAL_SIZE
from lovegraph.editions.embrace.planning.what_if import Outlook
from lovegraph.editions.embrace.verdict import Verdict
from lovegraph.editions.kiss.forecast import Forecast
from lovegraph.editions.kiss.planning.hooks import Kisses
from lovegraph.editions.kiss.planning.knots import Entanglements
from lovegraph.editions.kiss.planning.levers import Turns
from lovegraph.editions.kiss.planning.road import Courtship
from lovegraph.editions.kiss.planning.what_if import Fallout
from lovegraph.editions.protocol import Occasion
from lovegraph.editions.supposing import suppose
from lovegraph.engine.participants import several
from lovegraph.errors import InputError
from lovegraph.knowledge.view import view_for
from lovegraph.model.campaign import Campaign
from lovegraph.statements.phrasing import quoted


def check(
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
) -> Verdict | Forecast:
    """How would this end? A `Verdict` on an embrace, or the `Forecast` of a kiss.

    Either is `tragic` if a tragedy follows, or if any failed check of the kiss would bring one.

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
        >>> verdict = lovegraph.check(verona, ["Romeo", "Juliet"])
        >>> verdict.outcome, verdict.remedies.statements
        ('tragic', ('Tybalt forgives Romeo',))
        >>> lovegraph.check(verona, ["Romeo", "Juliet"], supposing=["Tybalt dies"]).tragic
        False
        >>> lovegraph.check(longbourn, ["Elizabeth", "Darcy"]).passion
        Fraction(10, 27)
    """
    names = several(names)
    moves = (f"{quoted(name)} moves to {quoted(at)}" for name in names if at)
    statements = (*several(supposing), *moves)
    asked = _asked(campaign, statements, players, viewer)
    light, up, down = ([*map(asked.find, several(each))] for each in (frivolous, bonus, penalty))
    occasion = Occasion(names, light, romance, several(grudge), up, down)
    found = edition_of(asked).check(asked, occasion)
    return cast("Verdict | Forecast", replace(found, statements=statements))


def find_hooks(
    campaign: Campaign,
    names: Iterable[str] = (),
    *,
    max_size: int = USUAL_SIZE,
    near: bool = False,
    tragic: bool = False,
    supposing: Iterable[str] = (),
    players: bool = False,
    viewer: str | None = None,
) -> Hooks | Troubles | Kisses | Chances:
    """Who can embrace safely, or kiss, just now? The smallest safe `Hooks`, or the `Kisses`.

    Args:
        campaign: A campaign of either edition.
        names: Only hooks that hold these people.
        max_size: The most members that a hook may have.
        near: Also list the embraces that are one change from safe. They are listed anyway when
            fewer than two are safe, and so are the kisses that are not allowed.
        tragic: List the `Troubles` instead: wanted embraces that would end in tragedy. Of kisses,
            keep those in which any failed check would bring one.
        supposing: Statements to suppose first.
        players: Use only what the players know. The answer is then their `Chances`.
        viewer: The same, for what this player character knows.

    Raises:
        InputError: A name fits nobody, or `max_size` is out of range.
        RuleError: One of them is dead, or in a union of the embrace edition.

    Example:
        >>> [each.hook for each in lovegraph.find_hooks(verona).safe]
        [('Benvolio', 'Rosaline')]
        >>> lovegraph.find_hooks(verona, tragic=True).verdicts[0].hook
        ('Romeo', 'Juliet')
        >>> [kiss.romance for kiss in lovegraph.find_hooks(longbourn, ["Darcy"])]
        ['Elarcy']
    """
    asked, names = _asked(campaign, supposing, players, viewer), several(names)
    if asked.viewer is not None:
        return hooks_as_known(asked, names, max_size=max_size, tragic=tragic)
    found = edition_of(asked).hooks(asked, names, max_size=max_size, near=near, tragic=tragic)
    return cast("Hooks | Troubles | Kisses", found)


def plan(
    campaign: Campaign,
    names: Iterable[str] = (),
    *,
    romance: str | None = None,
    supposing: Iterable[str] = (),
    players: bool = False,
    viewer: str | None = None,
) -> Plan | Courtship | Counsel:
    """The road to a union: a `Plan` with the fewest embraces, or what a `Courtship` still lacks.

    Args:
        campaign: A campaign of either edition.
        names: Those who would be united; or in the kiss edition, just their romance.
        romance: Which romance, if they share several.
        supposing: Statements to suppose first.
        players: Use only what the players know. The answer is then their `Counsel`.
        viewer: The same, for what this player character knows. A lone name is then the one
            whom they would be united with, and with none it is their own match.

    Raises:
        InputError: A name fits nobody, or they share several romances and none is named.
        RuleError: One of them is dead, or in another union of the embrace edition.

    Example:
        >>> [step.outcome for step in lovegraph.plan(verona, ["Romeo", "Juliet"]).steps]
        ['tragic', 'safe']
        >>> lovegraph.plan(longbourn, ["Jane", "Bingley"]).missing
        1
    """
    asked, names = _asked(campaign, supposing, players, viewer), several(names)
    edition = edition_of(asked)
    if (me := asked.viewer) and not names:
        if not (names := edition.match(asked, me)):
            return Counsel((me,), f"{me} has no match just now. Name someone to plan with.")
    elif me and len(names) == 1 and names[0] in asked:
        names = [me, *names]
    if not names:
        raise InputError("Name those who would be united.")
    if asked.viewer is not None:
        found = edition.counsel(asked, names, romance)
        is_onlooker = found.move and asked.viewer not in found.hook
        return (
            replace(found, title=f"{found.title} The moves are theirs.") if is_onlooker else found
        )
    return cast("Plan | Courtship", edition.plan(asked, names, romance))


def what_if(
    campaign: Campaign,
    statements: Iterable[str],
    *,
    players: bool = False,
    viewer: str | None = None,
) -> Outlook | Fallout | Chances:
    """What these statements would change: the `Outlook` for embraces, or the `Fallout` on romances.

    Args:
        campaign: A campaign of either edition.
        statements: What to suppose, as in `suppose`.
        players: Use only what the players know. The answer is then the `Chances` that change.
        viewer: The same, for what this player character knows.

    Raises:
        InputError: A statement cannot be read, or names nobody.
        RuleError: The rules forbid one.

    Example:
        >>> lovegraph.what_if(verona, ["Tybalt dies"]).gained
        (('Romeo', 'Juliet'),)
        >>> ("Elizabeth", "Darcy") in lovegraph.what_if(longbourn, ["Darcy dies"]).lost
        True
    """
    if (asked := view_for(campaign, players, viewer)).viewer is not None:
        return what_if_as_known(asked, several(statements))
    return cast("Outlook | Fallout", edition_of(campaign).what_if(campaign, several(statements)))


def find_levers(
    campaign: Campaign, *, deaths: bool = False, players: bool = False, viewer: str | None = None
) -> Levers | Turns | Chances:
    """The single changes that would upset or mend the most: `Levers`, or for romances `Turns`.

    Args:
        campaign: A campaign of either edition.
        deaths: Offer deaths too.
        players: Use only what the players know. The answer is then their `Chances` once mended.
        viewer: The same, for what this player character knows.

    Example:
        >>> lovegraph.find_levers(verona).mend[0].statement
        'Tybalt forgives Romeo'
        >>> list(lovegraph.find_levers(longbourn).mend)[0]
        'Bingley moves to Longbourn'
    """
    if (asked := view_for(campaign, players, viewer)).viewer is not None:
        return levers_as_known(asked)
    return cast("Levers | Turns", edition_of(campaign).levers(campaign, deaths=deaths))


def find_knots(campaign: Campaign) -> Knots | Entanglements:
    """Where love is knotted: the `Knots` of loves and foes, or the `Entanglements` of romances.

    Args:
        campaign: A campaign of either edition.

    Example:
        >>> lovegraph.find_knots(verona).rivals["Juliet"]
        ('Romeo', 'Tybalt', 'Paris')
        >>> "Jingley" in lovegraph.find_knots(longbourn).stuck
        True
    """
    return cast("Knots | Entanglements", edition_of(campaign).knots(campaign))


def consequences(
    campaign: Campaign, statements: Iterable[str] = (), *, deaths: bool = False
) -> Outlook | Fallout | Levers | Turns | Chances:
    """What `whatif` answers, of a campaign or of a view: with no statement, the levers."""
    return what_if(campaign, statements) if statements else find_levers(campaign, deaths=deaths)


def _asked(
    campaign: Campaign, supposing: Iterable[str], players: bool, viewer: str | None
) -> Campaign:
    known, statements = view_for(campaign, players, viewer), several(supposing)
    return suppose(known, statements).campaign if statements else known
