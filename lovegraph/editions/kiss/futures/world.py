"""The state of one run, and the rules that reach from one sheet into others."""

from collections.abc import Collection

from lovegraph.editions.futures.ledger import Ledger
from lovegraph.editions.kiss.aftereffects import MYSTERY
from lovegraph.editions.kiss.futures.setting import Setting
from lovegraph.editions.kiss.futures.sheets import Hurdle, Sheet
from lovegraph.model.campaign import RIVALRIES


class World:
    """`interference` has, for each who bears it, the one with whom it began.

    Only the `moody` have ever owed a mood shift, so nobody else's sheets are searched for one.
    """

    def __init__(self, setting: Setting, followed: Collection[str]) -> None:
        self.ledger, self.holding = Ledger(followed), setting.holding
        self.sheets = [sheet.copy() for sheet in setting.sheets]
        self.naming, self.wits = dict(setting.naming), dict(setting.wits)
        self.united, self.dead = set(setting.united), set(setting.dead)
        self.quitters, self.moody = set(setting.quitters), set(setting.moody)
        lovers = setting.lovers
        self.troubled = {x.name: x.troubled_days for x in lovers if x.troubled_days}
        self.interference = {x.name: x.name for x in lovers if x.interference}
        self.mourning = {x.name: None for x in lovers if x.mourning}
        self.diseased = {x.name: None for x in lovers if x.diseased}

    def sheets_of(self, name: str) -> list[Sheet]:
        sheets = self.sheets
        return [sheets[n] for n in self.holding.get(name, ()) if name in sheets[n].members]

    def others_of(self, name: str, sheet: Sheet) -> list[Sheet]:
        return [other for other in self.sheets_of(name) if other is not sheet]

    def sheets_naming(self, *people: str) -> list[Sheet]:
        numbers = {number for name in people for number in self.naming.get(name, ())}
        return [self.sheets[number] for number in sorted(numbers)]

    def grudges_against(self, people: tuple[str, ...]) -> list[Sheet]:
        if self.quitters.isdisjoint(people):
            return []
        sheets = self.sheets_naming(*people)
        return [
            x for x in sheets if x.passion and x.members and any(n in x.quitters for n in people)
        ]

    def ill_wishers(self, sheet: Sheet) -> list[str]:
        """Those who hold a Grudge against a member, and the members' other partners."""
        sheets = self.grudges_against(sheet.members)
        sheets += [other for name in sheet.members for other in self.others_of(name, sheet)]
        return [*dict.fromkeys(n for x in sheets for n in x.members if n not in sheet.members)]

    def disruptors(self, sheet: Sheet) -> list[str | None]:
        """None is someone whom the referee would cast."""
        named = (n for x in sheet.hurdles if x.name in RIVALRIES for n in x.who)
        rivals = [n for n in named if n not in self.dead and n not in sheet.members]
        others = [None for x in sheet.hurdles if not any(name in rivals for name in x.who)]
        return [*dict.fromkeys([*rivals, *self.ill_wishers(sheet)]), *others]

    def add(self, sheet: Sheet, row: Hurdle, *who: str) -> None:
        sheet.hurdles.append(Hurdle(row.name, who, row.needs))
        for name in who:
            self.naming[name] = (*self.naming.get(name, ()), sheet.number)

    def find_pointer(self, name: str) -> None:
        """It pays toward their oldest mysterious issue."""
        for sheet in self.sheets_of(name):
            for place, (who, kind, owed) in enumerate(sheet.debts):
                if (who, kind) == (name, MYSTERY):
                    left = ((who, kind, owed - 1),) if owed > 1 else ()
                    sheet.debts = sheet.debts[:place] + left + sheet.debts[place + 1 :]
                    return

    def cure(self, name: str) -> None:
        del self.diseased[name]
        for sheet in self.sheets_of(name):
            self._witness_cures(sheet)

    def betray(self, sheet: Sheet, row: Hurdle, traitor: str) -> None:
        betrayed = [name for name in sheet.members if name != traitor]
        for name in betrayed:
            self.wits[name] = 0
            for other in self.sheets_of(name):
                for place, old in enumerate(other.hurdles):
                    if old.name == row.name and name not in old.who:
                        other.hurdles[place] = Hurdle(old.name, (*old.who, name), old.needs)
                self._witness_betrayals(other)
        self.add(sheet, row, *betrayed)
        self.ledger.break_hearts(betrayed, traitor)
        self.ledger.hinder(betrayed, traitor, "betrayal")

    def quit(self, sheet: Sheet, row: Hurdle, name: str) -> None:
        self._depart(sheet, name)
        sheet.quitters += (name,)
        self.quitters.add(name)
        self.add(sheet, row, name)
        for other in self.sheets_of(name):
            other.witness("quit")
        self.ledger.hinder(sheet.members, name, "quitting")

    def die(self, name: str) -> None:
        self.dead.add(name)
        self.ledger.deaths.append(name)
        for sheet in self.sheets_of(name):
            self._depart(sheet, name)
        for sheet in self.sheets_naming(name):
            sheet.witness("death", lambda hurdle: name in hurdle.who)
        for state in (self.mourning, self.diseased, self.interference, self.wits):
            state.pop(name, None)

    def unite(self, sheet: Sheet) -> None:
        sheet.open, sheet.debts = False, ()
        self.united.update(sheet.members)
        self.ledger.unions.append(sheet.members)
        for name in sheet.members:
            winner = next(other for other in sheet.members if other != name)
            for other in self.others_of(name, sheet):
                left = [each for each in other.members if each not in sheet.members]
                self.ledger.break_hearts(left, name)
                self.ledger.hinder(left, winner, "union")
                other.close()

    def _depart(self, sheet: Sheet, name: str) -> None:
        sheet.members = tuple(other for other in sheet.members if other != name)
        sheet.debts = tuple(debt for debt in sheet.debts if debt[0] != name)
        self.ledger.break_hearts(sheet.members, name)
        if not sheet.members:
            sheet.close()
        if name in self.diseased:
            self._witness_cures(sheet)
        self._witness_betrayals(sheet)

    def _witness_cures(self, sheet: Sheet) -> None:
        if self.diseased.keys().isdisjoint(sheet.members):
            sheet.witness("cure")

    def _witness_betrayals(self, sheet: Sheet) -> None:
        sheet.witness("betrayal", lambda hurdle: {*sheet.members} <= {*hurdle.who})
