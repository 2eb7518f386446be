"""One future of the kiss edition, in which every romance takes a turn each round."""

from collections.abc import Collection
from random import Random

from lovegraph.editions.kiss.aftereffects import MOOD_SHIFT, MYSTERY
from lovegraph.editions.kiss.futures.setting import Setting
from lovegraph.editions.kiss.futures.sheets import Sheet
from lovegraph.editions.kiss.futures.steps import Offer, Progress, Relief, Step, Wedding
from lovegraph.editions.kiss.futures.world import World
from lovegraph.engine.dice import THROWS, WAYS

TOTALS = tuple(WAYS.elements())


class Run:
    def __init__(self, setting: Setting, random: Random, followed: Collection[str] = ()) -> None:
        self.setting, self.numbers, self.rules = setting, setting.numbers, setting.rules
        self.random, self.draw = random, random.random
        self.world = World(setting, followed)
        self.steps: list[Step] = []

    def round(self) -> list[Step]:
        """Play the next round, and return what happened. Its days pass after all of that."""
        self.steps, draw, may_kiss = [], self.draw, self.setting.may_kiss
        threshold, progress = self.rules.union_threshold, self.numbers["progress"]
        turns = {draw(): sheet for sheet in self.world.sheets if sheet.open}
        for turn in sorted(turns):
            sheet = turns[turn]
            if len(sheet.members) < 2:
                continue
            if sheet.passion + sheet.dedication >= threshold and may_kiss(sheet.members):
                self._ceremony(sheet)
            elif may_kiss(pair := self._pair(sheet)):
                if draw() < progress:
                    self._progress(sheet)
                if not (sheet.debts and self._blocked(sheet, pair)):
                    self._offer(sheet, pair)
        self._rest()
        return self.steps

    def _pair(self, sheet: Sheet) -> tuple[str, str]:
        if len(sheet.members) > 2:
            one, other = self.random.sample(sheet.members, 2)
            return one, other
        one, other = sheet.members
        return (one, other) if self.draw() < 0.5 else (other, one)

    def _ceremony(self, sheet: Sheet) -> None:
        world = self.world
        coming = world.disruptors(sheet)
        spoilers = [who for who in coming if self.draw() < self.numbers["disrupts"]]
        for who in filter(None, spoilers):
            world.ledger.hinder(sheet.members, who, "ceremony")
        spoiler = next(filter(None, spoilers), None)
        self.steps.append(Wedding(sheet.number, sheet.members, coming, not spoilers, spoiler))
        if not spoilers:
            world.unite(sheet)

    def _progress(self, sheet: Sheet) -> None:
        if places := [place for place, each in enumerate(sheet.hurdles) if None in each.needs]:
            place = places[int(self.draw() * len(places))]
            hurdle = sheet.hurdles[place]
            cleared = sheet.meet(place, None)
            self.steps.append(Progress(sheet.number, sheet.members, hurdle, cleared))

    def _blocked(self, sheet: Sheet, pair: tuple[str, str]) -> bool:
        """Whether a debt stops this kiss. If so, the turn goes to that debt."""
        for name, kind, _ in sheet.debts:
            if name not in pair:
                continue
            if kind == MYSTERY and self.draw() < self.numbers["pointer"]:
                self.world.find_pointer(name)
                self.steps.append(Relief(name, "pointer"))
            elif kind == MOOD_SHIFT and self.draw() < self.numbers["waived"]:
                for each in self.world.sheets_of(name):
                    each.pay(name, kind)
                self.steps.append(Relief(name, "waiver"))
            return True
        return False

    def _offer(self, sheet: Sheet, pair: tuple[str, str]) -> None:
        world, wits, (name, guest) = self.world, self.world.wits, pair
        if name in world.mourning or not wits[name]:
            return
        wits[name] -= 1
        self.steps.append(offer := Offer(sheet.number, pair))
        if guest in world.mourning:
            return
        luck = self.draw()
        if luck < self.setting.reluctance[guest] and self._declines(sheet, guest, luck):
            return
        if guest in self.setting.hordes:
            offer.rolls = (TOTALS[int(self.draw() * THROWS)],)
            able = offer.rolls[0] <= wits[guest]
        else:
            able = wits[guest] > 0
            wits[guest] -= able
        if able:
            self._kiss(sheet, offer)
        else:
            offer.ended = "unable"

    def _declines(self, sheet: Sheet, guest: str, luck: float) -> bool:
        others = self.world.others_of(guest, sheet)
        watching = [x for x in others for each in x.hurdles if "decline" in each.needs]
        if luck >= self.numbers["faithful" if watching else "declines"]:
            return False
        for other in dict.fromkeys(watching):
            other.witness("decline")
        return True

    def _kiss(self, sheet: Sheet, offer: Offer) -> None:
        world, rules, (name, guest) = self.world, self.rules, offer.people
        meddler = world.interference.get(name) or world.interference.get(guest)
        if not meddler and (name in world.quitters or guest in world.quitters):
            meddler = self._spend_grudge(offer)
        failures, fumbled = {}, False
        for each in offer.people:
            if meddler:
                world.interference.setdefault(each, meddler)
            target = self.setting.heart[each] + (rules.penalty if each in world.troubled else 0)
            total = TOTALS[int(self.draw() * THROWS)]
            offer.rolls += (total,)
            if total >= rules.fumble_from:
                failures[each], fumbled = max(1, total - target), True
            elif total > target:
                failures[each] = total - target
            else:
                world.wits[each] += 1
            if each in world.moody:
                for other in world.others_of(each, sheet):
                    other.pay(each, MOOD_SHIFT, 1)
        if not failures:
            offer.ended = "passion"
            sheet.passion += 1
            return
        self._interrupt(sheet, offer, failures)
        if meddler:
            world.ledger.hinder(sheet.members, meddler, "interference")
        if meddler or fumbled:
            self._strike(sheet, offer, max(failures, key=failures.__getitem__))

    def _spend_grudge(self, offer: Offer) -> str | None:
        """Who spends one on this kiss, if anyone does."""
        for sheet in self.world.grudges_against(offer.people):
            holder = sheet.members[0]
            if sheet.open and holder not in offer.people and self.draw() < self.numbers["grudge"]:
                sheet.passion -= 1
                offer.grudge = sheet.number
                return holder
        return None

    def _interrupt(self, sheet: Sheet, offer: Offer, failures: dict[str, int]) -> None:
        """Lost hits and disapproval bear on no later kiss, so they are not kept."""
        world, rows = self.world, self.setting.interruptions
        offer.ended = "interruption"
        offer.interruption = row = rows[int(self.draw() * len(rows))]
        for name, margin in failures.items():
            if row == "embarrassing situation":
                world.wits[name] = max(0, world.wits[name] - margin)
            elif row == MOOD_SHIFT:
                sheet.debts += ((name, row, margin),)
                world.moody.add(name)
            elif row == MYSTERY:
                sheet.debts += ((name, row, (margin + 1) // 2),)
            elif row == "troubling realization":
                world.troubled[name] = world.troubled.get(name, 0) + margin

    def _strike(self, sheet: Sheet, offer: Offer, worst: str) -> None:
        world, members, row = self.world, sheet.members, self.random.choice(self.setting.tragedies)
        offer.ended, offer.tragedy, offer.worst = "tragedy", row.name, worst
        world.ledger.tragedies.append((members, ()))
        for other in world.sheets_naming(*members):
            if other is not sheet:
                other.witness("tragedy", lambda hurdle: {*hurdle.who}.intersection(members))
        if row.name == "apathetic attitude":
            world.quit(sheet, row, worst)
            return
        if row.name == "bitter betrayal":
            world.betray(sheet, row, worst)
            return
        if row.name == "inconvenient illness":
            world.diseased |= dict.fromkeys(members)
        elif row.name == "influential rival" and (rivals := world.ill_wishers(sheet)):
            offer.outsider = self.random.choice(rivals)
        elif row.name == "senseless death":
            offer.outsider = self._victim(worst, members)
            world.mourning[worst] = None
        world.add(sheet, row, *filter(None, [offer.outsider]))
        if row.name == "senseless death" and offer.outsider:
            world.die(offer.outsider)

    def _victim(self, mourner: str, members: tuple[str, ...]) -> str | None:
        world, known = self.world, self.setting.met(mourner)
        if not known or self.draw() >= self.numbers["known_victim"]:
            return None
        name = self.random.choice(known)
        return None if name in members or name in world.dead or name in world.united else name

    def _rest(self) -> None:
        world, numbers, steps = self.world, self.numbers, self.steps
        draw, recovers, days = self.draw, numbers["recovers"], numbers["days"]
        for name in tuple(world.mourning):
            if draw() < recovers:
                del world.mourning[name]
                steps.append(Relief(name, "respite"))
        for name in tuple(world.diseased):
            if draw() < recovers:
                world.cure(name)
                steps.append(Relief(name, "cure"))
        for name, source in tuple(world.interference.items()):
            if source != name and draw() < recovers:
                del world.interference[name]
                steps.append(Relief(name, "interference"))
        if not all(world.wits.values()):
            for name in [name for name, wits in world.wits.items() if not wits]:
                world.wits[name] = numbers["wits"]
                steps.append(Relief(name, "wits"))
        world.troubled = {name: left - days for name, left in world.troubled.items() if left > days}
