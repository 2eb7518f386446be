"""A play that waits, followed through the steps that have been saved meanwhile."""

from contextlib import suppress
from dataclasses import replace

from lovegraph.actions.plays.play import Play, Stage
from lovegraph.actions.plays.scripts import Script
from lovegraph.errors import LovegraphError
from lovegraph.storage.annals import Annals

STEPS_LOOKED_BACK = 20


def under_present_names(script: Script, annals: Annals) -> Script:
    """A namesake takes over nobody's part. While someone is gone, the old names are kept."""
    if not any(each.may_move_names for each in annals.entries if each.number > script.since):
        return script
    identities = annals.identities

    def present(name: str) -> str | None:
        return identities.name(identities.holder(name, script.since))

    def now(name: str) -> str:
        return present(name) or name

    verb, *words = script.words
    lists = {key: [*map(str, x)] for key, x in script.options.items() if isinstance(x, list)}
    named = {*words, *script.who, *filter(None, [script.by])}.union(*lists.values())
    if not all(map(present, named)):
        return script.but(gone=sorted(name for name in named if present(name) != name))
    return script.but(
        words=[verb, *map(now, words)],
        options=script.options | {key: [*map(now, names)] for key, names in lists.items()},
        who=[*map(now, script.who)],
        by=script.by and now(script.by),
        since=annals.entries[-1].number,
        gone=[],
    )


def resumed(script: Script, stage: Stage, annals: Annals) -> Play:
    """After a restart. One that is forbidden must look as it did, for the cause may be secret."""
    play = Play(script, stage)
    if not (play.round.refusal and play.is_allowed):
        return play
    steps = [each for each in annals.entries if each.number > script.since]
    for entry in reversed(steps[-STEPS_LOOKED_BACK:]):
        with suppress(LovegraphError):
            then = replace(stage, truth=annals.history.state(entry.before))
            if not (earlier := Play(script.but(gone=[]), then)).round.refusal:
                return Play(script, stage, earlier)
    return play
