"""The relations that one line of a note gives, such as `Loves: [[Pim]]` or `[[Pim]] (uncle)`."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from lovegraph.exchange.nests import SECRET, Said, is_heading
from lovegraph.exchange.non_names import is_placeholder, why_no_name
from lovegraph.exchange.words import Words
from lovegraph.text.wikilinks import LINK, note_name, target

LABEL_WORDS = 4
LONGEST = 1_000
# In a line's shape, this stands for each person or link.
WHO = "\ufffc"
_RUN = re.compile(rf"{WHO}(?:(?:,? and |, ?| & | ?/ ?| ){WHO})*")
_BREAK = re.compile(r"([,;:|()—–=→]|\. |\.$|(?:^| )-+>?(?: |$))")
_FILLER = re.compile(
    r"(?i)^\W*(?:(?:s?he|they|i|is|am|are|an?|the|his|her|their|my|as|secret|secretly|deeply"
    r"|madly)(?: |$))*"
)
_OWNED = ("'s", "’s")
PAST = re.compile(r"(?i)\b(?:former(?:ly)?|ex|divorced|ended|past|once|no longer|late)\b")
_BACK = re.compile(r"(?i)(.+) (?:her|him|them|me)")


@dataclass(frozen=True)
class Sentences:
    """Reads the lines of one note. `is_owner` knows the name of the person whose note it is."""

    words: Words
    is_person: Callable[[str], bool]
    is_owner: Callable[[str], bool]

    def relations(self, text: str, heading: str | None, *, item: bool) -> Iterator[Said]:
        """Under a `heading` of relations any short word will do, and elsewhere only a known one."""
        shape, people = self._shaped(text)
        runs = list(_RUN.finditer(shape))
        if not runs or text.startswith("[ ]"):
            return
        gaps = _RUN.split(shape)
        before, after = gaps[0], gaps[1]
        named = people[: runs[0][0].count(WHO)]
        # "Friend of [[Pim]]'s sister" is not about Pim.
        if after.startswith(_OWNED):
            return
        label = self._label(before)
        # In "[[Pim]], wife of [[Rusk]]" the word is not said of the owner.
        beyond = "".join(_BREAK.split(after)[:-1]) if len(runs) > 1 else after
        word = label or self._label(beyond)
        back = None if label else _BACK.fullmatch(word)
        word = back[1] if back else word
        known = self.words.relates(word)
        parted = bool(_BREAK.search(before[-3:]))
        ended = not after.strip() or bool(_BREAK.match(after.lstrip()))
        if heading is None and not (known and (ended or not label)):
            return
        if not item and not (parted or not label or re.fullmatch(r"(?: ?\(.*\))?\.?", after)):
            return
        short = len(word.split()) <= LABEL_WORDS
        if not (item or known or (short and ended)) or (not label and len(runs) > 1 and not ended):
            return
        if (
            not known
            and heading is not None
            and (self.words.known(heading) or not (short and word))
        ):
            word, back = heading, None
        aside = before + "".join(re.findall(r"^ ?\([^()]*\)", after) if label else beyond)
        if PAST.search(aside) and self.words.known(word):
            word = f"former {word}"
        yield from (Said(word, name, related=True, backward=bool(back)) for name in named)
        # "Father: A; Mother: B" goes on in the same form, as "Father: A, husband of B" does not.
        for gap, run, rest in zip(gaps[1:], runs[1:], gaps[2:], strict=False) if label else ():
            clauses = _clauses(gap)
            word = re.sub("^and ", "", clauses[-1] if clauses else "")
            if not self.words.relates(word) or (":" in gap) != (":" in before):
                return
            start = shape.count(WHO, 0, run.start())
            for name in (
                () if rest.startswith(_OWNED) else people[start : start + run[0].count(WHO)]
            ):
                yield Said(word, name, related=True)

    def sounds_related(self, text: str) -> bool:
        """Whether a relation's word stands next to a person, or labels something."""
        shape, _ = self._shaped(text)
        label, colon, rest = shape.partition(":")
        if colon and self.words.relates(self._label(label)):
            return not is_placeholder(rest.strip())
        gaps = [re.findall(r"[^\W\d_]+", gap) for gap in _RUN.split(shape)]
        near = [words[-3:] for words in gaps[:-1]] + [words[:3] for words in gaps[1:]]
        phrases = (" ".join(w[a:b]) for w in near for a in range(len(w)) for b in range(a + 1, 4))
        return any(map(self.words.relates, phrases))

    def names_another(self, heading: str) -> bool:
        """What stands under someone else's name is said of them."""
        shape, people = self._shaped(heading)
        return shape.startswith(WHO) and self.is_person(people[0]) and not self.is_owner(people[0])

    def _label(self, text: str) -> str:
        clauses = (x for x in _clauses(text) if not SECRET.fullmatch(x))
        return next(
            (
                x
                for x in clauses
                if not is_heading(re.sub(" (?:to|with)$", "", x)) or self.words.relates(x)
            ),
            "",
        )

    def _shaped(self, text: str) -> tuple[str, list[str]]:
        """The line with WHO for each link and each bare name; and whom those stand for."""
        text = re.sub(r"^\[.\] ", "", text[:LONGEST].replace(WHO, ""))
        shape, people, place = "", list[str](), 0
        for link in (*LINK.finditer(text), None):
            shape += self._with_names(text[place : link.start() if link else None], shape, people)
            if link and not link[1]:
                path = target(link)
                # Some vaults have a note for each kind of relation too: [[Husband]].
                if self.words.relates(note_name(path)) and not self.is_person(path):
                    shape += note_name(path)
                else:
                    shape += WHO
                    people.append(path)
            place = link.end() if link else 0
        if shape.startswith(WHO) and len(people) > 1 and self.is_owner(people[0]):
            return shape[1:].removeprefix("'s"), people[1:]
        if len(people) == 2 and self.is_owner(people[1]):
            return "them".join(shape.rsplit(WHO, 1)), people[:1]
        return shape, people

    def _with_names(self, text: str, before: str, people: list[str]) -> str:
        """A name ends its clause, unless it is the owner's. A stranger's must have a label."""
        pieces = re.split(rf"{_BREAK.pattern[:-1]}| and | & |/)", text)
        for index in range(0, len(pieces), 2):
            words = pieces[index].split()
            if not (before or index):
                own = (
                    n
                    for n in range(min(3, len(words) - 1), 0, -1)
                    if self.is_owner(" ".join(words[:n]))
                )
                if cut := next(own, 0):
                    words = words[cut:]
                    pieces[0] = pieces[0].split(None, cut)[-1]
            tails = (" ".join(words[n:]) for n in range(min(len(words), LABEL_WORDS + 1)))
            name = next((x for x in tails if not x[0].islower() and self.is_person(x)), "")
            if not name and index and words and self._awaits_name(before + "".join(pieces[:index])):
                capital = words[0][0].isupper() and words[-1][0].isupper()
                whole = " ".join(words)
                name = (
                    whole
                    if capital and not (why_no_name(whole) or self.words.relates(whole))
                    else ""
                )
            if name and name in pieces[index]:
                head, _, tail = pieces[index].rpartition(name)
                pieces[index] = head + WHO + tail
                people.append(name)
        return "".join(pieces)

    def _awaits_name(self, before: str) -> bool:
        found = re.fullmatch(rf"([^:{WHO}]+): ?(?: ?{WHO}(?: and | & |/))*", before)
        return bool(found and self.words.relates(self._label(found[1])))


def _clauses(text: str) -> list[str]:
    return [x for piece in _BREAK.split(text)[::2] if (x := _FILLER.sub("", piece).strip(" \"'"))]
