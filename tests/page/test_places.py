import os
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import pytest

import lovegraph
from lovegraph.page.layout.arranging import arrange
from tests.casts import cast
from tests.page.hands import places, position


@pytest.mark.slow
def test_the_same_campaign_gives_the_same_bytes_in_any_process(verona):
    for seed in "12":
        words = [sys.executable, "-m", "lovegraph", "web", "--fresh", "-o", f"{seed}.html"]
        subprocess.run(words, check=True, env={**os.environ, "PYTHONHASHSEED": seed})
    assert len({Path(name).read_bytes() for name in ("1.html", "2.html", "campaign.html")}) == 1


def test_a_newcomer_or_a_new_name_moves_nobody(verona, visit):
    before = places(visit())
    verona("apply", "--new", "Peter loves Nurse")
    verona("rename", "Paris", "County")
    verona("web")
    after = places(visit())
    assert after.pop("County") == before["Paris"]
    assert 100 < abs(after.pop("Peter") - after["Nurse"]) < 400
    assert after == before


def test_loners_who_come_to_know_each_other_are_laid_out_anew(cli, visit):
    cli("init")
    cli("add", *(f"P{n}" for n in range(30)))
    cli("web")
    cli("apply", "P0 loves P29")
    cli("web")
    found = places(visit())
    assert abs(found["P0"] - found["P29"]) < 250


def test_a_dragged_arrangement_is_kept(verona, visit):
    page = visit()
    before, (x, y) = places(page), position(page, "Nurse")
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 150, y - 20, steps=8)
    page.mouse.up()
    for _ in range(2):
        page.locator("#legend").get_by_role("button", name="Capulet").click()
    with page.expect_download() as saved:
        page.click("#places")
    saved.value.save_as("mine.json")
    verona("web", "--places", "mine.json")
    verona("web")
    after = places(visit())
    assert (after.pop("Nurse") - before.pop("Nurse")).real > 100 and after == before
    assert "secrets shape the layout" in verona.refused("web", "--players", "--places", "mine.json")
    assert "not an arrangement" in verona.refused("web", "--places", "campaign.toml")


def test_groups_and_loners_are_packed_without_overlap():
    sheets = {f"P{n}": {"love": f"P{n ^ 1}"} if n < 40 else {} for n in range(90)}
    points = [complex(*p) for p in arrange(lovegraph.to_graph(cast(**sheets)), {}).values()]
    assert min(abs(a - b) for a, b in combinations(points, 2)) > 100
    assert max(abs(a - b) for a, b in combinations(points, 2)) < 3000


def test_a_page_says_whose_it_is_to_any_campaign_that_would_write_over_it(verona):
    verona("init", "--example", "illyria", "-c", "other.toml")
    verona("web", "-c", "other.toml", "-o", "campaign.html")
    verona("web", "--players", "-o", "theirs.html")
    assert "a players' file" in verona.refused("web", "-c", "other.toml", "-o", "theirs.html")
