"""The shape of the web."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction

from lovegraph.analysis.overview import Analysis
from lovegraph.analysis.pairs import told
from lovegraph.engine.dice import percent
from lovegraph.model.campaign import Campaign
from lovegraph.server.advice.cards import Bar, Card, Parts
from lovegraph.text.prose import listed

FEW = 4


def shape_cards(campaign: Campaign, found: Analysis) -> Parts:
    def ranking(counts: Mapping[str, int], holders: Callable[[str], Iterable[str]]) -> list[Card]:
        top, most = [*counts.items()][:FEW], max(counts.values(), default=1)
        return [
            Card(name, who=[name, *campaign.living(holders(name))], bars=[Bar(n / most, 0, str(n))])
            for name, n in top
        ]

    camps = [camp for camp in found.camps.members if len(camp) > 1]
    couples = {frozenset(pair): pair for pair in found.across_feuds}.values()
    return {
        "Most loved": ranking(found.most_loved, campaign.lovers),
        "Most hated": ranking(found.most_hated, campaign.haters),
        "Go-betweens, by their share of the shortest chains": [
            Card(name, who=[name], bars=[Bar(share, 0, percent(Fraction(share)))])
            for name, share in [*found.go_betweens.items()][:FEW]
        ],
        "Keystones": [
            Card(f"{name}'s death would cut off {listed(lost, most=4)}.", who=[name, *lost])
            for name, lost in [*found.cut_off.items()][:FEW]
        ],
        "Camps" if found.camps.exact else "Camps, as far as a search could tell": [
            Card(listed(camp, most=8), who=camp) for camp in camps
        ],
        "Unstable triangles": [
            Card(each.story, f"To settle it: {each.settle}.", each.people, suppose=each.settle)
            for each in found.triangles.unstable[:FEW]
        ],
        "Love across a feud": [Card(f"{told(campaign, *pair)}.", who=pair) for pair in couples],
    }
