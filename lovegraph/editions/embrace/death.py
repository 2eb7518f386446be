"""What a death does in the embrace edition."""

from lovegraph.editions.embrace import ladder
from lovegraph.editions.embrace.resolution import close_lapsed
from lovegraph.engine.character_edits import destroy
from lovegraph.engine.draft import Draft
from lovegraph.text.prose import agree


def die(draft: Draft, name: str, killer: str | None = None) -> None:
    before = draft.campaign
    destroy(draft, name, killer)
    if union := before.union_of(name):
        ladder.dissolve(draft, union)
    if mourners := before.living(before.lovers(name)):
        draft.tell("mourning", f"{agree(mourners, 'mourns', 'mourn')} {name}.", *mourners)
    if avenged := before.living(before.haters(name)):
        draft.tell("lost foe", f"{agree(avenged, 'has', 'have')} lost a foe.", *avenged)
    close_lapsed(draft)
