"""What a socket may do, and how much of it."""

import asyncio
import logging
import sqlite3
from contextlib import closing

import aiohttp
import pytest
from aiohttp import WSCloseCode

from bot import create_bot
from harness.simulated.world import said
from harness.waiting import until
from harness.web.links import choose_deck, seat_link, watch_link
from podjudge.errors import Refusal
from podjudge.game.life import ChangeLife
from podjudge.game.lobby import ChooseDeck, Start
from podjudge.game.state import ChosenDeck
from podjudge.runtime.settings import Settings
from web import limits


@pytest.fixture
async def ana(pod, world, client):
    await pod.start("commander", world.ben)
    return await client.open(await seat_link(pod))


async def test_a_move_on_either_side_shows_on_both(pod, ana):
    await ana.life("Ben", -7)
    await until(lambda: "33" in said(pod.board))

    await pod.do("life", amount=2)
    await ana.until(lambda: ana.seat("Ana")["life"] == 42)


async def test_a_move_counts_once_however_often_it_is_sent(pod, world, client, ana):
    twin, end_turn = await client.open(link := await seat_link(pod)), ana.offer("End turn")
    answers = await asyncio.gather(ana.life("Ben", -3, id=-1), twin.life("Ben", -3, id=-1))
    answers.append(await ana.ask("press", id=-2, offers=[end_turn]))
    await world.restart()
    again = await client.open(link)

    answers += [await again.life("Ben", -3, id=-1), await again.ask("press", id=-2, offers=[end_turn])]

    assert [answer.get("made") for answer in answers] == [True] * 5
    assert (again.seat("Ben")["life"], again.table["turn"]) == (37, 2)


async def test_a_move_is_confirmed_and_shown_only_once_it_is_on_disk(pod, world, client, ana):
    watcher = await client.open(await watch_link(pod))
    with closing(sqlite3.connect(world.services.settings.database)) as db:
        db.execute("BEGIN IMMEDIATE")
        moving = asyncio.create_task(ana.life("Ben", -3))
        await asyncio.wait([moving], timeout=0.3)
        await watcher.ask("look")
        assert (moving.done(), watcher.seat("Ben")["life"]) == (False, 40)
        db.rollback()

        assert (await moving)["made"]
        assert db.execute("SELECT count(*) FROM actions WHERE source = 'web'").fetchone() == (1,)


async def test_a_deck_is_shown_to_its_own_seat_only(pod, world, client):
    await pod.start("sparks", world.ben)
    await choose_deck(pod, world.ana, "Sol Ring", "Secret Homebrew")
    links = [await seat_link(pod), await seat_link(pod, world.ben), await watch_link(pod)]
    ana, ben, watcher = [await client.open(link) for link in links]
    form = ana.table["entry"]["sealed"]

    heard = [
        [page.news, await page.ask("log"), await page.ask("press", offers=[form])]
        + [await page.ask("complete", form=form, typed=typed) for typed in ("", "secr")]
        for page in (ana, ben, watcher)
    ]

    assert ["Secret Homebrew" in str(each) for each in heard] == [True, False, False]
    async with client.session.get(f"{links[-1]}/game.json") as response:
        assert (response.status, "Secret Homebrew" in await response.text()) == (200, False)


async def test_one_seats_ids_cannot_block_anothers(pod, world, client, ana):
    ben = await client.open(await seat_link(pod, world.ben))

    await ana.life("Ben", -1, id=-1)
    await ben.life("Ben", -1, id=-1)

    assert ben.seat("Ben")["life"] == 38


async def test_a_seat_can_send_only_what_it_was_offered(pod, ana):
    before = await pod.export()
    mark = ana.seat("Ana")["pad"].partition(".")[0]
    forged = [
        ChangeLife(targets=(1,), amount=-9),
        ChooseDeck(deck=ChosenDeck(id=1, verdict="legal")),
        Start(format="sparks"),
    ]
    attempts = [[f"{seal}{intent.token}"] for intent in forged for seal in ("", ".", f"{mark}.", "é.")]
    attempts += [[], [ana.offer("End turn"), ana.offer("Undo")]]

    for offers in attempts:
        assert "refusal" in await ana.ask("press", offers=offers), offers
    assert "refusal" in await ana.ask("complete", form=ana.offer("End turn"), typed="")
    assert "refusal" in await ana.life("Ben", -(10**18))
    assert (await ana.ask("look", on=ana.offer("End turn")))["panel"] is None
    assert await pod.export() == before


