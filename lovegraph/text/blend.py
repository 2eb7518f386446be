"""Blended names: Bob and Jenny give Benny."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from itertools import count

from lovegraph.text.names import fold, unaccented

# In a script whose vowels are not listed, a name is cut in half instead.
VOWELS = frozenset("aeiouyαεηιουωаеиоуыэюяіє")
# A bond with no name in the file is named anew on each reading, so changing this renames it.
TITLES = frozenset(
    re.findall(
        r"\w+",
        """the old young mr mrs miss ms dr doctor professor madam madame master mistress sir ser
        dame lady lord king queen prince princess duke duchess count countess baron baroness
        father mother brother sister friar uncle aunt captain capt sergeant sgt lieutenant lt
        colonel major general admiral""",
    )
)
PIECE_LETTERS, LONGEST_TAIL = 12, 6


def blend(
    names: Sequence[str], taken: Callable[[str], bool], numbers: dict[str, int] | None = None
) -> str:
    """A name with a piece of each of `names`, in their order, that is not `taken`.

    Give the same `numbers` to a run of calls, and none counts again from 2 past those before it.
    """
    sayable = (name for name in _sayable([letters_of(n) for n in names]) if not taken(name))
    return next(sayable, None) or implied_name(names, taken, numbers)


def implied_name(
    names: Sequence[str], taken: Callable[[str], bool], numbers: dict[str, int] | None = None
) -> str:
    """The name of a bond that has none in the file. Slots may hold it, so it must never change."""
    candidates = _candidates([letters_of(n) for n in names], {} if numbers is None else numbers)
    return next(name for name in candidates if not taken(name))


def _sayable(words: list[list[str]]) -> list[str]:
    """Where the usual cut runs two vowels together, or only swaps a long name's first letter.

    These meet where a syllable's vowel begins. The nearest to the names' own length come first.
    """
    first, last = words[0], words[-1]
    head, tail = _usual_cut(words)
    clash = _vowel(first[head - 1]) and _vowel(last[_cut(last)])
    if not (clash or (head == 1 and len(last) - tail > LONGEST_TAIL)):
        return []
    heads = [i for i in _syllables(first) if i] + ([] if _vowel(first[-1]) else [len(first)])
    cuts = [(h, t) for h in heads for t in _syllables(last) if t < len(last) - 1]
    usual = len(first) + len(last)
    cuts.sort(
        key=lambda c: (abs(2 * (c[0] + len(last) - c[1]) - usual), -min(c[0], len(last) - c[1]))
    )
    return [_joined(words, *cut) for cut in cuts if cut[0] > 1]


def _syllables(word: list[str]) -> list[int]:
    """Where each run of vowels begins. The u of "gu" and "qu" is none."""
    sounds = "".join("a" if _vowel(letter) else "b" for letter in word)
    spelled = "".join(letter[0] for letter in word).lower()
    mute = {found.end() for found in re.finditer("[gq](?=u[aeio])", spelled)}
    return [run.start() + (run.start() in mute) for run in re.finditer("a+", sounds)]


def _usual_cut(words: list[list[str]]) -> tuple[int, int]:
    first, *middle, last = words
    tail = max(_cut(last), len(last) // 2 + 1 if middle and len(last) > 2 else 0)
    return _cut(first) or (len(first) + 1) // 2, tail


def _joined(words: list[list[str]], head: int, tail: int) -> str:
    first, *middle, last = words
    heart = "".join("".join(word[_cut(word) :][:2]) for word in middle)
    text = "".join(first[:head]) + (heart + "".join(last[tail:])).lower()
    return text[0].upper() + text[1:]


def _candidates(words: list[list[str]], numbers: dict[str, int]) -> Iterator[str]:
    """The first name's opening sound on the last one's ending; then other cuts; then numbers."""
    first, last, stem = words[0], words[-1], _joined(words, *_usual_cut(words))
    yield stem
    cuts = [(h, t) for h in range(1, len(first) + 1) for t in range(len(last))]
    cuts.sort(key=lambda c: (_vowel(first[c[0] - 1]) == _vowel(last[c[1]]), c[0], c[1]))
    yield from (_joined(words, *cut) for cut in cuts)
    for number in count(numbers.get(stem, 2)):
        numbers[stem] = number
        yield f"{stem} {number}"


def _cut(word: list[str]) -> int:
    """Where the first vowel is, or else the middle."""
    return next((i for i, letter in enumerate(word) if _vowel(letter)), len(word) // 2)


def _vowel(letter: str) -> bool:
    return unaccented(letter)[:1] in VOWELS


def letters_of(name: str) -> list[str]:
    """The first word that is no title, as letters that keep their combining marks."""
    words = name.split()
    word = next((w for w in words if fold(w).rstrip(".") not in TITLES), words[0])
    letters: list[str] = []
    for char in word:
        if letters and unicodedata.category(char).startswith("M"):
            letters[-1] += char
        elif char.isalnum():
            letters.append(char)
    return letters[:PIECE_LETTERS] or [word[0].replace("*", "+")]
