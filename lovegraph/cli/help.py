"""`--help` in the program's own plain style, commands grouped by task."""

from inspect import cleandoc
from typing import Any

from typer.core import TyperArgument, TyperCommand, TyperGroup

from lovegraph.cli.terminal import heading, row, say, verbatim
from lovegraph.errors import InputError


class Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        # The last would win, and its secrets would be handed to the first.
        given = self.make_parser(ctx).parse_args([*args])[2]
        if sum("--for" in each.opts for each in given) > 1 and not ctx.resilient_parsing:
            raise InputError("--for takes one name. Run the command once for each player.")
        return super().parse_args(ctx, args)

    def format_help(self, ctx: Any, formatter: Any) -> None:
        _print_help(self, ctx)


class Group(TyperGroup):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _print_help(self, ctx)


def usage(command: Any) -> str:
    words = [_spelling(p) for p in command.params if isinstance(p, TyperArgument)]
    return " ".join(["COMMAND"] if isinstance(command, TyperGroup) else words)


def paragraphs(command: Any) -> list[str]:
    return [" ".join(text.split()) for text in cleandoc(command.help or "").split("\n\n")]


def parameters(command: Any) -> list[tuple[str, str]]:
    return [(_spelling(p), p.help or "") for p in command.params if not p.hidden]


def _spelling(parameter: Any) -> str:
    if isinstance(parameter, TyperArgument):
        name = str(parameter.metavar) + ("..." if parameter.nargs != 1 else "")
        return name if parameter.required else f"[{name}]"
    flags = ", ".join(sorted(parameter.opts, key=len))
    return f"{flags} {parameter.metavar}" if parameter.metavar else flags


def _print_help(command: Any, ctx: Any) -> None:
    say(("Usage: ", "bold"), f"{ctx.command_path} {usage(command)}".rstrip(), " [OPTIONS]")
    for paragraph in paragraphs(command):
        say("\n", paragraph)
    sections: dict[str, list[tuple[str, str]]] = {}
    for name, each in getattr(command, "commands", {}).items():
        panel = each.rich_help_panel if isinstance(each.rich_help_panel, str) else "Commands"
        sections.setdefault(panel, []).append((name, paragraphs(each)[0]))
    sections["Options"] = parameters(command)
    for title, lines in sections.items():
        heading(title)
        width = max([8, *(len(label) for label, _ in lines)]) + 2
        for label, text in lines:
            row((label, "cyan"), text, width=width)
    if command.epilog:
        heading("Example")
        verbatim(f"lovegraph {command.epilog}", indent=2)
