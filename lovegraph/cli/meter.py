"""A progress bar on standard error, for work that lasts long enough to need one."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

from lovegraph.cli.terminal import before_output, console_for
from lovegraph.engine import progress

if TYPE_CHECKING:
    from rich.progress import Progress

PATIENCE = 0.3


@contextmanager
def metering() -> Iterator[None]:
    with ExitStack() as stack:
        if sys.stderr.isatty():
            meter = _Meter()
            stack.callback(meter.clear)
            stack.enter_context(progress.watching(meter.show))
            stack.enter_context(before_output(meter.clear))
        yield


class _Meter:
    def __init__(self) -> None:
        self.since = time.monotonic()
        self.bar: Progress | None = None

    def show(self, task: str, done: int, total: int) -> None:
        if not self.bar:
            if time.monotonic() - self.since < PATIENCE:
                return
            from rich.progress import Progress  # Most runs end before they would need it.

            self.bar = Progress(
                console=console_for(sys.stderr),
                transient=True,
                redirect_stdout=False,
                redirect_stderr=False,
            )
            self.bar.add_task(task, total=total, completed=done)
            self.bar.start()
        self.bar.update(self.bar.task_ids[0], description=task, completed=done, total=total)

    def clear(self) -> None:
        if self.bar:
            self.bar.stop()
            self.bar = None
