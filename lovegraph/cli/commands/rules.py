"""`rules`: what does this campaign play by?"""

from typing import Annotated

from lovegraph.actions.rules import rules_in_force
from lovegraph.cli import options as opt
from lovegraph.cli.reports import print_answer
from lovegraph.model import ruleset
from lovegraph.model.campaign import Campaign
from lovegraph.storage.files import load


def rules_command(
    edition: Annotated[str, opt.edition("embrace or kiss, without house rules.")] = "",
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """The numbers, tables and rulings in force."""
    if edition or (file == opt.DEFAULT_FILE and not file.exists()):
        campaign = Campaign(edition=ruleset.edition_named(edition))
    else:
        campaign = load(file)
    print_answer(rules_in_force(campaign), as_json)
