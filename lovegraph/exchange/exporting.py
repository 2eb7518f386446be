"""A campaign as files for other tools."""

from os import PathLike
from pathlib import Path

from lovegraph.campaign import Campaign
from lovegraph.exchange import formats
from lovegraph.exchange.flattening import flattened
from lovegraph.graph import to_graph
from lovegraph.layout.places import Places
from lovegraph.secrecy import players_view


def export_files(
    campaign: Campaign,
    file: str | PathLike[str],
    *,
    players: bool = False,
    places: Places | None = None,
) -> dict[Path, bytes]:
    """The bytes of each file of an export, by its path. Nothing is written.

    The extension gives the format; CSV and TSV take a second file, for the characters. Those
    who have no position in `places` are laid out.
    """
    path, shown = Path(file), players_view(campaign) if players else campaign
    writer = formats.writer(path)
    if getattr(writer, "PLACED", False):
        from lovegraph.layout.arranging import arrange  # numpy and scipy are slow to import.

        places = arrange(to_graph(shown), places or {})
    files: dict[Path, bytes] = writer.write(flattened(shown, places), path)
    return files
