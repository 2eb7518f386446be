"""What `validate` points out in a campaign that is valid but may not be what was meant."""

from collections.abc import Iterator

from lovegraph import ruleset
from lovegraph.campaign import Campaign
from lovegraph.prose import agree, counted, listed


def remarks(campaign: Campaign) -> Iterator[str]:
    sheets = campaign.characters.values()
    if campaign.edition == "embrace":
        yield from _embrace_remarks(campaign)
    elif campaign.bonds or campaign.tragedies or any(c.love or c.foe for c in sheets):
        yield "Loves, foes and bonds are kept and drawn, but the kiss edition does not play them."
    score = "influence" if campaign.edition == "embrace" else "heart"
    if unset := [c.name for c in sheets if getattr(c, score) is None and not c.destroyed]:
        default = campaign.rules.default_score
        yield f"{agree(unset, 'has', 'have')} no {score}, so {default} is assumed."
    own = ruleset.numbers(campaign.edition)
    if idle := [key for key in campaign.house_rules if key not in own]:
        yield f"House rules of the other edition have no effect: {listed(idle)}."
    if campaign.rules.penalty > 0:
        yield "The house rule `penalty` is above 0, so a penalty helps. Is a minus sign missing?"


def _embrace_remarks(campaign: Campaign) -> Iterator[str]:
    sheets = campaign.characters.values()
    for key in ("love", "foe"):
        if crowded := [c.name for c in sheets if len(getattr(c, key)) > 1]:
            yield f"{agree(crowded, 'has', 'have')} several {key}s; the book gives one."
    for sheet in sheets:
        union = campaign.union_of(sheet.name)
        if union and not union.secret and sheet.love and sheet.love != (union.name,):
            yield (
                f"{sheet.name}'s love slot says {listed(sheet.love)}, which disagrees with the "
                f"union {union.written}. The union decides."
            )
    if campaign.romances:
        yield f"{counted(len(campaign.romances), 'romance')} kept and drawn, but not played here."
