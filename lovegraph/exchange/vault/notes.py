"""One note: its front matter, its tags and its lines."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePosixPath
from typing import Any

import yaml

from lovegraph import limits
from lovegraph.exchange.nests import SECRET, said_in
from lovegraph.exchange.non_names import is_placeholder
from lovegraph.exchange.vault.comments import with_and_without
from lovegraph.exchange.vault.markdown import Line, lines_in
from lovegraph.text.names import fold
from lovegraph.text.wikilinks import unlinked

_FRONT = re.compile(r"\A(\s*)---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$\n?", re.S | re.M)
# People put a line or two above it, though Obsidian then no longer reads it.
_LATE = re.compile(
    r"\A((?:[^\n%<`]*\n){1,3}?)---[ \t]*\n(?=[a-z_]+:)(.*?)^---[ \t]*$\n?", re.S | re.M
)
# The base loader keeps every value as text, so that a man called No is not false.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass
class Note:
    """`data` is its `front` matter, and `fault` says why that could not be read."""

    path: PurePosixPath
    body: str
    data: dict[str, Any] = field(default_factory=dict)
    fault: str = ""
    front: str = ""

    @cached_property
    def name(self) -> str:
        """The file's, unless that is only a handle such as `pim-vole`, and the note gives one."""
        stem, given = self.path.stem, self.values("name") or self.values("title")
        handle = stem.islower() or re.search(r"^\d|_|-\d", stem)
        return unlinked(given[0]) or stem if given and handle else stem

    @cached_property
    def aliases(self) -> list[str]:
        texts = self.values("aliases", "alias")
        parts = texts[0].split(",") if len(texts) == 1 else texts
        names = map(unlinked, (*parts, *self.values("name")))
        return [name for name in names if not is_placeholder(name)]

    @cached_property
    def types(self) -> list[str]:
        return [*map(unlinked, self.values("type", "kind", "category", "notetype", "fileclass"))]

    @cached_property
    def tags(self) -> list[str]:
        inline = (tag for line in self.lines for tag in line.tags)
        written = [*self.values("tags", "tag"), *(inline if re.search(r"#\w", self.body) else ())]
        return re.findall(r"[\w/-]+", fold(" ".join(written)))

    @cached_property
    def lines(self) -> list[Line]:
        """With the text of its comments."""
        return list(lines_in(self._versions[0]))

    @property
    def public_lines(self) -> list[Line]:
        return list(lines_in(self._versions[1])) if self.comments else self.lines

    @property
    def comments(self) -> list[str]:
        return self._versions[2]

    def values(self, *keys: str) -> list[str]:
        own = {key: value for key, value in self.data.items() if fold(key) in keys}
        return [with_and_without(said.text)[1].strip() for said in said_in(own, lambda _: False)]

    @cached_property
    def _versions(self) -> tuple[str, str, list[str]]:
        return with_and_without(self.body)


def parse_note(path: PurePosixPath, text: str) -> Note:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    front = _FRONT.match(text) or _LATE.match(text)
    if not front or SECRET.search(front[1]):
        return Note(path, text)
    note = Note(path, f"{front[1]}\n{text[front.end() :]}", front=front[2])
    try:
        data = _loaded(front[2]) or {}
        if not isinstance(data, dict):
            raise yaml.YAMLError("it is not a list of keys")
        note.data = data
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
