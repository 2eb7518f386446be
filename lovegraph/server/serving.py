"""Starting and stopping the server."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lovegraph.server.links import Links
from lovegraph.storage.files import PathLike

PORT = 5683


@contextmanager
def serve(
    path: PathLike,
    *,
    port: int = PORT,
    share: bool = False,
    plain: bool = False,
    address: str | None = None,
    public_url: str | None = None,
) -> Iterator[Links]:
    """Run the table in a browser, for as long as the `with` block lasts.

    Args:
        path: The campaign file. If there is none, the referee's page starts it.
        port: The port to listen on. With 0 it takes a free one.
        share: Let players in from the local network, over HTTPS.
        plain: Share over HTTP instead, which anyone on the network can read.
        address: The one address of this computer to share on. By default, the likeliest.
        public_url: Where a proxy or tunnel of your own is reached. It is to pass to `proxy_to`.

    Raises:
        InputError: The port or an address cannot be had, or the campaign is being served already.

    Example:
        >>> with lovegraph.serve("campaign.toml", port=0) as links:
        ...     list(links.characters)
        ['Romeo', 'Juliet', 'Mercutio']
    """
    # Nothing else has to import a web server.
    from lovegraph.server.doors import Sharing
    from lovegraph.server.running import running

    with running(Path(path), port, Sharing(share, plain, address, public_url)) as links:
        yield links
