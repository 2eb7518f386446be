"""Secrets that once reached the players, and two campaigns played in step to find more."""

import json
import shlex
import shutil
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

import lovegraph
from lovegraph import LovegraphError, Table, players_view
from lovegraph.model.document.linking import relinked
from lovegraph.model.document.reading import from_data
from lovegraph.model.secrets import is_hidden
from lovegraph.page.scene import scene
from tests.casts import cast, random_cast, random_kiss_cast, randoms, toml
from tests.tables import Players

PAIR = ["Ann", "Bo"]


@pytest.mark.parametrize("written", [False, True], ids=["played", "from an older file"])
@pytest.mark.parametrize(
    "later",
    [
        ["rename", "Bo", "Bob"],
        ["rename", "Ann/Bo", "Us"],
        ["remove", "Ann/Bo"],
        ["apply", "Bo dies"],
    ],
)
def test_a_secret_romances_legacy_stays_secret(cli, later, written):
    sheet = {"legacies": ["Ann/Bo"]} if written else {}
    romance = {"participants": PAIR, "passion": 5, "secret": True, "union": written}
    cli.write(toml(edition="kiss", Ann=sheet, Bo=sheet, romance=[romance]))
    if not written:
        assert not cli("ceremony", "Ann/Bo", "--passed").err
    cli(*later)
    assert "legac" not in cli("show", "Ann", "--players").out
    assert "(secret)" in cli("show", "Ann").text.partition("legacies")[2]


def test_a_legacy_is_hidden_and_revealed_with_its_union_and_outlasts_it(cli):
    cli.write(toml(Ann={}, Bo={}, bond=[{"members": PAIR, "name": "Ano", "stage": "deep"}]))
    seen = []
    for line in ["apply Ano deepens", "hide Ano", "reveal Ano", "set Ano secret=yes"]:
        cli(*line.split())
        seen.append("legacies" in cli.json("show", "Ann", "--players"))
    cli("apply", "Ano dissolves", "Ano ends")
    assert seen == [True, False, True, False]
    assert "legacies" not in cli.json("show", "Ann", "--players")


def test_what_a_secret_character_hid_stays_hidden_without_them():
    romances = [
        {"participants": [*PAIR, "Spy"]},
        {"participants": ["Ann", "Cy"], "obstacles": [{"name": "jealous lover", "who": ["Spy"]}]},
    ]
    ann = {"legacies": [{"name": "Ann/Spy", "with": ["Spy"]}]}
    campaign = cast(edition="kiss", Ann=ann, Bo={}, Cy={}, Spy={"secret": True}, romance=romances)
    for change in (
        lovegraph.remove(campaign, "Spy", force=True),
        lovegraph.apply(campaign, "Spy dies"),
    ):
        assert players_view(change.campaign) == players_view(campaign)


@pytest.mark.parametrize(
    "through", ["source.toml", "a.csv", "a.xlsx", "a.gexf", "a.canvas", "a.json"]
)
def test_an_import_keeps_what_denizen_secrets_hid(cli, through):
    sheets = {"Ann": {"love": "Bo", "location": "Crypt"}, "Bo": {"secret": True, "love": "Ann"}}
    Path("source.toml").write_text('denizen_secrets = ["love", "location"]\n' + toml(**sheets))
    if through != "source.toml":
        cli("export", "-c", "source.toml", "-o", through)
    cli.write(toml(Cy={}))
    cli("import", through)
    cli("reveal", "Bo")
    assert cli.json("show", "--players")["characters"] == [
        {"name": "Cy"},
        *({"name": name, "unknown": ["love"]} for name in PAIR),
    ]


@pytest.mark.parametrize("word", ["true", "top secret", "?", "GM only"])
def test_any_word_for_a_secret_hides_a_person_a_tie_a_bond_or_a_love(harbour, word):
    Path("people.csv").write_text(f"Name,Secret\nSpy,{word}\nAnn,no\n")
    rows = ["Doug,Jenny,cousin,undirected", "Bob,Jenny,bond,", "Ann,Bob,loves,"]
    Path("links.csv").write_text(
        "From,To,Type,Direction,Secret\n" + "".join(f"{row},{word}\n" for row in rows)
    )
    harbour("import", "people.csv", "links.csv")
    view = players_view(lovegraph.load(harbour.file))
    assert (list(view), view.ties, view.bonds) == (["Bob", "Jenny", "Doug", "Ann"], (), ())
    assert view["Ann"].love == ()


