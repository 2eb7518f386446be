"""A change in the making. Rules write to a draft; the campaign they were given stays as it is."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

from lovegraph import limits
from lovegraph.engine.beliefs import settle_changes
from lovegraph.engine.events import Change, Event, Roll
from lovegraph.engine.participants import among
from lovegraph.engine.questions import Question, yes_or_no
from lovegraph.engine.table import Table
from lovegraph.errors import InputError
from lovegraph.knowledge.facts import Fact, subject_of
from lovegraph.model import ruleset
from lovegraph.model.campaign import Campaign
from lovegraph.model.document import values
from lovegraph.model.editing import settled, swapped
from lovegraph.model.leaks import leaks
from lovegraph.model.lookalikes import lookalikes
from lovegraph.model.records import Character, Record
from lovegraph.model.secrets import is_hidden
from lovegraph.text.blend import blend
from lovegraph.text.names import checked_name
from lovegraph.text.prose import excerpt

T = TypeVar("T")
C = TypeVar("C", bound=Change)
R = TypeVar("R", bound=Record)


BY_DIE = "Pick one, give the face of your d6, or have it rolled."


class Draft:
    """`secret` hides whatever is new. A `hushed` step hides its changes of heart, too.

    Of a step that is `unseen`, whatever still shows is pointed out.
    """

    def __init__(
        self, campaign: Campaign, table: Table | None = None, secret: bool = False
    ) -> None:
        self.start = self.campaign = campaign
        self.table = table or Table()
        self.secret = self.hushed = self.unseen = secret
        self.events: list[Event] = []
        self.rolls: list[Roll] = []
        self.warnings: list[str] = []
        self._restated: dict[Fact, None] = {}
        self._numbers: dict[str, int] = {}

    def rehearsal(self) -> "Draft":
        """A draft from this point on, of which nobody hears and nothing is kept."""
        return Draft(self.campaign, secret=self.secret)

    def supposed(self) -> Change:
        """The result of what is only supposed, where nothing can leak."""
        return Change(settled(self.campaign), tuple(self.events), tuple(self.rolls))

    def concerns(self, *records: Record | None) -> None:
        """A step about something secret is one that players are not to see."""
        self.unseen |= any(is_hidden(self.campaign, record) for record in records if record)

    def done(self) -> Change:
        return self.done_as(Change)

    def done_as(self, result: type[C], /, **results: Any) -> C:
        """The result, with a warning for whatever the referee may not have meant."""
        settle_changes(self)
        before, after = self.start, settled(self.campaign)
        doubts = [*lookalikes(before, after), *leaks(before, after, unseen=self.unseen)]
        return result(
            self.campaign,
            tuple(self.events),
            tuple(self.rolls),
            spare_rolls=tuple(self.table.spare),
            warnings=tuple(dict.fromkeys([*self.warnings, *doubts])),
            facts=tuple(self._restated),
            **results,
        )

    # Telling and asking

    def tell(self, kind: str, text: str, *who: str, minor: bool = False, **data: Any) -> None:
        self.events.append(Event(kind, text, who, minor, data))
        self.table.hear(self.events[-1])

    def roll(self, purpose: str, target: int) -> int:
        """3d6 against a target."""
        self.rolls.append(Roll(purpose, self.table.roll(purpose, 3, target), target))
        return self.rolls[-1].total

    def roll_row(self, table: str) -> str:
        """A row of a d6 table, for whoever was asked to pick one and has left it to the die."""
        purpose = f"the {table} table"
        self.rolls.append(Roll(purpose, self.table.roll_unasked(purpose)))
        return ruleset.row_names(self.campaign.edition, table)[self.rolls[-1].total - 1]

    def check(self, purpose: str, target: int, name: str) -> bool:
        """Roll a check of `name`'s, and tell how it went."""
        total = self.roll(purpose, target)
        result = "passes" if total <= target else "fails"
        text = f"{purpose}: {total} against {target}, {result}."
        self.tell("roll", text, name, minor=True, total=total, target=target)
        return total <= target

    def ask(self, question: Question[T], given: str | None = None) -> T:
        """The answer `given` beforehand, or else the table's."""
        return self.table.choose(question) if given is None else question.read(given)

    def ask_who(
        self, kind: str, prompt: str, group: Sequence[str], default: str, given: str | None = None
    ) -> str:
        def read(text: str) -> str:
            (name,) = among(self.campaign, [text], group, "be chosen")
            return name

        if given is None and len(group) == 1:
            return group[0]
        return self.ask(
            Question(kind, group, prompt, read, default, group, closed=True, person=True), given
        )

    def ask_row(self, table: str, about: Sequence[str], given: str | None) -> str:
        """A row of one of the edition's d6 tables, picked or rolled; or `custom`."""
        names = ruleset.row_names(self.campaign.edition, table)
        menu = [*names, "custom"]

        def read(text: str) -> str:
            return ruleset.row_named(names, text, table, ["custom", "roll"])

        name = self.ask(
            Question(table, about, f"Which {table}?", read, "roll", menu, hint=BY_DIE), given
        )
        return self.roll_row(table) if name == "roll" else name

    def ask_if_hushed(self, what: str, about: Sequence[str]) -> bool:
        """Whether the referee, if there to be asked, keeps this from the players."""
        if self.unseen or not self.table.attended:
            return False
        question = yes_or_no("seen", about, f"Do the players know of this {what}?", "yes")
        self.hushed = self.unseen = not self.ask(question)
        return self.hushed

    def need_score(self, name: str, key: str) -> None:
        """Ask for a score that the sheet leaves out, and save it; unattended, say it is assumed."""
        if getattr(self.sheet(name), key) is not None:
            return
        score, title = self.campaign.score(name, key), key.capitalize()
        if self.table.attended:
            prompt = f"What is {name}'s {title}?"
            score = self.ask(Question("score", [name], prompt, values.count, str(score)))
            self.edit(name, **{key: score})
            self.tell("sheet", f"{name} has {title} {score}.", name, minor=True)
        else:
            self.tell("assumed", f"{name}'s {title} is assumed to be {score}.", name, minor=True)

    # Changing records

    def sheet(self, name: str) -> Character:
        return self.campaign.characters[name]

    def add(self, record: R) -> R:
        self._swap(None, record)
        return record

    def change(self, record: R, **changes: Any) -> R:
        changed = replace(record, **changes)
        self.rely_on(record, *(key for key, x in changes.items() if getattr(record, key) == x))
        self._swap(record, changed)
        return changed

    def rely_on(self, record: Record, *keys: str) -> None:
        """This step would be another if these keys were otherwise, though it leaves them be."""
        for key in keys:
            self._restated[Fact(subject_of(record), key)] = None

    def drop(self, record: Record) -> None:
        self._swap(record, None)

    def _swap(self, old: Record | None, new: Record | None) -> None:
        self.campaign = swapped(self.campaign, old, new, spent=self.campaign is not self.start)

    def edit(self, name: str, **changes: Any) -> None:
        self.change(self.sheet(name), **changes)

    def shift(self, name: str, key: str, amount: int, *, minor: bool = True) -> int:
        """Raise or lower a count, which stops at 0. Returns the change that was really made."""
        before = self.campaign.score(name, key)
        after = min(limits.NUMBER, max(0, before + amount))
        assumed = f", from an assumed {before}" if getattr(self.sheet(name), key) is None else ""
        self.edit(name, **{key: after})
        if after != before:
            verb = "gains" if amount > 0 else "loses"
            text = f"{name} {verb} {abs(after - before)} {key} (now {after}{assumed})."
            self.tell(key, text, name, minor=minor, by=after - before, now=after)
        elif amount < 0:
            self.tell(key, f"{name} has no {key} to lose.", name, minor=True)
        return after - before

    def free_name(self, text: str) -> str:
        """A name for something new, if nothing has it yet."""
        name = checked_name(text)
        if self.campaign.in_use(name):
            raise InputError(f"The name {excerpt(name)} is already in use. Choose another.")
        return name

    def blended(self, members: Sequence[str]) -> str:
        """A free name that blends theirs."""
        return blend(members, self.campaign.in_use, self._numbers)
