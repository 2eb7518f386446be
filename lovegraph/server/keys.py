"""Who holds which key. Keys are kept beside the campaign, so links last from evening to evening."""

import re
import secrets
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec

from lovegraph.server.links import Viewer
from lovegraph.server.watching import Reading
from lovegraph.storage.files import companion, recall, stamp, store, write_whole, writing
from lovegraph.storage.identities import Identities

KEY_BYTES = 16


@dataclass(frozen=True)
class Key:
    """It opens the view of `viewer`, as they were called after step `since`."""

    key: str
    viewer: Viewer
    since: int


def private_folder(campaign: Path) -> Path:
    """For keys and certificates. A campaign may be kept in git, and these must not be."""
    folder = companion(campaign) / "links"
    folder.parent.mkdir(exist_ok=True)
    folder.mkdir(0o700, exist_ok=True)
    write_whole(folder / ".gitignore", b"*\n")
    return folder


class Keyring:
    def __init__(self, file: Path) -> None:
        self._campaign = file
        self.file = companion(file) / "links" / "keys.json"
        self._keys: list[Key] = []
        self._stamp: object = None
        self._unsaved = False

    @property
    def changed(self) -> bool:
        """Whether another server has written the keys."""
        return stamp(self.file) != self._stamp

    def holders(self, reading: Reading) -> dict[str, Viewer]:
        """Whose view each key opens. Whoever has no key is given one."""
        if self.changed:
            self._load()
        if reading.campaign is None:
            # Until there is a cast, a character's key opens a view of nobody.
            held = {each.key: each.viewer for each in self._keys}
            viewers: list[Viewer] = [None, "", *filter(None, held.values())]
        else:
            sheets = reading.campaign.characters.values()
            viewers = [None, "", *(sheet.name for sheet in sheets if sheet.player)]
            held = dict(_followed(self._keys, reading.identities))
        places = {viewer: place for place, viewer in enumerate(viewers)}
        having = set(held.values())
        for viewer in (each for each in viewers if each not in having):
            since = reading.entries[-1].number if reading.entries else 0
            self._keys.append(key := Key(secrets.token_urlsafe(KEY_BYTES), viewer, since))
            held[key.key], self._unsaved = viewer, True
        if self._unsaved and reading.campaign is not None:
            # In a folder that cannot be written, links last for this run.
            with suppress(OSError):
                self._save(self._keys)
        valid = [(key, viewer) for key, viewer in held.items() if viewer in places]
        return dict(sorted(valid, key=lambda pair: places[pair[1]]))

    def keep_only(self, keys: Collection[str]) -> None:
        """Those that open nothing just now go too, or an undo might bring one back."""
        with writing(self.file):
            self._save([each for each in self._keys if each.key in keys])

    def _load(self) -> None:
        self._stamp, self._unsaved = stamp(self.file), False
        try:
            stored = msgspec.convert(recall(self.file).get("keys"), list[Key])
            self._keys = [each for each in stored if re.fullmatch(r"[\w-]{22,}", each.key, re.A)]
        except msgspec.ValidationError:
            self._keys = []

    def _save(self, keys: list[Key]) -> None:
        private_folder(self._campaign)
        store(self.file, {"keys": [*map(vars, keys)]}, like=self.file)
        self._keys, self._stamp, self._unsaved = keys, stamp(self.file), False


def _followed(keys: list[Key], identities: Identities) -> Iterator[tuple[str, Viewer]]:
    """A key follows its character through renamings, and never passes to a namesake."""
    for key in keys:
        if not key.viewer:
            yield key.key, key.viewer
        elif name := identities.name(identities.holder(key.viewer, key.since)):
            yield key.key, name
