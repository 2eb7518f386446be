"""The obstacles of a dealt romance: all different, and suited to the two where that can be."""

from itertools import cycle, islice

from lovegraph.editions.kiss.tangling.deal import Deal, Pairing
from lovegraph.model import ruleset
from lovegraph.model.records import Obstacle
from lovegraph.model.secrets import secret_keys
from lovegraph.text.names import fold


def obstacles_for(deal: Deal, pairing: Pairing) -> tuple[Obstacle, ...]:
    """Every player may read them, so they rest on nothing that is hidden."""
    campaign, random, book = deal.campaign, deal.random, deal.book
    one, other = (campaign.characters[name] for name in pairing.pair)
    known = not any("faction" in secret_keys(campaign, sheet) for sheet in (one, other))
    apart = known and other.faction and fold(one.faction) != fold(other.faction)
    asset = random.choice(book["assets"]).format(other.name)
    about = {
        "contrary promise": random.choice(book["promises"]).format(other.name),
        "different world": (
            book["membership"].format(faction=other.faction, who=one.name) if apart else asset
        ),
    }
    # A cheating heart can be cleared only by someone who has another romance.
    torn = any(len(deal.partners[name]) > 1 for name in pairing.pair)
    head_start = {
        "jealous lover": 2 if pairing.rival else -2,
        "cheating heart": 0.4 if torn else -1,
        "different world": 0.4 if apart else 0,
    }
    rows = ruleset.row_names("kiss", "obstacle")
    rows.sort(key=lambda row: -head_start.get(row, 0) - random.random())
    who = {"jealous lover": (pairing.rival.who,)} if pairing.rival else {}
    chosen = islice(cycle(rows), min(campaign.rules.starting_obstacles, 100))
    return tuple(Obstacle(row, about.get(row, ""), who=who.get(row, ())) for row in chosen)
