"""Play through the prompts, in a real pseudo-terminal."""

import os
import sys

import pexpect
import pytest

from tests.casts import HARBOUR

TRAGEDY = [
    ("Bob's invitation intimate or frivolous", ""),
    ("invitation to Jenny, needing 10 or less", "1 2 3"),
    ("Jenny's answer intimate, frivolous or refuse", "i"),
    ("What is Jenny's Influence", "12"),
    ("reply to Bob, needing 12 or less", "19"),
    ("gives 3 to 18", "12"),
    ("Do the players know of this embrace", ""),
    ("Resolve the tragedy now", ""),
    ("Which tragedy", "6"),
    ("Bob loves Jenny. Whom now", "refuse"),
    ("Jenny loves Bob. Whom now", "doug"),
    ("Who is ruined", "bob"),
    ("Which asset does Bob lose", "2"),
    ("other consequence", "Dug dies"),
    ("Did you mean", "Doug is injured"),
    ("other consequence", ""),
]


def converse(words, script):
    environment = {**os.environ, "NO_COLOR": "1"}
    child = pexpect.spawn(sys.executable, ["-m", "lovegraph", *words], env=environment, timeout=60)
    child.delaybeforesend = None
    for prompt, answer in script:
        child.expect_exact(prompt)
        child.expect(r"[\]>] $")
        if answer is None:
            child.sendintr()
        else:
            child.sendline(answer() if callable(answer) else answer)
    ending = child.read().decode()
    child.close()
    assert "Traceback" not in ending
    return child.exitstatus, " ".join(ending.split())


def test_an_embrace_and_its_tragedy_are_one_step(harbour):
    assert converse(["embrace", "Bob", "Jenny"], TRAGEDY)[0] == 0
    assert (harbour.sheet("Jenny")["love"], harbour.sheet("Jenny")["influence"]) == ("Doug", 12)
    assert harbour.sheet("Bob")["assets"] == ["Fishing boat"]
    assert harbour.sheet("Doug")["injured"]
    assert [r["total"] for r in harbour.json("log")["entries"][0]["rolls"]] == [6, 12]
    harbour("undo")
    assert harbour.file.read_text() == HARBOUR


@pytest.mark.parametrize("stop", range(len(TRAGEDY)))
@pytest.mark.slow
def test_ctrl_c_at_any_prompt_leaves_a_valid_campaign(harbour, stop):
    code, ending = converse(
        ["embrace", "Bob", "Jenny"], [*TRAGEDY[:stop], (TRAGEDY[stop][0], None)]
    )
    harbour("validate")
    if stop < 7:
        assert (code, harbour.file.read_text()) == (130, HARBOUR)
    else:
        assert "tragedy stays open" in ending
        assert harbour.data()["tragedy"] and harbour.sheet("Jenny")["love"] == "Bob"


def test_a_file_changed_during_the_prompts_is_kept_and_the_rolls_are_given(harbour):
    def meanwhile():
        harbour.write(HARBOUR + "# edited\n")
        return "17"

    code, ending = converse(
        ["embrace", "Bob", "Jenny"], [TRAGEDY[0], (TRAGEDY[1][0], meanwhile), TRAGEDY[6]]
    )
    assert code == 2 and "--rolls 17" in ending
    assert harbour.file.read_text().endswith("# edited\n")


def test_auto_asks_nothing(harbour):
    assert "falls flat" in converse(["embrace", "Bob", "Jenny", "--auto", "--rolls", "17"], [])[1]


def test_a_kiss_asks_for_each_choice_in_the_order_of_the_table(cli):
    cli("init", "--example", "longbourn")
    script = [
        ("Does Wickham accept", ""),
        ("circumstances", "In the lane"),
        ("Ramsgate's Grudge spent", "y"),
        ("needing 12 or less", "6 6 4"),
        ("needing 13 or less", "5"),
        ("wits of Wickham's success", "lizzy"),
        ("Who holds the sheet", "2"),
        ("Which interruption", "danger"),
        ("How much does Wickham take over, up to 2", "3"),
        ("bears at least half", "1"),
        ("What is Wickham's Hits", "10"),
        ("Which tragedy", "5"),
        ("Who is the rival", "+Miss King"),
    ]
    code, ending = converse(["kiss", "Elizabeth", "Wickham"], script)
    assert code == 0 and "Darcy and Lydia hear of it" in ending
    assert (cli.sheet("Elizabeth")["hits"], cli.sheet("Wickham")["hits"]) == (6, 9)
    sheet = cli.json("romance", "show", "Elickham")
    assert (sheet["holder"], sheet["obstacles"][-1]["who"]) == ("Wickham", ["Miss King"])


def test_dice_are_asked_for_when_the_given_rolls_run_out(harbour):
    script = [TRAGEDY[0], *TRAGEDY[2:]]
    assert converse(["embrace", "Bob", "Jenny", "--rolls", "6"], script)[0] == 0
    assert [r["total"] for r in harbour.json("log")["entries"][0]["rolls"]] == [6, 12]


def test_back_returns_to_the_question_before_with_the_same_dice(harbour):
    script = [
        (TRAGEDY[0][0], "back"),
        ("first question", "frivolous"),
        (TRAGEDY[1][0], "7"),
        (TRAGEDY[2][0], "back"),
        ("taken back", "Back"),
        (TRAGEDY[0][0], ""),
        (TRAGEDY[1][0], ""),
        (TRAGEDY[2][0], "refuse"),
        TRAGEDY[6],
    ]
    assert converse(["embrace", "Bob", "Jenny"], script)[0] == 0
    (step,) = harbour.json("log")["entries"]
    assert [roll["total"] for roll in step["rolls"]] == [7]
    assert "tone is intimate" in step["events"][0]["text"]


def test_a_d6_takes_one_prompt(cli):
    cli("init", "--example", "longbourn")
    words = ["romance", "obstacle", "Elarcy", "--seed", "2"]
    assert converse(words, [("Which obstacle", "")])[0] == 0
    assert cli.json("log")["entries"][0]["rolls"] == cli.json(*words)["rolls"] != []
