"""Who is offered for a role, and why."""

from random import Random

import pytest

from lovegraph.model import ruleset
from lovegraph.model.boundaries import may_love
from lovegraph.model.casting import candidates, role_for
from tests.casts import cast, from_data, random_kiss_cast, with_boundaries

PAIR = ["Bob", "Jenny"]
ROLES = ruleset.book("casting")["roles"]


def tie(source, label, target, **keys):
    return {"from": source, "to": target, "label": label, **keys}


def offered(campaign, role, people=PAIR):
    return [*map(str, candidates(campaign, role, people, most=None))]


def village(**more):
    names = ["Jenny", "Stranger", "Sis", "Lender", "Groom", "Fling", "Jilted"]
    return cast(
        edition="kiss",
        **{"Bob": {"location": "Mill"}, "Miller": {"location": "mill"}}
        | {name: {} for name in names}
        | more,
        romance=[
            {"participants": PAIR},
            {"participants": ["Jilted"], "nickname": "Spring", "quitters": ["Bob"]},
            {"participants": ["Fling", "Jenny"], "nickname": "Fair", "secret": True},
        ],
        tie=[
            tie("Sis", "sister", "Bob", mutual=True),
            tie("Bob", "owes", "Lender"),
            tie("Groom", "betrothed", "Jenny"),
        ],
    )


def test_a_jealous_lover_is_whoever_has_lost_most_and_never_kin():
    assert offered(village(Sis={"location": "Mill"}), "jealous lover") == [
        "Jilted (jilted when Bob quit Spring)",
        "Groom (betrothed to Jenny)",
        "Fling (in Fair with Jenny, in secret)",
    ]


def test_each_role_has_its_own_favourite():
    assert offered(village(), "ally")[0] == "Sis (sister to Bob)"
    assert offered(village(), "claimant", ["Bob"])[0] == "Lender (Bob owes them)"
    assert offered(village(Lender={"power": 15}), "influential rival")[0] == (
        "Lender (Bob owes them; has power 15)"
    )


@pytest.mark.parametrize("key", ["destroyed", "player", "kidnapped"])
def test_the_dead_the_held_and_player_characters_disrupt_nothing(key):
    assert offered(village(Jilted={key: True}), "disruptor")[0] == "Groom (betrothed to Jenny)"


@pytest.mark.parametrize(
    ("link", "strikes"),
    [
        (tie("Cy", "creditor", "Bob"), True),
        (tie("Bob", "creditor", "Cy"), False),
        (tie("Cy", "owes", "Bob"), False),
        (tie("Cy", "ex-wife", "Bob"), True),
        (tie("Cy", "former servant", "Bob"), False),
    ],
)
def test_a_tie_is_read_in_its_direction_and_as_a_whole(link, strikes):
    assert bool(offered(cast(Bob={}, Jenny={}, Cy={}, tie=[link]), "striker")) == strikes


@pytest.mark.parametrize("role", ROLES)
def test_a_child_is_offered_for_nothing(role):
    campaign = village(Sis={"age": 9, "location": "Mill", "foe": "Jenny"})
    assert "Sis" not in [each.who for each in candidates(campaign, role, PAIR, most=None)]


def test_a_faction_at_odds_is_a_motive():
    reds = {name: {"faction": "Reds", "foe": "Al"} for name in ("Cy", "Di")}
    campaign = cast(Bob={"faction": "Blues"}, Jenny={}, Al={"faction": "Blues"}, **reds)
    assert offered(campaign, "disruptor") == [f"{n} (of Reds, at odds with Blues)" for n in reds]


def test_every_obstacle_has_a_role():
    assert {role_for(name) for name in ruleset.book_obstacles()} <= ROLES.keys()


@pytest.mark.parametrize("seed", range(25))
def test_nobody_unfit_is_offered(seed):
    random = Random(seed)
    campaign = from_data(with_boundaries(random, random_kiss_cast(random)))
    people = random.sample(list(campaign), 2)
    for role in ROLES:
        for who, why, _ in candidates(campaign, role, people):
            assert why
            assert who not in people
            assert not campaign[who].destroyed
            assert role != "jealous lover" or all(may_love(campaign, who, n) for n in people)
