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
VIS = "lib/vis-9.1.2/vis-network.min.js"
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
    """The page of a campaign as one file, with `more` for its script."""
    from lovegraph.page.lenses import lenses  # Only a page should pay for networkx.

    data = {**heading_of(campaign), "scene": scene(campaign), **more, "lenses": lenses(campaign)}
    return _filled({**data, "nodes": nodes_of(places)}, _modules())


def served(data: Mapping[str, Any], folder: str) -> str:
    """The same page for a server, from whose `folder` it fetches its `served_files`."""
    return _filled(data, None, folder)


def served_files() -> dict[str, bytes]:
    found = [*ASSETS.rglob("*.js"), *ASSETS.glob("live/*.css")]
    files = {file.relative_to(ASSETS).as_posix(): file.read_bytes() for file in found}
    return files | {"vis.js": Path(_network().template_dir, VIS).read_bytes()}


def heading_of(campaign: Campaign) -> dict[str, Any]:
    """What a page is of, and whom it is for."""
    return {
        "title": campaign.title or "lovegraph",
        "edition": campaign.edition,
        "audience": audience_of(campaign),
        "viewer": campaign.viewer,
    }


def nodes_of(places: Places) -> list[dict[str, Any]]:
    return [{"name": name, "x": x, "y": y} for name, (x, y) in places.items()]


def _filled(data: Mapping[str, Any], modules: Mapping[str, str] | None, folder: str = "") -> str:
    network = _network()
    # pyvis's own template loads Bootstrap from the network; ours only borrows its vis-network.
    network.set_template_dir([str(ASSETS), network.template_dir], "page.html")
    # The order of the cast is the order of the file.
    network.templateEnv.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    network.templateEnv.globals.update(
        data=data, settings=OPTIONS, modules=modules, vis=VIS, folder=folder
    )
    html: str = network.generate_html()
    return html


def _network() -> Any:
    from pyvis.network import Network  # It imports IPython, which is slow.

    return Network(directed=True, cdn_resources="in_line")


def _modules() -> dict[str, str]:
    """The script's modules as data addresses, for an import map: one file, and nothing to build."""
    found = {}
    for file in sorted(ASSETS.glob("*.js")):
        # A relative path has nothing to start from in a data address.
        source = file.read_text("utf-8").replace(' from "./', ' from "lovegraph/')
        encoded = base64.b64encode(source.encode()).decode()
        found[f"lovegraph/{file.name}"] = f"data:text/javascript;base64,{encoded}"
    return found
