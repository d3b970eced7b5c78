"""Posting in a table's channel, outside an interaction."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import discord
from cachetools import LRUCache
from discord.ext import commands

from cogs.client import Client, Interaction
from cogs.table.board.access import ChannelAccess
from cogs.ui.replies import DISCORD_TROUBLE, Reply, log_trouble
from cogs.ui.retrying import is_outage

_REMEMBERED = 5000
_MESSAGES_SEARCHED = 100


class Channels(commands.Cog):
    """The cog that keeps each channel's access, and posts by whichever way is open."""

    def __init__(self, bot: Client) -> None:
        self._bot = bot
        self._access: LRUCache[int, ChannelAccess] = LRUCache(_REMEMBERED)
        self._answers: dict[int, set[asyncio.Event]] = {}
        """The answers that are still on their way, by channel."""
        self._unconfirmed: LRUCache[str, int] = LRUCache(_REMEMBERED)
        """The follow-ups that failed but may have arrived: each one's interaction id, by its `once`."""

    @contextmanager
    def answering(self, interaction: Interaction) -> Iterator[None]:
        """A block during which whatever else is to be said in the channel waits for this answer."""
        channel_id, answered = interaction.channel_id or 0, asyncio.Event()
        self.access(channel_id).learn(interaction)
        answers = self._answers.setdefault(channel_id, set())
        answers.add(answered)
        try:
            yield
        finally:
            answers.remove(answered)
            answered.set()
            if not answers:
                del self._answers[channel_id]

    async def answered(self, channel_id: int) -> None:
        for answer in list(self._answers.get(channel_id, ())):
            await answer.wait()

    def access(self, channel_id: int) -> ChannelAccess:
        if channel_id not in self._access:
            self._access[channel_id] = ChannelAccess()
        return self._access[channel_id]

    def allows(self, channel_id: int, permission: str) -> bool:
        return bool(getattr(self.access(channel_id).permissions, permission))

    async def post(self, channel_id: int, reply: Reply, *, once: str | None = None) -> int:
        """Post a message and give its id. If it must, it follows up the latest interaction.

        Discord drops a post whose `once` it has just seen. A follow-up cannot carry one, so one that may
        have arrived is looked for before it is sent again.
        """
        after = self._unconfirmed.get(once) if once else None
        if after and (message_id := await self._find(channel_id, reply, after)):
            return message_id
        return (await self.send(channel_id, reply, once=once)).id

    async def send(self, channel_id: int, reply: Reply, *, once: str | None = None) -> discord.Message:
        access, channel = self.access(channel_id), self._bot.get_partial_messageable(channel_id)
        token, interaction_id = access.token, access.interaction_id

        async def in_the_channel() -> discord.Message:
            fields: dict[str, Any] = reply.fields() | {"nonce": once}
            return await channel.send(**fields)

        async def as_a_follow_up() -> discord.Message:
            assert token
            try:
                message: discord.Message = await token.webhook.send(**reply.fields(), wait=True)
            except DISCORD_TROUBLE as error:
                if once and is_outage(error):
                    self._unconfirmed.setdefault(once, interaction_id)
                raise
            return message

        if token is None or not token.is_valid:
            return await in_the_channel()
        if not access.may_post:
            return await as_a_follow_up()
        try:
            return await in_the_channel()
        except DISCORD_TROUBLE as error:
            if once and is_outage(error):  # it may have arrived, so it is repeated later and in the same way
                raise
            return await as_a_follow_up()

    async def _find(self, channel_id: int, reply: Reply, after: int) -> int | None:
        """The id of the bot's message that says the same as `reply`, if one can be seen after that id."""
        if not self.access(channel_id).may_read:
            return None
        channel = self._bot.get_partial_messageable(channel_id)
        try:
            async for message in channel.history(limit=_MESSAGES_SEARCHED, after=discord.Object(after)):
                if message.author == self._bot.user and _text_of(message) == _text_of(reply):
                    return message.id
        except discord.Forbidden as error:
            log_trouble("a look for a message", error)
        return None


def _text_of(message: Reply | discord.Message) -> list[str]:
    """A message's content, titles and descriptions, trimmed as Discord trims them."""
    in_embeds = (text for embed in message.embeds for text in (embed.title, embed.description))
    return [(text or "").strip() for text in (message.content, *in_embeds)]


def channels_of(bot: Client) -> Channels:
    channels = bot.get_cog("Channels")
    assert isinstance(channels, Channels)
    return channels
