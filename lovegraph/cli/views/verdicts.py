"""An embrace's verdict, as the referee reads it."""

from collections.abc import Sequence

from lovegraph.cli.terminal import row, say
from lovegraph.editions.embrace.planning.budget import STEPS
from lovegraph.editions.embrace.verdict import Remedies, Verdict
from lovegraph.engine import dice
from lovegraph.model.campaign import Campaign
from lovegraph.text.prose import clauses, listed

STYLES = {"safe": "bold green", "tragic": "bold red", "failed": "bold red"}
SUMMARIES = {
    "safe": "rewards, and no tragedy.",
    "tragic": "rewards, and then a tragedy.",
    "failed": "no rewards, only a tragedy.",
}
CULPRITS_SHOWN = 3
STATEMENTS_SHOWN = 6


def print_verdict(campaign: Campaign, verdict: Verdict) -> None:
    print_conditions(verdict)
    say()
    row("focus", _focus(verdict))
    row("bond", _bond(verdict))
    row("odds", f"{dice.shown(verdict.odds)} that the dice get that far.")
    if verdict.best_odds > verdict.odds:
        row("", f"With {verdict.best_initiator} initiating: {dice.shown(verdict.best_odds)}.")
    if verdict.assumed:
        score = campaign.rules.default_score
        row("assumed", f"Influence {score} for {listed(verdict.assumed, most=5)}.")
    for note in verdict.notes:
        row("note", note)
    if verdict.tragedy and verdict.remedies:
        _print_remedies(verdict.remedies)


def _print_remedies(found: Remedies) -> None:
    say()
    guests = "; or ".join(map(listed, found.invite))
    if guests:
        row("safe if", f"They also invite {guests}.")
    row(
        "or if" if guests else "safe if", (clauses(found.statements, STATEMENTS_SHOWN), "cyan"), "."
    )
    if found.partial and not guests:
        row("partial", f"The search for guests to invite stopped after about {STEPS:,} steps.")


def print_conditions(verdict: Verdict) -> None:
    word = (verdict.outcome.upper(), STYLES[verdict.outcome])
    say(word, f"  {listed(verdict.hook, most=6)}: {SUMMARIES[verdict.outcome]}")
    say()
    loveless = verdict.reasons()[:1]
    _condition("love", "Everyone loves someone in the hook", loveless if verdict.loveless else [])
    _condition("peace", "Nobody has a foe in the hook", verdict.hostile)
    _condition("discretion", "No outsider is jealous", verdict.jealous)


def _condition(name: str, held: str, culprits: Sequence[object]) -> None:
    lines = [f"{culprit}." for culprit in culprits[:CULPRITS_SHOWN]]
    if more := [getattr(culprit, "who", "") for culprit in culprits[CULPRITS_SHOWN:]]:
        lines.append(f"Also {listed(more, most=4)}.")
    state = ("BROKEN", "bold red") if culprits else ("held  ", "green")
    say(f"{name:<12}", state, "  ", "\n".join(lines) or f"{held}.", indent=2, hang=22)


def _focus(verdict: Verdict) -> str:
    if verdict.outcome == "failed":
        return "No change."
    by_change: dict[int, list[str]] = {}
    for name, change in verdict.focus.items():
        by_change.setdefault(change, []).append(name)
    words = {1: "+1", -1: "-1", 0: "None left to lose"}
    return " ".join(f"{words[n]} for {listed(names, most=5)}." for n, names in by_change.items())


def _bond(verdict: Verdict) -> str:
    step = verdict.bond
    if step is None:
        return "None starts."
    if step.before is None:
        return f"A new bond, {step.name}."
    if step.after == "union":
        return f"{step.name}* becomes a union."
    if step.after != step.before:
        return f"{step.name} deepens to {step.name}*."
    if step.after == "deep":
        return f"{step.name}* stays deep; a union needs a safe embrace, all intimate."
    return f"{step.name} stays as it is."
