from pathlib import Path

import pytest

from scripts.chromium import EXPOSE


@pytest.fixture
def visit(browser):
    """Opens a page. The test fails if the page logs an error or touches the network."""
    trouble, contexts = [], []

    def open_page(file="campaign.html", width=1360, height=850, **options):
        address = Path(file).resolve().as_uri()
        context = browser.new_context(viewport={"width": width, "height": height}, **options)
        contexts.append(context)
        page = context.new_page()
        page.set_default_timeout(15_000)
        own = (address, "data:", "blob:")
        page.on("request", lambda r: r.url.startswith(own) or trouble.append(r.url))
        page.on("console", lambda m: m.type == "error" and trouble.append(m.text))
        page.on("pageerror", lambda error: trouble.append(error.stack))
        page.on("dialog", lambda dialog: (trouble.append(dialog.message), dialog.dismiss()))
        page.goto(address)
        page.evaluate(EXPOSE)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not trouble


@pytest.fixture
def verona(cli):
    cli("init", "--example", "verona")
    cli("web")
    return cli
