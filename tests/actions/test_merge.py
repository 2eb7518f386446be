"""Twins are pointed out, and merged with every reference."""

import shlex
from contextlib import suppress
from pathlib import Path

from hypothesis import given, settings

import lovegraph
from lovegraph.model.document.dumping import to_data
from lovegraph.model.document.reading import from_data
from lovegraph.model.twins import likely_twins
from tests.casts import cast, random_cast, random_kiss_cast, randoms, toml, with_boundaries


def test_an_import_offers_the_merge_and_then_knows_the_alias(cli):
    Path("a.csv").write_text("From,To,Type\nMarta,Bo,loves\nBo,Martta,loves\nCy,Martta,hates\n")
    offer = cli("import", "a.csv").err.splitlines()[-1]
    assert "may be one person" in cli("validate").text
    cli(*shlex.split(offer)[1:])
    assert (
        cli.json("check", "Marta", "Bo")["outcome"] == "safe" and cli.sheet("Cy")["foe"] == "Marta"
    )
    assert "Nothing changed" in cli("import", "a.csv").out


def test_who_is_no_twin():
    names = ["Aegon I", "Aegon II", "Guard 1", "Guard 12", "Jory", "Tory", "Ann", "Anna", "Lucia"]
    campaign = cast(
        **{name: {} for name in [*names, "Lucai", "Zoë", "Zoe"]}, Lucian={"love": "Lucia"}
    )
    assert sorted(likely_twins(campaign)) == [("Lucai", "Lucia"), ("Zoe", "Zoë")]


def test_nothing_is_lost_in_silence_and_no_secret_comes_out(cli):
    old = {"influence": 9, "notes": "One.", "location": "Crypt", "secret": ["location"]}
    cli.write(toml(Old=old, New={"influence": 11, "notes": "Two."}, Spy={"secret": True}))
    assert "only one of" in cli.refused("merge", "Spy", "New")
    assert 'influence, "9", is dropped' in cli("merge", "Old", "New").text
    assert cli.sheet("New")["notes"] == "Two.\n\nOne." and cli.sheet("New")["location"] == "Crypt"
    assert "Crypt" not in cli("show", "New", "--players").out


@given(randoms)
@settings(max_examples=300)
def test_every_feeling_follows_and_the_file_stays_sound(random):
    plain = with_boundaries(random, random.choice([random_cast, random_kiss_cast])(random))
    before = from_data(plain)
    old, new = random.sample(list(before), 2)
    with suppress(lovegraph.RuleError):
        after = lovegraph.merge(before, old, new).campaign
        assert from_data(to_data(after)) == after and after[old].name == new
        assert not any(old in record.references() for record in after.records())
        moved = {tuple(new if n == old else n for n in edge) for edge in before.graph("foe").edges}
        assert set(after.graph("foe").edges) == moved - {(new, new)}
