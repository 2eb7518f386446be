"""The whole web at a glance."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import islice
from typing import Any

from lovegraph.analysis.camps import Camps, find_camps
from lovegraph.analysis.centrality import betweenness, cut_off, keystones, ranked
from lovegraph.analysis.factions import Dealings, dealings_matrix, find_dealings
from lovegraph.analysis.pairs import ADMIRING, RESENTING, feelings_among_living, pair_lines
from lovegraph.analysis.triangles import Triangles, find_triangles
from lovegraph.engine.dice import percent
from lovegraph.model.campaign import Campaign
from lovegraph.model.graph import EdgeKind
from lovegraph.text.report import Bar, Line, Report, naming, part

CUTS_NAMED = 10


@dataclass(frozen=True)
class Analysis:
    """The answer to `analyse`: the shape of the web, among the living. Rankings are highest first.

    Attributes:
        most_loved: How many love each person, or share a romance with them.
        most_hated: How many have each person as a foe, are their rival, or hold a Grudge.
        go_betweens: Each person's share of the shortest chains between others.
        sampled: Whether that is estimated from a sample, as it is above 500 people.
        keystones: Those whose death would split the web, with how many it would cut off.
        cut_off: For the first ten keystones, who those are.
        torn: The pairs that are both warm and cold.
        triangles: The number that are `balanced`, the `unstable_count`, and the first 100
            `unstable` ones, each with its `people`, its `story` and a statement to `settle` it.
        camps: Their `members`, the pairs that go `against` them, and whether that is `exact`.
        caught_between: Those who have a warm pair in another camp, with whom.
        factions: The `loves` and `foes` from each `source` faction to each `target`.
        across_feuds: Each lover and beloved whose factions have foes in each other.
    """

    most_loved: dict[str, int]
    most_hated: dict[str, int]
    go_betweens: dict[str, float]
    sampled: bool
    keystones: dict[str, int]
    cut_off: dict[str, list[str]]
    torn: tuple[tuple[str, str], ...]
    triangles: Triangles
    camps: Camps
    caught_between: dict[str, list[str]]
    factions: tuple[Dealings, ...]
    across_feuds: tuple[tuple[str, str], ...]
    _campaign: Campaign = field(repr=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        return {
            "most_loved": _rows(self.most_loved, "count"),
            "most_hated": _rows(self.most_hated, "count"),
            "go_betweens": _rows(self.go_betweens, "betweenness"),
            "sampled": self.sampled,
            "keystones": list(self.keystones),
            "cut_off": _rows(self.cut_off, "people"),
            "torn": [*map(list, self.torn)],
            "triangles": self.triangles.to_json(),
            "camps": self.camps.to_json(),
            "caught_between": _rows(self.caught_between, "and"),
            "factions": [each.to_json() for each in self.factions],
            "across_feuds": [*map(list, self.across_feuds)],
        }

    def report(self) -> Report:
        campaign = self._campaign
        if not campaign.signed.edges:
            return Report(
                "Nobody living is related to anyone, so there is nothing to analyse yet.", ()
            )
        roughly = "about " if self.sampled else ""
        between = (
            Line(name, who=[name], bars=[Bar(roughly + percent(Fraction(share)), share)])
            for name, share in self.go_betweens.items()
        )
        caught = (
            naming(f"{n} (drawn to ", x, ")", most=1, also=[n])
            for n, x in self.caught_between.items()
        )
        searched = "This is the best split that a search found; a better may exist."
        parts = [
            part("most loved", self._ranking(self.most_loved, ADMIRING), "inline", most=3),
            part("most hated", self._ranking(self.most_hated, RESENTING), "inline", most=3),
            part("go-betweens", between, "inline", most=3),
            part("keystones", self._keystones(), "rows", most=1),
            part("camps", self._camps(), "rows", most=3),
            part("", [] if self.camps.exact else [searched], "rows"),
            part("in between", caught, "inline", most=1),
            part("torn", pair_lines(campaign, self.torn), "rows", most=0),
            self.triangles.part(1),
            part("across feud", pair_lines(campaign, self.across_feuds), "rows", most=1),
            *dealings_matrix(self.factions),
        ]
        return Report("", parts)

    def _ranking(self, counts: Mapping[str, int], kinds: Iterable[EdgeKind]) -> Iterator[Line]:
        graphs, most = [*map(self._campaign.graph, kinds)], max(counts.values(), default=1)
        for name, count in counts.items():
            holders = self._campaign.living(n for graph in graphs for n in graph.pred[name])
            yield Line(name, who=[name, *holders], bars=[Bar(f"{count:,}", count / most)])

    def _keystones(self) -> Iterator[Line]:
        for name, count in self.keystones.items():
            if lost := self.cut_off.get(name):
                yield naming(f"{name}'s death would cut off ", lost, ".", most=2, also=[name])
            else:
                yield Line(f"{name}'s death would cut off {count:,}.", who=[name])

    def _camps(self) -> list[Line]:
        degree = self._campaign.signed.degree
        camps = (sorted(camp, key=lambda name: -degree[name]) for camp in self.camps.members)
        lines = [naming("", camp, ".", most=3) for camp in camps if len(camp) > 1]
        if self.camps.members and not lines:
            return [Line("Everyone stands alone.")]
        return lines


def overview(campaign: Campaign, seed: int = 0) -> Analysis:
    web = campaign.signed
    loved, hated = (
        dict(feelings_among_living(campaign, k).in_degree) for k in (ADMIRING, RESENTING)
    )
    between, sampled = betweenness(web, seed)
    stones, camps = keystones(web), find_camps(web, seed)
    dealings, crossing = find_dealings(campaign)
    return Analysis(
        most_loved=dict(ranked(loved)),
        most_hated=dict(ranked(hated)),
        go_betweens=dict(ranked(between)),
        sampled=sampled,
        keystones=stones,
        cut_off={name: cut_off(web, name) for name in islice(stones, CUTS_NAMED)},
        torn=tuple((one, other) for one, other, edge in web.edges(data=True) if edge["torn"]),
        triangles=find_triangles(campaign),
        camps=camps,
        caught_between=_caught(campaign, camps),
        factions=tuple(dealings),
        across_feuds=tuple(crossing),
        _campaign=campaign,
    )


def _caught(campaign: Campaign, camps: Camps) -> dict[str, list[str]]:
    """Someone who is a camp of one is left out in the cold, and is not caught between."""
    found: dict[str, list[str]] = defaultdict(list)
    for pair in camps.against:
        for name, other in (pair, pair[::-1]):
            if camps.of[name] != camps.of[other] and len(camps.members[camps.of[name]]) > 1:
                found[name].append(other)
    order = sorted(
        found, key=lambda name: (not campaign.characters[name].player, -len(found[name]))
    )
    return {name: found[name] for name in order}


def _rows(values: Mapping[str, object], key: str) -> list[dict[str, object]]:
    return [{"who": name, key: value} for name, value in values.items()]
