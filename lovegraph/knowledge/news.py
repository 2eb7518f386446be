"""What each viewer took away from a step, as data. The history keeps it, and recaps word it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from lovegraph.model.campaign import Campaign

HIDDEN, LINE, TITLE = "hidden", "line", "title"


class Tiding(NamedTuple):
    """One thing that was seen or heard.

    Attributes:
        what: Which of the things in `story.py` it is; or a `line` told, an evening's `title`, or
            something `hidden`.
        topic: What it would be hidden with: keys of the first one's sheet, or a kind of link.
        who: The characters whom it names, its subject first.
        word: A place, an asset, a bond's name or the like.
        source: The character who told it.
    """

    what: str
    topic: str = ""
    who: tuple[str, ...] = ()
    word: str = ""
    amount: int = 0
    source: str = ""

    def to_json(self) -> dict[str, Any]:
        return {k: [*x] if isinstance(x, tuple) else x for k, x in self._asdict().items() if x}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Tiding":
        return cls(**{**data, "who": tuple(data.get("who", ()))})


@dataclass(frozen=True, slots=True)
class News:
    """The tidings of the `referee`, of all the `players`, and of those `others` who got their own.

    Attributes:
        witnesses: The player characters who saw the step, or None if they all did.
        start: The campaign that it began with. It is not stored.
    """

    referee: Sequence[Tiding] = ()
    players: Sequence[Tiding] = ()
    others: Mapping[str, Sequence[Tiding]] = field(default_factory=dict)
    witnesses: tuple[str, ...] | None = None
    start: Campaign | None = field(default=None, compare=False, repr=False)

    def of(self, viewer: str | None) -> Sequence[Tiding]:
        return self.referee if viewer is None else self.others.get(viewer, self.players)

    def told(self, line: Tiding) -> "News":
        """With a line for the witnesses."""
        everyone = self.witnesses is None
        hearers = self.others if self.witnesses is None else self.witnesses
        return replace(
            self,
            referee=(*self.referee, line._replace(who=())),
            players=(*self.players, line) if everyone else self.players,
            others={**self.others, **{name: (*self.of(name), line) for name in hearers}},
        )

    def to_json(self) -> dict[str, Any]:
        found = {"players": _dumped(self.players)}
        if self.referee != self.players:
            found["referee"] = _dumped(self.referee)
        others = {name: _dumped(tidings) for name, tidings in self.others.items()}
        witnesses = None if self.witnesses is None else [*self.witnesses]
        return {**found, "others": others, "witnesses": witnesses}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "News":
        players, witnesses = _read(data["players"]), data["witnesses"]
        return cls(
            _read(data["referee"]) if "referee" in data else players,
            players,
            {name: _read(tidings) for name, tidings in data["others"].items()},
            None if witnesses is None else tuple(witnesses),
        )


def _dumped(tidings: Iterable[Tiding]) -> list[dict[str, Any]]:
    return [each.to_json() for each in tidings]


def _read(data: Iterable[Mapping[str, Any]]) -> tuple[Tiding, ...]:
    return tuple(map(Tiding.from_json, data))
