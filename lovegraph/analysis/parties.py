"""The standing of one character or faction, and how two are connected."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import islice, pairwise
from typing import Any, NamedTuple

import networkx as nx

from lovegraph.analysis.centrality import cut_off
from lovegraph.analysis.factions import Dealings, dealings_list
from lovegraph.analysis.overview import overview
from lovegraph.analysis.pairs import ADMIRING, RESENTING, feelings_among_living, pair_lines, told
from lovegraph.analysis.triangles import Triangles, find_triangles
from lovegraph.engine.dice import percent
from lovegraph.model.campaign import Campaign
from lovegraph.model.graph import EdgeKind
from lovegraph.text.prose import counted
from lovegraph.text.report import Line, Report, naming, part

CHAINS = 5


class Party(NamedTuple):
    """A character, or a faction with its living members."""

    name: str
    members: tuple[str, ...]
    faction: bool


@dataclass(frozen=True)
class Profile:
    """The answer to `analyse NAME`: the standing of a character or a faction.

    Attributes:
        name: The character or the faction.
        faction: Whether it is a faction.
        members: Its living members, the greatest go-between first; or just that character.
        loved_by: The outsiders who love a member, or share a romance with one.
        hated_by: The outsiders who hate a member, are a rival, or hold a Grudge.
        betweenness: The first member's share of the shortest chains between others.
        rank: Their place among the go-betweens, or None if they are none.
        cut_off: Whom their death would part from the rest of the web.
        camps: Each camp that holds a member.
        torn: The pairs with a member that are both warm and cold.
        triangles: The triangles that hold a member, as in `Analysis`.
        factions: For a faction, its dealings with each, as in `Analysis`.
        across_feuds: The loves across a feud that a member is part of.
    """

    name: str
    faction: bool
    members: tuple[str, ...]
    loved_by: tuple[str, ...]
    hated_by: tuple[str, ...]
    betweenness: float
    rank: int | None
    cut_off: tuple[str, ...]
    camps: tuple[tuple[str, ...], ...]
    torn: tuple[tuple[str, str], ...]
    triangles: Triangles
    factions: tuple[Dealings, ...]
    across_feuds: tuple[tuple[str, str], ...]
    _campaign: Campaign = field(repr=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        return {key: plain(value) for key, value in vars(self).items() if key != "_campaign"}

    def report(self) -> Report:
        campaign, first = self._campaign, self.members[0]
        nobody = Line("Nobody outside it." if self.faction else "Nobody.")
        rows = {"members": [naming("", self.members, ".", most=6)]} if self.faction else {}
        for label, names in (("loved by", self.loved_by), ("hated by", self.hated_by)):
            rows[label] = [naming("", names, ".", most=6) if names else nobody]
        if self.rank:
            chains = f"{percent(Fraction(self.betweenness))} of the shortest chains"
            text = f"{first} is on {chains}, number {self.rank:,} among the go-betweens."
            rows["between"] = [Line(text, who=[first])]
        if self.cut_off:
            rows["keystone"] = [
                naming(f"{first}'s death would cut off ", self.cut_off, ".", most=5, also=[first])
            ]
        camps = (naming("", camp, "." if camp[1:] else " alone.", most=6) for camp in self.camps)
        parts = [
            *(part(label, lines, "rows") for label, lines in rows.items()),
            part("camps" if self.faction else "camp", camps, "rows", most=3),
            part("torn", pair_lines(campaign, self.torn), "rows", most=2),
            part("across feud", pair_lines(campaign, self.across_feuds), "rows", most=2),
            self.triangles.part(1 if self.faction else 2),
            dealings_list(self.factions, 5),
        ]
        what = f"a faction of {len(self.members):,}" if self.faction else campaign[first].faction
        return Report(self.name, parts, aside=f", {what}" if what else "")


@dataclass(frozen=True)
class Connection:
    """The answer to `analyse NAME NAME`: how two characters or factions are connected.

    Attributes:
        between: The two.
        chains: Up to five of the shortest chains from one to the other.
        stories: Each chain, told link by link.
        more: Whether there are other chains as short.
        friends: Those who have a warm pair with both.
        foes: Those who have a cold pair with both.
        sides: Those who are warm to the first and cold to the second; and the reverse.
    """

    between: tuple[str, str]
    chains: tuple[tuple[str, ...], ...]
    stories: tuple[str, ...]
    more: bool
    friends: tuple[str, ...]
    foes: tuple[str, ...]
    sides: tuple[tuple[str, ...], tuple[str, ...]]

    def to_json(self) -> dict[str, Any]:
        return {key: plain(value) for key, value in vars(self).items()}

    def report(self) -> Report:
        one, other = self.between
        if not self.chains:
            return Report(f"No chain of the living joins {one} and {other}.", ())
        chains = [
            Line(story, who=chain) for story, chain in zip(self.stories, self.chains, strict=True)
        ]
        if self.more:
            chains.append(Line("Other chains are as short."))
        parts = [part("", chains, "list")]
        for label, names in (("friends", self.friends), ("foes", self.foes)):
            shared = naming("They share ", names, ".", most=6) if names else "They share none."
            parts.append(part(label, [shared], "rows"))
        sides = zip(self.sides, ((one, other), (other, one)), strict=True)
        taken = (naming(f"For {a} and against {b}: ", x, ".", most=6) for x, (a, b) in sides if x)
        title = f"{one} and {other} are {counted(len(self.chains[0]) - 1, 'step')} apart."
        return Report(title, [*parts, part("takes sides", taken, "rows")])


def plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return [*map(plain, value)]
    return value.to_json() if hasattr(value, "to_json") else value


def profile(campaign: Campaign, party: Party, seed: int) -> Profile:
    whole, inside = overview(campaign, seed), set(party.members)
    members = sorted(party.members, key=lambda name: -whole.go_betweens.get(name, 0))
    share = whole.go_betweens.get(members[0], 0.0)

    def outsiders(kinds: Iterable[EdgeKind]) -> tuple[str, ...]:
        edges = feelings_among_living(campaign, kinds).in_edges(party.members)
        return tuple(dict.fromkeys(who for who, _ in edges if who not in inside))

    def touching(groups: Iterable[Any]) -> tuple[Any, ...]:
        return tuple(group for group in groups if not inside.isdisjoint(group))

    dealings = (each for each in whole.factions if party.name in (each.source, each.target))
    return Profile(
        name=party.name,
        faction=party.faction,
        members=tuple(members),
        loved_by=outsiders(ADMIRING),
        hated_by=outsiders(RESENTING),
        betweenness=share,
        rank=1 + sum(other > share for other in whole.go_betweens.values()) if share else None,
        cut_off=tuple(cut_off(campaign.signed, members[0])),
        camps=touching(whole.camps.members),
        torn=touching(whole.torn),
        triangles=find_triangles(campaign, inside),
        factions=tuple(dealings) if party.faction else (),
        across_feuds=touching(whole.across_feuds),
        _campaign=campaign,
    )


def connection(campaign: Campaign, one: Party, other: Party) -> Connection:
    web, inside = campaign.signed, {*one.members, *other.members}
    # Two more nodes, 0 and 1, stand for the parties, so that one search serves a faction too.
    joined: nx.Graph[Any] = nx.Graph(web.edges)
    joined.add_edges_from(
        (end, name) for end, party in enumerate((one, other)) for name in party.members
    )
    paths = nx.all_shortest_paths(joined, 0, 1) if nx.has_path(joined, 0, 1) else iter(())
    chains = [tuple(path[1:-1]) for path in islice(paths, CHAINS + 1)]
    stories = ("; ".join(told(campaign, *link) for link in pairwise(each)) + "." for each in chains)

    def shared(first: int, second: int) -> tuple[str, ...]:
        near = (
            {x for name in party.members for x, edge in web[name].items() if edge["sign"] == sign}
            for party, sign in ((one, first), (other, second))
        )
        return tuple(sorted(set.intersection(*near) - inside, key=campaign.order.__getitem__))

    return Connection(
        between=(one.name, other.name),
        chains=tuple(chains[:CHAINS]),
        stories=tuple(islice(stories, CHAINS)),
        more=len(chains) > CHAINS,
        friends=shared(1, 1),
        foes=shared(-1, -1),
        sides=(shared(1, -1), shared(-1, 1)),
    )
