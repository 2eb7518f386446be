"""Obstacles: putting them on a sheet, and meeting their conditions."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import chain, repeat

from lovegraph.editions.kiss.lookup import latest
from lovegraph.editions.kiss.naming import ask_anyone
from lovegraph.engine.draft import BY_DIE, Draft
from lovegraph.engine.questions import Question, optional_text
from lovegraph.errors import InputError
from lovegraph.model import ruleset
from lovegraph.model.casting import candidates, role_for
from lovegraph.model.records import Obstacle, Romance
from lovegraph.model.ruleset import Condition
from lovegraph.text.names import checked_name, pick, suggestion
from lovegraph.text.prose import excerpt

QUITTING = "quitting"


def standing(obstacle: Obstacle) -> list[tuple[Condition, int]]:
    """Each condition, with how many times it has been met."""
    conditions = [Condition(text) for text in obstacle.conditions]
    conditions = conditions or list(ruleset.book_obstacles()[obstacle.name].conditions)
    counts = chain(obstacle.progress, repeat(0))
    return [(c, min(n, c.times)) for c, n in zip(conditions, counts, strict=False)]


def unmet(obstacle: Obstacle) -> list[Condition]:
    return [condition for condition, count in standing(obstacle) if count < condition.times]


def choose(
    draft: Draft, table: str, about: Sequence[str], given: str | None, avoid: Sequence[str] = ()
) -> Obstacle:
    """An obstacle picked, rolled or invented. A roll comes up with none of `avoid`.

    `contrary promise: avenge her brother` says what a row is about, and `feud: make peace; win
    over her father` invents one with its conditions.
    """
    names = ruleset.row_names("kiss", table)

    def read(text: str) -> Obstacle | None:
        head, _, rest = (part.strip() for part in text.partition(":"))
        try:
            name = ruleset.row_named(names, head, table, ["roll"])
        except InputError as error:
            conditions = tuple(filter(None, map(str.strip, rest.split(";"))))
            if not conditions:
                raise InputError(f'{error} To invent one: "NAME: CONDITION; CONDITION".') from None
            return Obstacle(checked_name(head), conditions=conditions)
        return None if name == "roll" else Obstacle(name, about=rest)

    hint = f"{BY_DIE} NAME: CONDITION; CONDITION invents one."
    question = Question(table, about, f"Which {table}?", read, "roll", names, hint=hint)
    obstacle = draft.ask(question, given)
    while obstacle is None:
        name = draft.roll_row(table)
        if name in avoid and not set(names) <= set(avoid):
            draft.tell("roll", f"They have {name} already, so it is rolled again.", minor=True)
        else:
            obstacle = Obstacle(name)
    return obstacle if obstacle.conditions else _named(draft, obstacle, about)


def _named(draft: Draft, obstacle: Obstacle, people: Sequence[str]) -> Obstacle:
    """The obstacle with the goal, asset or rival that its conditions speak of."""
    asks, prompt = ruleset.book_obstacles()[obstacle.name].asks, f"For {obstacle.name}, "
    if asks == "rival" and not obstacle.about:
        offered = candidates(draft.campaign, role_for(obstacle.name), people)
        rival = ask_anyone(draft, asks, f"{prompt}who is the rival?", people, offered)
        return replace(obstacle, who=rival)
    if asks == "rival":
        fits = draft.campaign.living(draft.campaign.matches(obstacle.about))
        # Other words describe a rival who has no sheet, but a slip must not lose one who has.
        if not fits and (hint := suggestion(obstacle.about, draft.campaign, near=80)):
            raise InputError(f"Nobody is called {excerpt(obstacle.about)}.{hint}")
        named = len(fits) == 1 and fits[0] not in people
        return replace(obstacle, about="", who=tuple(fits)) if named else obstacle
    if asks and not obstacle.about:
        question = optional_text("about", people, f"{prompt}what is the {asks}?")
        return replace(obstacle, about=draft.ask(question))
    return obstacle


def add_for_fault(draft: Draft, romance: Romance, given: str | None, fault: str | None) -> None:
    """Add one more obstacle, which a participant's `fault` may have brought."""
    if fault is not None:
        faults = [each for name in romance.participants for each in draft.sheet(name).faults]
        fault = pick(fault, faults, "a fault on a participant's sheet")
    chosen = choose(draft, "obstacle", romance.participants, given)
    about = "; ".join(filter(None, [chosen.about, fault and f"from the fault {fault}"]))
    add(draft, romance, replace(chosen, about=about))


