"""`rules`: what does this campaign play by?"""

from typing import Annotated

from lovegraph.actions.rules import rules_in_force
from lovegraph.cli import options as opt
from lovegraph.cli.terminal import bullet, heading, print_json, say, table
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
    found, book = rules_in_force(campaign), ruleset.numbers(campaign.edition)
    if as_json:
        print_json(found.to_json())
        return
    say((f"The {campaign.edition} edition", "bold"), ". A [rules] table overrides these keys.\n")
    origins = {key: f"house rule; the book has {book[key]}".lower() for key in found.house_rules}
    table(
        ["key", "value", ""],
        [(k, str(n).lower(), origins.get(k, "")) for k, n in found.rules.items()],
    )
    for name, rows in found.tables.items():
        say()
        table(["d6", name, ""], [[str(cell) for cell in row.values()] for row in rows])
    for topic, texts in found.rulings.items():
        heading(f"Rulings: {topic.lower()}")
        for text in texts:
            bullet(text)
