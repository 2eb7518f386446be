"""One family of errors. Every message gives the cause and, where there is one, the cure."""

from collections.abc import Iterable, Mapping
from typing import Self

SHOWN_PROBLEMS = 200


class Advice(str):
    """A message that knows its `cure`, as an error does. It is plain text everywhere else."""

    cure: Mapping[str, object]

    def __new__(cls, text: str, /, **cure: object) -> Self:
        advice = super().__new__(cls, text)
        advice.cure = cure
        return advice


class Leak(Advice):
    """A warning that players will see what may not be meant for them. It is best given first."""


class Hideable(Leak):
    """A leak that its `command` stops, if that is part of the same step."""


def cure_of(*messages: object) -> dict[str, object]:
    """Their cures together, unless one is another action, which takes only its own arguments."""
    cures = [dict(getattr(each, "cure", {})) for each in messages]
    together = {key: value for cure in cures for key, value in cure.items()}
    return next((cure for cure in cures if "command" in cure), together)


class LovegraphError(Exception):
    """Anything that lovegraph refuses to do.

    The message names no command, flag or button, so that any front end can show it.

    Attributes:
        cure: The arguments that would mend the call, if any would. True is one to turn on, False
            one to leave out, `...` one whose value is yours to choose, and text is a value to try.
            If another action would mend it, `command` is a tuple of that action's verb and words,
            such as `("tragedy", "Romeo")`, and the rest are its arguments. The words end in `...`
            when more of them are yours to choose.
    """

    cure: Mapping[str, object] = {}

    def __init__(self, *args: object, **cure: object) -> None:
        super().__init__(*args)
        self.cure = cure

    def placed(self, where: str) -> Self:
        """The same error, with the line or statement that caused it in front."""
        self.args = (f"{where}: {self}",)
        return self


class InputError(LovegraphError):
    """A name, statement, option or value is malformed, unknown or missing."""


class AmbiguousError(InputError):
    """A name or statement can be read in more than one way."""


class DoubtError(AmbiguousError):
    """A file can be read in more than one way, and only its owner knows which is right.

    Attributes:
        ways: Each reading in words, the likeliest first, with the arguments for it as its `cure`.
    """

    def __init__(self, text: str, ways: Iterable[Advice] = ()) -> None:
        super().__init__(text)
        self.ways = tuple(ways)


class RuleError(LovegraphError):
    """The request is understood, and the rules forbid it."""


class AlreadySoError(RuleError, InputError):
    """What a statement says is true already. It is refused unless that is news to somebody."""


class FileError(LovegraphError):
    """A file cannot be read or written."""


class CampaignError(LovegraphError):
    """A campaign is invalid.

    Attributes:
        problems: Every mistake, each naming its place.
    """

    def __init__(self, source: str, problems: Iterable[str]) -> None:
        self.problems = tuple(problems)
        count = len(self.problems)
        lines = [f"{source} has {count} {'mistake' if count == 1 else 'mistakes'}:"]
        lines += [f"  - {problem}" for problem in self.problems[:SHOWN_PROBLEMS]]
        if count > SHOWN_PROBLEMS:
            lines.append(f"  … and {count - SHOWN_PROBLEMS} more.")
        super().__init__("\n".join(lines))
