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
from lovegraph.graph import to_graph
from lovegraph.play.keeping import add_characters, remove, rename, set_keys
from lovegraph.play.resolving import Resolved, resolve_tragedy
from lovegraph.play.statements import apply
from lovegraph.records import Bond, Character, Tie
from lovegraph.storage.files import load
from lovegraph.storage.history import Entry, read_history
from lovegraph.storage.store import undo, update
from lovegraph.table import Table

__all__ = [
    "AmbiguousError",
    "Bond",
    "Campaign",
    "CampaignError",
    "Change",
    "Character",
    "Embraced",
    "Entry",
    "Event",
    "FileError",
    "InputError",
    "LovegraphError",
    "Resolved",
    "RuleError",
    "Table",
    "Tie",
    "Verdict",
    "add_characters",
    "apply",
    "check",
    "load",
    "loads",
    "play_embrace",
    "read_history",
    "remove",
    "rename",
    "resolve_tragedy",
    "set_keys",
    "to_graph",
    "undo",
    "update",
]
