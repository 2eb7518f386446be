import json
from random import Random

import lovegraph
from lovegraph.model.document.reading import from_data
from lovegraph.page.scene import scene
from tests.casts import AWKWARD, random_cast, toml, with_boundaries
from tests.oracle import Oracle
from tests.page.hands import AFTER_DEATHS, changes, choose, click, command, fact, find, shown


def test_clicks_give_a_verdict_and_light_up_the_blame(verona, visit):
    page = visit(permissions=["clipboard-read", "clipboard-write"])
    click(page, "Romeo", "Juliet")
    assert page.inner_text("#outcome") == "Tragic"
    assert fact(page, "discretion") == "✗ Broken. Tybalt loves Juliet and hates Romeo."
    assert fact(page, "odds").startswith("25/54 (46%)")
    assert set(page.evaluate("[...web.spot.blamed]")) == {
        "Tybalt",
        '["love","Tybalt","Juliet",null]',
        '["foe","Tybalt","Romeo",null]',
    }
    page.get_by_label("Juliet is frivolous").click()
    page.get_by_label("Romeo's modifier").select_option(label="penalty")
    page.get_by_label("Juliet initiates").click()
    assert fact(page, "focus") == "+1 for Juliet. −1 for Romeo."
    page.click("#verdict .command button")
    copied = "lovegraph embrace Juliet Romeo --frivolous Juliet --penalty Romeo"
    assert page.evaluate("navigator.clipboard.readText()") == copied
    odds = verona.json("check", *command(page, "#verdict")[1:])["odds"]["culminate"]
    assert fact(page, "odds").startswith(odds)
    click(page, "Juliet", "Tybalt")
    assert page.inner_text("#outcome") == "Failed"
    page.mouse.click(30, 120)
    assert page.locator("#verdict").count() == 0


