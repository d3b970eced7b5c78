"""One channel's board as a message, and the ways to reach it: through the channel, or an interaction."""

from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import Any, NamedTuple

import discord
from discord.http import MultipartParameters

from cogs.client import Client, Interaction
from cogs.table.board.access import ChannelAccess, Token
from cogs.table.board.channels import Channels
from cogs.ui.replies import DISCORD_TROUBLE, Reply, components, log_trouble
from cogs.ui.retrying import is_outage

_MESSAGES_SEARCHED = 50


class _Handle(NamedTuple):
    """A message, as the interaction that made it may still change it."""

    token: Token
    edit: Callable[..., Awaitable[object]]
    delete: Callable[[], Awaitable[object]]


def _follow_up(token: Token, message_id: int) -> _Handle:
    webhook = token.webhook
    return _Handle(
        token, partial(webhook.edit_message, message_id), partial(webhook.delete_message, message_id)
    )


class BoardMessage:
    """A channel's board as a message. No method raises for Discord's faults: each says if it worked."""

    def __init__(self, bot: Client, channels: Channels, channel_id: int) -> None:
        self._bot, self._channels, self._channel_id = bot, channels, channel_id
        self._handles: dict[int, _Handle] = {}
        self._has_reached = False
        self._explained: str | None = None
        self.met_outage = False
        """Whether a request failed for a reason that may pass."""

    def hold(self, message_id: int, interaction: Interaction) -> None:
        """Keep the interaction's token for this message, which it posted or edited and so can reach."""
        if self._access.may_edit and (self._has_reached or not self._access.may_hide_a_refusal):
            return  # an interaction is too large to keep for every table
        token, pressed = Token(interaction.followup), interaction.message
        kinds = discord.InteractionResponseType
        was_an_update = interaction.response.type in (kinds.deferred_message_update, kinds.message_update)
        if was_an_update and pressed and pressed.id != message_id:
            self._keep(message_id, _follow_up(token, message_id))
        else:
            self._keep(
                message_id,
                _Handle(token, interaction.edit_original_response, interaction.delete_original_response),
            )

    async def edit(self, message_id: int, reply: Reply) -> bool:
        if self._access.may_edit:
            try:
                await self._bot.http.edit_message(self._channel_id, message_id, params=_as_edit(reply))
                self._has_reached = True
                self._handles.clear()
                return True
            except DISCORD_TROUBLE as error:
                self._note("an edit of a board", error)
                if isinstance(error, discord.NotFound):
                    return False
        if handle := self._handle(message_id):
            try:
                await handle.edit(**reply.fields("attachments"))
                return True
            except DISCORD_TROUBLE as error:
                self._note("an edit of a board", error, by_token=True)
        return False

    async def remove(self, message_id: int) -> bool:
        handle = self._handle(message_id)
        if self._access.may_edit:
            try:
                await self._bot.http.delete_message(self._channel_id, message_id)
                return True
            except discord.NotFound:
                return True
            except DISCORD_TROUBLE as error:
                self._note("the removal of an old board", error)
        if handle:
            try:
                await handle.delete()
                return True
            except DISCORD_TROUBLE as error:
                self._note("the removal of an old board", error, by_token=True)
        return False

    async def post(self, reply: Reply) -> int | None:
        """Post a board by any way in, for a channel that has no board to edit."""
        token = self._access.token
        if not (self._access.may_post or (token and token.is_valid)):
            return None
        try:
            message = await self._channels.send(self._channel_id, reply)
        except DISCORD_TROUBLE as error:
            self._note("a new board", error)
            return None
        if token and isinstance(message, discord.WebhookMessage):
            self._keep(message.id, _follow_up(token, message.id))
        return message.id

    async def post_at_foot(self, reply: Reply) -> int | None:
        """Post a board in the channel. As an answer, it would be a reply to the board that is about to go."""
        if not self._access.may_post:
            return None
        try:
            return (await self._bot.get_partial_messageable(self._channel_id).send(**reply.fields())).id
        except DISCORD_TROUBLE as error:
            self._note("a new board", error)
            return None

    async def is_buried(self, message_id: int) -> bool:
        """Whether a public message lies below the board. If that cannot be seen, one probably does."""
        if not (self._access.may_post and self._access.permissions.read_message_history):
            return True
        try:
            return bool(await self._bot.http.logs_from(self._channel_id, 1, after=message_id))
        except DISCORD_TROUBLE as error:
            self._note("a look below the board", error)
            return True

    async def find(self, board: Reply) -> int | None:
        """The newest recent message that is a board of the same game, known by a button that they share."""
        if not self._access.may_read:
            return None
        try:
            messages = await self._bot.http.logs_from(self._channel_id, _MESSAGES_SEARCHED)
        except DISCORD_TROUBLE as error:
            self._note("a look for a board", error)
            return None
        buttons, me = _custom_ids(components(board.rows)), self._bot.user
        boards = (
            int(each["id"])
            for each in messages
            if me and int(each["author"]["id"]) == me.id and each["embeds"]
            if buttons & _custom_ids(each.get("components", ()))
        )
        return max(boards, default=None)

    async def say(self, reply: Reply) -> None:
        try:
            await self._channels.post(self._channel_id, reply)
        except DISCORD_TROUBLE as error:
            log_trouble("a notice", error)

    async def explain_if_shut_out(self) -> None:
        """Say how to let the bot in: once for each cause, and only while an interaction allows it."""
        remedy, token = self._access.remedy, self._access.token
        if remedy and remedy != self._explained and token and token.is_valid:
            self._explained = remedy
            await self.say(
                Reply(
                    "⚠️ I cannot reach my own messages here, so the board stays where it is, and after a long "
                    f"pause I may have to leave an old one behind. To mend that, {remedy}."
                )
            )

    @property
    def _access(self) -> ChannelAccess:
        return self._channels.access(self._channel_id)

    def _handle(self, message_id: int) -> _Handle | None:
        handle = self._handles.get(message_id)
        return handle if handle and handle.token.is_valid else None

    def _keep(self, message_id: int, handle: _Handle) -> None:
        """Keep a new board's handle beside that of the old one, which has yet to be removed."""
        self._handles[message_id] = handle
        if len(self._handles) > 2:
            del self._handles[min(self._handles)]

    def _note(self, what: str, error: Exception, *, by_token: bool = False) -> None:
        log_trouble(what, error)
        if isinstance(error, discord.Forbidden) and not by_token:
            self._access.note_refusal()
        if is_outage(error):
            self.met_outage = True


def _custom_ids(rows: Iterable[Any]) -> set[str]:
    return {item["custom_id"] for row in rows for item in row.get("components", ()) if "custom_id" in item}


def _as_edit(reply: Reply) -> MultipartParameters:
    """The request that `PartialMessage.edit` would send. It spares a `View`, and parsing the answer."""
    payload = {
        "content": reply.content,
        "embeds": [embed.to_dict() for embed in reply.embeds],
        "components": components(reply.rows),
        "allowed_mentions": {"parse": []},
    }
    return MultipartParameters(payload, multipart=None, files=None)
