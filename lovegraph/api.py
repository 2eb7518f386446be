"""The public API. `lovegraph` hands these names out on first use."""

from lovegraph.actions.analyse import analyse
from lovegraph.actions.apply import apply
from lovegraph.actions.ask import check, find_hooks, find_knots, find_levers, plan, what_if
from lovegraph.actions.chronicle import Recap
from lovegraph.actions.compare import Compared, compare
from lovegraph.actions.create import Created, create
from lovegraph.actions.hide_reveal import hide, reveal
from lovegraph.actions.import_into import import_into
from lovegraph.actions.log import Log, read_log
from lovegraph.actions.merge import merge
from lovegraph.actions.prep import Prep, prep
from lovegraph.actions.publish import Written, write_export, write_page
from lovegraph.actions.recap import open_evening, recap
from lovegraph.actions.remove import remove
from lovegraph.actions.rename import rename
from lovegraph.actions.rules import Rulebook, rules_in_force
from lovegraph.actions.save import update
from lovegraph.actions.scenarios import keep_scenario
from lovegraph.actions.scenes.staging import Scene
from lovegraph.actions.secrets import Secrets, find_secrets
from lovegraph.actions.set_keys import add_characters, set_keys
from lovegraph.actions.show import Shown, show
from lovegraph.actions.simulate import Simulation, simulate
from lovegraph.actions.tangle import tangle
from lovegraph.actions.undo import Undone, undo
from lovegraph.actions.validate import Validation, validate
from lovegraph.analysis.overview import Analysis
from lovegraph.analysis.parties import Connection, Profile
from lovegraph.editions.chances import Chances
from lovegraph.editions.counsel import Counsel
from lovegraph.editions.embrace.attempt import Embraced, play_embrace
from lovegraph.editions.embrace.planning.hooks import Hooks, Troubles
from lovegraph.editions.embrace.planning.knots import Knots
from lovegraph.editions.embrace.planning.levers import Levers
from lovegraph.editions.embrace.planning.plans import Plan
from lovegraph.editions.embrace.planning.what_if import Outlook
from lovegraph.editions.embrace.tangling.tangle import Tangle
from lovegraph.editions.embrace.tragedy import Resolved, resolve_tragedy
from lovegraph.editions.embrace.verdict import Remedies, Verdict
from lovegraph.editions.kiss.ceremony import Ceremony, hold_ceremony
from lovegraph.editions.kiss.forecast import Forecast
from lovegraph.editions.kiss.kiss import Kissed, play_kiss
from lovegraph.editions.kiss.planning.hooks import Kisses
from lovegraph.editions.kiss.planning.knots import Entanglements
from lovegraph.editions.kiss.planning.levers import Turns
from lovegraph.editions.kiss.planning.road import Courtship
from lovegraph.editions.kiss.planning.what_if import Fallout
from lovegraph.editions.kiss.romance_edits import (
    add_obstacle,
    count_favor,
    drop_obstacle,
    hand_sheet,
    quit_romance,
    tick_obstacle,
)
from lovegraph.editions.kiss.starting import join_romance, start_romance
from lovegraph.editions.kiss.tangling.tangle import Suits
from lovegraph.editions.supposing import suppose
from lovegraph.engine.conversation import Conversation
from lovegraph.engine.events import Change, Event
from lovegraph.engine.questions import Question
from lovegraph.engine.table import Table
from lovegraph.errors import (
    AmbiguousError,
    CampaignError,
    DoubtError,
    FileError,
    InputError,
    LovegraphError,
    RuleError,
)
from lovegraph.exchange.exporting import export_files
from lovegraph.exchange.importing import import_files
from lovegraph.exchange.report import Imported
from lovegraph.knowledge.view import players_view
from lovegraph.model.campaign import Campaign
from lovegraph.model.document.reading import loads
from lovegraph.model.graph import signed_graph, simple_graph, to_graph
from lovegraph.model.records import Belief, Bond, Character, Romance, Tie
from lovegraph.model.scenario import Scenario
from lovegraph.page.notebook import show_in_notebooks
from lovegraph.page.publishing import to_html
from lovegraph.server.links import Links
from lovegraph.server.serving import serve
from lovegraph.storage.files import load
from lovegraph.storage.history import Entry
from lovegraph.text.report import Report

__all__ = [
    "AmbiguousError",
    "Analysis",
    "Belief",
    "Bond",
    "Campaign",
    "CampaignError",
    "Ceremony",
    "Chances",
    "Change",
    "Character",
    "Compared",
    "Connection",
    "Conversation",
    "Counsel",
    "Courtship",
    "Created",
    "DoubtError",
    "Embraced",
    "Entanglements",
    "Entry",
    "Event",
    "Fallout",
    "FileError",
    "Forecast",
    "Hooks",
    "Imported",
    "InputError",
    "Kissed",
    "Kisses",
    "Knots",
    "Levers",
    "Links",
    "Log",
    "LovegraphError",
    "Outlook",
    "Plan",
    "Prep",
    "Profile",
    "Question",
    "Recap",
    "Remedies",
    "Report",
    "Resolved",
    "Romance",
    "RuleError",
    "Rulebook",
    "Scenario",
    "Scene",
    "Secrets",
    "Shown",
    "Simulation",
    "Suits",
    "Table",
    "Tangle",
    "Tie",
    "Troubles",
    "Turns",
    "Undone",
    "Validation",
    "Verdict",
    "Written",
    "add_characters",
    "add_obstacle",
    "analyse",
    "apply",
    "check",
    "compare",
    "count_favor",
    "create",
    "drop_obstacle",
    "export_files",
    "find_hooks",
    "find_knots",
    "find_levers",
    "find_secrets",
    "hand_sheet",
    "hide",
    "hold_ceremony",
    "import_files",
    "import_into",
    "join_romance",
    "keep_scenario",
    "load",
    "loads",
    "merge",
    "open_evening",
    "plan",
    "play_embrace",
    "play_kiss",
    "players_view",
    "prep",
    "quit_romance",
    "read_log",
    "recap",
    "remove",
    "rename",
    "resolve_tragedy",
    "reveal",
    "rules_in_force",
    "serve",
    "set_keys",
    "show",
    "signed_graph",
    "simple_graph",
    "simulate",
    "start_romance",
    "suppose",
    "tangle",
    "tick_obstacle",
    "to_graph",
    "to_html",
    "undo",
    "update",
    "validate",
    "what_if",
    "write_export",
    "write_page",
]

show_in_notebooks(globals()[name] for name in __all__)
