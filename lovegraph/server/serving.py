"""Starting and stopping the server."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lovegraph.server.links import Links
from lovegraph.storage.files import PathLike

PORT = 5683


@contextmanager
def serve(path: PathLike, *, port: int = PORT, share: bool = False) -> Iterator[Links]:
    """Run the table in a browser, for as long as the `with` block lasts.

    Args:
        path: The campaign file. If there is none, the referee's page starts it.
        port: The port to listen on. With 0 it takes a free one.
        share: Listen on the local network too, unencrypted.

    Raises:
        InputError: The port cannot be had.

    Example:
        >>> with lovegraph.serve("campaign.toml", port=0) as links:
        ...     list(links.characters)
        ['Romeo', 'Juliet', 'Mercutio']
    """
    from lovegraph.server.running import running  # Nothing else has to import a web server.

    with running(Path(path), port, share) as links:
        yield links
