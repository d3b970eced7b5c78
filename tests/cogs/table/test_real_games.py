"""What a real game brings in every format: drains, extra turns, latecomers, the video and old games."""

import json

import pytest

from harness.simulated.world import labels, said
from tests.support.refusals import refusal_code


@pytest.fixture
async def pod(pod, world):
    await pod.start("commander", world.ben, world.cy, world.dee)
    return pod


async def turns(pod, count):
    titles = []
    for _ in range(count):
        await pod.end_turns()
        titles.append(pod.board.embeds[0].title.partition(" · ")[2])
    return titles


async def test_a_drain_is_one_action(pod):
    await pod.press("−2 +6", on=await pod.press("Drain", on=await pod.press("Ana ")))
    assert await pod.seats("life") == {"Ana": 46, "Ben": 38, "Cy": 38, "Dee": 38}

    await pod.do("undo")
    assert set((await pod.seats("life")).values()) == {40}


async def test_an_extra_turn_is_taken_next_and_play_resumes_where_it_left_off(pod):
    await pod.end_turns(2)

    await pod.do("turn extra")

    assert await turns(pod, 3) == ["Ana (extra)", "Dee", "Ana"]


async def test_the_last_extra_turn_given_is_taken_first_and_a_player_who_is_out_gets_none(pod):
    for player in ("Cy", "Ben", "Dee"):
        await pod.do("turn extra", player=player)
    await pod.do("eliminate", player="Ben", reason="conceded")

    assert await turns(pod, 4) == ["Dee (extra)", "Cy (extra)", "Cy", "Dee"]


async def test_a_latecomer_plays_last_and_only_in_the_first_round(pod, world):
    eve, flo = world.member("Eve"), world.member("Flo")
    await pod.end_turns()

    await pod.press("Join", on=await pod.press("More", user=eve), user=eve)

    assert await turns(pod, 4) == ["Cy", "Dee", "Eve", "Ana"]
    assert (await pod.seat("Eve"))["life"] == 40
    assert refusal_code(await pod.refused("game join", flo)) == "wrong_phase"


async def test_the_video_link_is_on_the_board_and_stays_a_link(pod):
    await pod.do("game video", url="table.example/game/a)b [@everyone](x")

    assert "[table.example](https://table.example/game/a%29b%20%5B%40everyone%5D%28x)" in said(pod.board)


@pytest.mark.parametrize("url", ["javascript:alert(1)", "no address", "https://me:secret@table.example"])
async def test_what_is_no_web_address_is_refused(pod, url):
    assert refusal_code(await pod.refused("game video", url=url)) == "bad_address"


async def test_an_earlier_games_log_and_export_are_found_by_its_number(pod):
    await pod.do("life", amount=-40, player="opponents")
    await pod.press("Rematch")

    assert "loses 40 life" in said(await pod.run("game log", game=1))
    [file] = (await pod.run("game export", game=1)).response.attachments
    assert json.loads(await file.read())["status"] == "finished"
    assert "99" in said(await pod.refused("game log", game=99))


async def test_the_lobbys_chatter_is_gone_once_play_begins(pod, world):
    await pod.press("End game, unscored", on=await pod.run("game end"))
    await pod.run("game start", format="commander")
    await pod.press("Join", user=world.ben)

    await pod.press("Begin")

    assert "joins" not in said(pod.board)


async def test_a_closed_lobby_keeps_no_buttons(pod, snapshot):
    await pod.press("End game, unscored", on=await pod.run("game end"))
    await pod.run("game start", format="commander")

    closed = await pod.press("Leave")

    assert said(closed) == snapshot
    assert labels(closed) == []


async def test_a_corrected_game_keeps_only_buttons_that_work(pod, world):
    await pod.do("life", amount=-40, player="opponents")

    await pod.run("result set", world.organizer, game=1, winner="Ben")

    assert labels(pod.board) == ["Log", "Rematch"]
    await pod.press("Rematch")
    assert "End turn" in labels(pod.board)


async def test_correcting_an_extra_turns_number_keeps_the_place_in_the_order(pod):
    await pod.do("turn extra", player="Dee")
    await pod.end_turns()

    await pod.do("turn set", player="Dee", number=9)

    assert await turns(pod, 1) == ["Ben"]


async def test_the_board_promises_no_extra_turn_to_a_player_who_is_out(pod, snapshot):
    await pod.do("turn extra", player="Dee")
    await pod.do("eliminate", player="Dee", reason="conceded")

    assert said(pod.board) == snapshot


async def test_a_double_tap_on_a_drain_counts_once(pod):
    await pod.double_tap("−2 +6", on=await pod.press("Drain", on=await pod.press("Ana ")))

    assert await pod.seats("life") == {"Ana": 46, "Ben": 38, "Cy": 38, "Dee": 38}


async def test_a_page_that_is_refused_is_answered_on_the_same_panel(pod, world, snapshot):
    page = await pod.press("Ben ")
    await pod.do("eliminate", player="Ben", reason="conceded")

    await pod.press("Drain", on=page)

    [panel] = [each for each in world.channel.history(viewer=world.ana) if each.flags.ephemeral]
    assert panel.content == snapshot


async def test_long_names_that_begin_alike_have_different_buttons(pod):
    await pod.do("game guest", names="Christopher Adams, Christopher Bell")

    assert labels(pod.board)[4:6] == ["Chri…dams 40", "Chri…Bell 40"]


async def test_a_latecomers_share_of_life_puts_nobody_out_and_renews_the_opening(pod, world):
    await pod.press("End game, unscored", on=await pod.run("game end"))
    await pod.start("dreamwizards", world.ben)
    await pod.do("life", amount=-80, player="Ben")

    await pod.do("game join", world.cy)

    assert await pod.seats("life") == {"Ana": 67, "Ben": 1, "Cy": 67}
    assert "flips at 101" in said(pod.board)
