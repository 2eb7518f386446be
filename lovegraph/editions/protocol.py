"""What the rest of lovegraph may ask of an edition."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple, Protocol

from lovegraph.editions.chances import Chance
from lovegraph.editions.counsel import Counsel
from lovegraph.editions.futures.ledger import Ledger
from lovegraph.editions.terms import Term
from lovegraph.engine.draft import Draft
from lovegraph.engine.events import Change
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Bond, Character, Romance
from lovegraph.statements.forms import Clause
from lovegraph.text.report import Command, Report


class Answer(Protocol):
    def to_json(self) -> dict[str, Any]: ...

    def report(self) -> Report: ...


@dataclass(frozen=True)
class Occasion:
    """Who would embrace or kiss, initiator first, and what bears on it. Names are as typed."""

    names: Sequence[str]
    frivolous: Sequence[str] = ()
    romance: str | None = None
    grudge: Sequence[str] = ()
    bonus: Sequence[str] = ()
    penalty: Sequence[str] = ()


@dataclass(frozen=True, kw_only=True)
class Checked:
    """What a verdict and a forecast have in common.

    Attributes:
        campaign: The campaign that was asked: as supposed, and as the players know it if so asked.
        occasion: Who takes part and what bears on it, with names as the file spells them.
        statements: What was supposed, the move to a meeting place included.
    """

    campaign: Campaign = field(repr=False, compare=False)
    occasion: Occasion = field(default=Occasion(()), repr=False, compare=False)
    statements: tuple[str, ...] = field(default=(), repr=False, compare=False)


class Lot(NamedTuple):
    """Someone's `match`, as `check` and `plan` see it. Its `road` is so many of a `unit` long."""

    match: tuple[str, ...]
    verdict: str
    road: int | None = None
    unit: str = ""
    jealous: tuple[str, ...] = ()
    romance: str | None = None


class Futures(Protocol):
    """Plays one campaign forward. Like dice give the same run, whether it is counted or told."""

    @property
    def assumptions(self) -> str:
        """What its runs take for granted, in brief."""

    def play(self, random: Random, rounds: int, followed: Collection[str]) -> Ledger: ...

    def story(self, random: Random, rounds: int) -> Iterator[tuple[int, Collection[str], str]]:
        """Each scene's round, who is in it, and its sentences. Round 0 comes before any turn."""


class Edition(Protocol):
    @property
    def scores(self) -> tuple[str, ...]:
        """The scores that its sheets have. Its checks are made against the first."""

    @property
    def played_keys(self) -> tuple[str, ...]:
        """The keys of a sheet that its rules alone turn on."""

    @property
    def tables(self) -> tuple[str, ...]:
        """The names of its d6 tables."""

    @property
    def couple(self) -> type[Bond] | type[Romance]:
        """The record that joins lovers."""

    @property
    def plays_slots(self) -> bool:
        """Whether loves and foes decide anything. Either edition keeps and draws them."""

    @property
    def sample_sheet(self) -> Mapping[str, str | int]:
        """Keys to show in a new campaign's comments."""

    # Statements

    def take_effect(self, draft: Draft, clause: Clause) -> None:
        """Make a clause true."""

    def suppose(self, draft: Draft, clause: Clause) -> None:
        """The same, with what can only be supposed: an embrace or a ceremony that succeeds."""

    def reveal_death(self, draft: Draft, name: str) -> None:
        """Play what follows from a death that the file only marks."""

    def tangle(self, draft: Draft, named: Collection[str], difficulty: str, seed: int) -> Change:
        """Deal the cast a story, and change nothing that is written."""

    # Questions

    def check(self, campaign: Campaign, occasion: Occasion) -> Checked:
        """How would this end? The `occasion` of the answer has the names spelled out."""

    def hooks(
        self, campaign: Campaign, names: Sequence[str], *, max_size: int, near: bool, tragic: bool
    ) -> Answer:
        """Who can embrace or kiss now?"""

    def plan(self, campaign: Campaign, names: Sequence[str], romance: str | None) -> Answer:
        """What is the road to a union?"""

    def what_if(self, campaign: Campaign, statements: Sequence[str]) -> Answer:
        """What would these statements change?"""

    def levers(self, campaign: Campaign, *, deaths: bool) -> Answer:
        """Which statements would change the most?"""

    def knots(self, campaign: Campaign) -> Answer:
        """What is the shape of the drama?"""

    def match(self, campaign: Campaign, name: str) -> tuple[str, ...]:
        """Someone, and those with whom they are nearest to a union, if there are any."""

    def lot(self, campaign: Campaign, name: str) -> Lot:
        """How does their match stand?"""

    # The same questions, of a player's view

    def known_hooks(
        self, view: Campaign, names: Sequence[str], max_size: int
    ) -> tuple[list[tuple[str, ...]], bool]:
        """The embraces or kisses that are worth judging, and whether there may be more."""

    def chance(self, view: Campaign, names: Sequence[str]) -> Chance:
        """How could this one go?"""

    def counsel(self, view: Campaign, names: Sequence[str], romance: str | None) -> Counsel:
        """What is the road to a union, and the best thing to do next?"""

    # Scenes

    def scene_terms(self, campaign: Campaign) -> Mapping[str, Term]:
        """What a pattern can say in this edition alone."""

    def foresee(self, campaign: Campaign, command: Command) -> str | None:
        """The odds and verdict of a command that turns on dice, or None for any other.

        It raises an error if the command cannot be played just now.
        """

    def knock_ons(self, before: Campaign, after: Campaign, names: Sequence[str]) -> Iterator[str]:
        """What a change to these people does to their prospects, the weightiest first."""

    def futures(self, campaign: Campaign) -> Futures:
        """How might it go on?"""

    # Words

    def sheet_lines(self, sheet: Character) -> dict[str, str]:
        """The lines, by label, that only this edition has on a character's sheet."""

    def standing(self, campaign: Campaign) -> dict[str, list[str]]:
        """What is unfinished just now, as sentences by label."""

    def remarks(self, campaign: Campaign) -> Iterable[str]:
        """What is valid, but may not be what was meant."""

    def import_remarks(self, before: Campaign, after: Campaign) -> Iterable[str]:
        """What an import brought that will not play as it looks."""
