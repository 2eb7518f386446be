"""What a kiss leaves behind, and how it ends."""

from collections.abc import Iterator
from dataclasses import replace

from lovegraph.editions.kiss import obstacles
from lovegraph.editions.kiss.lookup import latest
from lovegraph.engine.draft import Draft
from lovegraph.errors import AlreadySoError
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Debt, Romance
from lovegraph.statements.phrasing import quoted
from lovegraph.text.prose import counted
from lovegraph.text.report import Line

MOOD_SHIFT, MYSTERY = "mood shift", "mysterious issue"


def debt_text(debt: Debt) -> str:
    if debt.kind == MOOD_SHIFT:
        kisses = counted(debt.owed, "kiss", "kisses")
        return f"{debt.who} needs {kisses} in other romances ({debt.kind})"
    return f"{debt.who} must find {counted(debt.owed, 'pointer')} ({debt.kind})"


def waiver(debt: Debt) -> str:
    return f"{quoted(debt.who)}'s {debt.kind} ends"


def lingering(campaign: Campaign) -> Iterator[Line]:
    """Each thing that hangs over the living, with the statement that ends it."""
    for romance in campaign.romances:
        for debt in romance.debts:
            yield Line(
                f"In {romance.name}, {debt_text(debt)}. Waive it: {waiver(debt)}.", who=[debt.who]
            )
    for name in campaign.living(campaign.characters):
        sheet, who = campaign.characters[name], quoted(name)
        if sheet.interference:
            yield Line(f"{name} has interference. End it: {who} loses interference.", who=[name])
        if sheet.mourning:
            yield Line(
                f"{name} is mourning, and kisses nobody. End it: {who} takes a respite.", who=[name]
            )
        if sheet.diseased:
            yield Line(f"{name} has a dangerous disease. End it: {who} is cured.", who=[name])
        if days := sheet.troubled_days:
            yield Line(f"{name} has a penalty on Heart. End it: {_days_pass(days)}.", who=[name])


def owe(draft: Draft, romance: Romance, name: str, kind: str, amount: int) -> None:
    romance, debt = latest(draft, romance), Debt(name, kind, amount)
    draft.change(romance, debts=(*romance.debts, debt))
    draft.tell("debt", f"Before kissing in {romance.name} again, {debt_text(debt)}.", name)


def kissed_elsewhere(draft: Draft, name: str, where: Romance) -> None:
    for romance, debt in _debts(draft, name, MOOD_SHIFT):
        if romance.identity is not where.identity:
            _pay(draft, romance, debt, 1)


def find_pointers(draft: Draft, name: str, found: int) -> None:
    for romance, debt in _owed(draft, name, MYSTERY):
        if paid := min(found, debt.owed):
            _pay(draft, romance, debt, paid)
            found -= paid


def waive(draft: Draft, name: str, kind: str) -> None:
    for romance, debt in _owed(draft, name, kind):
        _pay(draft, romance, debt, debt.owed)


def pass_days(draft: Draft, days: int) -> None:
    draft.tell("time", f"{_days_pass(days)}.")
    for sheet in draft.campaign.characters.values():
        if sheet.troubled_days:
            left = max(0, sheet.troubled_days - days)
            draft.edit(sheet.name, troubled_days=left)
            state = f"has {counted(left, 'day')} to run" if left else "is over"
            draft.tell("troubled", f"{sheet.name}'s penalty on Heart {state}.", sheet.name)


def take_respite(draft: Draft, name: str) -> None:
    ends = ", and mourns no more" if draft.sheet(name).mourning else ""
    draft.edit(name, mourning=False)
    draft.tell("respite", f"{name} takes a respite{ends}.", name)


def cure(draft: Draft, name: str) -> None:
    if not draft.sheet(name).diseased:
        raise AlreadySoError(f"{name} has no disease.")
    draft.edit(name, diseased=False)
    draft.tell("cure", f"{name} is cured.", name)
    obstacles.witness_cures(draft, draft.campaign.romances_of(name))


def set_interference(draft: Draft, name: str, value: bool) -> None:
    draft.edit(name, interference=value)
    draft.tell("interference", f"{name} {'gains' if value else 'loses'} interference.", name)


def _days_pass(days: int) -> str:
    return counted(days, "day passes", "days pass")


def _debts(draft: Draft, name: str, kind: str) -> list[tuple[Romance, Debt]]:
    romances = draft.campaign.romances_of(name)
    return [
        (r, debt) for r in romances for debt in r.debts if (debt.who, debt.kind) == (name, kind)
    ]


def _owed(draft: Draft, name: str, kind: str) -> list[tuple[Romance, Debt]]:
    if not (debts := _debts(draft, name, kind)):
        raise AlreadySoError(f"{name} has no {kind}.", command=("show",))
    return debts


def _pay(draft: Draft, romance: Romance, debt: Debt, amount: int) -> None:
    romance, left = latest(draft, romance), replace(debt, owed=debt.owed - amount)
    debts = list(romance.debts)
    index = debts.index(debt)
    debts[index : index + 1] = [left] if left.owed > 0 else []
    draft.change(romance, debts=tuple(debts))
    news = debt_text(left) if left.owed > 0 else f"{debt.who}'s {debt.kind} is over"
    draft.tell("debt", f"In {romance.name}, {news}.", debt.who)
