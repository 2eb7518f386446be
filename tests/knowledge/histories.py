"""Random steps of every kind, for either edition."""

import json
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import lovegraph
from lovegraph import Table
from lovegraph.model.document.dumping import to_data
from lovegraph.model.document.reading import from_data
from tests.casts import NAMES

PLAYERS = NAMES[:3]
CAST = NAMES[:7]
PLACES = ["Quay", "Mill"]
ROWS = ["betrayal", "violence", "interruption", "outcast", "ruined", "custom"]


def start(random, edition, *, hidden=True):
    """A small cast that is entangled already, with a few hidden keys and a secret character."""
    sheets = []
    for name in CAST:
        others = [other for other in CAST if other != name]
        sheet = {"name": name, "player": name in PLAYERS, "focus": random.randrange(3)}
        sheet |= {"love": random.sample(others, random.choice([0, 1, 1, 2])), "assets": ["Net"]}
        sheet |= {"foe": random.sample(others, random.choice([0, 1])), "loyalties": {"Guild": 1}}
        sheet |= {"influence": 12, "heart": 12, "wits": 9, "hits": 9}
        if hidden and random.random() < 0.25:
            sheet["secret"] = random.sample(["love", "foe", "location", "focus"], 2)
        sheets.append(sheet)
    sheets[-1]["secret"] = hidden and random.random() < 0.5
    pairs = [CAST[3:5], [CAST[1], CAST[5]], [CAST[2], CAST[3]], CAST[5:7]]
    if edition == "embrace":
        stages = [random.choice(["bond", "deep", "union"]), "deep", "bond", "bond"]
        links = [{"members": pair, "stage": x} for pair, x in zip(pairs, stages, strict=True)]
    else:
        obstacles = ["cheating heart", {"name": "jealous lover", "who": [CAST[0]]}]
        links = [{"participants": x, "passion": 7, "obstacles": obstacles} for x in pairs]
    kind = "bond" if edition == "embrace" else "romance"
    tie = {"from": CAST[3], "to": CAST[5], "label": "creditor"}
    return from_data({"edition": edition, "character": sheets, kind: links, "tie": [tie]})


def statement(random, campaign, people):
    """One whose subject, and all whom it changes, are among the `people` if it can be so."""
    one, other = random.sample(people, 2)
    anyone = random.choice([name for name in campaign if name != one])
    forms = [
        f"{one} loves {anyone}",
        f"{one} also loves {anyone}",
        f"{one} no longer loves {anyone}",
        f"{one} hates {anyone}",
        f"{one} loves nobody",
        f"{one} dies",
        f"{one} kills {other}",
        f"{one} moves to {random.choice(PLACES)}",
        f"{one} gains {random.randint(1, 2)} focus",
        f"{one} loses 1 focus",
        f"{one} has influence {random.randint(8, 14)}",
        f"{one} gains asset {random.choice(['Boat', 'Ring'])}",
        f"{one} loses asset Net",
        f"{one} gains loyalty to Guild",
        f"{one} is {random.choice(['', 'no longer '])}injured",
        f"{one} faces a duel",
        f"{one} is creditor to {other}",
        f"{one} is no longer creditor to {other}",
    ]
    if campaign.edition == "embrace":
        forms += [f"{one} bonds with {other}"] * 2
        bonds = [bond for bond in campaign.bonds if set(bond.members) <= set(people)]
        for verb in ("deepens", "deepens", "dissolves", "ends") if bonds else ():
            forms.append(f"{'/'.join(random.choice(bonds).members)} {verb}")
    else:
        forms += [f"{one} quits {x.title}" for x in campaign.romances_of(one)]
        forms += [f"{one} gains interference", f"{one} takes a respite"]
    return random.choice(forms)


def step(random, campaign, people):
    """A rule that takes a campaign, and `secret` or `seen_by`. Only the `people` act in it."""
    one, other = random.sample(people, 2)
    seed = random.getrandbits(30)

    def rolled(rule, *arguments, **options):
        return lambda now, **seen: rule(now, *arguments, table=Table(seed=seed), **options, **seen)

    steps = [partial(_apply, [statement(random, campaign, people)]) for _ in range(5)]
    steps.append(partial(_set, one, random.choice([{"notes": f"No. {seed}"}, {"infamy": 3}])))
    steps.append(partial(_import, f"name,love,location\n{one},{other},Keep\nNew {seed},{one},\n"))
    steps.append(lambda now, **seen: lovegraph.add_characters(now, [f"Extra {seed}"], **seen))
    if campaign.edition == "embrace":
        steps += [rolled(lovegraph.play_embrace, [one, other], passed=seed % 3 > 0)] * 3
        for tragedy in (x for x in campaign.tragedies if set(x.members) <= set(people)):
            lovers = tragedy.members
            loves = [
                f"{name} loves {next(x for x in people if x not in lovers)}" for name in lovers
            ]
            row = {"kind": random.choice(ROWS), "then": loves}
            steps += [rolled(lovegraph.resolve_tragedy, lovers, **row)] * 4
        return random.choice(steps)
    steps.append(rolled(lovegraph.start_romance, [one, other]))
    for romance in (x for x in campaign.romances if set(x.participants) <= set(people)):
        name, members = romance.name, romance.participants
        steps += [
            rolled(lovegraph.play_kiss, members, romance=name, at="Quay"),
            rolled(lovegraph.play_kiss, members, romance=name, at="Mill", penalty=members),
            rolled(lovegraph.hold_ceremony, name, passed=seed % 4 > 0),
            rolled(lovegraph.quit_romance, name, members[0]),
            rolled(lovegraph.join_romance, name, one),
            rolled(lovegraph.tick_obstacle, name, "1", "all"),
            rolled(lovegraph.add_obstacle, name),
        ]
    return random.choice(steps)


def _apply(statements, now, **seen):
    return lovegraph.apply(now, statements, **seen)


def _set(name, keys, now, **seen):
    return lovegraph.set_keys(now, name, keys, **seen)


def _import(text, now, **seen):
    with TemporaryDirectory() as folder:
        (file := Path(folder, "cast.csv")).write_text(text, "utf-8")
        return lovegraph.import_files(now, [file.name], within=folder, replace=True, **seen)


def as_bytes(view):
    """All that a view holds. It is read back first, so it must be a valid campaign."""
    data = to_data(view)
    assert to_data(from_data(data)) == data
    return json.dumps([data, [sheet.unknown for sheet in view.characters.values()]], sort_keys=True)