def test_the_keyboard_alone_will_do(verona, visit):
    page = visit()
    find(page, "benv")
    page.keyboard.type("ro")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    assert command(page, "#verdict") == ["embrace", "Benvolio", "Rosaline"]
    page.get_by_label("Rosaline is frivolous").focus()
    for expected in (True, False):
        page.keyboard.press("Space")
        assert page.get_by_label("Rosaline is frivolous").is_checked() == expected
    page.keyboard.press("Escape")
    page.locator("#cast button").first.focus()
    for key in ("Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    assert command(page, "#verdict") == ["embrace", "Romeo", "Juliet"]


def test_a_safe_hook_is_one_click_away(verona, visit):
    page = visit()
    page.click("#safe button")
    assert page.inner_text("#outcome") == "Safe"
    assert fact(page, "bond") == "Bosaline deepens to Bosaline*."


def test_the_united_and_the_dead_are_only_looked_at(verona, visit):
    page = visit()
    click(page, "Romeo", "Lady Capulet")
    assert "is in a union" in page.inner_text("#sheet") and not page.locator("#verdict").count()


def test_suppositions_move_the_verdict_and_can_be_applied(verona, visit):
    page = visit()
    click(page, "Romeo", "Juliet")
    page.locator("#sheet").get_by_role("button", name="Tybalt").first.click()
    page.get_by_label("Suppose Tybalt forgives Romeo").click()
    assert page.inner_text("#outcome") == "Safe"
    choose(page, "Tybalt", "Nurse", "loves")
    assert changes(page) == {
        ("removed", "foe", "Tybalt", "Romeo"),
        ("removed", "love", "Tybalt", "Juliet"),
        ("added", "love", "Tybalt", "Nurse"),
    }
    # With her union dissolved, Lady Capulet is free to be jealous.
    click(page, "Lord Capulet")
    page.get_by_label("Suppose Lord Capulet dies").click()
    page.locator("#sheet").get_by_role("button", name="Lady Capulet").first.click()
    choose(page, "Lady Capulet", "Juliet", "loves")
    assert "Lady Capulet loves Juliet and hates Romeo" in fact(page, "discretion")
    verona(*command(page, "#supposed"))
    assert verona.json("check", "Romeo", "Juliet")["jealous"][0]["who"] == "Lady Capulet"
    page.get_by_role("button", name="Take back the last").click()
    assert page.inner_text("#outcome") == "Safe"
    page.get_by_role("button", name="Reset").click()
    assert "Tybalt" in fact(page, "discretion") and not changes(page)


def test_copied_commands_survive_awkward_names(cli, visit):
    cli.write(toml(**{name: {} for name in [*AWKWARD, "Ann and $HOME"]}))
    cli("web")
    page = visit()
    for name in [*AWKWARD, "Ann and $HOME"]:
        page.locator("#cast").get_by_role("button", name=name, exact=True).click()
        page.locator("#sheet .controls").get_by_text("dies", exact=True).click()
    cli(*command(page, "#supposed"))
    assert all(sheet["destroyed"] for sheet in cli.data()["character"])
    assert page.locator("img").count() == 0


def test_check_and_whatif_open_the_page_at_their_answer(verona, visit):
    options = ["--frivolous", "Romeo", "--bonus", "Juliet", "--if", "Tybalt dies"]
    verona("check", "Romeo", "Juliet", *options, "--web", "check.html")
    page = visit("check.html")
    assert page.inner_text("#outcome") == "Safe"
    assert not page.locator("#verdict code").count()
    assert command(page, "#supposed") == ["apply", "Tybalt dies"]
    page.get_by_role("button", name="Reset").click()
    assert command(page, "#verdict") == ["embrace", "Romeo", "Juliet", *options[:4]]

    statements = ["Eve arrives", "Paris loves Eve", "Benvolio embraces Rosaline"]
    verona("whatif", *statements, "--web", "whatif.html")
    page = visit("whatif.html")
    assert changes(page) == {
        ("added", "love", "Paris", "Eve"),
        ("removed", "love", "Paris", "Juliet"),
        ("added", "deep", "Benvolio", "Rosaline"),
    }
    assert command(page, "#supposed")[0] == "whatif"
    page.get_by_role("button", name="Reset").click()
    assert "Eve" not in shown(page)


JUDGE = """(cases) => JSON.stringify(cases.map(({ scene, dead, asked }) => {
  const world = afterDeaths(scene, dead);
  const verdicts = asked.map(({ hook, ...choices }) => judge(world, hook, choices));
  const cured = verdicts.map((verdict) => ({ ...verdict, cures: curesOf(world, verdict) }));
  return [safeHooks(world).hooks, world.tragedies.map(({ members }) => members), cured];
}))"""


def test_the_page_judges_as_python_does(verona, visit):
    random, cases, expected = Random(5), [], []
    while sum(len(case["asked"]) for case in cases) < 3000:
        plain = random_cast(random, size=random.randint(3, 8), loves=random.choice([1, 3]))
        plain = with_boundaries(random, plain) if random.random() < 0.5 else plain
        plain["tragedy"] = [{"members": list(hook)} for hook in Oracle(plain).groups()[:1]]
        start, asked = from_data(plain), []
        dead = [name for name in start.living(start) if random.random() < 0.15]
        campaign = (
            lovegraph.suppose(start, [f"{name} dies" for name in dead]).campaign if dead else start
        )
        groups = [g for g in Oracle(plain).groups() if set(dead).isdisjoint(g)]
        for group in random.sample(groups, min(len(groups), 10)):
            hook = random.sample(group, len(group))
            keys = ("frivolous", "bonus", "penalty")
            asked.append(
                {"hook": hook} | {k: [n for n in hook if random.random() < 0.3] for k in keys}
            )
        cases.append({"scene": scene(start), "dead": dead, "asked": asked})
        expected.append((campaign, asked))
    (page := visit()).evaluate(AFTER_DEATHS)
    answers = json.loads(page.evaluate(JUDGE, json.loads(json.dumps(cases))))
    for (campaign, asked), (hooks, tragedies, verdicts) in zip(expected, answers, strict=True):
        safe = lovegraph.find_hooks(campaign).safe
        assert sorted(map(sorted, hooks)) == sorted(sorted(prospect.hook) for prospect in safe)
        assert tragedies == [list(each.members) for each in campaign.tragedies]
        for choices, verdict in zip(asked, verdicts, strict=True):
            python = lovegraph.check(campaign, choices.pop("hook"), **choices).to_json()
            python |= {
                "focus": [*python["focus"].values()],
                "cures": python["remedies"]["statements"],
            }
            own_words = ("tragedy", "notes", "remedies", "boundaries")
            assert verdict == {k: v for k, v in python.items() if k not in own_words}


def test_a_command_is_quoted_for_the_readers_shell(cli, visit):
    names = ["-Ann", "O'Neil $5"]
    cli.write(toml(**{name: {} for name in names}))
    cli("check", "--web", "campaign.html", "--", *names)
    assert command(visit(), "#verdict") == ["embrace", "--", *names]
    on_windows = visit(user_agent="Mozilla/5.0 (Windows NT 10.0)").inner_text("#verdict code")
    assert on_windows == "lovegraph embrace -- \"-Ann\" 'O''Neil $5'"


def test_nothing_is_offered_for_anyone_under_18(cli, visit):
    cli.write(toml(Ann={"love": "Kit"}, Kit={"love": "Ann", "extra": {"Age": "9 years"}}))
    cli("check", "Ann", "Kit", "--web", "campaign.html")
    page = visit()
    assert "Kit is under 18." in page.inner_text("#verdict")
    assert not page.locator("#verdict code").count()
