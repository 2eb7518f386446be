"""A program that follows the released manual keeps working, or the changelog says what to do."""

import doctest
import inspect
import json
import re
from pathlib import Path

import pytest

import lovegraph
from tests.promises import manual
from tests.promises.surface import arguments, broken, promised, surface

CHANGELOG = Path(__file__).parents[2] / "CHANGELOG.md"
MANUAL = json.loads(manual.RELEASED.read_text("utf-8"))


def quotations(changelog):
    """For each entry, which is an item, a row or a paragraph, what it has in backticks."""
    entries = re.split(r"\n(?=\n| *[-*|] )", changelog)
    return [re.findall(r"`([^`]+)`", " ".join(entry.split())) for entry in entries]


def unexplained(breaks, changelog):
    """A break is explained by one entry that names both what changed and whose it was."""
    entries = [{*re.findall(r"[\w-]+", " ".join(each))} for each in quotations(changelog)]
    return [told for told, names in breaks if not any(names <= entry for entry in entries)]


def test_whatever_is_gone_or_changed_is_in_the_changelog(cli):
    assert unexplained(broken(promised(), surface()), CHANGELOG.read_text("utf-8")) == []


@pytest.mark.parametrize("page", MANUAL)
def test_every_released_example_runs_or_is_in_the_changelog(cli, page):
    failed = []
    for kind, text, *rest in MANUAL[page]:
        if kind == "file":
            manual.write(text, *rest)
        elif kind == "command" and [manual.exit_code(text)] != rest:
            failed.append(f"lovegraph {text}")
        elif kind == "python":
            failed += failing(text)
    quoted = {x for entry in quotations(CHANGELOG.read_text("utf-8")) for x in entry}
    assert [example for example in failed if example not in quoted] == []


def failing(python):
    failed = []

    class Runner(doctest.DocTestRunner):
        def report_failure(self, out, test, example, got):
            failed.append(" ".join(example.source.split()))

        report_unexpected_exception = report_failure

    assert Runner().run(doctest.DocTestParser().get_doctest(python, {}, "", None, 0)).attempted
    return failed


def test_an_example_that_gives_another_value_or_raises_is_caught():
    assert failing(">>> 1 + 1\n2\n>>> 1 + 2\n2\n>>> gone()\n") == ["1 + 2", "gone()"]


@pytest.mark.parametrize(
    ("later", "breaks"),
    [
        (lambda a, b=1, c=2: 0, False),
        (lambda a=0, b=1: 0, False),
        (lambda a, b=2: 0, True),
        (lambda a, *, b=1: 0, True),
        (lambda a, c=2, b=1: 0, True),
        (lambda a, b=1, *, c: 0, True),
        (lambda z, b=1: 0, True),
    ],
)
def test_a_break_is_told_from_an_addition(later, breaks):
    then, now = ({"f()": set(arguments(each))} for each in (lambda a, b=1: 0, later))
    assert any(broken(then, now)) == breaks


@pytest.mark.parametrize(
    ("changelog", "left"),
    [
        ("- old is gone, and so are --fast and size.", 3),
        ("- `old(x)` is gone.\n- `check` is quicker.\n- `--fast` is gone from `web`.", 2),
        ("- `lovegraph.old` is gone.\n- `check` has no\n  `--fast`, nor `.odds.size`.", 0),
    ],
)
def test_an_entry_explains_only_the_break_that_it_names(changelog, left):
    then = {"old()": set(), "lovegraph check": {"--fast"}, "verona: check A --json": {".a.size"}}
    now = {"lovegraph check": set(), "verona: check A --json": set()}
    assert len(unexplained(broken(then, now), changelog)) == left


def test_every_public_name_says_what_it_is():
    for name in lovegraph.__all__:
        told = inspect.getdoc(getattr(lovegraph, name))
        assert told, name
        assert not told.startswith(f"{name}("), name
