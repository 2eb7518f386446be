"""The cast, a faction and one record's sheet, as reports."""

from collections.abc import Iterable, Iterator, Sequence

from lovegraph.editions import edition_of
from lovegraph.editions.caveats import untangled
from lovegraph.editions.character_text import bond_line, sheet_lines, states
from lovegraph.editions.kiss.aftereffects import debt_text
from lovegraph.editions.kiss.romance_text import headline, romance_lines
from lovegraph.errors import Advice
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import SLOTS, VERBS, Bond, Character, Record, Romance
from lovegraph.model.secrets import is_hidden, secret_keys
from lovegraph.storage.history import Entry
from lovegraph.text.prose import counted, listed
from lovegraph.text.report import Command, Line, Part, Report, part

LARGE_CAST = 40


def cast_report(campaign: Campaign, recent: Sequence[Entry], *, everyone: bool) -> Report:
    title, size = campaign.title or "Untitled", len(campaign.characters)
    aside = f": {counted(size, 'character')}, {campaign.edition} edition."
    if not size:
        ways = [Command(("add", "Ann", "Bo")), Command(("import", "cast.csv"))]
        first = Line("Bring in the first characters, by name or from a file.", commands=ways)
        return Report(title, [part("", [first, *untangled(campaign)])], aside=aside)
    standing = edition_of(campaign).standing(campaign)
    parts = [part(label, lines, "rows", most=12) for label, lines in standing.items()]
    parts.append(part("lately", (f"{x.number}. {x.summary}" for x in recent), "rows"))
    parts += _whole_cast(campaign) if everyone or size <= LARGE_CAST else _summary(campaign)
    return Report(title, [*parts, part("", untangled(campaign))], aside=aside)


def faction_report(campaign: Campaign, faction: str) -> Report:
    members = campaign.factions[faction]
    table = _table(campaign, members, most=LARGE_CAST)
    return Report(faction, [table], aside=f", a faction of {len(members):,}")


def romances_report(campaign: Campaign) -> Report:
    if not campaign.romances:
        none = Advice("There are no romances.", command=("romance start", ...))
        return Report("", [part("", [none])])
    return Report("", [part("", _romances(campaign), "list")])


def record_report(campaign: Campaign, record: Character | Bond | Romance) -> Report:
    if isinstance(record, Bond):
        return Report(bond_line(record), _rows(_notes(record)))
    if isinstance(record, Romance):
        rows = _rows(romance_lines(campaign, record) + _notes(record))
        return Report(str(record), rows, aside=" (secret)" if record.secret else "")
    keys = secret_keys(campaign, record)
    secret = "secret", "the whole character" if "name" in keys else listed(keys)
    parts = [part(label, [line], "rows") for label, line in _relations(campaign, record)]
    parts += _rows([*sheet_lines(campaign, record.name), *_notes(record), secret])
    return Report(
        record.name, parts, aside=", a player character" if record.player else ", a denizen"
    )


def feelings(campaign: Campaign, name: str) -> dict[str, list[str]]:
    return {
        "loves": list(campaign.loves(name)),
        "loved_by": campaign.lovers(name),
        "foes": list(campaign.characters[name].foe),
        "hated_by": campaign.haters(name),
    }


def _whole_cast(campaign: Campaign) -> list[Part]:
    factions = (Line(f"{name}: {listed(x)}", who=x) for name, x in campaign.factions.items())
    bonds = (Line(bond_line(bond), who=bond.members) for bond in campaign.bonds)
    return [
        _table(campaign, list(campaign)),
        part("Factions", factions, "list"),
        part("Bonds", bonds, "list", most=LARGE_CAST),
        part("Romances", _romances(campaign), "list", most=LARGE_CAST),
    ]


def _romances(campaign: Campaign) -> Iterator[Line]:
    return (Line(headline(campaign, each), who=each.participants) for each in campaign.romances)


