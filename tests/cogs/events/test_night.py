import csv
import io
from collections import Counter

import pytest

from harness.simulated.night import calls
from harness.simulated.world import labels, said
from tests.support.refusals import refusal_code


async def test_eleven_players_play_three_rounds(night, world, four):
    members = {each.name: each for each in [*four, *map(world.member, ["Eve", "Finn", "Gus", "Hal", "Ida"])]}
    await night.organize("event create", name="Friday", format="commander", rounds=3, minutes=50)
    for member in members.values():
        await night.press("Join", on=night.message, user=member)
    await night.organize("event add", players="Jo, Kit")
    assert "Sign-up · 11 players" in said(night.message)
    points = Counter()

    async def wins(round, pod, name):
        table = night.table(round, pod)
        question = await table.run("game end", world.organizer, winner=name)
        await table.press("End game", on=question, user=world.organizer)
        points[name] += 3

    # Round 1, with a late arrival.
    await night.as_organizer("Pair round 1")
    first = await night.seating()
    assert list(map(len, first)) == [4, 4, 3]
    assert list(await night.table(1, 1).seats("life")) == first[0]
    await night.press("Join", on=night.message, user=world.member("Lou"))
    assert "In from the next round\nLou" in said(night.message)
    await wins(1, 1, first[0][0])
    await wins(1, 2, first[1][0])
    assert f"pod 3 ({', '.join(first[2])})" in said(await night.refused("event pair", world.organizer))
    await night.organize("event result", pod=3, winner=first[2][1])
    points[first[2][1]] += 3
    await night.press("Drop", on=night.message, user=world.dee)

    # Round 2 goes to time in one pod, across a restart.
    await night.as_organizer("Pair round 2")
    second, slow = await night.seating(), night.table(2, 1)
    assert {name for pod in second for name in pod} == {*members, "Jo", "Kit", "Lou"} - {"Dee"}
    await wins(2, 2, second[1][0])
    await wins(2, 3, second[2][0])
    await night.minutes(41)
    await world.restart()
    await night.minutes(10)
    assert [len(calls(slow, words)) for words in ("ten minutes", "Time!")] == [1, 1]
    assert not calls(night.table(2, 2), "Time!")
    assert "last turns" in said(night.message)
    await slow.accepted("eliminate", world.organizer, player=second[0][-1])
    for _ in second[0]:
        await slow.accepted("turn next", world.organizer)
    points.update(second[0][:-1])

    # Round 3, and a correction of round 1.
    await night.organize("event pair")
    await night.organize("result set", game=1, winner=first[0][1])
    points.update({first[0][0]: -3, first[0][1]: 3})
    for number, pod in enumerate(await night.seating(), 1):
        await wins(3, number, pod[-1])
    report = await night.as_organizer("End event")

    document = await night.document()
    assert +Counter(await night.points()) == +points
    assert [player["name"] for player in document["players"] if player["dropped"]] == ["Dee"]
    assert [pod["result"] for pod in document["rounds"][1]["pods"]] == ["draw", "win", "win"]
    assert document["players"][0]["name"] in report.response.content
    assert labels(night.message) == ["Standings", "Export"]
    assert await night.games() == ["finished"] * 9
    assert "Game 9 · Commander" in await night.read("history")
    assert "Olive" not in await night.read("standings", format="commander")


async def test_a_night_runs_from_buttons_alone(night, world, four):
    await night.organize("event create", name="Friday", format="revolution", rounds=1, minutes=30)
    form = await night.from_the_desk("Add players")
    await night.fill(form, world.organizer, members=four, guests="Sam, Kim\nLee")
    await night.fill(await night.from_the_desk("Drop a player"), world.organizer, player=["Lee"])
    await night.as_organizer("Pair round 1")
    [[one, *_], [other, *_]] = await night.seating()
    await night.fill(await night.from_the_desk("Swap"), world.organizer, one=[one], other=[other])
    assert "Added 10 minutes" in said(
        await night.fill(await night.from_the_desk("Add time"), world.organizer)
    )
    assert "Play in <#" in said(await night.press("My pod", on=night.message))

    pods = await night.from_the_desk("Give a result")
    await night.as_organizer(f"{other} won", on=await night.pick("Pod 1", on=pods, user=world.organizer))
    report = await night.as_organizer("End, with these as draws", on=await night.as_organizer("End event"))

    assert f"**{other}** wins **Friday**" in said(report)
    assert sorted((await night.points()).values()) == [0, 1, 1, 1, 1, 3]


