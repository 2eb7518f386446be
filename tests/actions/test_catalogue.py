"""One list of actions, which the command line and the server both hold to."""

import ast
from dataclasses import fields
from inspect import signature
from pathlib import Path

import pytest

import lovegraph
from lovegraph.actions.catalogue import ACTIONS
from lovegraph.actions.save import StepOptions
from lovegraph.server.commands import Command
from tests.programs import COMMANDS
from tests.server.clients import Client

STEP_OPTIONS = {each.name for each in fields(StepOptions)}


def test_every_action_is_a_command_unless_it_says_why_not():
    commands = {verb for verb, action in ACTIONS.items() if not action.no_command}
    assert commands == COMMANDS.keys() - {"romance"}


def test_every_action_has_its_route_unless_it_says_why_not(cli):
    cli("init", "--example", "verona")
    with lovegraph.serve(cli.file, port=0) as links:
        client = Client(links)

        def knows(route, verb):
            body = {"words": [verb], "options": {"nonsense": True}}
            return "no use for" in client.post(route, body, 400)["error"]["text"]

        played = {verb for verb in ACTIONS if knows("play", verb)}
        asked = {verb for verb in ACTIONS if knows("ask", verb)}
        client.close()
    served = {verb: action for verb, action in ACTIONS.items() if not action.no_route}
    assert played == {verb for verb, action in served.items() if action.changes}
    assert asked - played == served.keys() - played


@pytest.mark.parametrize("verb", [verb for verb, action in ACTIONS.items() if action.home])
def test_an_action_names_its_function(verb):
    assert callable(ACTIONS[verb].function)


def test_every_change_takes_the_same_options():
    changing = [verb for verb in COMMANDS.keys() & ACTIONS.keys() if ACTIONS[verb].changes]
    for verb in set(changing) - {"init"}:
        assert {each.name for each in COMMANDS[verb].params} >= {*STEP_OPTIONS, "dry_run"}, verb
    assert set(Command.__struct_fields__) >= STEP_OPTIONS
    assert signature(lovegraph.update).parameters.keys() >= STEP_OPTIONS


def test_every_cure_names_an_action():
    verbs = {
        first.value
        for file in Path(lovegraph.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.keyword) and node.arg == "command"
        if isinstance(node.value, ast.Tuple)
        for first in node.value.elts[:1]
        if isinstance(first, ast.Constant)
    }
    assert "tragedy" in verbs and verbs <= ACTIONS.keys()
