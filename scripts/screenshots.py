"""`make pictures`: take the manual's screenshots again."""

import contextlib
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from lovegraph.cli.app import run
from scripts.chromium import launch

IMAGES = Path(__file__).parent.parent / "docs" / "images"
SHOTS = {
    "verona": ("light", ["Romeo", "Juliet"]),
    "longbourn": ("light", ["Elizabeth", "Darcy"]),
    "illyria": ("dark", ["Viola", "Orsino", "Olivia"]),
}

with sync_playwright() as playwright:
    browser = launch(playwright)
    for example, (scheme, names) in SHOTS.items():
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            run(["init", "--example", example])
            run(["check", *names, "--web", "page.html"])
            size = {"width": 1280, "height": 760}
            page = browser.new_page(viewport=size, color_scheme=scheme, device_scale_factor=1.5)
            page.goto(Path("page.html").resolve().as_uri())
            page.screenshot(path=IMAGES / f"{example}.png")
