"""Who knows what of a character, and that each thing offered does what it says."""

from contextlib import suppress

import pytest
from hypothesis import given, settings

import lovegraph
from lovegraph.actions.catalogue import ACTIONS
from lovegraph.actions.knowing import who_knows
from lovegraph.model.document.reading import from_data
from tests.casts import data, randoms

PLAYERS = ["Ann", "Bo"]
CAST = [*PLAYERS, "Cy", "Di", "Ed"]
STATEMENTS = [
    *("{0} loves {1}", "{0} hates {1}", "{0} dies", "{0} moves to Rome", "{0} moves to Pisa"),
    *("{0} is injured", "{0} gains 1 infamy", "{0} gains asset Boat", "{0} is cousin to {1}"),
    "{0} bonds with {1}",
]
MANNERS = ["{}", "secretly {}", "Ann believes {}", "Bo believes {}", "the players believe {}"]


@pytest.fixture
def verona(cli):
    cli("init", "--example", "verona")
    cli("set", "Mercutio", "player=false")
    return cli


def topics(campaign, name):
    return {each.title: each for each in who_knows(campaign, name).topics}


def told(topic):
    labels = [x.label for each in (topic, *topic.groups) for x in each.offers]
    return [group.text for group in topic.groups], labels


def pressed(campaign, offer):
    verb, name, *keys = offer.words
    return ACTIONS[verb].function(campaign, name, keys, **offer.options).campaign


def with_secrets(random, edition):
    sheets = {name: {"player": name in PLAYERS} for name in CAST}
    romances = [{"participants": ["Bo", "Cy"]}, {"participants": ["Cy", "Di"], "secret": True}]
    more = {"romance": romances} if edition == "kiss" else {}
    campaign = from_data(data(edition=edition, **more, **sheets))
    for _ in range(8):
        people = random.sample(CAST, 2)
        keys = random.choice([[], ["love"], ["location"], ["destroyed"], ["infamy"], ["assets"]])
        said = random.choice(MANNERS).format(random.choice(STATEMENTS).format(*people))
        with suppress(lovegraph.LovegraphError):
            if (roll := random.random()) < 0.2 and people[0] not in PLAYERS:
                campaign = lovegraph.hide(campaign, people[0], keys).campaign
            elif roll < 0.3:
                campaign = lovegraph.reveal(campaign, people[0], keys, to=["Ann"]).campaign
            else:
                campaign = lovegraph.apply(campaign, [said]).campaign
    return campaign


def state_of(topic, viewer):
    return next((x.state, x.text.partition(":")[2]) for x in topic.groups if viewer in x.who)


@pytest.mark.parametrize("edition", ["embrace", "kiss"])
@given(randoms)
@settings(max_examples=150)
@pytest.mark.slow
def test_it_follows_the_views_and_every_offer_does_what_it_says(edition, random):
    campaign, name = with_secrets(random, edition), random.choice(CAST[1:])
    found = topics(campaign, name)
    for viewer in (*PLAYERS, ""):
        held = lovegraph.players_view(campaign, viewer or None).characters.get(name)
        for key, title in (("foe", "Whom they hate"), ("destroyed", "Whether they live")):
            expected = "untold"
            if held and key not in held.unknown:
                right = getattr(held, key) == getattr(campaign[name], key)
                expected = "knows" if right else "mistaken"
            assert title not in found or state_of(found[title], viewer)[0] == expected
    for title, topic in found.items():
        for offer in (x for group in topic.groups for x in group.offers):
            (viewer,) = offer.options.get("to") or offer.options["only_from"]
            before = state_of(topic, viewer)
            after = topics(changed := pressed(campaign, offer), name).get(title)
            if offer.label.endswith("forget"):
                assert before[0] != "untold" and changed != campaign, offer
                assert not after or offer.label not in told(after)[1], offer
            else:
                assert before[0] == ("untold" if offer.label.startswith("Tell") else "mistaken")
                assert not after or state_of(after, viewer)[0] == "knows", offer


def test_a_key_goes_from_known_to_hidden_to_misremembered_to_told(verona):
    def love():
        return told(topics(lovegraph.load(verona.file), "Tybalt")["Whom they love"])

    assert love() == (["Everyone knows."], ["Hide"])
    verona("hide", "Tybalt", "love")
    assert love() == (["No player knows."], ["Reveal", "Tell Romeo", "Tell Juliet"])
    verona("apply", "Romeo believes Tybalt loves Rosaline")
    assert love() == (
        ["Romeo has it wrong: Rosaline.", "Juliet and the table's screen do not know."],
        ["Reveal", "Put Romeo right", "Make Romeo forget", "Tell Juliet"],
    )
    verona("reveal", "Tybalt", "love", "--to", "Romeo", "--to", "Juliet")
    assert love() == (
        ["Romeo and Juliet know.", "The table's screen does not know."],
        ["Reveal", "Make Romeo forget", "Make Juliet forget"],
    )


def test_each_edition_has_its_own_keys_and_those_with_a_value():
    def titles(edition):
        return topics(from_data(data(edition=edition, Ann={"faction": "Guild"})), "Ann").keys()

    assert titles("kiss") - titles("embrace") == {
        *("Heart", "Wits", "Hits", "Power", "Horde", "Interference", "Mourning"),
        "Days of Heart penalty",
    }
    assert titles("kiss") & titles("embrace") == {
        *("That they exist", "Whether they live", "Where they are", "Faction")
    }


def test_a_link_that_is_only_rumoured_can_be_put_right(verona):
    verona("apply", "Romeo believes Paris bonds with Nurse")
    (bond,) = (
        x for x in topics(lovegraph.load(verona.file), "Nurse").values() if "bond" in x.title
    )
    assert bond.truth == "none" and state_of(bond, "Juliet")[0] == "knows"
    assert state_of(bond, "Romeo") == ("mistaken", " bond of Nurse and Paris.")
    assert told(bond)[1] == ["Put Romeo right"]
