"""XML and JSON, read within limits and written legally."""

import io
import json
import re
from collections.abc import Mapping
from typing import Any
from xml.etree.ElementTree import Element, ParseError, SubElement, indent, tostring

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from lovegraph import limits
from lovegraph.errors import FileError
from lovegraph.exchange.flattening import Value
from lovegraph.exchange.formats import Upload

MOST_ELEMENTS = 1_000_000
_ILLEGAL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def parse_xml(upload: Upload, root_tag: str) -> Element:
    """The tree, with no namespaces in its tags."""
    file, depth, count = upload.file, 0, 0
    try:
        for event, element in iterparse(io.BytesIO(upload.data), ("start", "end")):
            depth += 1 if event == "start" else -1
            count += event == "start"
            if depth > limits.NESTING:
                raise _too_deep(file)
            if count > MOST_ELEMENTS:
                raise FileError(f"{file} is past the limit of {MOST_ELEMENTS:,} XML elements.")
            if event == "end":
                element.tag = element.tag.rpartition("}")[2]
    except DefusedXmlException:
        raise FileError(
            f"{file} declares XML entities, which are refused. Export it again without them."
        ) from None
    except (ParseError, ValueError, LookupError) as error:
        raise FileError(f"{file} is not valid XML: {error}. Export it again, as UTF-8.") from None
    if element.tag != root_tag:
        raise FileError(f"{file} is XML, but has no <{root_tag}>. Check its extension.")
    root: Element = element
    return root


def parse_json(text: str, file: str) -> Any:
    try:
        data = json.loads(text)
    except RecursionError:
        raise _too_deep(file) from None
    except ValueError as error:
        raise FileError(f"{file} is not valid JSON: {error}. Export it again.") from None
    if re.search(r"(?i)\\ud[89a-f]", text) and re.search("[\ud800-\udfff]", json_text(data)):
        raise FileError(f"{file} holds half of a Unicode character. Export it again.")
    return data


def json_text(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, indent=1) + "\n"


def legal(text: str) -> str:
    """XML has no way to write most control characters."""
    return _ILLEGAL.sub("\ufffd", text)


def child(parent: Element, tag: str, attributes: Mapping[str, object] | None = None) -> Element:
    return SubElement(parent, tag, {k: legal(str(v)) for k, v in (attributes or {}).items()})


def xml_types(rows: list[dict[str, Value]]) -> dict[str, str]:
    """Each key of these rows with its type, in the words that GraphML and GEXF share."""
    types: dict[str, str] = {}
    for row in rows:
        for key, value in row.items():
            found = {bool: "boolean", int: "long"}.get(type(value), "string")
            types[key] = found if types.get(key, found) == found else "string"
    return types


def xml_bytes(root: Element) -> bytes:
    indent(root)
    return bytes(tostring(root, "utf-8", xml_declaration=True)) + b"\n"


def _too_deep(file: str) -> FileError:
    return FileError(f"{file} is nested past the limit of {limits.NESTING} levels.")
