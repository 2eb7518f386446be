"""The relations that one line of a note gives, such as `Loves: [[Pim]]` or `[[Pim]] (uncle)`."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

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
_NAME_BREAK = re.compile(rf"{_BREAK.pattern[:-1]}| and | & |/)")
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
        gaps, left = _RUN.split(shape), iter(people)
        runs = [[*islice(left, run.count(WHO))] for run in _RUN.findall(shape)]
        # A task may never be done, and "Friend of [[Pim]]'s sister" is not about Pim.
        if not runs or text.startswith("[ ]") or gaps[1].startswith(_OWNED):
            return
        label = self._label(gaps[0])
        if not (said := (self._labelled if label else self._trailed)(gaps, heading, item)):
            return
        yield from (each._replace(text=name) for name in runs[0] for each in said)
        # "Father: A; Mother: B" goes on in the same form, as "Father: A, husband of B" does not.
        for gap, run, rest in zip(gaps[1:], runs[1:], gaps[2:], strict=False) if label else ():
            word = "".join(_clauses(gap)[-1:]).removeprefix("and ")
            if not self.words.relates(word) or (":" in gap) != (":" in gaps[0]):
                return
            if not rest.startswith(_OWNED):
                yield from (Said(word, name, related=True) for name in run)

    def _labelled(self, gaps: list[str], heading: str | None, item: bool) -> list[Said]:
        """The word comes first: `Uncle: [[Pim]]`, or `Uncle of [[Pim]]`."""
        before, after, word = gaps[0], gaps[1], self._label(gaps[0])
        known, ended = self._relates(word), _ends_clause(after)
        aside = "".join(re.findall(r"^ ?\([^()]*\)", after))
        is_prose = not (item or _BREAK.search(before[-3:]) or after in (aside, f"{aside}."))
        listed = heading is not None and (item or known or (ended and _is_short(word)))
        fits = listed or (known and ended)
        return self._said(word, heading, before + aside) if fits and not is_prose else []

    def _trailed(self, gaps: list[str], heading: str | None, item: bool) -> list[Said]:
        """The person comes first: `[[Pim]] (uncle)`, or `[[Pim]] hates her`."""
        before, after, ended = gaps[0], gaps[1], _ends_clause(gaps[1])
        if len(gaps) > 2:
            # Neither "[[Pim]] loves [[Rusk]]" nor "[[Pim]], wife of [[Rusk]]" says it of the owner.
            if not ended:
                return []
            after = "".join(_BREAK.split(after)[:-1])
        back = _BACK.fullmatch(word := self._label(after))
        word = back[1] if back else word
        listed = heading is not None and (item or (ended and _is_short(word)))
        if not (listed or self._relates(word)):
            return []
        said = self._said(word, heading, before + after)
        return [each._replace(backward=bool(back) and each.word != heading) for each in said]

    def _parts(self, label: str) -> list[str]:
        """`Sister and rival` is two relations. `Cook and rival of the king` may be said of him."""
        parts = re.split(" and | & ", label)
        own = not re.search(r"['’]s\b| (?:of|to|for|with)\b", label)
        return parts if own and any(map(self.words.relates, parts)) else [label]

    def _relates(self, label: str) -> bool:
        return all(map(self.words.relates, self._parts(label)))

    def _said(self, label: str, heading: str | None, around: str) -> list[Said]:
        return [self._one(word, heading, around) for word in self._parts(label)]

    def _one(self, word: str, heading: str | None, around: str) -> Said:
        """A heading such as Enemies outweighs a word that is not known."""
        telling = word and _is_short(word) and not self.words.known(heading or "")
        if heading is not None and not (telling or self.words.relates(word)):
            word = heading
        is_over = PAST.search(around) and self.words.known(word)
        return Said(f"former {word}" if is_over else word, "", related=True)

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
        """The first clause that says more than "secret" or "relationship to"."""
        for clause in _clauses(text):
            general = is_heading(re.sub(" (?:to|with)$", "", clause))
            if self.words.relates(clause) or not (general or SECRET.fullmatch(clause)):
                return clause
        return ""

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
        pieces = _NAME_BREAK.split(text if before else self._without_owner(text))
        for index in range(0, len(pieces), 2):
            words = pieces[index].split()
            tails = (" ".join(words[n:]) for n in range(min(len(words), LABEL_WORDS + 1)))
            name = next((x for x in tails if not x[0].islower() and self.is_person(x)), "")
            if not name and words and self._awaits_name(before + "".join(pieces[:index])):
                name = " ".join(words) if self._is_stranger(words) else ""
            if name and name in pieces[index]:
                pieces[index] = WHO.join(pieces[index].rsplit(name, 1))
                people.append(name)
        return "".join(pieces)

    def _without_owner(self, text: str) -> str:
        words = text.split(" ", LABEL_WORDS)
        for count in range(len(words) - 1, 0, -1):
            if self.is_owner(" ".join(words[:count])):
                return " ".join(words[count:])
        return text

    def _is_stranger(self, words: list[str]) -> bool:
        name, capitals = " ".join(words), words[0][0].isupper() and words[-1][0].isupper()
        return capitals and not (why_no_name(name) or self.words.relates(name))

    def _awaits_name(self, before: str) -> bool:
        found = re.fullmatch(rf"([^:{WHO}]+): ?(?: ?{WHO}(?: and | & |/))*", before)
        return bool(found and self.words.relates(self._label(found[1])))


def _clauses(text: str) -> list[str]:
    return [x for piece in _BREAK.split(text)[::2] if (x := _FILLER.sub("", piece).strip(" \"'"))]


def _ends_clause(after: str) -> bool:
    return not after.strip() or bool(_BREAK.match(after.lstrip()))


def _is_short(word: str) -> bool:
    return len(word.split()) <= LABEL_WORDS
