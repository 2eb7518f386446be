"""What a death does in the embrace edition."""

from lovegraph.editions.embrace import ladder
from lovegraph.editions.embrace.resolution import close_lapsed
from lovegraph.engine.character_edits import dying
from lovegraph.engine.draft import Draft
from lovegraph.text.prose import agree


def die(draft: Draft, name: str, killer: str | None = None) -> None:
    before = draft.campaign
    union = before.union_of(name)
    mourners, avenged = before.living(before.lovers(name)), before.living(before.haters(name))
    with dying(draft, name, killer):
        if union:
            ladder.dissolve(draft, union)
    if mourners:
        draft.tell("mourning", f"{agree(mourners, 'mourns', 'mourn')} {name}.", *mourners)
    if avenged:
        draft.tell("lost foe", f"{agree(avenged, 'has', 'have')} lost a foe.", *avenged)
    close_lapsed(draft)
