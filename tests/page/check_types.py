"""The declarations in types/ say what Python sends, and catch a slip in the page's script.

`make page-checks` runs this, because it needs npm.
"""

import json
import re
import shutil
import subprocess
from contextlib import chdir, closing, contextmanager
from pathlib import Path

import pytest
from PIL import Image

import lovegraph
from tests.casts import toml
from tests.server.clients import Client

ROOT = Path(__file__).parents[2]
ASSETS = "lovegraph/page/assets"
NOTED = {"notes": "For all.", "referee_notes": "For one.", "secret": True}
KINDS = {
    "person": "PersonRecord",
    "bond": "BondRecord",
    "tie": "TieRecord",
    "romance": "RomanceRecord",
    "tragedy": "TragedyRecord",
}

EMBRACE = toml(
    Ann={
        "player": True,
        "love": "Bo",
        "foe": "Cy",
        "influence": 11,
        "focus": 1,
        "initiated": True,
        "aliases": ["Annie"],
        "faction": "Guild",
        "location": "Quay",
        "portrait": "ann.png",
        "project": "A boat",
        "loyalties": {"Guild": 1},
        "legacies": ["A ring"],
        "challenges": ["A duel"],
        "never": ["Di"],
    },
    Bo={"love": ["Ann", "Cy"], "portrait": "lost.png"},
    Cy={"love": "Bo", "secret": ["love", "foe"], "off_limits": True},
    Di={"player": True, "love": "Ed"},
    Ed={"love": "Di"},
    Wat={"kidnapped": True, "age": 12},
    **{"Fay and Co.": {**NOTED, "destroyed": True}},
    bond=[{"members": ["Ann", "Bo"], **NOTED}],
    tie=[
        {"from": "Ed", "to": "Cy", "label": "father"},
        {"from": "Bo", "to": "Di", "label": "cousin", "mutual": True, **NOTED},
    ],
    tragedy=[{"members": ["Bo", "Cy"], "secret": True}],
)
KISS = toml(
    edition="kiss",
    Ann={"player": True, "heart": 12, "wits": 9, "hits": 8, "power": 10, "faults": ["Proud"]},
    Bo={"love": "Ann", "foe": "Di", "assets": ["A mill"], "troubled_days": 2},
    Cy={"secret": ["love", "foe"], "horde": True, "interference": True, "mourning": True},
    Di={},
    Ed={},
    Fay={"destroyed": True},
    romance=[
        {
            "participants": ["Ann", "Bo"],
            "passion": 2,
            "dedication": 1,
            "met": "At sea.",
            "starting": True,
            "kisses": [{"who": ["Ann", "Bo"], "ended": "passion"}],
            "quitters": ["Cy"],
            "obstacles": [{"name": "influential rival", "who": ["Ed"]}],
            "debts": [{"who": "Bo", "kind": "mood shift"}],
            **NOTED,
        },
        {"participants": ["Di", "Ed"], "union": True},
        {"participants": ["Di", "Fay"]},
    ],
)
CASTS = [(EMBRACE, ["embrace", "Di", "Ed"]), (KISS, ["romance start", "Ann", "Cy"])]

SLIPS = [
    ("world.js", "this.person(name).love", "this.person(name).loves"),
    ("sheet.js", "person.referee_notes", "person.referee_note"),
    ("lines.js", "bond.stage", "bond.stages"),
    ("kiss-rules.js", "rules.fumble_from", "rules.fumbles_from"),
    ("search.js", "{ name, aliases, faction }", "{ name, aliases, factoin: faction }"),
    ("deaths.js", "destroyed: true", "destroyd: true"),
    ("timeline.js", "PAGE.earlier", "PAGE.earlyer"),
    ("lens-panel.js", "lenses?.exact ", "lenses?.exactly "),
    ("panel.js", "update({ step: null })", "update({ steps: null })"),
    ("live/secrecy.js", "answer.topics.map", "answer.topic.map"),
    ("live/referee.js", "evening.heading", "evening.title"),
    ("boundaries.js", "a.never?.includes", "a.never.includes"),
]


@pytest.fixture
def checkout(tmp_path):
    """A copy of all that TypeScript reads."""
    folder = tmp_path / "checkout"
    for part in (ASSETS, "types"):
        shutil.copytree(ROOT / part, folder / part)
    shutil.copy(ROOT / "tsconfig.json", folder)
    return folder


def errors_in(checkout):
    """Each as its file, its line and its message."""
    tsc = [ROOT / "node_modules/.bin/tsc", "--pretty", "false"]
    done = subprocess.run(tsc, cwd=checkout, capture_output=True, text=True)
    found = re.findall(r"^(\S+)\((\d+),\d+\): error (.*(?:\n .*)*)", done.stdout, re.M)
    assert bool(found) == bool(done.returncode), done.stdout + done.stderr
    return [(file, int(line), message) for file, line, message in found]


def errors_of(checkout, typed):
    """The errors in pairs of a type and a value, each with the number of its pair."""
    lines = (f"export const _{n}: {kind} = {json.dumps(x)};" for n, (kind, x) in enumerate(typed))
    (checkout / "types/sent.ts").write_text("\n".join(lines))
    return [(line, text) for file, line, text in errors_in(checkout) if file == "types/sent.ts"]


@pytest.fixture
def sent(cli):
    """Pairs of a type and real data, from each edition's pages on disk and from its server."""
    typed = []
    for number, (cast, unfinished) in enumerate(CASTS):
        Path(str(number)).mkdir()
        with chdir(str(number)):
            with serving(cli) as client:
                typed.append(("Page", client.data()))
            play_a_little(cli, cast)
            typed += [("Page", page) for page in pages_on_disk(cli)]
            with serving(cli) as client:
                typed += served(client, unfinished)
    return typed


