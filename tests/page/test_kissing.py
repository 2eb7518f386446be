import json
import re
from random import Random

import lovegraph
from lovegraph.model.document.reading import from_data
from lovegraph.page.scene import scene
from tests.casts import random_kiss_cast
from tests.page.hands import click, command, fact

FORESEE = """(cases) => JSON.stringify(cases.map(({ scene, people, ...choices }) => {
  const world = new World(scene);
  return foresee(world, people, sharedRomances(world, people)[0], choices);
}))"""


def test_the_page_foresees_as_python_does(cli, visit):
    cli("init", "--example", "longbourn")
    cli("web")
    random, cases, expected = Random(6), [], []
    while len(cases) < 1000:
        campaign = from_data(random_kiss_cast(random))
        for group in [*(r.participants for r in campaign.romances), ("Ann", "Bob", "Cy", "Di")]:
            people = random.sample(group, len(group))
            choices = {
                k: [n for n in people if random.random() < 0.3] for k in ("bonus", "penalty")
            }
            cases.append({"scene": scene(campaign), "people": people, **choices})
            expected.append(lovegraph.check_kiss(campaign, people, **choices).to_json())
    answers = json.loads(visit().evaluate(FORESEE, json.loads(json.dumps(cases))))
    for answer, python in zip(answers, expected, strict=True):
        assert len(answer.pop("reasons")) == len(python["reasons"])
        assert answer.pop("cost") == list(python["cost"].values())
        assert answer == {key: python[key] for key in answer}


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
    assert "[x] get rid of a fault" in fact(page, "obstacles")
    page.get_by_label("Darcy's modifier").select_option(label="bonus")
    assert cli.json(*command(page, "#verdict"), "--rolls", "12,12")["ended"] == "passion"
    page.get_by_label("Suppose Darcy dies").click()
    assert page.evaluate("web.ribbons.filter((each) => each.change).length") == 2
    page.keyboard.press("Escape")
    page.locator("#romances").get_by_role("button", name="Jingley").click()
    assert "different places" in page.inner_text("#verdict")
    page.evaluate("addEventListener('beforeprint', () => (window.sheets = $('paper').textContent))")
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) > 1
    assert "Outside the milliner's" in page.evaluate("window.sheets")
