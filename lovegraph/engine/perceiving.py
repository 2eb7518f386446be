"""One viewer taking in a step."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from lovegraph.engine.audience import Audience
from lovegraph.engine.beats import Beat, Swap, net
from lovegraph.engine.minds import Mind
from lovegraph.knowledge.addresses import Records, changed_keys, unknown_in
from lovegraph.knowledge.censor import with_known, with_unknown
from lovegraph.knowledge.facts import differing
from lovegraph.knowledge.learning import learned, with_new_marks
from lovegraph.knowledge.news import Tiding
from lovegraph.knowledge.noticing import Pair, hidden_from, newly_hidden, noticed
from lovegraph.knowledge.tidying import tidied
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Character, Tie

_SPENT = ("wits", "hits")


def perceived(audience: Audience, viewer: str, beneath: Records) -> Mind:
    """First what the step hides or reveals, then each beat that they see, then their own sheet."""
    seen = [beat for beat in audience.beats if audience.sees(viewer, beat)]
    view, tidings = _remarked(audience, viewer, seen)
    mind = Mind(audience, viewer, view, beneath)
    mind.tidings += tidings
    for beat in seen:
        _take_in(mind, beat)
    own = mind.attempt(partial(_read_own_sheet, mind))
    if not all(beat.quiet for beat in audience.beats):
        mind.tidings += _noticed(mind, own)
    return mind


def _remarked(audience: Audience, viewer: str, seen: list[Beat]) -> tuple[Campaign, list[Tiding]]:
    before = audience.before
    if not (remasked := audience.remasked(seen)):
        return before.view(viewer), []
    records = tidied(with_new_marks(before, remasked, viewer), {}, remasked.campaign.edition)
    view = before.as_campaign(records, viewer)
    if hidden := newly_hidden(before.mask, remasked, viewer):
        return view, hidden
    pairs = differing(before.view(viewer), view)
    return view, noticed(pairs, view, hidden_from(before.mask, viewer))


def _take_in(mind: Mind, beat: Beat) -> None:
    told = _noticed(mind, mind.attempt(partial(_see_the_actors, mind, beat)))
    told += _scenes(mind, beat)
    if beat.teach:
        done = mind.attempt(partial(beat.teach, mind))
        mind.refusals[beat] = done.refusal
    elif not beat.replay or (done := mind.attempt(partial(_replay, mind, beat))).refusal:
        done = mind.attempt(partial(_learn_changes, mind, beat))
        done.killers = beat.killers
    if any(swap.old != swap.new for swap in done.swaps):
        mind.moved_by.add(beat)
    if not beat.quiet:
        told += _noticed(mind, done)
        mind.tidings += [each._replace(source=beat.source) for each in told]


def _see_the_actors(mind: Mind, beat: Beat) -> None:
    """Whoever is there learns their names, and all see that they live, whatever was said."""
    for name in mind.audience.draft.whole.actors:
        if mind.audience.is_present(mind.viewer, beat) and beat.hearers is None:
            mind.meet(name)
    for name in (*mind.audience.draft.whole.actors, *beat.appearing):
        if beat.scenes and (sheet := mind.view.characters.get(name)) and sheet.destroyed:
            mind.put(sheet, sheet.but(destroyed=False))


def _scenes(mind: Mind, beat: Beat) -> Iterator[Tiding]:
    for tiding in (tiding for scene in beat.scenes for tiding in scene(mind.view)):
        if all(name in mind.view.characters for name in tiding.who):
            yield tiding._replace(word="") if mind.censor.gives_away(tiding.word) else tiding


def _replay(mind: Mind, beat: Beat) -> None:
    assert beat.replay
    done = mind.attempt(partial(beat.replay, mind.draft))
    if done.refusal:
        raise done.refusal
    for old, new, _ in () if beat.quiet else done.swaps:
        if new and (seen := _as_seen(mind, old, new)) != new:
            mind.draft.put(new, seen)


def _learn_changes(mind: Mind, beat: Beat) -> None:
    present = mind.audience.is_present(mind.viewer, beat)
    # Arrivals are met first, and read again last, since they may love one another.
    swaps = sorted(net(beat.swaps), key=_order_of_learning)
    arrivals = [x for x in swaps if not _order_of_learning(x) and not mind.held(x.new)]
    for swap in swaps:
        held = mind.held(record := swap.new or swap.old)
        if mind.audience.follows(mind.viewer, record) or (present and (held or not swap.old)):
            mind.put(held, _with_change(mind, held, swap, beat.assigns))
    for swap in arrivals:
        if held := mind.held(swap.new):
            mind.put(held, _with_change(mind, None, swap, beat.assigns))


def _order_of_learning(swap: Swap) -> int:
    """New people, then their new links, and then the sheets that may name either."""
    return 2 if swap.old else 0 if isinstance(swap.new, Character) else 1


def _with_change(mind: Mind, held: Any, swap: Swap, assigns: bool) -> Any:
    was, now = (each and mind.read(each) for each in (swap.old, swap.new))
    is_person = isinstance(now, Character)
    if not now or (was and is_person and not held):
        return None
    if not held or not (was or is_person):
        return mind.without_strangers(_as_seen(mind, None, now)) or held
    # What is stated may have been so in secret already, and is learned all the same.
    plain = (key for key in swap.stated if is_person and isinstance(getattr(now, key), bool | str))
    # A change is counted from the assumed score, as the total would tell what was spent in secret.
    spent = {key: mind.view.rules.default_score for key in _SPENT if key in swap.stated}
    mine, was = (_assuming(each, spent) for each in (held, was or Character(now.name)))
    merged = learned(mine, was, now, swap.stated if assigns else plain)
    return mind.without_strangers(_as_seen(mind, held, merged), held) or held


def _assuming(record: Any, scores: dict[str, int]) -> Any:
    """With these scores wherever the sheet leaves them out."""
    missing = {key: score for key, score in scores.items() if getattr(record, key) is None}
    return record.but(**missing) if missing else record


def _as_seen(mind: Mind, old: Any, new: Any) -> Any:
    """Hidden keys stay as they were, and text that holds a secret name is held back."""
    if isinstance(new, Tie) and mind.censor.gives_away(new.label):
        return old
    hidden = hidden_from(mind.mask, mind.viewer)(new.name) if isinstance(new, Character) else ()
    seen = mind.read(new)
    if not old:
        return with_unknown(seen, hidden) if hidden else seen
    keys = (key for key in changed_keys(old, new) if key not in (*hidden, *unknown_in(old)))
    return with_known(old, {key: getattr(seen, key) for key in keys})


def _read_own_sheet(mind: Mind) -> None:
    for sheet in mind.mask.own_sheet(mind.viewer).values():
        if held := mind.held(sheet):
            known = mind.without_strangers(sheet, held)
            # The slot holds a union's name for as long as they take that union to stand.
            united = not set(sheet.love) <= mind.mask.campaign.characters.keys()
            stays = united and mind.view.union_of(sheet.name)
            mind.put(held, known.but(love=held.love) if stays else known)


def _noticed(mind: Mind, done: Beat) -> list[Tiding]:
    pairs: list[Pair] = []
    for old, new, _ in done.swaps:
        blank = mind.met.get(new.name) if isinstance(new, Character) and not old else None
        pairs += [(None, blank), (blank, new)] if blank else [(old, new)]
    hidden_keys = hidden_from(mind.audience.before.mask, mind.viewer)
    return noticed(pairs, mind.view, hidden_keys, done.killers)
