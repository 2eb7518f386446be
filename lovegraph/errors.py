"""One family of errors. Every message gives the cause and, where there is one, the cure."""

from collections.abc import Iterable

SHOWN_PROBLEMS = 200


class LovegraphError(Exception):
    """Anything that lovegraph refuses to do."""


class InputError(LovegraphError):
    """A name, statement, option or value is malformed, unknown or missing."""


class AmbiguousError(InputError):
    """A name or statement can be read in more than one way."""


class RuleError(LovegraphError):
    """The request is understood, and the rules forbid it."""


class FileError(LovegraphError):
    """A file cannot be read or written."""


class CampaignError(LovegraphError):
    """A campaign is invalid. `problems` holds every mistake, each naming its place."""

    def __init__(self, source: str, problems: Iterable[str]) -> None:
        self.problems = tuple(problems)
        count = len(self.problems)
        lines = [f"{source} has {count} mistake{'s' * (count != 1)}:"]
        lines += [f"  - {problem}" for problem in self.problems[:SHOWN_PROBLEMS]]
        if count > SHOWN_PROBLEMS:
            lines.append(f"  … and {count - SHOWN_PROBLEMS} more.")
        super().__init__("\n".join(lines))
