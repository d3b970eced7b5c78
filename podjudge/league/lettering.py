"""Names and numbers as the chart can write them."""

import unicodedata
from functools import cache
from importlib.resources import files

from PIL import ImageFont

_NO_SUCH_CHARACTER = "\U0010ffff"


@cache
def font(size: int, weight: str = "Regular") -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(files("font_roboto") / "files" / f"Roboto-{weight}.ttf"), size)


def writable(name: str) -> str:
    """The name less its emoji, or nothing if the font lacks one of its letters, as it does in Chinese."""
    name = unicodedata.normalize("NFKC", name)
    if any(character.isalnum() and not _has(character) for character in name):
        return ""
    return " ".join("".join(filter(_has, name)).split())


def fitted(text: str, face: ImageFont.FreeTypeFont, width: float) -> str:
    while len(text) > 1 and face.getlength(text) > width:
        text = text.removesuffix("…")[:-1].rstrip() + "…"
    return text


def short(life: int) -> str:
    """At most five characters, and a sign."""
    size = abs(life)
    digits = str(size) if size < 10_000 else f"{size // 1000}k" if size < 10**6 else f"{size / 10**6:.1f}M"
    return f"−{digits}" if life < 0 else digits


def _has(character: str) -> bool:
    return character.isprintable() and _shape(character) != _shape(_NO_SUCH_CHARACTER)


def _shape(character: str) -> bytes:
    return bytes(font(16).getmask(character))
