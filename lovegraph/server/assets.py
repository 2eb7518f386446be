"""The page's script and styles, which are compressed once and which a phone may keep."""

import gzip
from functools import cache
from hashlib import sha256

from starlette.responses import Response

from lovegraph.page.render import served_files


@cache
def _files() -> dict[str, bytes]:
    return served_files()


@cache
def folder() -> str:
    """It is named for what is in it, so that an upgrade is never hidden by a copy that was kept."""
    return f"assets/{sha256(repr(sorted(_files().items())).encode()).hexdigest()[:12]}"


@cache
def _compressed(name: str) -> bytes:
    return gzip.compress(_files()[name], mtime=0)


def asset(path: str, accepted: str) -> Response | None:
    if (name := path.removeprefix(f"{folder()}/")) not in _files():
        return None
    headers = {"cache-control": "private, max-age=31536000, immutable", "vary": "accept-encoding"}
    kind = "text/css" if name.endswith(".css") else "text/javascript"
    if "gzip" not in accepted:
        return Response(_files()[name], 200, headers, kind)
    return Response(_compressed(name), 200, headers | {"content-encoding": "gzip"}, kind)
