import json
import signal
import tomllib
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import sync_playwright

from lovegraph.cli.app import run
from scripts.chromium import launch

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A background job ignores Ctrl-C, and so would every command that the tests press it on.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_itemcollected(item):
    if "browser" in item.fixturenames:
        item.add_marker("browser")


@dataclass
class Run:
    code: int
    out: str
    err: str

    @property
    def text(self):
        """Both streams, with line wrapping undone."""
        return " ".join(f"{self.out} {self.err}".split())


class Referee:
    """Runs commands in a folder of its own, and expects them to succeed unless told otherwise."""

    def __init__(self, capture):
        self.capture = capture
        self.file = Path("campaign.toml")

    def __call__(self, *words, code=0):
        self.capture.readouterr()
        result = Run(run([str(word) for word in words]), *self.capture.readouterr())
        assert result.code == code, result.text
        return result

    def json(self, *words, code=0):
        return json.loads(self(*words, "--json", code=code).out)

    def refused(self, *words):
        """The message of a command that must exit 2 and leave every file as it was."""
        before = self.folder()
        result = self(*words, code=2)
        assert self.folder() == before
        assert not result.out
        return result.text

    def folder(self):
        return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}

    def write(self, text):
        self.file.write_bytes(text.encode())

    def data(self):
        return tomllib.loads(self.file.read_text("utf-8-sig"))

    def sheet(self, name):
        return next(c for c in self.data()["character"] if c["name"] == name)


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("LOVEGRAPH_CAMPAIGN", raising=False)
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    monkeypatch.setenv("COLUMNS", "80")
    return Referee(capsys)


@pytest.fixture
def harbour(cli):
    from tests.casts import HARBOUR

    cli.write(HARBOUR)
    return cli


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)
