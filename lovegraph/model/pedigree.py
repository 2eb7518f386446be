"""Who is kin by blood, however the ties spell it out.

Ties become one graph that leads upward. Besides the people, it has a node for the parents of each
set of siblings and one for their grandparents, named or not. Two people are kin if one leads to the
other, or if they meet within `NEAR` generations in all.

A tie may leave the side of the family open: a child's grandmother could be the mother of either
parent. Such a step is a guess. One guess makes a boundary. Two do not, or the parents would be
brother and sister.
"""

import re
from collections import defaultdict, deque
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from lovegraph.model import ruleset
from lovegraph.model.records import Tie
from lovegraph.text.names import fold

NEAR = 4
"""First cousins are two generations up and two down. A great-aunt is three and one."""

_TURNED = {"child": "parent", "grandchild": "grandparent", "nephew": "aunt"}
# The generations from a tie's source, and from its target, up to where they meet.
_MEETING = {"grandparent": (0, 2), "aunt": (1, 2), "cousin": (2, 2)}

Reached = tuple[str, bool]
"""A node, and whether it took a guess to get there."""


class Step(NamedTuple):
    to: str
    generations: int = 0
    guess: bool = False


class Pedigree:
    """`steps` leads up from each node, and `couples` are those who are wed or share a child."""

    def __init__(self, ties: tuple[Tie, ...]) -> None:
        self.ties = ties
        self.steps: dict[str, dict[Step, None]] = defaultdict(dict)
        self._eldest: dict[str, str] = {}
        self._parents: dict[str, dict[str, None]] = defaultdict(dict)
        self._roots: dict[str, dict[Reached, int]] = {}
        blood = [each for tie in ties for each in _readings(tie)]
        for kind, one, other in blood:
            if kind == "sibling":
                self._eldest[self._brood(one)] = self._brood(other)
        for kind, one, other in blood:
            for name in (one, other):
                self._link(name, self._above(name), generations=1)
            if kind == "parent":
                self._link(self._above(other), one)
                self._parents[self._brood(other)][one] = None
        distant = [(*each, self._accounts_for(*each)) for each in blood if each[0] in _MEETING]
        for kind, one, other, accounted_for in distant:
            self._link_afar(kind, one, other, side_known=accounted_for)
        self._guess_second_parents()
        self._roots.clear()
        wed = ((tie.source, tie.target) for tie in ties if _holds(tie.label, "wed"))
        self.couples = [*wed, *(tuple(x) for x in self._parents.values() if len(x) > 1)]

    def blood(self, one: str, other: str) -> Literal["sure", "possible"] | None:
        """Whether two people are kin, and whether it takes a guess to say so."""
        if one not in self.steps or other not in self.steps:
            return None
        if self._related(one, other, guess=False):
            return "sure"
        if not self._couples_of[one].isdisjoint(self._couples_of[other]):
            return None
        return "possible" if self._related(one, other, guess=True) else None

    def _related(self, one: str, other: str, *, guess: bool) -> bool:
        fewer, more = sorted((self._near(one), self._near(other)), key=len)
        for (node, guessed), generations in fewer.items():
            if guessed and not guess:
                continue
            if generations + more.get((node, guess and not guessed), NEAR + 1) <= NEAR:
                return True
        return self._descends(one, (other, guess)) or self._descends(other, (one, guess))

    def _near(self, name: str) -> dict[Reached, int]:
        """The fewest generations up to each node that is near."""
        if name not in self._roots:
            found = {(name, False): 0}
            waiting = deque(found)
            while waiting:
                here = waiting.popleft()
                for there, generations in self._onward(here):
                    if found[here] + generations < found.get(there, NEAR + 1):
                        found[there] = found[here] + generations
                        waiting.append(there)
            self._roots[name] = found
        return self._roots[name]

    def _onward(self, here: Reached) -> Iterator[tuple[Reached, int]]:
        node, guessed = here
        for step in self.steps.get(node, ()):
            if not (guessed and step.guess):
                yield (step.to, guessed or step.guess), step.generations

    def _descends(self, name: str, ancestor: Reached) -> bool:
        if NEAR not in self._near(name).values():
            return False
        places, ancestors = self._lines
        return ancestor in places and bool(ancestors[name] >> places[ancestor] & 1)

    @cached_property
    def _lines(self) -> tuple[dict[Reached, int], dict[str, int]]:
        """Each ancestor's place, and everyone's ancestors as bits, so that no line is walked."""
        import networkx as nx  # Slow to import, and few families are this deep.

        people = {name for tie in self.ties for name in (tie.source, tie.target)}
        graph: nx.DiGraph[Reached] = nx.DiGraph()
        waiting = [(name, False) for name in people]
        graph.add_nodes_from(waiting)
        while waiting:
            here = waiting.pop()
            for there, _ in self._onward(here):
                if there not in graph:
                    waiting.append(there)
                graph.add_edge(here, there)
        places: dict[Reached, int] = {}
        bits: dict[Reached, int] = {}
        # Each comes after all that it leads to. Ties that run in a circle come as one.
        for circle in nx.strongly_connected_components(graph):
            above = 0
            for here in circle:
                if here[0] in people:
                    above |= 1 << places.setdefault(here, len(places))
                for there in graph.succ[here]:
                    above = above | bits.get(there, 0) if above else bits.get(there, 0)
            bits |= dict.fromkeys(circle, above)
        return places, {name: bits[name, False] for name in people}

    @cached_property
    def _couples_of(self) -> dict[str, set[int]]:
        found = defaultdict(set)
        for number, couple in enumerate(self.couples):
            for name in couple:
                found[name].add(number)
        return found

    def _accounts_for(self, kind: str, one: str, other: str) -> bool:
        """Whether parents and siblings already spell this tie out."""
        mine, theirs = _MEETING[kind]
        roots = self._near(other)
        return any(n == mine and roots.get(root) == theirs for root, n in self._near(one).items())

    def _link_afar(self, kind: str, one: str, other: str, *, side_known: bool) -> None:
        """Join `one` to the grandparents of `other`: as one of them, their child or grandchild."""
        told, known = self._grandparents(other)
        if kind == "grandparent":
            if not side_known:
                self._link(told, one)
            return
        mine = self._above(one) if kind == "aunt" else self._grandparents(one)[0]
        self._link(mine, told, guess=True)
        if side_known:
            return
        self._link(mine, known, guess=True)
        if kind == "aunt":
            self._link(told, mine)
        else:
            self._link(told, shared := self._above(other, "cousins"))
            self._link(mine, shared)

    def _guess_second_parents(self) -> None:
        """Someone with one parent written may be the child of whoever has a child with that one."""
        for child, parents in self._parents.items():
            for parent in parents if len(parents) > 1 else ():
                self._link(f"{parent}\tmates", self._above(child, "couple"))
                self._link(self._above(child, "couple"), parent)
        for child, (parent, *more) in self._parents.items():
            if not more and (mates := f"{parent}\tmates") in self.steps:
                self._link(self._above(child), mates, guess=True)

    def _grandparents(self, name: str) -> tuple[str, str]:
        """A node for those that ties tell of directly, and one for those known through a parent."""
        told, known = self._above(name, "told"), self._above(name, "known")
        if Step(told, 1) not in self.steps[self._above(name)]:
            self._link(self._above(name), told, generations=1)
            for parent in self._parents.get(self._brood(name), ()):
                self._link(known, self._above(parent))
                self._link(self._above(parent), told, guess=True)
        return told, known

    def _link(self, node: str, to: str, *, generations: int = 0, guess: bool = False) -> None:
        self.steps[node][Step(to, generations, guess)] = None

    def _above(self, name: str, which: str = "parents") -> str:
        # No character's name holds a tab.
        return f"{self._brood(name)}\t{which}"

    def _brood(self, name: str) -> str:
        """The one who stands for all of someone's siblings."""
        eldest = self._eldest
        while (elder := eldest.get(name, name)) != name:
            eldest[name] = eldest.get(elder, elder)
            name = eldest[name]
        return name


