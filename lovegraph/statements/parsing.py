"""Reading a statement.

Names can hold any words, so every way of fitting the forms is tried. A reading counts only if
its names belong to someone, and exactly one must count.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, combinations, product

from lovegraph.errors import AmbiguousError, InputError, LovegraphError
from lovegraph.model.campaign import Campaign
from lovegraph.model.document import values
from lovegraph.statements.forms import (
    FORMS,
    LOOSE_FORMS,
    OPENERS,
    PLURALS,
    RESERVED,
    Clause,
    Form,
    Rumour,
)
from lovegraph.statements.phrasing import phrase
from lovegraph.text.names import checked_name, fold, suggestion
from lovegraph.text.prose import excerpt

MOST_WORDS = 300

EVERYONE = ("everyone", "everybody")
_HEARING = ("believes", "believe", "thinks", "think", "hears", "hear")
_TELLING = ("tells", "tell")
_TOKEN = re.compile(
    r"""(?:"(?P<straight>(?:[^"]|"")*+)"|“(?P<curly>[^”]*+)”)(?=[\s,.]|$)|,|[^\s,]+"""
)
_POSSESSIVE = re.compile(r"(?i)['’]s(?= (?:mood shift|mysterious issue) ends)")


@dataclass(frozen=True)
class _Token:
    source: str
    start: int
    end: int
    quoted: str | None
    # What it counts as in a pattern; a quoted token is never one of the language's words.
    word: str


_Span = Sequence[_Token]


def parse(statement: str, campaign: Campaign, *, new: bool = False) -> list[Clause]:
    """The clauses of one statement. With `new`, an unknown name stands for a new character."""
    reader, tokens = _Reader(campaign, new), _tokens(statement)
    if tokens and tokens[0].word in EVERYONE and not campaign.matches(tokens[0].word, loose=False):
        return reader.of_everyone(tokens[1:])
    try:
        return reader.of_one(tokens, None)
    except AmbiguousError:
        raise
    except LovegraphError:
        if (clauses := reader.of_several(tokens)) is None:
            raise
        return clauses


def without_secretly(statement: str, campaign: Campaign) -> tuple[str, bool]:
    """The statement without a `secretly` at either end or before a verb, and whether it had one."""
    tokens = _tokens(statement) if "secretly" in statement.lower() else []
    for index, token in enumerate(tokens):
        following = tokens[index + 1].word if index + 1 < len(tokens) else None
        placed = not index or following is None or following in (*OPENERS, *PLURALS, *_TELLING)
        if token.word == "secretly" and placed and not campaign.matches("secretly", loose=False):
            before, after = token.source[: token.start], token.source[token.end :]
            return f"{before.rstrip(', ')} {after.lstrip(', ')}".strip(), True
    return statement, False


def rumour_in(statement: str, campaign: Campaign) -> Rumour | None:
    """`Ann believes …`, `Ann hears that …`, `tell Ann that …` or `Bo tells Ann that …`."""
    tokens, failure = _tokens(statement), None
    for index in (i for i, token in enumerate(tokens[:-1]) if token.word in (*_HEARING, *_TELLING)):
        try:
            if rumour := _rumour_at(tokens, index, campaign):
                return rumour
        except LovegraphError as error:
            failure = failure or error
    if failure:
        # A name or a place may hold one of those words.
        try:
            parse(statement, campaign)
        except LovegraphError:
            raise failure from None
    return None


def _rumour_at(tokens: list[_Token], verb: int, campaign: Campaign) -> Rumour | None:
    reader, source = _Reader(campaign, new=False), ""
    hearers, said = tokens[:verb], tokens[verb + 1 :]
    if ends := [token.word for token in hearers[-2:]] == ["no", "longer"]:
        hearers = hearers[:-2]
    elif tokens[verb].word in _TELLING:
        if "that" not in (words := [token.word for token in said]):
            raise InputError('Say what is told after "that": "Bo tells Ann that Cy is dead".')
        source = reader.person(hearers) if hearers else ""
        hearers, said = said[: words.index("that")], said[words.index("that") :]
    said = said[1:] if said[0].word == "that" else said
    if not (hearers and said):
        return None
    everyone = " ".join(token.word for token in hearers) in ("the players", "players", *EVERYONE)
    if everyone and not campaign.matches(_text(hearers), loose=False):
        return Rumour((), _text(said), source, ends)
    return Rumour(reader.people(hearers)[0], _text(said), source, ends)


