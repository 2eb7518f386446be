from random import Random

import pytest

from tests.casts import toml
from tests.page.hands import choose, click


def lit(page):
    return set(page.evaluate("web.people.map((p) => p.name).filter((n) => web.spot.lit.has(n))"))


def test_colour_and_size_follow_the_analysis(verona, visit):
    page, found = visit(), verona.json("analyse")

    def colour(name):
        return page.evaluate("(name) => web.look(world.people.get(name)).color", name)

    assert colour("Romeo") != colour("Juliet") == colour("Tybalt")
    page.get_by_label("Colour by").select_option(label="camp")
    assert colour("Romeo") == colour("Juliet") != colour("Tybalt")
    assert "Romeo's camp" in page.inner_text("#legend")
    for measure, key in [
        ("love", "most_loved"),
        ("hatred", "most_hated"),
        ("betweenness", "go_betweens"),
    ]:
        page.get_by_label("Size by").select_option(label=measure)
        sizes = dict(page.evaluate("web.nodes.map(({name, size}) => [name, size])"))
        ranking = [sizes.pop(each["who"]) for each in found[key]]
        assert ranking == sorted(ranking, reverse=True) and ranking[-1] > max(sizes.values())


def test_a_triangle_and_a_chain_light_up(verona, visit):
    page = visit()
    page.get_by_role("button", name="Romeo, Juliet and Tybalt").click()
    assert lit(page) == {"Romeo", "Juliet", "Tybalt"}
    assert "To settle it: Tybalt no longer loves Juliet" in page.inner_text("#path")
    click(page, "Rosaline")
    choose(page, "Rosaline", "Nurse", "chain")
    assert lit(page) in [
        set(each) for each in verona.json("analyse", "Rosaline", "Nurse")["chains"]
    ]


@pytest.mark.parametrize("size", [(1360, 850), (390, 800)])
def test_those_who_matter_keep_their_names_in_a_crowd(cli, visit, size):
    random, names = Random(1), [f"Retainer {index}" for index in range(240)]
    sheets = {
        name: {"love": random.choice(names[:index])} if index else {}
        for index, name in enumerate(names)
    }
    for name in names[::3]:
        sheets[name]["foe"] = random.choice(["The Queen", "The Pretender"])
    cli.write(toml(**sheets, **{"The Queen": {}, "The Pretender": {}}))
    cli("web")
    named = visit("campaign.html", *size).evaluate("web.labels.placed.map(({text}) => text)")
    assert {"The Queen", "The Pretender"} <= set(named) and len(named) < 100