def add(draft: Draft, romance: Romance, obstacle: Obstacle) -> None:
    romance = latest(draft, romance)
    draft.change(romance, obstacles=(*romance.obstacles, obstacle))
    needs = "; ".join(condition.text for condition in unmet(obstacle))
    text = f"{romance.name} has a new obstacle, {obstacle} ({needs})."
    draft.tell("obstacle", text, *romance.participants)


def advance(
    draft: Draft, romance: Romance, obstacle: Obstacle, index: int, how: str = "is ticked"
) -> None:
    """Count one condition as met once more. With all met, the obstacle leaves the sheet."""
    counts = [count for _, count in standing(obstacle)]
    counts[index] += 1
    after, (condition, _) = replace(obstacle, progress=tuple(counts)), standing(obstacle)[index]
    tally = f" ({counts[index]} of {condition.times})" if condition.times > 1 else ""
    text = f'In {romance.name}, "{condition.text}" {how}{tally}.'
    draft.tell("condition", text, *romance.participants)
    romance = swap(draft, romance, obstacle, after if unmet(after) else None)
    if not unmet(after):
        earned = obstacle.name != QUITTING
        draft.change(romance, dedication=romance.dedication + earned)
        reward = f", and dedication rises to {romance.dedication + 1}" if earned else ""
        text = f"{romance.name} clears the obstacle {obstacle.name}{reward}."
        draft.tell("cleared", text, *romance.participants)


def swap(draft: Draft, romance: Romance, old: Obstacle, new: Obstacle | None) -> Romance:
    romance = latest(draft, romance)
    obstacles = list(romance.obstacles)
    index = obstacles.index(old)
    obstacles[index : index + 1] = [new] if new else []
    return draft.change(romance, obstacles=tuple(obstacles))


def witness(
    draft: Draft,
    event: str,
    romances: Iterable[Romance],
    counts: Callable[[Romance, Obstacle], bool] = lambda romance, obstacle: True,
) -> None:
    """Tick each condition on these sheets that watches for `event`, where it `counts`."""
    for romance in [r for r in romances if not draft.campaign.locked(r)]:
        for obstacle in romance.obstacles:
            for index, (condition, count) in enumerate(standing(obstacle)):
                if (
                    condition.watch == event
                    and count < condition.times
                    and counts(romance, obstacle)
                ):
                    advance(draft, romance, obstacle, index, "ticks itself")


def witness_elsewhere(draft: Draft, event: str, name: str, where: Romance) -> None:
    """Someone did something in one romance, which counts in their others."""
    others = [r for r in draft.campaign.romances_of(name) if r.identity is not where.identity]
    witness(draft, event, others)


def witness_cures(draft: Draft, romances: Iterable[Romance]) -> None:
    def all_cured(romance: Romance, _: Obstacle) -> bool:
        return not any(draft.sheet(n).diseased for n in draft.campaign.living(romance.participants))

    witness(draft, "cure", romances, all_cured)


def witness_betrayals(draft: Draft, romances: Iterable[Romance]) -> None:
    def all_betrayed(romance: Romance, obstacle: Obstacle) -> bool:
        return set(draft.campaign.living(romance.participants)) <= set(obstacle.who)

    witness(draft, "betrayal", romances, all_betrayed)


def left(obstacle: Obstacle) -> str:
    """Its conditions that are not met, in words."""
    return "; ".join(condition.text for condition in unmet(obstacle))


def ticks_left(obstacle: Obstacle) -> int:
    return sum(condition.times - count for condition, count in standing(obstacle))
