"""One note: its front matter, its tags, and its text with the comments marked."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any

import yaml

from lovegraph import limits
from lovegraph.text.names import fold

_FRONT = re.compile(r"\A\s*---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$\n?", re.S | re.M)
# One that is never closed runs to the end, as in Obsidian.
COMMENT = re.compile(r"%%(.*?)(?:%%|\Z)|<!--(.*?)(?:-->|\Z)", re.S)
_TAG = re.compile(r"(?<!\S)#([^\W\d][\w/-]*)")
_CODE = re.compile(r"^```.*?(?:^```|\Z)|`[^`\n]*`", re.S | re.M)
# The base loader keeps every value as text, so that a man called No is not false.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass
class Note:
    """`fields` has each key of the front matter with its texts. `fault` says why it has none."""

    path: PurePosixPath
    body: str
    fields: dict[str, list[str]] = field(default_factory=dict)
    fault: str = ""
    front: str = ""

    @property
    def name(self) -> str:
        return self.path.stem

    def values(self, *keys: str) -> list[str]:
        return [text for key, texts in self.fields.items() if fold(key) in keys for text in texts]

    def tags(self) -> list[str]:
        """Each level of each tag, folded."""
        written = " ".join(self.values("tags", "tag"))
        inline = " ".join(_TAG.findall(_CODE.sub("", self.body)))
        return re.findall(r"[\w-]+", fold(f"{written} {inline}"))


def parse_note(path: PurePosixPath, text: str) -> Note:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not (front := _FRONT.match(text)):
        return Note(path, text)
    note = Note(path, text[front.end() :], front=front[1])
    try:
        data = _loaded(front[1]) or {}
        if not isinstance(data, dict):
            raise yaml.YAMLError("it is not a list of keys")
        note.fields = dict(_flattened(data))
    except yaml.MarkedYAMLError as error:
        line = f", on line {error.problem_mark.line + 2}" if error.problem_mark else ""
        note.fault = f"{error.problem}{line}"
    except yaml.YAMLError as error:
        note.fault = str(error).partition("\n")[0]
    return note


def _loaded(text: str) -> Any:
    depth = 0
    for event in yaml.parse(text, _LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if isinstance(event, yaml.AliasEvent) or depth > limits.NESTING:
            raise yaml.YAMLError("it has a YAML alias, or is nested too deep")
    return yaml.load(text, _LOADER)


def _flattened(data: dict[str, Any]) -> Iterator[tuple[str, list[str]]]:
    """The keys inside a key, such as `relationships`, count as the note's own."""
    for key, value in data.items():
        for item in value if isinstance(value, list) else [value]:
            if isinstance(item, dict):
                yield from _flattened(item)
        yield key, list(_texts(value))


def _texts(value: Any) -> Iterator[str]:
    match value:
        # YAML takes an unquoted [[link]] for a list in a list.
        case [list() as inner] if inner and all(isinstance(each, str) for each in inner):
            yield f"[[{', '.join(inner)}]]"
        case list():
            yield from (text for each in value for text in _texts(each))
        case str() if value.strip() not in ("", "~", "null"):
            yield value.strip()
