"""Markdown as plain lines, each with the headings over it, and every link as `[[path|shown]]`."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

_WIKILINK = re.compile(r"!?\[\[[^][\n]{1,400}\]\]")
_TAG = re.compile(r"(?<![^\s,])#([^\W\d][\w/-]*)")
_HTML = re.compile(r"(<br ?/?>)|</?[A-Za-z][^<>]{0,400}>")
_BLOCK_ID = re.compile(r" \^[\w-]+$")
# A line in bold, or one that ends in a colon, heads what follows as a heading does.
_LABEL = re.compile(r"\*\*[^*[]+\*\*:?|[^:[]{1,30}:")
_LABEL_LEVEL, _TABLE, _NESTED = 7, 9, 10


class Line(NamedTuple):
    """An `item` begins a list's item, a table's row or a heading. Others are of a paragraph."""

    number: int
    over: tuple[str, ...]
    text: str
    tags: list[str]
    item: bool = False
    heading: bool = False


def lines_in(markdown: str) -> Iterator[Line]:
    """Code blocks are left out. A callout, an item and a table's first row head what follows."""
    over: dict[int, str] = {}
    opener, row = "", list[Line]()
    for token in _PARSER.parse(markdown):
        level = _NESTED + token.level
        if token.type in ("heading_open", "tr_open", "list_item_open"):
            opener, row = token.tag, []
        elif token.type in ("blockquote_close", "list_item_close"):
            over = {k: text for k, text in over.items() if k <= level}
        elif token.type == "tr_close" and row:
            cells = " | ".join(cell.text for cell in row)
            yield row[0]._replace(
                text=cells, tags=[x for cell in row for x in cell.tags], item=True
            )
            over.setdefault(_TABLE, cells)
            opener = ""
        elif token.type == "table_close":
            over.pop(_TABLE, None)
        elif token.type == "inline" and token.map and opener == "tr":
            row += _lines(token, token.map[0], tuple(over.values()))
        elif token.type == "inline" and token.map:
            if heading := opener.startswith("h"):
                level = int(opener[1])
                over = {k: text for k, text in over.items() if k < level}
            first, *rest = _lines(token, token.map[0], tuple(over.values()))
            opening = token.content.partition("\n")[0]
            if opener or opening.startswith("[!"):
                over[level] = " #".join([first.text, *first.tags])
            elif _LABEL.fullmatch(opening):
                over[level if token.level > 1 else _LABEL_LEVEL] = first.text
            yield first._replace(
                over=tuple(over.values()) if heading else first.over,
                item=bool(opener),
                heading=heading,
            )
            yield from (line._replace(over=tuple(over.values())) for line in rest)
            opener = ""


def _lines(inline: Token, number: int, over: tuple[str, ...]) -> list[Line]:
    lines, struck, link = [Line(number, over, "", [])], 0, ""
    pieces: list[list[str]] = [[]]
    for token in inline.children or ():
        struck += token.nesting if token.tag == "s" else 0
        if token.type in ("softbreak", "hardbreak"):
            lines.append(Line(number + len(lines), over, "", []))
            pieces.append([])
        elif struck:
            continue
        elif token.type == "link_open" and (link := _path(token, "href")):
            pieces[-1].append(f"[[{link}|")
        elif token.type == "link_close" and link:
            pieces[-1].append("]]")
        elif token.type == "image" and (path := _path(token, "src")):
            pieces[-1].append(f"![[{path}]]")
        elif token.type == "code_inline":
            pieces[-1].append(re.sub(r"[][]|:(?=:)", "", token.content))
        elif token.type == "wikilink":
            pieces[-1].append(token.content.replace("\\|", "|"))
        elif token.type == "text":
            lines[-1].tags.extend(_TAG.findall(text := _HTML.sub(_shown, token.content)))
            pieces[-1].append(_TAG.sub("", text))
    texts = (_BLOCK_ID.sub("", "".join(each).strip()) for each in pieces)
    return [line._replace(text=text) for line, text in zip(lines, texts, strict=True)]


def _shown(tag: re.Match[str]) -> str:
    return "; " if tag[1] else ""


def _path(token: Token, key: str) -> str:
    """Where a link leads within the vault. A web address leads nowhere."""
    address = str(token.attrGet(key) or "")
    return "" if re.match(r"\w+:", address) else unquote(address)


def _wikilink(state: StateInline, silent: bool) -> bool:
    if not (found := _WIKILINK.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("wikilink", "", 0).content = found[0]
    state.pos = found.end()
    return True


# People indent lists as they please, so indenting makes no code.
_PARSER = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
_PARSER.disable("code")
_PARSER.inline.ruler.before("link", "wikilink", _wikilink)
