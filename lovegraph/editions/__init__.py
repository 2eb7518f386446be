"""The two editions of the rules. Ask `edition_of(campaign)` to act, and never which it is."""

from importlib import import_module

from lovegraph.editions.protocol import Edition
from lovegraph.errors import RuleError
from lovegraph.model.campaign import Campaign
from lovegraph.model.ruleset import EditionName


def edition_of(campaign: Campaign) -> Edition:
    # Players are waiting, so only the rules that are played are loaded.
    edition: Edition = import_module(f"{__name__}.{campaign.edition}.edition").EDITION
    return edition


def require_edition(campaign: Campaign, edition: EditionName, what: str, instead: str = "") -> None:
    if campaign.edition != edition:
        raise misplaced(what, edition, campaign, instead)


def misplaced(what: str, edition: EditionName, campaign: Campaign, instead: str = "") -> RuleError:
    cure = f" Use `lovegraph {instead}`." if instead else ""
    return RuleError(
        f"{what} belongs to the {edition} edition, and this campaign plays the "
        f"{campaign.edition} edition.{cure}"
    )
