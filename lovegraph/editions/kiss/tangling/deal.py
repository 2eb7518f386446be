"""One deal: what is written comes first, then the player characters, and then a web of denizens."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from random import Random

from lovegraph.editions.kiss.starting import counted_starts, terms_by_power
from lovegraph.editions.kiss.tangling.choosing import Choice, Chooser
from lovegraph.model.boundaries import may_love
from lovegraph.model.campaign import Campaign
from lovegraph.model.motives import Motive
from lovegraph.text.prose import agree

MOST = 2
"""Nobody is dealt into more romances than this."""


@dataclass
class Pairing:
    """The first of the `pair` starts it."""

    pair: tuple[str, str]
    asset: bool
    choice: Choice
    rival: Choice | None = None


class Deal:
    """`partners` has, for each romance of someone's, written or dealt, one other who is in it."""

    def __init__(
        self, campaign: Campaign, named: Collection[str], difficulty: str, random: Random
    ) -> None:
        self.campaign, self.named, self.random = campaign, named, random
        self.chooser, self.gentle = Chooser(campaign, random), difficulty == "gentle"
        self.most, self.cruel = 1 if self.gentle else MOST, difficulty == "cruel"
        self.free, self.book = self.chooser.free, self.chooser.book
        self.players = [name for name, sheet in self.free.items() if sheet.player]
        self.partners: dict[str, list[str]] = defaultdict(list)
        for romance in campaign.romances:
            members = campaign.living(romance.participants)
            for place, name in enumerate(members if len(members) > 1 else ()):
                self.partners[name].append(members[place - 1])
        self.starts = {name: counted_starts(campaign, name) for name in self.free}
        self.rivalries: Counter[str] = Counter()
        self.pairings: list[Pairing] = []
        self.denizens = self._shuffled(name for name, x in self.free.items() if not x.player)

        for name in (*self.players, *self.denizens):
            for choice in self.chooser.sworn(name):
                if self._allows(name, choice.who):
                    self._pair(name, choice)
        for wanted in range(1, 1 + (MOST if self.cruel else 1)):
            for name in self._shuffled(self.players):
                if len(self.partners[name]) < wanted:
                    self._court(name, self.most)
        for pairing in self.of_players():
            self._contest(pairing)
        self._weave()

    def of_players(self) -> list[Pairing]:
        return [each for each in self.pairings if self.free[each.pair[0]].player]

    def shortfalls(self) -> Iterator[str]:
        """What the cast did not allow."""
        if alone := [name for name in self.players if not self.partners[name]]:
            yield (
                f"{agree(alone, 'has', 'have')} no romance: nobody is left within the boundaries "
                "and the limits on starting romances."
            )
        for name in self.players:
            sworn = (each.who for each in self.chooser.sworn(name))
            for other in dict.fromkeys([*sworn, *self.campaign.loves(name)]):
                unmet = other in self.free and other not in self.partners[name]
                if unmet and may_love(self.campaign, name, other) and self._above(name, other):
                    yield f"{other} has more power than {name}, so a romance must begin in play."
        if not self.gentle and self.campaign.rules.starting_obstacles:
            for one, other in (each.pair for each in self.of_players() if not each.rival):
                yield f"{one} and {other} have no rival: no denizen is free to be one."

    def _weave(self) -> None:
        """Romances among the denizens, until enough of them have one."""
        wanted = round(self.book["courting"] * len(self.denizens))
        lacking = wanted - sum(bool(self.partners[name]) for name in self.denizens)
        for name in sorted(self.denizens, key=lambda name: not self.campaign.loves(name)):
            if lacking > 0 and not self.partners[name]:
                triangle = self.random.random() < self.book["triangles"]
                if other := self._court(name, self.most if triangle else 1, lonely=not triangle):
                    lacking -= 2 if len(self.partners[other]) == 1 else 1
        for pairing in self.pairings:
            if (
                not self.free[pairing.pair[0]].player
                and self.random.random() < self.book["contested"]
            ):
                self._contest(pairing)

    def _court(self, name: str, most: int, *, lonely: bool = True) -> str | None:
        """A partner with fewer than `most` romances. If `lonely`, those with none are likelier."""

        def fit(other: str) -> float:
            taken = len(self.partners[other])
            asked = not self.free[other].player or {name, other} <= {*self.named}
            if taken >= most or not (asked and self._allows(name, other)):
                return 0
            return 1 if lonely == (not taken) else 0.1

        if choice := self.chooser.partner(name, fit):
            self._pair(name, choice)
        return choice.who if choice else None

    def _contest(self, pairing: Pairing) -> None:
        """Name a rival. In a cruel deal, a player character's rival courts their love too."""
        if self.gentle or not self.campaign.rules.starting_obstacles:
            return
        dealt = [
            Motive(other, "partner", name, f"in a romance with {name} too")
            for name in pairing.pair
            for other in self.partners[name]
        ]
        fit = partial(self._could_resent, pairing.pair)
        pairing.rival = rival = self.chooser.rival(pairing.pair, dealt, fit)
        if not rival:
            return
        self.rivalries[rival.who] += 1
        player, love = pairing.pair
        courts = self.cruel and self.free[player].player and not self.free[love].player
        if courts and rival.who not in self.partners[player] and self._allows(love, rival.who):
            self._pair(
                love, Choice(rival.who, f"{rival.who} is {player}'s rival", False, rival.hidden)
            )

    def _could_resent(self, pair: tuple[str, str], who: str) -> float:
        """The book asks for a rival of equal points, so one of another power is less likely."""
        campaign = self.campaign
        if self.free[who].player or not all(may_love(campaign, who, name) for name in pair):
            return 0
        gap = min(abs(campaign.score(who, "power") - campaign.score(n, "power")) for n in pair)
        return 1 / (1 + gap) / (1 + 9 * self.rivalries[who])

    def _allows(self, one: str, other: str) -> bool:
        campaign, pair = self.campaign, self._ranked(one, other)
        if any(len(self.partners[name]) >= self.most for name in pair):
            return False
        written = any(other in each.participants for each in campaign.romances_of(one))
        quit_it = any(
            b in x.quitters for a, b in (pair, pair[::-1]) for x in campaign.romances_of(a)
        )
        if written or quit_it or other in self.partners[one] or self._above(*pair):
            return False
        limited = [] if self._is_asset(pair) else [pair[0]]
        if self.free[pair[1]].player:
            limited.append(pair[1])
        room = all(self.starts[name] < campaign.rules.starting_romances for name in limited)
        return room and may_love(campaign, one, other)

    def _pair(self, name: str, choice: Choice) -> None:
        first, second = pair = self._ranked(name, choice.who)
        self.pairings.append(Pairing(pair, asset := self._is_asset(pair), choice))
        self.partners[first].append(second)
        self.partners[second].append(first)
        self.starts[first] += not asset
        self.starts[second] += 1

    def _ranked(self, one: str, other: str) -> tuple[str, str]:
        """A player character starts it, or else the more powerful."""
        mine, theirs = (
            (self.free[n].player, self.campaign.score(n, "power")) for n in (one, other)
        )
        return (other, one) if theirs > mine else (one, other)

    def _above(self, starter: str, other: str) -> bool:
        return terms_by_power(self.campaign, starter, other) == "above"

    def _is_asset(self, pair: tuple[str, str]) -> bool:
        return terms_by_power(self.campaign, *pair) == "asset"

    def _shuffled(self, names: Iterable[str]) -> list[str]:
        return sorted(names, key=lambda _: self.random.random())
