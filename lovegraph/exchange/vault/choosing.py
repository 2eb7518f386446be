"""Which notes are people."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from lovegraph.errors import Advice, InputError
from lovegraph.exchange.vault.notes import Note
from lovegraph.exchange.wikilinks import unlinked
from lovegraph.model import ruleset
from lovegraph.text.names import fold
from lovegraph.text.prose import counted, excerpt, listed

_UNFILLED = re.compile(r"\{\{\s*title\s*\}\}|<%.*?tp\.")


def people_among(
    notes: Collection[Note], given: Sequence[str], folder: str
) -> tuple[list[Note], str]:
    """The characters' notes, and a sentence on how they were told from the rest."""
    words = ruleset.book("vault")
    wanted = {_plain(word) for word in given}
    reasons = {id(note): _reason(note, wanted, words["people"], words["others"]) for note in notes}
    if not (given or any(reasons.values())):
        plain = (note for note in notes if not {*labels_of(note).values()} & {*words["others"]})
        reasons = {id(note): "their not being marked as anything else" for note in plain}
    chosen = [note for note in notes if reasons.get(id(note)) and not _is_scaffold(note)]
    # A note whose tags cannot be read is most likely what its neighbours are.
    homes = {note.path.parent for note in chosen}
    for note in (each for each in notes if each.fault and not reasons.get(id(each))):
        if note.path.parent in homes and not _is_scaffold(note):
            reasons[id(note)] = "their neighbours"
            chosen.append(note)
    if given and not chosen:
        there = Counter(label for note in notes for label in labels_of(note)).most_common(8)
        raise InputError(
            f"No note in {folder} has the tag, type or folder {listed(map(excerpt, given), 'or')}. "
            f"There is {listed(label for label, _ in there) or 'none'}."
        )
    how = [why for why, _ in Counter(reasons[id(note)] for note in chosen).most_common()]
    taken = {id(note) for note in chosen}
    left = [note.name for note in notes if id(note) not in taken]
    told = f"Of {counted(len(notes), 'note')}, {len(chosen):,} are taken as people"
    told += f", by {listed(how, most=4)}." if how else "."
    told += f" Left out: {listed(left, most=4)}." * bool(left)
    return chosen, told if given else Advice(f"{told} You can choose others.", people=...)


def labels_of(note: Note) -> dict[str, str]:
    """Each mark on a note, in words and plain, the most particular first."""
    types = (
        unlinked(text) for text in note.values("type", "kind", "category", "notetype", "fileclass")
    )
    found = {f"the type {text}": _plain(text) for text in types}
    found |= {f"the tag #{tag}": _plain(tag) for tag in note.tags()}
    return found | {f"the folder {x}": _plain(x) for x in reversed(note.path.parent.parts)}


def _reason(
    note: Note, wanted: Collection[str], people: Collection[str], others: Collection[str]
) -> str:
    labels = labels_of(note)
    if wanted:
        paths = (_plain(str(parent)) for parent in note.path.parents)
        chosen = "all" in wanted or any(word in wanted for word in (*labels.values(), *paths))
        return "your choice" * chosen
    # A person may be tagged with their faction or place, so within one kind of mark a person wins.
    for kind in ("the type", "the tag", "the folder"):
        marks = {label: word for label, word in labels.items() if label.startswith(kind)}
        if label := next((label for label, word in marks.items() if word in people), None):
            return label
        if any(word in others for word in marks.values()):
            break
    return ""


def _is_scaffold(note: Note) -> bool:
    """A template, or the index of a folder of people."""
    names = (*note.path.parent.parts, note.name)
    template = any("template" in fold(name) for name in names) or _UNFILLED.search(note.body[:500])
    return bool(template) or _plain(note.name) in (
        *ruleset.book("vault")["people"],
        "index",
        "readme",
    )


def _plain(word: str) -> str:
    """`03 - NPCs/` is `npc`."""
    return re.sub(
        r"^[\W\d_]+|\W+$", "", fold(word).replace("-", " ").replace("_", " ")
    ).removesuffix("s")


class VaultChoices(NamedTuple):
    """How a folder of notes is to be read. `beside` is the campaign's own folder."""

    people: Sequence[str]
    public_notes: bool
    beside: Path
