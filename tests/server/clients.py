"""Talking to a server on loopback, as a page does."""

import base64
import json
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import httpx

from lovegraph.storage.files import digest

PATIENCE = 20


def eventually(find):
    """What `find` returns, once that is anything."""
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return found


class Stream:
    """A page's events, read off the bare socket so that every byte is counted."""

    def __init__(self, link):
        address = urlsplit(link)
        self.socket = socket.create_connection((address.hostname, address.port))
        # HTTP/1.0 has no chunks to take apart.
        request = f"GET {address.path}events HTTP/1.0\r\nHost: {address.netloc}\r\n\r\n"
        self.socket.sendall(request.encode())
        self.socket.setblocking(False)
        self.bytes, self.closed = b"", False

    def read(self):
        try:
            while data := self.socket.recv(1 << 20):
                self.bytes += data
            self.closed = True
        except BlockingIOError:
            pass
        return self.bytes

    @property
    def parts(self):
        messages = self.read().partition(b"\r\n\r\n")[2].split(b"\n\n")[:-1]
        sent = (json.loads(each[6:]) for each in messages if each.startswith(b"data: "))
        return {key: part for message in sent for key, part in message.items()}

    def until(self, holds):
        return eventually(lambda: (parts := self.parts) and holds(parts) and parts)

    def person(self, name):
        return self.until(bool)["scene"].get(f"person {name}")

    def ends(self):
        return eventually(lambda: (self.read(), self.closed)[1])


class Client:
    def __init__(self, links):
        self.links, self.streams = links, []
        # The certificate is the table's own, and a player accepts it unchecked too.
        self.http = httpx.Client(trust_env=False, timeout=PATIENCE * 3, verify=False)

    def post(self, route, body, status=200):
        response = self.http.post(self.links.referee + route, json=body)
        assert response.status_code == status, response.text
        return response.json()

    def play(self, *words, status=200, note="", tell="", id="", files=(), **options):
        sent = {name: base64.b64encode(data).decode() for name, data in dict(files).items()}
        more = {"note": note, "tell": tell, "id": id, "files": sent}
        return self.post("play", {"words": words, "options": options, **more}, status)

    def refused(self, *words, **options):
        return self.play(*words, status=400, **options)["error"]["text"]

    def ask(self, *words, status=200, files=(), **options):
        sent = {name: base64.b64encode(data).decode() for name, data in dict(files).items()}
        return self.post("ask", {"words": words, "options": options, "files": sent}, status)

    def data(self, link=None):
        """What a page that is opened now starts from."""
        html = self.http.get(link or self.links.referee).raise_for_status().text
        return json.loads(html.partition('id="data">')[2].partition("</script>")[0])["page"]

    @property
    def talk(self):
        return self.data()["table"]["talk"]

    def answer(self, *texts):
        for text in texts:
            result = self.play("answer", text, turn=self.talk["turn"])
        return result

    def link(self, who):
        return (
            self.links.referee
            if who is None
            else self.links.characters.get(who, self.links.players)
        )

    def send(self, who, route, body):
        return self.http.post(self.link(who) + route, json=body)

    def begin(self, who, *words, status=200, id="", **options):
        response = self.send(who, "play", {"words": words, "options": options, "id": id})
        assert response.status_code == status, response.text
        return None if status == 404 else response.json()

    def questions(self, who=None):
        return self.http.get(self.link(who) + "questions").raise_for_status().json()

    def say(self, who, kind, text, status=200):
        """Answer the first question of that kind that waits on them."""
        asked = next(x for x in self.questions(who) if x["kind"] == kind and x.get("to") is None)
        response = self.send(who, "answer", {"id": asked["id"], "answer": text})
        assert response.status_code == status, response.text
        return response.json()

    def waiting(self):
        return [(each["kind"], each["to"]) for each in self.questions()]

    def hand(self, who):
        return self.data(self.link(who))["plays"]

    def held(self):
        """The edit by hand that the referee is asked about, once it is the file as it stands."""
        state = digest(Path("campaign.toml").read_bytes())
        eventually(lambda: self.data()["table"]["edit"] == state)
        return state

    def show_edit(self):
        return self.play("show edit", state=self.held())

    def watch(self, link=None):
        self.streams.append(stream := Stream(link or self.links.referee))
        return stream

    def opens(self, link):
        return self.http.get(link).status_code == 200

    def close(self):
        self.http.close()
        for stream in self.streams:
            stream.socket.close()


@contextmanager
def command(*words, python=(), **where):
    """The installed command, and the line that it prints when it is ready."""
    line = [sys.executable, *python, "-m", "lovegraph", "serve", "--json", *words]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **where) as process:
        try:
            yield process, json.loads(process.stdout.readline())
        finally:
            process.kill()
