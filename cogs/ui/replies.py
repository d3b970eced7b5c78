"""Answering an interaction, whatever state it is in."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any, TypeVar

import discord
from discord import app_commands

from cogs.client import Interaction
from cogs.ui.text import cited, escape
from podjudge.errors import Refusal
from podjudge.words import clipped

log = logging.getLogger(__name__)

Item = discord.ui.Button[Any] | discord.ui.Select[Any]
Rows = Sequence[Sequence[Item]]
_T = TypeVar("_T")

_ALREADY_ANSWERED = 40060
_PATIENCE_SECONDS = 1.5
_RETRY_SECONDS = 0.25


@dataclass(frozen=True)
class Reply:
    """A whole message. Its text is markup: whatever came from a user or a card has been through `escape`."""

    content: str = ""
    embeds: Sequence[discord.Embed] = ()
    rows: Rows = ()
    files: Sequence[discord.File] = ()
    ping: int | None = None
    """The one user whom a mention in the content may notify."""

    def fields(self, files_as: str = "files") -> dict[str, Any]:
        """As keyword arguments for discord.py, whose edits call files `attachments`."""
        view = discord.ui.View(timeout=None)
        for number, row in enumerate(filter(None, self.rows)):
            for item in row:
                item.row = number
                view.add_item(item)
        # discord.py keeps no stopped view. Presses are routed by custom id, in `controls`.
        view.stop()
        fields: dict[str, Any] = {"content": self.content or None, "embeds": self.embeds, "view": view}
        for file in self.files:
            file.reset()
        if self.files:
            fields[files_as] = self.files
        if self.ping:
            fields["allowed_mentions"] = discord.AllowedMentions(
                everyone=False, roles=False, users=[discord.Object(self.ping)]
            )
        return fields


class Offer(Refusal):
    """A refusal with buttons for the next step."""

    def __init__(self, message: str, *rows: Sequence[Item], rule: str | None = None) -> None:
        super().__init__(message, rule=rule)
        self.rows = rows


async def send(interaction: Interaction, reply: Reply, *, private: bool = False) -> int | None:
    """Answer with a new message, and give its id. After a `defer` it fills the placeholder."""

    async def attempt() -> int | None:
        if not interaction.response.is_done():
            return (await interaction.response.send_message(**reply.fields(), ephemeral=private)).message_id
        if _is_thinking(interaction):
            message = await interaction.edit_original_response(**reply.fields("attachments"))
            interaction.extras["answered"] = True
            return message.id
        return (await interaction.followup.send(**reply.fields(), ephemeral=private, wait=True)).id

    try:
        return await _trying_twice(attempt)
    except discord.HTTPException as error:
        # The interaction has lapsed or its endpoint is down, but the channel may still take a message.
        channel = interaction.client.get_partial_messageable(interaction.channel_id or 0)
        if private or error.code == _ALREADY_ANSWERED or not _may_post(interaction):
            raise
        return (await channel.send(**reply.fields())).id


async def replace(interaction: Interaction, reply: Reply) -> None:
    """Answer by rewriting the message whose control was used."""

    async def attempt() -> None:
        if interaction.response.is_done():
            await interaction.edit_original_response(**reply.fields("attachments"))
        else:
            await interaction.response.edit_message(**reply.fields("attachments"))

    await _trying_twice(attempt)


async def acknowledge(interaction: Interaction) -> None:
    """Stop Discord's three-second clock, unless an answer already has."""
    if not interaction.response.is_done():
        await _trying_twice(interaction.response.defer)


@asynccontextmanager
async def in_time(interaction: Interaction) -> AsyncIterator[None]:
    """For work that is nearly always quick: the interaction is acknowledged only if it turns out slow."""
    late: list[asyncio.Task[None]] = []
    timer = asyncio.get_running_loop().call_later(
        _PATIENCE_SECONDS, lambda: late.append(asyncio.create_task(acknowledge(interaction)))
    )
    try:
        yield
    finally:
        timer.cancel()
        if late:
            with suppress(discord.HTTPException):
                await late[0]


async def show(interaction: Interaction, reply: Reply) -> None:
    """Answer privately: in place of the private message that was pressed, or else in a new one."""
    if from_private_message(interaction):
        await replace(interaction, reply)
    else:
        await send(interaction, reply, private=True)


def from_private_message(interaction: Interaction) -> bool:
    return interaction.message is not None and interaction.message.flags.ephemeral


async def answer_error(interaction: Interaction, error: Exception) -> None:
    """The one error handler: every failure answers the player, and never with an exception's text."""
    if isinstance(error, app_commands.CommandInvokeError):
        error = error.original
    if isinstance(error, Refusal):
        text = cited(escape(clipped(str(error), 900)), error.rule)
        reply = Reply(text, rows=error.rows if isinstance(error, Offer) else ())
    elif isinstance(error, app_commands.TransformerError):
        reply = Reply("That option is not one I can use. Pick one from the list.")
    else:
        log.error("An interaction failed", exc_info=error)
        reply = Reply("Something went wrong on my side. Check the board before you try again.")
    try:
        await send(interaction, reply, private=True)
    except discord.HTTPException as failure:
        log.warning("Discord did not take an answer: %s", failure)


def _is_thinking(interaction: Interaction) -> bool:
    thinking = interaction.response.type is discord.InteractionResponseType.deferred_channel_message
    return thinking and "answered" not in interaction.extras


def _may_post(interaction: Interaction) -> bool:
    allowed = interaction.app_permissions
    in_thread = isinstance(interaction.channel, discord.Thread)
    return allowed.view_channel and (allowed.send_messages_in_threads if in_thread else allowed.send_messages)


async def _trying_twice(attempt: Callable[[], Awaitable[_T]]) -> _T:
    """discord.py waits out most rate limits and server errors. One more try covers those it lets through."""
    try:
        return await attempt()
    except discord.HTTPException as error:
        if error.status != 429 and error.status < 500:
            raise
    await asyncio.sleep(_RETRY_SECONDS)
    return await attempt()
