"""What is valid in a campaign, but may not be what was meant."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from lovegraph.editions import edition_of
from lovegraph.errors import Advice
from lovegraph.model import ruleset
from lovegraph.model.campaign import Campaign
from lovegraph.model.twins import likely_twins
from lovegraph.text.prose import agree, counted, listed
from lovegraph.text.report import Report, part

MOST_TWINS = 10


@dataclass(frozen=True)
class Validation:
    """The answer to `validate`.

    Attributes:
        counts: How many there are of each of `character`, `bond`, `tie` and `romance`.
        notes: A sentence for each thing that is legal but odd.
    """

    counts: dict[str, int]
    notes: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        counts = {f"{noun}s": count for noun, count in self.counts.items()}
        return {"valid": True, **counts, "notes": list(self.notes)}

    def report(self) -> Report:
        held = (counted(n, noun) for noun, n in self.counts.items() if n or noun == "character")
        aside = f" The campaign has {', '.join(held)}."
        return Report("Valid.", [part("", self.notes, "list")], aside=aside, tone="good")


def validate(campaign: Campaign) -> Validation:
    """Point out what is legal but odd. Outright mistakes are refused by `load`.

    Args:
        campaign: The campaign to look over.

    Example:
        >>> lovegraph.validate(lovegraph.loads('character = [{ name = "Ann" }]')).notes
        ('Ann has no influence, so 8 is assumed.',)
    """
    counts = {noun: n for noun, n in campaign.census().items() if noun not in ("love", "foe")}
    return Validation(counts, tuple(_remarks(campaign)))


def _remarks(campaign: Campaign) -> Iterator[str]:
    edition, sheets = edition_of(campaign), campaign.characters.values()
    for later, earlier in islice(likely_twins(campaign), MOST_TWINS):
        text = f'"{later}" and "{earlier}" may be one person. If so, merge them.'
        yield Advice(text, command=("merge", later, earlier))
    yield from edition.remarks(campaign)
    score = edition.scores[0]
    if unset := [c.name for c in sheets if getattr(c, score) is None and not c.destroyed]:
        default = campaign.rules.default_score
        yield f"{agree(unset, 'has', 'have')} no {score}, so {default} is assumed."
    own = ruleset.numbers(campaign.edition)
    if idle := [key for key in campaign.house_rules if key not in own]:
        yield f"House rules of the other edition have no effect: {listed(idle)}."
    if campaign.rules.penalty > 0:
        yield "The house rule `penalty` is above 0, so a penalty helps. Is a minus sign missing?"
