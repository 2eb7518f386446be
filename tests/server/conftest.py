from contextlib import ExitStack

import pytest

import lovegraph
from scripts.chromium import EXPOSE
from tests.server.clients import Client


class Server:
    """The folder's campaign, served. Calling it again stops the server and starts another."""

    def __init__(self):
        self.running = ExitStack()

    def __call__(self, port=0, **options):
        self.stop()
        client = Client(
            self.running.enter_context(lovegraph.serve("campaign.toml", port=port, **options))
        )
        self.running.callback(client.close)
        return client

    def stop(self):
        self.running.close()


@pytest.fixture
def serve(cli, caplog):
    yield (server := Server())
    server.stop()
    assert not [each for each in caplog.get_records("call") if each.levelname == "ERROR"]


@pytest.fixture
def table(cli, serve):
    cli("init", "--example", "verona")
    return serve()


@pytest.fixture
def enter(browser, serve):
    """Opens a link. The test fails if the script breaks, or reaches for anything but the server."""
    trouble, contexts = [], []

    def open_page(link, width=1280, height=800, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": height}, **options))
        page, own = contexts[-1].new_page(), (link.rsplit("/", 2)[0] + "/", "data:", "blob:")
        page.set_default_timeout(20_000)
        page.on("request", lambda r: r.url.startswith(own) or trouble.append(r.url))
        page.on("console", lambda m: "Content Security" in m.text and trouble.append(m.text))
        page.on("pageerror", lambda error: trouble.append(error.stack))
        page.goto(link)
        page.evaluate(EXPOSE)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not trouble
