"""`make docs`: rewrite the parts of the manual that come from the program."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import typer

import lovegraph
from lovegraph.cli import help
from lovegraph.cli.app import build
from lovegraph.editions import edition_of
from lovegraph.model import ruleset
from lovegraph.model.campaign import Campaign

ROOT = Path(__file__).parent.parent
MARK = "<!-- The rest is written by `make docs`. -->\n"
# An option that this many commands take, with the same meaning, is explained once.
SHARED_FROM = 3


def table(header: list[str], rows: list[Any]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join(str(c).replace("|", "\\|") for c in x) + " |" for x in lines)


def listed(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def leaves(group: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    for name, each in group.commands.items():
        if hasattr(each, "commands"):
            yield from leaves(each, f"{path}{name} ")
        else:
            yield f"{path}{name}", each


def commands() -> list[str]:
    """Each command with its arguments and options. One that several share is explained once."""
    found = dict(leaves(typer.main.get_command(build())))
    options = {path: help.parameters(each) for path, each in found.items()}
    uses = Counter(x for each in options.values() for x in each if x[0].startswith("-"))
    shared = [option for option, count in uses.most_common() if count >= SHARED_FROM]
    everywhere = [option for option in shared if uses[option] == len(found)]

    def explained(some: list[tuple[str, str]]) -> str:
        return "\n".join(f"- `{label}`: {text}" for label, text in some)

    parts = ["## Shared options", "Every command takes these:", explained(everywhere)]
    parts += ["A command takes these where its entry names them:"]
    parts += [explained([option for option in shared if option not in everywhere])]
    for path, command in found.items():
        some = [x for x in options[path] if x in shared and x not in everywhere]
        flags = [re.findall(r"--[\w-]+", label)[0] for label, _ in some]
        usage = f"lovegraph {path} {help.usage(command)}".strip()
        summary = f"`{usage}`: {help.paragraphs(command)[0]}"
        parts += [f"## {path}", summary + (f" Takes {listed(flags)}." if flags else "")]
        if own := [option for option in options[path] if option not in shared]:
            parts.append(explained(own))
    return parts


def rules(edition: ruleset.EditionName) -> list[str]:
    in_force = ruleset.in_force(edition, {})
    lines = (ROOT / "rules" / f"{edition}.toml").read_text("utf-8").splitlines()
    meanings = {line.split()[0]: line.partition("# ")[2] for line in lines if " = " in line}
    numbers = [(f"`{k}`", str(n).lower(), meanings[k]) for k, n in ruleset.numbers(edition).items()]
    parts = ["## House rules", table(["key", "book", "meaning"], numbers)]
    for name in edition_of(Campaign(edition=edition)).tables:
        rows = enumerate(ruleset.rows(edition, name), 1)
        parts.append(f"## The {name} table")
        parts.append(
            table(["d6", name, "effect"], [(n, r.name, in_force.fill(r.summary)) for n, r in rows])
        )
    parts += ["## Rulings", "Where the book is silent or unclear, lovegraph plays it this way."]
    for topic, texts in ruleset.book(edition)["rulings"].items():
        parts += [f"### {topic}", "\n".join(f"- {in_force.fill(text)}" for text in texts)]
    return parts


def library() -> list[str]:
    kinds: dict[str, list[str]] = {"Functions": [], "Classes": [], "Errors": []}
    for name in lovegraph.__all__:
        each = getattr(lovegraph, name)
        if not isinstance(each, type):
            kinds["Functions"].append(name)
        else:
            kinds["Errors" if issubclass(each, Exception) else "Classes"].append(name)
    return [f"**{kind}:** {listed(names)}." for kind, names in kinds.items()]


def pages() -> dict[Path, str]:
    """Each page that has a generated part, as it should be."""
    generated = {
        "commands.md": commands(),
        "embrace.md": rules("embrace"),
        "kiss.md": rules("kiss"),
        "library.md": library(),
    }
    return {
        (page := ROOT / "docs" / name): page.read_text("utf-8").partition(MARK)[0]
        + "\n".join([MARK, "\n\n".join(parts), ""])
        for name, parts in generated.items()
    }


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, "utf-8")
