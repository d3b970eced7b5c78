"""The forms for teams, winning, roles, triggers and achievements."""

import tomllib

import pytest

from harness.simulated.studio import filled_in
from harness.simulated.world import controls, labels, said
from podjudge.homebrew import limits
from tests.support.cards import install_cards, row

AMOUNT, WORDS = "How much life, or how many counters", "The counter's name, or the reminder"
RENAME, COUNT = "Name (empty it to remove it)", "How many are dealt"
BY_ROLE, A_STAR = "Whoever meets their role's goal", "A star: both opposite you are out"


@pytest.fixture
async def studio(studio):
    await studio.create("Brew")
    return studio


async def document(studio, format="brew"):
    return tomllib.loads((await studio.file_of(format)).decode())


async def table(studio):
    return (await document(studio)).get("table", {})


async def test_a_trigger_is_added_once_changed_and_removed(studio):
    form = await studio.open("brew", "Add a trigger")
    answers = {"That player": "Gets counters", AMOUNT: "2", WORDS: "rad"}
    await studio.submit(form, answers)
    await studio.change("brew", "Add a trigger", answers)
    assert await table(studio) == {"triggers": [{"when": "upkeep", "counter": "rad", "amount": 2}]}

    await studio.save("brew", "Upkeep: get 2 rad counters", {"That player": "Loses life", AMOUNT: "-3"})
    assert await table(studio) == {"triggers": [{"when": "upkeep", "life": -3}]}

    await studio.save("brew", "Upkeep: lose 3 life", {"That player": "Remove this trigger"})
    assert await table(studio) == {}


async def test_roles_are_gathered_one_at_a_time_and_then_dealt(studio, snapshot):
    king = {"Name": "King", "It is": "Public, and goes first", "Starting life, if it is public": "50"}
    await studio.save("brew", "Add a role", king | {"It wins": "As leader, with only allies left"})
    rebel = {"Name": "Rebel", "It wins": "When the leader is out", COUNT: "2 at 3, 4 players: 3"}
    await studio.save("brew", "Add a role", rebel)
    await studio.save("brew", "Rebel: its text", {"What its player is told": "Down with the King."})
    await studio.save("brew", "Winning", {"Who wins": BY_ROLE})

    for label in ("King: its goal and number", "Rebel: its goal and number", "Rebel: its text"):
        assert said(await studio.change("brew", label, {})).startswith("Nothing was changed.")
    assert (await table(studio))["roles"] == [
        {"name": "King", "count": 1, "public": True, "life": 50, "starts": True, "wins": "leader"},
        {"name": "Rebel", "text": "Down with the King.", "count": {"3": 2, "4": 3}, "wins": "leader-out"},
    ]
    assert said(await studio.change("brew", "King: its goal and number", {RENAME: ""})) == snapshot


async def test_achievements_keep_their_order_and_their_names_apart(studio):
    await studio.save("brew", "Add an achievement", {"Name": "First blood", "Points": "2 points"})
    await studio.save("brew", "Add an achievement", {"Name": "Combo", "Points": "−3"})
    await studio.save("brew", "First blood", {"In one game it can be claimed": "Only by the first"})

    assert "is taken" in said(await studio.change("brew", "Combo", {RENAME: "first BLOOD"}))
    assert (await table(studio))["achievements"] == [
        {"name": "First blood", "points": 2, "once": "first"},
        {"name": "Combo", "points": -3},
    ]


@pytest.mark.parametrize(
    ("before", "button", "answers", "reason"),
    [
        ({}, "Teams", {"Turns": "Shared"}, "“Turns” needs teams"),
        ({}, "Winning", {"Who wins": BY_ROLE}, "Add the roles first"),
        ({"Game": {"Players": "4"}}, "Winning", {"Who wins": A_STAR}, "takes 5 players"),
        (
            {"Winning": {"Who wins": A_STAR}},
            "Teams",
            {"Team size": "Teams of 2"},
            "“Who wins”, under Winning,",
        ),
        ({"Teams": {"Team size": "Teams of 3"}}, "Game", {"Players": "4"}, "“Team size”, under Teams,"),
        (
            {},
            "Commanders",
            {"A deck has": "None", "A signature spell": "An instant or sorcery beside each"},
            "“A signature spell” needs",
        ),
        ({}, "Add a trigger", {"That player": "Gets counters"}, f"“{WORDS}” must not be empty"),
        ({}, "Add a trigger", {"That player": "Gains life", AMOUNT: "-2"}, f"“{AMOUNT}” must be from 1"),
        (
            {},
            "Add a role",
            {"Name": "Spy", "Starting life, if it is public": "9"},
            "would give a secret role away",
        ),
        ({}, "Add a role", {"Name": "Spy", COUNT: "9"}, f"“{COUNT}” must be"),
        ({}, "Add a role", {"Name": "Spy", COUNT: "5 at 2"}, f"“{COUNT}” must be"),
        ({}, "Add an achievement", {"Name": "Big", "Points": "5000"}, "“Points” must be"),
    ],
)
async def test_what_cannot_be_played_is_refused_with_the_reason(studio, before, button, answers, reason):
    for form, given in before.items():
        await studio.save("brew", form, given)
    unchanged = await document(studio)

    refusal = await studio.change("brew", button, answers)

    assert reason in said(refusal)
    assert await document(studio) == unchanged
    again = filled_in(await studio.press("Back to the form", refusal, studio.organizer))
    assert all(again[label] in (answer, None) for label, answer in answers.items())


