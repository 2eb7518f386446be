"""A Firefox that calls nobody."""

import json
import shutil
import socket
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def firefox_command(profile: Path, preferences=()):
    """Firefox would call its makers at start. Its one way out is a port that refuses it."""
    program = shutil.which("firefox") or shutil.which("firefox-esr")
    assert program, "Firefox is not installed. `make page-checks` installs it where it can."
    with socket.socket() as dead_end:
        dead_end.bind(("127.0.0.1", 0))
        settings = {
            "network.proxy.type": 1,
            "network.proxy.socks": "127.0.0.1",
            "network.proxy.socks_port": dead_end.getsockname()[1],
            "network.proxy.socks_remote_dns": True,
            "network.proxy.failover_direct": False,
            "network.proxy.allow_bypass": False,
            **dict(preferences),
        }
        profile.mkdir()
        lines = (f'user_pref("{name}", {json.dumps(x)});\n' for name, x in settings.items())
        (profile / "user.js").write_text("".join(lines))
        yield [program, "--headless", "--no-remote", "--profile", profile.resolve()]
