"""A program written against a release keeps working."""

import inspect

import pytest

import lovegraph
from tests.promises.surface import arguments, broken, promised, surface


def test_every_promise_holds_and_every_addition_is_deliberate(cli):
    now = surface()
    assert list(broken(promised(), now)) == []
    assert now == promised(), "To promise what is new, run python -m tests.promises.surface"


@pytest.mark.parametrize(
    ("later", "breaks"),
    [
        (lambda a, b=1, c=2: 0, False),
        (lambda a=0, b=1: 0, False),
        (lambda a, b=2: 0, True),
        (lambda a, *, b=1: 0, True),
        (lambda a, c=2, b=1: 0, True),
        (lambda a, b=1, *, c: 0, True),
        (lambda z, b=1: 0, True),
    ],
)
def test_a_break_is_told_from_an_addition(later, breaks):
    then, now = ({"f": set(arguments(each))} for each in (lambda a, b=1: 0, later))
    assert any(broken(then, now)) == breaks


def test_every_public_name_says_what_it_is():
    for name in lovegraph.__all__:
        told = inspect.getdoc(getattr(lovegraph, name))
        assert told, name
        assert not told.startswith(f"{name}("), name
