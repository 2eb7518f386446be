"""`make docs`: rewrite the parts of the manual that come from the program."""

from inspect import cleandoc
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


def table(header: list[str], rows: list[Any]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join(str(c).replace("|", "\\|") for c in x) + " |" for x in lines)


def commands() -> list[str]:
    def describe(path: str, command: Any) -> list[str]:
        parts = [f"## {path}", f"`{f'lovegraph {path} {help.usage(command)}'.strip()}`"]
        parts += help.paragraphs(command)
        if own := [(f"`{label}`", text) for label, text in help.parameters(command)]:
            parts.append(table(["option", "meaning"], own))
        parts.append(f"Example: `lovegraph {command.epilog}`")
        for name, each in getattr(command, "commands", {}).items():
            parts += describe(f"{path} {name}", each)
        return parts

    program: Any = typer.main.get_command(build())
    return [part for name, each in program.commands.items() for part in describe(name, each)]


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
    found = {name: getattr(lovegraph, name) for name in lovegraph.__all__}
    parts = []
    for title, classes in (("function", False), ("class", True)):
        rows = [
            (f"`{name}`", " ".join(cleandoc(each.__doc__).split("\n\n")[0].split()))
            for name, each in found.items()
            if isinstance(each, type) == classes
        ]
        parts.append(table([title, "meaning"], rows))
    return parts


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
