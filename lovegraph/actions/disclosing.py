"""Hiding and revealing one sheet or link: from all the players, or only from some `players`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from lovegraph.editions import edition_of
from lovegraph.engine.beats import EVERYONE, Beat
from lovegraph.engine.draft import Draft
from lovegraph.engine.link_secrets import mark_link, title_of
from lovegraph.engine.minds import Mind
from lovegraph.errors import Advice, Hideable, InputError
from lovegraph.knowledge.addresses import KEYS
from lovegraph.model.campaign import Campaign
from lovegraph.model.document.linking import describe
from lovegraph.model.editing import mapped
from lovegraph.model.graph import slot
from lovegraph.model.records import (
    SLOTS,
    VERBS,
    Bond,
    Character,
    Confidant,
    Romance,
    Tie,
    members_of,
)
from lovegraph.model.secrets import is_hidden, secret_keys, whole_secret, with_secret
from lovegraph.statements.forms import Clause
from lovegraph.text.prose import agree, listed

Link = Bond | Romance | Tie
Players = tuple[str, ...]


def hide_link(draft: Draft, link: Link, players: Players) -> None:
    if not players:
        mark_link(draft, link, True)
        return
    beat = Beat(hearers=players, teach=lambda mind: mind.unlearn(link), quiet=True)
    if not is_hidden(draft.campaign, link):
        beat.refusal = _known_to_all(title_of(link))
    with draft.beat(beat):
        draft.change(link, known_to=tuple(name for name in link.known_to if name not in players))
    text = f"{title_of(link)} is no longer known to {listed(players)}."
    draft.tell("secret", text, *members_of(link), *players)
    if not isinstance(link, Tie):
        inside = (name for name in players if name in members_of(link))
        draft.warnings += [f"{name} is in it, and so knows of it all the same." for name in inside]


def reveal_link(draft: Draft, link: Link, players: Players) -> None:
    def teach(mind: Mind) -> None:
        mind.learn(link)
        _warn_of_strangers(mind, members_of(link))
        for name in () if isinstance(link, Tie) else members_of(link):
            if (held := mind.view.characters.get(name)) and not players:
                earned = mind.censor.bare(draft.sheet(name)).legacies
                fresh = (x for x in earned if x.name == title_of(link) and x not in held.legacies)
                mind.draft.edit(name, legacies=(*held.legacies, *fresh))

    beat = Beat(hearers=players or EVERYONE, teach=teach)
    with draft.beat(beat):
        if not players:
            mark_link(draft, link, False)
            return
        if is_hidden(draft.campaign, link):
            draft.change(link, known_to=tuple(dict.fromkeys((*link.known_to, *players))))
        else:
            beat.refusal = _known_to_all(title_of(link))
        text = f"{title_of(link)} is now known to {listed(players)}."
        draft.tell("secret", text, *members_of(link), *players)


def hide_sheet(draft: Draft, name: str, keys: Sequence[str], players: Players) -> None:
    sheet = draft.sheet(name)
    hidden = whole_secret(draft.campaign, sheet)
    if not players:
        _mark_sheet(draft, name, [*hidden, *(keys or ["name"])])
        if (union := _open_union(draft.campaign, name)) and "love" in (*hidden, *keys):
            text = f"The union {union.written} shows whom {name} loves, until it is hidden too."
            draft.warnings.append(Advice(text, command=("hide", union.name)))
        return
    _require_others(name, players)
    whole = not keys or "name" in keys
    beat = Beat(hearers=players, teach=lambda mind: mind.unlearn(sheet, () if whole else keys))
    with draft.beat(replace(beat, quiet=True)):
        draft.edit(name, known_to=_untold(sheet, players, hidden if whole else keys))
    what = f"what they alone knew of {name}" if whole else f"{name}'s {listed(keys)}"
    draft.tell(
        "secret", f"{agree(players, 'no longer knows', 'no longer know')} {what}.", name, *players
    )


def reveal_sheet(draft: Draft, name: str, keys: Sequence[str], players: Players) -> None:
    _require_others(name, players)
    sheet = draft.sheet(name)
    hidden = whole_secret(draft.campaign, sheet)
    told = {each.who for each in sheet.known_to if "name" in each.keys}
    first_sight = "name" in hidden and not (players and told.issuperset(players))
    chosen = keys or (["name"] if first_sight else KEYS[Character])
    taught = [key for key in chosen if key != "name"]
    if sheet.destroyed and "destroyed" in taught:
        draft.beats.append(Beat(hearers=players or EVERYONE, teach=partial(_learn_death, name)))

    def teach(mind: Mind) -> None:
        if players and taught:
            mind.meet(name)
        if taught and name in mind.view.characters:
            mind.learn(sheet, taught, verbatim=bool(keys))
        if players:
            _warn_of_strangers(
                mind, (x for k in SLOTS if k in taught for x in slot(draft.start, name, k))
            )

    beat = Beat(hearers=players or EVERYONE, teach=teach)
    with draft.beat(beat):
        if players:
            _confide(draft, name, chosen if keys or first_sight else hidden, players)
        else:
            draft.edit(name, known_to=_untold(sheet, [x.who for x in sheet.known_to], chosen))
            _open_sheet(draft, name, [key for key in hidden if key in chosen], keys)
    if players and not (sheet.destroyed or set(chosen).intersection(hidden)):
        beat.refusal = _known_to_all(f"{name}'s {listed(keys)}" if keys else f"All about {name}")
    if not players and sheet.destroyed and "destroyed" in hidden and "destroyed" in chosen:
        edition_of(draft.campaign).reveal_death(draft, name)


def reveal_everything(draft: Draft, players: Players) -> None:
    def opened(record: Any) -> Any:
        if not isinstance(record, Character):
            return record.but(secret=False, known_to=()) if isinstance(record, Link) else record
        legacies = tuple(each.but(secret=False) for each in record.legacies)
        return record.but(secret=None, known_to=(), legacies=legacies)

    with draft.beat(Beat(hearers=players or EVERYONE, teach=Mind.learn_everything)):
        if not players:
            draft.become(replace(mapped(draft.campaign, opened), denizen_secrets=()))
    learn = agree(players, "learns", "learn") if players else "The players learn"
    draft.tell("secret", f"{learn} how everything stands. Referee notes stay yours.", *players)


def _confide(draft: Draft, name: str, keys: Sequence[str], players: Players) -> None:
    sheet = draft.sheet(name)
    if "name" in keys and is_hidden(draft.campaign, sheet):
        told = {each.who for each in sheet.known_to if "name" in each.keys}
        fresh = (Confidant(each) for each in players if each not in told)
        draft.edit(name, known_to=(*sheet.known_to, *fresh))
    what = listed(_learned(draft.campaign, name, key) for key in keys) or f"how {name} stands"
    draft.tell("secret", f"{agree(players, 'learns', 'learn')} {what}.", name, *players)


def _learned(campaign: Campaign, name: str, key: str) -> str:
    if key in SLOTS:
        return f"that {name} {VERBS[key]} {listed(slot(campaign, name, key)) or 'nobody'}"
    if key == "destroyed":
        return f"that {name} is {'dead' if campaign.characters[name].destroyed else 'alive'}"
    return f"of {name}" if key == "name" else f"{name}'s {key}"


def _open_sheet(draft: Draft, name: str, opened: list[str], named: Sequence[str]) -> None:
    campaign = draft.campaign
    hidden = [key for key in whole_secret(campaign, draft.sheet(name)) if key not in opened]
    for key in dict.fromkeys((*opened, *named)) if "name" not in hidden else ():
        if key in SLOTS:
            felt = (x for x in slot(campaign, name, key) if not is_hidden(campaign, campaign[x]))
            whom = listed(felt, most=6) or "nobody"
            draft.tell("secret", f"The players learn that {name} {VERBS[key]} {whom}.", name)
        elif key == "destroyed" or key not in opened:
            draft.tell("secret", f"The players learn {_learned(campaign, name, key)}.", name)
    _mark_sheet(draft, name, hidden)
    if "name" in opened:
        draft.warnings += _coming_out(draft.campaign, name)


def _mark_sheet(draft: Draft, name: str, hidden: Sequence[str]) -> None:
    draft.edit(name, secret=with_secret(draft.campaign, draft.sheet(name), hidden).secret)
    if "name" in hidden:
        draft.tell("secret", f"{name} is secret, with all that involves them.", name)
        return
    shown = ["love"] if _open_union(draft.campaign, name) else []
    words = ["death" if k == "destroyed" else k for k in dict.fromkeys(hidden) if k not in shown]
    kept = f", but not their {listed(words, 'or')}" if words else ", and all on their sheet"
    draft.tell("secret", f"Players know of {name}{kept}.", name)


def _open_union(campaign: Campaign, name: str) -> Bond | None:
    union = campaign.union_of(name)
    return union if union and not is_hidden(campaign, union) else None


def _untold(sheet: Character, players: Sequence[str], keys: Sequence[str]) -> tuple[Confidant, ...]:
    left = (
        replace(x, keys=tuple(k for k in x.keys if k not in keys)) if x.who in players else x
        for x in sheet.known_to
    )
    return tuple(each for each in left if each.keys)


def _learn_death(name: str, mind: Mind) -> None:
    """With the news of a death comes all that they can tell must follow from it."""
    knew = mind.audience.before.view(mind.viewer).characters.get(name)
    if knew and not knew.destroyed and name in mind.view.characters:
        mind.draft.edit(name, destroyed=False)
        edition_of(mind.view).take_effect(mind.draft, Clause("die", name))


def _require_others(name: str, players: Players) -> None:
    if name in players:
        raise InputError(f"{name} always knows their own sheet. Name someone else.")


def _known_to_all(what: str) -> InputError:
    return InputError(
        f"{what} is known to every player already. It must be hidden first.", command=("hide", ...)
    )


def _warn_of_strangers(mind: Mind, people: Iterable[str]) -> None:
    for stranger in (name for name in people if mind.viewer and name not in mind.view.characters):
        text = f"{mind.viewer} does not know of {stranger}, and so sees nothing that involves them."
        if mind.audience.witnesses is not None:
            mind.warnings.append(Advice(text, command=("reveal", stranger), to=mind.viewer))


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
            is_open = {"name", key}.isdisjoint(secret_keys(campaign, campaign[each]))
            if is_open and not campaign.union_of(each):
                text = f'With {name} comes "{each} {VERBS[key]} {name}".'
                yield Hideable(text, command=("hide", each, key))
