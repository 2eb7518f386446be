"""One future. It calls the conditions and the ladder of real play, and draws all dice at once."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, chain, islice
from random import Random

from lovegraph.editions.embrace.conditions import Conditions, Outcome
from lovegraph.editions.embrace.futures.setting import Setting
from lovegraph.editions.embrace.suggestions import severity_at
from lovegraph.editions.embrace.verdict import rung_after
from lovegraph.editions.futures.ledger import Ledger
from lovegraph.model.records import Stage

DRAWS = 8
"""How often a new love is drawn at random, before the whole cast is gone through."""


@dataclass(slots=True)
class Scene:
    """An embrace that culminated, with its tragedy. Round 0 holds those that were already open."""

    round: int
    hook: tuple[str, ...]
    outcome: Outcome
    stage: Stage | None
    jealous: Collection[str] = ()
    row: str = ""
    loves: dict[str, tuple[str, ...]] = field(default_factory=dict)
    outsider: str | None = None
    killed: str | None = None


class Run:
    def __init__(self, setting: Setting, random: Random, followed: Collection[str] = ()) -> None:
        self.setting, self.random, self.ledger = setting, random, Ledger(followed)
        self.free = dict.fromkeys(setting.free)
        self.dead: set[str] = set()
        self.stages = dict(setting.stages)
        self.loves, self.foes = dict(setting.loves), dict(setting.foes)
        self.lovers, self.haters = _turned(self.loves), _turned(self.foes)
        feelings = self.loves, self.lovers, self.foes, self.haters
        self.conditions = Conditions(*feelings, self.free.__contains__)
        self._sources, weights = zip(*setting.numbers["turns_to"].items(), strict=True)
        self._weights = list(accumulate(weights))

    def play(self, rounds: int) -> Iterator[Scene]:
        setting, free, draw = self.setting, self.free, self.random.random
        for name in self.ledger.followed:
            for love in self.loves[name]:
                for spouse in setting.campaign.united_with(love):
                    if spouse != love:
                        self.ledger.hinder([name], spouse, "union")
        for tragedy in setting.campaign.tragedies:
            if any(name in free for name in tragedy.members):
                stage = self.stages.get(frozenset(tragedy.members))
                yield self._resolved(Scene(0, tragedy.members, "tragic", stage))
        for number in range(1, rounds + 1):
            for name in sorted(free, key=lambda _: draw()):
                guests = [love for love in self.loves[name] if love in free]
                if name not in free or not guests:
                    continue
                guest = guests[0] if len(guests) == 1 else self.random.choice(guests)
                odds = setting.invites[name] * setting.replies[guest]
                refused = name in self.foes[guest]
                if not (refused or draw() < odds) or not setting.may_embrace(name, guest):
                    continue
                if refused:
                    self.ledger.hinder([name], guest, "refusal")
                else:
                    yield self._culminated(number, name, guest)

    def _culminated(self, number: int, name: str, guest: str) -> Scene:
        hook, pair = (name, guest), frozenset((name, guest))
        outcome = self.conditions.outcome(hook)
        if stage := rung_after(self.stages.get(pair), outcome):
            self.stages[pair] = stage
        if stage == "union":
            self._unite(name, guest)
        if outcome == "safe":
            return Scene(number, hook, outcome, stage)
        jealous = self.conditions.jealous(hook)
        self._blame(name, guest, jealous)
        return self._resolved(Scene(number, hook, outcome, stage, jealous))

    def _unite(self, name: str, guest: str) -> None:
        self.ledger.unions.append((name, guest))
        for member, other in ((name, guest), (guest, name)):
            self._love(member, other)
            del self.free[member]
            left = [lover for lover in self.lovers[member] if lover != other and lover in self.free]
            self.ledger.break_hearts(left, member)
            self.ledger.hinder(left, other, "union")

    def _blame(self, name: str, guest: str, jealous: Collection[str]) -> None:
        ledger, hook = self.ledger, (name, guest)
        ledger.tragedies.append((hook, jealous))
        for outsider in jealous:
            ledger.hinder(hook, outsider, "jealousy")
        if name in ledger.followed and name not in self.loves[guest]:
            rivals = [love for love in self.loves[guest] if love in self.free]
            for rival in rivals:
                ledger.hinder([name], rival, "rivalry")
            if not rivals:
                ledger.hinder([name], guest, "indifference")

    def _resolved(self, scene: Scene) -> Scene:
        random, numbers = self.random, self.setting.numbers
        members = [name for name in scene.hook if name in self.free]
        couples = [(a, b) for a in members if a in self.ledger.followed for b in self._couple(a)]
        scene.row = random.choice(self.setting.rows)
        if scene.row == "betrayal":
            turns = {name: self._outsider(name, scene.hook) for name in members}
            for name, love in turns.items():
                self._change(scene, name, love)
        elif scene.row != "complication" or not self._complicate(scene, members):
            self._change_one(scene, members)
        if scene.row == "complication" and not scene.outsider:
            scene.row = "custom"
        if scene.row == "violence" and random.random() < numbers["kills"][severity_at(scene.stage)]:
            scene.killed = random.choice(members)
            self.dead.add(scene.killed)
            del self.free[scene.killed]
            self.ledger.deaths.append(scene.killed)
            self.ledger.break_hearts(self.lovers[scene.killed], scene.killed)
        for name, love in couples:
            if name not in self.loves[love]:
                self.ledger.break_hearts([name], love)
        return scene

    def _couple(self, name: str) -> list[str]:
        """Those whom they love, and who love them."""
        return [love for love in self.loves[name] if love in self.lovers[name]]

    def _change_one(self, scene: Scene, members: list[str]) -> None:
        may_love, random = self.setting.may_love, self.random
        for name in self.conditions.loveless(members):
            fellows = [other for other in members if may_love(name, other)]
            if fellows and random.random() < self.setting.numbers["won_over"]:
                self._change(scene, name, fellows[0])
                return
        for name in self._in_turn(members):
            if (love := self._outsider(name, scene.hook)) or self.loves[name]:
                self._change(scene, name, love)
                return

    def _complicate(self, scene: Scene, members: list[str]) -> bool:
        """The outsider wins a member's love, and gets a love and a foe in the hook."""
        for name in self._in_turn(members):
            jealous = (n for n in sorted(scene.jealous) if self._suits(name, n, scene.hook))
            outsider = next(jealous, None) or self._outsider(name, scene.hook)
            if outsider in self.free:
                break
        else:
            return False
        assert outsider
        scene.outsider = outsider
        self._change(scene, name, outsider)
        living = [n for n in self.setting.campaign.living(scene.hook) if n not in self.dead]
        if not any(member in self.loves[outsider] for member in living):
            self._love(outsider, name)
        if not any(member in self.foes[outsider] for member in living):
            rival = next((n for n in living if n not in self.loves[outsider]), name)
            _refill(self.foes, self.haters, outsider, (rival,))
        return True

    def _in_turn(self, members: list[str]) -> list[str]:
        """Denizens first, as a referee would have it."""
        sheets, draw = self.setting.campaign.characters, self.random.random
        return sorted(members, key=lambda name: sheets[name].player + draw())

    def _outsider(self, name: str, hook: Sequence[str]) -> str | None:
        """A new love from outside the hook, if there is anyone whom they may love."""
        setting, random = self.setting, self.random
        if name in setting.barred:
            return None
        for source in random.choices(self._sources, cum_weights=self._weights, k=DRAWS):
            pool = self._pool(name, source)
            other = pool and pool[int(random.random() * len(pool))]
            if other and other in self.free and self._suits(name, other, hook):
                return other
        start = random.randrange(len(setting.lovable))
        rest = (setting.lovable[i] for i in chain(range(start, len(setting.lovable)), range(start)))
        return next((n for n in rest if n not in self.dead and self._suits(name, n, hook)), None)

    def _pool(self, name: str, source: str) -> Sequence[str]:
        if source == "admirer":
            return list(islice(self.lovers[name], DRAWS))
        if source == "acquaintance":
            return self.setting.met(name)
        groups = self.setting.neighbours[name] if source == "neighbour" else [self.setting.lovable]
        return self.random.choice(groups) if groups else ()

    def _suits(self, name: str, other: str, hook: Sequence[str]) -> bool:
        fresh = other not in hook and other not in self.loves[name]
        return fresh and self.setting.may_love(name, other)

    def _change(self, scene: Scene, name: str, love: str | None) -> None:
        self._love(name, love)
        scene.loves[name] = self.loves[name]

    def _love(self, name: str, love: str | None) -> None:
        _refill(self.loves, self.lovers, name, (love,) if love else ())


Slots = dict[str, tuple[str, ...]]
Holders = dict[str, dict[str, None]]


def _turned(slots: Slots) -> Holders:
    holders: Holders = defaultdict(dict)
    for name, slot in slots.items():
        for other in slot:
            holders[other][name] = None
    return holders


def _refill(slots: Slots, holders: Holders, name: str, slot: tuple[str, ...]) -> None:
    for other in slots[name]:
        del holders[other][name]
    slots[name] = slot
    for other in slot:
        holders[other][name] = None