def test_an_import_reveals_only_when_it_may_overrule(harbour):
    harbour("hide", "Doug", "love")
    harbour("hide", "Doug", "--tie", "Jenny")
    Path("people.csv").write_text("Name,Secret\nDoug,false\n")
    Path("links.csv").write_text("From,To,Type,Mutual,Secret\nDoug,Jenny,cousin,yes,false\n")
    assert "Nothing changed" in harbour("import", "people.csv", "links.csv").text
    assert "replaces 2 values" in harbour("import", "people.csv", "links.csv", "--replace").text
    assert harbour.json("show", "Doug", "--players")["ties"]


def test_a_secret_embrace_says_what_shows(cli):
    cli.write(toml(Ann={"love": "Bo"}, Bo={"love": "Ann"}))
    told = cli("embrace", *PAIR, "--passed", "--secret").err
    assert "lovegraph hide Ann focus initiated" in told and "lovegraph hide Bo focus" in told


def test_the_table_is_asked_whether_an_embrace_or_a_romance_was_seen():
    table = Players("", "", "no", "")
    played = lovegraph.play_embrace(cast(Ann={"love": "Bo"}, Bo={}), PAIR, passed=True, table=table)
    assert played.campaign.bonds[0].secret and played.warnings
    lovers = cast(edition="kiss", rules={"starting_obstacles": 0}, Ann={"wits": 3}, Bo={})
    assert (
        lovegraph.start_romance(lovers, PAIR, table=Players("", "", "no"))
        .campaign.romances[0]
        .secret
    )


def test_hiding_a_love_that_a_union_shows_says_so(cli):
    cli("init", "--example", "verona")
    told = cli("hide", "Lord Capulet", "love")
    assert "not their love" not in told.out and "shows whom Lord Capulet loves" in told.err
    cli(*shlex.split(told.err.splitlines()[-1])[1:])
    assert cli.json("show", "Lord Capulet", "--players")["loves"] == []


@pytest.mark.parametrize(
    ("keys", "slips"),
    [
        ({"loyalties": {"Friar Laurence": 1}}, True),
        ({"location": "Laurence's cell"}, True),
        ({"faction": "Friends of LAURENCE"}, True),
        ({"aliases": ["Laurence's shadow"]}, True),
        ({"notes": "Confesses to Laurénce."}, True),
        ({"assets": ["Letter from Laurence"]}, True),
        ({"notes": "Knows a friar, and Lawrence."}, False),
        ({"referee_notes": "Laurence"}, False),
    ],
)
def test_a_secret_name_in_public_text_is_pointed_out(cli, keys, slips):
    cli.write(toml(Ann=keys, **{"Friar Laurence": {}}))
    assert ("secret name Friar Laurence" in cli("hide", "Laurence").err) == slips
    assert bool(cli.json("web", "--players")["slips"]) == slips
    blank = cast(Ann={}, **{"Friar Laurence": {"secret": True}})
    assert bool(lovegraph.set_keys(blank, "Ann", keys).warnings) == slips


def test_a_tie_is_hidden_one_way(cli):
    cli.write(toml(Pim={}, Orla={}))
    cli("apply", "Pim is spy to Orla", "Pim is pupil to Orla", "Orla is mentor to Pim")

    def known():
        return [tie["label"] for tie in cli.json("show", "--players")["ties"]]

    cli("hide", "Pim", "--tie", "Orla", "--label", "Spy")
    assert known() == ["pupil", "mentor"]
    assert '"Orla is mentor to Pim" is still known' in cli("hide", "Pim", "--tie", "Orla").err
    assert known() == ["mentor"]


@pytest.mark.parametrize("secret", [False, True])
def test_a_public_tragedy_brings_a_secret_to_light(secret):
    bond = {"members": PAIR, "name": "Ano", "secret": True}
    shunned = cast(Ann={"love": "Bo"}, Bo={}, bond=[bond], tragedy=[{"members": PAIR}])
    outcast = lovegraph.resolve_tragedy(
        shunned, kind="outcast", then="Ann loves nobody", secret=secret
    )
    romance = {"participants": PAIR, "nickname": "Ano", "secret": True}
    lovers = cast(edition="kiss", Ann={}, Bo={}, romance=[romance])
    fumbled = lovegraph.play_kiss(lovers, PAIR, secret=secret, table=Table([18, 5, 1, 4]))
    assert outcast.campaign.bonds[0].secret == fumbled.campaign.romances[0].secret == secret
    for change in (outcast, fumbled):
        assert ("Ano is no longer secret." in [event.text for event in change.events]) != secret
        assert any("will see the change" not in text for text in change.warnings) == secret


