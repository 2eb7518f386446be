"""How an invitation would truly end, for the referee who is asked to allow it."""

from lovegraph.actions.plays.play import Play
from lovegraph.editions import edition_of
from lovegraph.editions.embrace.verdict import approach_of, judge
from lovegraph.editions.kiss.disruptors import disruptors
from lovegraph.editions.kiss.forecast import Forecast
from lovegraph.editions.kiss.lookup import find_romance
from lovegraph.editions.protocol import Occasion
from lovegraph.text.prose import clauses, listed

MOST_REASONS = 3
_OF_A_ROMANCE = ("ceremony", "romance join", "romance quit", "romance hand")


def true_verdict(play: Play) -> str:
    """Nothing, once it is allowed, or if the rules forbid it or foresee nothing."""
    script, truth = play.script, play.stage.truth
    verb, *names = script.words
    if play.is_allowed or play.round.refusal:
        return ""
    if verb == "embrace":
        verdict = judge(truth, approach_of(truth, names))
        reasons = clauses(verdict.reasons(), MOST_REASONS)
        outcome = f"{verdict.outcome.capitalize()}: {reasons}" if reasons else "Safe"
        bond = truth.bond_of(verdict.hook)
        hidden = [f"Their bond {bond.name} is secret"] if bond and bond.secret else []
        return _sentences(outcome, *hidden, *verdict.boundaries, *verdict.notes)
    if verb == "kiss":
        odds = edition_of(truth).check(
            truth, Occasion(names, romance=script.options.get("romance"))
        )
        assert isinstance(odds, Forecast)
        chances = f"Passion {float(odds.passion):.0%}, tragedy {float(odds.tragedy):.0%}"
        return _sentences(chances, *odds.boundaries, *odds.notes)
    if verb in _OF_A_ROMANCE:
        romance = find_romance(truth, names[0])
        told = [f"The romance is {romance}" + (", which is secret" if romance.secret else "")]
        if verb == "ceremony" and (coming := disruptors(truth, romance)):
            told.append(f"To disrupt it come {listed(map(str, coming))}")
            told.append("Its witnesses see who comes, but not why")
        return _sentences(*told)
    return ""


def _sentences(*told: str) -> str:
    return " ".join(f"{clause.removesuffix('.')}." for clause in told)
