"""Writing a page, for `web`, `check` and `whatif`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from lovegraph.cli.cures import campaign_option
from lovegraph.cli.terminal import warn

if TYPE_CHECKING:
    from lovegraph.actions.publish import Written


def draw(file: Path, output: Path | None, **choices: Any) -> "Written":
    from lovegraph.actions.publish import write_page  # Most answers come without a page.

    written = write_page(file, output, options=campaign_option(file), **choices)
    for warning in written.warnings:
        warn(warning)
    return written
