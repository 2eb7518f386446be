"""The shape of the web, as the referee reads it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction

from lovegraph.analysis.factions import Dealings
from lovegraph.analysis.overview import Analysis
from lovegraph.analysis.pairs import told
from lovegraph.analysis.parties import Connection, Profile
from lovegraph.analysis.triangles import Triangles, Unstable
from lovegraph.cli.terminal import UNABRIDGED, bullet, row, say, table
from lovegraph.engine.dice import percent
from lovegraph.model.campaign import Campaign
from lovegraph.text.prose import counted, listed

MATRIX_SIDE = 4


def print_analysis(campaign: Campaign, found: Analysis | Profile | Connection) -> None:
    if isinstance(found, Profile):
        _print_profile(campaign, found)
    elif isinstance(found, Connection):
        _print_connection(found)
    elif not campaign.signed.edges:
        say("Nobody living is related to anyone, so there is nothing to analyse yet.")
    else:
        _print_overview(campaign, found)


def _print_overview(campaign: Campaign, found: Analysis) -> None:
    for label, counts in (("most loved", found.most_loved), ("most hated", found.most_hated)):
        _line(label, [f"{name} ({count})" for name, count in counts.items()], 3, more=False)
    about = "about " * found.sampled
    between = [f"{name} ({about}{_share(share)})" for name, share in found.go_betweens.items()]
    _line("go-betweens", between, 3, more=False)
    cuts = [
        f"{name}'s death would cut off {_few(found.cut_off.get(name, ()), 2) or count}."
        for name, count in found.keystones.items()
    ]
    _first("keystones", cuts, 1)
    _print_camps(campaign, found)
    _print_triangles(found.triangles, 2)
    _print_factions(found.factions)
    _print_crossing(campaign, found.across_feuds, 1)
    if not UNABRIDGED.get():
        say("--all gives the rest, and a name gives one character's or faction's standing.")


def _print_camps(campaign: Campaign, found: Analysis) -> None:
    web, camps = campaign.signed, found.camps
    lines = [
        _few(sorted(camp, key=lambda name: -web.degree[name]), 3) + "."
        for camp in camps.members
        if len(camp) > 1
    ]
    lines = lines or ["Everyone stands alone."] * bool(camps.members)
    _first("camps", lines, 3)
    if not camps.exact:
        row("", "This is the best split that a search found; a better may exist.", width=13)
    caught = [
        f"{name} (drawn to {_few(others, 1)})" for name, others in found.caught_between.items()
    ]
    _line("in between", caught, 1, more=False)
    _first("torn", [f"{told(campaign, *pair)}." for pair in found.torn], 0)


def _print_triangles(triangles: Triangles, most: int) -> None:
    if total := triangles.balanced + triangles.unstable_count:
        verb = "is" if triangles.unstable_count == 1 else "are"
        row("triangles", f"{triangles.unstable_count:,} of {total:,} {verb} unstable.", width=13)
    # Two triangles with a side in common tell much the same story.
    varied: list[Unstable] = []
    for each in triangles.unstable:
        varied += [each] * all(len({*each.people} & {*other.people}) < 2 for other in varied)
    for each in triangles.unstable if UNABRIDGED.get() else varied[:most]:
        bullet(f"{each.story} To settle it: ", (each.settle, "cyan"), ".", indent=4)


def _print_factions(dealings: Sequence[Dealings]) -> None:
    weight: Counter[str] = Counter()
    for each in dealings:
        weight.update(dict.fromkeys((each.source, each.target), each.loves + each.foes))
    if len(weight) < 2:
        return
    if UNABRIDGED.get() and len(weight) > MATRIX_SIDE:
        lines = [(x.source, x.target, str(x.loves), str(x.foes)) for x in dealings]
        table(["faction", "toward", "loves", "foes"], lines)
        return
    cells = {(each.source, each.target): f"{each.loves}/{each.foes}" for each in dealings}
    factions = [faction for faction, _ in weight.most_common(MATRIX_SIDE)]
    matrix = [[one, *(cells.get((one, other), "·") for other in factions)] for one in factions]
    table(["loves/foes in", *factions], matrix)


def _print_crossing(campaign: Campaign, pairs: Sequence[tuple[str, str]], most: int) -> None:
    couples = {frozenset(pair): pair for pair in pairs}.values()
    _first("across feud", [f"{told(campaign, *pair)}." for pair in couples], most)


def _print_profile(campaign: Campaign, found: Profile) -> None:
    first = found.members[0]
    what = f"a faction of {len(found.members):,}" if found.faction else campaign[first].faction
    say((found.name, "bold"), f", {what}" * bool(what), "\n")
    if found.faction:
        _line("members", found.members, 6)
    for label, names in (("loved by", found.loved_by), ("hated by", found.hated_by)):
        _line(label, names or ["Nobody" + " outside it" * found.faction], 6)
    if found.rank:
        place = f"number {found.rank:,} among the go-betweens"
        text = f"{first} is on {_share(found.betweenness)} of the shortest chains, {place}."
        row("between", text, width=13)
    if found.cut_off:
        row("keystone", f"{first}'s death would cut off {_few(found.cut_off, 5)}.", width=13)
    camps = [_few(camp, 6) + "." if len(camp) > 1 else f"{camp[0]} alone." for camp in found.camps]
    _first("camps" if found.faction else "camp", camps, 3)
    _first("torn", [f"{told(campaign, *pair)}." for pair in found.torn], 2)
    _print_crossing(campaign, found.across_feuds, 2)
    _print_triangles(found.triangles, 1 if found.faction else 3)
    if found.factions:
        lines = [(x.source, x.target, str(x.loves), str(x.foes)) for x in found.factions]
        table(["faction", "toward", "loves", "foes"], lines[: None if UNABRIDGED.get() else 5])


def _print_connection(found: Connection) -> None:
    one, other = found.between
    if not found.chains:
        say((f"No chain of the living joins {one} and {other}.", "bold"))
        return
    say((f"{one} and {other} are {counted(len(found.chains[0]) - 1, 'step')} apart.", "bold"))
    for story in found.stories:
        bullet(story)
    if found.more:
        say("Other chains are as short.", indent=2)
    say()
    for label, names in (("friends", found.friends), ("foes", found.foes)):
        row(label, f"They share {_few(names, 6) or 'none'}.", width=13)
    for names, (friend, foe) in zip(found.sides, (found.between, found.between[::-1]), strict=True):
        if names:
            row("takes sides", f"For {friend} and against {foe}: {_few(names, 6)}.", width=13)


def _few(names: Iterable[str], most: int) -> str:
    return listed(names, most=None if UNABRIDGED.get() else most)


def _line(label: str, items: Sequence[str], most: int, *, more: bool = True) -> None:
    if items:
        row(label, _few(items if more or UNABRIDGED.get() else items[:most], most), ".", width=13)


def _first(label: str, lines: Sequence[str], most: int) -> None:
    """The first few lines, with a count of the rest at their end."""
    shown = lines if UNABRIDGED.get() else lines[:most]
    if shown:
        rest = f" ({len(lines) - len(shown):,} more)" * (len(shown) < len(lines))
        row(label, "\n".join(shown) + rest, width=13)


def _share(share: float) -> str:
    return percent(Fraction(share))
