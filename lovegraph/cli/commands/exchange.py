"""`import` and `export`: the cast, from and to other tools."""

from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from lovegraph.actions.import_into import import_into
from lovegraph.actions.publish import write_export
from lovegraph.cli import options as opt
from lovegraph.cli.cures import cured
from lovegraph.cli.importing import agreed, pairs
from lovegraph.cli.reports import print_answer, print_lines, print_report
from lovegraph.cli.saving import ASKING, Saving, Seen, at_a_terminal, with_saving
from lovegraph.cli.terminal import say, warn
from lovegraph.editions.caveats import untangled


@with_saving(ASKING)
def import_command(
    saving: Saving,
    seen: Seen,
    sources: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE",
            help="A folder of notes; or CSV, xlsx, DOT, Mermaid, GraphML, GEXF, Canvas or JSON.",
        ),
    ],
    words: Annotated[
        list[str] | None,
        opt.text(
            "--as", "WORD=KIND", "Take a word as love, foe, bond, union, romance, tie or skip."
        ),
    ] = None,
    columns: Annotated[
        list[str] | None,
        opt.text(
            "--column",
            "HEADER=USE",
            "Take a column as name, id, source, target, relation, direction, love, foe, any key "
            "of a sheet, extra or ignore.",
        ),
    ] = None,
    people: Annotated[
        list[str] | None,
        opt.text(
            "--people",
            "WORD",
            "A tag, type, folder, note or sheet that is of people; or all; or not and one.",
        ),
    ] = None,
    public_notes: Annotated[
        bool, typer.Option("--public-notes", help="Let players read notes and descriptions.")
    ] = False,
    encoding: Annotated[
        str | None, opt.text("--encoding", "NAME", "For text that is not Unicode or Western.")
    ] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Where they disagree, overrule the campaign.")
    ] = False,
    new: opt.New = False,
    edition: Annotated[str, opt.edition("Of a new campaign: embrace (the default) or kiss.")] = "",
    full: opt.All = False,
) -> None:
    """Bring a cast in from a vault of notes, a spreadsheet or a chart.

    It starts the campaign, or merges into the one that exists, and accounts for every row. At a
    terminal it shows its reading first, and asks where it is in doubt.
    """
    take = partial(
        import_into,
        saving.file,
        sources,
        edition=edition,
        encoding=encoding,
        replace=replace,
        public_notes=public_notes,
        **seen,
        **saving.arguments,
    )
    answers: dict[str, Any] = {
        "words": pairs(words, "--as", "crush=love"),
        "columns": pairs(columns, "--column", "Nom=name"),
        "people": people or [],
        "new": new,
    }
    if attended := at_a_terminal() and not (saving.auto or saving.as_json or saving.dry_run):
        answers = agreed(partial(take, dry_run=True), answers)
    result = take(**answers)
    if not (saving.as_json or attended):
        print_report(result.report())
        say()
    saving.report(result, result.events)
    if not saving.as_json:
        print_lines(untangled(result.campaign))


def export_command(
    output: Annotated[
        Path,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="Ends in .csv, .tsv, .xlsx, .graphml, .gexf, .canvas, .mmd, .md or .json.",
        ),
    ],
    players: opt.Players = False,
    viewer: opt.For = None,
    force: opt.Force = False,
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """Write the cast for a spreadsheet, Kumu, Gephi, Obsidian or Mermaid."""
    written = write_export(file, output, players=players, viewer=viewer, force=force)
    print_answer(written, as_json)
    for warning in written.warnings:
        warn(cured(warning))
