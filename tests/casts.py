"""Campaigns for tests: small ones written out, and random ones as plain data."""

from itertools import combinations
from random import Random

import tomlkit
from hypothesis import strategies as st

from lovegraph.model.document.reading import from_data
from tests.oracle import Oracle

HARBOUR = """\
# Three people on a quay.
title = "Harbour Lights"

[[character]]
name = "Bob"
love = "Jenny"  # since the storm
foe = "Doug"
player = true
influence = 10
focus = 1
loyalties = { Guild = 2 }
assets = ["Fishing boat", { name = "Guild seat", tier = 2 }]
aliases = ["Robert"]

[[character]]
name = "Jenny"
love = "Bob"

# The trouble.
[[character]]
name = "Doug"
love = "Jenny"
foe = "Bob"

[[bond]]
members = ["Bob", "Jenny"]
name = "Benny"
stage = "deep"

[[tie]]
from = "Doug"
to = "Jenny"
label = "cousin"
mutual = true
"""

AWKWARD = [
    "</script><img src=x onerror=alert(1)>",
    "[red]Ann [/b]",
    ":skull:",
    "Zoë 李",
    "__proto__",
    "=SUM(A1)",
    'Sam "the Eel" O\'Hara & Co, Ltd',
    "<!--<script> {{ 7*7 }} href",
]
NAMES = ["Ann", "Bob", "Cy", "Di", "Eve", "Fay", "Gus", "Hal"]


def data(*, edition="embrace", rules=None, bond=(), tie=(), romance=(), tragedy=(), **sheets):
    """Plain data from `Bob={"love": "Ann"}` and lists of other records."""
    groups = {"bond": bond, "tie": tie, "romance": romance, "tragedy": tragedy}
    return {
        "edition": edition,
        **({"rules": rules} if rules else {}),
        "character": [{"name": name, **sheet} for name, sheet in sheets.items()],
        **{kind: list(records) for kind, records in groups.items() if records},
    }


def cast(**parts):
    return from_data(data(**parts))


def toml(**parts):
    return tomlkit.dumps(data(**parts))


def random_cast(random, size=6, loves=2, foes=1, unions=True):
    """Several loves, empty slots, the destroyed, and bonds at every stage."""
    names = NAMES[:size]
    sheets = {}
    for name in names:
        others = [other for other in names if other != name]
        sheet = sheets[name] = {
            "love": random.sample(others, min(size - 1, random.choice([0, 1, 1, 1, loves, loves]))),
            "foe": random.sample(others, min(size - 1, random.choice([0, 0, 1, foes]))),
            "focus": random.randrange(3),
            "player": random.random() < 0.3,
            "destroyed": random.random() < 0.08,
        }
        if random.random() < 0.7:
            sheet["influence"] = random.randint(4, 17)
    groups = [list(group) for n in (2, 3) for group in combinations(names, n)]
    bonds, united = [], set()
    for index, members in enumerate(random.sample(groups, min(len(groups), random.randrange(4)))):
        stage = random.choice(["bond", "deep", *["union", "dissolved"] * unions])
        if stage == "union":
            if united.intersection(members):
                continue
            united.update(members)
        bonds.append({"members": members, "name": f"Knot{index}", "stage": stage})
        for member in members:
            if stage in ("union", "dissolved") and random.random() < 0.7:
                sheets[member]["love"] = [f"Knot{index}" + "*" * (stage == "union")]
    house = {"bonus": 3, "penalty": -1, "default_score": 10, "frivolous_invitation": -1}
    rules = {key: value for key, value in house.items() if random.random() < 0.25}
    return data(rules=rules, bond=bonds, **sheets)


def with_boundaries(random, plain):
    """The cast, with some who are under age, off limits, never to be paired, or kin."""
    names = [sheet["name"] for sheet in plain["character"]]
    for sheet in plain["character"]:
        others = [name for name in names if name != sheet["name"]]
        rare = {"off_limits": True, "never": [random.choice(others)]}
        sheet |= {key: value for key, value in rare.items() if random.random() < 0.1}
        if random.random() < 0.25:
            age = random.choice([9, 17, 18, 40])
            sheet |= random.choice([{"age": age}, {"extra": {"AGE": f"{age} or so"}}])
    labels = ["Mother", "mother", "son", "son", "sister-in-law", "kinsmen", "creditor"]
    pairs = (random.sample(names, 2) for _ in range(random.randrange(6)))
    return plain | {"tie": [{"from": a, "to": b, "label": random.choice(labels)} for a, b in pairs]}


def half_hidden(random, size=4):
    """A cast with some slots hidden, and a hook that may be tried in it."""
    plain = random_cast(random, size=size, foes=2)
    for sheet in plain["character"]:
        sheet["secret"] = [key for key in ("love", "foe") if random.random() < 0.4] or False
    groups = Oracle(plain).groups()
    return (plain, list(random.choice(groups))) if groups else half_hidden(random, size)


randoms = st.integers(0, 2**32).map(Random)


def dense_cast(layers=0):
    """200 people with 30 loves each: at random, or each layer loving the next in a ring."""
    random, names = Random(1), [f"P{index}" for index in range(200)]

    def loves(index):
        if layers:
            return names[(index + 1) % layers :: layers] if index < 196 else names[:30]
        return random.sample(names[:index] + names[index + 1 :], 30)

    return data(
        **{name: {"love": [n for n in loves(i) if n != name]} for i, name in enumerate(names)}
    )


def random_kiss_cast(random, size=6):
    """Overlapping romances, with everything that can linger."""
    names, sheets, romances = NAMES[:size], {}, []
    for name in names:
        sheets[name] = {
            key: random.randint(3, 19) for key in ("heart", "wits") if random.random() < 0.8
        }
        rare = {
            "horde": True,
            "interference": True,
            "mourning": True,
            "troubled_days": 2,
            "wits": 0,
        }
        rare |= {
            "location": random.choice(["Quay", "quay", "Mill"]),
            "player": True,
            "assets": ["Net"],
        }
        sheets[name] |= {key: value for key, value in rare.items() if random.random() < 0.12}
    groups = [group for n in (2, 3) for group in combinations(names, n)]
    for index, group in enumerate(random.sample(groups, 4)):
        romance = {"participants": list(group), "passion": random.randrange(6)}
        romance["obstacles"] = random.sample(
            ["cheating heart", "overlooked prospect"], random.randrange(3)
        )
        rare = {"nickname": f"Suit{index}", "debts": [{"who": group[0], "kind": "mood shift"}]}
        romances.append(
            romance | {key: value for key, value in rare.items() if random.random() < 0.3}
        )
    house = {"bonus": 3, "penalty": -1, "default_score": 10, "fumble_from": 15}
    rules = {key: value for key, value in house.items() if random.random() < 0.25}
    return data(edition="kiss", rules=rules, romance=romances, **sheets)
