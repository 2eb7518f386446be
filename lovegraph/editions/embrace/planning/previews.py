"""The six rows of the tragedy table, each played out with likely names."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from lovegraph.editions.embrace import suggestions
from lovegraph.editions.embrace.planning.eligible import Hook
from lovegraph.editions.embrace.tragedy import resolve_tragedy
from lovegraph.errors import RuleError
from lovegraph.model import ruleset
from lovegraph.model.boundaries import off_limits
from lovegraph.model.campaign import Campaign
from lovegraph.statements.phrasing import phrase, quoted


@dataclass(frozen=True)
class Preview:
    """What a tragedy of this `kind` would do with the statements `then`."""

    kind: str
    then: tuple[str, ...]
    story: str
    who: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        return {"kind": self.kind, "then": list(self.then), "story": self.story}


def previews(campaign: Campaign, members: Hook) -> Iterator[Preview]:
    for kind in ruleset.row_names("embrace", "tragedy"):
        then = tuple(_likely(campaign, members, kind))
        try:
            events = resolve_tragedy(campaign, members, kind=kind, then=then).events
        except RuleError:
            story = "This needs a new love across a boundary, which only you can write."
            yield Preview(kind, (), story, members)
            continue
        told = [event for event in events if not event.minor and event.kind != "tragedy"]
        who = tuple(name for event in told for name in event.who)
        yield Preview(kind, then, " ".join(event.text for event in told), who)


def _likely(campaign: Campaign, members: Hook, kind: str) -> Iterator[str]:
    loveless = not any(campaign.characters[name].love for name in members)
    if kind == "betrayal" and (
        not loveless or any(suggestions.new_loves(campaign, name, members) for name in members)
    ):
        taken: set[str] = set()
        for name in suggestions.movable(campaign, members):
            loves = suggestions.new_loves(campaign, name, members)
            love = sorted(loves, key=taken.__contains__)[:1]
            taken.update(love)
            yield phrase(name, "loves", *love)
        return
    name = suggestions.likely_to_change(campaign, members)
    loves = suggestions.turns_to(campaign, name, members, kind)[:1]
    sheet = campaign.characters[name]
    if not (loves or off_limits(sheet)) and (kind == "complication" or not sheet.love):
        loves = [suggestions.stranger(campaign)]
        yield f"{quoted(loves[0])} arrives"
    yield phrase(name, "loves", *loves)
