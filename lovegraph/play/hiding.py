"""Changing what is secret."""

from collections.abc import Iterable

from lovegraph.campaign import Campaign
from lovegraph.document.schema import secret_key
from lovegraph.draft import Draft
from lovegraph.embrace.ladder import fill_slots
from lovegraph.errors import InputError
from lovegraph.events import Change
from lovegraph.groups import several
from lovegraph.kiss.leaving import strike_off
from lovegraph.play.keeping import named
from lovegraph.prose import agree, listed
from lovegraph.records import Bond, Character, Romance, Tie
from lovegraph.secrecy import hidden_people, secret_keys


def hide(
    campaign: Campaign, name: str, keys: Iterable[str] = (), *, tie: str | None = None
) -> Change:
    """Hide a character, bond or romance; or only `keys` of a sheet, or the ties to `tie`."""
    return _mark(campaign, name, several(keys), tie, secret=True)


def reveal(
    campaign: Campaign, name: str, keys: Iterable[str] = (), *, tie: str | None = None
) -> Change:
    """The reverse of `hide`. With no keys, a character who is known already has all revealed."""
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
    if campaign.edition == "kiss" and sheet.destroyed and "destroyed" in {*before} - {*after}:
        strike_off(draft, name)
