"""Changing what is secret."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product

from lovegraph.actions.confiding import confide_link, confide_sheet
from lovegraph.actions.lookup import named
from lovegraph.editions import edition_of
from lovegraph.engine.beliefs import apparent, believe
from lovegraph.engine.draft import Draft
from lovegraph.engine.events import Change
from lovegraph.engine.link_secrets import mark_link
from lovegraph.engine.participants import several
from lovegraph.errors import Advice, InputError
from lovegraph.model.campaign import Campaign
from lovegraph.model.document.linking import describe
from lovegraph.model.document.schema import secret_key
from lovegraph.model.records import SLOTS, VERBS, Bond, Character, Romance, Tie
from lovegraph.model.secrets import is_hidden, player_named, secret_keys, whole_secret, with_secret
from lovegraph.model.slips import Hideable
from lovegraph.text.names import fold, pick
from lovegraph.text.prose import listed


def hide(
    campaign: Campaign,
    name: str,
    keys: Iterable[str] = (),
    *,
    tie: str | None = None,
    label: str | None = None,
    only_from: Iterable[str] = (),
) -> Change:
    """Make something secret from the players.

    Args:
        campaign: The campaign as it stands.
        name: A character, bond or romance.
        keys: Only these keys of a character's sheet, such as `love`.
        tie: Only the ties from that character to this one; if there are none, those the other way.
        label: Of those ties, only the one with this label.
        only_from: Only take back what these player characters were told, or believe.

    Raises:
        InputError: There is no such name, key or tie.

    Example:
        >>> lovegraph.players_view(lovegraph.hide(verona, "Tybalt", ["foe"]).campaign)["Tybalt"].foe
        ()
    """
    return _mark(campaign, name, several(keys), tie, label, several(only_from), secret=True)


def reveal(
    campaign: Campaign,
    name: str,
    keys: Iterable[str] = (),
    *,
    tie: str | None = None,
    label: str | None = None,
    to: Iterable[str] = (),
) -> Change:
    """Let the players know something. A secret character who is revealed keeps their secret keys.

    Args:
        campaign: The campaign as it stands.
        name: A character, bond or romance. Of a character who is known already, all is revealed.
        keys: Only these keys of a character's sheet, such as `love`.
        tie: Only the ties from that character to this one; if there are none, those the other way.
        label: Of those ties, only the one with this label.
        to: Only these player characters learn it. Of a love or foe they learn the present value,
            and keep it when the truth changes.

    Raises:
        InputError: There is no such name, key or tie, or what they are to learn is no secret.

    Example:
        >>> "Apothecary" in lovegraph.players_view(lovegraph.reveal(verona, "Apothecary").campaign)
        True
    """
    return _mark(campaign, name, several(keys), tie, label, several(to), secret=False)


def _mark(
    campaign: Campaign,
    name: str,
    keys: list[str],
    tie: str | None,
    label: str | None,
    only: list[str],
    *,
    secret: bool,
) -> Change:
    draft, record = Draft(campaign), named(campaign, name)
    only = list(dict.fromkeys(player_named(campaign, each) for each in only))
    if keys and (tie is not None or not isinstance(record, Character)):
        raise InputError("A bond, tie or romance is secret as a whole. Leave the keys out.")
    if tie is None and label is not None:
        raise InputError("A label picks one of the ties to someone. Say to whom.", tie="NAME")
    links: Sequence[Bond | Romance | Tie] = []
    if tie is not None:
        links = _ties(draft, campaign.find(name), campaign.find(tie), label, secret)
    elif not isinstance(record, Character):
        links = [record]
    elif only:
        confide_sheet(draft, record.name, [*map(secret_key, keys)], only, told=not secret)
    else:
        _mark_sheet(draft, record, [*map(secret_key, keys)], secret)
    for link in links:
        confide_link(draft, link, only, told=not secret) if only else mark_link(draft, link, secret)
    return draft.done()


def _ties(draft: Draft, source: str, target: str, label: str | None, secret: bool) -> list[Tie]:
    """The ties that are meant. Any others between the two are pointed out."""
    if not (between := draft.campaign.ties_between(source, target)):
        raise InputError(f"{source} and {target} have no tie. To hide a love, name the key `love`.")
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


def _mark_sheet(draft: Draft, sheet: Character, keys: list[str], secret: bool) -> None:
    campaign, name = draft.campaign, sheet.name
    before = whole_secret(campaign, sheet)
    if not keys:
        keys = ["name"] if secret or "name" in before else list(before)
    after = tuple(
        dict.fromkeys([*before, *keys] if secret else (k for k in before if k not in keys))
    )
    draft.edit(name, secret=with_secret(campaign, sheet, after).secret)
    _forget(draft, name, revealed := [key for key in before if key not in after])
    for key in SLOTS if "name" not in after else ():
        if key in revealed:
            whom = listed(apparent(draft.campaign, name, key), most=6) or "nobody"
            draft.tell("secret", f"The players learn that {name} {VERBS[key]} {whom}.", name)
    if "name" in revealed:
        draft.warnings += _coming_out(draft.campaign, name)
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


def _coming_out(campaign: Campaign, name: str) -> Iterator[Hideable]:
    """What was secret only because it involves someone who is now revealed."""
    links: list[Bond | Romance] = [*campaign.bonds_of(name), *campaign.romances_of(name)]
    for link in (each for each in links if not is_hidden(campaign, each)):
        yield Hideable(f"With {name} comes the {describe(link)}.", command=("hide", link.name))
    for tie in (each for each in campaign.filed("tie end", name) if not is_hidden(campaign, each)):
        which = {"tie": tie.target} | ({"label": tie.label} if tie.label else {})
        yield Hideable(f'With {name} comes "{tie}".', command=("hide", tie.source), **which)
    for key, holders in (("love", campaign.lovers(name)), ("foe", campaign.haters(name))):
        for each in holders:
            if {"name", key}.isdisjoint(
                secret_keys(campaign, campaign[each])
            ) and not campaign.union_of(each):
                text = f'With {name} comes "{each} {VERBS[key]} {name}".'
                yield Hideable(text, command=("hide", each, key))


def _forget(draft: Draft, name: str, revealed: list[str]) -> None:
    """Once all know the truth, rumours and confidences about it are over."""
    for belief, key in product(list(draft.campaign.filed("believed of", name)), SLOTS):
        if key in revealed:
            believe(draft, belief.who, name, key, None)
    known_to = draft.sheet(name).known_to
    told = (replace(x, keys=tuple(k for k in x.keys if k not in revealed)) for x in known_to)
    draft.edit(name, known_to=tuple(each for each in told if each.keys))
