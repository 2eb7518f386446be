"""Writing a page, for `web`, `check` and `whatif`."""

from pathlib import Path

from lovegraph.campaign import Campaign
from lovegraph.cli import options as opt
from lovegraph.cli.terminal import warn
from lovegraph.layout.places import Placebook
from lovegraph.page.publishing import Opening, publish


def write_page(
    file: Path,
    campaign: Campaign,
    path: Path,
    *,
    force: bool,
    players: bool = False,
    opening: Opening | None = None,
    book: Placebook | None = None,
) -> None:
    options = opt.campaign_option(file)
    publish(
        file,
        campaign,
        path,
        players=players,
        force=force,
        warn=warn,
        opening=opening,
        book=book,
        options=options,
    )
