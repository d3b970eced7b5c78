"""Files that users send."""

import discord

from podjudge.errors import Refusal


async def content_of(file: discord.Attachment) -> bytes:
    try:
        return await file.read()
    except (discord.HTTPException, OSError):
        raise Refusal("Discord did not give me that file. Send it again.") from None
