"""Files from other tools, merged into a campaign."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path

from lovegraph.editions import edition_of
from lovegraph.engine import progress
from lovegraph.engine.draft import Draft
from lovegraph.engine.events import Change, Event
from lovegraph.engine.participants import several
from lovegraph.errors import FileError, InputError
from lovegraph.exchange import formats
from lovegraph.exchange.columns import Columns, Reader
from lovegraph.exchange.flattening import unflattened
from lovegraph.exchange.links import Links
from lovegraph.exchange.listings import Contents, Listing
from lovegraph.exchange.people import People
from lovegraph.exchange.relations import with_relations
from lovegraph.exchange.report import FATES, Imported, Ledger, Source
from lovegraph.exchange.table_reading import tidied, with_name_columns
from lovegraph.exchange.words import Words, word_key
from lovegraph.knowledge.facts import aligned
from lovegraph.model.campaign import Campaign
from lovegraph.model.document.linking import link
from lovegraph.model.editing import mapped
from lovegraph.model.records import Record
from lovegraph.model.twins import twin_warnings
from lovegraph.text.names import fold
from lovegraph.text.prose import counted, excerpt, listed

# The room that each character has on a page, as the side of a square.
LEAST_ROOM, MOST_ROOM = 170, 400


def import_files(
    campaign: Campaign,
    files: Iterable[str | PathLike[str]],
    *,
    words: Mapping[str, str] | None = None,
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
    replace: bool = False,
    new: bool = False,
    secret: bool = False,
    seen_by: Iterable[str] = (),
    people: Iterable[str] = (),
    public_notes: bool = False,
    beside: str | PathLike[str] = ".",
    within: str | PathLike[str] = ".",
) -> Imported:
    """Merge files into a campaign.

    Args:
        campaign: The campaign as it stands, which may be an empty `Campaign()`.
        files: The files to read, whose extensions give their formats; or folders of Markdown notes.
        words: What a relation's word means: love, foe, bond, union, romance, tie or skip.
        columns: What the column under a header holds.
        encoding: The encoding of text that is neither Unicode nor Western.
        replace: Where the files and the campaign disagree, overrule the campaign.
        new: Every unknown name in a relation is a new character.
        secret: No player witnesses it, and whatever is new is hidden.
        seen_by: It is secret, and these player characters witness it.
        people: The tags, types or folders of the notes that are characters, or `all`.
        public_notes: Let the players read the body of each note, but for its comments.
        beside: The campaign's folder, from which the paths of portraits are to start.
        within: The folder from which the paths of `files` start.

    Raises:
        InputError: A format, word or column is unknown.
        FileError: A file cannot be read, is past a limit, or holds nobody.

    Example:
        >>> lovegraph.import_files(lovegraph.Campaign(), ["campaign.toml"]).campaign
        <Campaign 'Fair Verona': 15 characters>
    """
    paths = [Path(file) for file in ([files] if isinstance(files, str | PathLike) else files)]
    folder, reader, ledger = Path(within), Reader(Words(words), columns), Ledger()

    def contents_of(path: Path) -> Contents:
        if not (folder / path).is_dir():
            return formats.read(folder, path, reader, encoding)
        # Its parsers are slow to import.
        from lovegraph.exchange.vault.choosing import VaultChoices
        from lovegraph.exchange.vault.reading import read_vault

        choices = VaultChoices(several(people), public_notes, Path(beside))
        return read_vault(folder, path, reader, encoding, choices)

    read = [contents_of(path) for path in formats.with_companions(folder, paths)]
    listings = [listing for contents in read for listing in contents.listings]
    ledger.notes += [note for contents in read for note in contents.notes]
    _require_used(reader, listings)
    draft = Draft(campaign, None, secret, seen_by)
    cast = People(draft.campaign, ledger, overrule=replace, new=new, secret=draft.secret)
    links = _gathered(cast, reader, listings)
    source = "The campaign, with this import,"
    draft.become(aligned(link(campaign, with_relations(cast, links.found), source), campaign))
    if not draft.secret and len(read) == 1 and read[0].whole and not any(campaign.records()):
        seen = Change(mapped(read[0].whole, _unplaced), (), ())
    else:
        seen = draft.done()
        ledger.notes += filter(None, map(_left_behind, read))
    after = seen.campaign
    if not after.characters and not any(contents.whole for contents in read):
        raise FileError(f"Nobody was found in {listed(map(str, paths))}. Check that it has rows.")
    ledger.notes += _advice(campaign, after, reader.words, ledger)
    return Imported(
        after,
        _story(campaign, after, paths, ledger.fates["value", "taken"]),
        (),
        sources=tuple(ledger.sources),
        words=tuple((word, kind, n) for (word, kind), n in ledger.words.most_common()),
        characters={fate: ledger.fates["character", fate] for fate in FATES if fate != "tie"},
        relations={fate: ledger.fates["relation", fate] for fate in FATES},
        remarks=tuple(ledger.remarks),
        notes=tuple(ledger.notes),
        places=_spaced(cast.positions),
        warnings=(*twin_warnings(after, campaign.characters), *seen.warnings),
        news=seen.news,
    )


def _gathered(people: People, reader: Reader, listings: list[Listing]) -> Links:
    """Everyone first, so that a link finds its ends whatever the order of rows and files."""
    tables = _tables(people, reader, listings)
    people.files = {listing.title: listing.file for listing, _ in tables}
    people.ledger.sources += [_source(*table) for table in tables if table[0].rows]
    named = [
        (listing.title, columns, row, people.read(listing, columns, row))
        for listing, columns in tables
        if listing.holds == "people"
        for row in progress.tracked(listing.rows, "Reading characters", 500)
    ]
    people.grant_aliases()
    links = Links(people, reader.words)
    for title, columns, row, name in named:
        if name:
            links.read_sheet(title, columns, row, name)
    for listing, columns in tables:
        if listing.holds == "links":
            for row in progress.tracked(listing.rows, "Reading relations", 500):
                links.read_row(listing, columns, row)
    people.settle_never()
    return links


def _tables(
    people: People, reader: Reader, listings: list[Listing]
) -> list[tuple[Listing, Columns]]:
    headed = ((listing, reader.columns(listing.header, listing.holds)) for listing in listings)
    tables = [(tidied(listing, columns, people.ledger), columns) for listing, columns in headed]
    cast = set(people.owners)
    for listing, columns in tables:
        cast.update(fold(columns.text(row.cells, "name")) for row in listing.rows)
        people.ledger.notes += [
            f"{listing.title}: {columns.roles[role][0].lstrip('@')} gives the {role}, so {title} "
            f"is {'kept in `extra`' if listing.holds == 'people' else 'not kept'}."
            for title, role in columns.lost.items()
        ]
    return [
        (x, columns if x.notes else with_name_columns(x, columns, cast)) for x, columns in tables
    ]


def _source(listing: Listing, columns: Columns) -> Source:
    uses = {header: role for role, headers in columns.roles.items() for header in headers}
    uses |= dict.fromkeys(columns.relations, "relation")
    uses |= dict.fromkeys(columns.others, "extra" if listing.holds == "people" else "ignore")
    filled = {header for row in listing.rows for header in row.cells}
    shown = {h: uses[h] for h in listing.header if h in filled and not h.startswith("@")}
    return Source(listing.title, listing.holds, len(listing.rows), shown)


def _require_used(reader: Reader, listings: list[Listing]) -> None:
    headers = list(dict.fromkeys(header for listing in listings for header in listing.header))
    for header in reader.unmatched(headers):
        there = listed((excerpt(h, 20) for h in headers if not h.startswith("@")), most=12)
        raise InputError(f"No column is called {excerpt(header)}. There are {there or 'none'}.")


def _unplaced(record: Record) -> Record:
    return replace(record, origin=None)


def _left_behind(contents: Contents) -> str:
    left = unflattened(contents.whole) if contents.whole else []
    return f"Only an empty campaign takes another's {listed(left)}." if left else ""


def _advice(before: Campaign, after: Campaign, words: Words, ledger: Ledger) -> Iterable[str]:
    met = {word_key(word) for word, _ in ledger.words}
    if idle := [excerpt(word) for word in words.own if word not in met]:
        yield f"No relation has the word {listed(idle, 'or')}, for which a meaning was given."
    fresh = [name for name in after.characters if name not in before.characters]
    if fresh and all(name.isdigit() for name in fresh):
        yield "The names are all numbers. If they are ids, import the file of nodes with this one."
    yield from edition_of(after).import_remarks(before, after)


def _story(
    before: Campaign, after: Campaign, paths: list[Path], replaced: int
) -> tuple[Event, ...]:
    if after == before:
        return ()

    had = before.census()
    gains = [counted(n - had[noun], noun) for noun, n in after.census().items() if n > had[noun]]
    who = tuple(n for n, sheet in after.characters.items() if sheet != before.characters.get(n))
    changed = counted(len(set(after.records()) - set(before.records())), "record")
    news = f"adds {listed(gains)}" if gains else f"changes {changed}"
    news += f", and replaces {counted(replaced, 'value')}" * bool(replaced)
    return (Event("import", f"The import of {listed(p.name for p in paths)} {news}.", who),)


def _spaced(positions: Mapping[str, tuple[float, float]]) -> dict[str, tuple[int, int]]:
    """Other tools' units differ, so keep the shape and give it the room that a page needs."""
    if len(set(positions.values())) < max(2, len(positions) / 2):
        return {}
    xs, ys = zip(*positions.values(), strict=True)
    left, top, width, height = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
    room = max(math.sqrt(width * height / len(xs)), (width + height) / len(xs))
    if not 1e-9 < room < 1e12:
        return {}
    scale = min(max(room, LEAST_ROOM), MOST_ROOM) / room
    return {
        n: (round((x - left) * scale), round((y - top) * scale)) for n, (x, y) in positions.items()
    }
