"""Casting a pattern's roles. Each clause is looked up by someone who has been cast already."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from math import prod

from lovegraph.actions.scenes.patterns import Clause, Pattern, clause_of
from lovegraph.editions.terms import Link, Term
from lovegraph.model.boundaries import minors
from lovegraph.model.campaign import Campaign

# How many links of one person a clause tries, and how many casts are kept for one first link.
BREADTH, CASTS = 8, 4
SHARED = ("romance", "loyalty", "believed")
"""The words on which all the clauses of a pattern must agree. Of any other, the first stands."""


@dataclass(frozen=True)
class Match:
    pattern: Pattern
    roles: Mapping[str, str]
    words: Mapping[str, str]
    links: tuple[Link, ...]

    @property
    def who(self) -> tuple[str, ...]:
        return tuple(self.roles[role] for role in self.pattern.who)

    @property
    def weight(self) -> float:
        return self.pattern.weight * prod(link.strength for link in self.links)


class Matcher:
    def __init__(self, campaign: Campaign, terms: Mapping[str, Term]) -> None:
        self.sheets, self.terms = campaign.characters, terms
        self._indexes: dict[str, dict[tuple[str | None, str | None], list[Link]]] = {}
        self._players = {name for name, sheet in self.sheets.items() if sheet.player}
        self._children = set(minors(campaign, campaign)) - self._players

    def matches(self, pattern: Pattern) -> Iterator[Match]:
        when, unless = (
            [clause_of(text, self.terms) for text in texts]
            for texts in (pattern.when, pattern.unless)
        )
        start, first = Match(pattern, {}, {}, ()), when[0]
        links = self._index(first.term).get((None, None), [])
        # Most patterns want a player character, which rules out most links at a glance.
        for clause in (each for each in when[1:] if not each.other and links):
            fits = self._index(clause.term)
            if clause.one == first.one:
                links = [x for x in links if (x.one, None) in fits]
            elif clause.one == first.other:
                links = [x for x in links if (x.other, None) in fits]
        for link in links:
            if match := self._extended(start, when, link):
                whole = self._completed(match, when)
                yield from islice((x for x in whole if not self._barred(x, unless)), CASTS)

    def _completed(self, match: Match, when: Sequence[Clause]) -> Iterator[Match]:
        if len(match.links) == len(when):
            yield match
            return
        for link in self._links(match, when[len(match.links)])[:BREADTH]:
            if longer := self._extended(match, when, link):
                yield from self._completed(longer, when)

    def _barred(self, match: Match, unless: Sequence[Clause]) -> bool:
        return any(_agrees(match, x) for clause in unless for x in self._links(match, clause))

    def _links(self, match: Match, clause: Clause) -> Sequence[Link]:
        one, other = match.roles.get(clause.one), match.roles.get(clause.other)
        if test := self.terms[clause.term].test:
            return [Link(one, other)] if one and other and test(one, other) else []
        return self._index(clause.term).get((one, other), ())

    def _extended(self, match: Match, when: Sequence[Clause], link: Link) -> Match | None:
        """With a link for its next clause, if that fits."""
        clause, roles, pattern = when[len(match.links)], match.roles, match.pattern
        for word in pattern.where.keys() & link.words.keys() - match.words.keys():
            if link.words[word] not in pattern.wanted(word):
                return None
        for role, name in ((clause.one, link.one), (clause.other, link.other)):
            if role and role not in roles:
                if name in roles.values() or not self._may_play(name, role, pattern, when):
                    return None
                roles = {**roles, role: name}
        if not _agrees(match, link):
            return None
        return Match(pattern, roles, {**link.words, **match.words}, (*match.links, link))

    def _may_play(self, name: str, role: str, pattern: Pattern, when: Sequence[Clause]) -> bool:
        """The dead and the kidnapped are cast only as such, and children are only spoken of."""
        sheet = self.sheets[name]
        if sheet.destroyed:
            return Clause(role, "is dead") in when and role not in pattern.who
        if sheet.kidnapped:
            return Clause(role, "is kidnapped") in when
        return name not in self._children or role not in pattern.who

    def _index(self, term: str) -> dict[tuple[str | None, str | None], list[Link]]:
        """A term's links by either end, both or neither. Player characters' come first."""
        if term not in self._indexes:
            index = self._indexes[term] = {}
            for link in sorted(self.terms[term].links(), key=self._rank):
                keys: list[tuple[str | None, str | None]] = [(None, None), (link.one, None)]
                if link.other:
                    keys += [(None, link.other), (link.one, link.other)]
                for key in keys:
                    index.setdefault(key, []).append(link)
        return self._indexes[term]

    def _rank(self, link: Link) -> tuple[int, float]:
        players = (link.one in self._players) + (link.other in self._players)
        return -players, -link.strength


def _agrees(match: Match, link: Link) -> bool:
    return all(
        match.words[word] == link.words[word]
        for word in SHARED
        if word in match.words and word in link.words
    )
