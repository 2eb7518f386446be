"""Each command of a scene is tried on the engine, which says how it would go."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from lovegraph.actions.catalogue import ACTIONS
from lovegraph.editions import edition_of
from lovegraph.editions.supposing import suppose
from lovegraph.engine.events import Change
from lovegraph.engine.table import Rehearsal
from lovegraph.errors import InputError, LovegraphError
from lovegraph.model.boundaries import crossed, may_love
from lovegraph.model.campaign import Campaign
from lovegraph.model.secrets import player_named
from lovegraph.text.report import Command

PAIRING = ("embrace", "kiss", "romance start")
# The events that tell more than a command's own words do.
TELLING = ("cleared", "grudge", "debt", "dissolution")


class Tried(NamedTuple):
    """What `follows` by the rules, and whom or which pairs it `ends` for the other scenes."""

    follows: str
    ends: frozenset[Hashable] = frozenset()


class Trial:
    def __init__(self, campaign: Campaign) -> None:
        self.rules = edition_of(campaign)
        # Without beliefs, no memories are worked out.
        self.campaign = replace(campaign, beliefs=()) if campaign.beliefs else campaign

    def outcome(self, command: Command) -> Tried | None:
        """What the rules make of it, which may be nothing; or None if it cannot be played.

        A statement that cannot even be read is the fault of its pattern, and raises an error.
        """
        try:
            return self._outcome(command)
        except LovegraphError as error:
            if command.words[0] == "apply" and type(error) is InputError:
                raise
            return None

    def _outcome(self, command: Command) -> Tried | None:
        before, (verb, *words) = self.campaign, command.words
        if verb == "reveal":
            # It comes from the list of secrets, so only its hearers could be wrong.
            hearers = command.options.get("to")
            for name in hearers if isinstance(hearers, list) else ():
                player_named(before, name)
            return Tried("")
        if verb in PAIRING and not self._may_pair([before.find(name) for name in words]):
            return None
        if (foreseen := self.rules.foresee(before, command)) is not None:
            return Tried(foreseen)
        change = self._played(command)
        after = change.campaign
        names = [*dict.fromkeys(name for event in change.events for name in event.who)]
        if not self._is_news(change) or self._crosses(after, names):
            return None
        told = [event.text for event in change.events if event.kind in TELLING][:1]
        known = [name for name in names if name in before.characters]
        told += islice(self.rules.knock_ons(before, after, known), 1)
        return Tried(" ".join(told), frozenset(_ended(before, after, known)))

    def _played(self, command: Command) -> Change:
        verb, *words = command.words
        if verb == "apply":
            return suppose(self.campaign, words)
        arguments = [words] if verb in ("tragedy", *PAIRING) else words
        table = {} if verb == "romance favor" else {"table": Rehearsal()}
        options = {k: x for k, x in command.options.items() if k not in ("secret", "seen_by")}
        change: Change = ACTIONS[verb].function(self.campaign, *arguments, **options, **table)
        return change

    def _may_pair(self, names: Sequence[str]) -> bool:
        held = any(self.campaign.characters[name].kidnapped for name in names)
        return not (held or crossed(self.campaign, names))

    def _is_news(self, change: Change) -> bool:
        before, after = self.campaign, change.campaign
        names = {name for event in change.events for name in event.who}
        sheets = any(before.characters.get(n) != after.characters.get(n) for n in names)
        groups = ("ties", "bonds", "romances", "tragedies", "beliefs")
        return sheets or any(getattr(before, key) != getattr(after, key) for key in groups)

    def _crosses(self, after: Campaign, names: Sequence[str]) -> bool:
        """Whether it makes a new love, or a new partner, across a boundary."""
        return not all(
            may_love(after, name, other)
            for name in names
            for other in _loved(after, name) - _loved(self.campaign, name)
        )


def _loved(campaign: Campaign, name: str) -> set[str]:
    if name not in campaign.characters:
        return set()
    partners = (n for each in campaign.romances_of(name) for n in each.participants)
    return {*campaign.loves(name), *partners} - {name}


def _ended(before: Campaign, after: Campaign, names: Sequence[str]) -> Iterator[Hashable]:
    """Those who are taken out of play, and the pairs whose love or tie is over."""
    for name in names:
        was, now = before.characters[name], after.characters[name]
        if now.destroyed != was.destroyed or now.kidnapped != was.kidnapped:
            yield name
        for other in _loved(before, name) - _loved(after, name):
            yield frozenset((name, other))
        for tie in {*before.filed("tie end", name)} - {*after.filed("tie end", name)}:
            yield frozenset((tie.source, tie.target))
