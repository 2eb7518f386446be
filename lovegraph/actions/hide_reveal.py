"""Changing what is secret."""

from collections.abc import Iterable, Sequence

from lovegraph.actions.disclosing import (
    hide_link,
    hide_sheet,
    reveal_everything,
    reveal_link,
    reveal_sheet,
)
from lovegraph.actions.disproving import disprove
from lovegraph.actions.lookup import named
from lovegraph.engine.draft import Draft
from lovegraph.engine.events import Change
from lovegraph.engine.participants import several
from lovegraph.errors import InputError
from lovegraph.model.campaign import Campaign
from lovegraph.model.document.schema import secret_key
from lovegraph.model.records import Bond, Character, Romance, Tie
from lovegraph.model.secrets import player_named
from lovegraph.text.names import fold, pick


def hide(
    campaign: Campaign,
    name: str,
    keys: Iterable[str] = (),
    *,
    tie: str | None = None,
    label: str | None = None,
    only_from: Iterable[str] = (),
) -> Change:
    """Make something unknown to the players. It is never told as something that happened.

    Args:
        campaign: The campaign as it stands.
        name: A character, bond or romance.
        keys: Only these keys of a character's sheet, such as `love`.
        tie: Only the ties from that character to this one; if there are none, those the other way.
        label: Of those ties, only the one with this label.
        only_from: Only take back what these player characters alone saw or were told.

    Raises:
        InputError: There is no such name, key or tie.

    Example:
        >>> lovegraph.players_view(lovegraph.hide(verona, "Tybalt", ["foe"]).campaign)["Tybalt"].foe
        ()
    """
    draft, players = Draft(campaign), _players(campaign, only_from)
    for record in _meant(draft, name, keys := several(keys), tie, label, secret=True):
        if isinstance(record, Character):
            hide_sheet(draft, record.name, [*map(secret_key, keys)], players)
        else:
            hide_link(draft, record, players)
    return draft.done()


def reveal(
    campaign: Campaign,
    name: str | None = None,
    keys: Iterable[str] = (),
    *,
    tie: str | None = None,
    label: str | None = None,
    to: Iterable[str] = (),
    everything: bool = False,
) -> Change:
    """Let the players know the truth, which ends their wrong memories of it.

    A secret character who is revealed keeps their secret keys. Of a bond, tie or romance that is
    only remembered, they learn that it does not exist.

    Args:
        campaign: The campaign as it stands.
        name: A character, bond or romance. Of a character who is known already, all is revealed.
        keys: Only these keys of a character's sheet, such as `love`.
        tie: Only the ties from that character to this one; if there are none, those the other way.
        label: Of those ties, only the one with this label.
        to: Only these player characters learn it, as it is now. They are not told when it changes.
        everything: Reveal all there is, but for referee notes, in place of one `name`.

    Raises:
        InputError: There is no such name, key or tie, or what they are to learn is no news.

    Example:
        >>> "Apothecary" in lovegraph.players_view(lovegraph.reveal(verona, "Apothecary").campaign)
        True
    """
    draft, players, keys = Draft(campaign), _players(campaign, to), several(keys)
    if everything and (name or keys or tie or label):
        raise InputError("Reveal either one thing or everything.", everything=False)
    if everything:
        reveal_everything(draft, players)
        return draft.done()
    if name is None:
        raise InputError("Name what is to be revealed, or reveal everything.", everything=True)
    if not keys and disprove(draft, name, tie, label, players):
        return draft.done()
    for record in _meant(draft, name, keys, tie, label, secret=False):
        if isinstance(record, Character):
            reveal_sheet(draft, record.name, [*map(secret_key, keys)], players)
        else:
            reveal_link(draft, record, players)
    return draft.done()


def _players(campaign: Campaign, names: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(player_named(campaign, name) for name in several(names)))


def _meant(
    draft: Draft, name: str, keys: list[str], tie: str | None, label: str | None, *, secret: bool
) -> Sequence[Character | Bond | Romance | Tie]:
    campaign, record = draft.campaign, named(draft.campaign, name)
    if keys and (tie is not None or not isinstance(record, Character)):
        raise InputError("A bond, tie or romance is secret as a whole. Leave the keys out.")
    if tie is not None:
        return _ties(draft, campaign.find(name), campaign.find(tie), label, secret)
    if label is not None:
        raise InputError("A label picks one of the ties to someone. Say to whom.", tie="NAME")
    return [record]


def _ties(draft: Draft, source: str, target: str, label: str | None, secret: bool) -> list[Tie]:
    """The ties that are meant. Any others between the two are pointed out."""
    if not (between := draft.campaign.ties_between(source, target)):
        raise InputError(f'{source} and {target} have no tie. To hide a love, name the key "love".')
    ties = between
    if label is not None:
        label = pick(label, [tie.label for tie in ties], "the label of a tie between them")
        ties = [tie for tie in ties if fold(tie.label) == fold(label)]
    ties = [tie for tie in ties if tie.mutual or tie.source == source] or ties
    for tie in between:
        if tie not in ties and tie.secret != secret:
            state = "stays secret" if tie.secret else "is still known to the players"
            draft.warnings.append(f'The tie "{tie}" {state}.')
    return ties
