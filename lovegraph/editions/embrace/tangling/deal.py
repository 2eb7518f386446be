"""One deal: the player characters' stories first, then written ties, and then everyone else."""

from collections.abc import Iterator
from functools import partial

from lovegraph.editions.embrace.tangling.motives import foe_motive, love_motive, rivalry, stake_in
from lovegraph.editions.embrace.tangling.weave import Pair, Weave
from lovegraph.model.acquaintance import closeness
from lovegraph.model.ages import is_minor
from lovegraph.model.boundaries import may_embrace, may_love, off_limits
from lovegraph.model.records import Tie
from lovegraph.text.prose import agree, counted

JEALOUS = {"gentle": (0, 0), "knotty": (1, 1), "cruel": (2, 3)}
"""For each difficulty, the outsiders to make jealous of a match, and the most to let there be."""
_MOTIVES = {"love": love_motive, "foe": foe_motive}


class Deal:
    def __init__(self, web: Weave, difficulty: str) -> None:
        self.web, (self.least, self.most) = web, JEALOUS[difficulty]
        self.players = [name for name in web.living if web.sheets[name].player]
        self.lovable = [n for n in self.players if n in web.free and not off_limits(web.sheets[n])]
        self.matches: dict[str, Pair] = {}
        for name in web.shuffled(self.lovable):
            self._match(name)
        ties = [tie for tie in web.campaign.ties if stake_in(tie.label)]
        for tie in ties:
            if web.sheets[tie.source].player or web.sheets[tie.target].player:
                self._honour(tie)
        for name in self.lovable:
            if not web.lovers[name]:
                self._attract(name, "love")
        for level in range(1, self.least + 1):
            for pair in self.matches.values():
                if len(web.conditions.jealous(pair)) < level:
                    self._make_jealous(pair)
        for name in self.players:
            if not web.haters[name]:
                self._attract(name, "foe")
        for tie in ties:
            self._honour(tie)
        self.happy = self._happy_couple()
        for name in web.shuffled(web.open["love"]):
            self._choose(name, "love")
        self.parts = self._join_up()
        for name in web.shuffled(web.open["foe"]):
            self._choose(name, "foe")

    def shortfalls(self) -> Iterator[str]:
        """What the cast did not allow."""
        web = self.web
        for what, lacking in {
            "no match": [name for name in self.lovable if name not in self.matches],
            "no admirer": [name for name in self.lovable if not web.lovers[name]],
            "no enemy": [name for name in self.players if not web.haters[name]],
        }.items():
            if lacking:
                yield f"{agree(lacking, 'has', 'have')} {what}: no open slot could give one."
        for one, other in self.matches.values():
            count = len(web.conditions.jealous((one, other)))
            if count < self.least or (count > self.most and self.least < 2):
                why = "too few slots are open" if count < self.least else "that was written already"
                yield f"{one} and {other} have {counted(count, 'jealous outsider')}: {why}."
        if not self.happy:
            yield "No pair can embrace safely: too few slots are open."
        if self.parts > 1:
            yield f"The web stays in {self.parts} parts: no open slot could join them."

    def _honour(self, tie: Tie) -> None:
        """Give one end of a tie the feeling that it calls for, unless one of them has it."""
        web, stake = self.web, stake_in(tie.label)
        key = max(stake, key=stake.__getitem__)
        ways = [(tie.source, tie.target), (tie.target, tie.source)]
        if any(whom in web.slots[key][who] for who, whom in ways):
            return
        opposite = web.foes if key == "love" else web.loves
        for who, whom in web.random.sample(ways, 2):
            if web.can(who, key, whom) and whom not in opposite[who]:
                self._fill(who, key, whom, stake[key].reason)
                return

    def _choose(self, who: str, key: str) -> None:
        if whom := self.web.near(who, lambda other: _MOTIVES[key](self.web, who, other).weight):
            self._fill(who, key, whom)

    def _attract(self, whom: str, key: str) -> str | None:
        who = self.web.near(whom, lambda other: _MOTIVES[key](self.web, other, whom).weight)
        if who:
            self._fill(who, key, whom)
        return who

    def _fill(self, who: str, key: str, whom: str, reason: str | None = None) -> None:
        self.web.fill(who, key, whom, reason or _MOTIVES[key](self.web, who, whom).reason)

    def _match(self, name: str) -> None:
        web = self.web

        def promise(other: str) -> float:
            returned = name in web.loves[other] or web.can(other, "love", name)
            return love_motive(web, name, other).weight * (other in web.free) * (returned + 0.001)

        if name in web.open["love"] and (love := web.near(name, promise)):
            self._fill(name, "love", love)
        drawn = (n for n in (*web.loves[name], *web.lovers[name]) if n in web.free)
        able = [n for n in drawn if not is_minor(web.sheets[n])]
        if not able:
            able = [n for n in [self._attract(name, "love")] if n]
        if not able:
            return
        self.matches[name] = pair = name, able[0]
        web.guard(pair, self.most)
        if web.can(able[0], "love", name):
            self._fill(able[0], "love", name)

    def _make_jealous(self, pair: Pair) -> None:
        web = self.web
        # A rival for the match is also the player character's enemy, so that way comes first.
        ways = [pair[::-1], pair][:: -1 if web.haters[pair[0]] else 1]
        for loved, hated in ways:
            if who := web.near(loved, partial(self._could_resent, loved, hated)):
                if loved not in web.loves[who]:
                    self._fill(who, "love", loved)
                if hated not in web.foes[who]:
                    self._fill(
                        who, "foe", hated, rivalry(web, who, hated) or f"too close to {loved}"
                    )
                return

    def _could_resent(self, loved: str, hated: str, who: str) -> float:
        web = self.web
        loves, hates = loved in web.loves[who], hated in web.foes[who]
        if who in (loved, hated) or who not in web.free or (loves and hates):
            return 0
        if is_minor(web.sheets[who]):
            return 0
        if not (loves or web.can(who, "love", loved)) or not (hates or web.can(who, "foe", hated)):
            return 0
        if not web.keeps_guard(who, hated, [loved], hostile=True):
            return 0
        return 20 if loves else love_motive(web, who, loved).weight

    def _happy_couple(self) -> bool:
        """Keep one pair safe: one that is so already, or else two who can be made so."""
        web = self.web
        pairs = ((name, love) for name in web.free for love in web.loves[name] if love in web.free)
        for pair in pairs:
            if web.conditions.outcome(pair) == "safe" and may_embrace(web.campaign, pair):
                web.guard(pair, 0)
                return True
        for who in web.shuffled(web.open["love"]):
            if whom := web.near(who, partial(self._could_be_happy, who)):
                self._fill(who, "love", whom)
                if who not in web.loves[whom]:
                    self._fill(whom, "love", who)
                web.guard((who, whom), 0)
                return True
        return False

    def _could_be_happy(self, who: str, whom: str) -> float:
        web, pair = self.web, (who, whom)
        willing = whom in web.free and (who in web.loves[whom] or web.can(whom, "love", who))
        if not (willing and may_love(web.campaign, *pair)) or whom in self.players:
            return 0
        clear = not (web.conditions.hostile(pair) or web.conditions.jealous(pair))
        star_crossed = 10 if web.at_feud(*pair) else 1 + closeness(web.campaign, *pair)
        return love_motive(web, who, whom).weight * clear * star_crossed

    def _join_up(self) -> int:
        """Join each part of the web to the largest by an enmity, and count the parts left."""
        import networkx as nx  # Slow to import, and every command's help loads this module.

        web = self.web
        graph: nx.Graph[str] = nx.Graph(web.campaign.signed.edges())
        graph.add_nodes_from(web.living)
        graph.add_edges_from((thread.who, thread.whom) for thread in web.threads)
        parts = sorted(nx.connected_components(graph), key=len, reverse=True)
        joined, left = set(parts[0]) if parts else set[str](), 1
        for part in parts[1:]:
            if self._bridge(part, joined) or self._bridge(joined, part):
                joined |= part
            else:
                left += 1
        return left

    def _bridge(self, here: set[str], there: set[str]) -> bool:
        web = self.web

        def has_rival(name: str) -> bool:
            return any(len(web.lovers[x]) > 1 or web.loves[x] != [name] for x in web.loves[name])

        def weight(who: str, whom: str) -> float:
            return whom in there and foe_motive(web, who, whom).weight

        for who in sorted(web.shuffled(web.open["foe"] & here), key=has_rival):
            if whom := web.near(who, partial(weight, who)):
                self._fill(who, "foe", whom)
                return True
        return False
