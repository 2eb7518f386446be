"""The referee's sheet for the next evening."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lovegraph.actions.scenes.choosing import find_scenes
from lovegraph.actions.scenes.staging import Scene
from lovegraph.actions.scenes.story import recent_deeds, supposed_deeds
from lovegraph.editions.caveats import untangled
from lovegraph.editions.supposing import suppose
from lovegraph.engine.participants import several
from lovegraph.model.campaign import Campaign
from lovegraph.storage.files import PathLike, load
from lovegraph.storage.outputs import audience_of, write_outputs
from lovegraph.text.prose import listed
from lovegraph.text.report import Line, Report, Spelling, part


@dataclass(frozen=True)
class Prep(Report):
    """The answer to `prep`. Each of its `parts` is a scene in words, or a note.

    Attributes:
        scenes: Each `Scene`, the best first.
    """

    scenes: Sequence[Scene] = ()

    def to_json(self) -> dict[str, Any]:
        told = super().to_json()
        for each, data in zip(self.parts, told["parts"], strict=True):
            data["commands"] = [x.commands[0].arguments if x.commands else [] for x in each.items]
        return told | {"scenes": [scene.to_json() for scene in self.scenes]}


def prep(
    path: PathLike,
    *,
    supposing: Iterable[str] = (),
    output: PathLike | None = None,
    force: bool = False,
    spell: Spelling | None = None,
) -> Prep:
    """Scenes for the next evening, the best first. Each player character has one of their own.

    Args:
        path: The campaign file.
        supposing: Statements to take as having just happened.
        output: A file to write it to, as Markdown.
        force: Overwrite a file that lovegraph did not write, or one that is for the players.
        spell: Writes out a command's words for the reader's shell, in that file.

    Raises:
        FileError: The campaign cannot be read, or `output` cannot be written.
        InputError: A statement cannot be read, or one of the campaign's own patterns is wrong.

    Example:
        >>> lovegraph.prep("campaign.toml", supposing=["Romeo kills Tybalt"]).scenes[0].because[0]
        'Romeo killed Tybalt just now.'
    """
    campaign, deeds = load(file := Path(path)), recent_deeds(Path(path))
    opening = []
    if statements := several(supposing):
        change = suppose(campaign, statements)
        campaign, deeds = change.campaign, [*supposed_deeds(campaign, change), *deeds]
        opening = [f"Supposing that {listed(statements)}. The commands hold once that is so."]
    tonight, reserve = find_scenes(campaign, deeds, file)
    scenes = (*tonight, *reserve)
    told = (x.as_part(n, folded=n > len(tonight)) for n, x in enumerate(scenes, 1))
    parts = (part("", opening), *told, part("", _hints(campaign, scenes)))
    title = f"{campaign.title or 'Untitled'}: the next evening (referee only)"
    found = Prep(title, tuple(each for each in parts if each.items), scenes)
    if output:
        text = found.to_markdown(spell).encode()
        write_outputs(file, {Path(output): text}, audience=audience_of(campaign), force=force)
    return found


def _hints(campaign: Campaign, scenes: Sequence[Scene]) -> Iterator[Line]:
    if not scenes:
        yield Line("Nothing calls for a scene yet. Ties, places and loyalties would.")
    if not any(sheet.player for sheet in campaign.characters.values()):
        yield Line('Nobody is a player character yet. The statement "NAME is a player" makes one.')
    yield from untangled(campaign)