async def test_giving_up_teams_leaves_nothing_shared(studio):
    await studio.save("brew", "Teams", {"Team size": "Teams of 2", "Life and poison": "Shared"})
    await studio.save("brew", "Teams", {"Team size": "No teams"})

    assert await table(studio) == {"team_size": 1}


async def test_the_commanders_form_sets_types_a_spell_and_one_cast_partner(studio):
    answers = {
        "A deck has": "One, or partners with only one cast",
        "Card types, if not the usual": ["Planeswalker", "Creature"],
        "A signature spell": "An instant or sorcery beside each",
    }
    await studio.save("brew", "Commanders", answers)
    made = await document(studio)
    await studio.save("brew", "Commanders", {"Card types, if not the usual": []})

    assert made["table"] == {"cast_both_partners": False}
    assert made["deck"] == {
        "commanders": 2,
        "commander_types": ["creature", "planeswalker"],
        "signature_spell": True,
    }
    assert "commander_types" not in (await document(studio))["deck"]


async def test_a_name_that_only_hints_at_a_template_offers_it(studio):
    made = await studio.create("Friday Oathbreaker")
    assert "deck" not in await document(studio, "friday")

    panel = await studio.press("Use the Oathbreaker template", made, studio.organizer)

    assert (await document(studio, "friday"))["deck"]["signature_spell"]
    assert "Use the Oathbreaker template" not in labels(panel)


async def test_a_ban_misspelt_before_the_card_data_came_is_pointed_out_afterwards(world, studio, data_dir):
    await studio.save("brew", "Bans", {"Also banned": "Rhystic Stduy"})
    install_cards(data_dir, row("Rhystic Study"))
    await world.restart()

    for command in ("format edit", "format show"):
        assert "did you mean Rhystic Study?" in said(await studio.command(command, format="brew"))
    await studio.save("brew", "Bans", {"Also banned": "Rhystic Study"})
    assert "did you mean" not in said(await studio.command("format edit", format="brew"))


async def test_an_organiser_builds_a_format_with_a_trigger_and_a_way_to_win_from_the_forms_alone(
    studio, snapshot
):
    await studio.save("brew", "Game", {"Starting life": "10"})
    await studio.save("brew", "Winning", {"Who wins": "Whoever's target is the first out"})
    await studio.save("brew", "Add a trigger", {"When": "In each player's end step", AMOUNT: "5"})

    await studio.start("brew", "Ben", "Cy")
    await studio.end_turns(4)

    assert await studio.seats("result") == {"Ana": "loss", "Ben": "win", "Cy": "draw"}
    assert "lose 5 life" in said(await studio.run("rule", query="what happens at my end step"))
    assert said(await studio.run("rule", query="how do i win")) == snapshot


@pytest.mark.parametrize(
    ("name", "typed", "lives"),
    [
        ("2hg", "2HG", [30] * 4),
        ("two headed giant", "two-headed", [30] * 4),
        ("star", "Star", [40] * 5),
        ("kingdom", "king", [50, 40, 40, 40, 40]),
        ("oath breaker", "Oathbreaker", [20] * 3),
    ],
)
async def test_each_template_plays_once_it_is_given_its_name_in_a_hurry(world, studio, name, typed, lives):
    await studio.create(name)

    await studio.start(typed, *(world.member(f"Player {number}") for number in range(1, len(lives))))

    assert list((await studio.seats("life")).values()) == lives


async def test_the_page_holds_every_list_at_its_longest(studio):
    def entries(key, most, line):
        return "".join(f"[[table.{key}]]\n{line.format(n)}\n" for n in range(most))

    file = 'name = "Full"\n[table]\nwin = "last"\n'
    file += entries("roles", limits.ROLES, f'name = "{{}}{"r" * 23}"\ntext = "{"t" * limits.ROLE_TEXT}"')
    file += entries("triggers", limits.TRIGGERS, f'when = "upkeep"\nremind = "{{}}{"*" * 199}"')
    file += entries("achievements", limits.ACHIEVEMENTS, f'name = "{{}}{"*" * 58}"')
    page = await studio.press("Ways to play", await studio.send_file(file.encode()), studio.organizer)

    menus = [item["options"] for item in controls(page) if "options" in item]
    assert list(map(len, menus)) == [limits.TRIGGERS + 2 * limits.ROLES, limits.ACHIEVEMENTS]
    assert "Achievements" in said(await studio.command("format show", format="full"))
    await studio.start("full", "Ben")
    await studio.end_turns()
    assert len(controls(await studio.press("Claim"))) == 2


async def test_a_board_with_every_setting_on_keeps_its_main_buttons(world, studio):
    await studio.create("Kingdoms")
    await studio.save("king", "Loops", {"Repeats of one spell or ability (0 for any)": "4"})
    await studio.save("king", "Add an achievement", {"Name": "Regicide", "Points": "2"})
    await studio.start("king", *(world.member(f"Player {number}") for number in range(5)))
    for card in ("Opt", "Ponder", "Preordain", "Brainstorm"):
        await studio.do("repeat spell", card=card)

    assert {"End turn", "Undo", "More", "My role", "Claim", "Repeats"} <= set(labels(studio.board))
