"""Renames, merges, removals and namesakes: `undo STEP`, recaps and links all know who was who."""

import shlex
import tempfile
from dataclasses import dataclass
from pathlib import Path
from random import Random

import httpx
import pytest

import lovegraph
from lovegraph.errors import LovegraphError, RuleError


@pytest.fixture
def play(cli):
    """Runs commands with semicolons between them. The cast is steps 1 and 2."""

    def run(commands):
        for command in commands.split("; "):
            last = cli(*shlex.split(command))
        return last

    run("init; add Ann Bo --player; add Cy Di Ed")
    return run


@pytest.mark.parametrize(
    ("commands", "undo", "obstacle"),
    [
        ("rename Ann Annie; merge Annie Bo", "3", 4),
        ("apply 'Ann loves Cy'; rename Cy Old; add Cy; apply 'Bo loves Cy'", "4", 5),
        ("rename Cy Cyril; remove Cyril", "3", 4),
        (
            "apply 'Cy bonds with Di' 'Cy/Di deepens' 'Cy/Di deepens'; apply 'Cy dies'; "
            "apply 'Di loves Ed'",
            "4",
            5,
        ),
        ("add Duke --secret; rename Duke Stranger; reveal Stranger", "4", 5),
        ("add Spy --secret --set notes=Poisons; set Spy notes=Bakes; reveal Spy", "4", 5),
        ("hide Ann love; apply 'Ann loves Cy'", "3", 4),
        ("apply 'Ann loves Cy'; apply 'Ann loves Cy' 'Ed dies'", "3", 4),
        ("evening One; evening Two; undo 4; evening Three", "--redo 4", 6),
    ],
)
def test_the_step_in_the_way_is_named(cli, play, commands, undo, obstacle):
    play(commands)
    assert f"step {obstacle} has since" in cli.refused("undo", *undo.split())


def test_a_step_does_not_come_back_without_one_that_it_needs(cli, play):
    play("add Fay; apply 'Ann loves Fay'; undo 4; undo 3; add Fay")
    assert "needs step 3" in cli.refused("undo", "--redo", 4)


def test_a_belief_is_taken_back_under_an_old_name(cli, play):
    play("rename Cy Cyril; apply 'Ann believes Cyril loves Ed'; undo 3")
    assert [belief.about for belief in lovegraph.load(cli.file).beliefs] == ["Cy"]
    play("undo 4")
    assert not lovegraph.load(cli.file).beliefs


def test_someone_who_is_put_back_returns_to_their_place_and_their_link(cli, play):
    with lovegraph.serve(cli.file, port=0) as links:
        key = links.characters["Ann"].split("/")[-2]
    play("apply 'Ann loves Cy'; remove Ann; rename Cy Cyril; undo 4")
    assert [(x["name"], x.get("love")) for x in cli.data()["character"]][:2] == [
        ("Ann", "Cyril"),
        ("Bo", None),
    ]
    with lovegraph.serve(cli.file, port=0) as links:
        assert key in links.characters["Ann"]


def test_a_link_does_not_follow_a_merge(cli, play):
    with lovegraph.serve(cli.file, port=0) as links:
        keys = {name: link.split("/")[-2] for name, link in links.characters.items()}
    play("rename Ann Annie; merge Annie Bo; rename Bo Ann")
    with lovegraph.serve(cli.file, port=0) as links:
        assert keys["Bo"] in links.characters["Ann"]
        dead = links.characters["Ann"].replace(keys["Bo"], keys["Ann"])
        assert httpx.get(dead, trust_env=False).status_code == 404


def test_a_merge_tells_nobody_of_a_stranger(cli, play):
    play("add Mask Spy --secret; set Spy notes=Poisons; reveal Mask --to Ann")
    assert "Ann knows of only one" in cli.refused("merge", "Spy", "Mask")


def test_a_merge_tells_nobody_a_key_of_the_other_sheet(cli, play):
    play("set Cy notes=Poisons; set Di notes=Bakes; hide Cy notes; hide Di notes")
    play("reveal Di notes --to Ann; merge Cy Di")
    assert "Poisons" not in play("show Di --for Ann").text


def test_a_merge_keeps_who_knew_of_either_tie(cli, play):
    play("apply --secret 'Cy is spy to Ed' 'Di is spy to Ed'")
    play("reveal Cy --tie Ed --to Ann; reveal Di --tie Ed --to Bo; merge Cy Di")
    assert all(len(cli.json("show", "--for", name)["ties"]) == 1 for name in ("Ann", "Bo"))
    assert not cli.json("show", "--players")["ties"]


def test_an_old_love_is_no_news_after_a_merge(play):
    play("apply 'Ann loves Cy'; evening; merge Cy Di")
    for reader in ("", " --players", " --for Ann"):
        assert "fell for" not in play(f"recap{reader}").text


def test_a_namesake_does_not_inherit_a_recap_or_a_log(cli, play):
    play("hide Ann foe; evening; apply 'Ann hates Di'; evening")
    assert "Di" in play("recap --evening 1 --for Ann").text
    play("remove Ann --force; add Ann --player")
    assert "Di" not in play("recap --evening 1 --for Ann").text
    assert [entry["number"] for entry in cli.json("log", "Ann")["entries"]] == [8]


def test_a_belief_ends_with_the_one_believed_in(cli, play):
    play("apply 'Ann believes Cy loves Di'; remove Di --force")
    assert not lovegraph.load(cli.file).beliefs


# Random steps. Each names people by number, so that it means the same people in a history where
# another step was never taken.

