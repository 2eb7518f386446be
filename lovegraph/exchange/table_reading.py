"""What a table's cells say of its columns, where the header alone does not."""

from collections.abc import Container
from dataclasses import replace

from lovegraph.exchange.columns import Columns
from lovegraph.exchange.formats import EDGE_HEADER
from lovegraph.exchange.listings import Listing, Row
from lovegraph.exchange.non_names import ERROR, is_placeholder
from lovegraph.exchange.people import pieces_of
from lovegraph.exchange.report import Ledger
from lovegraph.exchange.wikilinks import unlinked
from lovegraph.text.names import fold


def tidied(listing: Listing, columns: Columns, ledger: Ledger) -> Listing:
    """A typed table without its spreadsheet errors, and with plain names for wikilinks."""
    ours = listing.header[:2] == ["Label", "Id"] or listing.header[:8] == [*EDGE_HEADER]
    if ours or not listing.typed:
        return replace(listing, typed=False)
    named = {h for role in ("name", "faction", "location") for h in columns.roles.get(role, ())}
    rows = []
    for row in listing.rows:
        cells = {}
        for header, text in row.cells.items():
            # An error in the Secret column still makes a secret.
            if ERROR.fullmatch(text) and header not in columns.roles.get("secret", ()):
                at, detail = (listing.title, row.where), f"{header.lstrip('@')}: {text}"
                ledger.enter(at, "value", "skipped", "a spreadsheet error", detail)
            else:
                cells[header] = unlinked(text) if header in named else text
        rows.append(Row(row.where, cells))
    return replace(listing, rows=rows)


def with_name_columns(listing: Listing, columns: Columns, cast: Container[str]) -> Columns:
    """Any other column that mostly names the rest of the cast is a relation. `cast` is folded."""

    def names_others(title: str) -> bool:
        said = [r for r in listing.rows if title in r.cells and not is_placeholder(r.cells[title])]
        hits = 0
        for row in said:
            names = {fold(row.cells[title]), *map(fold, pieces_of(row.cells[title][:2000]))}
            hits += any(x in cast for x in names - {fold(columns.text(row.cells, "name"))})
        return hits > len(said) / 2

    free = [title for title in columns.others if title not in columns.lost]
    found = dict.fromkeys(filter(names_others, free)) if listing.holds == "people" else {}
    others = [title for title in columns.others if title not in found]
    return replace(columns, others=others, relations=columns.relations | {t: t for t in found})
