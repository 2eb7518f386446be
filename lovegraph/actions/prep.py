"""The referee's sheet for the next evening."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path
from typing import Any

from lovegraph.actions.brewing import breaking, false_beliefs, fresh_deaths
from lovegraph.actions.secrets import find_secrets
from lovegraph.analysis.triangles import find_triangles
from lovegraph.editions import edition_of
from lovegraph.editions.caveats import untangled
from lovegraph.engine.events import Event
from lovegraph.model.campaign import Campaign
from lovegraph.storage.evenings import evenings_of
from lovegraph.storage.files import PathLike, load
from lovegraph.storage.history import History, in_effect
from lovegraph.storage.outputs import audience_of, write_outputs
from lovegraph.text.prose import counted
from lovegraph.text.report import Command, Line, Part, Report, Spelling, part

MOST_PLAYERS, LOOSE_ENDS, MOVES = 8, 5, 3
# How much likelier a move is when a player character is in it, and when its mover was just in play.
WITH_A_PLAYER, IN_PLAY = 3.0, 1.5


@dataclass(frozen=True)
class Prep(Report):
    """The answer to `prep`. Beside its `lines`, a part has the words of their `commands`."""

    def to_json(self) -> dict[str, Any]:
        told = super().to_json()
        for each, data in zip(self.parts, told["parts"], strict=True):
            if each.layout == "list":
                data["commands"] = [
                    [*x.commands[0].words] if x.commands else [] for x in each.items
                ]
        return told


def prep(
    path: PathLike,
    *,
    output: PathLike | None = None,
    force: bool = False,
    spell: Spelling | None = None,
) -> Prep:
    """Each player character's threat, opportunity and secret; the loose ends; and likely moves.

    Args:
        path: The campaign file.
        output: A file to write it to, as Markdown.
        force: Overwrite a file that lovegraph did not write, or one that is for the players.
        spell: Writes out a command's words for the reader's shell, in that file.

    Raises:
        FileError: The campaign cannot be read, or `output` cannot be written.

    Example:
        >>> lovegraph.prep("campaign.toml").parts[0].lines[0]
        'Threat: Tybalt loves Juliet and hates Romeo, so an embrace with Juliet ends in tragedy.'
    """
    campaign = load(file := Path(path))
    title = f"{campaign.title or 'Untitled'}: the next evening (referee only)"
    found = Prep(title, tuple(_parts(campaign, _last_evening(file))))
    if output:
        text = found.to_markdown(spell).encode()
        write_outputs(file, {Path(output): text}, audience=audience_of(campaign), force=force)
    return found


def _last_evening(file: Path) -> list[Event]:
    """What happened in the last evening in which anything did."""
    entries = History(file).entries()
    holding = in_effect(entries)
    for evening in reversed(evenings_of(entries)):
        events = [e for entry in evening.entries if entry.number in holding for e in entry.events]
        if any(event.who for event in events):
            return events
    return []


def _parts(campaign: Campaign, recent: list[Event]) -> Iterator[Part]:
    briefing, secrets = edition_of(campaign).briefing(campaign), find_secrets(campaign)
    players = [name for name in campaign.living(campaign) if campaign.characters[name].player]
    cracks = find_triangles(campaign).unstable
    told: set[str] = set()

    def first(label: str, lines: Iterable[Line], otherwise: str) -> Line:
        """The best that nobody else was given, or else the best."""
        best = list(islice(lines, 4)) or [Line(otherwise)]
        line = min(best, key=lambda each: each.text in told)
        told.add(line.text)
        return replace(line, lead=label)

    for name in players[:MOST_PLAYERS]:
        strains = (Line(each.story, who=each.people) for each in cracks if name in each.people)
        lines = [
            first("Threat", chain(briefing.threats(name), strains), "none yet."),
            first("Opportunity", briefing.opportunities(name), "none yet."),
            first("Secret", breaking(campaign, secrets, name), "none is close to breaking."),
        ]
        yield part(name, lines, "list")
    if not players:
        yield part(
            "", ['Nobody is a player character yet. The statement "NAME is a player" makes one.']
        )
    if more := players[MOST_PLAYERS:]:
        yield part(
            "", (f"The sheet has no room for {counted(len(more), 'more player character')}.",)
        )

    deaths = list(fresh_deaths(campaign, recent))
    crack = (Line(each.story, who=each.people) for each in cracks if each.story not in told)
    ends = [*(line for line, _ in deaths), *false_beliefs(secrets), *briefing.loose_ends()]
    ends = sorted(ends, key=lambda line: not line.commands) + list(islice(crack, 1))
    if len(ends) > LOOSE_ENDS + 1:
        ends[LOOSE_ENDS:] = [
            Line(
                f"And {len(ends) - LOOSE_ENDS:,} more, in the cast and its secrets.",
                commands=[Command((verb,), only="terminal") for verb in ("show", "secrets")],
            )
        ]
    yield part("Loose ends", ends or ["None."], "list")
    revenge = ((0.5, move) for _, moves in deaths for move in moves[:1])
    moves = _likeliest(campaign, chain(revenge, briefing.moves()), recent)
    yield part("Likely moves by denizens", moves or ["No denizen has cause to move."], "list")
    if hint := untangled(campaign):
        yield part("", hint)


def _likeliest(
    campaign: Campaign, moves: Iterable[tuple[float, Line]], recent: list[Event]
) -> list[Line]:
    """So that the evening has range, moves are about different people wherever they can be."""
    active = {name for event in recent if not event.minor for name in event.who}

    def weight(move: tuple[float, Line]) -> float:
        odds, line = move
        odds *= WITH_A_PLAYER if any(campaign.characters[n].player for n in line.who) else 1
        return odds * (IN_PLAY if line.who[0] in active else 1)

    chosen: list[Line] = []
    ranked = [line for _, line in sorted(moves, key=weight, reverse=True)]
    for apart in (None, 1, 0):
        for line in ranked:
            busy = {name for each in chosen for name in each.who[:apart]}
            if len(chosen) < MOVES and busy.isdisjoint(line.who) and line not in chosen:
                chosen.append(line)
    return chosen
