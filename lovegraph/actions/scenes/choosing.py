"""From every match to an evening's worth: the weightiest, and none that repeats another."""

import heapq
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from lovegraph.actions.scenes.hidden import hidden_terms
from lovegraph.actions.scenes.matching import Match, Matcher
from lovegraph.actions.scenes.patterns import Book, read_book
from lovegraph.actions.scenes.staging import Scene, player_of, staged
from lovegraph.actions.scenes.story import Deed, story_terms
from lovegraph.actions.scenes.trial import Trial
from lovegraph.actions.scenes.web import web_terms
from lovegraph.editions import edition_of
from lovegraph.editions.terms import Term
from lovegraph.errors import InputError
from lovegraph.model.campaign import Campaign

HANDFUL, WITH_RESERVE = 5, 10


def find_scenes(
    campaign: Campaign, deeds: Sequence[Deed] = (), file: Path | None = None
) -> tuple[list[Scene], list[Scene]]:
    """Tonight's, best first: a handful, and one for each player character still without. Then more.

    `file` is the campaign's, beside which it may have patterns of its own.
    """
    book = read_book(file)
    terms = vocabulary(campaign, book, deeds)
    matcher, patterns = Matcher(campaign, terms), list(book.playable(campaign.edition, terms))
    chooser = _Chooser(campaign, [each for x in patterns for each in matcher.matches(x)], book)
    tonight = [*chooser.best(HANDFUL), *chooser.for_the_others()]
    order = _order(chooser.chosen)
    tonight = [replace(scene, before=order[number]) for number, scene in enumerate(tonight, 1)]
    return tonight, list(chooser.best(WITH_RESERVE - len(tonight)))


def vocabulary(campaign: Campaign, book: Book, deeds: Sequence[Deed]) -> dict[str, Term]:
    return {
        **web_terms(campaign, book.meanings),
        **story_terms(campaign, deeds),
        **hidden_terms(campaign),
        **edition_of(campaign).scene_terms(campaign),
    }


class _Chooser:
    """Each choice makes its like less weighty, so a match is weighed again when its turn comes."""

    def __init__(self, campaign: Campaign, matches: Sequence[Match], book: Book) -> None:
        self.campaign, self.matches, self.trial = campaign, matches, Trial(campaign)
        self.factors, self.own = book.ranking, book.own
        self.used: Counter[tuple[str, Hashable]] = Counter()
        self.taken: set[Hashable] = set()
        self.chosen: list[tuple[Match, Scene]] = []
        self.queue = self._queued(range(len(matches)))

    def best(self, count: int) -> Iterator[Scene]:
        for _ in range(count):
            if scene := self._next(self.queue, self.factors.least):
                yield scene

    def for_the_others(self) -> Iterator[Scene]:
        theirs: dict[str, list[int]] = {}
        for index, match in enumerate(self.matches):
            player = player_of(self.campaign, match)
            if player and not self.used["player", player]:
                theirs.setdefault(player, []).append(index)
        for indexes in theirs.values():
            if scene := self._next(self._queued(indexes), 0):
                yield scene

    def _queued(self, indexes: Sequence[int]) -> list[tuple[float, int]]:
        return sorted((-self._weight(self.matches[index]), index) for index in indexes)

    def _next(self, queue: list[tuple[float, int]], least: float) -> Scene | None:
        while queue and -queue[0][0] > least:
            old, index = heapq.heappop(queue)
            match = self.matches[index]
            if not self.taken.isdisjoint(_matters(match)):
                continue
            if (weight := self._weight(match)) < -old:
                heapq.heappush(queue, (-weight, index))
                continue
            scene = self._staged(match)
            if not scene or not self.taken.isdisjoint(_moves(scene)):
                continue
            # Whoever has no scene yet gets one, even if it cannot be run beside another.
            if not least or _can_be_ordered([*self.chosen, (match, scene)]):
                self.chosen.append((match, scene))
                self.taken.update(_matters(match), _moves(scene))
                # What is between its lead and the others has been played too.
                lead, *others = scene.who
                self.taken.update(("spring", frozenset((lead, other))) for other in others)
                self.used.update(self._uses(match))
                return scene
        return None

    def _staged(self, match: Match) -> Scene | None:
        name = match.pattern.name
        try:
            return staged(self.campaign, match, self.trial, self.used["pattern", name])
        except InputError as error:
            if name in self.own:
                raise error.placed(self.own[name]) from None
            # A usual pattern has tripped on the campaign's own words, which is nobody's mistake.
            return None

    def _uses(self, match: Match) -> list[tuple[str, Hashable]]:
        uses: list[tuple[str, Hashable]] = [("pattern", match.pattern.name)]
        player = player_of(self.campaign, match)
        uses += [("player" if name == player else "person", name) for name in match.who]
        uses += [("device", device) for device in match.pattern.devices]
        return uses + [("fact", x) for x in dict.fromkeys(x.topic for x in match.links) if x]

    def _weight(self, match: Match) -> float:
        factors, sheets = self.factors, self.campaign.characters
        players = sum(sheets[name].player for name in match.who)
        places = {sheets[name].location for name in match.who} - {""}
        weight: float = match.weight * factors.journey ** max(0, len(places) - 1)
        weight *= factors.more_players ** (players - 1) if players else factors.no_player
        if players and not sheets[match.who[0]].player:
            weight *= factors.led_by_a_denizen
        for use in self._uses(match) if self.used else ():
            weight *= factors.same[use[0]] ** self.used[use]
        return weight


def _matters(match: Match) -> list[Hashable]:
    """What no two scenes may share: the fact that they spring from, or whom they are about."""
    first, about = match.links[0], match.pattern.about or match.pattern.who
    spring = first.topic or frozenset(filter(None, (first.one, first.other)))
    people = [frozenset(match.roles[role] for role in about), frozenset(match.who)]
    # To be a player character is no matter, so each of them is always free for a scene alone.
    springs = [spring, ("spring", spring)] if first.why else []
    return [*springs, *(each for each in people if len(each) > 1)]


def _moves(scene: Scene) -> list[Hashable]:
    """Nor may two play the same command, or spend the same attempt."""
    commands = [command for each in scene.outcomes for command in each.commands]
    spent = [each.words[:2] for each in commands if each.words[0] == "embrace"]
    return [*spent, *(tuple(each.arguments) for each in commands)]


def _order(chosen: Sequence[tuple[Match, Scene]]) -> dict[int, tuple[int, ...]]:
    """For each scene's number, those of the scenes that may end something that it rests on."""
    enders: dict[Hashable, set[int]] = {}
    for number, (_, scene) in enumerate(chosen, 1):
        for ended in (x for outcome in scene.outcomes for x in outcome.ends):
            enders.setdefault(ended, set()).add(number)
    order = {}
    for number, (match, _) in enumerate(chosen, 1):
        needs: list[Hashable] = [frozenset((link.one, link.other)) for link in match.links]
        needs += match.roles.values()
        order[number] = tuple(sorted({n for x in needs for n in enders.get(x, ())} - {number}))
    return order


def _can_be_ordered(chosen: Sequence[tuple[Match, Scene]]) -> bool:
    try:
        TopologicalSorter(_order(chosen)).prepare()
    except CycleError:
        return False
    return True
