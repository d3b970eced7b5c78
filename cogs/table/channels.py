"""Posting in a table's channel when there is no interaction to answer."""

import asyncio
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import discord
from discord.ext import commands

from cogs.client import Client, Interaction
from cogs.ui.replies import DISCORD_TROUBLE, Reply, may_post

_REMEMBERED = 5000


@dataclass(slots=True)
class _Reach:
    """What a channel's latest interaction showed of the bot's rights there, and the way in that it left."""

    interaction_id: int
    permissions: discord.Permissions
    may_post: bool
    followup: discord.Webhook
    answers: set[asyncio.Event] = field(default_factory=set)
    """Those that are still on their way."""


class Channels(commands.Cog):
    def __init__(self, bot: Client) -> None:
        self._bot = bot
        self._reach: OrderedDict[int, _Reach] = OrderedDict()

    @contextmanager
    def answering(self, interaction: Interaction) -> Iterator[None]:
        """Whatever else is to be said in the channel waits until this has been answered."""
        channel_id, answered = interaction.channel_id or 0, asyncio.Event()
        earlier = self._reach.pop(channel_id, None)
        answers = earlier.answers if earlier else set()
        self._reach[channel_id] = _Reach(
            interaction.id, interaction.app_permissions, may_post(interaction), interaction.followup, answers
        )
        if len(self._reach) > _REMEMBERED:
            self._reach.popitem(last=False)
        answers.add(answered)
        try:
            yield
        finally:
            answers.remove(answered)
            answered.set()

    async def answered(self, channel_id: int) -> None:
        if reach := self._reach.get(channel_id):
            for answer in list(reach.answers):
                await answer.wait()

    def allows(self, channel_id: int, permission: str) -> bool:
        """Refused requests count toward a ban, so none is sent that is sure to be refused."""
        reach = self._reach.get(channel_id)
        return reach is None or bool(getattr(reach.permissions, permission))

    async def post(self, channel_id: int, reply: Reply, *, following: int | None = None) -> int:
        """Gives the message's id. It follows up the interaction of that id, or any if it must."""
        reach, channel = self._reach.get(channel_id), self._bot.get_partial_messageable(channel_id)

        async def in_the_channel() -> int:
            return (await channel.send(**reply.fields())).id

        async def as_a_follow_up() -> int:
            assert reach
            return (await reach.followup.send(**reply.fields(), wait=True)).id

        if reach is None:
            return await in_the_channel()
        if not reach.may_post:
            return await as_a_follow_up()
        first, second = in_the_channel, as_a_follow_up
        if reach.interaction_id == following:
            first, second = second, first
        try:
            return await first()
        except DISCORD_TROUBLE:
            return await second()


def channels_of(bot: Client) -> Channels:
    channels = bot.get_cog("Channels")
    assert isinstance(channels, Channels)
    return channels
