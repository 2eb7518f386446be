"""A table's rows, without what is no part of the cast: errors, marks, and places or things."""

import re
from dataclasses import replace

from lovegraph.exchange.columns import ENDS, Columns, Reader, hints
from lovegraph.exchange.listings import Listing, Row
from lovegraph.exchange.non_names import ERROR, is_placeholder, says_what
from lovegraph.exchange.report import Ledger
from lovegraph.text.name_lists import bare_name, without_controls

_REMARK = re.compile(r"=|:$| [a-z]+ \d")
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
    """Why some rows are no people: a Type such as place, or the look of a heading or a footer."""
    if columns.holds != "people" or listing.exact:
        return {}
    titles = [x for x in columns.others if hints(x, "sort") and not reader.told(x)]
    names = {row.where: columns.name(row.cells) for row in listing.rows}
    shouted = 2 * sum(map(str.isupper, names.values())) > len(names)
    found = {}
    for row in listing.rows:
        name, alone = names[row.where], listing.typed and len(row.cells) == 1 < len(listing.header)
        loud = name.isupper() and len(name) > 4 and not shouted
        if alone and (loud or says_what(name) or _REMARK.search(name)):
            found[row.where] = "a heading or a footer"
        for kind in (row.cells.get(title, "") for title in titles):
            if says_what(kind) == "other":
                found[row.where] = kind
    return found
