"""Every form that a statement can take.

In a pattern, `a|b` is either word, and a word in braces is a slot: {person}, {people}, {text}
or {number}. The subject comes before the pattern.
"""

from dataclasses import dataclass
from typing import Literal

Subject = Literal["person", "newcomer", "bond", "romance", "nobody"]


@dataclass(frozen=True)
class Form:
    verb: str
    pattern: tuple[str, ...]
    subject: Subject


@dataclass(frozen=True)
class Clause:
    """One thing said of one subject. `words` are the pattern's own, as they were chosen."""

    verb: str
    subject: str
    people: tuple[str, ...] = ()
    text: str = ""
    number: int = 0
    words: tuple[str, ...] = ()


@dataclass(frozen=True)
class Rumour:
    """A statement that is only `said`. With no `hearers` it is for all the players."""

    hearers: tuple[str, ...]
    said: str
    source: str = ""
    ends: bool = False


_STATES = "injured|kidnapped|strapped"
_PATTERNS: dict[Subject, dict[str, list[str]]] = {
    "person": {
        "fill": ["loves|hates {people}", "loves|hates nobody", "loves|hates no one"],
        "add": ["also loves|hates {people}"],
        "take": ["no longer loves|hates {people}", "forgives {people}"],
        "die": ["dies", "is dead|destroyed"],
        "kill": ["kills {people}"],
        "move": ["moves to {text}"],
        "loyalty": ["gains|loses loyalty to {text}"],
        "role": ["is a player|denizen"],
        "score": ["has influence|heart|wits|hits|power|focus|scorn|infamy {number}"],
        "attempt": ["regains the attempt"],
        "count": ["gains|loses {number} infamy|scorn|focus|wits|wit|hits|hit|disapproval"],
        "asset": ["gains|loses asset {text}"],
        "state": [f"is {_STATES}", f"is no longer {_STATES}"],
        "challenge": ["faces|overcomes {text}"],
        "bond": ["bonds with {people}"],
        "untie": ["is no longer {text} to {person}"],
        "tie": ["is {text} to {people}"],
        "spend": ["spends {number} focus", "spends {number} focus from {person}"],
        "embrace": ["embraces {people}"],
        "pointer": ["finds a pointer", "finds {number} pointer|pointers"],
        "respite": ["takes a respite"],
        "cure": ["is cured"],
        "interference": ["gains|loses interference"],
        "interfere": ["interferes with {person}"],
        "waive": ["'s mood shift ends", "'s mysterious issue ends"],
        "quit": ["quits {text}"],
    },
    "newcomer": {"arrive": ["arrives"]},
    "bond": {"rung": ["deepens|dissolves|ends"]},
    "romance": {"unite": ["unites"]},
    "nobody": {"days": ["{number} day|days pass|passes", "a day passes"]},
}

FORMS = tuple(
    Form(verb, tuple(pattern.split()), subject)
    for subject, verbs in _PATTERNS.items()
    for verb, patterns in verbs.items()
    for pattern in patterns
)
# Tried only when nothing else fits, because "of" is a word in so many names.
LOOSE_FORMS = (
    Form("fill", ("is", "in", "love", "with", "{people}"), "person"),
    Form("untie", ("is", "no", "longer", "{text}", "of", "{person}"), "person"),
    Form("tie", ("is", "the|a|an", "{text}", "of", "{people}"), "person"),
    Form("tie", ("is", "{text}", "of", "{people}"), "person"),
)
# After several people, each of these reads as its singular does after one.
PLURALS = {"are": "is", "have": "has", "players": "a player", "denizens": "a denizen"} | {
    word.removesuffix("s"): word
    for form in FORMS
    if form.subject in ("person", "newcomer") and form.verb not in ("bond", "embrace", "waive")
    for word in form.pattern[0].split("|")
    if word.endswith("s") and word not in ("is", "has")
}

OPENERS = dict.fromkeys(
    word for form in FORMS if form.subject != "nobody" for word in form.pattern[0].split("|")
).keys()
"""The words with which something can begin to be said of a subject, the commonest first."""

RESERVED = OPENERS - {"no"} | {"and", "longer", "nobody", ","}
"""A name that holds one of these is written in quotes."""
