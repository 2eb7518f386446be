"""Plain data becomes a campaign, or one error that lists all its mistakes."""

import math
import re
import tomllib
from collections.abc import Mapping
from typing import Any

from lovegraph import limits
from lovegraph.errors import CampaignError
from lovegraph.model.campaign import Campaign
from lovegraph.model.document import schema
from lovegraph.model.document.linking import describe, link
from lovegraph.model.records import Record
from lovegraph.text.names import keyword
from lovegraph.text.prose import excerpt
from lovegraph.version import CAMPAIGN_FORMAT

# tomllib takes quadratic time and memory over a long dotted key.
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\."""
_DEEP_KEY = re.compile(rf"(?m)(?:^[ \t]*+\[{{0,2}}|[{{,])(?:{_KEY_PART}){{{4 * limits.NESTING}}}")
_TOO_DEEP = f"It is nested past the limit of {limits.NESTING} levels."


def loads(text: str, source: str = "The campaign") -> Campaign:
    """The campaign that a TOML text describes.

    Args:
        text: What a campaign file holds.
        source: What to call it in errors.

    Raises:
        CampaignError: It has mistakes, which are all listed.

    Example:
        >>> list(lovegraph.loads('character = [{ name = "Ann" }]'))
        ['Ann']
    """
    return from_data(parse_toml(text, source), source)


def parse_toml(text: str, source: str) -> dict[str, Any]:
    if _DEEP_KEY.search(text):
        raise CampaignError(source, [_TOO_DEEP])
    try:
        return tomllib.loads(text.removeprefix("\ufeff"), parse_float=_float)
    except RecursionError:
        raise CampaignError(source, [_TOO_DEEP]) from None
    except ValueError as error:
        raise CampaignError(source, [_bad_toml(text, str(error))]) from None


def from_data(data: Mapping[str, Any], source: str = "The campaign") -> Campaign:
    problems: list[str] = []
    top = {key: value for key, value in data.items() if keyword(key) not in schema.TABLES}
    settings = schema.read_keys(top, schema.SETTINGS | dict.fromkeys(schema.TABLES, list), problems)
    _check_format(settings.pop("format", CAMPAIGN_FORMAT), source)
    mistakes: list[str] = []
    house_rules = schema.read_keys(settings.pop("rules", {}), schema.house_rule_readers(), mistakes)
    problems += [f"[rules]: {mistake}" for mistake in mistakes]

    records: list[Record] = []
    for kind, shape in schema.TABLES.items():
        tables = tables_of(data, kind)
        if kind == "character" and len(tables) > limits.CHARACTERS:
            limit = f"{len(tables):,} characters are past the limit of {limits.CHARACTERS:,}."
            raise CampaignError(source, [limit])
        for index, table in enumerate(tables):
            if not isinstance(table, dict):
                problems.append(f"{kind} {index + 1}: begin each one with a [[{kind}]] line.")
                continue
            mistakes = []
            record = shape.read(table, mistakes, origin=index)
            if mistakes:
                place = describe(record) if record else f"{kind} {index + 1}"
                problems += [f"{place}: {mistake}" for mistake in mistakes]
            if record:
                records.append(record)
    return link(Campaign(house_rules=house_rules, **settings), records, source, problems)


def tables_of(data: Mapping[str, Any], kind: str) -> list[Any]:
    """The tables of one kind, however its header is capitalised."""
    found = (value for key, value in data.items() if keyword(key) == kind)
    return [table for value in found for table in (value if isinstance(value, list) else [None])]


def _check_format(version: int, source: str) -> None:
    if version != CAMPAIGN_FORMAT:
        cure = "Upgrade lovegraph to open it." if version else "Write format = 1."
        known = f"It is in format {version}, and this lovegraph reads format {CAMPAIGN_FORMAT}."
        raise CampaignError(source, [f"{known} {cure}"])


def _bad_toml(text: str, reason: str) -> str:
    place = re.search(r" \(at (?:line (\d+), column \d+|end of document)\)$", reason)
    if not place:
        return "A number is too long to read. Shorten it, or put it in quotes."
    lines = text.split("\n")
    number = int(place[1] or len(lines))
    line, cause = lines[number - 1], reason[: place.start()]
    if re.search("[“”‘’]", line):
        cure = 'Use straight quotes (") and not curly ones.'
    elif "overwrite" in cause or "twice" in cause:
        cure = "Give each key once, and begin each record with a header such as [[character]]."
    elif "\r" in line.rstrip("\r"):
        cure = "Save the file with LF or CRLF line ends."
    elif re.search(r"[\xa0\u200b\u3000\ufeff]", line):
        cure = "Retype the line: it holds an invisible or non-breaking space."
    elif "\\" in line:
        cure = "Put text with a backslash in 'single quotes'."
    else:
        cure = 'A line reads key = "text", key = 3 or key = true; a comment starts with #.'
    return f"line {number} is not valid TOML ({cause}): {excerpt(line)}. {cure}"


def _float(text: str) -> float:
    """Always the same NaN, so that a table that holds one equals itself when read again."""
    return math.nan if "nan" in text else float(text)
