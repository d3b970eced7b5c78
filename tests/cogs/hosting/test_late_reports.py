"""A report that an outage kept from Discord is posted once the outage is over."""

import asyncio
from contextvars import copy_context

import discord
import pytest

from harness.waiting import until
from tests.support.wire import FOLLOW_UP, NEW_MESSAGE

WAIT = 0.2


async def arrives_unanswered(request):
    await request()
    raise TimeoutError


async def never_arrives(request):
    raise TimeoutError


@pytest.fixture
async def outage(world, pod, wire, monkeypatch):
    """A game has ended while Discord takes no new message."""
    monkeypatch.setattr("cogs.ui.retrying._WAITS", (WAIT,))
    await pod.start("commander", world.ben)
    question = await pod.run("game end", winner="Ben")
    for path in ("/channels/*/messages", "/webhooks/*"):
        world.env.inject_error("POST", path, status=503, times=None)
    await pod.press("End game", on=question)
    await asyncio.sleep(2 * WAIT)
    assert not pod.reports


async def test_it_is_posted_once_without_a_restart(world, pod, outage):
    world.env.backend.faults.clear()

    await until(lambda: pod.reports)

    await asyncio.sleep(3 * WAIT)
    assert len(pod.reports) == 1


async def test_a_report_is_withdrawn_even_if_the_undo_came_in_an_outage(world, pod, outage):
    world.env.backend.faults.clear()
    await until(lambda: pod.reports)
    await asyncio.sleep(WAIT)
    world.env.inject_error("PATCH", "/channels/*", status=503, times=None)
    await pod.do("undo")
    assert pod.reports

    world.env.backend.faults.clear()

    await until(lambda: not pod.reports)


@pytest.mark.parametrize(("command", "options"), [("undo", {}), ("result set", {"game": 1, "winner": "Ana"})])
async def test_it_is_not_posted_for_an_ending_that_no_longer_stands(world, pod, outage, command, options):
    await pod.do(command, world.organizer, **options)
    world.env.backend.faults.clear()

    await asyncio.sleep(3 * WAIT)

    assert not pod.reports


async def test_a_post_that_timed_out_is_repeated_so_that_discord_knows_it(world, pod, wire, monkeypatch):
    """Discord answers a nonce that it has just seen with the first message. simcord does not."""

    def posts():
        return [each for each in world.env.http_requests if "Game 1 ·" in str(each.json)]

    monkeypatch.setattr("cogs.ui.retrying._WAITS", (WAIT,))
    await pod.start("commander", world.ben)
    wire.detour(NEW_MESSAGE, arrives_unanswered)
    await pod.do("eliminate", player="Ben")
    await until(lambda: len(posts()) == 2)
    await world.env.settle()
    await pod.do("undo")
    await pod.do("redo")

    first, again, after_the_redo = (each.json for each in posts())
    assert again["enforce_nonce"]
    assert first["nonce"] == again["nonce"] != after_the_redo["nonce"]


async def end_where_denied(world, pod, wire, monkeypatch, fault, *denied):
    """A game ends where the bot lacks these permissions, and its report meets the fault."""
    monkeypatch.setattr("cogs.ui.retrying._WAITS", (WAIT,))
    # simcord takes follow-ups only in the handler's context. There it also waits for the retry.
    monkeypatch.setattr("cogs.ui.retrying.Context", copy_context)
    overwrite = discord.PermissionOverwrite(**dict.fromkeys(denied, False))
    pod.channel = world.guild.create_text_channel("shut", overwrites={world.guild.me: overwrite})
    await pod.start("commander", world.ben)
    wire.detour(FOLLOW_UP, fault)
    await pod.do("eliminate", player="Ben")
    assert wire.is_clear


@pytest.mark.parametrize("fault", [arrives_unanswered, never_arrives])
async def test_a_follow_up_that_timed_out_is_sent_again_only_if_lost(world, pod, wire, monkeypatch, fault):
    await end_where_denied(world, pod, wire, monkeypatch, fault, "send_messages")
    assert len(pod.reports) == 1

    await pod.do("undo")
    assert not pod.reports


async def test_a_follow_up_that_cannot_be_looked_for_is_sent_again(world, pod, wire, monkeypatch):
    await end_where_denied(world, pod, wire, monkeypatch, never_arrives, "send_messages", "view_channel")

    assert len(pod.reports) == 1
    assert not [each for each in world.env.http_requests if each.method == "GET" and "messages" in each.path]
