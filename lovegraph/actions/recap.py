"""Evenings: opening one, and telling its story."""

from functools import partial
from pathlib import Path

from lovegraph.actions.chronicle import Chronicle, Recap
from lovegraph.actions.save import update
from lovegraph.engine.events import Change
from lovegraph.knowledge.news import TITLE, News, Tiding
from lovegraph.knowledge.view import players_view, view_for
from lovegraph.model.campaign import Campaign
from lovegraph.storage.annals import Annals
from lovegraph.storage.evenings import opening
from lovegraph.storage.files import PathLike
from lovegraph.storage.history import History
from lovegraph.storage.outputs import audience_of, write_outputs
from lovegraph.storage.telling import held_back


def open_evening(
    path: PathLike, title: str = "", *, note: str = "", tell: str = "", dry_run: bool = False
) -> Change:
    """Open the next evening of play, as one step of the history.

    Args:
        path: The campaign file.
        title: What to call it. The players see this.
        note: A line for the referee's history.
        tell: A line for the players' recap.
        dry_run: Say which evening it would be, and save nothing.

    Raises:
        FileError: The file cannot be read or written.

    Example:
        >>> lovegraph.open_evening("campaign.toml", "The ball").events[0].text
        'Evening 1 begins: The ball'
    """
    rule = partial(next_evening, title=title, file=Path(path))
    return update(path, rule, note=note, tell=tell, dry_run=dry_run)


def next_evening(campaign: Campaign, title: str = "", *, file: Path) -> Change:
    history = History(file)
    chronicle = Chronicle(Annals(history, history.entries(), campaign), players_view(campaign))
    *earlier, last = chronicle.evenings
    # Secret steps alone make no first evening, or the players could tell from the number.
    number = last.number + 1 if earlier or chronicle.has_been_played() else 1
    title, news = " ".join(title.split()), News(start=campaign)
    heading, warnings = held_back(campaign, Tiding(TITLE, word=title))
    news = news.told(heading) if title else news
    return Change(campaign, (opening(number, title),), (), warnings=tuple(warnings), news=news)


def recap(
    path: PathLike,
    evening: int | None = None,
    *,
    players: bool = False,
    viewer: str | None = None,
    output: PathLike | None = None,
    force: bool = False,
) -> Recap:
    """The story of an evening.

    For a player it is what they saw and were told, in order, but for what has been hidden since.

    Args:
        path: The campaign file.
        evening: Its number. By default, the last.
        players: Use only what the players know.
        viewer: Use only what this player character knows.
        output: A file to write it to, as Markdown.
        force: Overwrite a file that lovegraph did not write, or a players' file with secrets.

    Raises:
        InputError: There is no such evening or player character.
        FileError: A file or a snapshot cannot be read, or `output` cannot be written.

    Example:
        >>> _ = lovegraph.update("campaign.toml", lambda now: lovegraph.apply(now, "Paris dies"))
        >>> lovegraph.recap("campaign.toml", players=True).parts[0].lines
        ('Paris died.',)
    """
    file, annals = Path(path), Annals.of_file(Path(path), players, viewer)
    shown = view_for(annals.campaign, players, viewer)
    found = Chronicle(annals, shown).recap(evening)
    if output:
        text = found.to_markdown().encode()
        write_outputs(file, {Path(output): text}, audience=audience_of(shown), force=force)
    return found
