"""Random commands on awkward files: the file stays valid, and undo restores its first bytes."""

import contextlib
import io
import re
import shutil
import tempfile
from pathlib import Path

import pytest
import tomlkit
from hypothesis import settings
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

import lovegraph
from lovegraph.cli.app import run
from lovegraph.editions.kiss.obstacles import unmet
from tests.casts import NAMES, random_cast, random_kiss_cast, randoms


def awkward_text(data, random):
    """The campaign with its tables interleaved, comments everywhere, and perhaps CRLF."""
    kinds = [key for key, value in data.items() if isinstance(value, list)]
    tables = [f"[[{kind}]]\n{_inline(table)}" for kind in kinds for table in data[kind]]
    random.shuffle(tables)
    top = _inline({key: value for key, value in data.items() if key not in kinds})
    text = "\n# detached\n\n# attached\n".join([top, *tables]) + "# the end"
    text = re.sub(r"(?m)^(love|focus) = .*", r"\g<0>  # beside", text)
    return random.choice(["", "\ufeff"]) + text.replace("\n", random.choice(["\n", "\r\n"]))


def _inline(table):
    return "".join(f"{key} = {_toml(v)}\n" for key, v in table.items())


def _toml(value):
    array = tomlkit.array()
    array.append(value)
    return array.as_string()[1:-1]


class Evening(RuleBasedStateMachine):
    """Subclasses give a `cast`, each next `command`, and what `holds` of every campaign."""

    @initialize(random=randoms)
    def start(self, random):
        self.folder = Path(tempfile.mkdtemp())
        self.file = self.folder / "campaign.toml"
        self.first = awkward_text(self.cast(random), random).encode()
        self.file.write_bytes(self.first)
        self.campaign = lovegraph.load(self.file)

    def run(self, *words):
        before, screen = self.file.read_bytes(), io.StringIO()
        with contextlib.redirect_stdout(screen), contextlib.redirect_stderr(screen):
            code = run([*map(str, words), "-c", str(self.file)])
        assert code == 0 or (code == 2 and self.file.read_bytes() == before)
        assert "cannot be written" not in screen.getvalue()
        assert "so changed" not in screen.getvalue()
        return code

    @rule(random=randoms)
    def play(self, random):
        for _ in range(3):
            self.campaign = lovegraph.load(self.file)
            names = list(self.campaign.characters)
            a, b, c = random.sample(names, 3)
            common = [
                ["add", random.choice(NAMES)],
                ["rename", a, random.choice(["Zoë 李", "Benny", *NAMES])],
                ["remove", a, "--force"] if len(names) > 4 else ["undo"],
                ["set", a, f"location={random.choice(['Quay', '', ''])}", 'notes=a "b"\n# c'],
                ["apply", random.choice([f"{a} kills {b}", f"{a} is kin to {b}"])],
                ["undo", *random.choice([[], ["--redo"]])],
            ]
            self.run(
                *(
                    random.choice(common)
                    if random.random() < 0.25
                    else self.command(random, a, b, c)
                )
            )

    @rule(random=randoms)
    def confide(self, random):
        a, b, c = random.sample(names := list(lovegraph.load(self.file).characters), 3)
        verb, key = random.choice([("loves", "love"), ("hates", "foe")])
        holder = random.choice([f"{a} believes", "the players believe"])
        lines = [
            ["apply", f"{holder} {b} {verb} {random.choice([c, 'nobody'])}"],
            ["apply", f"{b} {verb} {c}", "--secret"],
            ["hide", b, *random.choice([[], [key]])],
            ["reveal", b, *random.choice([[], [key]]), *random.choice([[], ["--to", a]])],
            ["merge", b, c] if len(names) > 5 else ["evening"],
            ["recap", "--for", a],
        ]
        self.run("apply", f"{a} is a player")
        for words in random.sample(lines, 2):
            self.run(*words)

    @invariant()
    def the_file_is_valid_and_keeps_its_look(self):
        data = self.file.read_bytes()
        assert data.count(b"\r\n") == (data.count(b"\n") if b"\r" in self.first else 0)
        assert data.count(b"# detached") == self.first.count(b"# detached")
        assert b"# the end" in data
        self.holds(lovegraph.load(self.file))

    def teardown(self):
        if hasattr(self, "file"):
            while self.run("undo") == 0:
                pass
            last = self.file.read_bytes()
            shutil.rmtree(self.folder)
            assert last == self.first


