"""Odds in words."""

from fractions import Fraction

import pytest

from lovegraph.engine.dice import shown


@pytest.mark.parametrize(
    ("odds", "words"),
    [
        ("0", "0%"),
        ("1/1001", "under 0.1%"),
        ("1/1000", "0.1%"),
        ("1/11", "1/11 (9.1%)"),
        ("1/10", "1/10 (10%)"),
        ("1/99", "1/99 (1.0%)"),
        ("99/100", "99%"),
        ("215/216", "over 99%"),
        ("1", "100%"),
        ("500000000/1000000001", "50%"),
    ],
)
def test_only_certainty_is_told_as_0_or_100_percent(odds, words):
    assert shown(Fraction(odds)) == words