def _summary(campaign: Campaign) -> list[Part]:
    census = campaign.census().items()
    counts = [counted(n, noun) for noun, n in census if n and noun != "character"]
    if dead := len(campaign.characters) - len(campaign.living(campaign)):
        counts.append(f"{dead:,} dead")
    factions = (f"{name} ({len(each):,})" for name, each in campaign.factions.items())
    players = [name for name, sheet in campaign.characters.items() if sheet.player]
    more = Advice("Give a name or a faction for more, or ask for everyone.", all=True)
    return [
        part("web", [f"{listed(counts) or 'No relations yet'}."], "rows"),
        part("factions", factions, "inline", most=12),
        _table(campaign, players, most=10),
        part("", [more]),
    ]


def _table(campaign: Campaign, names: Sequence[str], most: int | None = None) -> Part:
    """Only the columns in which somebody has something."""
    edition = edition_of(campaign)

    def cells(sheet: Character) -> dict[str, str]:
        row = {"loves": ", ".join(campaign.love_slot(sheet.name)), "hates": ", ".join(sheet.foe)}
        row |= {k: "" if (n := getattr(sheet, k)) is None else str(n) for k in edition.scores}
        for key in sheet.unknown:
            if (title := VERBS.get(key, key)) in row and (edition.plays_slots or key not in SLOTS):
                row[title] = "unknown"
        marks = {"player": sheet.player, "secret": is_hidden(campaign, sheet)}
        return row | {"": ", ".join([mark for mark, has in marks.items() if has] + states(sheet))}

    rows = {name: cells(campaign.characters[name]) for name in names}
    titles = [
        x for x in ("loves", "hates", *edition.scores, "") if any(row[x] for row in rows.values())
    ]
    lines = (Line(name, who=[name], cells=[row[x] for x in titles]) for name, row in rows.items())
    return part("", lines, most=most, columns=("name", *titles))


def _relations(campaign: Campaign, sheet: Character) -> Iterator[tuple[str, Line]]:
    name, felt = sheet.name, feelings(campaign, sheet.name).values()
    if edition_of(campaign).plays_slots or any(felt):
        for label, names in zip(("loves", "loved by", "hates", "hated by"), felt, strict=True):
            yield label, _felt(campaign, sheet, label, names)
    for bond in campaign.bonds_of(name):
        yield "bond", Line(bond_line(bond), who=bond.members)
    for romance in campaign.romances:
        who = romance.participants
        if name in who:
            owed = [f"{debt_text(debt)}." for debt in romance.debts if debt.who == name]
            yield "romance", Line(headline(campaign, romance), owed, who=who)
        elif name in campaign.grudges(romance):
            text = f"For quitting {romance}: a Grudge of tier {romance.grudge_tier}."
            yield "resented", Line(text, who=who)
        elif name in campaign.rivals(romance):
            yield "rival to", Line(str(romance), who=who)
    for tie in campaign.ties:
        if name in (pair := (tie.source, tie.target)):
            yield "tie", Line(f"{tie} (secret)" if tie.secret else str(tie), who=pair)


def _felt(campaign: Campaign, sheet: Character, label: str, names: list[str]) -> Line:
    marked = [f"{n} (destroyed)" if campaign.characters[n].destroyed else n for n in names]
    unknown = any(VERBS.get(key) == label for key in sheet.unknown)
    nobody = "unknown" if unknown else campaign.nobody
    union = [each for each in campaign.love_slot(sheet.name) if each not in campaign.characters]
    slot = f" (the slot holds {listed(union)})" if label == "loves" and union else ""
    text, whole = ((listed(marked, most=most) or nobody) + slot for most in (30, None))
    return Line(text, whole=whole, who=names)


def _notes(record: Record) -> list[tuple[str, str]]:
    return [("notes", record.notes), ("referee", record.referee_notes)]


def _rows(lines: Iterable[tuple[str, str]]) -> list[Part]:
    return [part(label, [text], "rows") for label, text in lines if text]
