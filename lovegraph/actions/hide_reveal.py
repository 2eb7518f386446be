"""Changing what is secret."""

from collections.abc import Iterable

from lovegraph.actions.lookup import named
from lovegraph.editions import edition_of
from lovegraph.engine.draft import Draft
from lovegraph.engine.events import Change
from lovegraph.engine.link_secrets import mark_link
from lovegraph.engine.participants import several
from lovegraph.errors import Advice, InputError
from lovegraph.model.campaign import Campaign
from lovegraph.model.document.schema import secret_key
from lovegraph.model.players_view import (
    is_hidden,
    whole_secret,
    with_secret,
)
from lovegraph.model.records import Character
from lovegraph.text.names import fold, pick
from lovegraph.text.prose import listed


def hide(
    campaign: Campaign,
    name: str,
    keys: Iterable[str] = (),
    *,
    tie: str | None = None,
    label: str | None = None,
) -> Change:
    """Make something secret from the players.

    Args:
        campaign: The campaign as it stands.
        name: A character, bond or romance.
        keys: Only these keys of a character's sheet, such as `love`.
        tie: Only the ties from that character to this one; if there are none, those the other way.
        label: Of those ties, only the one with this label.

    Raises:
        InputError: There is no such name, key or tie.

    Example:
        >>> lovegraph.players_view(lovegraph.hide(verona, "Tybalt", ["foe"]).campaign)["Tybalt"].foe
        ()
    """
    return _mark(campaign, name, several(keys), tie, label, secret=True)


def reveal(
    campaign: Campaign,
    name: str,
    keys: Iterable[str] = (),
    *,
    tie: str | None = None,
    label: str | None = None,
) -> Change:
    """Let the players know something. A secret character who is revealed keeps their secret keys.

    Args:
        campaign: The campaign as it stands.
        name: A character, bond or romance. Of a character who is known already, all is revealed.
        keys: Only these keys of a character's sheet, such as `love`.
        tie: Only the ties from that character to this one; if there are none, those the other way.
        label: Of those ties, only the one with this label.

    Raises:
        InputError: There is no such name, key or tie.

    Example:
        >>> "Apothecary" in lovegraph.players_view(lovegraph.reveal(verona, "Apothecary").campaign)
        True
    """
    return _mark(campaign, name, several(keys), tie, label, secret=False)


def _mark(
    campaign: Campaign, name: str, keys: list[str], tie: str | None, label: str | None, secret: bool
) -> Change:
    draft, record = Draft(campaign), named(campaign, name)
    if keys and (tie is not None or not isinstance(record, Character)):
        raise InputError("A bond, tie or romance is secret as a whole. Leave the keys out.")
    if tie is not None:
        _mark_ties(draft, campaign.find(name), campaign.find(tie), label, secret)
    elif label is not None:
        raise InputError("A label picks one of the ties to someone. Say to whom.", tie="NAME")
    elif isinstance(record, Character):
        _mark_sheet(draft, record, [secret_key(key) for key in keys], secret)
    else:
        mark_link(draft, record, secret)
    return draft.done()


def _mark_ties(draft: Draft, source: str, target: str, label: str | None, secret: bool) -> None:
    if not (between := draft.campaign.ties_between(source, target)):
        raise InputError(f"{source} and {target} have no tie. To hide a love, name the key `love`.")
    ties = between
    if label is not None:
        label = pick(label, [tie.label for tie in ties], "the label of a tie between them")
        ties = [tie for tie in ties if fold(tie.label) == fold(label)]
    ties = [tie for tie in ties if tie.mutual or tie.source == source] or ties
    for tie in between:
        if tie in ties:
            mark_link(draft, tie, secret)
        elif tie.secret != secret:
            state = "stays secret" if tie.secret else "is still known to the players"
            draft.warnings.append(f'The tie "{tie}" {state}.')


def _mark_sheet(draft: Draft, sheet: Character, keys: list[str], secret: bool) -> None:
    campaign, name = draft.campaign, sheet.name
    before = whole_secret(campaign, sheet)
    if not keys:
        keys = ["name"] if secret or "name" in before else list(before)
    after = tuple(
        dict.fromkeys([*before, *keys] if secret else (k for k in before if k not in keys))
    )
    draft.edit(name, secret=with_secret(campaign, sheet, after).secret)
    if "name" in after:
        draft.tell("secret", f"{name} is secret, with all that involves them.", name)
    else:
        union = campaign.union_of(name)
        shown = (
            union if union and "love" in after and not is_hidden(draft.campaign, union) else None
        )
        words = [
            "death" if key == "destroyed" else key for key in after if not shown or key != "love"
        ]
        kept = f", but not their {listed(words, 'or')}" if words else ", and all on their sheet"
        draft.tell("secret", f"Players know of {name}{kept}.", name)
        if shown and secret:
            text = f"The union {shown.written} shows whom {name} loves, until it is hidden too."
            draft.warnings.append(Advice(text, command=("hide", shown.name)))
    if sheet.destroyed and "destroyed" in {*before} - {*after}:
        edition_of(campaign).reveal_death(draft, name)
