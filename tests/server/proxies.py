"""What may stand between a phone and the table. Each listens on loopback alone."""

import socket
import ssl
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, IncompleteRead
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread

from lovegraph.server.certificates import encryption
from tests.server.clients import eventually
from tests.server.programs import LOOPBACK, addresses_of, await_port, installed, started

# All but `reverse_proxy` is there to keep Caddy to this machine and this folder.
CADDYFILE = """{{
	admin off
	auto_https disable_redirects
	local_certs
	ocsp_stapling off
	skip_install_trust
	storage file_system caddy
}}
https://127.0.0.1:{port} {{
	bind 127.0.0.1
	reverse_proxy {target}
}}
"""


@contextmanager
def caddy(port, target):
    Path("Caddyfile").write_text(CADDYFILE.format(port=port, target=target))
    with started([installed("caddy"), "run"]) as process:
        await_port(process, port)
        eventually(lambda: certificate_at(port))
        yield
        assert {host for host, _ in addresses_of(process)} == {LOOPBACK}


def certificate_at(port):
    """Caddy listens a moment before it has made one."""
    with suppress(OSError):
        return ssl.get_server_certificate((LOOPBACK, port))


class Between(ThreadingTCPServer):
    """Passes what it gets to the port `target`."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, handler, target=None):
        super().__init__((LOOPBACK, 0), handler)
        self.port, self.target, self.lines = self.server_address[1], target, []

    def __enter__(self):
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.cut()
        self.server_close()

    def finish_request(self, request, client_address):
        # Either end may hang up at any time.
        with suppress(OSError):
            super().finish_request(request, client_address)

    def dial(self):
        self.lines.append(line := socket.create_connection((LOOPBACK, self.target)))
        return line

    def cut(self):
        while self.lines:
            with suppress(OSError):
                self.lines.pop().shutdown(socket.SHUT_RDWR)


class Recorder(Between):
    """Keeps every byte that passes, as anyone on the same Wi-Fi could."""

    def __init__(self, target):
        super().__init__(Recording, target)
        self.tapes = []

    def heard(self, *words):
        return {word for word in words if any(word.encode() in tape for tape in self.tapes)}


class Recording(BaseRequestHandler):
    def handle(self):
        with self.server.dial() as table:
            Thread(target=self.copy, args=[self.request, table], daemon=True).start()
            self.copy(table, self.request)

    def copy(self, source, sink):
        self.server.tapes.append(tape := bytearray())
        with suppress(OSError):
            while data := source.recv(1 << 16):
                tape += data
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)


class Tunnel(Between):
    """An HTTPS proxy that holds back the reply to a GET until it is whole, as some tunnels do."""

    def __init__(self):
        super().__init__(Tunnelling)
        self.url, self.failure, self.refused = f"https://{LOOPBACK}:{self.port}", None, []
        Path("tunnel.toml").touch()
        self.socket = encryption(Path("tunnel.toml"), LOOPBACK).wrap_socket(
            self.socket, server_side=True, do_handshake_on_connect=False
        )

    @contextmanager
    def away(self, status):
        """Meanwhile every request gets that status, from the tunnel itself."""
        self.failure = status
        self.cut()
        yield
        self.failure = None


class Tunnelling(BaseHTTPRequestHandler):
    def forward(self):
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        if status := self.server.failure:
            self.server.refused.append(self.path.rpartition("/")[2])
            self.send_error(status)
            return
        with closing(HTTPConnection(LOOPBACK, self.server.target)) as table:
            table.sock = self.server.dial()
            table.request(self.command, self.path, body, dict(self.headers))
            with suppress(IncompleteRead):
                self.relay(table.getresponse())

    do_GET = do_POST = forward

    def relay(self, reply):
        chunks = [reply.read()] if self.command == "GET" else iter(reply.read1, b"")
        self.send_response_only(reply.status)
        for name, value in reply.getheaders():
            if name.lower() not in ("connection", "transfer-encoding"):
                self.send_header(name, value)
        self.end_headers()
        for chunk in chunks:
            self.wfile.write(chunk)

    def log_message(self, *_):
        """A path holds a key."""
