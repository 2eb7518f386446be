import difflib
import re

import pytest

import lovegraph
from lovegraph.storage.rewriting import rewritten

AWKWARD_FILE = '''\
# The top.
title = 'Quay'   # single quotes

[[Character]]
Name = "Ann"
notes = """
[[character]]
# not a comment
"""
love = [
  "Bob",  # first
  "Cy",   # second
]
[Character.extra]
born = 1990-05-01
odd = nan

[[bond]]
members = ["Ann", "Bob"]

# About Bob.
[[Character]]
name = "Bob"
foe = "Cy"  # an old grudge
[Character.loyalties]
Guild = 2  # dues paid
[[Character.assets]]
name = "Boat"

# About Cy.
[[Character]]
name = "Cy"
loyalties.Crown = 1

# The end.
[rules]
bonus = 3'''


def changed(text, rule):
    old = lovegraph.loads(text)
    return rewritten(text, old, rule(old).campaign)


def differences(old, new):
    lines = difflib.ndiff(old.splitlines(), new.splitlines())
    return [line.strip() for line in lines if line[0] in "+-" and line[1:].strip()]


@pytest.mark.parametrize(
    ("statement", "lines"),
    [
        ("Ann gains 1 focus", ["+ focus = 1"]),
        ("Ann no longer loves Bob", ['-   "Bob",  # first', "+ # first"]),
        ("Bob hates Ann", ['- foe = "Cy"  # an old grudge', '+ foe = "Ann"  # an old grudge']),
        ("Bob hates nobody", ['- foe = "Cy"  # an old grudge', "+ foe = []  # an old grudge"]),
        ("Bob gains loyalty to Guild", ["- Guild = 2  # dues paid", "+ Guild = 3  # dues paid"]),
        ("Cy gains loyalty to Crown", ["- loyalties.Crown = 1", "+ loyalties.Crown = 2"]),
        ("Cy loses loyalty to Crown", ["- loyalties.Crown = 1"]),
        ("Bob loses asset Boat", ["- [[Character.assets]]", '- name = "Boat"']),
        ("Ann/Bob deepens", ['+ stage = "deep"', '+ name = "Anob"']),
        ("Di arrives", ["+ [[Character]]", '+ name = "Di"']),
    ],
)
@pytest.mark.parametrize("dress", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
def test_a_change_touches_only_its_own_lines(statement, lines, dress):
    text = dress(AWKWARD_FILE)
    result = changed(text, lambda campaign: lovegraph.apply(campaign, statement))
    assert differences(text, result) == lines
    assert result.count("\r") in (0, result.count("\n")) and result[0] == text[0]
    assert result.endswith("bonus = 3")


def test_a_removed_record_takes_its_own_comment_and_no_other():
    result = changed(AWKWARD_FILE, lambda campaign: lovegraph.remove(campaign, "Bob", force=True))
    assert "About Bob" not in result
    assert all(kept in result for kept in ("# About Cy.", "# The top.", "# The end.", "# second"))


def test_records_written_inline_can_change():
    text = 'character = [\n  { name = "Ann" },  # hers\n  { name = "Bob" },\n]\n'
    result = changed(
        text, lambda campaign: lovegraph.apply(campaign, ["Cy arrives", "Ann loves Cy"])
    )
    assert "# hers" in result and lovegraph.loads(result)["Ann"].love == ("Cy",)


def test_a_union_dissolved_by_a_hand_edit_is_written_out_when_it_matters():
    text = AWKWARD_FILE.replace('"Bob"]\n', '"Bob"]\nstage = "union"\n')
    text = text.replace('name = "Bob"', 'name = "Bob"\ndestroyed = true')
    result = changed(text, lambda campaign: lovegraph.apply(campaign, "Ann loves Cy"))
    assert 'stage = "dissolved"' in result and lovegraph.loads(result).loves("Ann") == ("Cy",)


COMMENTED = """\
[[character]]
name = "Ann"

# her boat
[[character.assets]]
name = "Boat"  # leaks
tier = 2

[[character.assets]]
# from her father
name = "Net"
# Ann ends here.
[[character]]
name = "Bo"
# Bo ends here.

[[tie]]
from = "Ann"
to = "Bo"
"""


@pytest.mark.parametrize(
    "statement",
    ["Ann gains asset Rope", "Ann loses asset Net", "Ann loses asset Boat, loses asset Net"],
)
def test_no_comment_is_lost_from_a_list_of_tables(cli, statement):
    cli.write(COMMENTED)
    cli("apply", statement)
    assert sorted(re.findall("#.*", cli.file.read_text())) == sorted(re.findall("#.*", COMMENTED))
    assert ('"Boat"  # leaks' in cli.file.read_text()) == ("Boat" not in statement)


def test_a_comment_that_ends_a_record_stays_with_it(cli):
    cli.write(COMMENTED)
    cli("add", "Cy")
    assert 'name = "Bo"\n# Bo ends here.\n' in cli.file.read_text()
    cli("remove", "Bo", "--force")
    assert 'name = "Net"\n# Ann ends here.\n' in cli.file.read_text()
