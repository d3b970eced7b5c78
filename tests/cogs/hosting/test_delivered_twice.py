"""An interaction that arrives twice counts once and is answered once."""

import pytest

from harness.simulated.pod import Pod
from tests.support.wire import assert_board_is_current, table_of

KINDS = {
    "/life": lambda wire: wire.slash("life", amount=-3),
    "/turn next": lambda wire: wire.slash("turn next"),
    "/undo": lambda wire: wire.slash("undo"),
    "/redo": lambda wire: wire.slash("redo"),
    "/roll": lambda wire: wire.slash("roll"),
    "/fade add": lambda wire: wire.slash("fade add", card="Mind Stone"),
    "/eliminate": lambda wire: wire.slash("eliminate", player="Ben", reason="conceded"),
    "End turn": lambda wire: wire.press("End turn"),
    "Undo": lambda wire: wire.press("Undo"),
}


async def deliver_twice(world, wire, send, when):
    send(wire)
    if when != "at once":
        await world.env.settle()
    if when == "after a restart":
        await world.restart()
    wire.deliver_again()
    await world.env.settle()


@pytest.mark.parametrize("when", ["at once", "later", "after a restart"])
async def test_each_kind_of_action(world, pod, wire, when):
    await pod.start("sparks", world.ben, "Cy")
    for name, send in KINDS.items():
        if name != "/redo":
            await pod.do("life", amount=1)
            await pod.do("life", amount=1)
        seq = (await table_of(pod)).seq

        await deliver_twice(world, wire, send, when)

        assert (await table_of(pod)).seq == seq + 1, name
        assert len(pod.boards) == 1, name
        assert "already counted" not in str([m.content for m in pod.channel.history(viewer=world.ana)])
        await assert_board_is_current(pod)


@pytest.mark.parametrize("when", ["at once", "later", "after a restart"])
@pytest.mark.parametrize("options", [{}, {"players": "Sam"}], ids=["lobby", "game"])
async def test_game_start(world, pod, wire, when, options):
    await deliver_twice(world, wire, lambda wire: wire.slash("game start", format="sparks", **options), when)

    assert [tuple(row) for row in await world.services.db.all("SELECT id FROM games")] == [(1,)]
    assert len(pod.channel.history(viewer=world.ana)) == 1
    await assert_board_is_current(pod)


async def test_one_that_was_recorded_but_never_answered_is_answered_the_second_time(
    world, pod, wire, snapshot
):
    await pod.start("commander", world.ben)
    world.env.inject_error("*", "*", status=503, times=None)
    result = wire.slash("life", amount=-3)
    await world.env.settle()
    world.env.backend.faults.clear()
    await world.restart()

    wire.deliver_again()
    await world.env.settle()

    assert result.response.content == snapshot
    assert (await pod.seat("Ana"))["life"] == 37
    await assert_board_is_current(pod)


async def test_a_second_delivery_does_not_spoil_the_commit_that_it_shares(world, pod, wire):
    others = [Pod(world, world.guild.create_text_channel(f"table-{n}")) for n in range(3)]
    for each in (*others, pod):
        await each.start("commander", world.ben)
    await pod.do("life", amount=-3)
    await world.restart()
    for each in (*others, pod):
        await table_of(each)

    wire.deliver_again()
    for each in others:
        wire.slash("life", channel=each.channel, amount=-1)
    await world.env.settle()
    await world.restart()

    assert [(await each.seat("Ana"))["life"] for each in (pod, *others)] == [37, 39, 39, 39]
