"""An import into a campaign file, which it starts if there is none."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from lovegraph.errors import InputError
from lovegraph.exchange.importing import import_files
from lovegraph.exchange.report import Imported
from lovegraph.model.campaign import Campaign
from lovegraph.model.ruleset import edition_named
from lovegraph.page.layout.places import Placebook
from lovegraph.storage.files import PathLike, companion, real, recall, remember
from lovegraph.storage.outputs import REFEREE
from lovegraph.storage.starters import starter_text
from lovegraph.storage.transactions import transact


def import_into(
    path: PathLike,
    files: Iterable[PathLike],
    *,
    edition: str = "",
    words: Mapping[str, str] | None = None,
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
    replace: bool = False,
    new: bool = False,
    secret: bool = False,
    seen_by: Iterable[str] = (),
    people: Iterable[str] = (),
    public_notes: bool = False,
    beside: PathLike | None = None,
    within: PathLike = ".",
    note: str = "",
    tell: str = "",
    dry_run: bool = False,
) -> Imported:
    """`import_files`, saved as one step, with the positions that the files give.

    Its `words`, `columns` and `people` are remembered for the next import of files so named.

    Args:
        path: The campaign file. If there is none, it is started.
        files: The files to read, whose extensions give their formats; or folders of Markdown notes.
        edition: The edition of a new campaign: `embrace`, the default, or `kiss`.
        words: What a relation's word means: love, foe, bond, union, romance, tie or skip.
        columns: What the column under a header holds.
        encoding: The encoding of text that is neither Unicode nor Western.
        replace: Where the files and the campaign disagree, overrule the campaign.
        new: Every unknown name in a relation is a new character.
        secret: No player witnesses it, and whatever is new is hidden.
        seen_by: It is secret, and these player characters witness it.
        people: The tags, types, folders, notes or sheets that are characters, or `all`.
        public_notes: Let the players read notes and descriptions, but for their comments.
        beside: Where the paths of portraits are to start, if not at the campaign's folder.
        within: The folder from which the paths of `files` start.
        note: A line for the referee's history.
        tell: A line for the players' recap.
        dry_run: Give the account, and save nothing.

    Raises:
        DoubtError: It could be read in several `ways`, of which each has its arguments.
        InputError: The campaign plays another edition, or a format, word or column is unknown.
        FileError: A file cannot be read or written, or holds nobody.

    Example:
        >>> lovegraph.import_into("copy.toml", ["campaign.toml"]).characters["taken"]
        15
    """
    file, chosen = Path(path), edition_named(edition)
    sources = [files] if isinstance(files, str | os.PathLike) else list(files)
    kept = companion(file) / "imports.json"
    answers, source = (
        recall(kept),
        "/".join(sorted(Path(within, x).resolve().name for x in sources)),
    )

    def rule(campaign: Campaign) -> Imported:
        if edition and campaign.edition != chosen:
            raise InputError(
                f"{file} plays the other edition. That can be changed.",
                command=("set", f"edition={chosen}"),
            )
        return import_files(
            campaign,
            sources,
            words=words,
            columns=columns,
            encoding=encoding,
            replace=replace,
            new=new,
            secret=secret,
            seen_by=seen_by,
            people=people,
            public_notes=public_notes,
            earlier=answers.get(source),
            beside=beside or real(file).parent,
            within=within,
        )

    result = transact(
        file, rule, note=note, tell=tell, dry_run=dry_run, starter=starter_text(edition=chosen)
    )
    if any(result.answers.values()) and not dry_run:
        remember(kept, answers | {source: result.answers}, file)
    if result.places and not dry_run:
        Placebook(file, REFEREE).offer(result.places, insist=replace)
    return result