class EmbraceEvening(Evening):
    def cast(self, random):
        return random_cast(random)

    def command(self, random, a, b, c):
        seed = ["--seed", random.randrange(99)]
        if self.campaign.tragedies and random.random() < 0.7:
            members = self.campaign.tragedies[0].members
            return [
                "tragedy",
                members[0],
                *seed,
                *(f"--then={m} loves {c}" for m in members if m != c),
            ]
        bond = random.choice([*self.campaign.bonds, None])
        hook = bond.members if bond else [a, b]
        statements = [
            f"{a} loves {b}, hates {c}",
            f"{a} also loves {b}",
            f"{a} loves nobody",
            f"{hook[0]} gains loyalty to Guild, gains asset Boat",
            f"{a} bonds with {b}",
            f"{'/'.join(hook)} {random.choice(['deepens', 'deepens', 'dissolves', 'ends'])}",
        ]
        return random.choice(
            [
                ["embrace", *random.sample(hook, len(hook)), "--passed"],
                ["embrace", a, b, c, "--frivolous", b, *seed],
                *(["apply", statement] for statement in statements),
            ]
        )

    def holds(self, campaign):
        unions = [bond for bond in campaign.bonds if bond.stage == "union"]
        united = [name for bond in unions for name in bond.members]
        assert sorted(campaign.living(set(united))) == sorted(united)
        for sheet in campaign.characters.values():
            assert min(sheet.focus, sheet.scorn, sheet.infamy) >= 0
            assert sheet.name not in (*campaign.loves(sheet.name), *sheet.foe)
            assert len({legacy.name for legacy in sheet.legacies}) == len(sheet.legacies)
        assert all(campaign.living(tragedy.members) for tragedy in campaign.tragedies)


TestEmbraceEvening = pytest.mark.slow(EmbraceEvening.TestCase)
TestEmbraceEvening.settings = settings(max_examples=25, stateful_step_count=12)


class KissEvening(Evening):
    def cast(self, random):
        return random_kiss_cast(random)

    def command(self, random, a, b, c):
        seed = ["--seed", random.randrange(99)]
        if not self.campaign.romances or random.random() < 0.1:
            return ["romance", "start", a, b, *seed, *random.choice([[], ["--starting"]])]
        romance = random.choice(self.campaign.romances)
        name, one = romance.name, random.choice(romance.participants)
        people = random.sample(romance.participants, len(romance.participants))
        kiss = ["kiss", *people, "--romance", name, "--at", "Quay"]
        doomed = ",".join(["18"] * 6)
        tables = ["--interruption", random.randint(1, 6), "--tragedy", random.randint(1, 6)]
        ends = ["is cured", "takes a respite", "finds a pointer", "loses interference", "dies"]
        return random.choice(
            [
                [*kiss, *seed],
                [*kiss, *seed, "--decline", people[-1]],
                [*kiss, "--rolls", doomed, *tables, "--rival", c, "--victim", c],
                [*kiss, "--rolls", doomed, *tables, "--relieve", people[-1]],
                ["romance", random.choice(["quit", "hand"]), name, one],
                ["romance", "join", name, a],
                ["romance", "tick", name, 1, "all"],
                ["romance", random.choice(["favor", "obstacle"]), name],
                ["ceremony", name, "--passed"],
                ["apply", f"{one} {random.choice(ends)}", "2 days pass"],
            ]
        )

    def holds(self, campaign):
        for romance in campaign.romances:
            assert campaign.living(romance.participants) == list(romance.participants) != []
            assert all(debt.who in romance.participants and debt.owed for debt in romance.debts)
            assert all(unmet(obstacle) for obstacle in romance.obstacles)
            if romance.union:
                assert all(campaign.romances_of(n) == [romance] for n in romance.participants)
        for sheet in campaign.characters.values():
            assert min(campaign.score(sheet.name, key) for key in ("wits", "hits")) >= 0


TestKissEvening = pytest.mark.slow(KissEvening.TestCase)
TestKissEvening.settings = settings(max_examples=25, stateful_step_count=12)
