import asyncio
import re

import discord
import pytest

from cogs.events import pod_threads
from harness.simulated.club import Club
from harness.simulated.night import Night, calls
from harness.simulated.studio import Studio
from harness.simulated.world import said
from podjudge.play import pod_games
from tests.support.refusals import refusal_code


async def test_a_pod_pings_its_members_and_nobody_else(night, world):
    await night.create([world.ana, world.ben, "Sam"])
    await night.organize("event pair")
    [call] = [each.json for each in world.env.http_requests if "Play here" in str(each.json)]
    assert set(map(int, call["allowed_mentions"]["users"])) == {world.ana.id, world.ben.id}
    assert len(night.table(1, 1).boards) == 1


async def test_a_double_tap_pairs_once(night, world, four):
    await night.create(four)
    await night.at_once(*[(world.organizer, night.message, "Pair round 1")] * 2)
    assert (len(night.threads), await night.games()) == (1, ["playing"])


async def test_a_pairing_can_be_taken_back_until_play_starts(night, world, four):
    await night.create([*four, "Sam", "Kim"])
    await night.organize("event pair")
    await night.from_the_desk("Take back")
    assert (await night.document())["rounds"] == []

    await night.organize("event pair")

    assert (len(night.threads), await night.games()) == (2, ["abandoned", "abandoned", "playing", "playing"])
    await night.table(1, 2).accepted("turn next", world.organizer)
    assert refusal_code(await night.refused("event unpair", world.organizer)) == "play_has_started"
    [[one, *_], [other, *_]] = await night.seating()
    assert (
        refusal_code(await night.refused("event swap", world.organizer, player=one, other=other))
        == "play_has_started"
    )


async def test_a_bye_is_a_win_and_can_be_swapped(night, world):
    await night.create("ABCDE", format="revolution")
    await night.organize("event pair")
    [[first, *rest]], [resting] = await night.seating(), (await night.document())["rounds"][0]["byes"]

    await night.organize("event swap", player=resting, other=first)

    assert list(await night.table(1, 1).seats("life")) == [resting, *rest]
    assert {name for name, points in (await night.points()).items() if points} == {first}


async def test_a_new_turn_order_reaches_the_export(night, four):
    await night.create(four)
    await night.organize("event pair")
    order = (await night.seating())[0][::-1]
    await night.table(1, 1).do("game order", night.world.organizer, players=", ".join(order))
    assert await night.seating() == [order]


@pytest.mark.parametrize(
    ("owner", "step"), [(pod_threads.PodThreads, "of"), (pod_games.PodGames, "_open_once")]
)
async def test_a_crash_while_pods_are_opened_makes_none_twice(night, world, monkeypatch, owner, step):
    await night.create("ABCDEFGHIJK")
    real, done = getattr(owner, step), []

    async def dying(*arguments):
        done.append(await real(*arguments))
        if len(done) >= 2:
            raise asyncio.CancelledError
        return done[-1]

    with monkeypatch.context() as patch:
        patch.setattr(owner, step, dying)
        await night.run("event pair", world.organizer)
    await world.restart()

    assert (len(night.threads), await night.games()) == (3, ["playing"] * 3)
    for number, players in enumerate(await night.seating(), 1):
        table = night.table(1, number)
        assert (list(await table.seats("life")), len(calls(table, "Play here"))) == (players, 1)


async def test_a_crash_just_after_a_pods_game_commits_still_ends_with_a_board(night, world, monkeypatch):
    await night.create("ABC")

    def dying(outcome):
        raise asyncio.CancelledError

    monkeypatch.setattr(world.services.tables.outcomes, "publish", dying)
    await night.run("event pair", world.organizer)
    assert (await night.games(), night.table(1, 1).boards) == (["playing"], [])

    await world.restart()

    assert (await night.games(), len(night.table(1, 1).boards)) == (["playing"], 1)


