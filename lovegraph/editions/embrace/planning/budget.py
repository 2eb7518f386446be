"""A search's allowance, counted in steps and not seconds so that a partial answer repeats."""

from lovegraph.engine import progress
from lovegraph.text.report import Line

STEPS = 100_000
_REPORT_EVERY = 20_000


class Exhausted(Exception):
    """The search has taken all its steps."""


class Budget:
    def __init__(self, task: str, steps: int = STEPS) -> None:
        self.task, self.steps, self.spent = task, steps, 0
        self._reported = 0

    def spend(self, steps: int = 1) -> None:
        self.spent += steps
        if self.spent > self.steps:
            raise Exhausted
        if self.spent - self._reported >= _REPORT_EVERY:
            self._reported = self.spent
            progress.report(self.task, self.spent, self.steps)


def stopped_early(partial: bool, meaning: str) -> list[Line]:
    if not partial:
        return []
    text = f"a search stops after about {STEPS:,} steps, so {meaning}."
    return [Line(text, lead="Partial", tone="caution")]
