"""Who would court whom, and who would be jealous of it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from lovegraph.model import ruleset
from lovegraph.model.boundaries import off_limits
from lovegraph.model.campaign import Campaign
from lovegraph.model.motives import Motive, personal_motives
from lovegraph.model.secrets import is_hidden, secret_keys
from lovegraph.text.names import fold

SAMPLED = 12
Fit = Callable[[str], float]
"""How well someone would do, which is 0 if they may not."""


class Choice(NamedTuple):
    """Someone who is chosen, and `why`. If that is `written`, it may be `hidden` from players."""

    who: str
    why: str
    written: bool = False
    hidden: bool = False

    def named(self) -> "Choice":
        """With a reason that says whom it is said of."""
        return self._replace(why=f"{self.who}: {self.why}")


class Chooser:
    """`free` has everyone who may be dealt in. A secret denizen is kept for the referee."""

    def __init__(self, campaign: Campaign, random: Random) -> None:
        self.campaign, self.random, self.book = campaign, random, ruleset.book("courtship")
        sheets = (campaign.characters[name] for name in campaign.living(campaign))
        self.free = {
            x.name: x
            for x in sheets
            if not (off_limits(x) or campaign.united_with(x.name))
            and (x.player or not is_hidden(campaign, x))
        }
        self.everyone = list(self.free)
        self.groups: dict[tuple[str, str], list[str]] = defaultdict(list)
        for name in self.free:
            for key, text in self._settings(name):
                self.groups[key, fold(text)].append(name)

    def sworn(self, name: str) -> Iterator[Choice]:
        """Those who are promised to someone, or who love them and are loved back."""
        for motive in personal_motives(self.campaign, [name]):
            returned = motive.kind == "loves" and motive.who in self.campaign.loves(name)
            if motive.who in self.free and returned:
                yield self._written(motive)._replace(why="they love each other")
            elif motive.who in self.free and motive.kind == "promised":
                yield self._written(motive).named()

    def partner(self, name: str, fit: Fit) -> Choice | None:
        motives = list(personal_motives(self.campaign, [name]))
        averse = {each.who for each in motives if each.kind in self.book["averse"]}
        averse.update(self.campaign.characters[name].foe)

        def willing(other: str) -> float:
            return 0 if other in averse else fit(other)

        if known := self._known(motives, self.book["partner"], willing):
            return known.named()
        other = self._stranger(name, willing)
        return Choice(other, self._in_common(name, other) or "a chance meeting") if other else None

    def rival(self, pair: Sequence[str], dealt: Sequence[Motive], fit: Fit) -> Choice | None:
        """`dealt` are the motives that this deal has given. A stranger wants the second of them."""
        weights = ruleset.book("casting")["roles"]["jealous lover"]["weights"]
        if known := self._known([*personal_motives(self.campaign, pair), *dealt], weights, fit):
            return known
        why = self.random.choice(self.book["jealousies"]).format(pair[1])
        return Choice(who, why) if (who := self._stranger(pair[1], fit)) else None

    def _known(self, motives: list[Motive], weights: Mapping[str, int], fit: Fit) -> Choice | None:
        fitting = [x for x in motives if x.kind in weights and x.who in self.free]
        sums: Counter[str] = Counter()
        for each in fitting:
            sums[each.who] += weights[each.kind]
        if not (who := self._draw({name: sums[name] ** 2 * fit(name) for name in sums})):
            return None
        theirs = (each for each in fitting if each.who == who)
        return self._written(max(theirs, key=lambda each: weights[each.kind]))

    def _written(self, motive: Motive) -> Choice:
        campaign, pair = self.campaign, (motive.who, motive.toward)
        romances = (x for name in pair for x in campaign.romances_of(name))
        shared = (x for x in romances if {*pair} <= {*x.participants, *x.quitters})
        marks = [x.secret for x in campaign.ties_between(*pair)] + [x.secret for x in shared]
        secret = any(marks) or any(
            other in campaign.loves(name) and "love" in secret_keys(campaign, campaign[name])
            for name, other in (pair, pair[::-1])
        )
        return Choice(motive.who, motive.why, written=True, hidden=secret)

    def _stranger(self, name: str, fit: Fit) -> str | None:
        """One of a few from their place, their faction and the cast; or else anyone who fits."""
        near = [self.groups[key, fold(text)] for key, text in self._settings(name)]
        drawn = Counter(
            other
            for pool in (*near, self.everyone)
            for other in self.random.sample(pool, min(len(pool), SAMPLED))
        )
        if found := self._draw({other: times * fit(other) for other, times in drawn.items()}):
            return found
        start = self.random.randrange(len(self.everyone))
        rest = (self.everyone[index - start] for index in range(len(self.everyone)))
        return next(filter(fit, rest), None)

    def _draw(self, weights: Mapping[str, float]) -> str | None:
        if not any(weights.values()):
            return None
        return self.random.choices([*weights], [*weights.values()])[0]

    def _settings(self, name: str) -> list[tuple[str, str]]:
        sheet = self.free[name]
        return [each for each in (("at", sheet.location), ("of", sheet.faction)) if each[1]]

    def _in_common(self, one: str, other: str) -> str:
        theirs = {(key, fold(text)) for key, text in self._settings(other)}
        shared = (
            f"both {k} {text}" for k, text in self._settings(one) if (k, fold(text)) in theirs
        )
        return next(shared, "")
