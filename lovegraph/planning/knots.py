"""The shape of the drama."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from lovegraph.campaign import Campaign, require_edition
from lovegraph.planning.hearts import Hearts, Hook, distinct
from lovegraph.planning.search import circles

LONGEST = 12

Pair = tuple[str, str]


@dataclass(frozen=True)
class Knots:
    """The answer to `show --knots`, among the living. Player characters' knots come first.

    `chains` are runs of unrequited love, `cycles` have three people or more, `rivals` gives the
    lovers of each contested heart, and `jealous` counts the wanted hooks that each one blocks.
    """

    mutual: tuple[Pair, ...]
    unrequited: tuple[Pair, ...]
    chains: tuple[Hook, ...]
    cycles: tuple[Hook, ...]
    rivals: dict[str, tuple[str, ...]]
    love_their_foe: tuple[Pair, ...]
    jealous: dict[str, int]
    partial: bool

    def to_json(self) -> dict[str, Any]:
        groups = {k: [*map(list, v)] for k, v in vars(self).items() if isinstance(v, tuple)}
        rivals = {name: list(lovers) for name, lovers in self.rivals.items()}
        return {**vars(self), **groups, "rivals": rivals}


def find_knots(campaign: Campaign) -> Knots:
    """Mutual and unrequited loves, chains, cycles, rivals, and whose jealousy blocks the most."""
    require_edition(campaign, "embrace", "A knot of loves and foes", "show")
    sheets, hearts = campaign.characters, Hearts(campaign)
    loves = {name: campaign.living(campaign.loves(name)) for name in campaign.living(sheets)}
    pairs = [(name, love) for name, slot in loves.items() for love in slot]
    pairs.sort(key=lambda pair: not any(sheets[name].player for name in pair))
    unrequited = [(name, love) for name, love in pairs if name not in loves[love]]
    mutual = distinct((name, love) for name, love in pairs if name in loves[love])
    loving = circles(hearts, size=LONGEST)
    suitors = {name: tuple(campaign.living(campaign.lovers(name))) for name in loves}
    contested = sorted((n for n in loves if len(suitors[n]) > 1), key=lambda n: -len(suitors[n]))
    wanted = distinct([*hearts.wanted(), *loving.hooks])
    blocked = Counter(who for hook in wanted for who in sorted(hearts.jealous(hook)))
    return Knots(
        mutual=tuple((one, other) for one, other in mutual),
        unrequited=tuple(unrequited),
        chains=_chains(unrequited),
        cycles=tuple(hook for hook in loving.hooks if len(hook) > 2),
        rivals={name: suitors[name] for name in contested},
        love_their_foe=tuple((name, love) for name, love in pairs if love in sheets[name].foe),
        jealous=dict(blocked.most_common()),
        partial=loving.partial,
    )


def _chains(unrequited: list[Pair]) -> tuple[Hook, ...]:
    """From each lover whom nobody pines for, along each person's first unrequited love."""
    onward, pined_for = dict(reversed(unrequited)), {love for _, love in unrequited}
    chains = []
    for name, love in unrequited:
        if name not in pined_for:
            chain = [name, love]
            while len(chain) < LONGEST and onward.get(chain[-1], name) not in chain:
                chain.append(onward[chain[-1]])
            chains.append(tuple(chain))
    return tuple(sorted((chain for chain in chains if len(chain) > 2), key=len, reverse=True))
