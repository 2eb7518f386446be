"""The public API. `lovegraph` hands these names out on first use."""

from lovegraph.campaign import Campaign
from lovegraph.document.reading import loads
from lovegraph.embrace.verdict import Verdict, check
from lovegraph.errors import (
    AmbiguousError,
    CampaignError,
    FileError,
    InputError,
    LovegraphError,
    RuleError,
)
from lovegraph.graph import to_graph
from lovegraph.records import Bond, Character, Tie
from lovegraph.storage.files import load

__all__ = [
    "AmbiguousError",
    "Bond",
    "Campaign",
    "CampaignError",
    "Character",
    "FileError",
    "InputError",
    "LovegraphError",
    "RuleError",
    "Tie",
    "Verdict",
    "check",
    "load",
    "loads",
    "to_graph",
]
