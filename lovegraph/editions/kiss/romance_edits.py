"""What the referee does to a romance sheet between kisses."""

from collections.abc import Iterable
from dataclasses import replace

from lovegraph.editions.kiss import obstacles
from lovegraph.editions.kiss.leaving import withdraw
from lovegraph.editions.kiss.lookup import find_romance, latest, unlocked
from lovegraph.engine.draft import Draft
from lovegraph.engine.events import Change
from lovegraph.engine.participants import among
from lovegraph.engine.questions import Question
from lovegraph.engine.table import Table
from lovegraph.errors import AmbiguousError, InputError, RuleError
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Obstacle, Romance
from lovegraph.text.names import fold
from lovegraph.text.prose import excerpt, listed


def quit_romance(
    campaign: Campaign,
    romance: str,
    name: str,
    *,
    holder: str | None = None,
    secret: bool = False,
    seen_by: Iterable[str] = (),
    table: Table | None = None,
) -> Change:
    """Quit a romance, which leaves an obstacle and perhaps a Grudge.

    Args:
        campaign: A campaign of the kiss edition.
        romance: Its nickname, or a title such as `Bob/Jenny`.
        name: Who quits.
        holder: Who takes the sheet. By default, the first one left.
        secret: Only the one who quits witnesses it.
        seen_by: It is secret, and these player characters witness it too.
        table: Where choices come from.

    Raises:
        InputError: There is no such romance or character.
        RuleError: It is a union, or they are no living participant.

    Example:
        >>> lovegraph.quit_romance(longbourn, "Elickham", "Elizabeth").events[0].text
        'Elizabeth quits Elickham.'
    """
    draft, sheet = Draft(campaign, table, secret, seen_by), find_romance(campaign, romance)
    draft.stage([name := campaign.find(name)], sheet)
    withdraw(draft, sheet, name, holder)
    return draft.done()


def hand_sheet(
    campaign: Campaign,
    romance: str,
    name: str,
    *,
    secret: bool = False,
    seen_by: Iterable[str] = (),
) -> Change:
    """Give a romance's sheet to one of its participants.

    Args:
        campaign: A campaign of the kiss edition.
        romance: Its nickname, or a title such as `Bob/Jenny`.
        name: Who is to hold it.
        secret: Only its participants witness it.
        seen_by: It is secret, and these player characters witness it too.

    Raises:
        InputError: There is no such romance or living participant.
        RuleError: It is a union.

    Example:
        >>> lovegraph.hand_sheet(longbourn, "Jingley", "Bingley").events[0].text
        'Bingley holds the sheet of Jingley.'
    """
    draft, sheet = _opened(Draft(campaign, None, secret, seen_by), romance)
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
    secret: bool = False,
    seen_by: Iterable[str] = (),
    table: Table | None = None,
) -> Change:
    """Add an obstacle to a romance: chosen, invented or rolled.

    Args:
        campaign: A campaign of the kiss edition.
        romance: Its nickname, or a title such as `Bob/Jenny`.
        obstacle: A row of the table, or `NAME: CONDITION; CONDITION`. Without it, the d6 is rolled.
        fault: The participant's fault that brings it.
        secret: Only its participants witness it.
        seen_by: It is secret, and these player characters witness it too.
        table: Where dice and choices come from.

    Raises:
        InputError: There is no such romance, row or fault.
        RuleError: It is a union.

    Example:
        >>> added = lovegraph.add_obstacle(longbourn, "Jingley", "pride: make amends")
        >>> added.events[0].text
        'Jingley has a new obstacle, pride (make amends).'
    """
    draft, sheet = _opened(Draft(campaign, table, secret, seen_by), romance)
    obstacles.add_for_fault(draft, sheet, obstacle, fault)
    return draft.done()


