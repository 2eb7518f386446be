"""A choice that the rules leave to people, as data that any front end can put to them."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, asdict, dataclass, field
from typing import Any, Generic, Literal, TypeVar

from lovegraph.errors import InputError
from lovegraph.model.document.values import flag
from lovegraph.text.names import fold, pick
from lovegraph.text.prose import listed

T = TypeVar("T")
UNNAMED = "unnamed"
"""The answer that leaves a part in the story to nobody in particular."""


@dataclass(frozen=True)
class Dice:
    """So many d6, rolled for a `purpose`. A check passes at its `target` or less.

    They are the dice of the character `who`, or with None the referee's.
    """

    purpose: str
    count: int
    target: int | None = None
    who: str | None = None


@dataclass(frozen=True)
class Question(Generic[T]):
    """A choice that the rules leave to people.

    Attributes:
        kind: What is being decided, such as `attitude`, `new love`, `victim` or `dice`.
        about: The characters whom it concerns.
        asked: The question in words, without its `hint`.
        read: Turns an answer into its meaning, or raises LovegraphError. It changes nothing.
        default: The answer that stands if none is given, or None if one must be.
        menu: Likely answers, to be listed. Others may do too, unless it is `closed`.
        words: The answers that the prompt itself spells out.
        option: The argument that gives the answer beforehand, where there is no default.
        stop: The answer that ends the conversation here and keeps what has happened so far.
        hint: How it can be answered.
        closed: Whether its `choices` are all that it can be answered with.
        person: Whether a character's name answers it.
        empty: What an empty answer does, if there can be one: `skip` the question, or `finish` a
            list that is asked for an item at a time.
        dice: The `purpose`, `count` and `target` of the dice that it asks for.
        reasons: Why each answer of the `menu` is offered, where there is something to say.
        to: The character whose choice the rules make it. With None it is the referee's.
    """

    kind: str
    about: Sequence[str]
    asked: str
    read: Callable[[str], T]
    default: str | None = None
    menu: Sequence[str] = ()
    words: Sequence[str] = ()
    option: str = ""
    stop: str | None = None
    _: KW_ONLY
    hint: str = ""
    closed: bool = False
    person: bool = False
    empty: Literal["skip", "finish"] | None = None
    dice: Dice | None = None
    reasons: Mapping[str, str] = field(default_factory=dict, hash=False)
    to: str | None = None

    @property
    def prompt(self) -> str:
        """The question and its hint as one line, for someone who will type the answer."""
        if self.dice:
            return f"{self.asked}:"
        finishing = "Enter finishes." if self.empty == "finish" else ""
        return " ".join(filter(None, (self.asked, self.hint, finishing)))

    @property
    def choices(self) -> list[str]:
        """Every answer that is offered. Each is accepted."""
        return [*self.menu, *self.words]

    def to_json(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "about": list(self.about),
            "prompt": self.prompt,
            "choices": self.choices,
            "reasons": dict(self.reasons),
            "default": self.default,
            "asked": self.asked,
            "hint": self.hint,
            "closed": self.closed,
            "person": self.person,
            "empty": self.empty,
            "dice": {k: x for k, x in asdict(self.dice).items() if k != "who"}
            if self.dice
            else None,
        }


def yes_or_no(kind: str, about: Sequence[str], asked: str, default: str | None) -> Question[bool]:
    return Question(kind, about, asked, flag, default, words=("yes", "no"), closed=True)


def one_of(kind: str, about: Sequence[str], opening: str, words: Sequence[str]) -> Question[str]:
    """`opening` and then the words, of which the first is the default."""

    def read(text: str) -> str:
        return pick(text, words, "an answer", prefix=True)

    asked = f"{opening} {listed(words, 'or')}?"
    return Question(kind, about, asked, read, words[0], words=words, closed=True)


def optional_text(kind: str, about: Sequence[str], asked: str) -> Question[str]:
    return Question(kind, about, asked, str.strip, "", empty="skip")


def of_dice(dice: Dice, thrown: int | None = None, default: str = "roll") -> Question[int]:
    """The total, or each die; or "roll" for what was `thrown`."""

    def read(text: str) -> int:
        if thrown is not None and fold(text) == "roll":
            return thrown
        if not re.fullmatch(r"\d{1,2}([ ,+]+\d)*", text):
            raise InputError('Give the total, or each die, or "roll" to have them rolled.')
        faces = [int(face) for face in re.findall(r"\d+", text)]
        if len(faces) > 1 and (len(faces) != dice.count or not all(1 <= x <= 6 for x in faces)):
            raise InputError(f"That is not {dice.count}d6.")
        return possible(sum(faces), dice.count, dice.purpose)

    need = "" if dice.target is None else f", needing {dice.target} or less"
    asked = f"{dice.count}d6 for {dice.purpose}{need}"
    return Question("dice", (), asked, read, default, words=["roll"], dice=dice, to=dice.who)


def possible(total: int, dice: int, purpose: str) -> int:
    if not dice <= total <= 6 * dice:
        raise InputError(f"{dice}d6 for {purpose} gives {dice} to {6 * dice}, not {total}.")
    return total
