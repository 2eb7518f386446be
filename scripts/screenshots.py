"""`make pictures`: take the manual's screenshots again."""

import contextlib
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

import lovegraph
from lovegraph.cli.app import run
from scripts.chromium import launch

IMAGES = Path(__file__).parent.parent / "docs" / "images"
ON_DISK = {
    "longbourn": ("light", ["Elizabeth", "Darcy"]),
    "illyria": ("dark", ["Viola", "Orsino", "Olivia"]),
}


@contextlib.contextmanager
def staged(
    browser: Browser, example: str, scheme: str, picture: str, width: int = 1280
) -> Iterator[Page]:
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        run(["init", "--example", example])
        size = {"width": width, "height": 760}
        yield (
            page := browser.new_page(viewport=size, color_scheme=scheme, device_scale_factor=1.5)
        )
        page.screenshot(path=IMAGES / f"{picture}.png")


def play_the_embrace(page: Page, answers: Sequence[str], until: str) -> None:
    for name in ("Romeo", "Juliet"):
        page.fill("#search", name)
        page.keyboard.press("Enter")
    page.get_by_role("button", name="Play the embrace").click()
    for answer in answers:
        page.wait_for_selector("body[aria-busy=false] #talk")
        page.wait_for_timeout(500)
        page.keyboard.type(answer)
        page.keyboard.press("Enter")
    page.get_by_text(until).wait_for()


with sync_playwright() as playwright:
    browser = launch(playwright)
    for example, (scheme, names) in ON_DISK.items():
        with staged(browser, example, scheme, example) as page:
            run(["check", *names, "--web", "page.html"])
            page.goto(Path("page.html").resolve().as_uri())
    with contextlib.ExitStack() as server, staged(browser, "verona", "light", "table") as page:
        file = Path("campaign.toml").resolve()
        page.goto(server.enter_context(lovegraph.serve(file, port=0)).referee)
        play_the_embrace(page, ("", "7", "", "9", "", ""), until="Which tragedy?")
    with contextlib.ExitStack() as server, staged(browser, "verona", "light", "phone", 390) as page:
        links = server.enter_context(lovegraph.serve(Path("campaign.toml").resolve(), port=0))
        page.goto(links.characters["Juliet"])
        referee = browser.new_page()
        referee.goto(links.referee)
        play_the_embrace(referee, ("", "7"), until="Waiting on Juliet's phone")
        page.wait_for_timeout(500)