_recent: deque[Pedigree] = deque(maxlen=2)


def pedigree_of(ties: tuple[Tie, ...]) -> Pedigree:
    """A plan supposes one campaign after another, all with the very same ties."""
    found = next((each for each in tuple(_recent) if each.ties is ties), None)
    if found is None:
        _recent.append(found := Pedigree(ties))
    return found


@lru_cache(maxsize=1024)
def kinship(label: str) -> str | None:
    """The kind of kin that a label tells of, such as `parent`; `other` if it passes no blood on."""
    words = words_of(label)
    kinds = (kind for kind, known in ruleset.book("kinship")["kin"].items() if words & {*known})
    kind = next(kinds, None)
    return "other" if kind and _holds(label, "not_by_blood") else kind


@lru_cache(maxsize=1024)
def words_of(label: str) -> frozenset[str]:
    """The words of a tie's label, each also without a final `s`."""
    words = re.findall(r"[^\W_]+", fold(label))
    return frozenset((*words, *(word.removesuffix("s") for word in words)))


def _holds(label: str, key: str) -> bool:
    return not words_of(label).isdisjoint(ruleset.book("kinship")[key])


def _readings(tie: Tie) -> Iterator[tuple[str, str, str]]:
    """What one is to the other, with the elder first."""
    kind, ends = kinship(tie.label), (tie.source, tie.target)
    if kind is None or kind == "other":
        return
    if kind in _TURNED:
        kind, ends = _TURNED[kind], (tie.target, tie.source)
    yield kind, *ends
    # A mutual tie does not say who is the elder, and in doubt there is a boundary.
    if tie.mutual or kind == "cousin":
        yield kind, ends[1], ends[0]
