"""`hooks` and `whatif` on a player's view, in either edition."""

from collections.abc import Sequence
from dataclasses import replace

from lovegraph.editions import edition_of
from lovegraph.editions.chances import IMPOSSIBLE, UNITED, Chance, Chances
from lovegraph.editions.embrace.planning.search import USUAL_SIZE
from lovegraph.editions.supposing import suppose
from lovegraph.errors import RuleError
from lovegraph.model.campaign import Campaign

Hook = tuple[str, ...]
# Each is judged against the whole cast.
MOST_JUDGED, MOST_LEVERS = 30, 6


def hooks_as_known(
    view: Campaign, names: Sequence[str], *, max_size: int = USUAL_SIZE, tragic: bool = False
) -> Chances:
    hooks, partial = _weightiest(view, names, max_size)
    found = tuple(x for hook in hooks if (x := _chance(view, hook)).tragic or not tragic)
    sure = sum(each.certain and each.may_go_well for each in found)
    if not found:
        title = "As far as is known, there is none."
    elif tragic:
        title = f"Known to lead toward tragedy: {len(found)}."
    else:
        maybe = sum(each.may_go_well for each in found) - sure
        title = f"Open for certain: {sure or 'none'}. Open perhaps: {maybe or 'none'}."
    return Chances(title, found, partial)


def what_if_as_known(view: Campaign, statements: Sequence[str]) -> Chances:
    change = suppose(view, statements)
    (old, cut), (new, cut_too) = _weightiest(view), _weightiest(change.campaign)
    found = []
    for hook in {frozenset(hook): hook for hook in (*old, *new)}.values():
        now, then = _chance(view, hook), _chance(change.campaign, hook)
        if (now.possible, now.flaws, now.odds) != (then.possible, then.flaws, then.odds):
            found.append(replace(then, before=now.possible))
    title = "" if found else "No verdict that is known of would change."
    return Chances(title, tuple(found), cut or cut_too, change.events)


def levers_as_known(view: Campaign) -> Chances:
    """For each that has known troubles, how it would stand without them."""
    hooks, partial = _weightiest(view)
    curable = [each for hook in hooks if (each := _chance(view, hook)).cures and each.flaws]
    tried = (
        replace(
            _chance(suppose(view, each.cures).campaign, each.hook),
            supposing=each.cures,
            before=each.possible,
        )
        for each in curable[:MOST_LEVERS]
    )
    found = tuple(each for each in tried if each.may_go_well)
    title = "What would mend the troubles that are known" if found else "No cure is known of."
    return Chances(title, found, partial or len(curable) > MOST_LEVERS)


def _weightiest(
    view: Campaign, names: Sequence[str] = (), max_size: int = USUAL_SIZE
) -> tuple[list[Hook], bool]:
    hooks, partial = edition_of(view).known_hooks(view, names, max_size)
    sheets = view.characters
    hooks.sort(key=lambda hook: (view.viewer not in hook, -sum(sheets[n].player for n in hook)))
    return hooks[:MOST_JUDGED], partial or len(hooks) > MOST_JUDGED


def _chance(view: Campaign, hook: Hook) -> Chance:
    """Under a supposition, a member may be dead, united or not yet there."""
    if not all(name in view.characters for name in hook):
        return Chance(hook, (IMPOSSIBLE,))
    if {*hook} <= {*view.united_with(hook[0])}:
        return Chance(hook, (UNITED,))
    try:
        return edition_of(view).chance(view, hook)
    except RuleError:
        return Chance(hook, (IMPOSSIBLE,))
