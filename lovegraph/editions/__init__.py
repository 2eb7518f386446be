"""The two editions of the rules. Ask `edition_of(campaign)` to act, and never which it is."""

from functools import cache
from importlib import import_module

from lovegraph.editions.protocol import Edition
from lovegraph.errors import RuleError
from lovegraph.model.campaign import Campaign
from lovegraph.model.ruleset import EditionName


def edition_of(campaign: Campaign) -> Edition:
    return _named(campaign.edition)


@cache
def _named(name: str) -> Edition:
    """Only the edition that is played is imported."""
    edition: Edition = import_module(f"lovegraph.editions.{name}.edition").EDITION
    return edition


def require_edition(campaign: Campaign, edition: EditionName, what: str, instead: str = "") -> None:
    if campaign.edition != edition:
        raise misplaced(what, edition, campaign, instead)


def misplaced(what: str, edition: EditionName, campaign: Campaign, instead: str = "") -> RuleError:
    cure = {"command": (instead, ...)} if instead else {}
    return RuleError(
        f"{what} belongs to the {edition} edition, and this campaign plays the "
        f"{campaign.edition} edition.",
        **cure,
    )
