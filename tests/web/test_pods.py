"""The page of a seat in an event's pod."""

import pytest
from aiohttp import WSCloseCode

from harness.simulated.night import Night
from harness.web.links import seat_link


@pytest.fixture
async def night(world):
    night = Night(world)
    await night.create([world.ana, world.ben, "Kim"])
    await night.organize("event pair")
    return night


async def test_a_page_cannot_undo_a_seat(night, world, client, snapshot):
    table = night.table(1, 1)
    await table.do("game guest", world.organizer, names="Sam")
    page = await client.open(await seat_link(table))

    assert (await page.press("Undo"))["refusal"] == snapshot
    assert "Sam" in await table.seats("life")


async def test_a_link_follows_its_game_to_a_new_thread(night, world, client):
    link = await seat_link(night.table(1, 1))
    page = await client.open(link)
    await page.life("Ben", -3, id=777)
    queue = page.news["queue"]

    world.env.backend.delete_channel(night.table(1, 1).channel.id)
    await world.env.settle()

    assert await page.closed() == WSCloseCode.TRY_AGAIN_LATER
    page = await client.open(link)
    assert page.news["queue"] == queue
    assert (await page.life("Ben", -3, id=777))["made"]  # sent again, as if its answer had been lost
    await night.table(1, 1).do("life", amount=-5)
    await page.until(lambda: (page.seat("Ana")["life"], page.seat("Ben")["life"]) == (35, 37))


async def test_undo_leaves_an_open_page_when_the_next_round_is_paired(night, client):
    table = night.table(1, 1)
    page = await client.open(await seat_link(table))
    await table.do("life", amount=-40, player="Ben, Kim")
    await page.until(lambda: [offer["label"] for offer in page.table["dock"]] == ["Undo"])

    await night.organize("event pair")

    await page.until(lambda: not page.table["dock"])
    assert page.offer("Rematch")
