"""An embrace's verdict and a kiss's forecast, as the referee reads it."""

from collections.abc import Sequence

from lovegraph.cli.cures import cured
from lovegraph.cli.terminal import row, say
from lovegraph.editions.embrace.planning.budget import STEPS
from lovegraph.editions.embrace.suspects import NO_SUSPECT, Suspect
from lovegraph.editions.embrace.verdict import Remedies, Verdict
from lovegraph.editions.kiss.forecast import Forecast
from lovegraph.editions.unknowns import in_words
from lovegraph.engine import dice
from lovegraph.model.boundaries import minors
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import SLOTS
from lovegraph.text.prose import agree, clauses, listed

STYLES = {"safe": "bold green", "tragic": "bold red", "failed": "bold red"}
SUMMARIES = {
    "safe": "rewards, and no tragedy.",
    "tragic": "rewards, and then a tragedy.",
    "failed": "no rewards, only a tragedy.",
}
UNCERTAIN = ("UNCERTAIN", "bold yellow")
CULPRITS_SHOWN = 3
STATEMENTS_SHOWN = 6


def print_checked(found: Verdict | Forecast) -> None:
    if isinstance(found, Verdict):
        _print_verdict(found.campaign, found)
    else:
        _print_forecast(found.campaign, found)


def _print_verdict(campaign: Campaign, verdict: Verdict) -> None:
    doubts = verdict.doubts
    _print_conditions(campaign, verdict)
    say()
    if not doubts or len(doubts.possible) == 1:
        row("focus", _focus(verdict))
        row("bond", _bond(verdict))
    row("odds", f"{dice.shown(verdict.odds)} that the dice get that far.")
    if verdict.best_odds > verdict.odds:
        row("", f"With {verdict.best_initiator} initiating: {dice.shown(verdict.best_odds)}.")
    if verdict.assumed:
        row("assumed", _assumption(campaign, "influence", verdict.assumed))
    if doubts and (questions := " ".join(in_words(doubts.unknown))):
        row("unknown", questions)
    if verdict.boundaries:
        row("boundary", f"{clauses(verdict.boundaries, 3)}.")
    for note in verdict.notes:
        row("note", cured(note))
    if (
        verdict.tragedy
        and verdict.remedies
        and not minors(campaign, verdict.hook)
        and not (doubts and "unknown" in doubts.conditions.values())
    ):
        _print_remedies(verdict.remedies)


def _print_remedies(found: Remedies) -> None:
    say()
    guests = "; or ".join(map(listed, found.invite))
    if guests:
        row("safe if", f"They also invite {guests}.")
    if found.statements:
        statements = clauses(found.statements, STATEMENTS_SHOWN)
        row("or if" if guests else "safe if", (statements, "cyan"), ".")
    elif not guests:
        say("Only a new love across the boundary would make it safe.", indent=2)
    if found.partial and not guests:
        row("partial", f"The search for guests to invite stopped after about {STEPS:,} steps.")


