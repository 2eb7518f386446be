"""The public API. `lovegraph` hands these names out on first use."""

from lovegraph.campaign import Campaign
from lovegraph.document.reading import loads
from lovegraph.embrace.attempt import Embraced, play_embrace
from lovegraph.embrace.verdict import Verdict, check
from lovegraph.errors import (
    AmbiguousError,
    CampaignError,
    FileError,
    InputError,
    LovegraphError,
    RuleError,
)
from lovegraph.events import Change, Event
from lovegraph.exchange.exporting import export_files
from lovegraph.exchange.importing import import_files
from lovegraph.exchange.report import Imported
from lovegraph.graph import to_graph
from lovegraph.kiss.ceremony import Ceremony, hold_ceremony
from lovegraph.kiss.forecast import Forecast, check_kiss
from lovegraph.kiss.kissing import Kissed, play_kiss
from lovegraph.kiss.starting import join_romance, start_romance
from lovegraph.kiss.tending import (
    add_obstacle,
    count_favor,
    drop_obstacle,
    hand_sheet,
    quit_romance,
    tick_obstacle,
)
from lovegraph.page.publishing import to_html
from lovegraph.planning.blockers import Remedies, find_remedies
from lovegraph.planning.courtship import (
    Courtship,
    Fallout,
    find_kisses,
    plan_courtship,
    what_if_romances,
)
from lovegraph.planning.hooks import Hooks, Troubles, find_hooks, find_tragic_hooks
from lovegraph.planning.knots import Knots, find_knots
from lovegraph.planning.levers import Levers, find_levers
from lovegraph.planning.outlook import Outlook, what_if
from lovegraph.planning.road import Plan, plan
from lovegraph.planning.supposing import suppose
from lovegraph.play.hiding import hide, reveal
from lovegraph.play.keeping import remove, rename
from lovegraph.play.resolving import Resolved, resolve_tragedy
from lovegraph.play.setting import add_characters, set_keys
from lovegraph.play.statements import apply
from lovegraph.records import Bond, Character, Romance, Tie
from lovegraph.secrecy import players_view
from lovegraph.storage.files import load
from lovegraph.storage.history import Entry, read_history
from lovegraph.storage.store import undo, update
from lovegraph.table import Table

__all__ = [
    "AmbiguousError",
    "Bond",
    "Campaign",
    "CampaignError",
    "Ceremony",
    "Change",
    "Character",
    "Courtship",
    "Embraced",
    "Entry",
    "Event",
    "Fallout",
    "FileError",
    "Forecast",
    "Hooks",
    "Imported",
    "InputError",
    "Kissed",
    "Knots",
    "Levers",
    "LovegraphError",
    "Outlook",
    "Plan",
    "Remedies",
    "Resolved",
    "Romance",
    "RuleError",
    "Table",
    "Tie",
    "Troubles",
    "Verdict",
    "add_characters",
    "add_obstacle",
    "apply",
    "check",
    "check_kiss",
    "count_favor",
    "drop_obstacle",
    "export_files",
    "find_hooks",
    "find_kisses",
    "find_knots",
    "find_levers",
    "find_remedies",
    "find_tragic_hooks",
    "hand_sheet",
    "hide",
    "hold_ceremony",
    "import_files",
    "join_romance",
    "load",
    "loads",
    "plan",
    "plan_courtship",
    "play_embrace",
    "play_kiss",
    "players_view",
    "quit_romance",
    "read_history",
    "remove",
    "rename",
    "resolve_tragedy",
    "reveal",
    "set_keys",
    "start_romance",
    "suppose",
    "tick_obstacle",
    "to_graph",
    "to_html",
    "undo",
    "update",
    "what_if",
    "what_if_romances",
]
