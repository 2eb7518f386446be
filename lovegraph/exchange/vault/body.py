"""What a note's text says: its `key:: value` fields, its lists of relations, and its prose."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from markdown_it import MarkdownIt

from lovegraph.exchange.people import pieces_of
from lovegraph.exchange.vault.notes import COMMENT
from lovegraph.exchange.wikilinks import LINK, images, unlinked
from lovegraph.exchange.words import Words
from lovegraph.model import ruleset
from lovegraph.model.pedigree import kinship
from lovegraph.text.names import fold

LABEL_WORDS = 4
_OWNED = ("'s", "’s")
_BLOCKS = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["inline", "code"])
_FIELD = re.compile(
    r"(?:^|[\[(])[*_ ]{0,4}([^\W_][\w '’-]{0,40})[*_]{0,2}::"
    r"((?:\[\[[^][]*\]\]|\[[^][]*\]|[^][()]|\([^()]*\))*)"
)
_SECRET = re.compile(r"(?i)\b(?:secrets?|secretly|hidden|private|spoilers?|gm|dm|referee)\b")
_BREAK = re.compile(r"[,;:|()—–=→]|\. |\.$|(?:^| )-+>?(?: |$)")
_FILLER = re.compile(r"(?i)^(?:(?:is|a|an|the|his|her|their|my|secret|secretly|deeply|madly) )+")
_LABELLED = re.compile(r"[*_ ]{0,4}([^\W\d_][\w '’-]{0,40}?)[*_]{0,2}:[*_ ]{1,4}(?=\S)(.*)")
_ROW = re.compile(r"([^|]+) \| ([^|]+)(?: \| .*)?")
_RUN = re.compile(rf"{LINK.pattern}(?:[*_]*(?:,? and |, ?| & | ?/ ?| )[*_]*{LINK.pattern})*")


class Said(NamedTuple):
    """A key or a word, and the text that it is said of."""

    word: str
    text: str
    secret: bool


@dataclass
class Body:
    """`prose` is what players could be shown. `private` is comments and secret sections."""

    fields: list[Said] = field(default_factory=list)
    relations: list[Said] = field(default_factory=list)
    prose: list[str] = field(default_factory=list)
    private: list[str] = field(default_factory=list)
    pictures: list[str] = field(default_factory=list)
    # Sentences that sound like a relation. Prose is too free to be taken at its word.
    unread: list[str] = field(default_factory=list)


def read_body(text: str, words: Words, is_person: Callable[[str], bool]) -> Body:
    body = Body(private=[(found[1] or found[2] or "").strip() for found in COMMENT.finditer(text)])
    # Three versions with the same lines: with the comments' text, without it, and with marks.
    whole = COMMENT.sub(lambda found: _uncommented(found, text), text)
    public = COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text).split("\n")
    marks = COMMENT.sub(lambda found: "\n".join("%" for _ in found[0].split("\n")), text).split(
        "\n"
    )
    for block in _blocks(whole):
        commented = any(public[i] != marks[i] for i in block.lines)
        guarded = any(map(_SECRET.search, block.headings))
        secret, lines = commented or guarded, block.text.split("\n")
        fields = [
            Said(x[1].strip(), x[2].strip(), secret)
            for line in lines
            for x in _FIELD.finditer(line)
        ]
        body.fields += fields
        default = _relation_heading(block.headings, words)
        if listed := block.listed and default is not None and not fields:
            relation = _relation(lines[0], default or "", words, is_person)
            hushed = secret or bool(_SECRET.search(block.text))
            body.relations += [Said(*relation, hushed)] if relation else []
        labelled = {} if listed or fields else _labelled(block, words, is_person)
        for index, (word, whom) in labelled.items():
            body.relations.append(Said(word, whom, secret or bool(_SECRET.search(lines[index]))))
            body.private += [unlinked(lines[index])] * (not commented)
        rest = [line for index, line in enumerate(lines) if not listed and index not in labelled]
        body.unread += [] if fields else _sounding_related(rest, words)
        if not (secret or body.prose):
            body.pictures += images(block.text)
        kept = (public[i] for n, i in enumerate(block.lines) if not listed and n not in labelled)
        shown = "\n".join(line for line in kept if "::" not in line)
        shown = unlinked(re.sub(r"(?<!\S)#[^\W\d][\w/-]*", "", shown))
        if listed and not commented:
            body.private.append(unlinked(block.text))
        elif shown:
            (body.private if guarded else body.prose).append(shown)
    return body


def _labelled(
    block: "_Block", words: Words, is_person: Callable[[str], bool]
) -> dict[int, tuple[str, str]]:
    """Lines such as `**Loves:** [[Pim]]` or `[[Pim]] | uncle`, wherever they stand, by number."""
    found = {}
    for index, line in enumerate(block.text.split("\n")):
        row = _ROW.fullmatch(
            LINK.sub(lambda link: link[0].split("|")[0].rstrip("\\]") + "]]", line)
        )
        pairs = [row.groups(), row.groups()[::-1]] if row and block.listed else []
        pairs += [pair.groups() for pair in filter(None, [_LABELLED.fullmatch(line)])]
        for label, text in pairs:
            word, run = _FILLER.sub("", label.strip(" *_")), _RUN.match(text := text.strip(" *_."))
            bare = not LINK.search(text) and all(map(is_person, pieces_of(text)))
            if _is_relation(word, words) and (
                bare or (run and text[run.end() :][:2] not in _OWNED)
            ):
                found[index] = word, run[0] if run else text
    return found


def _is_relation(word: str, words: Words) -> bool:
    role = len(word.split()) == 1 and (
        kinship(word) or fold(word) in ruleset.book("vault")["roles"]
    )
    return bool(words.known(word) or role)


def _sounding_related(lines: list[str], words: Words) -> Iterator[str]:
    for line in lines:
        for link in islice(LINK.finditer(line), 8):
            before = re.findall(r"[^\W\d_]+", line[max(0, link.start() - 40) : link.start()])[-3:]
            said = (" ".join(before[start:]) for start in range(len(before)))
            word = next(filter(words.known, said), None)
            if word and not line.startswith(_OWNED, link.end()):
                yield f"{word} {unlinked(link[0])}"


def _uncommented(comment: re.Match[str], text: str) -> str:
    """A comment after other text is a clause of its own."""
    inline = text[comment.start() - 1 : comment.start()] not in ("", "\n")
    return "; " * inline + (comment[1] or comment[2] or "").lstrip(" ")


class _Block(NamedTuple):
    headings: tuple[str, ...]
    text: str
    lines: range
    listed: bool


def _blocks(text: str) -> Iterator[_Block]:
    """Each paragraph, list item and table row, with the headings, labels and callouts over it."""
    over: dict[int, str] = {}
    depth, cells, opener = 0, list[str](), ""
    for token in _BLOCKS.parse(text):
        level = 10 + token.level
        if token.type == "heading_open":
            opener = token.tag
        elif token.type in ("list_item_open", "list_item_close"):
            depth += token.nesting
        elif token.type == "blockquote_close":
            over = {k: label for k, label in over.items() if k <= level}
        elif token.type == "tr_open":
            cells, opener = [], "tr"
        elif token.type == "inline" and token.map:
            lines, first = range(*token.map), token.content.partition("\n")[0]
            if opener.startswith("h"):
                level, opener = int(opener[1]), ""
                over = {k: label for k, label in over.items() if k < level} | {level: first}
            elif opener == "tr":
                cells.append(token.content)
            else:
                if depth:
                    over = {k: label for k, label in over.items() if k < level}
                if callout := first.startswith("[!"):
                    over[level] = first
                elif re.fullmatch(r"\*\*[^*[]+\*\*:?|[^:[]{1,30}:", token.content) or (
                    depth and "[" not in first and len(first.split()) < 3
                ):
                    over[level if depth else 7] = first
                yield _Block(
                    tuple(over.values()), token.content, lines, bool(depth) and not callout
                )
        elif token.type == "tr_close":
            opener = ""
            yield _Block(tuple(over.values()), " | ".join(cells), lines, True)


def _relation_heading(headings: tuple[str, ...], words: Words) -> str | None:
    """The word that a list's own heading gives its items; or None, if they are no relations."""
    general = ruleset.book("vault")["headings"]
    found = None
    for heading in headings:
        title = " ".join(re.findall(r"[^\W\d_]+", fold(heading)))
        parts = [word if word in general else word.removesuffix("s") for word in title.split()]
        if words.known(title) or (
            len(parts) == 1 and (kinship(title) or parts[0] in ruleset.book("vault")["roles"])
        ):
            found = title
        elif any(part in general or words.known(part) for part in parts):
            found = ""
    return found


def _relation(
    line: str, default: str, words: Words, is_person: Callable[[str], bool]
) -> tuple[str, str] | None:
    """The word of a list item, and its first links. Any later link is a mention."""
    if run := _RUN.search(line):
        before, whom, after = line[: run.start()], run[0], line[run.end() :]
    else:
        pieces = [piece.strip(" *_") for piece in _BREAK.split(line)]
        if not (whom := next(filter(is_person, pieces[:2]), "")):
            return None
        before, _, after = line.partition(whom)
    # "Friend of [[Pim]]'s sister" is not about Pim.
    if after.startswith(_OWNED):
        return None
    for text in (before, after):
        clauses = (clause.strip(" *_\"'") for clause in _BREAK.split(unlinked(text)))
        if word := next(
            filter(None, (_FILLER.sub("", x) for x in clauses if not _SECRET.fullmatch(x))), ""
        ):
            return (
                word if len(word.split()) <= LABEL_WORDS or words.known(word) else default
            ), whom
    return default, whom
