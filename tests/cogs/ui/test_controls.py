"""What every control and reply can rely on."""

import asyncio

import pytest

from cogs.ui.controls import VERSION, control
from harness.simulated.world import said
from tests.support.refusals import refusal_code


async def handler(ctx, game_id: int):
    raise AssertionError("never pressed")


def test_a_name_is_registered_once():
    control("test.once")(handler)

    with pytest.raises(ValueError, match=r"Two controls are named test\.once"):
        control("test.once")(handler)


def test_keyword_arguments_are_refused():
    route = control("test.keywords")(handler)

    assert route(7).custom_id == f"{VERSION}test.keywords:7"
    with pytest.raises(TypeError, match="game_id"):
        route(game_id=7)


async def test_a_slow_refusal_is_still_private(world, pod, monkeypatch, snapshot):
    await pod.start("commander", world.ben)
    monkeypatch.setattr("cogs.ui.replies._PATIENCE_SECONDS", 0.001)
    public = [message.id for message in pod.channel.history(viewer=world.ben)]

    async def hold_the_table():
        async with world.services.tables.altering(pod.channel.id):
            await asyncio.sleep(0.2)

    holding = asyncio.create_task(hold_the_table())
    result = await pod.run("life", amount=0)
    await holding

    assert refusal_code(result) == "no_change"
    assert said(result.followups[-1]) == snapshot
    assert [message.id for message in pod.channel.history(viewer=world.ben)] == public
