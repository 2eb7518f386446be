"""What a campaign plays by."""

from dataclasses import dataclass
from typing import Any

from lovegraph.editions import edition_of
from lovegraph.model import ruleset
from lovegraph.model.campaign import Campaign
from lovegraph.text.report import Line, Report, part


@dataclass(frozen=True)
class Rulebook:
    """The answer to `rules`.

    Attributes:
        edition: The edition that is played.
        rules: Each number in force, by its key.
        house_rules: The keys that the campaign overrides.
        tables: The rows of each d6 table, each with its `d6`, `name` and `effect`.
        rulings: What lovegraph does where the book is silent, by topic.
    """

    edition: str
    rules: dict[str, int]
    house_rules: list[str]
    tables: dict[str, list[dict[str, Any]]]
    rulings: dict[str, list[str]]

    def to_json(self) -> dict[str, Any]:
        return dict(vars(self))

    def report(self) -> Report:
        book = ruleset.numbers(ruleset.edition_named(self.edition))
        origins = {key: f"house rule; the book has {book[key]}".lower() for key in self.house_rules}
        numbers = (
            Line(k, origins.get(k, ""), cells=[str(n).lower()]) for k, n in self.rules.items()
        )
        parts = [part("", numbers, columns=("key", "value", ""))]
        for name, rows in self.tables.items():
            faces = (Line(str(row["d6"]), cells=(row["name"], row["effect"])) for row in rows)
            parts.append(part("", faces, columns=("d6", name, "")))
        parts += [part(f"Rulings: {k.lower()}", texts, "list") for k, texts in self.rulings.items()]
        aside = ". A [rules] table overrides these keys."
        return Report(f"The {self.edition} edition", parts, aside=aside)


def rules_in_force(campaign: Campaign) -> Rulebook:
    """The numbers, tables and rulings that a campaign plays by.

    Args:
        campaign: The campaign. An empty `Campaign(edition="kiss")` gives the book's own numbers.

    Example:
        >>> lovegraph.rules_in_force(verona).tables["tragedy"][0]["name"]
        'betrayal'
    """
    rules, edition = campaign.rules, campaign.edition
    numbers = {key: getattr(rules, key) for key in ruleset.numbers(edition)}
    tables = {
        name: [
            {"d6": face, "name": row.name, "effect": rules.fill(row.summary)}
            for face, row in enumerate(ruleset.rows(edition, name), 1)
        ]
        for name in edition_of(campaign).tables
    }
    topics = ruleset.book(edition)["rulings"]
    rulings = {topic: [*map(rules.fill, texts)] for topic, texts in topics.items()}
    house = [key for key in numbers if key in campaign.house_rules]
    return Rulebook(edition, numbers, house, tables, rulings)
