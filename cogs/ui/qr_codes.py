"""An address as a QR code, for a phone to scan from a computer's screen."""

import io

import discord
import segno

_PIXELS_TO_A_SQUARE = 6


def qr_code(address: str, description: str) -> discord.File:
    """The code as a spoiler, which Discord blurs until it is clicked, so that a stream does not show it."""
    picture = io.BytesIO()
    segno.make_qr(address, error="M").save(picture, kind="png", scale=_PIXELS_TO_A_SQUARE)
    picture.seek(0)
    return discord.File(picture, "seat.png", spoiler=True, description=description)
