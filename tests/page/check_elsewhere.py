"""Checks that need more than Chromium: axe from npm, and Firefox. `make page-checks` runs them."""

import subprocess
from pathlib import Path

import pytest
from PIL import Image

from tests.page.firefox import firefox_command

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
FAULTS = """async () => (await axe.run()).violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))"""


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("width", [1360, 390])
@pytest.mark.parametrize(
    ("example", "words"),
    [
        ("verona", ["web", "-o"]),
        ("verona", ["check", "Romeo", "Juliet", "--if", "Paris dies", "--web"]),
        ("verona", ["check", "Romeo", "Juliet", "--for", "Romeo", "--web"]),
        ("longbourn", ["check", "Elizabeth", "Wickham", "--web"]),
    ],
)
def test_axe_finds_no_serious_fault(cli, visit, theme, width, example, words):
    cli("init", "--example", example)
    cli("hide", *(["Tybalt", "love"] if example == "verona" else ["Jingley"]))
    cli(*words, "campaign.html")
    page = visit(width=width, color_scheme=theme)
    page.evaluate(AXE.read_text("utf-8"))
    assert page.evaluate(FAULTS) == []
    page.locator("#legend button").first.click()
    page.locator("#cast button").last.click()
    page.fill("#search", "a")
    assert page.evaluate(FAULTS) == []


def test_firefox_draws_the_web_and_its_verdict_from_disk(cli):
    cli("init", "--example", "verona")
    cli("check", "Romeo", "Juliet", "--web", "campaign.html")
    shot, page = Path("shot.png").resolve(), Path("campaign.html").resolve().as_uri()
    with firefox_command(Path("profile")) as firefox:
        options = ["--offline", "--window-size=1360,850", "--screenshot", shot, page]
        subprocess.run([*firefox, *options], check=True, timeout=120)
    picture = Image.open(shot).convert("RGB")

    def count(box, color):
        return sum(n for n, each in picture.crop(box).getcolors(10**6) if each == color)

    love, tragic = (0xD1, 0x2D, 0x5C), (0xBD, 0x22, 0x35)
    assert count((0, 60, 1000, 750), love) > 100 and count((1000, 50, 1360, 200), tragic) > 300
