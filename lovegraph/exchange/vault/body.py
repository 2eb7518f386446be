"""What a note's text says: its `key:: value` fields, its relations, and its prose."""

import re
from dataclasses import dataclass, field

from lovegraph.exchange.nests import SECRET, Said, is_guard, is_heading
from lovegraph.exchange.sentences import Sentences
from lovegraph.exchange.vault.markdown import Line
from lovegraph.exchange.vault.notes import Note
from lovegraph.model.pedigree import kinship
from lovegraph.text.names import fold
from lovegraph.text.wikilinks import LINK, images, shown, target

_FIELD = re.compile(
    r"(?:^|[\[(]) ?([^\W_][\w '’-]{0,40})::"
    r"((?:\[\[[^][]*\]\]|\[[^][]*\]|[^][()]|\([^()]*\))*)"
)

MARKER_WORDS = 6


@dataclass
class Body:
    """`prose` is what players could be shown. `private` is comments and secret sections.

    The `unread` lines look like relations, but prose is too free to be taken at its word.
    """

    said: list[Said] = field(default_factory=list)
    prose: list[str] = field(default_factory=list)
    private: list[str] = field(default_factory=list)
    pictures: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    links: list[str] = field(default_factory=list)


def read_body(note: Note, sentences: Sentences) -> Body:
    body = Body(private=list(note.comments))
    public = {line.number: line for line in note.public_lines}
    # A line such as "GM only" has no end, as a heading's section has. One with a secret in it
    # hides the rest of its paragraph.
    marked, hushed_until = False, -1
    for line in note.lines:
        seen = public.get(line.number)
        commented = seen is None or seen.text != line.text
        marked = marked or (not commented and _is_marker(line))
        heads = (*line.over, *(seen.over if seen else ()), *line.tags, _label_of(line))
        guarded = marked or any(map(is_guard, heads))
        if (seen and SECRET.search(seen.text)) or (line.number == hushed_until and not line.item):
            hushed_until = line.number + 1
        body.links += [target(link) for link in LINK.finditer(line.text)]
        secret = commented or guarded
        if not (secret or body.prose):
            body.pictures += images(line.text)
        if fields := _FIELD.findall(line.text):
            body.said += [Said(key.strip(), text.strip(), secret) for key, text in fields]
            continue
        heading = _relation_heading(line.over, sentences)
        said = _relations(line, heading, sentences)
        hushed = secret or bool(SECRET.search(line.text))
        body.said += [each._replace(secret=hushed) for each in said]
        if line.text and not said and _looks_related(line, heading, sentences):
            body.unread.append(shown(line.text))
        if seen and not line.heading and (text := shown(seen.text)):
            private = guarded or hushed_until > line.number or text.startswith("[!")
            private = private or bool(said) or heading is not None
            (body.private if private else body.prose).append(text)
    return body


def _label_of(line: Line) -> str:
    """`GM note`, of `GM note: she lies`; or the whole title of a callout."""
    label, colon, _ = line.text.partition(":")
    return line.text if line.text.startswith("[!") else label if colon and len(label) < 40 else ""


def _is_marker(line: Line) -> bool:
    words = re.findall(r"\w+", line.text) or line.tags
    alone = not (line.item or re.search(r"\w: *\S|\[[!\[]|[a-z]{2}\.$", line.text))
    return alone and len(words) <= MARKER_WORDS and is_guard(line.text or " ".join(words))


def _relations(line: Line, heading: str | None, sentences: Sentences) -> list[Said]:
    over = line.over[:-1] if line.heading else line.over
    if any(map(sentences.names_another, over)) or (line.heading and heading is None):
        return []
    said = list(sentences.relations(line.text, heading, item=line.item))
    # Under "Her brother", a wife is his.
    relative = next((x for x in over if re.match(r"(?i)(?:her|his|their) \w+[^s]$", x)), "")
    return [x for x in said if not kinship(relative) or kinship(x.word) == kinship(relative)]


def _looks_related(line: Line, heading: str | None, sentences: Sentences) -> bool:
    listed = line.item or LINK.search(line.text)
    if heading is not None and listed and not line.heading:
        return _relation_heading((line.text,), sentences) is None or bool(LINK.search(line.text))
    return not line.heading and sentences.sounds_related(line.text)


def _relation_heading(over: tuple[str, ...], sentences: Sentences) -> str | None:
    """The word that a list's own heading gives its items; or None, if they are no relations."""
    words, found = sentences.words, None
    for heading in over:
        parts = re.findall(r"[^\W\d_]+", fold(heading[:200]))
        if "[[" in heading or " | " in heading or len(parts) > 5 or sentences.is_owner(heading):
            continue
        if words.relates(title := " ".join(parts)):
            found = title
        elif any(is_heading(part) or words.known(part) for part in parts):
            found = ""
    return found
