"""The keys of one person, however JSON or a note's front matter nests them."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from lovegraph import limits
from lovegraph.exchange.columns import hints, plain, spelled
from lovegraph.exchange.non_names import NOTHING
from lovegraph.model import ruleset
from lovegraph.text.names import fold

_HUSH = ruleset.book("vault")
SECRET = re.compile(rf"(?i)\b(?:{'|'.join(_HUSH['secret'])})\b")
_GUARD = re.compile(rf"(?i)\b(?:{'|'.join(_HUSH['secret'] + _HUSH['guarded'])})\b")


class Said(NamedTuple):
    """A key or a word, and the text that it is said of. It is `related` if that must be a person.

    Said `backward`, it is that person who feels it.
    """

    word: str
    text: str
    secret: bool = False
    related: bool = False
    backward: bool = False


def said_in(
    data: Mapping[str, Any], is_person: Callable[[str], bool], within: tuple[str, ...] = ()
) -> Iterator[Said]:
    """The keys inside a key count as the owner's, but for those that spell out one relation."""
    secret = any(map(is_guard, within))
    for key, value in data.items():
        for item in _items(value):
            if not isinstance(item, dict):
                text = cell_text(item).strip()
                if within and is_person(key) and not is_person(text):
                    yield Said(text, key, secret, related=True)
                elif text not in ("", "~", "null"):
                    # A name inside another key is that thing's name, and not the owner's.
                    inner = within and spelled(key, "people")[0] in ("name", "id")
                    yield Said(within[-1] if inner else key, text, secret)
            elif relation := _relation(key, item, is_person):
                yield relation._replace(secret=relation.secret or secret)
            elif len(within) < limits.NESTING:
                yield from said_in(item, is_person, (*within, key))


def is_guard(title: str) -> bool:
    """Whether what stands under it is for the referee alone: `GM_notes`, `Not for players`."""
    return bool(_GUARD.search(re.sub(r"_|(?<=\w)(?=[A-Z][a-z])", " ", title[:200])))


def is_heading(title: str) -> bool:
    """Whether it only announces relations, as Relationships does."""
    return plain(title).removesuffix("s") in ruleset.book("vault")["headings"]


def cell_text(value: Any) -> str:
    if isinstance(value, list):
        return "|".join(cell_text(each) for each in value if not isinstance(each, list))
    if value is None or isinstance(value, dict):
        return ""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return str(value).lower() if isinstance(value, bool) else str(value)


def _relation(under: str, record: dict[str, Any], is_person: Callable[[str], bool]) -> Said | None:
    """Such as `{character: Bo, type: loves}`: a person and a word, whatever their keys."""
    texts = {key: "".join(map(cell_text, _items(value)[:1])) for key, value in record.items()}
    worded = [k for k in texts if hints(k, "relation") or plain(k) in ("role", "as", "label")]
    pointing = [k for k in texts if hints(k, "target") or spelled(k, "people")[0] in ("name", "id")]
    known = [key for key in texts if key not in worded and is_person(texts[key])]
    whom = [key for key in known if key in pointing] or known[: bool(worded)]
    whom = whom or [key for key in pointing if key not in worded and is_heading(under)]
    if not (whom or (worded and is_person(under))):
        return None
    # Where the keys are in another language, the word is all else that there is.
    rest = [key for key in texts if key not in whom and is_heading(under) and len(texts) == 2]
    word = next((texts[key] for key in worded or rest), "" if is_heading(under) else under)
    secret = SECRET.search(plain(under)) or any(
        (SECRET.search(plain(key)) and fold(text) not in (*NOTHING, "no", "false", "0"))
        or SECRET.fullmatch(text)
        for key, text in texts.items()
    )
    return Said(word, texts[whom[0]] if whom else under, bool(secret), related=True)


def _items(value: Any) -> list[Any]:
    match value:
        # YAML takes an unquoted [[link]] for a list in a list.
        case [list() as inner] if inner and all(isinstance(each, str) for each in inner):
            return [f"[[{', '.join(inner)}]]"]
        case list():
            return [item for each in value for item in _items(each)]
    return [value]