@contextmanager
def serving(cli):
    with lovegraph.serve(cli.file, port=0) as links, closing(Client(links)) as client:
        yield client


def play_a_little(cli, cast):
    Image.new("RGB", (40, 40)).save("ann.png")
    cli.write(cast)
    cli("evening", "The first")
    cli("add", "Spy", "--secret")
    cli("reveal", "Spy", "--to", "Ann")
    cli("apply", "the players believe Cy loves Ed", "--note", "A lie.")
    cli("evening", "The second")
    cli("apply", "Gus arrives", "Gus bonds with Ed" if cast is EMBRACE else "Gus dies")
    cli("apply", "Hal arrives", "--tell", "A stranger comes.")
    cli.write(cli.file.read_text("utf-8").replace('"Hal"', '"Hugh"'))


def pages_on_disk(cli):
    for reader in ([], ["--players"], ["--for", "Ann"]):
        supposing = ["--bonus", "Ann", "--if", "Bo dies", "--if", "Ivy arrives"]
        cli("check", "Ann", "Cy", *supposing, *reader, "--web", "page.html", "--force")
        html = Path("page.html").read_text("utf-8")
        yield json.loads(html.partition('id="data">')[2].partition("</script>")[0])["page"]


def served(client, unfinished):
    links = client.links
    yield "Supposition", client.ask("whatif", "Ivy arrives")["supposed"]
    yield "ReportData", client.ask("analyse")
    yield "PreviewReport", client.ask("whatif", "Ivy arrives")
    yield "RecapReport", client.ask("recap")
    yield "EditableKeys", client.ask("show", "Ann")
    yield "Knowing", client.ask("knowing", "Cy")
    yield "LinkOffers", client.ask("links")
    yield "Page", client.data()
    yield "PlayResult", client.play("apply", "Jo arrives")
    yield "Remark", client.play("remove", "Nobody", status=400)["error"]
    yield "Recap", client.http.get(f"{links.players}recap/1").json()
    yield "PlayResult", client.play(*unfinished)
    assert client.talk
    if unfinished[0] == "embrace":
        with_players_hands(client)
    for link in (links.referee, links.players, links.characters["Ann"]):
        yield "Page", client.data(link)
    yield "Links", client.post("cancel", {"viewers": []})


def with_players_hands(client):
    """A play that a player finishes, and an invitation that waits."""
    client.play("apply", "Ann regains the attempt")
    client.play("embrace", "Ann", "Jo", secret=False)
    client.say("Ann", "attitude", "intimate")
    client.say("Ann", "dice", "18")
    assert client.data()["table"]["finished"]
    client.begin("Di", "embrace", "Di", "Ann")


def merged(records):
    return {key: value for record in records for key, value in record.items()}


def test_all_that_python_sends_is_declared_and_all_that_is_declared_is_sent(checkout, sent):
    pages = [page for kind, page in sent if kind == "Page"]
    records = [pair for page in pages for pair in page["scene"].items()]
    groups = {
        name: [record for key, record in records if key.startswith(f"{kind} ")]
        for kind, name in KINDS.items()
    }
    people = groups["PersonRecord"]
    groups |= {
        "Page": pages,
        "SheetTexts": [person["sheet"] for person in people],
        'NonNullable<PersonRecord["scores"]>': [person.get("scores", {}) for person in people],
        "RomanceTexts": [romance["sheet"] for romance in groups["RomanceRecord"]],
        "Step": [step for page in pages for step in page.get("timeline", ())],
        "Supposition": [each for kind, each in sent if kind == "Supposition"],
    }
    # An optional field that Python has dropped, or that these casts lack, is missing from these.
    fullest = [(f"Required<{name}>", merged(group)) for name, group in groups.items()]
    typed = [*sent, *fullest]
    errors = [f"{typed[line - 1][0]}: {text}" for line, text in errors_of(checkout, typed)]
    assert not errors, "\n".join(errors)


def with_a_stray_field(value, path=""):
    """For each object within a value: what kind of place it has, and the value with it spoiled."""
    if isinstance(value, dict):
        yield path, {**value, "stray": 1}
        for key, inner in value.items():
            for place, spoiled in with_a_stray_field(inner, f"{path}.{key.split()[0]}"):
                yield place, {**value, key: spoiled}
    elif isinstance(value, list):
        for inner in value:
            for place, spoiled in with_a_stray_field(inner, path):
                yield place, [spoiled]


def test_a_field_that_python_adds_anywhere_in_a_page_is_caught(checkout, sent):
    pages = (page for kind, page in sent if kind == "Page")
    spoiled = dict(pair for page in pages for pair in with_a_stray_field(page))
    deepest = {".scene.romance.debts", ".lenses.triangles", ".table.undo", ".timeline.back.person"}
    assert deepest <= spoiled.keys()
    # One is declared as unknown, and the other takes its keys from a file of rules.
    open_ended = ("events.data", "rules.suspicion")
    spoiled = {place: page for place, page in spoiled.items() if not place.endswith(open_ended)}
    errors = errors_of(checkout, [("Page", page) for page in spoiled.values()])
    caught = {line for line, _ in errors}
    assert [place for line, place in enumerate(spoiled, 1) if line not in caught] == []


def test_a_misspelled_field_or_a_forgotten_null_fails(checkout):
    assert errors_in(checkout) == []
    slipped = set()
    for module, right, wrong in SLIPS:
        file = checkout / ASSETS / module
        before, found, after = file.read_text("utf-8").partition(right)
        assert found, module
        file.write_text(before + wrong + after, "utf-8")
        slipped.add((f"{ASSETS}/{module}", before.count("\n") + 1))
    assert slipped <= {(file, line) for file, line, _ in errors_in(checkout)}
