"""The cast and one character's sheet, as text and as JSON."""

from typing import Any

from lovegraph.campaign import Campaign
from lovegraph.cli.terminal import bullet, heading, row, say, table
from lovegraph.cli.views.listing import labelled
from lovegraph.document.dumping import record_table
from lovegraph.embrace.suggestions import movable, severity
from lovegraph.kiss.lingering import debt_text, lingering
from lovegraph.kiss.sheet import headline, romance_lines
from lovegraph.prose import counted, listed
from lovegraph.records import Bond, Character, Record, Romance
from lovegraph.secrecy import hidden_people, secret_keys
from lovegraph.sheets import SCORES, bond_line, sheet_lines, states
from lovegraph.storage.history import Entry


def cast_json(campaign: Campaign) -> dict[str, Any]:
    groups = ("bonds", "ties", "romances", "tragedies")
    return {
        "title": campaign.title,
        "edition": campaign.edition,
        "characters": [record_table(campaign, c) for c in campaign.characters.values()],
        **{g: [record_table(campaign, r) for r in getattr(campaign, g)] for g in groups},
    }


def print_cast(campaign: Campaign, recent: list[Entry]) -> None:
    cast = counted(len(campaign.characters), "character")
    say((campaign.title or "Untitled", "bold"), f": {cast}, {campaign.edition} edition.")
    if not campaign.characters:
        say("`lovegraph add NAME...` brings in the first characters.")
        return
    _print_standing(campaign, recent)
    say()
    _print_table(campaign)
    if campaign.bonds:
        heading("Bonds")
        for bond in campaign.bonds:
            bullet(bond_line(bond))
    if campaign.romances:
        heading("Romances")
        for romance in campaign.romances:
            bullet(headline(campaign, romance))


def _print_standing(campaign: Campaign, recent: list[Entry]) -> None:
    say()
    if campaign.edition == "embrace":
        for tragedy in campaign.tragedies:
            harm = severity(campaign, tragedy.members)
            row(("tragedy", "bold red"), f"Open for {listed(tragedy.members)} ({harm}).")
        free = [campaign.characters[name] for name in movable(campaign, list(campaign.characters))]
        spent = [sheet.name for sheet in free if sheet.initiated]
        players = [sheet.name for sheet in free if sheet.player and not sheet.initiated]
        left = f"{len(free) - len(spent):,} of {len(free):,} left."
        left += f" Players with theirs: {listed(players, most=8)}." if players else ""
        row("attempts", left, f" Spent: {listed(spent, most=8)}." if spent else "")
    else:
        labelled("lingering", list(lingering(campaign)), 12)
    for index, entry in enumerate(recent):
        row("" if index else "lately", f"{entry.number}. {entry.summary}")


def _print_table(campaign: Campaign) -> None:
    sheets, hidden = list(campaign.characters.values()), hidden_people(campaign)
    columns = {
        "name": [sheet.name for sheet in sheets],
        "loves": [", ".join(campaign.love_slot(sheet.name)) for sheet in sheets],
        "hates": [", ".join(sheet.foe) for sheet in sheets],
        **{
            key: ["" if (n := getattr(sheet, key)) is None else str(n) for sheet in sheets]
            for key in SCORES[campaign.edition]
        },
        "": [
            ", ".join(["player"] * c.player + ["secret"] * (c.name in hidden) + states(c))
            for c in sheets
        ],
    }
    filled = {title: cells for title, cells in columns.items() if any(cells)}
    table(list(filled), zip(*filled.values(), strict=True))


def _feelings(campaign: Campaign, sheet: Character) -> dict[str, list[str]]:
    return {
        "loves": list(campaign.loves(sheet.name)),
        "loved_by": campaign.lovers(sheet.name),
        "foes": list(sheet.foe),
        "hated_by": campaign.haters(sheet.name),
    }


def sheet_json(campaign: Campaign, sheet: Character) -> dict[str, Any]:
    links = {
        group: [
            record_table(campaign, record)
            for record in getattr(campaign, group)
            if sheet.name in record.references()
        ]
        for group in ("bonds", "ties", "romances", "tragedies")
    }
    return {**record_table(campaign, sheet), **_feelings(campaign, sheet), **links}


def print_sheet(campaign: Campaign, sheet: Character) -> None:
    say((sheet.name, "bold"), ", a player character" if sheet.player else ", a denizen")
    say()
    feelings = _feelings(campaign, sheet)
    if campaign.edition == "embrace" or any(feelings.values()):
        for label, names in zip(
            ("loves", "loved by", "hates", "hated by"), feelings.values(), strict=True
        ):
            marked = (n + " (destroyed)" * campaign.characters[n].destroyed for n in names)
            union = [e for e in campaign.love_slot(sheet.name) if e not in campaign.characters]
            slot = f" (the slot holds {listed(union)})" * (label == "loves" and bool(union))
            row(label, listed(marked, most=30) or "nobody", slot)
    for bond in campaign.bonds:
        if sheet.name in bond.members:
            row("bond", bond_line(bond))
    for romance in campaign.romances:
        if sheet.name in romance.participants:
            owed = (f"\n{debt_text(debt)}." for debt in romance.debts if debt.who == sheet.name)
            row("romance", headline(campaign, romance), *owed)
        elif sheet.name in campaign.grudges(romance):
            row("resented", f"For quitting {romance}: a Grudge of tier {romance.grudge_tier}.")
        elif sheet.name in campaign.rivals(romance):
            row("rival to", str(romance))
    for tie in campaign.ties:
        if sheet.name in (tie.source, tie.target):
            row("tie", str(tie), " (secret)" * tie.secret)
    say()
    keys = secret_keys(campaign, sheet)
    secret = ("secret", "the whole character" if "name" in keys else listed(keys))
    _print_lines([*sheet_lines(campaign, sheet.name), *_notes(sheet), secret])


def print_group(campaign: Campaign, group: Bond | Romance) -> None:
    if isinstance(group, Bond):
        say((bond_line(group), "bold"))
        _print_lines(_notes(group))
    else:
        say((str(group), "bold"), " (secret)" * group.secret, "\n")
        _print_lines(romance_lines(campaign, group) + _notes(group))


def _notes(record: Record) -> list[tuple[str, str]]:
    return [("notes", record.notes), ("referee", record.referee_notes)]


def _print_lines(lines: list[tuple[str, str]]) -> None:
    for label, text in lines:
        if text:
            row(label, text)
