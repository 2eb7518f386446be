import json
import re
from random import Random

import pytest

import lovegraph
from lovegraph.editions.kiss.forecast import grudges_against
from lovegraph.model.document.reading import from_data
from lovegraph.page.scene import scene
from tests.casts import NAMES, random_kiss_cast, toml
from tests.page.hands import AFTER_DEATHS, click, command, fact

FORESEE = """(cases) => JSON.stringify(cases.map(({ scene, dead, people, place, ...choices }) => {
  const world = afterDeaths(scene, dead);
  const grudges = grudgesAgainst(world, people).length;
  return { grudges, ...foresee(world, people, world.romances[place], choices) };
}))"""


def test_the_page_foresees_as_python_does(cli, visit):
    cli("init", "--example", "longbourn")
    cli("web")
    random, cases, expected = Random(6), [], []
    while len(cases) < 1000:
        plain = random_kiss_cast(random)
        for index, romance in enumerate(plain["romance"]):
            outsiders = sorted(set(NAMES[:6]) - set(romance["participants"]))
            romance |= {"nickname": f"R{index}", "quitters": random.sample(outsiders, index % 2)}
        dead = random.sample(NAMES[:6], random.choice([0, 0, 1, 2]))
        start = campaign = from_data(plain)
        for name in dead:
            campaign = lovegraph.suppose(campaign, [f"{name} dies"]).campaign
        groups = [(r.participants, i, r.name) for i, r in enumerate(campaign.romances)]
        for group, place, name in [*groups, (campaign.living(campaign), None, None)]:
            if len(people := random.sample(group, len(group))) < 2:
                continue
            grudges = [each.name for each in grudges_against(campaign, people)]
            pools = {"bonus": people, "penalty": people, "grudge": grudges}
            choices = {k: [x for x in pool if random.random() < 0.3] for k, pool in pools.items()}
            cases.append(
                {"scene": scene(start), "dead": dead, "people": people, "place": place, **choices}
            )
            python = lovegraph.check(campaign, people, romance=name, **choices).to_json()
            expected.append(python | {"grudges": len(grudges)})
    (page := visit()).evaluate(AFTER_DEATHS)
    answers = json.loads(page.evaluate(FORESEE, json.loads(json.dumps(cases))))
    for answer, python in zip(answers, expected, strict=True):
        assert answer.pop("playable") == all("are apart" in each for each in python["reasons"])
        assert len(answer.pop("reasons")) == len(python.pop("reasons"))
        assert answer.pop("cost") == list(python.pop("cost").values())
        own_words = ("kiss", "romance", "allowed", "assumed", "boundaries", "notes")
        assert answer == {key: value for key, value in python.items() if key not in own_words}


def test_romances_are_drawn_picked_read_and_printed(cli, visit):
    cli("init", "--example", "longbourn")
    cli("web")
    page = visit()
    assert set(page.evaluate("web.lines.map((line) => line.kind)")) == {"rival", "grudge", "tie"}
    assert page.evaluate("web.ribbons.find((each) => each.label === 'Elarcy').detail") == "♥ 2  ◆ 1"
    click(page, "Elizabeth", "Darcy")
    assert (page.inner_text("#outcome"), fact(page, "would hear")) == (
        "Allowed",
        "Wickham, of a tragedy.",
    )
    assert "✓ get rid of a fault" in fact(page, "obstacles")
    page.get_by_label("Darcy's modifier").select_option(label="bonus")
    assert cli.json(*command(page, "#verdict"), "--rolls", "12,12")["ended"] == "passion"
    page.get_by_label("Suppose Darcy dies").click()
    assert page.evaluate("web.ribbons.filter((each) => each.change).length") == 2
    click(page, "Elizabeth", "Elizabeth")
    assert "The supposed death changes it." in page.text_content("#sheet")
    page.keyboard.press("Escape")
    page.locator("#romances").get_by_role("button", name="Jingley").click()
    assert "different places" in page.inner_text("#verdict")
    page.evaluate("addEventListener('beforeprint', () => (window.sheets = $('paper').textContent))")
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) > 1
    assert "Outside the milliner's" in page.evaluate("window.sheets")


def test_a_supposed_death_ends_just_the_grudges_against_the_dead(cli, visit):
    quitter = "Cy, Earl of Kent"
    romances = [
        {"participants": ["Ann"], "nickname": "Old", "passion": 2, "quitters": [quitter, "Di"]},
        {"participants": ["Ann", "Bo"], "asset_of": "Ann"},
    ]
    ann = {"assets": ["Boat, with oars", f"Grudge against {quitter} (a ballad)"]}
    cli.write(toml(edition="kiss", romance=romances, Ann=ann, Bo={}, Di={}, **{quitter: {}}))
    cli("web")
    page = visit()
    click(page, quitter)
    page.get_by_label(f"Suppose {quitter} dies").click()
    click(page, "Ann")
    after = lovegraph.suppose(lovegraph.load(cli.file), [f'"{quitter}" dies']).campaign
    assert fact(page, "assets", "#sheet") == scene(after)["person Ann"]["sheet"]["assets"]
    assert fact(page, "assets", "#sheet") == (
        f"Boat, with oars, Grudge against {quitter} (a ballad), "
        "Grudge against Di (tier 1), the romance Ann/Bo"
    )


@pytest.mark.parametrize("edition", ["embrace", "kiss"])
def test_the_verdict_mentions_a_kidnapping(cli, visit, edition):
    cli.write(toml(edition=edition, Ann={}, Bob={"kidnapped": True}))
    cli("web")
    click(page := visit(), "Ann", "Bob")
    assert fact(page, "note") == lovegraph.check(lovegraph.load(cli.file), ["Ann", "Bob"]).notes[0]
