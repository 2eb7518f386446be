"""The shape of the drama."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from lovegraph.editions.caveats import untangled
from lovegraph.editions.embrace.planning.budget import stopped_early
from lovegraph.editions.embrace.planning.eligible import Eligible, Hook, distinct
from lovegraph.editions.embrace.planning.search import Found, circles
from lovegraph.model.campaign import Campaign
from lovegraph.text.prose import counted, listed
from lovegraph.text.report import Line, Report, naming, part

LONGEST = 12

SPARE_LOVES = 10

Pair = tuple[str, str]


@dataclass(frozen=True)
class Knots:
    """The knots of love among the living. Player characters' knots come first.

    Attributes:
        mutual: The pairs who love each other.
        unrequited: Each lover with a beloved who does not return it.
        chains: Runs of unrequited love.
        cycles: Rings of love of three people or more.
        rivals: The lovers of each contested heart.
        love_their_foe: Each person with someone whom they both love and hate.
        jealous: How many wanted hooks each person's jealousy blocks.
        partial: Whether the search for cycles was cut short.
    """

    mutual: tuple[Pair, ...]
    unrequited: tuple[Pair, ...]
    chains: tuple[Hook, ...]
    cycles: tuple[Hook, ...]
    rivals: dict[str, tuple[str, ...]]
    love_their_foe: tuple[Pair, ...]
    jealous: dict[str, int]
    partial: bool
    _campaign: Campaign = field(repr=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        groups = {k: [*map(list, v)] for k, v in vars(self).items() if isinstance(v, tuple)}
        rivals = {name: list(lovers) for name, lovers in self.rivals.items()}
        return {**groups, "rivals": rivals, "jealous": self.jealous, "partial": self.partial}

    def report(self) -> Report:
        cycles = [Line(" → ".join((*cycle, cycle[0])), who=cycle) for cycle in self.cycles]
        sections = {
            "mutual": [Line(listed(pair), who=pair) for pair in self.mutual],
            "unrequited": [Line(" loves ".join(pair), who=pair) for pair in self.unrequited],
            "chains": [Line(" → ".join(chain), who=chain) for chain in self.chains],
            "triangles": [line for line in cycles if len(line.who) == 3],
            "cycles": [line for line in cycles if len(line.who) > 3],
            "rivals": [naming(f"For {n}: ", x, most=5, also=[n]) for n, x in self.rivals.items()],
            "love a foe": [Line(" loves and hates ".join(x), who=x) for x in self.love_their_foe],
            "jealous": [
                Line(f"{name} blocks {counted(count, 'wanted hook')}", who=[name])
                for name, count in self.jealous.items()
            ],
        }
        parts = [part(label, lines, "rows", most=3) for label, lines in sections.items()]
        notes = stopped_early(self.partial, "there may be more cycles") + untangled(self._campaign)
        none = "There are no knots: nobody living loves anyone living."
        return Report("" if any(sections.values()) else none, [*parts, part("", notes)])


def find_knots(campaign: Campaign) -> Knots:
    """Mutual and unrequited loves, chains, cycles, rivals, and whose jealousy blocks the most."""
    sheets, eligible = campaign.characters, Eligible(campaign)
    loves = {name: campaign.living(campaign.loves(name)) for name in campaign.living(sheets)}
    pairs = [(name, love) for name, slot in loves.items() for love in slot]
    pairs.sort(key=lambda pair: not any(sheets[name].player for name in pair))
    known = [(name, love) for name, love in pairs if "love" not in sheets[love].unknown]
    unrequited = [(name, love) for name, love in known if name not in loves[love]]
    mutual = distinct((name, love) for name, love in pairs if name in loves[love])
    loving = _cycles(eligible)
    suitors = {name: tuple(campaign.living(campaign.lovers(name))) for name in loves}
    contested = sorted((n for n in loves if len(suitors[n]) > 1), key=lambda n: -len(suitors[n]))
    wanted = distinct([*eligible.wanted(), *loving.hooks])
    blocked = Counter(who for hook in wanted for who in sorted(eligible.jealous(hook)))
    return Knots(
        mutual=tuple((one, other) for one, other in mutual),
        unrequited=tuple(unrequited),
        chains=_chains(unrequited),
        cycles=tuple(hook for hook in loving.hooks if len(hook) > 2),
        rivals={name: suitors[name] for name in contested},
        love_their_foe=tuple((name, love) for name, love in pairs if love in sheets[name].foe),
        jealous=dict(blocked.most_common()),
        partial=loving.partial,
        _campaign=campaign,
    )


def _chains(unrequited: list[Pair]) -> tuple[Hook, ...]:
    """From each lover whom nobody pines for, along each person's first unrequited love."""
    import networkx as nx  # Slow to import, and every command's help loads this module.

    pining: nx.DiGraph[str] = nx.DiGraph(unrequited)
    onward: nx.DiGraph[str] = nx.DiGraph(list(dict(reversed(unrequited)).items()))
    chains = (
        (name, *nx.dfs_preorder_nodes(onward, love, depth_limit=LONGEST - 2))
        for name, love in unrequited
        if onward.succ.get(love) and not pining.pred[name]
    )
    return tuple(sorted(chains, key=len, reverse=True))


def _cycles(eligible: Eligible) -> Found:
    """The cycles of love with no shorter one inside them, mutual pairs included."""
    import networkx as nx

    love: nx.DiGraph[str] = nx.DiGraph(
        [(name, other) for name, loves in eligible.loves.items() for other in loves]
    )
    parts = [
        love.subgraph(part) for part in nx.strongly_connected_components(love) if len(part) > 1
    ]
    # networkx cannot be told when to stop, and each spare love may double its work.
    if any(part.number_of_edges() - len(part) > SPARE_LOVES for part in parts):
        return circles(eligible, size=LONGEST)
    hooks = []
    for piece in parts:
        for cycle in nx.chordless_cycles(piece.copy(), LONGEST):
            first = cycle.index(min(cycle, key=eligible.free.__getitem__))
            hooks.append((*cycle[first:], *cycle[:first]))
    return Found(eligible.in_order(hooks), False)
