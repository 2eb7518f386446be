"""The page, assembled through pyvis."""

import base64
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from lovegraph.model.campaign import Campaign
from lovegraph.page.layout.places import Places
from lovegraph.page.scene import scene
from lovegraph.storage.outputs import audience_of

ASSETS = Path(__file__).with_name("assets")
OPTIONS = {
    "physics": {"enabled": False},
    "layout": {"improvedLayout": False, "randomSeed": 1},
    # vis-network places and hits the nodes; paint.js draws their faces.
    "nodes": {
        "shape": "dot",
        "size": 30,
        "borderWidth": 0,
        "chosen": False,
        "color": "transparent",
    },
    "edges": {"chosen": False, "arrowStrikethrough": False},
    "interaction": {"selectConnectedEdges": False, "zoomSpeed": 0.7},
}


def assemble(campaign: Campaign, places: Places, more: Mapping[str, Any]) -> str:
    """The page of a campaign, with `more` for its script."""
    # These import IPython and networkx, which only a page should pay for.
    from pyvis.network import Network

    from lovegraph.page.lenses import lenses

    network = Network(directed=True, cdn_resources="in_line", heading=campaign.title or "lovegraph")
    # Assigned whole, because pyvis's add_node takes quadratic time.
    network.nodes = [
        {"id": index, "name": name, "x": x, "y": y}
        for index, (name, (x, y)) in enumerate(places.items())
    ]

    # pyvis's own template loads Bootstrap from the network; ours only borrows its vis-network.
    network.set_template_dir([str(ASSETS), network.template_dir], "page.html")
    audience = audience_of(campaign)
    data: dict[str, Any] = {
        "edition": campaign.edition,
        "audience": audience,
        "viewer": campaign.viewer,
    }
    data |= {"scene": scene(campaign), **more}
    data["lenses"] = lenses(campaign)
    # The order of the cast is the order of the file.
    network.templateEnv.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    network.templateEnv.globals.update(
        audience=audience, data=data, settings=OPTIONS, modules=_modules()
    )
    html: str = network.generate_html()
    return html


def _modules() -> dict[str, str]:
    """The script's modules as data addresses, for an import map: one file, and nothing to build."""
    found = {}
    for file in sorted(ASSETS.glob("*.js")):
        # A relative path has nothing to start from in a data address.
        source = file.read_text("utf-8").replace(' from "./', ' from "lovegraph/')
        encoded = base64.b64encode(source.encode()).decode()
        found[f"lovegraph/{file.name}"] = f"data:text/javascript;base64,{encoded}"
    return found
