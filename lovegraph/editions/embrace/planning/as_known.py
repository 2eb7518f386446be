"""Hooks and roads for a player, to whom an unknown love is not a love of nobody."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from lovegraph.editions.chances import Chance
from lovegraph.editions.counsel import Counsel
from lovegraph.editions.embrace.doubts import doubts
from lovegraph.editions.embrace.odds import Approach
from lovegraph.editions.embrace.planning.blockers import Blocker, blockers
from lovegraph.editions.embrace.planning.eligible import Eligible, Hook, distinct
from lovegraph.editions.embrace.planning.hooks import required
from lovegraph.editions.embrace.planning.search import safe_hooks
from lovegraph.editions.embrace.suggestions import severity_at
from lovegraph.editions.embrace.verdict import embraces_to_union, hook_of, rung_after
from lovegraph.editions.supposing import suppose
from lovegraph.editions.unknowns import Blank, by_person, hidden, wondering
from lovegraph.engine.dice import percent
from lovegraph.engine.participants import gather
from lovegraph.model.boundaries import crossed, may_embrace, minors
from lovegraph.model.campaign import Campaign
from lovegraph.model.reaching import ways_to
from lovegraph.model.records import SLOTS
from lovegraph.text.prose import agree, counted, listed
from lovegraph.text.report import Line


def known_hooks(view: Campaign, names: Sequence[str], max_size: int) -> tuple[list[Hook], bool]:
    """Those that look safe or that somebody wants, and whether the search was cut short."""
    around, eligible = required(view, names, max_size), Eligible(view)
    found = safe_hooks(eligible, around, max_size)
    named = [around] if len(around) > 1 and eligible.can_meet(around) else []
    wanted = (hook for hook in eligible.wanted() if may_embrace(view, hook))
    fitting = (hook for hook in wanted if len(hook) <= max_size and {*around} <= {*hook})
    return distinct([*named, *found.hooks, *fitting]), found.partial


def chance_of(view: Campaign, names: Sequence[str]) -> Chance:
    hook = hook_of(view, names)
    unsure, known = doubts(view, hook), _known_blockers(view, hook)
    dice = f"{percent(Approach(hook).odds(view))} to culminate"
    guessed = any(view.characters[name].influence is None for name in hook)
    return Chance(
        hook,
        unsure.possible,
        certain=len(unsure.possible) == 1 and not unsure.hindered,
        tragic="safe" not in unsure.possible,
        flaws=tuple(each.text for each in known),
        cures=tuple(cure for each in known for cure in each.cures[:1]),
        unknown=unsure.blanks,
        odds="" if guessed else dice,
    )


def _known_blockers(view: Campaign, hook: Hook) -> list[Blocker]:
    found = []
    for each in blockers(view, hook):
        if each.kind == "jealous" and hidden(view, "destroyed", [each.who]):
            found.append(replace(each, text=f"{each.text}, if alive"))
        elif each.kind != "loveless" or "love" not in view.characters[each.who].unknown:
            found.append(each)
    return found


def counsel(view: Campaign, names: Sequence[str]) -> Counsel:
    people = gather(view, names, "a hook")
    if not (rungs := embraces_to_union(view, people)):
        return Counsel(people, f"{listed(people)} are already united.")
    hook = hook_of(view, people)
    if minors(view, hook) or not may_embrace(view, hook):
        return Counsel(hook, f"No road is suggested: {listed(crossed(view, hook), most=3)}.")
    now, known = chance_of(view, hook), _known_blockers(view, hook)
    # What is worth knowing is what will matter once the known troubles are out of the way.
    then = chance_of(suppose(view, now.cures).campaign, hook) if now.cures else now
    learn = tuple({each[:2]: each for each in (*then.unknown, *now.unknown)}.values())
    hearts = [each for each in learn if each.slot in SLOTS]
    road = [*(_overcoming(view, each, hook) for each in known), *_steps(view, hook, hearts, rungs)]
    if known or hearts:
        move, risks = road[0], _risks_of_waiting(view, hook, now)
    else:
        move, risks = _inviting(view, hook), _risks_of_asking(view, hook, now)
    title = f"{listed(hook)} are at least {counted(rungs, 'embrace')} from a union."
    move = Line(" ".join([move.text, *move.details[-1:]]), who=move.who, hook=move.hook)
    return Counsel(hook, title, now, tuple(road), move, tuple(risks), learn)


def _overcoming(view: Campaign, blocker: Blocker, hook: Hook) -> Line:
    cures = f"It is enough if {', or '.join(blocker.cures[:2])}." if blocker.cures else ""
    if blocker.who == view.viewer:
        return Line(f"Have a change of heart: {blocker.text}.", cures, who=[blocker.who])
    reach = f"Try {', or '.join(ways_to(view, blocker.who, hook))}."
    return Line(f"Win over {blocker.who}: {blocker.text}.", [cures, reach], who=[blocker.who])


def _steps(view: Campaign, hook: Hook, hearts: Iterable[Blank], rungs: int) -> Iterator[Line]:
    if unread := by_person(hearts):
        who, blanks = next(iter(unread.items()))
        reach = f"Try {', or '.join(ways_to(view, who, hook))}."
        yield Line(f"Find out {wondering(blanks[0])}.", reach, who=[who])
    times = "once more" if rungs == 1 else f"{rungs} times"
    last = "It" if rungs == 1 else "Only the last"
    spent = [name for name in hook if view.characters[name].initiated]
    needs = (
        f" {agree(spent, 'needs', 'need')} a change of loyalty to invite again." if spent else ""
    )
    yield Line(f"Embrace {times}, all intimate.", f"{last} must be safe.{needs}", who=hook)


def _inviting(view: Campaign, hook: Hook) -> Line:
    if not (able := [name for name in hook if not view.characters[name].initiated]):
        return Line("Change a loyalty, which returns an attempt. All are spent.", who=hook)
    first, *guests = Approach(hook).led_by(able[0]).hook
    verb = "Invite" if first == view.viewer else f"Get {first} to invite"
    return Line(f"{verb} {listed(guests)}, and be intimate.", who=[first, *guests], hook=True)


def _risks_of_waiting(view: Campaign, hook: Hook, now: Chance) -> Iterator[str]:
    bond = view.bond_of(hook)
    hard = severity_at(rung_after(bond.stage if bond else None, "tragic"))
    follows = "brings" if now.tragic else "may bring"
    yield (
        "It takes no dice, but others may see what you want. To embrace first "
        f"{follows} a {hard} tragedy, in which a love must change."
    )


def _risks_of_asking(view: Campaign, hook: Hook, now: Chance) -> Iterator[str]:
    odds = f"It is {now.odds}. " if now.odds else ""
    others = [name for name in hook if name != view.viewer]
    yield (
        f"{odds}{agree(others, 'may', 'may')} refuse, and a failed check costs 1 scorn. Either way "
        "the attempt is spent."
    )
