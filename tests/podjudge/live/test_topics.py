"""Each topic's facts, from a question in words, without the model."""

import pytest

from formats.commander.casting import Cast, NameCommanders
from formats.sparks.adding import Add
from formats.sparks.emblem import SetEmblem
from podjudge.game.counters import ChangeCounter
from podjudge.game.game import NOBODY, Person
from podjudge.game.life import ChangeLife, DealDamage
from podjudge.game.turns import EndTurn
from tests.podjudge.game.kit import begun, kill, make
from tests.podjudge.homebrew.kit import template
from tests.podjudge.rules.kit import FORMATS

SPARKS, COMMANDER, REVOLUTION = (FORMATS[key] for key in ("sparks", "commander", "revolution"))
KINGDOMS = template("kingdoms")


def with_commanders(format):
    return make(
        begun(format, 4),
        NameCommanders(seat=0, cards="Zorblax, the Unknown"),
        NameCommanders(seat=1, cards="Quillon, Made Up"),
        Cast(commander="0/0"),
        DealDamage(targets=(1,), amount=6, source="0/0"),
        DealDamage(targets=(0,), amount=4, source="1/0"),
        ChangeCounter(targets=(2,), name="poison", amount=3),
        ChangeCounter(targets=(3,), name="monarch", amount=1),
        EndTurn(),
    )


def with_permanents():
    return make(
        begun(SPARKS, 4),
        Add(seat=0, cards=("Glimmerwort",), counters=3),
        Add(seat=1, cards=("Fizzwhistle",), counters=1),
        Add(seat=2, cards=("Snarkleberry",), counters=2),
        SetEmblem(seat=2, side="light", protected=True),
        SetEmblem(seat=3, side="light"),
        EndTurn(),
    )


@pytest.mark.parametrize(
    ("question", "fact"),
    [
        ("whose turn is it?", "It is Ben's turn, turn 2."),
        ("who goes next", "Next to play: Cy, then Dee, then Ana, then Ben."),
        ("what am i at", "Ana has 26 life."),
        ("tell me bens life", "Ben has 24 life."),
        ("who has the least life", "Ben has the least life, 24."),
        ("how much poison is Cy on", "Cy has 3 poison."),
        ("who's the monarch", "Dee is the monarch."),
        ("what does my commander cost", "Ana's Zorblax, the Unknown costs its mana cost plus 2 tax from"),
        ("how much has zorblax dealt", "Zorblax, the Unknown has dealt 6 to Ben."),
        ("how much commander damage have i taken", "Ana has taken 4 from Quillon, Made Up."),
        ("how much has my commander dealt to cy", "Cy has taken 0 from Zorblax, the Unknown."),
        ("who is my target", "Ana's target is Dee, and Ben is hunting Ana."),
        ("who is hunting cy", "Dee is hunting Cy, and Cy's target is Ben."),
        ("who wins if i kill cy", "If Cy fell to 0 life now, Dee would win"),
        ("does ben win if i die", "If Ana fell to 0 life now, Ben would win"),
        ("what if i take 5 damage", "If Ana took 5 damage now, Ana would stay in at 21 life."),
        (
            "what if zorblax hits ben for 15",
            "If Ben took 15 damage from Zorblax, the Unknown now, Ben would be out",
        ),
        ("what if cy and dee both die", "If Cy and Dee fell to 0 life now, the table would have to decide"),
        ("if ben swings at me for 9 am i dead", "If Ana took 9 damage now, Ana would stay in at 17 life."),
        ("who wins if dee takes 10", "If Dee took 10 damage now, Dee would stay in at 20 life."),
        ("what if i gain 5", "If Ana gained 5 life now, Ana would stay in at 31 life."),
        ("what if i go down to 5", "If Ana went to 5 life now, Ana would stay in at 5 life."),
        ("is cy close to dying", "Cy has 30 life."),
        ("what if i take 1234567 damage", "Damage must be from 1 to 99,999."),
    ],
)
async def test_a_game_with_commanders(ask, question, fact):
    assert (await ask(REVOLUTION, with_commanders(REVOLUTION), question)).fact.startswith(fact)


