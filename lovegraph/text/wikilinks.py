"""Links between notes, as Obsidian writes them: `[[Note#Heading|shown]]` or `[shown](Note.md)`."""

import re
from urllib.parse import unquote

LINK = re.compile(
    r"(!?)(?:\[\[([^][\n]{1,400})\]\]"
    r"|\[[^][\n]{0,400}\]\(<?((?:[^()<>\n]|\([^()\n]{0,99}\)){1,400})>?\))"
)
IMAGES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp")


def target(link: re.Match[str]) -> str:
    """The path that a match of `LINK` leads to."""
    path = link[2].replace("\\|", "|").partition("|")[0] if link[2] else unquote(link[3])
    return path.partition("#")[0].strip()


def note_name(path: str) -> str:
    return re.sub(r"(?i)\.md$", "", path.rpartition("/")[2])


def is_web(link: re.Match[str]) -> bool:
    return bool(link[3] and re.match(r"\w+:", link[3]))


def unlinked(text: str) -> str:
    """With the name of its note in place of each link, and without embedded files."""

    def name(link: re.Match[str]) -> str:
        if link[1]:
            return ""
        return link[0][1:].partition("]")[0] if is_web(link) else note_name(target(link))

    return LINK.sub(name, text).strip()


def shown(text: str) -> str:
    """As a reader sees it. `[[Duke Vell|a stranger]]` does not give the Duke away."""
    return unlinked(re.sub(r"(?<!!)\[\[[^][|\n]{1,400}\|([^][\n]{1,400})\]\]", r"\1", text))


def images(text: str) -> list[str]:
    """The pictures that a text links to or embeds."""
    paths = (target(link) for link in LINK.finditer(text) if not is_web(link))
    return [path for path in paths if path.lower().endswith(IMAGES)]