SEEDS = 30
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Fay", "Gus", "Hal", "Ida", "Jo", "Kit", "Lu"]
COMMON = [
    *["add", "rename", "rename", "remove", "merge", "hide", "reveal"],
    *["{0} loves {1}", "{0} also hates {1}", "{0} hates nobody", "{0} dies", "{0} kills {1}"],
    *["{0} gains 1 focus", "{0} loses 1 focus", "{0} gains asset Net", "{0} loses asset Net"],
    *["{0} is kin to {1}", "{0} is no longer kin to {1}", "{0} gains loyalty to Guild"],
    *["{0} believes {1} loves {2}", "{0} is a player", "{0} spends 1 focus from {1}"],
]
VERBS = {
    "embrace": [*COMMON, *["{0} bonds with {1}", "{0}/{1} deepens"] * 3, "{0}/{1} ends"],
    "kiss": [*COMMON, *["romance"] * 3, "{0} quits {0}/{1}", "wed", "wed"],
}


@dataclass
class Step:
    verb: str
    people: list
    name: str

    def play(self, campaign, names):
        """`names` has each number's name, and is kept up to date."""
        count = 3 if "{2}" in self.verb else 2 if self.verb in PAIRS or "{1}" in self.verb else 1
        self.people = self.people[:count]
        if self.verb == "add":
            change = lovegraph.add_characters(campaign, [self.name])
            names[self.people[0]] = self.name
            return change
        who = [names.get(number, "Nobody at all") for number in self.people]
        if self.verb not in RULES:
            return lovegraph.apply(campaign, [self.verb.format(*who)])
        change = RULES[self.verb](campaign, *who, self.name)
        if self.verb == "rename":
            names[self.people[0]] = self.name
        elif self.verb in ("remove", "merge"):
            del names[self.people[0]]
        return change


def wed(campaign, one, other, _):
    ready = lovegraph.set_keys(campaign, f"{one}/{other}", {"passion": 5}).campaign
    return lovegraph.hold_ceremony(ready, f"{one}/{other}", passed=True)


PAIRS = ("merge", "romance", "wed")
OBSTACLES = ["cheating heart", "different world", "suspicious past"]
RULES = {
    "rename": lovegraph.rename,
    "remove": lambda now, who, _: lovegraph.remove(now, who, force=True),
    "merge": lambda now, one, other, _: lovegraph.merge(now, one, other),
    "hide": lambda now, who, _: lovegraph.hide(now, who, ["love"]),
    "reveal": lambda now, who, _: lovegraph.reveal(now, who, ["love"]),
    "romance": lambda now, *pair: lovegraph.start_romance(now, pair[:2], obstacles=OBSTACLES),
    "wed": wed,
}


def cast(edition):
    sheets = (f'[[character]]\nname = "{x}"\nplayer = {str(x < "C").lower()}\n' for x in NAMES[:6])
    return f'edition = "{edition}"\n' + "\n".join(sheets)


def random_step(random, edition, names, serial):
    verb = random.choice(VERBS[edition])
    # Half of the steps are about the same few people, so that they get in each other's way.
    pool = sorted(names)[: random.choice([3, 99])]
    people = [serial] if verb == "add" else random.sample(pool, min(3, len(pool)))
    return Step(
        verb, sorted(people[:2]) + people[2:] if "/" in verb else people, random.choice(NAMES)
    )


def alone(edition, steps):
    """The campaign that these steps make, or None if one of them cannot be taken."""
    campaign, names = lovegraph.loads(cast(edition)), dict(enumerate(NAMES[:6]))
    try:
        for step in steps:
            campaign = step.play(campaign, names).campaign
    except LovegraphError:
        return None
    return campaign


def are_unrelated(step, later, steps):
    """Whether no chain of steps joins their people, and they take no name that it touched."""
    circle = set(step.people)
    for _ in steps:
        circle |= {n for each in steps if circle & set(each.people) for n in each.people}
    naming = step.verb in ("add", "rename", "remove", "merge")
    clash = naming and any(each.verb in ("add", "rename") for each in later)
    return not clash and all(circle.isdisjoint(each.people) for each in later)


@pytest.mark.parametrize("edition", VERBS)
@pytest.mark.slow
def test_an_undo_is_refused_or_leaves_what_the_other_steps_alone_would_have_made(cli, edition):
    outcomes = {"done": 0, "refused": 0, "unrelated": 0}
    for seed in range(SEEDS):
        random, file = Random(seed), Path(tempfile.mkdtemp(dir=".")) / "c.toml"
        file.write_text(cast(edition))
        names, standing = dict(enumerate(NAMES[:6])), {}
        for turn in range(22):
            if turn < 8 or random.random() < 0.6 or not standing:
                step = random_step(random, edition, names, 100 + turn)
                try:
                    change = lovegraph.update(file, lambda now: step.play(now, names))  # noqa: B023
                except (LovegraphError, IndexError):
                    continue
                standing |= {change.step: step} if change.step else {}
                continue
            number = random.choice([*standing])
            others = [step for each, step in standing.items() if each != number]
            later = [step for each, step in standing.items() if each > number]
            unrelated = are_unrelated(standing[number], later, [*standing.values()])
            outcomes["unrelated"] += unrelated and bool(later)
            try:
                lovegraph.undo(file, number)
            except RuleError as refusal:
                assert not unrelated, (seed, number, standing, refusal)
                assert "has since" in str(refusal) or "have since" in str(refusal)
                outcomes["refused"] += 1
                continue
            outcomes["done"] += 1
            assert lovegraph.load(file) == alone(edition, others), (seed, number, standing)
            del standing[number]
            names = dict(enumerate(NAMES[:6]))
            campaign = lovegraph.loads(cast(edition))
            for step in others:
                campaign = step.play(campaign, names).campaign
    assert min(outcomes.values()) > SEEDS / 5, outcomes
