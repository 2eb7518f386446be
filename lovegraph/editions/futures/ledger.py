"""What one run came to, in terms that both editions have."""

from collections.abc import Collection, Iterable
from typing import Literal

Ending = Literal["death", "union", "heartbreak", "tragedy", "nothing"]
"""How a run leaves someone. Of several, the first stands."""
Way = Literal[
    "jealousy", "refusal", "indifference", "rivalry", "union",
    "ceremony", "interference", "quitting", "betrayal",
]  # fmt: skip
"""How one person can stand in another's way."""


class Ledger:
    """Heartbreaks and hindrances are kept only for those who are `followed`.

    Attributes:
        tragedies: For each, whom it struck and whose jealousy brought it.
        hindrances: Who was hindered, by whom and in what way.
    """

    def __init__(self, followed: Collection[str] = ()) -> None:
        self.followed = followed
        self.unions: list[tuple[str, ...]] = []
        self.tragedies: list[tuple[tuple[str, ...], Collection[str]]] = []
        self.deaths: list[str] = []
        self.heartbreaks: dict[str, str] = {}
        self.hindrances: set[tuple[str, str, Way]] = set()

    def hinder(self, people: Iterable[str], by: str, way: Way) -> None:
        for name in people:
            if name in self.followed and name != by:
                self.hindrances.add((name, by, way))

    def break_hearts(self, people: Iterable[str], over: str) -> None:
        for name in people:
            if name in self.followed and name != over:
                self.heartbreaks[name] = over

    def endings(self) -> dict[str, tuple[Ending, tuple[str, ...]]]:
        """For each who is followed, with the others in the union or the one whom they lost."""
        found: dict[str, tuple[Ending, tuple[str, ...]]] = {}
        for people, _ in self.tragedies:
            for name in people:
                found[name] = "tragedy", ()
        for name, over in self.heartbreaks.items():
            found[name] = "heartbreak", (over,)
        for members in self.unions:
            for name in members:
                found[name] = "union", tuple(other for other in members if other != name)
        for name in self.deaths:
            found[name] = "death", ()
        return {name: found.get(name, ("nothing", ())) for name in self.followed}
