"""A campaign as files for other tools."""

from os import PathLike
from pathlib import Path

from lovegraph.exchange import formats
from lovegraph.exchange.flattening import flattened
from lovegraph.knowledge.view import view_for
from lovegraph.model.campaign import Campaign
from lovegraph.model.graph import to_graph
from lovegraph.page.layout.places import Places


def export_files(
    campaign: Campaign,
    file: str | PathLike[str],
    *,
    players: bool = False,
    viewer: str | None = None,
    places: Places | None = None,
) -> dict[Path, bytes]:
    """The bytes of each file of an export, by its path. Nothing is written.

    Args:
        campaign: The campaign to export.
        file: Its extension gives the format. CSV and TSV take a second file, for the characters.
        players: Use only what the players know.
        viewer: Use only what this player character knows.
        places: Positions by name. Those who have none are laid out.

    Raises:
        InputError: The extension is of no known format.

    Example:
        >>> [data[:12] for data in lovegraph.export_files(verona, "web.mmd").values()]
        [b'flowchart LR']
    """
    path, shown = Path(file), view_for(campaign, players, viewer)
    writer = formats.writer(path)
    if getattr(writer, "PLACED", False):
        from lovegraph.page.layout.arranging import arrange  # numpy is slow to import.

        places = arrange(to_graph(shown), places or {})
    files: dict[Path, bytes] = writer.write(flattened(shown, places), path)
    return files