def _tokens(statement: str) -> list[_Token]:
    source = _POSSESSIVE.sub(" 's", statement.strip())
    tokens: list[_Token] = []
    for found in _TOKEN.finditer(source):
        if len(tokens) == MOST_WORDS:
            raise InputError(f"It is past the limit of {MOST_WORDS} words a statement.")
        quoted = (
            found["curly"] if found["straight"] is None else found["straight"].replace('""', '"')
        )
        last = found.end() == len(source)
        word = "" if quoted is not None else fold(found[0]).removesuffix("." if last else "")
        if found[0] != "." or not last:
            tokens.append(_Token(source, found.start(), found.end(), quoted, word))
    return tokens


def _singular(said: _Span) -> list[_Token]:
    """The words as they would be said of one person."""
    words = []
    for before, token in zip([None, *said], said, strict=False):
        turns = before is None or before.word in (",", "and", "also", "longer", "are")
        words.append(PLURALS.get(token.word, "") * turns or token.source[token.start : token.end])
    return _tokens(" ".join(words))


def _clauses(tokens: list[_Token]) -> list[_Span]:
    """Split where a comma or an `and` is followed by something new to say."""
    spans: list[list[_Token]] = [[]]
    for token in tokens:
        span = spans[-1]
        if token.word in OPENERS and span and span[-1].word in (",", "and"):
            while span and span[-1].word in (",", "and"):
                span.pop()
            spans.append([])
        spans[-1].append(token)
    return list(spans)


def _text(span: _Span) -> str:
    if len(span) == 1 and span[0].quoted is not None:
        return span[0].quoted
    return span[0].source[span[0].start : span[-1].end]


def _without_full_stop(span: _Span) -> str:
    last = span[-1]
    ends_the_line = last.quoted is None and last.end == len(last.source)
    return _text(span).removesuffix(".") if ends_the_line else _text(span)


def _fits(pattern: Sequence[str], span: _Span) -> Iterator[list[tuple[str, _Span]]]:
    """Every way of sharing out the tokens among the pattern's words and slots."""
    if not pattern or not span:
        if not pattern and not span:
            yield []
        return
    head, *tail = pattern
    if head == "{number}":
        sizes: Sequence[int] = [1] if re.fullmatch(r"[-+]?\d+", span[0].word) else []
    elif head.startswith("{"):
        sizes = range(1, len(span) + 1) if tail else [len(span)]
    else:
        sizes = [1] if span[0].word in head.split("|") else []
    for size in sizes:
        for rest in _fits(tail, span[size:]):
            yield [(head, span[:size]), *rest]


