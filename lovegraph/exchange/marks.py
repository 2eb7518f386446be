"""What a source said of a character last time, so that importing again takes only what changed.

The marks are checksums, kept in the sheet's `extra` so that `undo` keeps them true.
"""

import re
from collections.abc import Mapping
from typing import Any
from zlib import crc32

KEY = "imported"


class Marks:
    def __init__(self, extra: Mapping[str, Any]) -> None:
        self.known = isinstance(written := extra.get(KEY), str)
        self._old = dict(re.findall(r"(\S+):(\w+)", written)) if isinstance(written, str) else {}
        self._new: dict[str, str] = {}

    def changed(self, key: str, value: object) -> bool:
        """Note what the source says now, or None for nothing. True if that is a change."""
        key = re.sub(r"\s", "_", key)
        if value is not None:
            self._new[key] = f"{crc32(repr(value).encode()):x}"
        return self._new.get(key) != self._old.get(key)

    def __str__(self) -> str:
        return " ".join(f"{key}:{mark}" for key, mark in sorted(self._new.items()))
