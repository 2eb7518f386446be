"""The terms that read the history: what was done to whom, lately."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from lovegraph.editions.terms import Link, Term
from lovegraph.engine.events import Change, Event
from lovegraph.knowledge.facts import EXISTS, Fact, facts_between
from lovegraph.knowledge.news import Tiding
from lovegraph.model.campaign import Campaign
from lovegraph.model.secrets import secret_keys
from lovegraph.storage.evenings import evenings_of
from lovegraph.storage.history import History, in_effect
from lovegraph.storage.identities import Identities
from lovegraph.storage.steps import Steps

FRESH, LINGERING, STALE = 1.0, 0.85, 0.6
SNUBS = {
    "refused": "{other} refused {one}",
    "declined": "{other} declined {one}'s kiss",
    "fell flat": "{one}'s invitation to {other} fell flat",
    "faltered": "{other} accepted {one}'s invitation, and then faltered",
}


@dataclass(frozen=True)
class Deed:
    """Something that happened, under today's names. `said` has a place for each of them."""

    kind: str
    one: str
    other: str
    said: str
    when: str = ""
    strength: float = FRESH
    witnesses: tuple[str, ...] | None = None


def recent_deeds(file: Path) -> list[Deed]:
    """Those of the last evening in which anything happened, and more faintly of the one before.

    So a sheet that is read in the middle of an evening still knows how that began.
    """
    history = History(file)
    steps = Steps(history, history.entries())
    holding, identities, deeds = in_effect(steps.entries), Identities(steps), list[Deed]()
    evenings = evenings_of(steps.entries)
    played = [
        evening
        for evening in evenings
        if any(
            x.number in holding and (x.kind == "hand" or _names(x.events)) for x in evening.entries
        )
    ]
    lately = played[-2:] if played[-1:] == evenings[-1:] else played[-1:]
    for evening in reversed(lately):
        last = evening is lately[-1]
        when = "last evening" if last else f"in evening {evening.number}"
        for entry in reversed(evening.entries):
            if entry.number not in holding or entry.target:
                continue
            news = entry.news
            told = _deeds(entry.events, steps.facts_of(entry), news.referee if news else ())
            for kind, one, other, said in told:
                meant = (identities.heir(identities.meant(n, entry.number)) for n in (one, other))
                first, second = map(identities.name, meant)
                if first and (second or not other):
                    strength, seen = FRESH if last else STALE, news.witnesses if news else None
                    deeds.append(Deed(kind, first, second or "", said, when, strength, seen))
    return deeds


def supposed_deeds(before: Campaign, change: Change) -> list[Deed]:
    told = _deeds(change.events, facts_between(before, change.campaign), ())
    return [Deed(*each, when="just now") for each in told]


def _names(events: Iterable[Event]) -> bool:
    return any(event.who for event in events)


def _deeds(
    events: Sequence[Event], facts: Iterable[Fact], tidings: Iterable[Tiding]
) -> Iterator[tuple[str, str, str, str]]:
    for event in (each for each in events if each.who):
        one, *others = event.who
        if event.kind == "death":
            yield "died", one, "", "{one} died"
            yield from (("killed", other, one, "{one} killed {other}") for other in others)
        elif event.kind == "quit":
            yield from (("quit", one, other, "{one} left {other}") for other in others)
        elif event.kind == "betrayal":
            yield from (("betrayed", one, other, "{one} betrayed {other}") for other in others)
    for tiding in (each for each in tidings if each.what in SNUBS):
        one, *others = tiding.who
        yield from (("snubbed", one, other, SNUBS[tiding.what]) for other in others)
    # A merge or a removal changes slots, and nobody's heart.
    if not any(event.kind in ("merge", "remove", "rename") for event in events):
        for fact in facts:
            yield from _changed(fact)


def _changed(fact: Fact) -> Iterator[tuple[str, str, str, str]]:
    if fact.subject.kind != "character" or fact.key == EXISTS:
        return
    (name,) = fact.subject.people
    if fact.key == "kidnapped" and fact.after:
        yield "seized", name, "", "{one} was kidnapped"
    elif fact.key == "love":
        before, after = ([x] if isinstance(x, str) else x or [] for x in (fact.before, fact.after))
        for other in (each for each in before if each not in after):
            yield "cooled", name, other, "{one} stopped loving {other}"


def story_terms(campaign: Campaign, deeds: Sequence[Deed]) -> dict[str, Term]:
    sheets = campaign.characters
    deeds = [x for x in deeds if x.one in sheets and (not x.other or x.other in sheets)]

    def hushed(deed: Deed) -> bool:
        victim = sheets[deed.other or deed.one]
        unseen = deed.kind in ("killed", "died") and "destroyed" in secret_keys(campaign, victim)
        return unseen or deed.witnesses is not None

    def links(kind: str, holds: Callable[[Deed], bool] = bool) -> Iterator[Link]:
        for x in (deed for deed in deeds if deed.kind == kind and holds(deed)):
            said = x.said.format(one=x.one, other=x.other)
            why = f"{said} {x.when}{', in secret' if hushed(x) else ''}."
            # A death or a seizure is one matter, whoever did it.
            about = [x.other] if kind == "killed" else filter(None, (x.one, x.other))
            yield Link(x.one, x.other, why, {}, x.strength, hushed(x), frozenset(about))

    def partings() -> Iterator[Link]:
        """Those that have not been made up since."""
        yield from links("cooled", lambda x: x.other not in campaign.loves(x.one))
        yield from links(
            "quit",
            lambda x: all(x.other not in r.participants for r in campaign.romances_of(x.one)),
        )

    def captives() -> Iterator[Link]:
        seized = {link.one: link for link in reversed([*links("seized")])}
        for name in (name for name, sheet in sheets.items() if sheet.kidnapped):
            link = seized.get(name) or Link(name, why=f"{name} is kidnapped.", strength=LINGERING)
            unseen = link.secret or "kidnapped" in secret_keys(campaign, sheets[name])
            yield link._replace(secret=unseen)

    def witnessed() -> Iterator[Link]:
        for x in (deed for deed in deeds if deed.kind == "killed"):
            for name in (each for each in x.witnesses or () if each in sheets):
                yield Link(name, x.other, f"{name} saw it.")

    return {
        "killed": Term(partial(links, "killed", lambda deed: not hushed(deed))),
        "secretly killed": Term(partial(links, "killed", hushed)),
        "saw the killing of": Term(witnessed),
        "died": Term(partial(links, "died", lambda deed: not hushed(deed)), people=1),
        "is kidnapped": Term(captives, people=1),
        "left": Term(partings),
        "betrayed": Term(partial(links, "betrayed")),
        "was turned down by": Term(partial(links, "snubbed")),
    }