async def test_a_watcher_is_offered_nothing_and_can_change_nothing(pod, client, ana):
    watcher, before = await client.open(await watch_link(pod)), await pod.export()

    assert "sealed" not in str(watcher.table)
    assert [seat["pad"] for seat in watcher.table["seats"]] == [None, None]
    assert "only watch" in (await watcher.ask("press", offers=[ana.offer("End turn")]))["refusal"]
    assert "only watch" in (await watcher.ask("complete", form=ana.offer("More"), typed=""))["refusal"]
    assert await pod.export() == before
    assert [entry["seq"] for entry in (await watcher.ask("log"))["log"]] == [1]


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "null", None])
async def test_another_sites_page_cannot_connect(pod, client, origin):
    await pod.start("sparks")

    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await client.session.ws_connect(f"{await seat_link(pod)}/socket", origin=origin)


async def test_every_answer_carries_the_policy_and_no_secret_is_logged(pod, client, address, caplog):
    await pod.start("sparks")
    seat, watch = await seat_link(pod), await watch_link(pod)
    caplog.set_level(logging.INFO)

    for url in (seat, watch, f"{watch}/overlay", f"{watch}/game.json", f"{seat}x", f"{address}/seat"):
        async with client.session.get(url) as response:
            policy = response.headers["Content-Security-Policy"]
            assert ("default-src 'none'" in policy, "unsafe" in policy) == (True, False)
            assert response.headers["Referrer-Policy"] == "no-referrer"
            assert response.headers["Cache-Control"] == "no-store"
    reader, writer = await asyncio.open_connection("127.0.0.1", Settings().web_port)
    writer.write(f"GET {seat.removeprefix(address)} HTTP/9.x\r\n\r\n".encode())
    assert b" 400 " in await reader.read()
    writer.close()

    assert not [link for link in (seat, watch) if link.rpartition("/")[2] in caplog.text]


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("x" * (limits.MESSAGE_BYTES + 1), WSCloseCode.MESSAGE_TOO_BIG),
        ("{", WSCloseCode.UNSUPPORTED_DATA),
        ('{"ask": "press", "id": 1, "offers": 3}', WSCloseCode.UNSUPPORTED_DATA),
        ('{"x":' + "[" * 16_000, WSCloseCode.UNSUPPORTED_DATA),
    ],
    ids=["too long", "no JSON", "wrong shape", "deep"],
)
async def test_a_message_that_no_page_would_send_closes_the_socket(ana, message, code):
    await ana.socket.send_str(message)

    assert await ana.closed() == code


async def test_moves_past_the_rate_must_wait_on_a_new_connection_too(pod, world, client, monkeypatch):
    monkeypatch.setattr(limits, "MOVES", (3, 0))
    await pod.start("commander", world.ben)
    link = await seat_link(pod)

    answers = [await (await client.open(link)).life("Ana", 1) for _ in range(4)]

    assert ["later" in answer for answer in answers] == [False] * 3 + [True]
    assert (await (await client.open(await seat_link(pod, world.ben))).life("Ana", 1))["made"]


async def test_reads_exports_and_connections_each_have_a_rate(pod, client, monkeypatch):
    for limit in ("READS", "EXPORTS", "CONNECTIONS"):
        monkeypatch.setattr(limits, limit, (2, 0))
    await pod.start("sparks")
    page, _ = [await client.open(link := await watch_link(pod)) for _ in range(2)]

    assert ["refusal" in await page.ask("log") for _ in range(3)] == [False, False, True]
    assert [await client.status(f"{link}/game.json") for _ in range(3)] == [200, 200, 429]
    with pytest.raises(aiohttp.WSServerHandshakeError, match="429"):
        await client.open(link)


async def test_a_table_has_room_for_only_so_many_watchers(pod, world, client, monkeypatch):
    monkeypatch.setattr(limits, "PAGES_FOR_WATCHERS", 1)
    await pod.start("sparks")
    await client.open(await watch_link(pod))

    with pytest.raises(aiohttp.WSServerHandshakeError, match="429"):
        await client.open(await watch_link(pod, world.dee))
    assert (await client.open(await seat_link(pod))).table


