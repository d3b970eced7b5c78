"""The wire between the bot and simcord, which tests slow down, cut and replay."""

import asyncio
from fnmatch import fnmatch

import discord
from simcord import InteractionResult
from simcord.backend.serializers import message_payload
from simcord.http import FakeHTTPClient, FakeWebhookAdapter
from simcord.interactions import base_payload

from cogs.table.board.layout import board
from harness.loopback.payloads import command
from harness.simulated.world import controls, said

ANSWER = "POST */interactions/*"
FOLLOW_UP = "POST */webhooks/*"
NEW_MESSAGE = "POST */channels/*"
EDIT = "PATCH */channels/*"
REMOVAL = "DELETE */channels/*"


class Wire:
    def __init__(self, pod, monkeypatch):
        self._pod = pod
        self._env = pod.world.env
        self._detours = []
        for transport in (FakeHTTPClient, FakeWebhookAdapter):
            monkeypatch.setattr(transport, "request", self._tapped(transport.request))

    def detour(self, pattern, through):
        """The next request that matches is made by `await through(request)` instead."""
        self._detours.append((pattern, through))

    def hold(self, pattern):
        """The next request that matches stays on its way until the event that this gives is set."""
        released = asyncio.Event()

        async def slowly(request):
            await released.wait()
            return await request()

        self.detour(pattern, slowly)
        return released

    @property
    def is_clear(self):
        """Every detour has been taken."""
        return not self._detours

    def slash(self, name, user=None, channel=None, **options):
        """As simcord's own, but it does not wait for the bot."""
        return self._emit(
            discord.InteractionType.application_command, command(name, options, {}, ""), user, channel
        )

    def press(self, label, custom_id=None):
        """A button on the board, or one that an earlier board had."""
        message = self._env.backend.get_message(self._pod.channel.id, self._pod.board.id)
        [button] = [item for item in controls(self._pod.board) if item.get("label") == label]
        data = {"custom_id": custom_id or button["custom_id"], "component_type": button["type"]}
        return self._emit(discord.InteractionType.component, data, pressed=message)

    def deliver_again(self):
        events = reversed(self._env.backend.transcript)
        self._env.backend.emit(*next(event[1:] for event in events if event[1] == "INTERACTION_CREATE"))

    def _emit(self, kind, data, user=None, channel=None, pressed=None):
        world, backend = self._pod.world, self._env.backend
        where = {"channel_id": (channel or self._pod.channel).id, "guild_id": world.guild.id}
        record, payload = base_payload(
            backend, type=kind.value, user_id=(user or world.ana).id, data=data, **where
        )
        if pressed:
            record.source_message_id = pressed.id
            payload["message"] = message_payload(backend, pressed)
        backend.emit("INTERACTION_CREATE", payload)
        return InteractionResult(self._env, record)

    def _tapped(self, original):
        async def request(transport, route, *args, **options):
            def go():
                return original(transport, route, *args, **options)

            for detour in self._detours:
                if fnmatch(f"{route.method} {route.url}", detour[0]):
                    self._detours.remove(detour)
                    return await detour[1](go)
            return await go()

        return request


async def table_of(pod):
    return await pod.world.services.tables.at(pod.channel.id)


async def assert_board_is_current(pod):
    """The lowest board in the channel shows the game as it stands, and is the one that the bot will edit."""
    table = await table_of(pod)
    expected = board(table.public_view())
    assert said(pod.board) == said(expected)
    assert [item["custom_id"] for item in controls(pod.board)] == [
        item["custom_id"] for row in expected.rows for item in row
    ]
    assert pod.board.id == table.board_id


async def draws_on_board(pod):
    """The text of each random draw that the board shows."""
    await assert_board_is_current(pod)
    draws = [note.instruction for note in (await table_of(pod)).public_view().now if note.kind == "draw"]
    assert all(each.lower() in said(pod.board).lower() for each in draws)
    return draws
