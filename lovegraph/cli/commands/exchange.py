"""`import` and `export`: the cast, from and to other tools."""

from pathlib import Path
from typing import Annotated

import typer

from lovegraph.cli import options as opt
from lovegraph.cli.changing import Saving
from lovegraph.cli.terminal import print_json, say, warn
from lovegraph.cli.views.disclosure import print_disclosure
from lovegraph.cli.views.imports import print_account
from lovegraph.disclosure import disclosure
from lovegraph.errors import InputError
from lovegraph.exchange.exporting import export_files
from lovegraph.exchange.flattening import unflattened
from lovegraph.exchange.importing import import_files
from lovegraph.graph import to_graph
from lovegraph.layout.places import Placebook
from lovegraph.names import pick
from lovegraph.prose import counted, excerpt, listed
from lovegraph.ruleset import EDITIONS
from lovegraph.secrecy import players_view
from lovegraph.storage.files import load
from lovegraph.storage.outputs import write_outputs
from lovegraph.storage.starters import starter_text


def import_command(
    sources: Annotated[
        list[Path],
        typer.Argument(metavar="FILE", help="CSV, TSV, xlsx, GraphML, GEXF, Canvas or our JSON."),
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
            "of a sheet, or ignore.",
        ),
    ] = None,
    encoding: Annotated[
        str | None, opt.text("--encoding", "NAME", "For text that is not Unicode or Western.")
    ] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Where they disagree, overrule the campaign.")
    ] = False,
    new: opt.New = False,
    edition: Annotated[str, opt.edition("Of a new campaign: embrace (the default) or kiss.")] = "",
    full: opt.All = False,
    secret: opt.Secret = False,
    dry_run: opt.DryRun = False,
    note: opt.Note = "",
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """Bring a cast in from a spreadsheet, Kumu, Gephi or a canvas.

    It starts the campaign, or merges into the one that exists, and accounts for every row.
    """
    chosen = pick(edition or "embrace", EDITIONS, "an edition")
    if edition and file.exists() and load(file).edition != chosen:
        raise InputError(f"{file} plays the other edition. `lovegraph set edition=…` changes that.")
    result = Saving(file, dry_run, note, as_json).change(
        lambda campaign: import_files(
            campaign,
            sources,
            words=_pairs(words, "--as", "crush=love"),
            columns=_pairs(columns, "--column", "Nom=name"),
            encoding=encoding,
            replace=replace,
            new=new,
            secret=secret,
        ),
        starter=starter_text(edition=chosen),
        preface=lambda imported: print_account(imported, full=full),
    )
    if result.places and not dry_run:
        Placebook(file, players=False).offer(result.places, insist=replace)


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
    force: opt.Force = False,
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """Write the cast for a spreadsheet, Kumu, Gephi, Obsidian or Mermaid."""
    campaign, book = load(file), Placebook(file, players=players)
    shown = players_view(campaign) if players else campaign
    files = export_files(shown, output, places=book.known(to_graph(shown), campaign))
    write_outputs(file, files, players=players, force=force)
    told, written = disclosure(campaign) if players else {}, [str(path) for path in files]
    if as_json:
        print_json({"file": str(output), "files": written, "players": players, **told})
    elif players:
        print_disclosure(f"Wrote {listed(written)} for the players.", told)
    else:
        cast = counted(len(campaign.characters), "character")
        say(f"Wrote {listed(written)}: {cast}, with all secrets; --players leaves those out.")
    if output.suffix.lower() != ".json" and (left := unflattened(shown)):
        warn(f"This format does not keep {listed(left, 'or')}; .json does.")


def _pairs(texts: list[str] | None, option: str, example: str) -> dict[str, str]:
    for text in texts or ():
        if "=" not in text:
            raise InputError(f"{option} {excerpt(text)} has no =. Write it like {example}.")
    return {text.rpartition("=")[0]: text.rpartition("=")[2] for text in texts or ()}
