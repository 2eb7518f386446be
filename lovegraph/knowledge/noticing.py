"""The tidings in a change to what someone knows. It is the same whether it was seen or heard."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any

from lovegraph.knowledge.addresses import changed_keys, person
from lovegraph.knowledge.facts import aligned, differing
from lovegraph.knowledge.mask import Mask
from lovegraph.knowledge.news import HIDDEN, News, Tiding
from lovegraph.knowledge.view import knowledge_of
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import SLOTS, Bond, Character, Romance, Tie, members_of

Pair = tuple[Any, Any]
"""A record as it was and as it is. None is one that is not there."""
HiddenKeys = Callable[[str], Collection[str]]

STATES = ("injured", "kidnapped", "strapped", "diseased", "mourning", "interference")
COUNTS = ("focus", "scorn", "infamy", "disapproval", "wits", "hits")
_SCORES = ("influence", "heart", "power", "wits", "hits")


def noticed(
    pairs: Iterable[Pair],
    now: Campaign,
    hidden_keys: HiddenKeys = lambda _: (),
    killers: Mapping[str, str] | None = None,
) -> list[Tiding]:
    """Nobody sees a hidden key change, so what they hear of one is how it stands."""
    pairs = [(old, new) for old, new in pairs if old != new]
    newcomers = [new.name for old, new in pairs if isinstance(new, Character) and not old]
    found = [Tiding("arrived", "name", (name,)) for name in newcomers]
    sheets = _Sheets(now, set(newcomers), hidden_keys, killers or {})
    for old, new in pairs:
        if isinstance(new, Character):
            found += sheets.changes(old, new)
        elif not all(name in now.characters for name in members_of(new or old)):
            continue
        elif isinstance(new or old, Bond):
            found += _of_bond(old, new)
        elif isinstance(new or old, Romance):
            found += _of_romance(old, new)
        elif isinstance(tie := new or old, Tie) and not (old and new):
            what = "tie" if new else "untied"
            found.append(Tiding(what, "tie", members_of(tie), tie.label, int(tie.mutual)))
    return found


class _Sheets:
    def __init__(
        self, now: Campaign, newcomers: set[str], hidden: HiddenKeys, killers: Mapping[str, str]
    ) -> None:
        self.now, self.newcomers, self.hidden, self.killers = now, newcomers, hidden, killers

    def changes(self, old: Character | None, new: Character) -> Iterator[Tiding]:
        for key in changed_keys(old or Character(new.name), new):
            if key in SLOTS and key not in new.unknown:
                yield from self._feelings(old or Character(new.name), new, key)
            elif key not in new.unknown and (old or key == "destroyed"):
                was, now = getattr(old, key, None), getattr(new, key)
                for what, word, amount in self._fortunes(new.name, key, was, now):
                    killer = self.killers.get(new.name) if what == "died" else None
                    if killer and killer in self.now.characters:
                        yield Tiding("killed", key, (new.name, killer))
                    else:
                        yield Tiding(what, key, (new.name,), word, amount)

    def _feelings(self, old: Character, new: Character, key: str) -> Iterator[Tiding]:
        name, cast = new.name, self.now.characters
        was, now = getattr(old, key), getattr(new, key)
        # A union's name in a slot goes without saying.
        if not all(entry in cast for entry in now):
            return
        gained, lost = [x for x in now if x not in was], [x for x in was if x not in now]
        if key in old.unknown or key in self.hidden(name) or name in self.newcomers:
            if now or name not in self.newcomers:
                yield Tiding(f"{key} is", key, (name, *now))
        elif gained and self.newcomers.issuperset(gained) and not lost:
            yield Tiding(f"{key} is", key, (name, *now))
        else:
            if lost := [x for x in lost if x in cast]:
                yield Tiding(f"{key} ends", key, (name, *lost))
            if gained:
                yield Tiding(f"{key} begins", key, (name, *gained))

    def _fortunes(self, name: str, key: str, was: Any, now: Any) -> Iterator[tuple[str, str, int]]:
        if was == now:
            return
        if key == "destroyed":
            yield "died" if now else "lives", "", 0
        elif key in STATES:
            yield key if now else f"not {key}", "", 0
        elif key == "location" and now:
            yield "is at" if key in self.hidden(name) else "moved", now, 0
        elif key == "faction" and now:
            yield "belongs", now, 0
        elif key in COUNTS and None not in (was, now) and key not in self.hidden(name):
            yield "gained" if now > was else "lost", key, abs(now - was)
        elif key in (*COUNTS, *_SCORES) and now is not None:
            yield "has", key, now
        elif key in ("assets", "challenges", "loyalties"):
            olds, news = (_counted(each) for each in (was, now))
            yield from ((f"{key} gained", word, 0) for word in news - olds)
            yield from ((f"{key} lost", word, 0) for word in olds - news)
        elif key == "notes" and now:
            yield "noted", "", 0


def _counted(items: Any) -> Counter[str]:
    return Counter(items if isinstance(items, Mapping) else (getattr(x, "name", x) for x in items))


def _of_bond(old: Bond | None, new: Bond | None) -> Iterator[Tiding]:
    if new and (not old or old.stage != new.stage):
        yield Tiding(new.stage, "bond", new.members, new.name)
    elif old and not new:
        yield Tiding("bond ended", "bond", old.members, old.name)


def _of_romance(old: Romance | None, new: Romance | None) -> Iterator[Tiding]:
    if not new:
        assert old
        yield Tiding("romance ended", "romance", old.participants)
        return
    people = new.participants
    if not old:
        yield Tiding("romance", "romance", people, new.nickname)
        old = Romance(people, dedication=new.dedication, union=False)
    for name in (name for name in people if name not in old.participants):
        yield Tiding("joined", "romance", (name, *(x for x in people if x != name)))
    for name in (name for name in new.quitters if name in old.participants):
        yield Tiding("quit", "romance", (name, *people))
    was, now = (Counter(x.name for x in each.obstacles) for each in (old, new))
    for name in (name for name in now - was if name != "quitting"):
        yield Tiding("obstacle", "romance", people, name)
    for name in (was - now) if new.dedication > old.dedication else ():
        yield Tiding("cleared", "romance", people, name)
    if new.union and not old.union:
        yield Tiding("wed", "romance", people)


def newly_hidden(before: Mask, after: Mask, viewer: str) -> list[Tiding]:
    """What a viewer could see and no longer may, though it is still there."""
    found, shown = [], after.shown(viewer)
    for address, record in before.shown(viewer).items():
        kind, people, *_ = address
        if address not in after.truth:
            continue
        if address not in shown:
            topic = "name" if kind == "character" else kind
            found.append(Tiding(HIDDEN, topic, people, getattr(record, "name", "")))
        elif kind == "character":
            was, now = (x.censor(viewer).hidden_keys(x.truth[address]) for x in (before, after))
            found += [Tiding(HIDDEN, key, people) for key in now if key not in was]
    return found


def is_covered(tiding: Tiding, hidden: Tiding) -> bool:
    """Whether telling this would tell of what was hidden."""
    if hidden.topic not in tiding.topic.split() or hidden.topic == "name":
        return False
    if hidden.topic in ("bond", "tie", "romance"):
        return {*tiding.who} <= {*hidden.who} or {*tiding.who} >= {*hidden.who}
    return tiding.who[:1] == hidden.who


def tidings_between(before: Campaign, after: Campaign, viewer: str | None) -> list[Tiding]:
    """For a step of which only the two ends are known, such as an edit made by hand."""
    if viewer is None:
        return noticed(_pairs(before, after), after)
    old, new = knowledge_of(before), knowledge_of(after)
    earlier = viewer if person(viewer) in old.mask.truth else ""
    hidden, view = newly_hidden(old.mask, new.mask, earlier), new.view(viewer)
    # A hidden union takes its name out of its members' slots.
    bonds = (each for each in hidden if each.topic == "bond")
    unsaid = [*hidden, *(Tiding(HIDDEN, "love", (name,)) for bond in bonds for name in bond.who)]
    found = noticed(_pairs(old.view(earlier), view), view, hidden_from(old.mask, earlier))
    return [*hidden, *(x for x in found if not any(is_covered(x, each) for each in unsaid))]


def hidden_from(mask: Mask, viewer: str) -> HiddenKeys:
    """The keys of each sheet that a viewer does not see change."""

    def keys(name: str) -> Collection[str]:
        sheet = mask.campaign.characters.get(name)
        return mask.censor("").hidden_keys(sheet) if sheet and name != viewer else ()

    return keys


def news_between(before: Campaign, after: Campaign) -> News:
    """The same, for everyone."""
    players = tuple(tidings_between(before, after, ""))
    viewers = knowledge_of(before).insiders | knowledge_of(after).insiders
    viewers |= {new.name for old, new in differing(before, after) if old and _is_player(new)}
    known = sorted(viewers & after.characters.keys())
    own = {viewer: tuple(tidings_between(before, after, viewer)) for viewer in known}
    others = {viewer: tidings for viewer, tidings in own.items() if tidings != players}
    return News(tuple(tidings_between(before, after, None)), players, others)


def _is_player(record: object) -> bool:
    return isinstance(record, Character) and record.player


def _pairs(before: Campaign, after: Campaign) -> list[Pair]:
    return differing(aligned(before, after), after)
