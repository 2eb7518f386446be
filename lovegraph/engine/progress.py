"""Long work says how far it has got. Nobody listens unless a caller asks to."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")
Watcher = Callable[[str, int, int], None]
"""Called with a task, how much of it is done, and how much there is."""

_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


@contextmanager
def watching(watcher: Watcher) -> Iterator[None]:
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


def report(task: str, done: int, total: int) -> None:
    if watcher := _watcher.get():
        watcher(task, done, total)


def tracked(items: Sequence[T], task: str, every: int = 1) -> Iterator[T]:
    """The items, with a report after `every` so many."""
    for done, item in enumerate(items, 1):
        yield item
        if done % every == 0:
            report(task, done, len(items))
