"""What a death does in the embrace edition."""

from lovegraph.draft import Draft
from lovegraph.embrace import ladder
from lovegraph.embrace.tragedy import close_lapsed
from lovegraph.prose import agree
from lovegraph.sheet_changes import destroy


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
