"""Portraits, scaled down and encoded afresh, so that nothing but the picture is embedded."""

import base64
import io
import warnings
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageOps

from lovegraph.engine import progress
from lovegraph.model.campaign import Campaign
from lovegraph.text.prose import excerpt

SIDE = 160
MOST_PIXELS = 120_000_000
FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")


def portraits(campaign: Campaign, folder: Path, warn: Callable[[str], None]) -> dict[str, str]:
    """A data address for each character whose portrait can be read."""
    found: dict[str, str] = {}
    sheets = [sheet for sheet in campaign.characters.values() if sheet.portrait]
    for sheet in progress.tracked(sheets, "Scaling portraits"):
        try:
            found[sheet.name] = _thumbnail(folder / sheet.portrait.replace("\\", "/"))
        except Image.DecompressionBombError:
            trouble = "has too many pixels"
        except FileNotFoundError:
            trouble = "is missing"
        except (OSError, ValueError, SyntaxError):
            trouble = "is not a PNG, JPEG, GIF, WebP or BMP image"
        else:
            continue
        warn(f"{sheet.name}'s portrait {excerpt(sheet.portrait)} {trouble}; initials stand in.")
    return found


def _thumbnail(path: Path) -> str:
    if path.exists() and not path.is_file():
        raise ValueError(path)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", Image.DecompressionBombWarning)
        with Image.open(path, formats=FORMATS) as image:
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