def _print_conditions(campaign: Campaign, verdict: Verdict) -> None:
    doubts, who = verdict.doubts, listed(verdict.hook, most=6)
    if doubts and len(doubts.possible) > 1:
        say(UNCERTAIN, f"  {who}: it could be {listed(doubts.possible, 'or')}.")
    elif doubts and doubts.hindered:
        say(UNCERTAIN, f"  {who}: it is {verdict.outcome}, if it can take place.")
    else:
        word = (verdict.outcome.upper(), STYLES[verdict.outcome])
        say(word, f"  {who}: {SUMMARIES[verdict.outcome]}")
    say()
    unknown = {key: [n for n in verdict.hook if key in campaign[n].unknown] for key in SLOTS}
    loveless = [name for name in verdict.loveless if name not in unknown["love"]]
    unloving = [f"{agree(loveless, 'loves', 'love')} nobody in the hook"] if loveless else []
    discreet = "Nobody you know of is jealous" if doubts else "No outsider is jealous"
    conditions: dict[str, tuple[str, Sequence[object]]] = {
        "love": ("Everyone loves someone in the hook", unloving),
        "peace": ("Nobody has a foe in the hook", verdict.hostile),
        "discretion": (discreet, verdict.jealous),
    }
    unsure = {
        "love": f"You do not know whom {agree(unknown['love'], 'loves', 'love')}",
        "peace": f"You do not know whom {agree(unknown['foe'], 'hates', 'hate')}",
        "discretion": discreet + _suspected(doubts.suspects if doubts else ()),
    }
    for name, (held, culprits) in conditions.items():
        lines = [f"{culprit}." for culprit in culprits[:CULPRITS_SHOWN]]
        if more := [getattr(culprit, "who", "") for culprit in culprits[CULPRITS_SHOWN:]]:
            lines.append(f"Also {listed(more, most=4)}.")
        state = ("BROKEN", "bold red") if culprits else ("held", "green")
        if doubts and doubts.conditions[name] == "unknown":
            state, held = ("unknown", "yellow"), unsure[name]
        gap = " " * (8 + bool(doubts) - len(state[0]))
        text = "\n".join(lines) or f"{held}."
        say(f"{name:<12}", state, gap, text, indent=2, hang=22 + bool(doubts))


def _suspected(suspects: Sequence[Suspect]) -> str:
    likely = [each for each in suspects if each.weight != NO_SUSPECT]
    if not likely:
        return ", and only kin or those off limits could be" if suspects else ""
    names = listed([each.who for each in likely], "or", most=CULPRITS_SHOWN)
    reasons = (f".\n{each.why}" for each in likely[:CULPRITS_SHOWN] if each.weight)
    return f", but {names} could be{''.join(reasons)}"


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


def _print_forecast(campaign: Campaign, kiss: Forecast) -> None:
    word = ("ALLOWED", "bold green") if kiss.allowed else ("NOT ALLOWED", "bold red")
    label = "because"
    if kiss.doubts and kiss.unknown and not kiss.doubts.barred:
        word, label = UNCERTAIN, "in doubt"
    say(
        word,
        f"  {listed(kiss.kiss, most=6)}",
        f", in {kiss.romance}." if kiss.romance else ".",
        "\n",
    )
    for index, reason in enumerate(kiss.reasons[:4]):
        _row("" if index else label, cured(reason))
    if questions := " ".join(in_words(kiss.unknown)):
        _row("unknown", f"{questions} The figures below leave that out.")
    paying = (
        f"{name} {cost} wits" if cost else f"{name} a check" for name, cost in kiss.cost.items()
    )
    _row("costs", f"{listed(paying, most=6)}.")
    if kiss.happens != 1:
        _row("happens", f"{dice.shown(kiss.happens)}, by the horde's wits. If it does:")
    cause = "any failure, through interference" if kiss.interference else "a fumble"
    _row("passion", dice.shown(kiss.passion))
    _row("interruption", dice.shown(kiss.interruption))
    _row("tragedy", f"{dice.shown(kiss.tragedy)}, on {cause}.")
    _row(
        "would hear",
        f"{listed(kiss.alerted, most=8) or campaign.nobody.capitalize()}, of a tragedy.",
    )
    if kiss.boundaries:
        _row("boundary", f"{clauses(kiss.boundaries, 3)}.")
    for note in kiss.notes:
        _row("note", note)
    for key, names in kiss.assumed.items():
        _row("assumed", _assumption(campaign, key, names))


def _row(label: str, text: str) -> None:
    row(label, text, width=14)


def _assumption(campaign: Campaign, key: str, names: Sequence[str]) -> str:
    text = f"{key.capitalize()} {campaign.rules.default_score} for {listed(names, most=5)}."
    if unknown := [name for name in names if key in campaign[name].unknown]:
        text += f" You do not know the true score of {listed(unknown, 'or', most=5)}."
    return text