@pytest.mark.parametrize(
    ("question", "fact"),
    [
        ("am i light or dark", "Ana is DARK."),
        ("who is light", "Cy and Dee are LIGHT, and Ana and Ben are DARK."),
        ("who has protection", "Cy is protected from everything until their next turn begins."),
        ("is dee protected", "Dee is not protected."),
        ("what does ben have to exile", "Ben must exile Fizzwhistle."),
        ("what must i exile", "Ana has nothing to exile now, and nothing goes at Ana's next upkeep."),
        (
            "how long does glimmerwort have",
            "Ana's Glimmerwort has 3 fade counters and goes at their 3rd upkeep",
        ),
        ("how long does snarkleberry have", "Cy's Snarkleberry does not fade while Cy is LIGHT."),
        ("what happens if i die now", "If Ana fell to 0 life now, Ana would recover and stay in at 7 life."),
        ("what happens if dee dies now", "If Dee fell to 0 life now, Dee would be out."),
        ("what if i concede now", "If Ana conceded now, Ana would be out."),
        ("what if cy takes 4", "If Cy took 4 damage now, Cy would stay in at 50 life, being protected."),
    ],
)
async def test_a_game_of_sparks(ask, question, fact):
    assert (await ask(SPARKS, with_permanents(), question)).fact.startswith(fact)


async def test_a_permanents_time_follows_the_servers_option(ask):
    game = with_permanents()
    options = SPARKS.spec.options["sparks.fade_exile"].choices
    game.state.options["sparks.fade_exile"] = next(each for each in options if each != "last-counter")
    assert "4th upkeep" in (await ask(SPARKS, game, "how long does glimmerwort have")).fact


async def test_a_what_if_tells_of_the_cascade(ask):
    answer = await ask(SPARKS, with_permanents(), "what happens if dee dies now")
    assert (answer.rule, answer.more[1]) == ("cascade", "• The cascade flips Cy to DARK.")


async def test_a_general_costs_what_its_format_says(ask):
    format = FORMATS["dreamwizards"]
    answer = await ask(format, with_commanders(format), "what does my general cost")
    assert "costs 6 mana, or its mana value if that is more" in answer.fact


@pytest.mark.parametrize(
    "question",
    [
        "how does commander damage work",
        "what happens when a player dies",
        "what happens if my creature dies",
        "how much life do we start with",
        "does the tax go up if my commander is countered",
        "can ben respond to my trigger",
        "who is my target",
        "am i light or dark",
    ],
)
async def test_a_rules_question_or_another_formats_topic_is_passed_on(ask, question):
    assert await ask(COMMANDER, with_commanders(COMMANDER), question) is None


@pytest.mark.parametrize(
    ("name", "question", "about"),
    [
        ("Will", "how much life does will have", 1),
        ("Will", "what will happen if i die now", 0),
        ("Mary Jane", "how much life does mary jane have", 1),
        ("🔥Björn_99🔥", "what is bjorn at", 1),
        ("Jonathan", "how much life does jonathon have", 1),
        ("Ben", "how much life does <@123456789012345678> have", 1),
    ],
)
async def test_names_as_they_are_typed(ask, name, question, about):
    game = begun(COMMANDER, 4)
    game.people[1] = Person(name, 123456789012345678)
    assert (await ask(COMMANDER, game, question)).about == about


async def test_a_watcher_may_ask_and_one_who_is_out_cannot_die_again(ask, snapshot):
    game = kill(begun(COMMANDER, 3), 2)
    assert (await ask(COMMANDER, game, "what am i at", seat=NOBODY)).fact.endswith("and Cy is out.")
    assert "Ana would win" in (await ask(COMMANDER, game, "who wins if ben dies", seat=NOBODY)).fact
    assert (await ask(COMMANDER, game, "what happens if cy dies")).fact == snapshot


