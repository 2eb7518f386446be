"""Every conversation of both editions, answered at random."""

from collections import Counter

import pytest
from hypothesis import given, settings

import lovegraph
from lovegraph import Conversation, LovegraphError, Table
from lovegraph.model.document.reading import from_data
from tests.casts import cast, random_cast, random_kiss_cast, randoms
from tests.tables import Players


def embrace_rule(random, kind):
    plain = random_cast(random, size=random.choice([2, 3, 6]), unions=kind == "remove")
    for sheet in plain["character"]:
        sheet |= random.choice([{}, {"assets": ["Net", "Boat"], "loyalties": {"Guild": 1}}])
    names = [sheet["name"] for sheet in plain["character"]]
    hook = random.sample(names, random.choice([2, min(3, len(names))]))
    campaign = from_data(plain | ({"tragedy": [{"members": hook}]} if kind == "tragedy" else {}))
    passed = random.random() < 0.6
    return {
        "embrace": lambda t: lovegraph.play_embrace(
            campaign, hook, passed=passed, with_tragedy=True, table=t
        ),
        "tragedy": lambda t: lovegraph.resolve_tragedy(campaign, table=t),
        "remove": lambda t: lovegraph.remove(campaign, hook[0], table=t),
    }[kind]


def kiss_rule(random, kind):
    plain = random_kiss_cast(random)
    plain["character"][0]["faults"] = ["vain"]
    plain["romance"][0]["obstacles"] = [
        {"name": "suspicious past", "progress": [random.randrange(2)]}
    ]
    campaign = from_data(plain)
    sheet, pair, starting = (
        campaign.romances[0],
        random.sample(list(campaign), 2),
        random.random() < 0.5,
    )
    name, people = sheet.name, sheet.participants
    return {
        "kiss": lambda t: lovegraph.play_kiss(campaign, people, romance=name, table=t),
        "start": lambda t: lovegraph.start_romance(campaign, pair, starting=starting, table=t),
        "join": lambda t: lovegraph.join_romance(campaign, name, pair[0], table=t),
        "quit": lambda t: lovegraph.quit_romance(campaign, name, people[0], table=t),
        "obstacle": lambda t: lovegraph.add_obstacle(campaign, name, table=t),
        "tick": lambda t: lovegraph.tick_obstacle(campaign, name, "1", table=t),
        "ceremony": lambda t: lovegraph.hold_ceremony(
            lovegraph.set_keys(campaign, name, {"passion": 5}).campaign, name, table=t
        ),
    }[kind]


RULES = dict.fromkeys(["embrace", "tragedy", "remove"], embrace_rule) | dict.fromkeys(
    ["kiss", "start", "join", "quit", "obstacle", "tick", "ceremony"], kiss_rule
)
TYPED = {
    "dice": ["18", "5", "2", "4"],
    "new love": ["+Zed", "Ann", "Cy", "nobody"],
    "rival": ["+Zed", "Cy"],
    "victim": ["+Zed", "Di"],
    "consequence": ["Ann gains 5 infamy, forgives Cy", "Ann dies", "Bob gains 1 scorn"],
}


class Direct(Table):
    """Plays straight through, with the answers and the dice of a conversation."""

    attended = True

    def __init__(self, answers, rolls):
        super().__init__(rolls)
        self.answers, self.heard = list(answers), []

    def choose(self, question):
        return question.read(self.answers.pop(0))

    def hear(self, event):
        self.heard.append(event)


def state(talk):
    return talk.events, talk.answers, talk.result, talk.question and talk.question.to_json()


def answer_one(talk, random):
    """Every offered answer is accepted, and reading any answer changes nothing."""
    question, before = talk.question, state(talk)
    offered = question.choices + [question.default] * (question.default is not None)
    accepted = []
    for text in offered + TYPED.get(question.kind, []):
        try:
            question.read(text)
            accepted.append(text)
        except LovegraphError:
            assert text not in offered, question
    assert state(talk) == before
    # Withholding consent is a refusal by the rules, and ends the conversation with an error.
    talk.answer("yes" if question.kind == "consent" else random.choice(accepted))


