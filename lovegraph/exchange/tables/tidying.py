"""A table's rows, without what is no part of the cast: errors, marks, and places or things."""

from dataclasses import replace

from lovegraph.exchange.columns import ENDS, Columns, Reader, hints
from lovegraph.exchange.listings import Listing, Row
from lovegraph.exchange.non_names import ERROR, is_placeholder, says_what
from lovegraph.exchange.report import Ledger
from lovegraph.text.name_lists import bare_name, without_controls

_NAMING = ("name", "first name", "last name", "faction", "location")


def tidied(listing: Listing, columns: Columns, ledger: Ledger) -> Listing:
    """A typed table without its spreadsheet errors, and with plain names."""
    if not listing.typed:
        return listing
    roles = {title: role for role, titles in columns.roles.items() for title in titles}
    rows = []
    for row in listing.rows:
        cells = {}
        for title, text in row.cells.items():
            role = roles.get(title, "")
            # An error in the Secret column still makes a secret.
            if ERROR.fullmatch(text) and role != "secret":
                at, detail = (listing.title, row.where), f"{title.lstrip('@')}: {text}"
                ledger.enter(at, "value", "skipped", "a spreadsheet error", detail)
            elif role in _NAMING or (role in ENDS and not listing.notes and "[[" not in text):
                cells[title] = bare_name(text)
            elif role != "aliases" or not is_placeholder(text):
                cells[title] = without_controls(text)
        rows.append(Row(row.where, {title: text for title, text in cells.items() if text}))
    return replace(listing, rows=rows)


def things_in(listing: Listing, columns: Columns, reader: Reader) -> dict[str, str]:
    """The rows that a column such as Type calls a place, a faction or the like, with that word."""
    titles = [x for x in columns.others if hints(x, "sort") and not reader.told(x)]
    return {
        row.where: row.cells[title]
        for row in (listing.rows if columns.holds == "people" and not listing.exact else ())
        for title in titles
        if says_what(row.cells.get(title, "")) == "other"
    }
