"""`rules`: what does this campaign play by?"""

from typing import Annotated

from lovegraph import ruleset
from lovegraph.campaign import Campaign
from lovegraph.cli import options as opt
from lovegraph.cli.terminal import bullet, heading, print_json, say, table
from lovegraph.names import pick
from lovegraph.storage.files import load

TABLES = {"embrace": ["tragedy"], "kiss": ["obstacle", "interruption", "tragedy"]}


def rules_command(
    edition: Annotated[str, opt.edition("embrace or kiss, without house rules.")] = "",
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """The numbers, tables and rulings in force."""
    if edition or (file == opt.DEFAULT_FILE and not file.exists()):
        campaign = Campaign(edition=pick(edition or "embrace", ruleset.EDITIONS, "an edition"))
    else:
        campaign = load(file)
    rules, book = campaign.rules, ruleset.numbers(campaign.edition)
    numbers = {key: getattr(rules, key) for key in book}
    house = [key for key in book if key in campaign.house_rules]
    tables = {
        name: [
            {"d6": face, "name": row.name, "effect": rules.fill(row.summary)}
            for face, row in enumerate(ruleset.rows(campaign.edition, name), 1)
        ]
        for name in TABLES[campaign.edition]
    }
    rulings = {
        topic: [rules.fill(text) for text in texts]
        for topic, texts in ruleset.book(campaign.edition)["rulings"].items()
    }
    if as_json:
        found = {"rules": numbers, "house_rules": house, "tables": tables, "rulings": rulings}
        print_json({"edition": campaign.edition, **found})
        return
    say((f"The {campaign.edition} edition", "bold"), ". A [rules] table overrides these keys.\n")
    origins = {key: f"house rule; the book has {book[key]}".lower() for key in house}
    table(
        ["key", "value", ""], [(k, str(n).lower(), origins.get(k, "")) for k, n in numbers.items()]
    )
    for name, rows in tables.items():
        say()
        table(["d6", name, ""], [[str(cell) for cell in row.values()] for row in rows])
    for topic, texts in rulings.items():
        heading(f"Rulings: {topic.lower()}")
        for text in texts:
            bullet(text)
