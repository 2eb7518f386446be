"""Finding names in what people have written."""

import re
from collections.abc import Iterable, Mapping

from lovegraph.text.blend import TITLES
from lovegraph.text.names import unaccented

# Scripts that put no space between words are matched a sign at a time.
_WORD = re.compile(r"[\u0e00-\u0eff\u2e80-\ud7af]|[^\W_\u0e00-\u0eff\u2e80-\ud7af]+")
_TELLS_NOTHING = TITLES | {"and", "der", "del", "van", "von", "man", "woman", "one", "who", "with"}

Words = tuple[str, ...]


class NameFinder:
    """Finds each of the `spellings` whole, and gives the name that it stands for.

    One word of a spelling of the `people` counts too, if it is written as a name is and no
    `public` name has it: `Laurence` gives away Friar Laurence.
    """

    def __init__(
        self, spellings: Mapping[str, str], people: Iterable[str], public: Iterable[str]
    ) -> None:
        self._whole = {words: name for text, name in spellings.items() if (words := _words(text))}
        self._lengths = sorted({*map(len, self._whole)})
        self._telling = {
            word: spellings[text]
            for text in people
            for word in _words(text)
            if len(word) > 2 and not word.isdigit() and word not in _TELLS_NOTHING
        }
        for word in (word for name in public for word in _words(name)) if self._telling else ():
            self._telling.pop(word, None)
        self._found: dict[str, tuple[str, ...]] = {"": ()}

    def names_in(self, text: str) -> tuple[str, ...]:
        if not self._whole:
            return ()
        if text not in self._found:
            words = _words(text)
            spans = (words[i : i + n] for n in self._lengths for i in range(len(words) - n + 1))
            found = [self._whole[span] for span in spans if span in self._whole]
            if not self._telling.keys().isdisjoint(words):
                proper = _words(" ".join(x for x in _WORD.findall(text) if not x.islower()))
                found += [self._telling[word] for word in proper if word in self._telling]
            self._found[text] = tuple(dict.fromkeys(found))
        return self._found[text]


def _words(text: str) -> Words:
    return tuple(_WORD.findall(text.lower() if text.isascii() else unaccented(text)))
