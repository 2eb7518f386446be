"""Futures in words: each person's fate in sentences, and the cast's figures as bars."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from lovegraph.editions.futures.comparing import Comparison
from lovegraph.editions.futures.ledger import Ending, Way
from lovegraph.editions.futures.noise import Estimate, clearly_above, share
from lovegraph.editions.futures.tally import Fate, Future
from lovegraph.text.prose import listed
from lovegraph.text.report import Bar, Line, Part, part

RARE = 0.01
"""A sentence leaves out what is less likely than this."""

_ENDINGS: dict[Ending, str] = {
    "death": "death",
    "union": "a union",
    "heartbreak": "a broken heart",
    "tragedy": "a tragedy",
    "nothing": "nothing lasting",
}
_WAYS: dict[Way, str] = {
    "jealousy": "whose jealousy brings a tragedy",
    "refusal": "who refuses a foe",
    "indifference": "who does not love them back",
    "rivalry": "who has the heart that they want",
    "union": "who is united with their love",
    "ceremony": "who breaks up a ceremony",
    "interference": "whose interference brings a tragedy",
    "quitting": "who quits the romance",
    "betrayal": "who betrays them",
}


def foretold(name: str, fate: Fate) -> Line:
    likely = {key: x for key, x in fate.endings.items() if x.value >= RARE}
    best = next(iter(likely.values()))
    first = [_ending(fate, key) for key, x in likely.items() if not clearly_above(best, x)]
    rest = [_ending(fate, key) for key, x in likely.items() if clearly_above(best, x)]
    opening = "Most likely" if len(first) == 1 else "Too close to call:"
    text = f"{opening} {listed(first, 'or')}."
    if rest:
        text += f" Otherwise {listed(rest, 'or')}."
    return _about(name, fate, text + _partners(fate) if len(fate.partners) > 1 else text)


def changed(name: str, fate: Fate, shifts: Iterable[Comparison]) -> Line:
    """How a supposition moves the chances of this `fate`."""
    real = {each.kind: each for each in shifts if each.real and each.who == (name,)}
    moves = [
        f"{_ENDINGS[key]} from {percent(real[key].now)} to {percent(real[key].supposed)}"
        for key in fate.endings
        if key in real
    ]
    if not moves:
        line = foretold(name, fate)
        return replace(line, text=f"No change beyond the noise. {line.text}")
    return _about(name, fate, f"It moves the chance of {listed(moves)}.{_partners(fate)}")


def _about(name: str, fate: Fate, text: str) -> Line:
    partners = next(iter(fate.partners), ())
    who = name, *partners, *(each.who for each in fate.hindrances[:1])
    return Line(text, _in_the_way(fate), lead=name, who=who)


def _ending(fate: Fate, ending: Ending) -> str:
    words, chance = _ENDINGS[ending], fate.endings[ending]
    if ending == "union" and len(fate.partners) == 1:
        words += f" with {listed(next(iter(fate.partners)))}"
    elif ending == "heartbreak":
        over, x = next(iter(fate.losses.items()))
        if x.value > chance.value / 2:
            words += f" over {over}" if x == chance else f" mostly over {over}"
    return f"{words} ({give_or_take(chance)})"


def _partners(fate: Fate) -> str:
    likely = [(who, x) for who, x in fate.partners.items() if x.value >= RARE][:2]
    named = [f"with {listed(who)} ({give_or_take(x)})" for who, x in likely]
    return f" A union is likeliest {', and next '.join(named)}." if named else ""


def _in_the_way(fate: Fate) -> str:
    found = [each for each in fate.hindrances[:2] if each.chance.value >= RARE]
    if not found:
        return "Nobody stands in their way."
    first, *second = (f"{x.who}, {_WAYS[x.way]} ({give_or_take(x.chance)})" for x in found)
    if second and not clearly_above(found[0].chance, found[1].chance):
        return f"About equally in their way are {first}, and {second[0]}."
    return f"Most in their way is {first}."


def figures(future: Future) -> list[Part]:
    unions = [Line(listed(who), who=who, bars=[_chance(x)]) for who, x in future.unions.items()]
    shares = {name: mean / future.tragedies.value for name, mean in future.jealous.items()}
    jealous = (
        Line(f"{name}'s share of the tragedies", who=[name], bars=[Bar(percent(x), x)])
        for name, x in shares.items()
    )
    deaths = (Line(name, who=[name], bars=[_chance(x)]) for name, x in future.deaths.items())
    return [
        part("unions", unions or ["None in any run."], "rows", most=3),
        part("jealous", jealous, "rows", most=1),
        part("deaths", deaths, "rows", most=1),
    ]


def side_by_side(differences: Iterable[Comparison], futures: Sequence[Future]) -> Part:
    rows = (_compared(each, futures) for each in differences)
    return part("Side by side", rows, most=6, columns=("", "now", "supposed", "difference"))


def _compared(figure: Comparison, futures: Sequence[Future]) -> Line:
    way = "up" if figure.supposed > figure.now else "down"
    verdict = f"real, {way}" if figure.real else "within the noise"
    if figure.kind == "tragedies":
        means = [each.tragedies for each in futures]
        widest = max(x.value + x.margin for x in means) or 1
        bars = [Bar(f"{x.value:,.1f}", x.value / widest, x.margin / widest) for x in means]
        return Line("tragedies to expect", verdict, bars=bars)
    never = share(0, futures[0].runs)
    if figure.kind == "union":
        chances = [each.unions.get(figure.who, never) for each in futures]
    else:
        chances = [each.deaths.get(figure.who[0], never) for each in futures]
    bars = [Bar(percent(x.value), x.value, x.margin) for x in chances]
    return Line(f"{figure.kind} of {listed(figure.who)}", verdict, who=figure.who, bars=bars)


def _chance(x: Estimate) -> Bar:
    return Bar(give_or_take(x), x.value, x.margin)


def give_or_take(x: Estimate) -> str:
    return f"{percent(x.value)} ±{max(1, round(100 * x.margin))}"


def percent(chance: float) -> str:
    if 0 < chance <= 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"