async def test_a_shared_watch_link_leaves_room_for_other_links_and_for_its_own_overlay(pod, world, client):
    await pod.start("sparks")
    shared = await watch_link(pod)
    for _ in range(limits.PAGES_FOR_WATCHERS - limits.PAGES_KEPT_FOR_QUIET_LINKS):
        await client.open(shared)

    for _ in range(limits.CONNECTIONS[0]):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="429"):
            await client.open(shared)

    for link in (f"{shared}/overlay", await watch_link(pod, world.dee)):
        assert (await client.open(link)).table


async def test_a_flood_closes_its_own_socket_only(pod, client, ana):
    flooder = await client.open(await watch_link(pod))

    for _ in range(2000):
        await flooder.socket.send_json({"ask": "look", "id": 1})

    assert (await ana.life("Ana", -1))["made"]
    assert await flooder.closed() in (WSCloseCode.POLICY_VIOLATION, WSCloseCode.ABNORMAL_CLOSURE)


async def test_watchers_cannot_take_the_room_of_seats(pod, world, client, monkeypatch):
    for limit, value in {"PAGES": 5, "PAGES_KEPT_FOR_SEATS": 3, "PAGES_FOR_A_SEAT": 2}.items():
        monkeypatch.setattr(limits, limit, value)
    await pod.start("commander", world.ben)
    pages = []

    for link, room in (
        (await watch_link(pod), 2),
        (await seat_link(pod), 2),
        (await seat_link(pod, world.ben), 1),
    ):
        pages += [await client.open(link) for _ in range(room)]
        with pytest.raises(aiohttp.WSServerHandshakeError, match="429"):
            await client.open(link)

    await pages.pop().socket.close()
    assert (await client.open(link)).table


async def test_a_page_that_stops_reading_delays_nobody_and_is_dropped(pod, client, ana, monkeypatch):
    await client.open(await watch_link(pod))
    send, stalled = aiohttp.web.WebSocketResponse.send_frame, []

    async def stall_the_watcher(socket, data, *rest):
        if b'"me":null' in data:
            stalled.append(socket)
            await asyncio.Event().wait()
        await send(socket, data, *rest)

    monkeypatch.setattr(aiohttp.web.WebSocketResponse, "send_frame", stall_the_watcher)
    monkeypatch.setattr(limits, "STALLED_SECONDS", 1)
    for _ in range(5):
        await ana.life("Ana", -1)

    assert (ana.seat("Ana")["life"], len(stalled)) == (35, 1)
    await until(lambda: stalled[0].closed)


async def test_time_is_counted_for_whoever_has_the_turn_and_a_break_is_cut_short(pod, world, client, ana):
    for seconds in (60, 200, 5 * 3600):
        await world.env.advance_time(seconds)
        await pod.do("turn next")

    latecomer = await client.open(await watch_link(pod))
    await ana.until(lambda: ana.table["turn"] == 4)
    for page in (ana, latecomer):
        assert page.news["seconds"] == pytest.approx({"0": 60 + 1800, "1": 200}, abs=10)


async def test_a_port_that_is_taken_is_named(world, tmp_path):
    second = create_bot(Settings(data_dir=tmp_path / "second"))

    with pytest.raises(Refusal, match="PODJUDGE_WEB_PORT"):
        await second.setup_hook()
    await second.close()


async def test_taps_are_refused_only_if_their_own_seat_has_recovered_since(pod, client, snapshot):
    await pod.start("sparks", "Ben", "Cy")
    page = await client.open(await seat_link(pod))
    pads = {name: page.seat(name)["pad"] for name in ("Ana", "Ben")}
    await pod.do("life", amount=-50, player="Ben")

    answers = {name: await page.ask("press", offers=[pad], amounts=[-7]) for name, pad in pads.items()}

    assert answers["Ben"]["refusal"] == snapshot
    assert await pod.seats("life") == {"Ana": 43, "Ben": 7, "Cy": 50}


async def test_each_pad_of_a_run_is_judged_by_when_it_was_tapped(pod, client):
    await pod.start("sparks", "Ben", "Cy")
    page = await client.open(await seat_link(pod))
    cy, old = page.seat("Cy")["pad"], page.seat("Ben")["pad"]
    await pod.do("life", amount=-50, player="Ben")
    await page.until(lambda: page.seat("Ben")["life"] == 7)

    refused = await page.ask("press", offers=[cy, old], amounts=[-2, -1])
    await page.ask("press", offers=[cy, page.seat("Ben")["pad"]], amounts=[-2, -1])

    assert list(refused["stalePads"]) == [old]
    assert await pod.seats("life") == {"Ana": 50, "Ben": 6, "Cy": 48}
