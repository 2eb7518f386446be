"""Revealing a bond, tie or romance that is only remembered: they learn that it is not there."""

from collections.abc import Iterable
from typing import Any

from lovegraph.actions.claims import existence
from lovegraph.engine.beats import EVERYONE, Beat
from lovegraph.engine.draft import Draft
from lovegraph.engine.minds import Mind
from lovegraph.knowledge.addresses import Address, addressed, visible_records
from lovegraph.knowledge.view import knowledge_of
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import members_of
from lovegraph.text.names import fold
from lovegraph.text.prose import agree


def disprove(
    draft: Draft, name: str, tie: str | None, label: str | None, players: tuple[str, ...]
) -> bool:
    """False, with nothing done, if that is the name of nothing that they only remember."""
    knowledge = knowledge_of(draft.start)
    gone: dict[Address, Any] = {}
    for viewer in players or sorted(knowledge.layers):
        known = knowledge.records(viewer)
        if absent := [at for at in known if at not in knowledge.mask.truth]:
            meant = _meant(knowledge.view(viewer), name, tie, label)
            gone |= {at: known[at] for at in absent if any(known[at] is x for x in meant)}
    if not gone:
        return False

    def teach(mind: Mind) -> None:
        for address, link in addressed(visible_records(mind.view), mind.mask.homes).items():
            if address in gone:
                mind.draft.drop(link)

    learn = agree(players, "learns", "learn") if players else "The players learn"
    with draft.beat(Beat(hearers=players or EVERYONE, teach=teach)):
        for link in gone.values():
            who = (each for each in members_of(link) if each in draft.start.characters)
            text = f"{learn} that {existence(link, False)}."
            draft.tell("secret", text, *who, *players)
    return True


def _meant(view: Campaign, name: str, tie: str | None, label: str | None) -> Iterable[Any]:
    if tie is None:
        return [view.bond_named(name), *view.romances_named(name)]
    if name not in view or tie not in view:
        return []
    ties = view.ties_between(view.find(name), view.find(tie))
    return [each for each in ties if label is None or fold(each.label) == fold(label)]
