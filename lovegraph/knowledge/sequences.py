"""A change to one list, made to another that began the same."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, TypeVar

T = TypeVar("T")


def in_order(was: Iterable[T], wanted: Iterable[T], held: Iterable[T]) -> list[T]:
    """`held` with the change from `was` to `wanted`. What is new goes after what it follows."""
    had, stays, has = set(was), set(wanted), set(held)
    following: dict[T | None, list[T]] = {}
    anchor = None
    for item in wanted:
        if item in has:
            anchor = item
        elif item not in had:
            following.setdefault(anchor, []).append(item)
    order = following.get(None, [])
    for item in held:
        if item in stays or item not in had:
            order.append(item)
        order += following.get(item, ())
    return order


def with_same_change(was: Iterable[T], wanted: Iterable[T], held: Iterable[T]) -> tuple[T, ...]:
    """The same for lists in which an item may stand twice, as two assets of one name do."""
    return tuple(item for item, _ in in_order(numbered(was), numbered(wanted), numbered(held)))


def numbered(items: Iterable[Any]) -> list[tuple[Any, int]]:
    seen: Counter[Any] = Counter()
    found = []
    for item in items:
        seen[item] += 1
        found.append((item, seen[item]))
    return found
