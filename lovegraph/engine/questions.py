"""A choice that the rules leave to people, as data that any front end can put to them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from lovegraph.model.document.values import flag
from lovegraph.text.names import pick
from lovegraph.text.prose import listed

T = TypeVar("T")


@dataclass(frozen=True)
class Question(Generic[T]):
    """A choice that the rules leave to people.

    Attributes:
        kind: What is being decided, such as `attitude`, `new love`, `victim` or `dice`.
        about: The characters whom it concerns.
        prompt: The question in words.
        read: Turns an answer into its meaning, or raises LovegraphError. It changes nothing.
        default: The answer that stands if none is given, or None if one must be.
        menu: Likely answers, to be listed. Others may do too.
        words: The answers that the prompt itself spells out.
        option: The argument that gives the answer beforehand, where there is no default.
        stop: The answer that ends the conversation here and keeps what has happened so far.
    """

    kind: str
    about: Sequence[str]
    prompt: str
    read: Callable[[str], T]
    default: str | None = None
    menu: Sequence[str] = ()
    words: Sequence[str] = ()
    option: str = ""
    stop: str | None = None

    @property
    def choices(self) -> list[str]:
        """Every answer that is offered. Each is accepted."""
        return [*self.menu, *self.words]

    def to_json(self) -> dict[str, Any]:
        asked = {"kind": self.kind, "about": list(self.about), "prompt": self.prompt}
        return {**asked, "choices": self.choices, "default": self.default}


def yes_or_no(kind: str, about: Sequence[str], prompt: str, default: str | None) -> Question[bool]:
    return Question(kind, about, prompt, flag, default, words=("yes", "no"))


def one_of(kind: str, about: Sequence[str], opening: str, words: Sequence[str]) -> Question[str]:
    """`opening` and then the words, of which the first is the default."""

    def read(text: str) -> str:
        return pick(text, words, "an answer", prefix=True)

    return Question(kind, about, f"{opening} {listed(words, 'or')}?", read, words[0], words=words)
