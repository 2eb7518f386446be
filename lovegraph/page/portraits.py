"""Portraits, scaled down and encoded afresh, so that nothing but the picture is embedded."""

import base64
import io
import warnings
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import BinaryIO

from PIL import Image, ImageOps

from lovegraph.engine import progress
from lovegraph.errors import FileError
from lovegraph.model.campaign import Campaign
from lovegraph.storage.files import stamp
from lovegraph.text.prose import excerpt

SIDE = 160
# A server draws the same faces after every step.
KEPT = 4096
MOST_PIXELS = 120_000_000
FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")


def portraits(campaign: Campaign, folder: Path, warn: Callable[[str], None]) -> dict[str, str]:
    """A data address for each character whose portrait can be read."""
    found: dict[str, str] = {}
    sheets = [sheet for sheet in campaign.characters.values() if sheet.portrait]
    for sheet in progress.tracked(sheets, "Scaling portraits"):
        path = folder / sheet.portrait.replace("\\", "/")
        try:
            found[sheet.name] = _scaled(path, stamp(path))
        except FileError as trouble:
            warn(f"{sheet.name}'s portrait {excerpt(sheet.portrait)} {trouble}; initials stand in.")
    return found


@lru_cache(KEPT)
def _scaled(path: Path, version: object) -> str:
    return thumbnail(path)


def thumbnail(picture: Path | BinaryIO) -> str:
    """A data address. The error's message says what is wrong with the picture, and no more."""
    try:
        return _thumbnail(picture)
    except Image.DecompressionBombError:
        raise FileError("has too many pixels") from None
    except FileNotFoundError:
        raise FileError("is missing") from None
    except (OSError, ValueError, SyntaxError):
        raise FileError("is not a PNG, JPEG, GIF, WebP or BMP image") from None


def _thumbnail(picture: Path | BinaryIO) -> str:
    if isinstance(picture, Path) and picture.exists() and not picture.is_file():
        raise ValueError(picture)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", Image.DecompressionBombWarning)
        with Image.open(picture, formats=FORMATS) as image:
            image.draft("RGB", (2 * SIDE, 2 * SIDE))
            if image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            upright = ImageOps.exif_transpose(image)
    if upright.mode.startswith("I"):
        # Pillow would clip 16 bits of grey to 8, which leaves all but the darkest white.
        upright = upright.convert("I").point(lambda grey: grey / 257)
    upright.thumbnail((8 * SIDE, 8 * SIDE))
    upright = upright.convert("RGBA")
    # Faces are usually in the upper part of a picture.
    square = ImageOps.fit(upright, (SIDE, SIDE), centering=(0.5, 0.25))
    square.info.clear()
    encoded = io.BytesIO()
    square.save(encoded, "WEBP", quality=80)
    return f"data:image/webp;base64,{base64.b64encode(encoded.getvalue()).decode()}"
