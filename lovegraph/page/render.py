"""The page, assembled through pyvis."""

import json
from pathlib import Path

from pyvis.network import Network

from lovegraph.campaign import Campaign
from lovegraph.graph import to_graph
from lovegraph.page.layout import arrange
from lovegraph.page.scene import scene

ASSETS = Path(__file__).with_name("assets")
OPTIONS = {
    "physics": {"enabled": False},
    "layout": {"improvedLayout": False, "randomSeed": 1},
    # vis-network places and hits the nodes; paint.js draws their faces.
    "nodes": {
        "shape": "dot",
        "size": 25,
        "borderWidth": 0,
        "chosen": False,
        "color": "transparent",
    },
    "edges": {"chosen": False, "arrowStrikethrough": False},
    "interaction": {"selectConnectedEdges": False, "zoomSpeed": 0.7},
}


def to_html(campaign: Campaign) -> str:
    """The campaign's web as one HTML page that needs no network."""
    places = arrange(to_graph(campaign), {})
    network = Network(directed=True, cdn_resources="in_line", heading=campaign.title or "lovegraph")
    # Assigned whole, because pyvis's add_node takes quadratic time.
    network.nodes = [
        {"id": index, "name": name, "x": x, "y": y}
        for index, (name, (x, y)) in enumerate(places.items())
    ]
    network.options = OPTIONS
    # pyvis's own template loads Bootstrap from the network; ours only borrows its vis-network.
    network.set_template_dir([str(ASSETS), network.template_dir], "page.html")
    data = {"edition": campaign.edition, "scene": scene(campaign)}
    network.templateEnv.globals.update(audience="referee", data=json.loads(json.dumps(data)))
    html: str = network.generate_html()
    return html
