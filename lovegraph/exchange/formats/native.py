"""JSON, of which lovegraph's own has the keys of the campaign file; and that file itself."""

import math
from datetime import date, time
from pathlib import Path
from typing import Any

from lovegraph import limits
from lovegraph.errors import FileError
from lovegraph.exchange.flattening import Flat, contents_of
from lovegraph.exchange.formats import Upload
from lovegraph.exchange.formats.markup import json_text, parse_json
from lovegraph.exchange.formats.node_link import is_node_link, node_link_contents
from lovegraph.exchange.formats.records import record_contents
from lovegraph.exchange.listings import Contents
from lovegraph.model.document.cells import toml_value
from lovegraph.model.document.dumping import to_data
from lovegraph.model.document.reading import from_data, loads
from lovegraph.model.document.schema import SETTINGS, TABLES
from lovegraph.storage.toml_edits import inline_text

# JSON has no dates or infinities, so they travel as {"$toml": "1979-05-27"}.
TAG = "$toml"


def read(upload: Upload) -> Contents:
    file, text = upload.file, upload.text()
    if file.lower().endswith(".toml"):
        campaign = loads(text, file)
    else:
        data = parse_json(text, file)
        if is_node_link(data):
            return node_link_contents(data, file)
        if not isinstance(data, dict) or not (data.keys() & TABLES or data.keys() <= {*SETTINGS}):
            return record_contents(data, file)
        campaign = from_data(_untagged(data, file, 0), file)
    return Contents(contents_of(campaign, file).listings, whole=campaign)


def write(flat: Flat, path: Path) -> dict[Path, bytes]:
    return {path: json_text(_tagged(to_data(flat.campaign))).encode()}


def _tagged(value: Any) -> Any:
    if isinstance(value, list):
        return [_tagged(item) for item in value]
    if isinstance(value, dict) and TAG not in value:
        return {key: _tagged(item) for key, item in value.items()}
    odd = isinstance(value, float) and not math.isfinite(value)
    return {TAG: inline_text(value)} if odd or isinstance(value, dict | date | time) else value


def _untagged(value: Any, file: str, depth: int) -> Any:
    """TOML has no null, so a null is a key that was left out."""
    if depth > 2 * limits.NESTING:
        raise FileError(f"{file} is nested past the limit of {limits.NESTING} levels.")
    if isinstance(value, list):
        return [_untagged(item, file, depth + 1) for item in value if item is not None]
    if not isinstance(value, dict):
        return math.nan if value != value else value
    if isinstance(value.get(TAG), str):
        return toml_value(value[TAG])
    return {k: _untagged(item, file, depth + 1) for k, item in value.items() if item is not None}
