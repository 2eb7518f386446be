"""What the referee's page sends: a command's words, and a library function's own arguments."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields
from functools import partial
from inspect import Parameter, signature
from typing import Annotated, Any, TypeVar, get_origin, get_type_hints

import msgspec

from lovegraph.actions.save import StepOptions
from lovegraph.errors import InputError, cure_of
from lovegraph.text.prose import excerpt

T = TypeVar("T")


class Command(msgspec.Struct, forbid_unknown_fields=True):
    """The first of the `words` is the verb, and the rest fill its function's first arguments.

    It has each field of `StepOptions` too. A change that is sent twice with the same
    `id` is made once.
    """

    words: Annotated[list[str], msgspec.Meta(min_length=1)]
    options: dict[str, Any] = {}
    files: dict[str, bytes] = {}
    note: str = ""
    tell: str = ""
    id: str = ""

    @property
    def verb(self) -> str:
        return self.words[0]

    @property
    def step_options(self) -> StepOptions:
        return StepOptions(**{x.name: getattr(self, x.name) for x in fields(StepOptions)})


def bound(function: Callable[..., T], command: Command, **offered: object) -> partial[T]:
    """`function` with a command's arguments, checked against its type hints.

    It also gets those of the `offered` that it has a parameter for. A command can give none of
    those, nor the first argument, nor a `table`.
    """
    parameters, hints = signature(function).parameters, get_type_hints(function)
    free = {k: x for k, x in [*parameters.items()][1:] if k not in (*offered, "table")}
    given, words = dict(command.options), command.words[1:]
    for name, parameter in free.items():
        if words and parameter.kind is not Parameter.KEYWORD_ONLY and name not in given:
            given[name], words = (words, []) if _is_list(hints[name]) else (words[0], words[1:])
    if spare := [*words, *(name for name in given if name not in free)]:
        raise InputError(f"{command.verb} has no use for {excerpt(spare[0])}.")
    for name, parameter in free.items():
        if name not in given and parameter.default is Parameter.empty:
            raise InputError(f"{command.verb} needs its {name}.")
    checked = {name: _checked(name, value, hints[name]) for name, value in given.items()}
    return partial(function, **checked, **{k: x for k, x in offered.items() if k in parameters})


def message_json(message: object) -> dict[str, Any]:
    """An error or a warning, with the arguments that would mend it. Any value may do for None."""
    cure = {key: _any_as_none(value) for key, value in cure_of(message).items()}
    return {"text": str(message), "cure": cure}


def _any_as_none(value: object) -> object:
    if isinstance(value, tuple):
        return [_any_as_none(each) for each in value]
    return None if value is ... else value


def _is_list(hint: object) -> bool:
    return get_origin(hint) in (Iterable, Sequence)


def _checked(name: str, value: object, hint: object) -> Any:
    try:
        return msgspec.convert(value, list[str] if _is_list(hint) else hint)
    except msgspec.ValidationError as error:
        raise InputError(f"The {name} cannot be used: {error}.") from None
