"""Every public name explains its arguments or fields, and every example runs as shown."""

import dataclasses
import doctest
import inspect
import re

import pytest

import lovegraph
from tests.promises.surface import INTERNAL

PUBLIC = {name: getattr(lovegraph, name) for name in lovegraph.__all__}
FUNCTIONS = [name for name, each in PUBLIC.items() if inspect.isfunction(each)]


def explained(*things):
    return {w for each in things for w in re.findall(r"^    (\w+): \S", inspect.getdoc(each), re.M)}


@pytest.mark.parametrize("name", [*FUNCTIONS, "Conversation"])
def test_a_function_explains_each_argument_and_shows_itself_run(cli, name):
    assert set(inspect.signature(PUBLIC[name]).parameters) <= explained(PUBLIC[name])
    files = {"verona": "campaign.toml", "longbourn": "longbourn.toml"}
    known = {each: lovegraph.create(file, example=each).campaign for each, file in files.items()}
    text, known["lovegraph"] = inspect.getdoc(PUBLIC[name]), lovegraph
    examples, report = doctest.DocTestParser().get_doctest(text, known, name, None, 0), []
    failed, tried = doctest.DocTestRunner().run(examples, out=report.append)
    assert tried and not failed, "".join(report)


@pytest.mark.parametrize("name", [n for n, x in PUBLIC.items() if dataclasses.is_dataclass(x)])
def test_a_record_gives_each_field_a_meaning(name):
    fields = {field.name for field in dataclasses.fields(PUBLIC[name])} - INTERNAL
    assert fields <= explained(*PUBLIC[name].__mro__)


def test_a_name_is_looked_up_once(monkeypatch):
    monkeypatch.setattr(lovegraph, "find_spec", None)
    assert lovegraph.check is PUBLIC["check"]
