"""Writing a campaign for others to read: a page, or a file for another tool."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lovegraph.actions.chronicle import Chronicle
from lovegraph.actions.disclosure import disclosure
from lovegraph.editions.protocol import Checked, Occasion
from lovegraph.editions.supposing import suppose
from lovegraph.engine.participants import several
from lovegraph.errors import Advice
from lovegraph.exchange import formats
from lovegraph.exchange.exporting import export_files
from lovegraph.exchange.flattening import unflattened
from lovegraph.knowledge.view import view_for
from lovegraph.model.campaign import Campaign
from lovegraph.model.graph import to_graph
from lovegraph.page.layout.places import Placebook
from lovegraph.page.publishing import Opening, publish
from lovegraph.storage.annals import Annals
from lovegraph.storage.files import PathLike
from lovegraph.storage.holding import load_for
from lovegraph.storage.outputs import audience_of, write_outputs
from lovegraph.text.prose import counted, listed
from lovegraph.text.report import Line, Report, part


@dataclass(frozen=True)
class Written:
    """The answer to `web` and `export`.

    Attributes:
        file: The file that was asked for.
        files: Every file that was written.
        characters: How many characters they hold.
        players: Whether they are for the players, or for one of them.
        viewer: That one, if so.
        disclosure: For the players' files, what they give away and hold back. It is for the
            referee alone.
        warnings: What could not be written, such as a portrait that is missing.
    """

    file: Path
    files: tuple[Path, ...]
    characters: int
    players: bool
    viewer: str | None
    disclosure: dict[str, Any]
    warnings: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        files = {"file": str(self.file), "files": [*map(str, self.files)]}
        return {**files, "players": self.players, "for": self.viewer, **self.disclosure}

    def report(self) -> Report:
        files = listed(map(str, self.files))
        if not self.players:
            caution = Advice("It holds all secrets. You can write one to hand out.", players=True)
            title = f"Wrote {files}: {counted(self.characters, 'character')}."
            return Report(title, [part("", [caution])])
        told = self.disclosure
        shown, kept = (
            [counted(n, kind) for kind, n in told[key].items()] for key in ("reveals", "held_back")
        )
        reveals, holds = (
            [Line(f"{listed(shown) or 'Nothing'}.")],
            [f"{listed([*kept, 'the history'])}."],
        )
        if hearts := told["open_hearts"]:
            reveals.append(
                Line(f"Among them, what these denizens feel: {listed(hearts, most=5)}.", who=hearts)
            )
        if told["held_back"].keys() & {"love", "foe"}:
            holds.append(
                Advice("You can let them know of a love or a foe.", command=("reveal", ...))
            )
        slips = (Line(slip, tone="caution") for slip in told["slips"][:5])
        return Report(
            f"Wrote {files} for {self.viewer or 'the players'}.",
            [
                part("reveals", reveals, "rows"),
                part("holds back", holds, "rows"),
                part("look", slips, "rows", total=len(told["slips"])),
            ],
        )


def write_page(
    path: PathLike,
    output: PathLike | None = None,
    *,
    players: bool = False,
    viewer: str | None = None,
    places: PathLike | None = None,
    fresh: bool = False,
    force: bool = False,
    checked: Checked | None = None,
    supposing: Iterable[str] = (),
    options: Sequence[str] = (),
) -> Written:
    """Write a campaign's page, with portraits and its timeline or recaps. Everyone stays put.

    Args:
        path: The campaign file.
        output: The page. By default it is named after the campaign.
        players: Use only what the players know.
        viewer: Use only what this player character knows.
        places: An arrangement that a page saved, to keep from now on.
        fresh: Lay everyone out anew.
        force: Overwrite a file that lovegraph did not write, or a players' file with secrets; and
            take `places` that are another page's.
        checked: An answer of `check`, for the page to open on.
        supposing: Statements for the page to open on, with what they change marked.
        options: Words to end each command that the referee's page offers.

    Raises:
        FileError: A file cannot be read or written, or overwriting it would take `force`.

    Example:
        >>> lovegraph.write_page("campaign.toml", players=True).file.name
        'campaign-players.html'
    """
    file = Path(path)
    shown = view_for(campaign := load_for(file, players, viewer), players, viewer)
    book = Placebook(file, audience_of(shown))
    if fresh:
        book.forget()
    if places:
        book.adopt(Path(places), shown.characters, force=force)
    page = Path(output or file.with_name(f"{file.stem}{_suffix(shown)}.html"))
    statements = checked.statements if checked else several(supposing)
    supposed = suppose(shown, statements) if statements else None
    opening = Opening(checked.occasion if checked else Occasion(()), statements, supposed)
    told = [] if shown.viewer is None else Chronicle(Annals.of_file(file, True), shown).recaps()
    recaps = [each for each in told if each.eventful]
    warnings = publish(book, shown, page, opening, force=force, options=options, recaps=recaps)
    held = (warning for each in told for warning in each.warnings)
    return _written(campaign, shown, page, [page], (*warnings, *dict.fromkeys(held)))


def write_export(
    path: PathLike,
    output: PathLike,
    *,
    players: bool = False,
    viewer: str | None = None,
    force: bool = False,
) -> Written:
    """Write a campaign for another tool, with everyone where they stand on its page.

    Args:
        path: The campaign file.
        output: The file to write. Its extension gives the format.
        players: Use only what the players know.
        viewer: Use only what this player character knows.
        force: Overwrite a file that lovegraph did not write, or a players' file with secrets.

    Raises:
        InputError: The extension is of no known format.
        FileError: A file cannot be read or written, or overwriting it would take `force`.

    Example:
        >>> [file.name for file in lovegraph.write_export("campaign.toml", "cast.csv").files]
        ['cast.csv', 'cast-characters.csv']
    """
    file, target = Path(path), Path(output)
    shown = view_for(campaign := load_for(file, players, viewer), players, viewer)
    book = Placebook(file, audience_of(shown))
    files = export_files(shown, target, places=book.known(to_graph(shown)))
    write_outputs(file, files, audience=book.audience, force=force)
    left = unflattened(shown) if target.suffix.lower() != ".json" else []
    warnings = (f"This format does not keep {listed(left, 'or')}; .json does.",) if left else ()
    own = getattr(formats.writer(target), "cautions", lambda _: ())(files[target])
    return _written(campaign, shown, target, files, (*warnings, *own))


def _written(
    campaign: Campaign, shown: Campaign, file: Path, files: Iterable[Path], warnings: Iterable[str]
) -> Written:
    players, viewer = shown.viewer is not None, shown.viewer or None
    told = disclosure(campaign, shown) if players else {}
    cast = len(shown.characters)
    return Written(file, tuple(files), cast, players, viewer, told, tuple(warnings))


def _suffix(shown: Campaign) -> str:
    if shown.viewer:
        return "-for-" + re.sub(r"\W+", "-", shown.viewer.lower()).strip("-")[:40]
    return "" if shown.viewer is None else "-players"
