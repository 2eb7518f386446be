"""Keeping a what-if, and dropping it."""

from collections.abc import Iterable
from dataclasses import replace

from lovegraph import limits
from lovegraph.editions.supposing import suppose
from lovegraph.engine.events import Change, Event
from lovegraph.engine.participants import several
from lovegraph.errors import InputError
from lovegraph.knowledge.news import News
from lovegraph.model.campaign import Campaign
from lovegraph.model.scenario import Scenario
from lovegraph.statements.marking import with_names_marked
from lovegraph.statements.scenarios import expanded, find_scenario
from lovegraph.text.names import checked_name, fold
from lovegraph.text.prose import clauses


def keep_scenario(campaign: Campaign, name: str, statements: Iterable[str]) -> Change:
    """Keep statements under a name. `@NAME` then stands for them wherever a statement may.

    Args:
        campaign: The campaign as it stands.
        name: What to call it. One that has that name already is replaced.
        statements: What to suppose, as in `suppose`.

    Raises:
        InputError: There is no statement, one cannot be read, or there are too many scenarios.
        RuleError: The rules forbid a statement.

    Example:
        >>> kept = lovegraph.keep_scenario(verona, "peace", ["Tybalt forgives Romeo"]).campaign
        >>> lovegraph.check(kept, ["Romeo", "Juliet"], supposing=["@peace"]).outcome
        'safe'
    """
    name = checked_name(name.strip().removeprefix("@"))
    said = [*expanded(campaign, several(statements))]
    if not 0 < len(said) <= limits.SCENARIO_STATEMENTS:
        most = limits.SCENARIO_STATEMENTS
        raise InputError(f'A scenario takes from 1 to {most} statements, such as "Bob dies".')
    kept = {fold(each.name): each for each in campaign.scenarios}
    old = kept.get(fold(name))
    if not old and len(kept) >= limits.SCENARIOS:
        text = f"The limit is {limits.SCENARIOS} scenarios. Drop one first."
        raise InputError(text, command=("remove", f"@{campaign.scenarios[0].name}"))
    fresh = Scenario(name, _marked(campaign, said))
    kept[fold(name)] = old.but(name=name, statements=fresh.statements, gone=()) if old else fresh
    told = clauses([each.removesuffix(".") for each in said], 3)
    text = f"Kept as @{name}{', in place of the old one' if old else ''}: {told}."
    return _change(campaign, kept.values(), text)


def drop_scenario(campaign: Campaign, name: str) -> Change:
    scenario = find_scenario(campaign, name)
    rest = (each for each in campaign.scenarios if each is not scenario)
    return _change(campaign, rest, f"The scenario @{scenario.name} is dropped.")


def _marked(campaign: Campaign, statements: list[str]) -> tuple[str, ...]:
    """Each is read in the campaign that the ones before it left."""
    written, world = [], campaign
    for statement in statements:
        written.append(with_names_marked(statement, world))
        world = suppose(world, [statement]).campaign
    # Someone who only arrives in it is nobody yet, so no renaming is of them.
    known = Scenario("", tuple(written)).renamed(lambda _, x: x if campaign.in_use(x) else None)
    return known.statements


def _change(campaign: Campaign, scenarios: Iterable[Scenario], text: str) -> Change:
    """Nothing has happened in the story, so nobody has anything to learn."""
    after = replace(campaign, scenarios=tuple(scenarios))
    return Change(after, (Event("scenario", text),), (), news=News(start=campaign))
