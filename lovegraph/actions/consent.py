"""Who sees a step. They may see it the moment that it is saved, so a leak is asked about first."""

from dataclasses import replace
from typing import Any, TypeVar

from lovegraph.actions.hide_reveal import hide
from lovegraph.engine.events import Change
from lovegraph.engine.questions import one_of
from lovegraph.engine.table import Table
from lovegraph.errors import Hideable, Leak
from lovegraph.knowledge.news import News
from lovegraph.text.prose import listed

C = TypeVar("C", bound=Change)
HIDE, SHOW = "hide it too", "let them see"
LEAKS_TOLD = 8


def leaks_of(change: Change) -> tuple[Leak, ...]:
    return tuple(each for each in change.warnings if isinstance(each, Leak))


def with_consent(change: C, table: Table) -> C:
    """The change once the referee has let its leaks through, or has had them hidden."""
    if not (leaks := leaks_of(change)):
        return change
    told: list[str] = [*leaks[:LEAKS_TOLD]]
    if untold := leaks[LEAKS_TOLD:]:
        told.append(f"And {len(untold):,} more.")
    curable = all(isinstance(each, Hideable) for each in leaks)
    question = one_of("leak", (), "", [HIDE, SHOW] if curable else [SHOW])
    change = replace(change, warnings=tuple(x for x in change.warnings if x not in leaks))
    # It has no default, so that no hasty Enter gives a secret away.
    if table.choose(replace(question, asked="\n".join(told), default=None)) == HIDE:
        for each in leaks:
            options: dict[str, Any] = dict(each.cure)
            _, name, *keys = options.pop("command")
            change = joined(change, hide(change.campaign, name, keys, **options))
    return change


def joined(first: C, then: Change) -> C:
    """Two changes as one step, whose news is then worked out from its two ends."""
    events, warnings = first.events + then.events, first.warnings + then.warnings
    news = first.news and replace(first.news, start=None)
    return replace(first, campaign=then.campaign, events=events, warnings=warnings, news=news)


def witnesses_of(news: News) -> str:
    """Who saw a step that was secret, in whole or in part."""
    few = f"Only {listed(news.witnesses, most=8)}" if news.witnesses else "No player"
    return f"{few} saw what was secret. All saw the rest." if news.players else f"{few} saw it."
