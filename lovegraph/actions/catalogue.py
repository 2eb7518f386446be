"""Everything that a user can ask or do. The command line and the server both start from here."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, NamedTuple


class Action(NamedTuple):
    """One thing that a user can ask or do.

    Attributes:
        changes: Whether it changes the campaign, or only asks.
        home: Its function as `module:name`, which is not imported until it is needed. It is
            empty for what the server does by itself.
        label: What a person is offered, as on a button. Without one it is never offered.
        no_command: Why the command line lacks it, if it does.
        no_route: Why the server lacks it, if it does.
    """

    changes: bool
    home: str
    label: str = ""
    no_command: str = ""
    no_route: str = ""

    @property
    def function(self) -> Callable[..., Any]:
        module, _, name = self.home.partition(":")
        found: Callable[..., Any] = getattr(import_module(f"lovegraph.{module}"), name)
        return found


def _asks(home: str = "", label: str = "", **why_not: str) -> Action:
    return Action(False, home, label, **why_not)


def _does(home: str = "", label: str = "", **why_not: str) -> Action:
    return Action(True, home, label, **why_not)


_SHEETS = "editions.kiss.romance_edits"
_WRITES = "It writes a file of the caller's choosing."
_PROMPTED = "A command asks its own questions."
_HELD = "Only a server holds an edit back from the players."

ACTIONS = {
    "check": _asks("actions.ask:check", "Foresee it"),
    "show": _asks("actions.show:show", "See how things stand"),
    "analyse": _asks("actions.analyse:analyse", "See the shape of the web"),
    "validate": _asks("actions.validate:validate", no_route="The page lists mistakes unasked."),
    "rules": _asks("actions.rules:rules_in_force", no_route="The page's data holds the rules."),
    "hooks": _asks("actions.ask:find_hooks", "See what is possible"),
    "whatif": _asks("actions.ask:consequences", "Suppose it"),
    "compare": _asks("actions.compare:compare", no_command="It is an option of whatif."),
    "keep": _does("actions.scenarios:keep_scenario", no_command="It is an option of whatif."),
    "plan": _asks("actions.ask:plan", "See how to get there"),
    "tangle": _does("actions.tangle:tangle", "Keep this deal"),
    "simulate": _asks("actions.simulate:simulate"),
    "prep": _asks("actions.prep:prep", "See tonight's scenes"),
    "serve": _asks(no_route="It is the server."),
    "links": _asks(no_command="Serving prints them."),
    "evening": _does("actions.recap:next_evening", "Open the next evening"),
    "embrace": _does("editions.embrace.attempt:play_embrace", "Play the embrace"),
    "tragedy": _does("editions.embrace.tragedy:resolve_tragedy", "Resolve the tragedy"),
    "romance show": _asks("actions.show:show", "See the romances", no_route="The page has them."),
    "romance start": _does("editions.kiss.starting:start_romance", "Start a romance"),
    "romance join": _does("editions.kiss.starting:join_romance", "Join the romance"),
    "romance quit": _does(f"{_SHEETS}:quit_romance", "Quit the romance"),
    "romance hand": _does(f"{_SHEETS}:hand_sheet", "Hand the sheet over"),
    "romance obstacle": _does(f"{_SHEETS}:add_obstacle", "Add an obstacle"),
    "romance tick": _does(f"{_SHEETS}:tick_obstacle", "Tick it"),
    "romance drop": _does(f"{_SHEETS}:drop_obstacle", "Strike it out"),
    "romance favor": _does(f"{_SHEETS}:count_favor", "Count a favor"),
    "kiss": _does("editions.kiss.kiss:play_kiss", "Play the kiss"),
    "ceremony": _does("editions.kiss.ceremony:hold_ceremony", "Hold the ceremony"),
    "answer": _does(no_command=_PROMPTED),
    "annotate": _does(no_command="A command takes its lines with its other options."),
    "back": _does(no_command=_PROMPTED),
    "stop": _does(no_command=_PROMPTED),
    "init": _does("actions.create:create"),
    "add": _does("actions.set_keys:add_characters"),
    "set": _does("actions.set_keys:set_keys"),
    "portrait": _does(no_command="It is a key to set."),
    "rename": _does("actions.rename:rename", "Rename it"),
    "merge": _does("actions.merge:merge", "Merge them"),
    "remove": _does("actions.remove:remove", "Remove it"),
    "apply": _does("actions.apply:apply", "Make it so"),
    "hide": _does("actions.hide_reveal:hide", "Hide"),
    "reveal": _does("actions.hide_reveal:reveal", "Reveal it"),
    "secrets": _asks("actions.secrets:find_secrets", "See the secrets and beliefs"),
    "knowing": _asks("actions.knowing:who_knows", no_command="The list of secrets tells it."),
    "log": _asks("actions.log:read_log", "See the steps"),
    "undo": _does("actions.undo:undo", "Take it back"),
    "show edit": _does(no_command=_HELD),
    "keep edit": _does(no_command=_HELD),
    "web": _asks("actions.publish:write_page", no_route=_WRITES),
    "recap": _asks("actions.recap:recap"),
    "import": _does("actions.import_into:import_into"),
    "export": _asks("actions.publish:write_export", no_route=_WRITES),
}