class _Reader:
    def __init__(self, campaign: Campaign, new: bool) -> None:
        self.campaign, self.new = campaign, new

    def of_one(self, tokens: _Span, subject: str | None) -> list[Clause]:
        first, *rest = _clauses(list(tokens))
        clauses = [self.clause(first, subject)]
        return clauses + [self.clause(span, clauses[0].subject) for span in rest]

    def of_everyone(self, said: _Span) -> list[Clause]:
        """All the living, but for those whom the statement is about."""
        clauses = self.of_one(said, EVERYONE[0])
        return [
            replace(clause, subject=sheet.name)
            for clause in clauses
            for sheet in self.campaign.characters.values()
            if not sheet.destroyed and sheet.name not in clause.people
            if clause.verb != "attempt" or sheet.initiated
        ]

    def of_several(self, tokens: _Span) -> list[Clause] | None:
        """`Ann and Bo love each other`, `… are cousins` or `… move to Rome`; None if not so."""
        words = [token.word for token in tokens]
        joint = words.index("and") if "and" in words else len(words)
        verbs = [i for i in range(joint + 2, len(words)) if words[i] in (*PLURALS, "also", "no")]
        if not verbs:
            return None
        (people, *others), said = self.people(tokens[: verbs[0]]), words[verbs[0] :]
        if others or len(set(people)) < len(people):
            raise AmbiguousError("Name each person once, with double quotes round each name.")
        rest = _singular(tokens[verbs[0] :])
        if said[-2:] in (["each", "other"], ["one", "another"]):
            fellows = {name: [other for other in people if other != name] for name in people}
            opening = _text(rest[:-2])
            lines = (phrase(name, opening, *fellows[name]) for name in people)
            return [clause for line in lines for clause in self.of_one(_tokens(line), None)]
        try:
            return [clause for name in people for clause in self.of_one(rest, name)]
        except InputError:
            if said[0] != "are" or len(said) != 2 or not said[1].endswith("s"):
                raise
        label = _without_full_stop(tokens[-1:])[:-1]
        pairs = combinations(people, 2)
        return [Clause("tie", one, (other,), label, words=("each",)) for one, other in pairs]

    def clause(self, span: _Span, subject: str | None) -> Clause:
        failures: list[tuple[int, LovegraphError]] = []
        readings = list(dict.fromkeys(self._readings(FORMS, span, subject, failures)))
        if len(readings) > 1:
            raise AmbiguousError(
                "It reads in more than one way. Put double quotes round each name."
            )
        for reading in chain(readings, self._readings(LOOSE_FORMS, span, subject, failures)):
            return reading
        if failures:
            raise max(failures, key=lambda failure: failure[0])[1]
        if any(token.word == "kisses" for token in span):
            raise InputError("A kiss is no statement. It must be played.", command=("kiss", ...))
        if len(span) == 1 and not subject:
            raise InputError("One word is no statement. Put each whole statement in quotes.")
        hints = (
            suggestion(token.word, OPENERS, near=80) for token in span if token.word not in OPENERS
        )
        raise InputError(
            f"It is not a statement.{next(filter(None, hints), '')} One reads like "
            '"Bob loves Jenny"; the examples show every form.',
            command=("apply", ...),
            help=True,
        )

    def _readings(
        self,
        forms: Sequence[Form],
        span: _Span,
        subject: str | None,
        failures: list[tuple[int, LovegraphError]],
    ) -> Iterator[Clause]:
        cuts = [0] if subject else [i for i, t in enumerate(span) if not i or t.word in OPENERS]
        for cut, form in product(cuts, forms):
            if (form.subject == "nobody") != (not cut and not subject):
                continue
            for parts in _fits(form.pattern, span[cut:]):
                progress = sum(not head.startswith("{") for head, _ in parts)
                try:
                    who = self._subject(form, span[:cut]) if cut else subject or ""
                    progress += 10
                    yield from self._filled(Clause(form.verb, who), parts)
                except LovegraphError as error:
                    # A traceback would keep this campaign alive until the collector next runs.
                    failures.append((progress, error.with_traceback(None)))

    def _subject(self, form: Form, span: _Span) -> str:
        if form.subject == "bond":
            return self.campaign.find_bond(_text(span)).name
        if form.subject == "romance":
            return _text(span)
        return self._newcomer(span) if form.subject == "newcomer" else self.person(span)

    def _filled(self, clause: Clause, parts: list[tuple[str, _Span]]) -> list[Clause]:
        groups: list[tuple[str, ...]] = [()]
        for head, span in parts:
            if head == "{people}":
                groups = self.people(span)
            elif head == "{person}":
                groups = [(self.person(span),)]
            elif head == "{number}":
                clause = replace(clause, number=values.count(span[0].word))
            elif head == "{text}":
                if any(token.word in (",", "longer") for token in span):
                    raise InputError(
                        f"{excerpt(_text(span))} may be several things. Put it in quotes."
                    )
                clause = replace(clause, text=checked_name(_without_full_stop(span)))
            else:
                clause = replace(clause, words=(*clause.words, span[0].word))
        return [replace(clause, people=group) for group in groups]

    def people(self, span: _Span) -> list[tuple[str, ...]]:
        """Up to two ways of reading a list of names."""
        joints = [i for i, token in enumerate(span) if token.word in (",", "and")]
        ends = [*joints, len(span)]

        # The readings from each place at which a name can start, worked out from the end.
        onward: dict[int, list[tuple[str, ...]]] = {}
        for start in reversed([0, *(joint + 1 for joint in joints)]):
            found: list[tuple[str, ...]] = []
            for end in (end for end in ends if end > start and start not in joints):
                if name := self._fitting(span[start:end]):
                    found += [(name, *rest) for rest in onward.get(end + 1, [()])]
            onward[start] = onward[start + 1] if start in joints else found[:2]
        if not onward[0]:
            for start, end in zip([-1, *joints], ends, strict=True):
                if piece := span[start + 1 : end]:
                    self.person(piece)
            raise InputError("The list of names is unfinished.")
        return onward[0]

    def _fitting(self, span: _Span) -> str | None:
        """The one character whom the tokens name, or the new one whom they could."""
        if [token.word for token in span] in (["nobody"], ["no", "one"]):
            return None
        for text in (_text(span), _without_full_stop(span)):
            if len(owners := self.campaign.matches(text, loose=not self.new)) == 1:
                return owners[0]
        if self.new and RESERVED.isdisjoint(token.word for token in span):
            return checked_name(_without_full_stop(span))
        return None

    def person(self, span: _Span) -> str:
        if name := self._fitting(span):
            return name
        if self.new or span[0].word == "nobody":
            return self._newcomer(span)
        return self.campaign.find(_without_full_stop(span))

    def _newcomer(self, span: _Span) -> str:
        if not RESERVED.isdisjoint(token.word for token in span):
            raise InputError(f"If {excerpt(_text(span))} is one name, put it in double quotes.")
        return checked_name(_without_full_stop(span))
