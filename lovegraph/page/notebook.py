"""In a notebook, a campaign shows as its web and an answer as a table."""

from collections.abc import Iterable
from html import escape
from typing import Any

from lovegraph.editions.protocol import Answer
from lovegraph.model.campaign import Campaign
from lovegraph.page.publishing import to_html

MOST_ROWS = 12
_LEFT = ' style="text-align: left; vertical-align: top"'


def show_in_notebooks(classes: Iterable[object]) -> None:
    """Give these classes the method that Jupyter looks for. They know nothing of pages."""
    for each in classes:
        if isinstance(each, type) and (each is Campaign or hasattr(each, "to_json")):
            shown = _framed if each is Campaign else _tabled
            setattr(each, "_repr_html_", shown)  # noqa: B010


def _framed(campaign: Campaign) -> str:
    # A frame of its own keeps the page's script and style apart from the notebook's.
    page, title = escape(to_html(campaign)), escape(campaign.title or "The web")
    frame = f'title="{title}" sandbox="allow-scripts allow-downloads allow-modals"'
    return (
        f'<iframe {frame} style="width: 100%; height: 640px; border: 0" srcdoc="{page}"></iframe>'
    )


def _tabled(answer: Answer) -> str:
    return _html(answer.to_json())


def _html(value: Any) -> str:
    if isinstance(value, dict):
        filled = ((key, x) for key, x in value.items() if x not in (None, [], {}, ""))
        return _table([_heading(key), _cell(x)] for key, x in filled)
    if not isinstance(value, list | tuple):
        if isinstance(value, bool):
            return "yes" if value else "no"
        return (
            f"{value:.3f}"
            if isinstance(value, float)
            else escape("" if value is None else str(value))
        )
    items, more = (
        value[:MOST_ROWS],
        f" and {len(value) - MOST_ROWS:,} more" if len(value) > MOST_ROWS else "",
    )
    if items and all(isinstance(item, dict) for item in items):
        keys = list(dict.fromkeys(key for item in items for key in item))
        rows = ([_cell(item.get(key)) for key in keys] for item in items)
        return _table([[*map(_heading, keys)], *rows]) + more
    apart = any(isinstance(item, list | tuple) or str(item).endswith(".") for item in items)
    return ("<br>" if apart else ", ").join(map(_html, items)) + more


def _table(rows: Iterable[list[str]]) -> str:
    return f"<table>{''.join('<tr>' + ''.join(row) + '</tr>' for row in rows)}</table>"


def _heading(key: str) -> str:
    return f"<th{_LEFT}>{escape(key.replace('_', ' ') if key.islower() else key)}</th>"


def _cell(value: Any) -> str:
    return f"<td{_LEFT}>{_html(value)}</td>"
