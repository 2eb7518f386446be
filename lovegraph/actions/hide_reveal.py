"""Changing what is secret."""

from collections.abc import Iterable

from lovegraph.actions.lookup import named
from lovegraph.editions import edition_of
from lovegraph.editions.embrace.ladder import fill_slots
from lovegraph.engine.draft import Draft
from lovegraph.engine.events import Change
from lovegraph.engine.participants import several
from lovegraph.errors import InputError
from lovegraph.model.campaign import Campaign
from lovegraph.model.document.schema import secret_key
from lovegraph.model.players_view import hidden_people, secret_keys
from lovegraph.model.records import Bond, Character, Romance, Tie
from lovegraph.text.prose import agree, listed


def hide(
    campaign: Campaign, name: str, keys: Iterable[str] = (), *, tie: str | None = None
) -> Change:
    """Make something secret from the players.

    Args:
        campaign: The campaign as it stands.
        name: A character, bond or romance.
        keys: Only these keys of a character's sheet, such as `love`.
        tie: Only the ties between that character and this one.

    Raises:
        InputError: There is no such name, key or tie.

    Example:
        >>> lovegraph.players_view(lovegraph.hide(verona, "Tybalt", ["foe"]).campaign)["Tybalt"].foe
        ()
    """
    return _mark(campaign, name, several(keys), tie, secret=True)


def reveal(
    campaign: Campaign, name: str, keys: Iterable[str] = (), *, tie: str | None = None
) -> Change:
    """Let the players know something. A secret character who is revealed keeps their secret keys.

    Args:
        campaign: The campaign as it stands.
        name: A character, bond or romance. Of a character who is known already, all is revealed.
        keys: Only these keys of a character's sheet, such as `love`.
        tie: Only the ties between that character and this one.

    Raises:
        InputError: There is no such name, key or tie.

    Example:
        >>> "Apothecary" in lovegraph.players_view(lovegraph.reveal(verona, "Apothecary").campaign)
        True
    """
    return _mark(campaign, name, several(keys), tie, secret=False)


def _mark(campaign: Campaign, name: str, keys: list[str], tie: str | None, secret: bool) -> Change:
    draft, record = Draft(campaign), named(campaign, name)
    if keys and (tie is not None or not isinstance(record, Character)):
        raise InputError("A bond, tie or romance is secret as a whole. Leave the keys out.")
    if tie is not None:
        ends = campaign.find(name), campaign.find(tie)
        if not (ties := campaign.ties_between(*ends)):
            raise InputError(f"{listed(ends)} have no tie. To hide a love, name the key `love`.")
        for each in ties:
            _mark_link(draft, each, f'The tie "{each}"', secret)
    elif isinstance(record, Character):
        _mark_sheet(draft, record, [secret_key(key) for key in keys], secret)
    else:
        _mark_link(draft, record, record.name, secret)
    return draft.done()


def _mark_link(draft: Draft, link: Bond | Romance | Tie, title: str, secret: bool) -> None:
    draft.change(link, secret=secret)
    if isinstance(link, Bond) and link.stage == "union" and link.secret and not secret:
        fill_slots(draft, link)
    who = list(dict.fromkeys(link.references()))
    draft.tell("secret", f"{title} is {'secret' if secret else 'no longer secret'}.", *who)
    if not secret and (unknown := sorted(hidden_people(draft.campaign).intersection(who))):
        draft.tell("secret", f"It stays hidden while {agree(unknown, 'is', 'are')} secret.")


def _mark_sheet(draft: Draft, sheet: Character, keys: list[str], secret: bool) -> None:
    campaign, name = draft.campaign, sheet.name
    usual = () if sheet.player else campaign.denizen_secrets
    # A character who is simply secret has the usual secrets once they are known.
    before = ("name", *usual) if sheet.secret is True else secret_keys(campaign, sheet)
    if not keys:
        keys = ["name"] if secret or "name" in before else list(before)
    after = tuple(
        dict.fromkeys([*before, *keys] if secret else (k for k in before if k not in keys))
    )
    if set(after) == set(usual):
        draft.edit(name, secret=None)
    else:
        draft.edit(name, secret=True if set(after) == {"name", *usual} else after or False)
    if "name" in after:
        draft.tell("secret", f"{name} is secret, with all that involves them.", name)
    else:
        words = ["death" if key == "destroyed" else key for key in after]
        kept = f", but not their {listed(words, 'or')}" if after else ", and all on their sheet"
        draft.tell("secret", f"Players know of {name}{kept}.", name)
    if sheet.destroyed and "destroyed" in {*before} - {*after}:
        edition_of(campaign).reveal_death(draft, name)