@pytest.mark.parametrize("kind", RULES)
@pytest.mark.slow
def test_replay_equals_direct_play_and_going_back_changes_nothing(kind):
    asked = Counter()

    @settings(max_examples=250 if kind in ("embrace", "tragedy", "kiss") else 40)
    @given(randoms)
    def check(random):
        rule, answers = RULES[kind](random, kind), []
        try:
            # What the rules forbid whatever the answers is no conversation.
            rule(Defaults(seed=1))
        except LovegraphError:
            return
        talk = Conversation(rule, seed=random.randrange(99))
        while question := talk.question:
            asked[question.kind] += 1
            told = talk.events
            answer_one(talk, random)
            assert talk.events[: len(told)] == told
            after = state(talk)
            talk.back()
            assert (talk.question.prompt, talk.events) == (question.prompt, told)
            talk.answer(after[1][-1])
            assert state(talk)[:3] == after[:3]
            answers += [talk.answers[-1]] * (question.kind != "dice")
        table = Direct(answers, [roll.total for roll in talk.result.rolls])
        assert rule(table) == talk.result
        assert tuple(table.heard) == talk.events == talk.result.events

    check()
    assert asked.total() > 5


class Defaults(Table):
    attended = True

    def choose(self, question):
        return question.read(question.choices[0] if question.default is None else question.default)


def tragedy(**sheets):
    return cast(Ann={"love": "Bob"}, Bob={"love": "Ann"}, **sheets, tragedy=[{"members": PAIR}])


PAIR = ["Ann", "Bob"]


@pytest.mark.parametrize("kind", ["betrayal", "complication", "violence"])
@pytest.mark.parametrize("loves", [{}, {"Ann": {"love": "Bob"}}])
def test_the_defaults_resolve_a_tragedy_with_nobody_to_turn_to(kind, loves):
    campaign = cast(**{"Ann": {}, "Bob": {}} | loves, tragedy=[{"members": PAIR}])
    assert lovegraph.resolve_tragedy(campaign, kind=kind, table=Defaults()).changed


def test_half_a_statement_is_never_announced():
    heard = []
    table = Players("", "", "Cy gains 5 infamy, forgives Ann", "Di dies", "")
    table.hear = heard.append
    result = lovegraph.resolve_tragedy(
        tragedy(Cy={}, Di={"destroyed": True}), kind="custom", table=table
    )
    assert (len(table.refusals), result.campaign["Cy"].infamy) == (2, 0)
    assert tuple(heard) == result.events


def test_dice_that_have_fallen_are_offered_again():
    campaign = cast(Ann={"influence": 17}, Bob={"influence": 17})
    talk = Conversation(lambda t: lovegraph.play_embrace(campaign, PAIR, table=t), seed=1)
    for text in ("", "2 3 4", "", ""):
        talk.answer(text)
    fallen = talk.events
    for _ in range(4):
        talk.back()
    for _ in range(4):
        talk.answer("")
    assert talk.events == fallen and "9 against 17" in fallen[1].text


def test_a_program_can_decide_with_nobody_present():
    class Program(Table):
        decides = True

    campaign = cast(Ann={"love": "Bob"}, Bob={}, Cy={})
    options = {"passed": True, "with_tragedy": True}
    assert lovegraph.play_embrace(campaign, PAIR, **options).campaign.tragedies
    played = lovegraph.play_embrace(campaign, PAIR, **options, table=Program([5]))
    assert (played.tragedy.kind, played.campaign.tragedies) == ("outcast", ())
    rolled = lovegraph.play_embrace(campaign, PAIR, table=Program([18]))
    assert rolled.campaign["Ann"].influence is None
