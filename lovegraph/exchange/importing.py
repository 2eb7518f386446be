"""Files from other tools, merged into a campaign."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from lovegraph.editions import edition_of
from lovegraph.engine.draft import Draft
from lovegraph.engine.events import Change, Event
from lovegraph.engine.participants import several
from lovegraph.errors import FileError
from lovegraph.exchange import formats
from lovegraph.exchange.answers import Answers
from lovegraph.exchange.columns import Reader
from lovegraph.exchange.flattening import unflattened
from lovegraph.exchange.gathering import gathered
from lovegraph.exchange.links import Link
from lovegraph.exchange.listings import Contents
from lovegraph.exchange.people import People
from lovegraph.exchange.relations import with_relations
from lovegraph.exchange.report import FATES, Imported, Ledger
from lovegraph.exchange.tables.deciding import Deciding
from lovegraph.exchange.words import MENTION, Words, word_key
from lovegraph.knowledge.facts import aligned
from lovegraph.model.campaign import Campaign
from lovegraph.model.document.linking import link
from lovegraph.model.editing import mapped
from lovegraph.model.records import Record
from lovegraph.model.twins import twin_warnings
from lovegraph.text.prose import counted, excerpt, listed

# The room that each character has on a page, as the side of a square.
LEAST_ROOM, MOST_ROOM = 170, 400
SAMPLES = 4


def import_files(
    campaign: Campaign,
    files: Iterable[str | PathLike[str]],
    *,
    words: Mapping[str, str] | None = None,
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
    replace: bool = False,
    new: bool = False,
    secret: bool = False,
    seen_by: Iterable[str] = (),
    people: Iterable[str] = (),
    public_notes: bool = False,
    earlier: Mapping[str, Any] | None = None,
    beside: str | PathLike[str] = ".",
    within: str | PathLike[str] = ".",
) -> Imported:
    """Merge files into a campaign.

    Args:
        campaign: The campaign as it stands, which may be an empty `Campaign()`.
        files: The files to read, whose extensions give their formats; or folders of Markdown notes.
        words: What a relation's word means: love, foe, bond, union, romance, tie or skip.
        columns: What the column under a header holds.
        encoding: The encoding of text that is neither Unicode nor Western.
        replace: Where the files and the campaign disagree, overrule the campaign.
        new: Every unknown name in a relation is a new character.
        secret: No player witnesses it, and whatever is new is hidden.
        seen_by: It is secret, and these player characters witness it.
        people: The tags, types, folders, notes or sheets that are characters, or `all`.
        public_notes: Let the players read notes and descriptions, but for their comments.
        earlier: The `answers` of an earlier import. They stand where nothing else is said.
        beside: The campaign's folder, from which the paths of portraits are to start.
        within: The folder from which the paths of `files` start.

    Raises:
        DoubtError: It could be read in several `ways`, of which each has its arguments.
        InputError: A format, word or column is unknown.
        FileError: A file cannot be read, is past a limit, or holds nobody.

    Example:
        >>> lovegraph.import_files(lovegraph.Campaign(), ["campaign.toml"]).campaign
        <Campaign 'Fair Verona': 15 characters>
    """
    paths = [Path(file) for file in ([files] if isinstance(files, str | PathLike) else files)]
    given = Answers(dict(words or {}), dict(columns or {}), list(several(people)))
    answers, folder, ledger = given.over(Answers(**earlier or {})), Path(within), Ledger()
    reader = Reader(Words(answers.words), answers.columns)

    def contents_of(path: Path) -> Contents:
        if not (folder / path).is_dir():
            return formats.read(folder, path, reader, encoding)
        # Its parsers are slow to import.
        from lovegraph.exchange.vault.reading import VaultChoices, read_vault

        choices = VaultChoices(answers.people, public_notes, Path(beside))
        return read_vault(folder, path, reader, encoding, choices)

    read = [contents_of(path) for path in formats.with_companions(folder, paths)]
    listings = [listing for contents in read for listing in contents.listings]
    given.require_columns(listings)
    draft = Draft(campaign, None, secret, seen_by)
    cast = People(draft.campaign, ledger, overrule=replace, new=new, secret=draft.secret)
    deciding = Deciding(
        reader, cast.owners.keys(), answers.people, new=new, public_notes=public_notes
    )
    tables = deciding.read(listings)
    ledger.notes += [note for contents in read for note in contents.notes] + deciding.notes
    ledger.remarks += [remark for contents in read for remark in contents.left]
    links = gathered(cast, reader, tables)
    source = "The campaign, with this import,"
    draft.become(aligned(link(campaign, with_relations(cast, links.found), source), campaign))
    if not draft.secret and len(read) == 1 and read[0].whole and not any(campaign.records()):
        seen = Change(mapped(read[0].whole, _unplaced), (), ())
    else:
        seen = draft.done()
        ledger.notes += filter(None, map(_left_behind, read))
    after = seen.campaign
    if not after.characters and not any(contents.whole for contents in read):
        raise FileError(f"Nobody was found in {listed(map(str, paths))}. Check that it has rows.")
    ledger.notes += _advice(given, answers, ledger)
    ledger.notes += edition_of(after).import_remarks(campaign, after)
    return Imported(
        after,
        _story(campaign, after, paths, ledger.replaced),
        (),
        sources=tuple(ledger.sources),
        words=tuple((word, kind, n) for (word, kind), n in ledger.words.most_common()),
        samples=_samples(links.found),
        characters={fate: ledger.fates["character", fate] for fate in FATES if fate != "tie"},
        relations={fate: ledger.fates["relation", fate] for fate in FATES},
        remarks=tuple(ledger.remarks),
        notes=tuple(ledger.notes),
        places=_spaced(cast.positions),
        answers=vars(answers),
        warnings=(*twin_warnings(after, campaign.characters), *seen.warnings),
        news=seen.news,
    )


def _samples(links: list[Link]) -> tuple[str, ...]:
    """One for each of the first few words, and feelings before ties."""
    first: dict[str, Link] = {}
    for each in links:
        first.setdefault(each.word, each)
    ordered = sorted(first.values(), key=lambda link: link.meaning.kind == "tie")
    return tuple(link.sentence for link in ordered[:SAMPLES])


def _unplaced(record: Record) -> Record:
    return replace(record, origin=None)


def _left_behind(contents: Contents) -> str:
    left = unflattened(contents.whole) if contents.whole else []
    return f"Only an empty campaign takes another's {listed(left)}." if left else ""


def _advice(given: Answers, used: Answers, ledger: Ledger) -> Iterable[str]:
    met = {word_key(word) for word, _ in ledger.words}
    if idle := [excerpt(word) for word in given.words if word_key(word) not in {*met, MENTION}]:
        yield f"No relation has the word {listed(idle, 'or')}, for which a meaning was given."
    if recalled := [text for text in used.texts() if text not in given.texts()]:
        yield f"Your earlier answers stand until you give others: {listed(recalled, most=6)}."


def _story(
    before: Campaign, after: Campaign, paths: list[Path], replaced: int
) -> tuple[Event, ...]:
    if after == before:
        return ()

    had = before.census()
    gains = [counted(n - had[noun], noun) for noun, n in after.census().items() if n > had[noun]]
    who = tuple(n for n, sheet in after.characters.items() if sheet != before.characters.get(n))
    changed = counted(len(set(after.records()) - set(before.records())), "record")
    news = f"adds {listed(gains)}" if gains else f"changes {changed}"
    if replaced:
        news += f", and replaces {counted(replaced, 'value')}"
    return (Event("import", f"The import of {listed(p.name for p in paths)} {news}.", who),)


def _spaced(positions: Mapping[str, tuple[float, float]]) -> dict[str, tuple[int, int]]:
    """Other tools' units differ, so keep the shape and give it the room that a page needs."""
    if len(set(positions.values())) < max(2, len(positions) / 2):
        return {}
    xs, ys = zip(*positions.values(), strict=True)
    left, top, width, height = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
    room = max(math.sqrt(width * height / len(xs)), (width + height) / len(xs))
    if not 1e-9 < room < 1e12:
        return {}
    scale = min(max(room, LEAST_ROOM), MOST_ROOM) / room
    return {
        n: (round((x - left) * scale), round((y - top) * scale)) for n, (x, y) in positions.items()
    }
