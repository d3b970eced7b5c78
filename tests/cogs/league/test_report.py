import io
import threading

import discord
from PIL import Image

from cogs.table.board.channels import Channels
from harness.simulated.club import Club
from harness.simulated.world import said
from podjudge.game.game import Person
from podjudge.game.undo import Undo
from podjudge.league import chart
from podjudge.storage.timelines import timeline_of
from podjudge.table import Request


async def courses(club):
    services = club.world.services
    timeline = await timeline_of(services.db, await services.tables.at(club.channel.id))
    return {course.name: course for course in timeline.courses}


def lives(course):
    return list(dict.fromkeys(life for _, life in course.life))


async def test_the_report_says_who_won_how_and_how_long_it_took(club, world, monkeypatch):
    threads, draw = [], chart.draw
    monkeypatch.setattr(chart, "draw", lambda each: threads.append(threading.current_thread()) or draw(each))
    await club.start("commander", "李明", "*Kim*")
    await club.do("general set", card="Cromat")
    await club.do("counter", name="poison", amount=10, player="*Kim*")
    await club.end_turns(2)
    await world.env.advance_time(95 * 60)

    await club.run("life", amount=-40, player="李明")
    [report] = club.reports

    assert said(report).splitlines() == [
        "Game 1 · Commander",
        "**Ana wins as the last player standing.**",
        "",
        "🏆 **Ana** · win · Cromat",
        "李明 · out on turn 3: 0 life · Seat 2 in the chart",
        "\\*Kim\\* · out on turn 1: 10 poison",
        "3 turns · 1 h 35 min",
    ]
    assert not report.flags.ephemeral
    assert Image.open(io.BytesIO(await report.attachments[0].read())).format == "PNG"
    assert len(threads) == 1
    assert threading.main_thread() not in threads
    assert "`1` **Ana**" in said(await club.press("Standings", on=report))


async def test_the_chart_marks_recoveries_and_eliminations_but_nothing_undone(club):
    await club.start("sparks", "Sam")
    await club.do("life", amount=500)
    await club.do("life", amount=-600)
    await club.do("undo")
    await club.do("undo")
    await club.do("life", amount=-50, player="Sam")
    await club.do("life", amount=-9, player="Sam")

    ana, sam = (await courses(club)).values()

    assert (lives(ana), ana.recoveries, ana.out) == ([50], [], False)
    assert (lives(sam), sam.recoveries, sam.out) == ([50, 7, -2], [(0.5, 7)], True)


async def test_losses_that_the_table_overruled_are_not_marked(club):
    await club.start("sparks", "Sam", "Kim")
    await club.press("Still alive", on=await club.run("life", amount=-50, player="Sam"))
    await club.do("eliminate", player="Kim", reason="conceded")
    await club.do("game revive", player="Kim", life=20)
    await club.press("End game", on=await club.run("game end", winner="Ana"))

    _, sam, kim = (await courses(club)).values()

    assert sam.recoveries == []
    assert (lives(kim), kim.out) == ([50, 20], False)
    assert "· out" not in said(club.reports[-1])


async def test_a_recovery_that_was_judged_again_is_marked_once(club):
    await club.start("sparks", "Sam", "Kim")
    others = await club.press("Others fell", on=await club.run("life", amount=-50, player="Sam"))
    await club.pick("Kim", on=others)
    await club.press("End game", on=await club.run("game end", winner="Ana"))
    assert [len(course.recoveries) for course in (await courses(club)).values()] == [0, 1, 1]


async def test_an_abandoned_game_has_no_report(club):
    await club.start("sparks", "Sam")
    await club.press("End game, unscored", on=await club.run("game end"))
    assert not club.reports


async def test_the_result_stands_when_discord_refuses_the_report(club, world):
    await club.start("commander", "Sam")
    for path in ("/webhooks/*", "/channels/*/messages"):
        world.env.inject_error("POST", path, status=403, code=50013, times=None)
    await club.run("eliminate", player="Sam")
    assert not club.reports
    assert (await club.standings())[0].startswith("`1` **Ana**")


async def test_a_report_that_was_never_posted_follows_the_next_start_once(club, world):
    await club.start("commander", "Sam")
    for path in ("/webhooks/*", "/channels/*/messages"):
        world.env.inject_error("POST", path, status=403, code=50013)
    await club.run("eliminate", player="Sam")

    counts = []
    for _ in range(3):
        counts.append(len(club.reports))
        await world.restart()
        await world.env.settle()

    assert counts == [0, 1, 1]


async def test_where_files_are_forbidden_the_report_comes_without_its_chart(club, world, snapshot):
    no_files = {world.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    club.channel = world.guild.create_text_channel("plain", overwrites=no_files)
    await club.play("sparks", "Sam")
    [report] = club.reports
    assert said(report) == snapshot
    assert not report.attachments


def now_reading(club, message):
    return next(each for each in club.channel.history() if each.id == message.id)


async def test_an_ending_that_is_judged_again_withdraws_the_first_report(club, snapshot):
    await club.start("commander", "Sam")
    ending = await club.run("life", amount=-40, player="Sam")

    [first] = club.reports

    await club.pick("Ana", on=await club.press("Others fell", on=ending))

    first = now_reading(club, first)
    assert said(first) == snapshot
    assert not first.attachments
    assert not first.components
    assert said(club.reports[-1]) == snapshot


async def test_a_report_that_is_overtaken_on_its_way_is_withdrawn(club, world, monkeypatch):
    post = Channels.post

    async def undone_meanwhile(self, channel_id, reply, **options):
        if reply.files:
            ana, table = Person("Ana", world.ana.id), await world.services.tables.at(channel_id)
            await world.services.tables.make(
                Request("test", 1, world.guild.id, channel_id, ana, table.ended_at), Undo()
            )
        return await post(self, channel_id, reply, **options)

    monkeypatch.setattr(Channels, "post", undone_meanwhile)
    await club.play("sparks", "Sam")
    assert not club.reports
    assert "withdrawn" in said(club.channel.history()[-1])


async def test_a_report_carries_an_organisers_later_word_from_any_channel(club, world, snapshot):
    await club.play("revolution", "Sam", "Kim")
    [report] = club.reports
    await club.play("sparks", "Sam")
    await world.restart()
    office = Club(world, world.guild.create_text_channel("office"))

    await office.organize("result void", game=1)
    assert now_reading(club, report).content == snapshot
    await office.organize("result set", game=1, winner="Kim")

    assert "🏆 **Kim** · win · 3 points" in now_reading(club, report).content
    assert now_reading(club, report).content == snapshot
    assert now_reading(club, report).attachments


async def test_a_correction_stands_though_the_report_is_out_of_reach(club, world):
    await club.play("sparks", "Sam")
    world.env.inject_error("PATCH", "/channels/*/messages/*", status=404, code=10008, times=None)
    await club.organize("result set", game=1, winner="Sam")
    assert (await club.standings())[0].startswith("`1` **Sam**")


async def test_an_ending_that_is_taken_back_withdraws_its_report(club, snapshot):
    await club.start("commander", "Sam")
    await club.run("life", amount=-40, player="Sam")
    [first] = club.reports
    await club.do("undo")
    assert "withdrawn" in said(now_reading(club, first))

    redone = await club.run("redo")
    [second] = club.reports
    assert said(now_reading(club, second)) == snapshot

    await club.press("Still alive", on=redone)
    assert "withdrawn" in said(now_reading(club, second))
