"""The shape that docs/architecture.md describes."""

import ast
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import grimp
import networkx as nx
import pytest

from lovegraph.actions.catalogue import ACTIONS

ROOT = Path(__file__).parent.parent
SOURCE = ROOT / "lovegraph"
LINT = "from importlinter.cli import lint_imports_command as lint; lint(['--no-cache'])"


def linted(folder):
    return subprocess.run([sys.executable, "-c", LINT], cwd=folder, capture_output=True, text=True)


def nodes(*, outside):
    for file in SOURCE.rglob("*.py"):
        if not file.is_relative_to(SOURCE / outside):
            yield from ((file, node) for node in ast.walk(ast.parse(file.read_text("utf-8"))))


def test_imports_point_down():
    assert (done := linted(ROOT)).returncode == 0, done.stdout


@pytest.mark.parametrize("line", ["import lovegraph.cli.app", "from ..storage import files"])
def test_an_import_upward_is_caught(tmp_path, line):
    shutil.copytree(SOURCE, tmp_path / "lovegraph")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    with (tmp_path / "lovegraph/model/records.py").open("a") as file:
        file.write(f"{line}\n")
    done = linted(tmp_path)
    assert done.returncode == 1 and "lovegraph.model.records" in done.stdout


def test_the_manual_draws_the_folders_in_that_order():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    layers = " ".join(settings["tool"]["importlinter"]["contracts"][0]["layers"]).split()
    drawn = re.findall(r"^  (\w+)/", (ROOT / "docs/architecture.md").read_text("utf-8"), re.M)
    assert drawn == [name for name in layers if (SOURCE / name).is_dir()]


def test_no_modules_import_each_other_in_a_circle():
    found = grimp.build_graph("lovegraph", exclude_type_checking_imports=True, cache_dir=None)
    imports = {module: found.find_modules_directly_imported_by(module) for module in found.modules}
    assert list(nx.simple_cycles(nx.DiGraph(imports))) == []


def test_few_modules_are_loose():
    assert len(list(SOURCE.glob("*.py"))) <= 6


def test_little_outside_the_editions_asks_which_is_played():
    asking = [
        f"{file.name}:{node.lineno}"
        for file, node in nodes(outside="editions")
        if isinstance(node, ast.Compare) and re.search(r"\.edition\b", ast.unparse(node))
    ]
    assert 0 < len(asking) <= 5, asking


def test_the_library_names_no_flag():
    flags = [
        (file.name, node.value)
        for file, node in nodes(outside="cli")
        if isinstance(node, ast.Constant)
        and re.search(r"(?<![-\w])--[a-z]|-c FILE", str(node.value))
    ]
    assert flags == []


@pytest.mark.slow
def test_no_message_names_a_command():
    """The page would have to rewrite it. The command belongs in the message's cure."""
    everything = list(nodes(outside="cli"))
    docstrings = {node.value for _, node in everything if isinstance(node, ast.Expr)}
    command = re.compile(rf"`(lovegraph\b|({'|'.join(ACTIONS)})`)")
    naming = [
        (file.name, node.value)
        for file, node in everything
        if isinstance(node, ast.Constant) and node not in docstrings
        # A new campaign's comments are for whoever edits the file.
        if file.name != "starters.py" and command.search(str(node.value))
    ]
    assert naming == []