def tick_obstacle(
    campaign: Campaign,
    romance: str,
    obstacle: str,
    condition: str | None = None,
    *,
    secret: bool = False,
    seen_by: Iterable[str] = (),
    table: Table | None = None,
) -> Change:
    """Meet a condition of an obstacle. When all are met, dedication rises.

    Args:
        campaign: A campaign of the kiss edition.
        romance: Its nickname, or a title such as `Bob/Jenny`.
        obstacle: Its number on the sheet, or some of its words.
        condition: Its number, some of its words, or `all`. If only one is left, that is the
            default.
        secret: Only its participants witness it.
        seen_by: It is secret, and these player characters witness it too.
        table: Where choices come from.

    Raises:
        InputError: The romance, obstacle or condition fits nothing, or several.
        RuleError: It is a union, or the condition is ticked already.

    Example:
        >>> lovegraph.tick_obstacle(longbourn, "Elarcy", "different world").events[-1].text
        'Elarcy clears the obstacle different world, and dedication rises to 2.'
    """
    draft, sheet = _opened(Draft(campaign, table, secret, seen_by), romance)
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

    # The menu leaves out what is ticked, so its numbers are not those of the sheet.
    numbered = listed((f"{texts.index(each.text) + 1} ({each.text})" for each in unmet), "or")
    question = Question("condition", sheet.participants, "Which condition?", read, words=["all"])
    if draft.table.attended:
        question = replace(question, menu=[each.text for each in unmet], closed=True)
    else:
        question = replace(question, hint=f"Give its number: {numbered}; or all.")
    if not unmet:
        raise RuleError("Its conditions were all ticked by hand. Take one back, or drop it.")
    for index in draft.ask(question, "all" if condition is None and len(unmet) == 1 else condition):
        _, count = obstacles.standing(chosen)[index]
        whole = condition is not None and fold(condition) == "all"
        for _ in range(conditions[index].times - count if whole else 1):
            obstacles.advance(draft, sheet, _at(draft, sheet, place), index)
    return draft.done()


def drop_obstacle(
    campaign: Campaign,
    romance: str,
    obstacle: str,
    *,
    secret: bool = False,
    seen_by: Iterable[str] = (),
) -> Change:
    """Strike an obstacle out, for no dedication.

    Args:
        campaign: A campaign of the kiss edition.
        romance: Its nickname, or a title such as `Bob/Jenny`.
        obstacle: Its number on the sheet, or some of its words.
        secret: Only its participants witness it.
        seen_by: It is secret, and these player characters witness it too.

    Raises:
        InputError: The romance or obstacle fits nothing, or several.
        RuleError: It is a union.

    Example:
        >>> lovegraph.drop_obstacle(longbourn, "Elarcy", "cheating").events[0].text
        'The obstacle cheating heart is struck from Elarcy.'
    """
    draft, sheet = _opened(Draft(campaign, None, secret, seen_by), romance)
    place = _place(obstacle, [str(each) for each in sheet.obstacles], f"obstacle of {sheet.name}")
    obstacles.swap(draft, sheet, sheet.obstacles[place], None)
    text = f"The obstacle {sheet.obstacles[place].name} is struck from {sheet.name}."
    draft.tell("obstacle", text, *sheet.participants)
    return draft.done()


def count_favor(
    campaign: Campaign, romance: str, *, secret: bool = False, seen_by: Iterable[str] = ()
) -> Change:
    """A favor counters the romance's Grudge, and takes 1 passion.

    Args:
        campaign: A campaign of the kiss edition.
        romance: Its nickname, or a title such as `Bob/Jenny`.
        secret: Only its participants witness it.
        seen_by: It is secret, and these player characters witness it too.

    Raises:
        InputError: There is no such romance.
        RuleError: It is a union, or holds no Grudge.

    Example:
        >>> lovegraph.count_favor(longbourn, "Ramsgate").events[0].kind
        'grudge'
    """
    draft, sheet = _opened(Draft(campaign, None, secret, seen_by), romance)
    if not (quitters := campaign.grudges(sheet)):
        raise RuleError(f"{sheet.name} holds no Grudge: that takes a quitter, and some passion.")
    sheet = draft.change(sheet, passion=sheet.passion - 1)
    left = f"is now tier {sheet.grudge_tier}" if sheet.grudge_tier >= 0 else "is gone"
    text = f"A favor cools {sheet.name} to passion {sheet.passion}. The Grudge {left}."
    draft.tell("grudge", text, *sheet.participants, *quitters)
    return draft.done()


def _opened(draft: Draft, name: str) -> tuple[Draft, Romance]:
    romance = unlocked(draft.campaign, find_romance(draft.campaign, name))
    draft.stage(draft.campaign.living(romance.participants), romance)
    return draft, romance


def _at(draft: Draft, romance: Romance, place: int) -> Obstacle:
    return latest(draft, romance).obstacles[place]


def _place(text: str, lines: list[str], what: str) -> int:
    """Which of the numbered lines a number, or some of its words, means."""
    numbers = [str(number) for number in range(1, len(lines) + 1)]
    if text.strip() in numbers:
        return numbers.index(text.strip())
    if text in lines:
        return lines.index(text)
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