@pytest.fixture
async def threadless(world):
    denied = {world.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
    channel = world.guild.create_text_channel("hall", overwrites=denied)
    await world.env.settle()
    return Night(world, channel)


@pytest.mark.parametrize("way", ["command", "start", "button"])
async def test_without_threads_a_pod_starts_in_a_channel_of_its_own(threadless, world, way):
    await threadless.create([world.ana, world.ben, "Sam"], minutes=30)
    assert "permission Create Public Threads" in await threadless.organize("event pair")
    table = Club(world)

    if way == "command":
        await table.run("event play")
    elif way == "start":
        await table.start("commander", world.ben, "Sam")
    else:
        menu = await threadless.press("Choose", on=await threadless.press("My pod", on=threadless.message))
        await world.ana.select(menu.response, [world.channel])

    await threadless.minutes(30)
    assert len(calls(table, "Time!")) == 1
    await table.press("End game", on=await table.run("game end", winner="Sam"))
    assert await threadless.points() == {"Sam": 3, "Ana": 0, "Ben": 0}


async def test_a_pod_that_played_without_the_board_counts_in_the_season(threadless):
    await threadless.create("ABC")
    await threadless.organize("event pair")
    await threadless.organize("event result", pod=1, winner="A")
    await threadless.organize("event result", pod=1, winner="B")
    assert (await threadless.standings(format="commander"))[0] == "`1` **B** · 1 win in 1 game · 100%"


async def test_an_undo_does_not_stop_the_clock_but_an_organiser_can(night, world, four):
    await night.create(four, minutes=20)
    await night.organize("event pair")
    table = night.table(1, 1)
    await table.do("life", amount=-5)
    await night.minutes(20)

    await table.do("undo")

    assert (await table.seats("life"))["Ana"] == 40
    assert "last turns" in said(night.message)
    await night.organize("event time", minutes=15)
    await table.end_turns(6)
    await night.minutes(15)
    assert [len(calls(table, words)) for words in ("ten minutes", "Time!")] == [2, 2]
    await table.end_turns(5)
    assert set((await night.points()).values()) == {1}


async def test_a_deleted_message_can_be_posted_again(night, world, four):
    await night.create(four)
    await night.message.delete()
    await night.organize("event pair")
    assert "Round 1 · 4 players" in await night.read("event show")


async def test_a_round_can_be_paired_again_without_a_no_show(night, world, four):
    await night.create([*four, "Sam", "Kim", "Lee"])
    await night.organize("event pair")

    dropped = await night.accepted("event drop", world.organizer, player="lee")
    await night.as_organizer("Pair round 1", on=await night.as_organizer("Take back", on=dropped))

    assert list(map(len, await night.seating())) == [3, 3]
    assert "Lee" not in await night.points()


async def test_a_double_tap_calls_the_draws_once(night, world, four):
    await night.create(four)
    await night.organize("event pair")
    offer = await night.refused("event pair", world.organizer)

    replies = await night.at_once(*[(world.organizer, offer, "Call them draws")] * 2)

    assert sorted(reply.ephemeral for reply in replies) == [False, True]


async def test_an_organiser_who_plays_can_say_me(night, world):
    await night.create(["me", "Mel", "Sam"])
    await night.organize("event pair")
    await night.organize("event result", pod=1, winner="Me")
    assert await night.points() == {"Olive": 3, "Mel": 0, "Sam": 0}


async def test_a_draw_given_twice_leaves_the_eliminated_their_loss(night, world, four):
    await night.create(four)
    await night.organize("event pair")
    await night.table(1, 1).do("eliminate", player="Ben", reason="conceded")

    await night.organize("event result", pod=1, draw=True)

    assert (
        refusal_code(await night.refused("event result", world.organizer, pod=1, draw=True)) == "same_result"
    )
    assert await night.points() == {"Ana": 1, "Ben": 0, "Cy": 1, "Dee": 1}


async def test_a_result_says_what_it_replaces_and_asks_which_round_in_an_old_thread(night, world, four):
    await night.create(four)
    for winner in ("Ana", "Cy"):
        await night.organize("event pair")
        await night.organize("event result", pod=1, winner=winner)
    old = night.table(1, 1)

    asked = await old.refused("event result", world.organizer, pod=1, winner="Ben")

    assert refusal_code(asked) == "which_round"
    assert re.findall(r"\d+", said(asked)) == ["1", "1", "2"]
    told = await old.organize("event result", pod=1, winner="Ben", round=1)
    assert told.endswith("This replaces a win for Ana.")
    assert await night.points() == {"Ana": 0, "Ben": 3, "Cy": 3, "Dee": 0}


async def test_a_closed_pod_cannot_be_brought_back_by_undo(night, four):
    await night.create(four)
    await night.organize("event pair")
    await night.organize("event unpair")

    assert refusal_code(await night.table(1, 1).refused("undo")) == "game_is_final"
    assert "An organiser closed this pod" in said(night.table(1, 1).board)
    await night.organize("event pair")
    assert await night.games() == ["abandoned", "playing"]


async def test_an_event_follows_its_format_until_it_is_paired(night, world, four):
    studio = Studio(world)
    await studio.create("Brew")
    await night.create(four, format="brew")
    await studio.save("brew", "Points", {"Points for a win, a draw and a loss": "5, 2, 1"})
    await night.organize("event pair")
    await studio.command("format retire", format="brew")

    assert "retired" in said(await night.refused("event swap", world.organizer, player="Ana", other="Ben"))
    assert await night.games() == ["playing"]
    assert (await night.document())["points"] == {"win": 5, "draw": 2, "loss": 1}


async def test_a_member_is_told_of_a_guest_of_their_name(night, world, snapshot):
    await night.create(["ben", "Sam"])

    assert await night.read("event join", world.ben) == snapshot
    assert "guest" not in await night.read("event join", world.cy)


async def test_a_game_in_a_pods_thread_is_named_as_what_holds_it_up(night, world, four, snapshot):
    await night.create(four)
    await night.organize("event pair")
    await night.organize("event unpair")
    table = night.table(1, 1)
    await table.start("sparks", "Sam")

    assert (await night.organize("event pair")).splitlines()[-1] == snapshot

    await table.press("End game", on=await table.run("game end", winner="Sam"))
    await night.organize("event pair")
    assert await night.games() == ["abandoned", "finished", "playing"]


@pytest.mark.parametrize(("announcements", "thread_type"), [(False, 11), (True, 10)])
async def test_a_pods_thread_is_of_the_type_that_its_channel_takes(
    world, four, monkeypatch, announcements, thread_type
):
    monkeypatch.setattr("simcord.backend.models.channel.THREAD_TYPES", (10, 11))  # simcord lacks type 10
    night = Night(world, world.guild.create_news_channel("news") if announcements else world.channel)
    await night.create(four)
    await night.organize("event pair")

    asked = [each.json["type"] for each in world.env.http_requests if each.path.endswith("/threads")]
    assert asked == [thread_type]
    assert await night.games() == ["playing"]
