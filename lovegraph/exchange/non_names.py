"""What people write in a cell when they have no name to put there."""

import re

from lovegraph.text.names import fold

NOTHING = ("", "-", "–", "—", "?", "none", "nobody", "no one", "n/a", "null", "#n/a")
ERROR = re.compile(r"#(?:REF!|NAME\?|VALUE!|DIV/0!|NULL!|NUM!|SPILL!|CALC!|ERROR!|N/A)|Err:\d{3}")
_PLACEHOLDER = re.compile(
    r"(?:an? |the )?(?:unknown|unnamed|unidentified|unspecified|nameless)(?: .*)?|.* unknown"
    r"|(?:none|not|no|never) .*|unmarried|single|widow(?:ed|er)?|divorced|deceased|dead"
    r"|tb[acd]|todo|various|several|many|someone|somebody|everyone|yes|no|true|false|nil|n\.a|[-–—?.…_*]+"
)
_PROSE_WORDS = frozenset(
    "but not never they he she it his her their is was were are has had who whom which because "  # noqa: SIM905
    "maybe perhaps possibly formerly once since until when after before see".split()
)
_ABBREVIATED = re.compile(r"(?i)(?:\b(?:\w|jr|sr|st|dr|mrs?|esq|co|inc|ltd)|\..*)\.$")
NAME_WORDS = 8


def why_no_name(text: str) -> str | None:
    """For a text that names nobody known: what it is, if it cannot be a newcomer's name either."""
    if ERROR.fullmatch(text):
        return "a spreadsheet error"
    if is_placeholder(text):
        return "a placeholder"
    words = re.findall(r"[\w'’]+", text)
    # "He Who Waits" is a name, and "His wife" is not.
    plain = [word for word in words if word.islower()]
    if len(words) > NAME_WORDS or (plain and _PROSE_WORDS.intersection([*plain, words[0].lower()])):
        return "prose"
    return None


def is_placeholder(text: str) -> bool:
    word = fold(text[:300]).strip("()[] ").removesuffix(".")
    return word in NOTHING or bool(_PLACEHOLDER.fullmatch(word))


def without_stop(text: str) -> str:
    """A name without the full stop that ended its sentence. `Josef K.` keeps its own."""
    return text if _ABBREVIATED.search(text[-40:]) else text.rstrip(".,;") or text
