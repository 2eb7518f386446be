"""The cast and one record's sheet, as the referee reads them."""

from collections.abc import Sequence

from lovegraph.actions.show import feelings
from lovegraph.cli.terminal import UNABRIDGED, bullet, heading, row, say, table
from lovegraph.cli.views.listing import labelled, screenful, tangle_hint
from lovegraph.editions import edition_of
from lovegraph.editions.character_text import bond_line, sheet_lines, states
from lovegraph.editions.kiss.aftereffects import debt_text
from lovegraph.editions.kiss.romance_text import headline, romance_lines
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import SLOTS, VERBS, Bond, Character, Record, Romance
from lovegraph.model.secrets import hidden_people, secret_keys
from lovegraph.storage.history import Entry
from lovegraph.text.prose import counted, listed

LARGE_CAST = 40


def print_cast(campaign: Campaign, recent: list[Entry]) -> None:
    cast = counted(len(campaign.characters), "character")
    say((campaign.title or "Untitled", "bold"), f": {cast}, {campaign.edition} edition.")
    if hint := tangle_hint(campaign):
        say(hint)
    if not campaign.characters:
        say("`lovegraph add NAME...` or `lovegraph import FILE` brings in the first characters.")
        return
    _print_standing(campaign, recent)
    if len(campaign.characters) > LARGE_CAST and not UNABRIDGED.get():
        _print_summary(campaign)
        return
    say()
    _print_table(campaign, list(campaign))
    if campaign.factions:
        heading("Factions")
        for faction, members in campaign.factions.items():
            bullet(f"{faction}: {listed(members)}")
    if campaign.bonds:
        heading("Bonds")
        screenful(campaign.bonds, lambda bond: bullet(bond_line(bond)), LARGE_CAST)
    if campaign.romances:
        heading("Romances")
        screenful(campaign.romances, lambda each: bullet(headline(campaign, each)), LARGE_CAST)


def print_faction(campaign: Campaign, faction: str) -> None:
    members = campaign.factions[faction]
    say((faction, "bold"), f", a faction of {len(members):,}\n")
    shown = members if UNABRIDGED.get() else members[:LARGE_CAST]
    _print_table(campaign, shown)
    if len(shown) < len(members):
        say(f"And {len(members) - len(shown):,} more; --all lists them.", indent=2)


def _print_summary(campaign: Campaign) -> None:
    counts = [
        counted(n, noun) for noun, n in campaign.census().items() if n and noun != "character"
    ]
    dead = len(campaign.characters) - len(campaign.living(campaign))
    row("web", f"{listed(counts + [f'{dead:,} dead'] * bool(dead)) or 'No relations yet'}.")
    if factions := [f"{name} ({len(each):,})" for name, each in campaign.factions.items()]:
        row("factions", f"{listed(factions, most=12)}.")
    if players := [name for name, sheet in campaign.characters.items() if sheet.player]:
        say()
        _print_table(campaign, players[:10])
    say("\nGive a name or a faction for more, or --all for everyone.")


def _print_standing(campaign: Campaign, recent: list[Entry]) -> None:
    say()
    for label, lines in edition_of(campaign).standing(campaign).items():
        labelled(label, lines, 12)
    for index, entry in enumerate(recent):
        row("" if index else "lately", f"{entry.number}. {entry.summary}")


def _print_table(campaign: Campaign, names: Sequence[str]) -> None:
    sheets, hidden = [campaign.characters[name] for name in names], hidden_people(campaign)
    edition = edition_of(campaign)
    columns = {
        "name": [sheet.name for sheet in sheets],
        "loves": [", ".join(campaign.love_slot(sheet.name)) for sheet in sheets],
        "hates": [", ".join(sheet.foe) for sheet in sheets],
        **{
            key: ["" if (n := getattr(sheet, key)) is None else str(n) for sheet in sheets]
            for key in edition.scores
        },
        "": [
            ", ".join(["player"] * c.player + ["secret"] * (c.name in hidden) + states(c))
            for c in sheets
        ],
    }
    for place, sheet in enumerate(sheets):
        for key in sheet.unknown:
            if (column := columns.get(VERBS.get(key, key))) and (
                edition.plays_slots or key not in SLOTS
            ):
                column[place] = "unknown"
    filled = {title: cells for title, cells in columns.items() if any(cells)}
    table(list(filled), zip(*filled.values(), strict=True))


def print_record(campaign: Campaign, record: Character | Bond | Romance) -> None:
    if isinstance(record, Character):
        _print_sheet(campaign, record)
    elif isinstance(record, Bond):
        say((bond_line(record), "bold"))
        _print_lines(_notes(record))
    else:
        say((str(record), "bold"), " (secret)" * record.secret, "\n")
        _print_lines(romance_lines(campaign, record) + _notes(record))


def _print_sheet(campaign: Campaign, sheet: Character) -> None:
    say((sheet.name, "bold"), ", a player character" if sheet.player else ", a denizen")
    say()
    felt = feelings(campaign, sheet.name).values()
    if edition_of(campaign).plays_slots or any(felt):
        for label, names in zip(("loves", "loved by", "hates", "hated by"), felt, strict=True):
            marked = (n + " (destroyed)" * campaign.characters[n].destroyed for n in names)
            union = [e for e in campaign.love_slot(sheet.name) if e not in campaign.characters]
            slot = f" (the slot holds {listed(union)})" * (label == "loves" and bool(union))
            unknown = any(VERBS.get(key) == label for key in sheet.unknown)
            row(label, listed(marked, most=30) or ("unknown" if unknown else campaign.nobody), slot)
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


def _notes(record: Record) -> list[tuple[str, str]]:
    return [("notes", record.notes), ("referee", record.referee_notes)]


def _print_lines(lines: list[tuple[str, str]]) -> None:
    for label, text in lines:
        if text:
            row(label, text)
