"""Steps in format 1 of the history, which kept only sentences. Its lines stay as they are."""

import re
from dataclasses import replace
from typing import Any

from lovegraph.engine.events import Event

_OPENING = re.compile(r"Evening (\d+) begins(?:: (.*)|\.)", re.S)
_TOLD = "The players are told: "


def with_data(event: Event) -> Event:
    if event.kind == "evening" and (found := _OPENING.fullmatch(event.text)):
        return replace(event, data={"number": int(found[1]), "title": found[2] or ""})
    if event.kind == "tell":
        return replace(event, data={"line": event.text.removeprefix(_TOLD)})
    return event


def as_stored(event: Event) -> dict[str, Any]:
    return replace(event, data={}).to_json()
