"""For the referee: what a witness might be thought to have learned from a step, and has not."""

from collections.abc import Iterator, Mapping
from itertools import chain, islice

from lovegraph.engine.audience import Audience
from lovegraph.engine.beats import net
from lovegraph.errors import Advice
from lovegraph.knowledge.addresses import Records, changed_keys, person
from lovegraph.model.document.linking import describe
from lovegraph.model.records import SLOTS, Character
from lovegraph.model.secrets import secret_keys
from lovegraph.text.prose import agree, listed

MOST = 4


def unlearned(audience: Audience, views: Mapping[str, Records]) -> Iterator[str]:
    return chain(islice(_hidden(audience, views), MOST), islice(_held(audience, views[""]), MOST))


def _hidden(audience: Audience, views: Mapping[str, Records]) -> Iterator[str]:
    after = audience.mask.campaign
    for beat in (beat for beat in audience.beats if beat.hearers is None and not beat.quiet):
        present = [name for name in sorted(audience.named) if audience.is_present(name, beat)]
        for old, new, _ in net(beat.swaps):
            if not (isinstance(old, Character) and new):
                continue
            name, keys = new.name, changed_keys(old, new)
            watching = [each for each in present if each != name]
            # A union shows whom its members love.
            told = ("love",) if after.union_of(name) else ()
            hidden = [key for key in keys if key in secret_keys(after, new) and key not in told]
            if watching and hidden:
                text = f"{agree(watching, 'does', 'do')} not learn of the change to {name}'s "
                cure = {"command": ("reveal", name, *hidden), "to": watching}
                yield Advice(f"{text}{listed(hidden)}, which you have hidden.", **cure)
            view = views.get(name, views[""])
            felt = (x for key in SLOTS if key in keys and new.player for x in getattr(new, key))
            for other in (x for x in felt if x in after.characters and person(x) not in view):
                text = f"{other} is secret, so {name}'s own player does not see that name."
                yield Advice(text, command=("reveal", other), to=name)


def _held(audience: Audience, view: Records) -> Iterator[str]:
    mask, before = audience.mask, audience.before.mask
    earlier = {(at, key, repr(getattr(before.truth[at], key))) for at, key in before.held_back()}
    for address, key in mask.held_back():
        true = mask.truth[address]
        fresh = (address, key, repr(value := getattr(true, key))) not in earlier
        if fresh and address in view and getattr(view[address], key) != value:
            text = f"A secret name is in the {key} of {describe(true)}, so that is held back."
            is_sheet = isinstance(true, Character)
            yield Advice(text, command=("reveal", true.name, key)) if is_sheet else text
