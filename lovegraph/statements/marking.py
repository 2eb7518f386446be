"""Which words of a statement are names, so that a scenario can follow them through a renaming."""

import re
from collections.abc import Iterator

from lovegraph.errors import LovegraphError
from lovegraph.model.campaign import Campaign
from lovegraph.model.scenario import Scenario, literal, marked
from lovegraph.statements.forms import Clause
from lovegraph.statements.parsing import parse, rumour_in, without_secretly
from lovegraph.statements.scenarios import statements_of

# A name in quotes, or a word without the marks that may stand against it.
_WORD = re.compile(r"""(?:"(?:[^"]|"")*"|“[^”]*”)|[^\s,/]+?(?=(?:['’]s)?(?:[\s,/]|\.?$))""")
_LONGEST_NAME = 12


def with_names_marked(statement: str, campaign: Campaign) -> str:
    """The statement as a scenario keeps it. Where the marks would change its sense, it has none."""
    statement = statement.strip()
    try:
        people, clauses = meaning = _meaning(statement, campaign)
        text, done = "", 0
        for start, end, name in _mentions(statement, campaign, people, clauses):
            text, done = text + literal(statement[done:start]) + marked(name), end
        text += literal(statement[done:])
        if _meaning(statements_of(Scenario("", (text,)))[0], campaign) == meaning:
            return text
    except LovegraphError:
        # A rumour may speak of someone who is only believed in.
        pass
    return literal(statement)


def _meaning(statement: str, campaign: Campaign) -> tuple[set[str], list[Clause]]:
    said, _ = without_secretly(statement, campaign)
    rumour = rumour_in(said, campaign)
    clauses = parse(rumour.said if rumour else said, campaign)
    people = {name for clause in clauses for name in (clause.subject, *clause.people)}
    return people | ({*rumour.hearers, rumour.source} if rumour else set()), clauses


def _mentions(
    statement: str, campaign: Campaign, people: set[str], clauses: list[Clause]
) -> Iterator[tuple[int, int, str]]:
    """The start and end of each name, the longest that fits first."""
    is_of_a_group = any(clause.verb in ("rung", "unite", "quit") for clause in clauses)
    # In "Paris moves to Paris", the second is a place.
    texts = [x.text for x in clauses if x.verb != "quit" and x.text and x.text in statement]
    free = {statement.rfind(text) + offset for text in texts for offset in range(len(text))}
    words = [word for word in _WORD.finditer(statement) if word.start() not in free]
    done = 0
    for index, first in enumerate(words):
        for last in reversed(words[index : index + _LONGEST_NAME]) if first.start() >= done else ():
            text = _unquoted(statement[first.start() : last.end()])
            fits = [x for x in campaign.matches(text) if x in people or is_of_a_group]
            if is_of_a_group and not fits and "/" not in text:
                fits = [
                    x.name for x in (campaign.bond_named(text), *campaign.romances_named(text)) if x
                ]
            if len(fits) == 1:
                yield first.start(), (done := last.end()), fits[0]
                break


def _unquoted(text: str) -> str:
    return text[1:-1].replace('""', '"') if text[0] in '"“' and text[-1] in '"”' else text
