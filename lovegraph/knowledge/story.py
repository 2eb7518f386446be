"""Tidings in words."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from lovegraph.knowledge.news import Tiding
from lovegraph.model.campaign import Campaign
from lovegraph.model.graph import slot
from lovegraph.model.records import SLOTS, STAGE_WORDS, VERBS, Tie
from lovegraph.text.prose import listed

MOST_TOLD = 14

# Said of the first one named, and run together where several follow each other.
_DEEDS = {
    "love begins": "fell for {rest}",
    "love ends": "stopped loving {rest}",
    "love is": "loves {rest}",
    "foe begins": "turned against {rest}",
    "foe ends": "forgave {rest}",
    "foe is": "hates {rest}",
    "died": "died",
    "lives": "is alive",
    "injured": "was injured",
    "not injured": "recovered",
    "kidnapped": "was kidnapped",
    "not kidnapped": "is free again",
    "strapped": "fell on hard times",
    "not strapped": "is no longer strapped",
    "diseased": "fell ill",
    "not diseased": "was cured",
    "mourning": "went into mourning",
    "not mourning": "came out of mourning",
    "interference": "gained interference",
    "not interference": "is rid of interference",
    "moved": "moved to {word}",
    "is at": "is at {word}",
    "belongs": "belongs to {word}",
    "gained": "gained {amount} {word}",
    "lost": "lost {amount} {word}",
    "has": "has {word} {amount}",
    "assets gained": "came by {word}",
    "assets lost": "lost {word}",
    "challenges gained": "faces {word}",
    "challenges lost": "overcame {word}",
    "loyalties gained": "grew more loyal to {word}",
    "loyalties lost": "grew less loyal to {word}",
    "noted": "has a new note on their sheet",
    "joined": "joined the romance of {rest}",
    "quit": "walked out on {rest}",
}
_SCENES = {
    "fell flat": "{first}'s invitation to {rest} fell flat.",
    "refused": "{rest} refused {first}'s invitation.",
    "faltered": "{first}'s invitation was accepted, but {rest} faltered.",
    "safe": "{all} embraced, and all was well.",
    "tragic": "{all} embraced, and it ended in tragedy.",
    "failed": "{all} tried to embrace, and only tragedy came of it.",
    "struck": "Tragedy struck {all}{aside}.",
    "declined": "{rest} declined {first}'s kiss.",
    "unable": "{rest} lacked the wits for {first}'s kiss.",
    "passion": "{all} kissed{aside}, and their passion grew.",
    "went wrong": "{all} kissed{aside}, and it went wrong.",
    "interrupted": "They were interrupted{aside}.",
    "ceremony": "{all} held a ceremony.",
    "disrupted": "{all} came to disrupt it.",
    "ceremony failed": "The ceremony failed.",
}
_SENTENCES = _SCENES | {
    # These rest on what the reader believed.
    "jealous": "It seemed that {first} was jealous, loving {some} and hating {others}.",
    "hostile": "It seemed that {first} still hated {rest}.",
    "loveless": "It seemed that {all} loved nobody there.",
    "no known cause": "Who or what caused it is not known.",
    "killed": "{rest} killed {first}.",
    "bond": "{all} grew close, and are known as {word}.",
    "deep": "{all} grew closer still, as {word}*.",
    "union": "{all} were joined in the union {word}*.",
    "dissolved": "{all} are no longer joined: {word} is dissolved.",
    "bond ended": "The bond of {all} is over.",
    "romance": "{all} are in a romance{aside}.",
    "romance ended": "The romance of {all} is over.",
    "obstacle": "The romance of {all} met an obstacle: {word}.",
    "obstacles": "The romance of {all} met obstacles: {word}.",
    "cleared": "{all} overcame an obstacle: {word}.",
    "wed": "{all} were joined in a union.",
}


def is_scene(tiding: Tiding) -> bool:
    return tiding.what in _SCENES


def paragraph(tidings: Sequence[Tiding], view: Campaign) -> str:
    """What one step brought the reader whose view this is."""
    reader = view.viewer
    if any(map(is_scene, tidings)):
        # Every scene moves these, and only one's own are worth a word.
        tidings = [x for x in tidings if x.topic not in ("focus", "wits") or x.who == (reader,)]
    told: list[str] = []
    for source, group in groupby(tidings, lambda each: each.source):
        first, *rest = _sentences([*group], view.nobody)
        if source:
            opening = (
                "the" + first[3:] if first.startswith(("The bond ", "The romance ")) else first
            )
            first = f"{source} told {reader or 'the players'} that {opening}"
        told += [first, *rest]
    if len(told) > MOST_TOLD + 1:
        told[MOST_TOLD:] = [f"There were {len(told) - MOST_TOLD:,} more changes."]
    return " ".join(told)


def _sentences(tidings: list[Tiding], nobody: str) -> Iterator[str]:
    def run(tiding: Tiding) -> str | None:
        if tiding.what == "arrived":
            return ""
        return tiding.who[0] if tiding.what in _DEEDS else None

    for subject, group in groupby(tidings, run):
        if subject is None:
            yield from map(_sentence, _gathered(group))
        elif subject:
            yield f"{subject} {listed(_filled(_DEEDS[x.what], x, nobody) for x in group)}."
        else:
            yield f"{listed((each.who[0] for each in group), most=12)} came into the story."


def _gathered(tidings: Iterable[Tiding]) -> Iterator[Tiding]:
    """Obstacles that one romance meets together, and the loveless of one hook, are told at once."""
    for what, group in groupby(tidings, lambda each: each.what):
        if what == "loveless":
            yield Tiding(what, who=tuple(each.who[0] for each in group))
        elif what == "obstacle":
            for who, met in groupby(group, lambda each: each.who):
                words = [each.word for each in met]
                yield Tiding("obstacles" if words[1:] else what, who=who, word=listed(words))
        else:
            yield from group


def _sentence(tiding: Tiding) -> str:
    if tiding.topic != "tie":
        return _filled(_SENTENCES[tiding.what], tiding)
    source, target = tiding.who
    tie = Tie(source, target, tiding.word, bool(tiding.amount))
    if tiding.what == "tie":
        return f"{tie}."
    return f"{source} and {target} are no longer tied" + (f" ({tie.label})." if tie.label else ".")


def _filled(template: str, tiding: Tiding, nobody: str = "nobody") -> str:
    who, word = tiding.who, tiding.word
    return template.format(
        first="".join(who[:1]),
        rest=listed(who[1:], most=6) or nobody,
        all=listed(who, most=8),
        some=listed(who[1 : 1 + tiding.amount]),
        others=listed(who[1 + tiding.amount :]),
        word=word,
        aside=f" ({word})" if word else "",
        amount=tiding.amount,
    )


def standing(view: Campaign, name: str) -> str:
    """How a character is entangled."""
    if view.characters[name].destroyed:
        return f"{name} is dead."
    parts = [
        f"{VERBS[key]} {listed(felt, most=4)}" for key in SLOTS if (felt := slot(view, name, key))
    ]
    for bond in view.bonds_of(name):
        others = listed(each for each in bond.members if each != name)
        parts.append(f"shares a {STAGE_WORDS[bond.stage]} with {others}")
    for romance in view.romances_of(name):
        if others := listed(each for each in romance.participants if each != name):
            kind = "a union" if view.locked(romance) else "a romance"
            progress = f"passion {romance.passion}, dedication {romance.dedication}"
            parts.append(f"is in {kind} with {others} ({progress})")
    for verb, holders in (("is loved by", view.lovers), ("is hated by", view.haters)):
        if drawn := view.living(holders(name)):
            parts.append(f"{verb} {listed(drawn, most=4)}")
    return f"{name} {'; '.join(parts) or 'has no entanglement to speak of'}."