async def test_members_join_drop_and_look_but_do_no_more(night, world, four):
    await night.create(four, minutes=30)
    await night.organize("event pair")
    for command, options in {
        "create": {"name": "Mine"},
        "add": {"players": "Sam"},
        "drop": {"player": "Ben"},
        "pair": {},
        "unpair": {},
        "swap": {"player": "Ana", "other": "Ben"},
        "time": {"minutes": 5},
        "result": {"pod": 1, "winner": "Ana"},
        "end": {},
    }.items():
        assert refusal_code(await night.refused(f"event {command}", **options)) == "not_an_organizer"
    for label in ("Pair", "Organise"):
        assert refusal_code(await night.press(label, on=night.message)) == "not_an_organizer"
    assert refusal_code(await night.press("Join", on=night.message)) == "already_signed_up"
    assert "**Ana** · 0 points" in await night.table(1, 1).read("event standings")
    assert (
        refusal_code(await night.refused("event create", world.organizer, name="Two")) == "channel_has_event"
    )


async def test_the_message_follows_each_turn_and_an_undone_result(night, world, four):
    await night.create(four)
    await night.organize("event pair")
    table = night.table(1, 1)
    await table.do("turn next")
    assert "turn 2" in said(night.message)
    await table.press("End game", on=await table.run("game end", winner="Ben"))
    assert "`1` **Ben** · 3 points" in said(night.message)

    await world.restart()
    await table.do("undo")

    assert "turn 2" in said(night.message)
    assert set((await night.points()).values()) == {0}
    await night.organize("event result", pod=1, winner="cy")
    await night.as_organizer("End it", on=await night.refused("event end", world.organizer))
    await night.organize("result void", game=1)
    assert "voided" in said(night.message)


async def test_a_tie_goes_to_whoever_met_better_players(night):
    await night.create("ABCDEFGH", pairing="mix")
    await night.organize("event pair")
    won, drew = await night.seating()
    await night.organize("event result", pod=1, winner=won[0])
    await night.organize("event result", pod=2, draw=True)
    await night.organize("event add", players="Late")

    text = await night.read("event standings")

    assert f"`1` **{won[0]}** · 3 points · 1-0-0\n" in text
    assert f"`2` **{drew[0]}** · 1 point · 0-1-0 · opp. 0.0%" in text
    assert f"`6` **{won[1]}** · 0 points · 0-0-1 · opp. 33.3%" in text
    assert "`9` **Late** · 0 points" in text


async def test_names_stay_text_in_the_message_and_the_spreadsheet(night):
    await night.create(["=1+1", "**Zoë**", "-2"], name="@everyone")
    await night.organize("event pair")
    assert "\\*\\*Zoë\\*\\*" in said(night.message)
    _, file = (await night.run("event export")).response.attachments
    rows = csv.DictReader(io.StringIO((await file.read()).decode("utf-8-sig")))
    assert {row["name"] for row in rows} == {"'=1+1", "**Zoë**", "'-2"}


async def test_the_largest_event_fits_its_messages(night, world):
    await night.organize("event create", name="_" * 60, format="commander", minutes=50)
    for start in (0, 128):
        await night.organize("event add", players=",".join(f"{n:_>32}" for n in range(start, start + 128)))
    assert refusal_code(await night.press("Join", on=night.message)) == "event_full"
    assert "64 pods" in await night.organize("event pair")
    await night.organize("event result", pod=64, draw=True)
    refusal = await night.refused("event pair", world.organizer)
    assert (refusal_code(refusal), "63 pods" in said(refusal)) == ("unfinished", True)
    assert len(labels(await night.from_the_desk("Give a result"))) == 3


async def test_whoever_is_forgotten_leaves_the_event_and_its_message(night, world, four):
    await night.create(four)
    await night.organize("event pair")
    await night.organize("event result", pod=1, winner="Ben")

    await night.press("Forget me", on=await night.run("forget-me", world.ben), user=world.ben)

    assert "Ben" not in said(night.message) + str(await night.document())
    assert "**Former player 1** · 3 points · dropped" in said(night.message)
    assert not await world.services.events.entered_by(world.ben.id)


async def test_players_of_one_name_can_share_a_pod(night, world):
    await night.create([world.ana, world.member("ana"), world.member("@Ana"), world.member("Me, too")])
    await night.organize("event pair")
    assert set(await night.table(1, 1).seats("life")) == {"Ana", "ana 2", "@Ana 3", "Me too"}


@pytest.mark.parametrize(
    ("command", "options", "answer"),
    [
        ("pair", {}, "needs 3 players, and this event has 2"),
        ("result", {"pod": 1, "winner": "Sam"}, "No round has been paired"),
        ("drop", {"player": "Sa"}, "Pick Sam or Sal"),
        ("add", {"players": "sam"}, "in already"),
        ("add", {"players": " , "}, "Name from 1 to 256"),
        ("add", {"players": "Kim, everyone"}, "is taken"),
        ("create", {"name": "Saturday", "rounds": 0}, "from 1 to 12"),
        ("create", {"name": "Saturday", "minutes": -5}, "from 1 to 600"),
    ],
)
async def test_what_makes_no_sense_is_refused_whole(night, world, command, options, answer):
    await night.create(["Sam", "Sal"], format="revolution")
    assert answer in said(await night.refused(f"event {command}", world.organizer, **options))
    assert await night.points() == {"Sam": 0, "Sal": 0}
