"""A story for a cast that has none yet."""

from collections.abc import Iterable
from random import Random
from typing import cast

from lovegraph.editions import edition_of
from lovegraph.editions.embrace.tangling.tangle import Tangle
from lovegraph.editions.kiss.tangling.tangle import Suits
from lovegraph.engine.character_edits import mark_off_limits
from lovegraph.engine.draft import Draft
from lovegraph.engine.participants import several
from lovegraph.errors import InputError
from lovegraph.model.campaign import Campaign
from lovegraph.text.names import pick

DIFFICULTIES = ("gentle", "knotty", "cruel")


def tangle(
    campaign: Campaign,
    names: Iterable[str] = (),
    *,
    difficulty: str = "knotty",
    seed: int | None = None,
    off_limits: Iterable[str] = (),
    secret: bool = False,
    seen_by: Iterable[str] = (),
) -> Tangle | Suits:
    """Deal a `Tangle` of loves and foes to empty slots, or the kiss edition's starting `Suits`.

    Each player character gets an admirer, an enemy and a match; or else a romance with its
    obstacles. Nothing that is written changes.

    Args:
        campaign: A campaign of either edition.
        names: Player characters whose own empty slots are to be filled too. In the kiss edition,
            those who may be paired with each other.
        difficulty: How many outsiders are jealous of each match: none if `gentle`, one if `knotty`,
            and two or more if `cruel`. A player character's romance has a rival unless it is
            gentle, and if it is cruel they have two romances.
        seed: Deals the same every time.
        off_limits: Those to mark as off limits first, for this deal and for good.
        secret: No player witnesses it, but for a romance of their own.
        seen_by: It is secret, and these player characters witness it.

    Raises:
        InputError: A name fits nobody, there is no such difficulty, or fewer than two are living.

    Example:
        >>> lovegraph.tangle(verona, seed=1).matches[0].hook
        ('Romeo', 'Juliet')
        >>> lovegraph.tangle(longbourn, difficulty="cruel").suits[0].romance.starting
        True
    """
    difficulty = pick(difficulty, DIFFICULTIES, "a difficulty")
    named = {campaign.find(name) for name in several(names)}
    if len(campaign.living(campaign)) < 2:
        raise InputError("A tangle needs a cast. Add or import one first.", command=("add", ...))
    if seed is None:
        seed = Random().randrange(1, 10_000)
    draft = Draft(campaign, None, secret, seen_by)
    mark_off_limits(draft, several(off_limits))
    return cast("Tangle | Suits", edition_of(campaign).tangle(draft, named, difficulty, seed))
