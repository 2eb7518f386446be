"""The end of a step: its witnesses learn its facts, and everyone else keeps what they knew."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from lovegraph.engine.audience import Audience
from lovegraph.engine.beats import net
from lovegraph.engine.minds import Mind
from lovegraph.engine.perceiving import perceived
from lovegraph.engine.unlearned import unlearned
from lovegraph.knowledge.addresses import (
    Address,
    Records,
    address_of,
    changed_keys,
    person,
    unknown_in,
)
from lovegraph.knowledge.memory import Layer, Pins, carried_over, remembered
from lovegraph.knowledge.news import News, Tiding
from lovegraph.knowledge.noticing import noticed
from lovegraph.knowledge.view import Knowledge
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Belief, Character, Romance
from lovegraph.model.secrets import secret_keys

if TYPE_CHECKING:
    from lovegraph.engine.draft import Draft


class Witnessed(NamedTuple):
    campaign: Campaign
    news: News
    warnings: list[str]


def witnessed(draft: Draft) -> Witnessed:
    """Each view is changed only by what its viewer saw, and is stored where it then differs."""
    audience = Audience(draft)
    mask = audience.mask
    players = perceived(audience, "", shown := mask.shown(""))
    views = {"": players.records()}
    pins = _pins(audience, views[""], players.taught)
    layers: dict[str, Layer] = {"": remembered("", views[""], shown, shown, pins)}
    after, minds = Knowledge(mask, layers), [players]
    for viewer in _viewers(audience, layers[""]):
        minds.append(mind := perceived(audience, viewer, after.beneath(viewer)))
        views[viewer] = mind.records()
        layer = remembered(viewer, views[viewer], mind.beneath, mask.shown(viewer), {})
        layers[viewer] = {at: belief for at, belief in layer.items() if at != person(viewer)}
    _raise_refusals(audience, minds)
    others = {x.viewer: tuple(x.tidings) for x in minds if x.tidings != players.tidings}
    news = News(
        tuple(_true_tidings(audience)),
        tuple(players.tidings),
        others,
        audience.witnesses,
        draft.start,
    )
    warnings = [*(each for mind in minds for each in mind.warnings), *unlearned(audience, views)]
    beliefs = tuple(_beliefs(audience, layers))
    return Witnessed(replace(draft.campaign, beliefs=beliefs), news, warnings)


def _viewers(audience: Audience, common: Layer) -> list[str]:
    """Those who may not simply know what all the players do."""
    before, after = audience.before, audience.mask.campaign
    touched = (swap.new for beat in audience.beats for swap in beat.swaps)
    own = {
        sheet.name
        for sheet in touched
        if isinstance(sheet, Character) and sheet.player and secret_keys(after, sheet)
    }
    addresses = (*common, *before.layers.get("", ()))
    own |= {address[1][0] for address in addresses if address[0] == "character"}
    names = {*filter(audience.is_player, own | before.insiders | audience.mask.insiders)}
    names |= audience.named | before.layers.keys()
    lasting = names & before.mask.campaign.characters.keys() | audience.named
    return sorted(lasting & after.characters.keys(), key=after.order.__getitem__)


def _pins(audience: Audience, view: Records, taught: set[tuple[Address, str]]) -> Pins:
    """A secret change to who loves a secret character must not come out with that character."""
    mask, censor = audience.mask, audience.mask.censor("")
    if not censor.unknown:
        return {}
    unseen = (beat for beat in audience.beats if not audience.sees("", beat))
    keys = {at: {*x.keys} for at, x in audience.before.layers.get("", {}).items()}
    for old, new, _ in net(swap for beat in unseen for swap in beat.swaps):
        if old and new:
            address = mask.homes.get(new.identity) if isinstance(new, Romance) else address_of(new)
            keys.setdefault(address or address_of(new), set()).update(changed_keys(old, new))
    pins: dict[Address, list[str]] = {}
    for address in keys.keys() & view.keys() & mask.shown("").keys():
        true, held = mask.truth[address], view[address]
        hidden = censor.hidden_keys(true) if isinstance(true, Character) else ()
        for key in changed_keys(censor.bare(true), held):
            if key in keys[address] and key not in hidden and (address, key) not in taught:
                pins.setdefault(address, []).append(key)
    return pins


def _raise_refusals(audience: Audience, minds: list[Mind]) -> None:
    for beat in audience.beats:
        outcomes = [mind.refusals[beat] for mind in minds if beat in mind.refusals]
        if outcomes and all(outcomes):
            raise next(filter(None, outcomes))
        if beat.refusal and not any(beat in mind.moved_by for mind in minds):
            raise beat.refusal


def _true_tidings(audience: Audience) -> Iterator[Tiding]:
    for beat in audience.beats:
        if not beat.quiet:
            pairs = [(swap.old, swap.new) for swap in net(beat.swaps)]
            yield from beat.true_scenes
            yield from noticed(pairs, audience.mask.campaign, killers=beat.killers)


def _beliefs(audience: Audience, layers: dict[str, Layer]) -> Iterator[Belief]:
    """Those that were in the file keep their places there."""
    mask, left = audience.mask, {holder: dict(layer) for holder, layer in layers.items()}
    for old in audience.draft.start.beliefs:
        holder, address = old.who or "", address_of(old)
        if holder in left:
            views = (each.shown(holder).get(address) for each in (audience.before.mask, mask))
            hidden = {key for view in views for key in unknown_in(view)}
            idle = (key for key in old.slots if key not in hidden)
            belief = carried_over(
                old, left[holder].pop(address, None), idle, mask.campaign.characters
            )
            if belief.says_anything:
                yield belief
    yield from (each for layer in left.values() for each in layer.values() if each.says_anything)
