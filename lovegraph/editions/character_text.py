"""A character's sheet in words, for the terminal and the page alike."""

from collections.abc import Iterator

from lovegraph.editions import edition_of
from lovegraph.editions.unknowns import hidden
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import STAGE_WORDS, Bond, Character
from lovegraph.text.prose import counted, listed

STATES = ("destroyed", "injured", "kidnapped", "strapped", "diseased", "mourning", "horde")


def states(sheet: Character) -> list[str]:
    """What is out of the ordinary about a character just now."""
    found = [state for state in STATES if getattr(sheet, state)]
    if sheet.interference:
        found.append("has interference")
    if sheet.troubled_days:
        found.append(f"Heart penalty for {counted(sheet.troubled_days, 'day')}")
    return found


def sheet_lines(campaign: Campaign, name: str) -> list[tuple[str, str]]:
    """Labelled lines for all that the sheet says, apart from relations and notes."""
    sheet, edition = campaign.characters[name], edition_of(campaign)
    scores = [
        f"{key} unknown"
        if key in sheet.unknown
        else f"{key} {campaign.score(name, key)}"
        + (" (assumed)" if getattr(sheet, key) is None else "")
        for key in edition.scores
    ]
    counts = ("focus", "scorn", "infamy", "disapproval")
    scores += [f"{key} {n}" for key in counts if (n := getattr(sheet, key))]
    lines = {
        "aliases": listed(sheet.aliases),
        "age": "" if sheet.age is None else str(sheet.age),
        "faction": sheet.faction,
        "location": "unknown" if hidden(campaign, "location", [name]) else sheet.location,
        "scores": ", ".join(scores),
        "state": ", ".join(states(sheet)),
        **edition.sheet_lines(sheet),
        "project": sheet.project,
        "loyalties": ", ".join(f"{to} {level}" for to, level in sheet.loyalties.items()),
        "assets": ", ".join([*map(str, sheet.assets), *_romantic_assets(campaign, name)]),
        "legacies": ", ".join(
            f"{each} (secret)" if each.secret else str(each) for each in sheet.legacies
        ),
        "romance": "off limits" if sheet.off_limits else "",
        "never with": listed(sheet.never),
        "faults": ", ".join(sheet.faults),
        "challenges": "; ".join(sheet.challenges),
        "known to": "; ".join(f"{each.who} ({listed(each.keys)})" for each in sheet.known_to),
    }
    return [(label, text) for label, text in lines.items() if text]


def bond_line(bond: Bond) -> str:
    secret = " (secret)" if bond.secret else ""
    return f"{bond.written}, the {STAGE_WORDS[bond.stage]} of {listed(bond.members)}{secret}"


def _romantic_assets(campaign: Campaign, name: str) -> Iterator[str]:
    """Assets that follow from romance sheets, and so are not written on the character's."""
    for romance in campaign.romances_of(name):
        if romance.asset_of == name:
            yield f"the romance {romance.name}"
        for quitter in campaign.grudges(romance):
            yield f"Grudge against {quitter} (tier {romance.grudge_tier})"
