"""A what-if that the referee has kept."""

import re
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from typing import Self

from lovegraph.model.records import Record

_PIECE = re.compile(r"\\(?P<literal>[\\{}])|\{(?P<name>(?:\\.|[^\\{}])+)\}")


@dataclass(frozen=True)
class Scenario(Record):
    """Statements that are played afresh whenever they are asked for. No player knows of them.

    Attributes:
        name: What follows the @.
        statements: As the file has them. A name in braces follows a renaming.
        gone: Those whom it named, and who have been removed since. No namesake takes their part.
    """

    name: str
    statements: tuple[str, ...]
    gone: tuple[str, ...] = ()

    def spelled(self, spell: Callable[[str], str]) -> list[str]:
        """The statements, with each name in braces put through `spell`."""

        def written(piece: re.Match[str]) -> str:
            return piece["literal"] or spell(_name_in(piece))

        return [_PIECE.sub(written, statement) for statement in self.statements]

    def references(self, only: Container[str] | None = None) -> Iterator[str]:
        for statement in self.statements if only is None or "statements" in only else ():
            yield from (_name_in(x) for x in _PIECE.finditer(statement) if x["name"])

    def renamed(self, rename: Callable[[str, str], str | None]) -> Self:
        gone = [*self.gone]

        def followed(piece: re.Match[str]) -> str:
            if piece["literal"]:
                return piece[0]
            if new := rename("statements", old := _name_in(piece)):
                return marked(new)
            gone.append(old)
            return literal(old)

        statements = tuple(_PIECE.sub(followed, each) for each in self.statements)
        return self.but(statements=statements, gone=tuple(dict.fromkeys(gone)))


def literal(text: str) -> str:
    return re.sub(r"[\\{}]", r"\\\g<0>", text)


def marked(name: str) -> str:
    return f"{{{literal(name)}}}"


def _name_in(piece: re.Match[str]) -> str:
    return re.sub(r"\\(.)", r"\1", piece["name"])
