"""Writing a campaign for others to read: a page, or a file for another tool."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lovegraph.actions.ask import Foreseen
from lovegraph.editions.protocol import Occasion
from lovegraph.editions.supposing import suppose
from lovegraph.engine.participants import several
from lovegraph.exchange.exporting import export_files
from lovegraph.exchange.flattening import unflattened
from lovegraph.model.graph import to_graph
from lovegraph.model.leaks import disclosure
from lovegraph.model.players_view import players_view
from lovegraph.page.layout.places import Placebook
from lovegraph.page.publishing import Opening, publish
from lovegraph.storage.files import PathLike, load
from lovegraph.storage.outputs import write_outputs
from lovegraph.text.prose import listed


@dataclass(frozen=True)
class Written:
    """The answer to `web` and `export`.

    Attributes:
        file: The file that was asked for.
        files: Every file that was written.
        characters: How many characters they hold.
        players: Whether they are for the players.
        disclosure: For the players' files, what they give away and hold back. It is for the
            referee alone.
        warnings: What could not be written, such as a portrait that is missing.
    """

    file: Path
    files: tuple[Path, ...]
    characters: int
    players: bool
    disclosure: dict[str, Any]
    warnings: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        files = {"file": str(self.file), "files": [*map(str, self.files)]}
        return {**files, "players": self.players, **self.disclosure}


def write_page(
    path: PathLike,
    output: PathLike | None = None,
    *,
    players: bool = False,
    places: PathLike | None = None,
    fresh: bool = False,
    force: bool = False,
    checked: Foreseen | None = None,
    supposing: Iterable[str] = (),
    options: Sequence[str] = (),
) -> Written:
    """Write a campaign's page, with its portraits and timeline, and keep everyone's place.

    Args:
        path: The campaign file.
        output: The page. By default it is named after the campaign.
        players: Use only what the players know.
        places: An arrangement that a page saved, to keep from now on.
        fresh: Lay everyone out anew.
        force: Overwrite a file that lovegraph did not write, or a players' file with secrets.
        checked: An answer of `foresee`, for the page to open on.
        supposing: Statements for the page to open on, with what they change marked.
        options: Words to end each command that the referee's page offers.

    Raises:
        FileError: A file cannot be read or written, or overwriting it would take `force`.

    Example:
        >>> lovegraph.write_page("campaign.toml", players=True).file.name
        'campaign-players.html'
    """
    file = Path(path)
    campaign, book = load(file), Placebook(file, players=players)
    if fresh:
        book.forget()
    if places:
        book.adopt(Path(places))
    page = Path(output or file.with_name(f"{file.stem}{'-players' * players}.html"))
    shown = players_view(campaign) if players else campaign
    statements = checked.statements if checked else several(supposing)
    supposed = suppose(shown, statements) if statements else None
    opening = Opening(checked.occasion if checked else Occasion(()), statements, supposed)
    warnings = publish(book, campaign, shown, page, opening, force=force, options=options)
    told = disclosure(campaign) if players else {}
    return Written(page, (page,), len(shown.characters), players, told, tuple(warnings))


def write_export(
    path: PathLike, output: PathLike, *, players: bool = False, force: bool = False
) -> Written:
    """Write a campaign for another tool, with everyone where they stand on its page.

    Args:
        path: The campaign file.
        output: The file to write. Its extension gives the format.
        players: Use only what the players know.
        force: Overwrite a file that lovegraph did not write, or a players' file with secrets.

    Raises:
        InputError: The extension is of no known format.
        FileError: A file cannot be read or written, or overwriting it would take `force`.

    Example:
        >>> [file.name for file in lovegraph.write_export("campaign.toml", "cast.csv").files]
        ['cast.csv', 'cast-characters.csv']
    """
    file, target = Path(path), Path(output)
    campaign, book = load(file), Placebook(file, players=players)
    shown = players_view(campaign) if players else campaign
    files = export_files(shown, target, places=book.known(to_graph(shown), campaign))
    write_outputs(file, files, players=players, force=force)
    left = unflattened(shown) if target.suffix.lower() != ".json" else []
    warnings = (f"This format does not keep {listed(left, 'or')}; .json does.",) * bool(left)
    told = disclosure(campaign) if players else {}
    return Written(target, tuple(files), len(shown.characters), players, told, warnings)
