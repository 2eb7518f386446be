"""A draft hands its indexes from one state to the next. They must equal those built anew."""

from contextlib import suppress
from dataclasses import replace

from hypothesis import given, settings

from lovegraph import LovegraphError
from lovegraph.editions import edition_of
from lovegraph.engine.draft import Draft
from lovegraph.model.document.reading import from_data
from lovegraph.statements.applying import carry_out
from tests.casts import random_cast, random_kiss_cast, randoms


def answers(campaign):
    return {
        name: (
            campaign.lovers(name),
            campaign.haters(name),
            campaign.union_of(name),
            campaign.matches(f"{name} ".lower()),
            {
                *campaign.bonds_of(name),
                *campaign.romances_of(name),
                *campaign.ties_between(name, "Ann"),
            },
        )
        for name in campaign
    }


@settings(max_examples=150)
@given(randoms)
def test_indexes_that_follow_the_changes_equal_fresh_ones(random):
    start = from_data(random.choice([random_cast, random_kiss_cast])(random))
    draft, first = Draft(start), answers(start)
    for step in range(25):
        a, b = random.sample(list(draft.campaign), 2)
        said = [f"{a} loves {b}", f"{a} also hates {b}", f"{a} dies", f"{a} is kin to Ann"]
        said += [f"{a} bonds with {b}", f"{a} quits {a}/{b}", f"New{step} arrives"]
        said += [
            f"{bond.name} {random.choice(['deepens', 'dissolves', 'ends'])}"
            for bond in draft.campaign.bonds
        ]
        with suppress(LovegraphError):
            carry_out(draft, random.choice(said), edition_of(start).take_effect)
        assert answers(draft.campaign) == answers(replace(draft.campaign))
    assert answers(start) == first
