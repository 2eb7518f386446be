import ast
import re
from pathlib import Path

import networkx as nx

ROOT = Path(__file__).parent.parent
SOURCE = ROOT / "lovegraph"
MODULES = {".".join(f.relative_to(SOURCE).with_suffix("").parts): f for f in SOURCE.rglob("*.py")}


def imports():
    """Who imports whom, within functions too."""
    for module, file in MODULES.items():
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("lovegraph"):
                for name in node.names:
                    whole = f"{node.module}.{name.name}".removeprefix("lovegraph.")
                    yield module, whole if whole in MODULES else whole.rpartition(".")[0]


def test_imports_point_down_the_manuals_table():
    page = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    cells = re.findall(r"^\| (`.*?) \|", page.partition("## Why")[0], re.M)
    depth = {name: row for row, cell in enumerate(cells) for name in re.findall(r"\w+", cell)}
    depth |= {"__init__": -1, "__main__": -1}
    assert depth.keys() == {module.split(".")[0] for module in MODULES}
    layers = {tuple(name.split(".")[0] for name in pair) for pair in imports()}
    assert [(a, b) for a, b in layers if a != b and depth[a] >= depth[b]] == []


def test_no_modules_import_each_other_in_a_circle():
    assert list(nx.simple_cycles(nx.DiGraph(list(imports())))) == []
