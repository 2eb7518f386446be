"""Writing and opening the page, against stock pyvis."""

import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from benchmarks.casts import write_cast
from benchmarks.measure import Figure, lovegraph, once, python
from scripts.chromium import EXPOSE, launch

STOCK = """
import sys, tomllib, networkx, pyvis.network
source, page, layout = sys.argv[1:]
graph = networkx.MultiDiGraph()
for sheet in tomllib.load(open(source, "rb"))["character"]:
    graph.add_edges_from([(sheet["name"], sheet["love"]), (sheet["name"], sheet["foe"])])
if layout == "spring":
    for name, (x, y) in networkx.spring_layout(graph, seed=1).items():
        graph.nodes[name].update(x=float(x), y=float(y))
network = pyvis.network.Network(directed=True, cdn_resources="in_line")
network.from_nx(graph)
open(page, "w", encoding="utf-8").write(network.generate_html())
"""
# Stock pyvis first draws when its physics has settled.
STOCK_DRAWN = "network.physics.stabilizationIterations >= 1000 || network.physics.stabilized"
DRAWN = "web.labels.placed.length > 0"


def figures(folder: Path) -> Iterator[Figure]:
    ours, stock = folder / "ours.html", folder / "stock.html"

    def write(size: int) -> tuple[Path, float, float]:
        cast = write_cast(folder, size)
        cost = once(lovegraph("web", "-c", cast, "-o", ours))
        return cast, cost.seconds, cost.megabytes

    with sync_playwright() as playwright:
        browser = launch(playwright)
        once(python(STOCK, write(200)[0], stock, "physics"))
        rounds = [
            (_opening(browser, ours, DRAWN), _opening(browser, stock, STOCK_DRAWN))
            for _ in range(3)
        ]
        soon, late = map(median, zip(*rounds, strict=True))
        yield Figure("first picture, 200 / stock pyvis", soon, late, 0.1)

        cast, seconds, _ = write(2000)
        spring = once(python(STOCK, cast, stock, "spring")).seconds
        yield Figure("`web`, 2,000 / `spring_layout` and stock pyvis", seconds, spring, 0.2)

        yield Figure("`web`, 10,000: memory / 1 GB", write(10_000)[2], 1024, 1, "MB")
        opening = _opening(browser, ours, DRAWN)
        yield Figure("first picture, 10,000 / stock pyvis at 200", opening, late, 1)


def _opening(browser: Browser, file: Path, drawn: str) -> float:
    page = browser.new_page()
    page.set_default_timeout(300_000)
    # Stock pyvis asks a CDN for Bootstrap, which should not count against it.
    page.route(lambda address: address.startswith("http"), lambda route: route.abort())
    start = time.perf_counter()
    page.goto(file.as_uri())
    page.evaluate(EXPOSE)
    page.wait_for_function(drawn)
    seconds = time.perf_counter() - start
    page.close()
    return seconds