class InStep(RuleBasedStateMachine):
    """Both campaigns take every open step. Only `sly` takes the secret ones."""

    @initialize(random=randoms)
    def start(self, random):
        plain = random.choice([random_cast, random_kiss_cast])(random)
        plain["denizen_secrets"] = random.choice([[], ["love", "foe"], ["location", "destroyed"]])
        self.open = self.sly = from_data(plain)
        players = [name for name in self.open if self.open[name].player]
        self.viewer = random.choice([None, *players])
        self.folder, self.fresh = Path(tempfile.mkdtemp()), count()

    def teardown(self):
        shutil.rmtree(getattr(self, "folder", ""), ignore_errors=True)

    def sent(self, campaign):
        files = lovegraph.export_files(campaign, "sent.json", players=True)
        seen = [players_view(campaign), players_view(campaign, self.viewer)]
        return files, json.dumps([scene(view) for view in seen])

    def others(self, campaign):
        """All but the viewer, who would know of their own doings."""
        return [name for name in campaign if name != self.viewer]

    def keep(self, open_, sly, warned):
        """A referee who is warned takes the step back."""
        if self.sent(open_) == self.sent(sly):
            self.open, self.sly = relinked(open_), relinked(sly)
        else:
            assert warned

    def imported(self, campaign, row, **options):
        (file := self.folder / "rows.csv").write_text(f"From,To,Type,Secret\n{row}\n")
        return lovegraph.import_files(campaign, [file], **options)

    @rule(random=randoms)
    def open_step(self, random):
        (a, b), new = (
            random.sample(self.others(players_view(self.open)), 2),
            f"New{next(self.fresh)}",
        )
        steps = [
            lambda c: lovegraph.rename(c, a, new),
            lambda c: lovegraph.add_characters(c, [new]),
            lambda c: lovegraph.apply(c, f"{a} dies"),
            lambda c: lovegraph.apply(c, f"{a} hates {b}, moves to Quay"),
            lambda c: self.imported(c, f"{a},{new},cousin,"),
            *[lambda c: lovegraph.remove(c, a, force=True)]
            * (len(players_view(self.open).characters) > 3),
        ]
        step = random.choice(steps)
        with suppress(LovegraphError):
            open_, sly = step(self.open), step(self.sly)
            self.keep(open_.campaign, sly.campaign, sly.warnings)

    @rule(random=randoms)
    def secret_steps(self, random):
        for _ in range(6):
            with suppress(LovegraphError):
                change = random.choice(self.secrets(random))(self.sly)
                self.keep(self.open, change.campaign, change.warnings)

    def secrets(self, random):
        campaign, new, dice = self.sly, f"Hush{next(self.fresh)}", Table(seed=random.randrange(99))
        a, b = random.sample(self.others(campaign), 2)
        steps = [
            lambda c: lovegraph.apply(c, f"{new} loves {a}, hates {b}", new=True, secret=True),
            lambda c: lovegraph.apply(c, f"{a} is spy to {b}", secret=True),
            lambda c: lovegraph.apply(c, f"{a} bonds with {b}", secret=True),
            lambda c: lovegraph.apply(c, f"{a} kills {b}", secret=True),
            lambda c: lovegraph.apply(c, f"{a} loves {b}", secret=True),
            lambda c: lovegraph.apply(c, f"{a} believes {b} hates {a}"),
            lambda c: lovegraph.play_embrace(c, [a, b], passed=True, secret=True),
            lambda c: lovegraph.start_romance(c, [a, b], starting=True, secret=True, table=dice),
            lambda c: self.imported(
                c, f"{a},{b},{random.choice(['married', 'kin'])},", secret=True
            ),
            lambda c: self.imported(c, f"{a},{new},loves,", secret=True),
        ]
        hidden = [r for r in campaign.records() if hasattr(r, "name") and is_hidden(campaign, r)]
        # What the viewer is in is no secret from them.
        hidden = [r for r in hidden if self.viewer not in r.references()]
        if hidden:
            name = random.choice(hidden).name
            steps += 2 * [
                lambda c: lovegraph.rename(c, name, new),
                lambda c: lovegraph.remove(c, name, force=True),
                lambda c: lovegraph.apply(c, f"{name} dies"),
                lambda c: lovegraph.apply(c, f"{name} {random.choice(['dissolves', 'ends'])}"),
                lambda c: lovegraph.apply(c, [f"{name} deepens"] * random.choice([1, 2])),
                lambda c: lovegraph.join_romance(c, name, a),
                lambda c: lovegraph.quit_romance(c, name, a),
                lambda c: lovegraph.set_keys(c, name, {"passion": 5}),
                lambda c: lovegraph.hold_ceremony(c, name, passed=True),
            ]
        return steps


TestInStep = InStep.TestCase
TestInStep.settings = settings(max_examples=120, stateful_step_count=12)
