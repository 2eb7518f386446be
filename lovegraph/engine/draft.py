"""A change in the making. Rules write to a draft; the campaign they were given stays as it is."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, TypeVar

from lovegraph import limits
from lovegraph.engine.beats import Beat, Scene, Swap
from lovegraph.engine.events import Change, Event, Roll
from lovegraph.engine.participants import among, several
from lovegraph.engine.questions import Dice, Question, yes_or_no
from lovegraph.engine.table import Rehearsal, Table
from lovegraph.engine.witnessing import witnessed
from lovegraph.errors import InputError
from lovegraph.knowledge.facts import Fact, differing, subject_of
from lovegraph.knowledge.news import Tiding
from lovegraph.model import ruleset
from lovegraph.model.campaign import Campaign
from lovegraph.model.document import values
from lovegraph.model.editing import settled, swapped
from lovegraph.model.lookalikes import lookalikes
from lovegraph.model.records import Character, Record
from lovegraph.model.secrets import is_hidden, player_named
from lovegraph.text.blend import blend
from lovegraph.text.names import checked_name
from lovegraph.text.prose import excerpt

T = TypeVar("T")
C = TypeVar("C", bound=Change)
R = TypeVar("R", bound=Record)


BY_DIE = "Pick one, give the face of your d6, or have it rolled."


class Draft:
    """It keeps no beliefs: `done` works them out from those at the `start`, and from the `beats`.

    Attributes:
        whole: Who acts in the whole step, what it is about, and whether it is secret.
        seen_by: The player characters who witness it besides.
    """

    def __init__(
        self,
        campaign: Campaign,
        table: Table | None = None,
        secret: bool = False,
        seen_by: Iterable[str] = (),
    ) -> None:
        self.start = campaign
        self.campaign = replace(campaign, beliefs=()) if campaign.beliefs else campaign
        self.table = table or Table()
        self.seen_by = tuple(player_named(campaign, name) for name in several(seen_by))
        self.whole = Beat(secret=secret or bool(self.seen_by))
        self.beats = [Beat()]
        self.events: list[Event] = []
        self.rolls: list[Roll] = []
        self.warnings: list[str] = []
        self._restated: dict[Fact, None] = {}
        self._numbers: dict[str, int] = {}
        self.table.watch(self)

    def rehearsal(self) -> "Draft":
        """A draft from this point on, of which nobody hears and nothing is kept."""
        return Draft(replace(self.campaign, beliefs=self.start.beliefs), secret=self.secret)

    def supposed(self) -> Change:
        """The result of what is only supposed. Memories are worked out only if there are any."""
        private = any(beat.teach or beat.secret or beat.refusal for beat in self.beats)
        campaign = settled(self.campaign)
        if private or self.start.beliefs:
            campaign = witnessed(self).campaign
        return Change(campaign, tuple(self.events), tuple(self.rolls))

    def done(self) -> Change:
        return self.done_as(Change)

    def done_as(self, result: type[C], /, **results: Any) -> C:
        """The result, with a warning for whatever the referee may not have meant."""
        settled(self.campaign)
        if isinstance(self.table, Rehearsal):
            return result(self.campaign, tuple(self.events), tuple(self.rolls), **results)
        after, news, warnings = witnessed(self)
        return result(
            after,
            tuple(self.events),
            tuple(self.rolls),
            spare_rolls=tuple(self.table.spare),
            warnings=tuple(
                dict.fromkeys([*self.warnings, *lookalikes(self.start, after), *warnings])
            ),
            facts=tuple(self._restated),
            news=news,
            **results,
        )

    # Who sees it

    @property
    def secret(self) -> bool:
        """Whether whatever is new is hidden."""
        return self.whole.secret or self.beats[-1].secret

    @contextmanager
    def beat(self, beat: Beat) -> Iterator[None]:
        self.beats.append(beat)
        yield
        self.beats.append(Beat())

    def play(self, rule: Callable[["Draft"], object], beat: Beat | None = None) -> None:
        """Play a rule here, and later on each witness's view."""
        with self.beat(replace(beat or Beat(), replay=rule)):
            rule(self)

    def stage(self, actors: Iterable[str], *about: Record) -> None:
        """Say who acts in the whole step. Only those who know what it is `about` see it too."""
        self.whole.actors, self.whole.about = tuple(actors), [*about]

    def show(self, scene: Scene | Tiding, *, appearing: Iterable[str] = ()) -> None:
        """Tell the witnesses how something went. What changes from here on comes after that."""
        if self.beats[-1].swaps and self.beats[-1].scenes:
            self.beats.append(Beat())
        told: Scene = (lambda _: [scene]) if isinstance(scene, Tiding) else scene
        self.beats[-1].scenes.append(told)
        self.beats[-1].true_scenes += told(self.campaign)
        self.beats[-1].appearing += appearing

    # Telling and asking

    def tell(self, kind: str, text: str, *who: str, minor: bool = False, **data: Any) -> None:
        self.events.append(Event(kind, text, who, minor, data))
        self.table.hear(self.events[-1])

    def roll(self, purpose: str, target: int, name: str) -> int:
        """3d6 of `name`'s against a target."""
        self.table.expect([Dice(purpose, 3, target, name)])
        self.rolls.append(Roll(purpose, self.table.roll(purpose, 3, target), target))
        return self.rolls[-1].total

    def roll_row(self, table: str) -> str:
        """A row of a d6 table, for whoever was asked to pick one and has left it to the die."""
        purpose = f"the {table} table"
        self.rolls.append(Roll(purpose, self.table.roll_unasked(purpose)))
        return ruleset.row_names(self.campaign.edition, table)[self.rolls[-1].total - 1]

    def check(self, purpose: str, target: int, name: str) -> bool:
        """Roll a check of `name`'s, and tell how it went."""
        total = self.roll(purpose, target, name)
        result = "passes" if total <= target else "fails"
        text = f"{purpose}: {total} against {target}, {result}."
        self.tell("roll", text, name, minor=True, total=total, target=target)
        return total <= target

    def ask(self, question: Question[T], given: str | None = None) -> T:
        """The answer `given` beforehand, or else the table's."""
        return self.table.choose(question) if given is None else question.read(given)

    def ask_who(
        self,
        kind: str,
        prompt: str,
        group: Sequence[str],
        default: str,
        given: str | None = None,
        *,
        to: str | None = None,
    ) -> str:
        def read(text: str) -> str:
            (name,) = among(self.campaign, [text], group, "be chosen")
            return name

        if given is None and len(group) == 1:
            return group[0]
        return self.ask(
            Question(kind, group, prompt, read, default, group, closed=True, person=True, to=to),
            given,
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

    def ask_if_seen(self, what: str, *, likely: bool = True) -> None:
        """Let the referee, if there to be asked, make the step secret."""
        hidden = any(is_hidden(self.campaign, record) for record in self.whole.about)
        if self.table.attended and self.table.asks_who_sees and not (self.secret or hidden):
            prompt, default = f"Do the players know of this {what}?", "yes" if likely else "no"
            self.whole.secret = not self.ask(yes_or_no("seen", self.whole.actors, prompt, default))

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
        self.put(None, record)
        return record

    def change(self, record: R, **changes: Any) -> R:
        changed = replace(record, **changes)
        self.rely_on(record, *(key for key, x in changes.items() if getattr(record, key) == x))
        self.put(record, changed, tuple(changes))
        return changed

    def rely_on(self, record: Record, *keys: str) -> None:
        """This step would be another if these keys were otherwise, though it leaves them be."""
        for key in keys:
            self._restated[Fact(subject_of(record), key)] = None

    def drop(self, record: Record) -> None:
        self.put(record, None)

    def put(self, old: Record | None, new: Record | None, stated: tuple[str, ...] = ()) -> None:
        """Add, replace or drop a record."""
        self.campaign = swapped(self.campaign, old, new, spent=self.campaign is not self.start)
        self.beats[-1].swaps.append(Swap(old, new, stated))

    def become(self, campaign: Campaign) -> None:
        """Change many records at once."""
        self.beats[-1].swaps += [Swap(*pair) for pair in differing(self.campaign, campaign)]
        self.campaign = campaign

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
