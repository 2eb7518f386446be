"""What a command prints with --json is what its function in the library gives."""

import json
import shlex

import pytest

import lovegraph

PAIR, FILE = ["Romeo", "Juliet"], "campaign.toml"


def saved(rule):
    return lambda _: lovegraph.update(FILE, rule, dry_run=True)


VERONA = {
    "check Romeo Juliet": lambda c: lovegraph.check(c, PAIR),
    "check Romeo Juliet --if 'Paris dies' --players": lambda c: lovegraph.check(
        c, PAIR, supposing="Paris dies", players=True
    ),
    "show": lovegraph.show,
    "show Romeo": lambda c: lovegraph.show(c, "Romeo"),
    "show --knots": lovegraph.find_knots,
    "analyse": lovegraph.analyse,
    "analyse Romeo Capulet": lambda c: lovegraph.analyse(c, "Romeo", "Capulet"),
    "secrets": lovegraph.find_secrets,
    "prep": lambda _: lovegraph.prep(FILE),
    "simulate --runs 20": lambda c: lovegraph.simulate(c, runs=20),
    "tangle --seed 1 --dry-run": saved(lambda c: lovegraph.tangle(c, seed=1)),
    "recap --for Romeo": lambda _: lovegraph.recap(FILE, viewer="Romeo"),
    "evening Ball --dry-run": lambda _: lovegraph.open_evening(FILE, "Ball", dry_run=True),
    "validate": lovegraph.validate,
    "rules": lovegraph.rules_in_force,
    "hooks": lovegraph.find_hooks,
    "whatif": lovegraph.find_levers,
    "plan Romeo Juliet": lambda c: lovegraph.plan(c, PAIR),
    "log": lambda _: lovegraph.read_log(FILE),
    "undo --dry-run": lambda _: lovegraph.undo(FILE, dry_run=True),
    "web --players": lambda _: lovegraph.write_page(FILE, players=True),
    "export -o a.csv": lambda _: lovegraph.write_export(FILE, "a.csv"),
    "import campaign.toml --dry-run": lambda _: lovegraph.import_into(FILE, FILE, dry_run=True),
    "embrace Romeo Juliet --rolls 7,9,3 --dry-run": saved(
        lambda c: lovegraph.play_embrace(c, PAIR, table=lovegraph.Table([7, 9, 3]))
    ),
}
LONGBOURN = {
    "hooks": lovegraph.find_hooks,
    "whatif": lovegraph.find_levers,
    "show --knots": lovegraph.find_knots,
    "check Jane Bingley": lambda c: lovegraph.check(c, ["Jane", "Bingley"]),
    "romance show": lambda c: lovegraph.show(c, romances=True),
}


@pytest.mark.parametrize(("example", "calls"), [("verona", VERONA), ("longbourn", LONGBOURN)])
def test_a_command_and_its_function_agree(cli, example, calls):
    cli("init", "--example", example)
    cli("add", "Newcomer")
    for line, call in calls.items():
        answer = json.loads(json.dumps(call(lovegraph.load(FILE)).to_json()))
        assert cli.json(*shlex.split(line)) == answer, line
