"""A character's sheet in words, for the terminal and the page alike."""

from collections.abc import Iterator

from lovegraph.campaign import Campaign
from lovegraph.prose import counted, listed
from lovegraph.records import Bond, Character, Stage

SCORES = {"embrace": ("influence",), "kiss": ("heart", "wits", "hits", "power")}
STATES = ("destroyed", "injured", "kidnapped", "strapped", "diseased", "mourning", "horde")
STAGE_WORDS: dict[Stage, str] = {
    "bond": "bond",
    "deep": "deep bond",
    "union": "union",
    "dissolved": "dissolved union",
}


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
    sheet = campaign.characters[name]
    scores = [
        f"{key} {campaign.score(name, key)}" + " (assumed)" * (getattr(sheet, key) is None)
        for key in SCORES[campaign.edition]
    ]
    scores += [f"{key} {n}" for key in ("focus", "scorn", "infamy") if (n := getattr(sheet, key))]
    attempts = campaign.edition == "embrace" and not sheet.destroyed
    lines = {
        "aliases": listed(sheet.aliases),
        "faction": sheet.faction,
        "location": sheet.location,
        "scores": ", ".join(scores),
        "state": ", ".join(states(sheet)),
        "attempt": ("spent" if sheet.initiated else "at hand") if attempts else "",
        "project": sheet.project,
        "loyalties": ", ".join(f"{to} {level}" for to, level in sheet.loyalties.items()),
        "assets": ", ".join([*map(str, sheet.assets), *_romantic_assets(campaign, name)]),
        "legacies": ", ".join(map(str, sheet.legacies)),
        "faults": ", ".join(sheet.faults),
        "challenges": "; ".join(sheet.challenges),
    }
    return [(label, text) for label, text in lines.items() if text]


def bond_line(bond: Bond) -> str:
    return (
        f"{bond.written}, the {STAGE_WORDS[bond.stage]} of {listed(bond.members)}"
        + " (secret)" * bond.secret
    )


def _romantic_assets(campaign: Campaign, name: str) -> Iterator[str]:
    """Assets that follow from romance sheets, and so are not written on the character's."""
    for romance in campaign.romances_of(name):
        if romance.asset_of == name:
            yield f"the romance {romance.name}"
        for quitter in campaign.grudges(romance):
            yield f"Grudge against {quitter} (tier {romance.grudge_tier})"
