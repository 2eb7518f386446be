"""No command crosses a boundary, on random family trees with random ages."""

import re
from itertools import combinations
from random import Random

import pytest

from tests.casts import toml
from tests.families import family, told
from tests.oracle import blood

NAME = r"\b[PS]\d+\b"
NEW_LOVE = re.compile(rf"({NAME}) (?:also )?loves ({NAME})")
# The keys of an answer that hold statements to be carried out, and people to be brought together.
ADVICE = {"statement", "statements", "alike", "cures", "fiat", "then", "commands"}
GROUPS = {"hook", "hooks", "gained", "unions", "participants"}
AGES = {9: True, "17 or so": True, 17.0: True, "9 years": True, 18: False, "40s": False}


class Family:
    """A cast, with what is true of it worked out apart from lovegraph."""

    def __init__(self, random, edition):
        parents = family(random)
        self.people, extra = told(random, parents, 0.05)
        self.kin = blood({(x, child) for child, couple in parents.items() for x in couple})
        ties, eldest = [(tie.source, tie.label, tie.target) for tie in extra], {}
        for child, couple in parents.items():
            if eldest.setdefault(couple, child) != child and random.random() < 0.5:
                ties.append((child, "sister", eldest[couple]))
            else:
                ties += [random.choice([(x, "father", child), (child, "son", x)]) for x in couple]
        sheets = {name: {"influence": 14, "heart": 14, "power": 4} for name in self.people}
        ages = {name: random.choice([*AGES]) for name in random.sample(self.people, 6)}
        self.young = {name for name, age in ages.items() if AGES[age]}
        for name, age in ages.items():
            sheets[name] |= {"age": age} if isinstance(age, int) else {"extra": {"Age": age}}
        self.players = random.sample(self.people, 3)
        for name in self.players:
            sheets[name] |= {"player": True, "power": 10}
        order = random.sample(self.people, 10)
        self.couples = list(zip(order[::2], order[1::2], strict=True))
        tables = {"tie": [{"from": a, "label": label, "to": b} for a, label, b in ties]}
        if edition == "kiss":
            passions = (
                {"participants": [*x], "passion": random.randrange(6)} for x in self.couples
            )
            tables["romance"] = list(passions)
        else:
            for one, other in self.couples:
                sheets[one] |= {"love": other, "foe": random.choice([x for x in order if x != one])}
                if random.random() < 0.6:
                    sheets[other]["love"] = one
        self.text = toml(edition=edition, **tables, **sheets)

    def crosses(self, people):
        """Among adults, what is written calls for its embrace or its kiss."""
        pairs = set(map(frozenset, combinations(people, 2))) - set(map(frozenset, self.couples))
        return bool(self.young.intersection(people) or self.kin & pairs)


def proposed(found, key=""):
    """Each group that an answer would put in a love, an embrace, a kiss or a romance."""
    if isinstance(found, dict):
        for inner, value in found.items():
            if inner not in ("lost", "events", "romances"):
                yield from proposed(value, key if inner == "who" else inner)
    elif isinstance(found, str):
        yield from NEW_LOVE.findall(found) if key in ADVICE else ()
    elif isinstance(found, list):
        words = found and all(isinstance(each, str) for each in found)
        pairing = words and re.match(r"embrace|kiss|ceremony|romance (start|join)", " ".join(found))
        if words and (key in GROUPS or (key == "commands" and pairing)):
            yield tuple(dict.fromkeys(re.findall(NAME, " ".join(found))))
        for each in found:
            yield from proposed(each, key)


@pytest.mark.parametrize("edition", ["embrace", "kiss"])
@pytest.mark.parametrize("seed", range(6))
@pytest.mark.slow
def test_no_command_crosses_a_boundary(cli, edition, seed):
    cast = Family(random := Random(seed), edition)
    cli.write(cast.text)
    asked = [["hooks", "--near"], ["hooks", "--tragic"], ["whatif"], ["prep"]]
    asked += [["simulate", "--runs", 20, "--seed", seed], *(["hooks", x] for x in cast.players)]
    groups = [(words, group) for words in asked for group in proposed(cli.json(*words))]
    assert groups
    assert [(words, group) for words, group in groups if cast.crosses(group)] == []

    for pair in (*cast.couples, random.sample(cast.people, 2)):
        road = cli.json("plan", *pair)
        if cast.young.intersection(pair):
            assert not (road.get("steps") or road.get("fiat") or road.get("expected_kisses"))
            assert not cli.json("hooks", *pair)["hooks"]
        cures = proposed({key: road.get(key) for key in ("blockers", "fiat", "settle")})
        assert not any(map(cast.crosses, cures))
        assert all(cast.young.isdisjoint(group) for group in proposed(road.get("steps")))

    before = cli.data()
    cli("tangle", *cast.players, "--seed", seed)
    after = cli.data()
    loves = zip(before["character"], after["character"], strict=True)
    dealt = [(new["name"], new["love"]) for old, new in loves if old.get("love") != new.get("love")]
    dealt += [each["participants"] for each in after.get("romance", ())[len(cast.couples) :]]
    assert dealt or cast.young.issuperset(cast.players)
    assert not any(map(cast.crosses, dealt))
