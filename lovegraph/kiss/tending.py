"""What the referee does to a romance sheet between kisses."""

from dataclasses import replace

from lovegraph.campaign import Campaign
from lovegraph.draft import Draft
from lovegraph.errors import AmbiguousError, InputError, RuleError
from lovegraph.events import Change
from lovegraph.groups import among
from lovegraph.kiss import obstacles
from lovegraph.kiss.finding import find_romance, latest, unlocked
from lovegraph.kiss.leaving import withdraw
from lovegraph.names import fold, pick
from lovegraph.prose import excerpt, listed
from lovegraph.records import Obstacle, Romance
from lovegraph.table import Question, Table


def quit_romance(
    campaign: Campaign,
    romance: str,
    name: str,
    *,
    holder: str | None = None,
    table: Table | None = None,
) -> Change:
    """`name` quits. If they held the sheet it goes to `holder`, or else to the first one left."""
    draft = Draft(campaign, table)
    withdraw(draft, find_romance(campaign, romance), campaign.find(name), holder)
    return draft.done()


def hand_sheet(campaign: Campaign, romance: str, name: str) -> Change:
    """Give a romance's sheet to one of its participants."""
    draft, sheet = _opened(campaign, romance)
    (holder,) = among(campaign, [name], campaign.living(sheet.participants), "hold the sheet")
    draft.change(sheet, holder=holder)
    draft.tell("holder", f"{holder} holds the sheet of {sheet.name}.", *sheet.participants)
    return draft.done()


def add_obstacle(
    campaign: Campaign,
    romance: str,
    obstacle: str | None = None,
    *,
    fault: str | None = None,
    table: Table | None = None,
) -> Change:
    """Add a row of the table, or `NAME: CONDITION; CONDITION`, or with neither a rolled one.

    `fault` is the participant's fault that brings it.
    """
    draft, sheet = _opened(campaign, romance, table)
    if fault is not None:
        faults = [each for name in sheet.participants for each in campaign[name].faults]
        fault = pick(fault, faults, "a fault on a participant's sheet")
    chosen = obstacles.choose(draft, "obstacle", obstacle)
    about = "; ".join(filter(None, [chosen.about, fault and f"from the fault {fault}"]))
    obstacles.add(draft, sheet, replace(chosen, about=about))
    return draft.done()


def tick_obstacle(
    campaign: Campaign,
    romance: str,
    obstacle: str,
    condition: str | None = None,
    *,
    table: Table | None = None,
) -> Change:
    """Meet a condition. Each is given by its number on the sheet or some of its words, or `all`."""
    draft, sheet = _opened(campaign, romance, table)
    place = _place(obstacle, [str(each) for each in sheet.obstacles], f"obstacle of {sheet.name}")
    chosen = sheet.obstacles[place]
    conditions = [each for each, _ in obstacles.standing(chosen)]
    texts, unmet = [each.text for each in conditions], obstacles.unmet(chosen)

    def read(text: str) -> list[int]:
        if fold(text) == "all":
            return [conditions.index(each) for each in unmet]
        if conditions[index := _place(text, texts, "condition")] not in unmet:
            raise RuleError(f'"{texts[index]}" is ticked already.')
        return [index]

    numbered = listed((f"{n} ({text})" for n, text in enumerate(texts, 1)), "or")
    question = Question("Which condition?", read, None, f"its number: {numbered}, or all", texts)
    if not unmet:
        raise RuleError("Its conditions were all ticked by hand. Take one back, or drop it.")
    for index in draft.ask(question, "all" if condition is None and len(unmet) == 1 else condition):
        _, count = obstacles.standing(chosen)[index]
        whole = condition is not None and fold(condition) == "all"
        for _ in range(conditions[index].times - count if whole else 1):
            obstacles.advance(draft, sheet, _at(draft, sheet, place), index)
    return draft.done()


def drop_obstacle(campaign: Campaign, romance: str, obstacle: str) -> Change:
    """Strike an obstacle out, for no dedication."""
    draft, sheet = _opened(campaign, romance)
    place = _place(obstacle, [str(each) for each in sheet.obstacles], f"obstacle of {sheet.name}")
    obstacles.swap(draft, sheet, sheet.obstacles[place], None)
    text = f"The obstacle {sheet.obstacles[place].name} is struck from {sheet.name}."
    draft.tell("obstacle", text, *sheet.participants)
    return draft.done()


def count_favor(campaign: Campaign, romance: str) -> Change:
    """A favor counters the romance's Grudge, and takes 1 passion."""
    draft, sheet = _opened(campaign, romance)
    if not (quitters := campaign.grudges(sheet)):
        raise RuleError(f"{sheet.name} holds no Grudge: that takes a quitter, and some passion.")
    sheet = draft.change(sheet, passion=sheet.passion - 1)
    left = f"is now tier {sheet.grudge_tier}" if sheet.grudge_tier >= 0 else "is gone"
    text = f"A favor cools {sheet.name} to passion {sheet.passion}. The Grudge {left}."
    draft.tell("grudge", text, *sheet.participants, *quitters)
    return draft.done()


def _opened(campaign: Campaign, name: str, table: Table | None = None) -> tuple[Draft, Romance]:
    return Draft(campaign, table), unlocked(campaign, find_romance(campaign, name))


def _at(draft: Draft, romance: Romance, place: int) -> Obstacle:
    return latest(draft, romance).obstacles[place]


def _place(text: str, lines: list[str], what: str) -> int:
    """Which of the numbered lines a number, or some of its words, means."""
    numbers = [str(number) for number in range(1, len(lines) + 1)]
    if text.strip() in numbers:
        return numbers.index(text.strip())
    sought = fold(text).replace("_", " ").replace("-", " ")
    fits = [i for i, line in enumerate(lines) if sought in fold(line).replace("-", " ")]
    choices = listed((f"{n} ({line})" for n, line in zip(numbers, lines, strict=True)), "or")
    if len(fits) > 1:
        raise AmbiguousError(f"{excerpt(text)} fits more than one {what}. Choose {choices}.")
    if not fits:
        raise InputError(
            f"{excerpt(text)} is no {what}. {f'Choose {choices}' if lines else 'It has none'}."
        )
    return fits[0]
