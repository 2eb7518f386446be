"""The standing of one character or faction, and how two are connected."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import Any, NamedTuple

import networkx as nx

from lovegraph.analysis.centrality import cut_off
from lovegraph.analysis.factions import Dealings
from lovegraph.analysis.overview import overview
from lovegraph.analysis.pairs import ADMIRING, RESENTING, feelings_among_living, told
from lovegraph.analysis.triangles import Triangles, find_triangles
from lovegraph.model.campaign import Campaign
from lovegraph.model.graph import EdgeKind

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

    def to_json(self) -> dict[str, Any]:
        return {key: plain(value) for key, value in vars(self).items()}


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
