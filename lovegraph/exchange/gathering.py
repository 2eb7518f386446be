"""Tables whose reading is settled become people and links."""

from collections.abc import Sequence

from lovegraph import limits
from lovegraph.engine import progress
from lovegraph.errors import Advice, DoubtError
from lovegraph.exchange.columns import Columns, Reader
from lovegraph.exchange.links import Links
from lovegraph.exchange.listings import Listing, Row
from lovegraph.exchange.people import People
from lovegraph.exchange.report import Source
from lovegraph.exchange.tables.deciding import Read
from lovegraph.exchange.tables.tidying import things_in, tidied
from lovegraph.text.names import fold
from lovegraph.text.prose import counted, excerpt, listed


def gathered(people: People, reader: Reader, read: Sequence[Read]) -> Links:
    """Everyone first, so that a link finds its ends whatever the order of rows and files."""
    ledger, sheets = people.ledger, [(x, y) for x, y in read if y.holds == "people"]
    names = {fold(columns.name(row.cells)) for listing, columns in sheets for row in listing.rows}
    limits.require_room(len(names - {""} | {*map(fold, people.sheets)}))
    tables = [(tidied(listing, columns, ledger), columns) for listing, columns in read]
    people.files = {listing.title: listing.file for listing, _ in tables}
    for listing, columns in tables:
        ledger.sources += [_source(listing, columns)] if listing.rows else []
        ledger.notes += [
            f"{listing.title}: {columns.roles[role][0].lstrip('@')} gives the {role}, so {title} "
            f"is {'kept as extra' if columns.holds == 'people' else 'not kept'}."
            for title, role in columns.lost.items()
        ]
    named = [
        (listing, columns, row, people.read(listing, columns, row))
        for listing, columns in tables
        if columns.holds == "people"
        for row in progress.tracked(
            _of_people(listing, columns, people, reader), "Reading characters", 500
        )
    ]
    people.grant_aliases()
    links = Links(people, reader.words)
    for listing, columns, row, name in named:
        if name:
            links.read_sheet(listing, columns, row, name)
    for listing, columns in tables:
        if columns.holds == "links":
            for row in progress.tracked(listing.rows, "Reading relations", 500):
                links.read_row(listing, columns, row)
    people.settle_never()
    _require_names(people)
    return links


def _of_people(listing: Listing, columns: Columns, people: People, reader: Reader) -> list[Row]:
    things = things_in(listing, columns, reader)
    for row in (row for row in listing.rows if row.where in things):
        name, ident = columns.name(row.cells), columns.text(row.cells, "id")
        people.things |= {fold(name), fold(ident)}
        at, detail = (listing.title, row.where), f"{name or ident}: {things[row.where]}"
        people.ledger.enter(at, "row", "skipped", "it is of no person", detail)
    return [row for row in listing.rows if row.where not in things]


def _require_names(people: People) -> None:
    ids, newcomers = people.nameless, len(people.sheets) - len(people.campaign.characters)
    if not people.new and len(ids) > 1 and (len(ids) > 2 or 2 * len(ids) > newcomers):
        raise DoubtError(
            f"{counted(len(ids), 'person', 'people')} would be named by an id: "
            f"{listed((excerpt(each, 20) for each in ids), most=3)}. If another file gives their "
            "names, import the two together.",
            [Advice("Those are their names.", new=True)],
        )


def _source(listing: Listing, columns: Columns) -> Source:
    uses = {header: role for role, headers in columns.roles.items() for header in headers}
    uses |= dict.fromkeys(columns.relations, "relation")
    uses |= dict.fromkeys(columns.others, "extra" if columns.holds == "people" else "ignore")
    filled = {header for row in listing.rows for header in row.cells}
    shown = {h: uses[h] for h in listing.header if h in filled and not h.startswith("@")}
    return Source(listing.title, columns.holds, len(listing.rows), shown, columns.guessed)
