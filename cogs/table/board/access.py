"""The bot's access to a channel: its permissions there, and the latest interaction's token."""

import time
from dataclasses import dataclass, field

import discord

from cogs.client import Interaction
from cogs.hosting.setup_steps import invite_link
from cogs.ui.replies import may_post

_TOKEN_SECONDS = 14 * 60
"""The time for which a token is used. Discord allows fifteen minutes."""
_RETRY_REFUSED_SECONDS = 5 * 60
_VOICE = (discord.ChannelType.voice, discord.ChannelType.stage_voice)


@dataclass(frozen=True, slots=True)
class Token:
    """An interaction's right to post, and to change its own messages, which needs no permission."""

    webhook: discord.Webhook
    given: float = field(default_factory=lambda: time.monotonic())

    @property
    def is_valid(self) -> bool:
        return time.monotonic() - self.given < _TOKEN_SECONDS


@dataclass(slots=True)
class ChannelAccess:
    """The bot's access to a channel, as its latest interaction showed it. Until then, anything is tried.

    Refused requests count toward a ban, so none is sent that is sure to be refused.
    """

    token: Token | None = None
    interaction_id: int = 0
    permissions: discord.Permissions = field(default_factory=discord.Permissions.all)
    kind: discord.ChannelType | None = None
    may_send: bool = True
    refused_at: float | None = None
    """The time at which Discord last kept the bot out for a reason that the permissions do not show."""
    invite: str | None = None
    """The link that adds the bot, if the server has installed only its commands."""

    def learn(self, interaction: Interaction) -> None:
        if (permissions := interaction.app_permissions) != self.permissions:
            self.permissions, self.refused_at = permissions, None
        self.token, self.interaction_id = Token(interaction.followup), interaction.id
        self.kind = interaction.channel.type if interaction.channel else None
        self.may_send = may_post(interaction)
        is_member = interaction.client.get_guild(interaction.guild_id or 0) is not None
        self.invite = None if is_member else invite_link(interaction.application_id)

    def note_refusal(self) -> None:
        self.refused_at = time.monotonic()

    @property
    def may_edit(self) -> bool:
        return self.remedy is None

    @property
    def may_read(self) -> bool:
        return self.may_edit and self.permissions.read_message_history

    @property
    def may_hide_a_refusal(self) -> bool:
        """Whether this may be a private thread, where the permissions do not show if the bot is in."""
        return self.kind in (None, discord.ChannelType.private_thread)

    @property
    def may_post(self) -> bool:
        return self.may_edit and self.may_send and self.permissions.embed_links

    @property
    def remedy(self) -> str | None:
        """The change that would let the bot in, if it is shut out."""
        remedy = self._missing_access()
        if remedy and self.invite:
            return (
                f"have a server manager [add me](<{self.invite}>), since only my commands are installed here"
            )
        return remedy

    def _missing_access(self) -> str | None:
        if not self.permissions.view_channel:
            return "give me the **View Channel** permission here"
        if self.kind in _VOICE and not self.permissions.connect:
            return "give me the **Connect** permission here, which a voice channel's chat needs"
        if self.refused_at is None or time.monotonic() - self.refused_at > _RETRY_REFUSED_SECONDS:
            return None
        if self.kind is discord.ChannelType.private_thread:
            return "mention me in this private thread to add me, or give me the **Manage Threads** permission"
        return "check that I have the **View Channel** and **Embed Links** permissions here"
