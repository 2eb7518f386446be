"""Which notes are people. Where that is in doubt, the user is asked."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from pathlib import PurePosixPath
from typing import Literal, NamedTuple

from lovegraph.errors import Advice, DoubtError, InputError
from lovegraph.exchange.non_names import label_key, says_what
from lovegraph.exchange.vault.folder import Vault
from lovegraph.exchange.vault.notes import Note
from lovegraph.model import ruleset
from lovegraph.text.names import fold
from lovegraph.text.prose import counted, excerpt, listed

_UNFILLED = re.compile(r"\{\{\s*title\s*\}\}|<%.*?tp\.")
_DATED = re.compile(r"\d{4}-\d\d|\b(?:session|day|chapter|part|week)[ _-]?\d", re.I)
FOLDERS_OFFERED = 3

Related = dict[PurePosixPath, bool]
"""The notes at either end of a relation, and whether it is one that only people have."""


class Standing(NamedTuple):
    what: Literal["sure", "maybe", "unmarked", "other"]
    why: str = ""


class Choice(NamedTuple):
    people: list[Note]
    told: str


def people_among(
    vault: Vault, given: Sequence[str], related: Callable[[list[Note]], Related]
) -> Choice:
    """`given` has tags, types, folders and names; `all`, `sure` or `maybe`; or `not` and one."""
    notes = [note for note in vault.notes.values() if not _is_scaffold(note)]
    unwanted = {label_key(word[4:]) for word in given if fold(word).startswith("not ")}
    wanted = {label_key(word) for word in given if not fold(word).startswith("not ")}
    notes = [note for note in notes if unwanted.isdisjoint(_handles(note, vault))]
    judged = not wanted or wanted & {"sure", "maybe"}
    standings = _standings(notes, vault, related) if judged else {}
    if wanted:
        chosen = [
            note
            for note in notes
            if wanted & {*_handles(note, vault), "all", *standings.get(note.path, ())[:1]}
        ]
        if not chosen:
            raise _nobody(notes, vault, given)
        return Choice(chosen, f"{_tally(vault, chosen)}, by your choice.")
    chosen = [note for note in notes if standings[note.path].what == "sure"]
    if doubtful := [note for note in notes if standings[note.path].what == "maybe"]:
        raise _doubt(vault, chosen, doubtful)
    how = [why for why, _ in Counter(standings[note.path].why for note in chosen).most_common()]
    told = f"{_tally(vault, chosen)}, by {listed(how, most=4) or 'their marks'}."
    return Choice(chosen, Advice(f"{told} You can choose others.", people=...))


def marks_of(note: Note, vault: Vault) -> dict[str, str]:
    """Each mark on a note, in words and as a key, the most particular first."""
    found = {f"the type {text}": label_key(text) for text in note.types}
    for *levels, leaf in (tag.split("/") for tag in note.tags):
        # A place may be tagged #character/ysolt because she was there.
        if not levels or vault.named(leaf.replace("-", " ").replace("_", " ")) in (None, note.path):
            found |= {f"the tag #{tag}": label_key(tag) for tag in (*levels, leaf)}
    folders = (*reversed(note.path.parent.parts), vault.root.resolve().name)
    return found | {f"the folder {folder}": label_key(folder) for folder in folders}


def _standings(
    notes: list[Note], vault: Vault, related: Callable[[list[Note]], Related]
) -> dict[PurePosixPath, Standing]:
    marks = {note.path: marks_of(note, vault) for note in notes}
    players = set(ruleset.book("vault")["players"]) - {"party"}
    # Party marks each player character, unless they have another mark and it is their company's.
    partied = [
        x for x in marks.values() if "the tag #party" in x or "the type party" in map(fold, x)
    ]
    company = len(partied) < 2 or any(players.intersection(x.values()) for x in marks.values())
    found = {note.path: _standing(note, marks[note.path], vault, company) for note in notes}
    # One note may be of a couple.
    couples = (note.path for note in notes if " & " in note.name)
    found |= {path: Standing("maybe") for path in couples if found[path].what == "sure"}
    if not any(each.what == "unmarked" for each in found.values()):
        return found
    marked = any(each.what == "sure" for each in found.values())
    ends = related([note for note in notes if found[note.path].what != "other"])
    folders: dict[PurePosixPath, Counter[str]] = defaultdict(Counter)
    for path, standing in found.items():
        folders[path.parent][standing.what] += 1
    for note in (each for each in notes if found[each.path].what == "unmarked"):
        beside = folders[note.path.parent]
        if note.fault and beside["sure"]:
            # A note whose tags cannot be read is most likely what its neighbours are.
            found[note.path] = Standing("sure", "their neighbours")
        elif not marked and (ends.get(note.path) or note.values(*ruleset.book("vault")["traits"])):
            found[note.path] = Standing("sure", "what their notes say")
        elif not marked or note.path in ends or beside["sure"] >= beside["unmarked"]:
            found[note.path] = Standing("maybe")
    return found


def _standing(note: Note, marks: dict[str, str], vault: Vault, company: bool) -> Standing:
    """A type has the say, then a tag, and then the nearest folder."""
    says = {mark: says_what(key) for mark, key in marks.items()}
    folder = next((x for x in marks if x.startswith("the folder") and says[x]), None)
    for kind in ("the type", "the tag"):
        own = {mark: says[mark] for mark in marks if mark.startswith(kind)}
        own |= {mark: "other" for mark in own if company and marks[mark] == "party"}
        # A person may be tagged with their faction or place too.
        if person := next((mark for mark in own if own[mark] == "person"), None):
            # A diary may say "met #npc Pim".
            in_passing = not note.data and folder and says[folder] == "other"
            return Standing("maybe") if in_passing else Standing("sure", person)
        if "other" in own.values():
            return Standing("other")
    if not folder or says[folder] == "other":
        return Standing("other" if folder else "unmarked")
    # A folder that is named for someone holds their papers, unless it is named for their house.
    below = note.path.parent.parts[::-1]
    owners = (
        vault.named(x)
        for x in below[: next((i for i, x in enumerate(below) if says_what(x)), None)]
    )
    if _DATED.search(note.name) or any(owner not in (None, note.path) for owner in owners):
        return Standing("maybe")
    # Parties hold notes on companies, where Party holds the player characters.
    return Standing("other") if fold(folder).endswith("parties") else Standing("sure", folder)


def _handles(note: Note, vault: Vault) -> Collection[str]:
    paths = (str(path) for path in (note.name, *note.path.parents))
    return {*marks_of(note, vault).values(), *map(label_key, paths), fold(note.name)}


def _is_scaffold(note: Note) -> bool:
    """A template, or the index of a folder of people."""
    template = "template" in fold(str(note.path)) or _UNFILLED.search(note.body[:500])
    index = says_what(note.name) == "person" or label_key(note.name) in (
        "index",
        "readme",
        "untitled",
    )
    return bool(template) or index


def _tally(vault: Vault, chosen: list[Note]) -> str:
    taken = counted(len(chosen), "is taken as a person", "are taken as people")
    return f"Of {counted(len(vault.notes), 'note')}, {taken}"


def _doubt(vault: Vault, sure: list[Note], doubtful: list[Note]) -> DoubtError:
    base = ["sure"] if sure else []
    folders = Counter(str(note.path.parent) for note in doubtful)
    ways = [Advice("All of them are people.", people=[*base, "maybe"])]
    if sure:
        some = listed((note.name for note in sure), most=3)
        ways.append(Advice(f"None of them is. Take only {some}.", people=base))
    ways += [
        Advice(f"Those in {folder} are people, and no others.", people=[*base, folder])
        for folder, _ in folders.most_common(FOLDERS_OFFERED)
        if len(folders) > 1 and folder != "."
    ]
    ways.append(
        Advice(
            f"Some are, such as {doubtful[0].name}. Name each.", people=[*base, doubtful[0].name]
        )
    )
    names = listed((note.name for note in doubtful), most=6)
    return DoubtError(f"In {vault.name}, nothing shows whether these are people: {names}.", ways)


def _nobody(notes: list[Note], vault: Vault, given: Sequence[str]) -> InputError:
    there = Counter(mark for note in notes for mark in marks_of(note, vault)).most_common(8)
    return InputError(
        f"No note in {vault.name} has the tag, type, folder or name "
        f"{listed(map(excerpt, given), 'or')}. There is {listed(x for x, _ in there) or 'none'}."
    )