async def test_teams_share_their_life_turn_and_fate(ask):
    format = template("two-headed-giant")
    game = make(begun(format, 4), ChangeLife(targets=(3,), amount=-5))
    facts = {
        "whose turn is it": "It is Ana and Ben's turn, turn 1.",
        "what is cy at": "Cy and Dee share 25 life.",
        "what's our life": "Ana and Ben share 30 life.",
        "what are we at": "Ana and Ben share 30 life.",
        "who is on my team": "Ana is on a team with Ben, against Cy and Dee.",
        "who is my teammate": "Ana is on a team with Ben, against Cy and Dee.",
        "how much poison does cy have": "Cy and Dee share 0 poison.",
        "how much poison do we have": "Ana and Ben share 0 poison.",
        "who wins if cy dies": "If Cy fell to 0 life now, Ana and Ben would win: Cy and Dee would be out.",
    }
    assert {question: (await ask(format, game, question)).fact for question in facts} == facts


async def test_a_public_role_stands_for_its_player_and_a_hidden_one_for_nobody(ask):
    game = begun(KINGDOMS, 5)
    king, asker = game.state.seats[:2]

    assert (await ask(KINGDOMS, game, "what if the king dies", seat=asker.number)).about == king.number
    hidden = await ask(KINGDOMS, game, "how much life does the assassin have", seat=asker.number)
    assert hidden is None or hidden.about is None


@pytest.mark.parametrize(
    ("question", "topic", "about"),
    [
        ("whos winning", "life", None),
        ("read me the totals", "life", None),
        ("have i been hit by quillon", "commander-damage", 0),
        ("who wins if i take out dee", "who-wins", 3),
    ],
)
async def test_table_talk_is_read_for_its_topic_and_player(ask, question, topic, about):
    answer = await ask(COMMANDER, with_commanders(COMMANDER), question)
    assert (answer.topic, answer.about) == (topic, about)


async def test_a_player_is_told_their_own_role_in_private(ask):
    game = begun(KINGDOMS, 5)
    for seat in game.state.seats:
        answer = await ask(KINGDOMS, game, "what is my role", seat=seat.number)
        assert answer.is_private
        assert answer.fact.startswith(f"Your role is {seat.secret_role}.")


@pytest.mark.parametrize("players", [5, 6])
async def test_no_public_answer_depends_on_a_hidden_role(ask, players):
    one = begun(KINGDOMS, players)
    king, asker, *others = one.state.seats
    kill(one, *(seat.number for seat in others[2:]))
    other = one.rehearsal()
    hidden = [seat.secret_role for seat in one.state.seats[1:]]
    for seat, role in zip(other.state.seats[1:], [*hidden[1:], hidden[0]], strict=True):
        seat.secret_role = role
    questions = ["who is the bandit", "who is on whose team", "who wins if someone dies", "what if i die now"]
    for name in map(one.name_of, (king.number, others[0].number, others[-1].number)):
        questions += [f"who wins if {name} dies", f"what if i kill {name}", f"what is {name}'s role"]
        questions += [f"is {name} my ally", f"what if {name} takes 60 damage", f"what if {name} concedes now"]
    for question in questions:
        first, second = [await ask(KINGDOMS, game, question, seat=asker.number) for game in (one, other)]
        assert first == second, question
        assert not first.is_private


async def test_a_name_alone_asks_the_last_question_again(ask):
    game = with_commanders(COMMANDER)
    await ask(COMMANDER, game, "how much poison do i have", speaker="ana")
    assert (await ask(COMMANDER, game, "and cy?", speaker="ana")).topic == "counters"
    assert (await ask(COMMANDER, game, "what am i at", speaker="ana")).topic == "life"
