"""`@NAME` stands for the statements of a scenario."""

from collections.abc import Iterable, Iterator

from lovegraph.errors import InputError, RuleError
from lovegraph.model.campaign import Campaign
from lovegraph.model.scenario import Scenario
from lovegraph.statements.phrasing import quoted
from lovegraph.text.names import fold, suggestion
from lovegraph.text.prose import agree, excerpt


class Kept(str):
    """A statement that comes from a scenario."""


def means_a_scenario(campaign: Campaign, text: str) -> bool:
    """A character's name may begin with @ too."""
    if not (key := fold(text)).startswith("@"):
        return False
    is_kept = any(key == f"@{fold(each.name)}" for each in campaign.scenarios)
    return is_kept or not any(key.startswith(fold(name)) for name in campaign)


def find_scenario(campaign: Campaign, text: str) -> Scenario:
    if campaign.viewer is not None:
        raise InputError("Scenarios are for the referee alone. Give the statements themselves.")
    name = text.strip().removeprefix("@")
    for scenario in campaign.scenarios:
        if fold(scenario.name) == fold(name):
            return scenario
    hint = suggestion(name, (each.name for each in campaign.scenarios))
    cure = hint or " To keep one, give whatif its statements and a name to keep them under."
    raise InputError(f"No scenario is called {excerpt(name)}.{cure}")


def statements_of(scenario: Scenario) -> list[str]:
    return scenario.spelled(quoted)


def expanded(campaign: Campaign, statements: Iterable[str]) -> Iterator[str]:
    for statement in statements:
        if not means_a_scenario(campaign, statement):
            yield statement
            continue
        scenario = find_scenario(campaign, statement)
        if scenario.gone:
            gone = agree(scenario.gone, "has", "have")
            raise RuleError(f"@{scenario.name} no longer fits: {gone} been removed. Keep it anew.")
        yield from map(Kept, statements_of(scenario))
