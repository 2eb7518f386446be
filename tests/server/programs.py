"""Other people's programs, run for the length of a check."""

import os
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from tests.server.clients import eventually

LOOPBACK = "127.0.0.1"


def installed(name):
    found = shutil.which(name) or shutil.which(name, path=Path(sys.executable).parent)
    assert found, f"{name} is not installed. `make page-checks` installs it where it can."
    return found


@contextmanager
def started(command, variables=(), **options):
    """Its home is the check's folder, and whatever it starts ends with it."""
    inherited = {k: x for k, x in os.environ.items() if not k.startswith("XDG_")}
    environment = {**inherited, "HOME": os.getcwd(), **dict(variables)}
    with psutil.Popen(command, env=environment, stdin=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            family = [*process.children(recursive=True), process]
            for each in family:
                with suppress(psutil.NoSuchProcess):
                    each.terminate()
            # Caddy would wait for every stream to end.
            for each in psutil.wait_procs(family, timeout=1)[1]:
                with suppress(psutil.NoSuchProcess):
                    each.kill()


def free_port():
    with socket.create_server((LOOPBACK, 0)) as listener:
        return listener.getsockname()[1]


def addresses_of(process):
    """Both ends of every socket that it has open."""
    sockets = process.net_connections()
    return {tuple(end) for each in sockets for end in (each.laddr, each.raddr) if end}


def await_port(process, port):
    eventually(lambda: (LOOPBACK, port) in addresses_of(process))
