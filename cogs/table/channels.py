"""Posting in a table's channel when there is no interaction to answer."""

import asyncio
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager

import discord
from discord.ext import commands

from cogs.client import Client, Interaction
from cogs.table.reach import Reach
from cogs.ui.replies import DISCORD_TROUBLE, Reply

_REMEMBERED = 5000


class Channels(commands.Cog):
    def __init__(self, bot: Client) -> None:
        self._bot = bot
        self._reach: OrderedDict[int, Reach] = OrderedDict()
        self._answers: dict[int, set[asyncio.Event]] = {}
        """Those that are still on their way."""

    @contextmanager
    def answering(self, interaction: Interaction) -> Iterator[None]:
        """Whatever else is to be said in the channel waits until this has been answered."""
        channel_id, answered = interaction.channel_id or 0, asyncio.Event()
        self.reach(channel_id).learn(interaction)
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

    def reach(self, channel_id: int) -> Reach:
        if channel_id not in self._reach:
            self._reach[channel_id] = Reach()
        self._reach.move_to_end(channel_id)
        if len(self._reach) > _REMEMBERED:
            self._reach.popitem(last=False)
        return self._reach[channel_id]

    def allows(self, channel_id: int, permission: str) -> bool:
        return bool(getattr(self.reach(channel_id).permissions, permission))

    async def post(self, channel_id: int, reply: Reply, *, following: int | None = None) -> int:
        """Gives the message's id. It follows up the interaction of that id, or any if it must."""
        return (await self.send(channel_id, reply, following=following)).id

    async def send(self, channel_id: int, reply: Reply, *, following: int | None = None) -> discord.Message:
        reach, channel = self.reach(channel_id), self._bot.get_partial_messageable(channel_id)
        token = reach.token

        async def in_the_channel() -> discord.Message:
            return await channel.send(**reply.fields())

        async def as_a_follow_up() -> discord.Message:
            assert token
            message: discord.Message = await token.webhook.send(**reply.fields(), wait=True)
            return message

        if token is None or not token.is_valid:
            return await in_the_channel()
        if not reach.may_post:
            return await as_a_follow_up()
        first, second = in_the_channel, as_a_follow_up
        if token.interaction_id == following:
            first, second = second, first
        try:
            return await first()
        except DISCORD_TROUBLE:
            return await second()


def channels_of(bot: Client) -> Channels:
    channels = bot.get_cog("Channels")
    assert isinstance(channels, Channels)
    return channels
