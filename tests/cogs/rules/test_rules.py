import asyncio

import discord
import pytest

from cogs.rules import answers
from harness.simulated.world import controls, labels, said
from podjudge.storage import rulings as storage
from podjudge.storage.rulings import Rulings
from tests.podjudge.rules.kit import install_edition, install_model, model_cache  # noqa: F401
from tests.podjudge.rules.test_rulings import DOUBLER
from tests.support.cards import install_cards, row
from tests.support.refusals import refusal_code


async def rule(world, query, user=None, channel=None, **options):
    return await (user or world.ana).slash(channel or world.channel, "rule", query=query, **options)


async def add(world, title="Take-backs", text="You may undo a misplay.", user=None, **options):
    return await (user or world.organizer).slash(
        world.channel, "ruling add", title=title, text=text, **options
    )


def is_private(result):
    return result.response.ephemeral


async def test_one_passage_in_public_and_related_rules_a_tap_away(world):
    result = await rule(world, "bolas", format="sparks")

    assert said(result).startswith("The Nicol Bolas rule\nWhenever you cast a Nicol Bolas")
    assert "> **Podjudge's ruling:**" in said(result)
    assert said(result).endswith("Stained Glass Sparks · sparks.bolas")
    assert not is_private(result)

    await world.restart()
    related = await world.ben.click(result.response, label="Why Bolas is penalised")
    assert said(related).endswith("sparks.why-bolas")
    assert is_private(related)

    shared = await world.ben.click(related.response, label="Show the table")
    assert (said(shared), is_private(shared)) == (said(related), False)


async def test_the_servers_format_and_choices_apply(world, snapshot):
    db, guild = world.services.db, world.guild.id
    await db.write("INSERT INTO servers (guild_id, default_format) VALUES (?, 'revolution')", [guild])
    await db.write("INSERT INTO server_options VALUES (?, 'revolution.simultaneous', 'all-lose')", [guild])

    assert "30 life" in said(await rule(world, "starting life"))
    assert said(await rule(world, "two die at once")) == snapshot


async def test_in_a_direct_message_each_answer_names_its_format(world):
    result = await world.ana.user.slash("rule", query="starting life")

    named = [result.response.embeds[0].author.name, *(each.partition(":")[0] for each in labels(result)[:3])]
    assert sorted(named) == ["Commander", "Dream Wizards EDH", "Revolution", "Stained Glass Sparks"]


async def test_an_uncovered_question_is_declined_before_the_comprehensive_rules(world, data_dir, snapshot):
    nothing = await rule(world, "trample", format="sparks")
    install_edition(data_dir)
    official = await rule(world, "trample", format="sparks")

    assert said(nothing) == snapshot
    assert is_private(nothing)
    assert said(official).endswith("Comprehensive Rules of March 3, 2031 · cr.trample")


async def test_a_slow_answer_is_acknowledged_first(world, monkeypatch):
    ask = world.services.rules.ask

    async def slow(*arguments):
        await asyncio.sleep(0.1)
        return await ask(*arguments)

    monkeypatch.setattr(world.services.rules, "ask", slow)
    monkeypatch.setattr("cogs.ui.replies._PATIENCE_SECONDS", 0.01)

    result = await rule(world, "bolas", format="sparks")

    [callback] = [each for each in world.env.http_requests if each.path.endswith("/callback")]
    assert callback.json["type"] == discord.InteractionResponseType.deferred_channel_message.value
    assert said(result).startswith("The Nicol Bolas rule")


async def test_autocomplete_offers_titles_and_gives_ids(world):
    await add(world, "Bolas at the prerelease")

    async def offered(typed, **filled):
        choices = await world.ana.autocomplete(world.channel, "rule", "query", typed, **filled)
        return {choice["name"]: choice["value"] for choice in choices}

    assert await offered("bol", format="sparks") == {
        "Bolas at the prerelease (this server)": "server.1",
        "The Nicol Bolas rule": "sparks.bolas",
        "Why Bolas is penalised": "sparks.why-bolas",
    }
    assert "Starting life (Revolution)" in await offered("life")
    assert len(await offered("")) == 25


async def test_a_ruling_is_added_found_and_removed_by_organisers_only(world, snapshot):
    assert refusal_code(await add(world, user=world.ana)) == "not_an_organizer"
    await add(world, text="**Undo** a misplay, @everyone.")

    found = said(await rule(world, "can i undo a misplay", format="sparks"))
    assert found.startswith("Take-backs\n\\*\\*Undo\\*\\* a misplay, @\u200beveryone.")
    assert "This server's ruling for every format, by Olive on " in found

    assert (
        refusal_code(await world.ana.slash(world.channel, "ruling remove", title="take-backs"))
        == "not_an_organizer"
    )
    assert "Removed" in said(await world.organizer.slash(world.channel, "ruling remove", title="take-backs"))
    assert said(await rule(world, "can i undo a misplay", format="sparks")) == snapshot


async def test_another_server_sees_nothing_of_a_ruling(world):
    await add(world)
    elsewhere = world.env.create_guild()
    channel = elsewhere.create_text_channel("table")
    role = elsewhere.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
    zoe = world.member("Zoe", elsewhere, roles=[role])
    await world.env.settle()

    replies = [
        await rule(world, "take-backs", zoe, channel),
        await rule(world, "server.1", zoe, channel),
        await zoe.slash(channel, "ruling list"),
        await zoe.slash(channel, "ruling remove", title="server.1"),
        await world.organizer.user.slash("rule", query="server.1"),
    ]
    message = await world.env.bot.get_channel(channel.id).send(
        **answers.Reply("Old", rows=[[answers.show_rule("server.1").button("Rule")]]).fields()
    )
    replies.append(await zoe.click(message, label="Rule"))

    assert not [each for each in replies if "misplay" in said(each) or "Take-backs" in said(each)]
    assert await zoe.autocomplete(channel, "rule", "query", "take") == []
    assert await zoe.autocomplete(channel, "ruling remove", "title", "") == []
    assert "misplay" in said(await rule(world, "server.1"))


@pytest.mark.parametrize(
    ("title", "text", "why"),
    [
        ("TAKE-BACKS", "Never.", "already a ruling"),
        ("x" * 81, "Fine.", "title to 80 characters"),
        ("Long", "x" * 901, "text to 900"),
        ("\t", "Fine.", "needs both"),
        ("One more", "Fine.", "at most 1 rulings"),
    ],
)
async def test_a_ruling_past_a_cap_is_refused(world, monkeypatch, title, text, why):
    monkeypatch.setattr(storage, "_MOST_RULINGS", 1)
    await add(world)

    assert why in said(await add(world, title, text))
    assert len(await Rulings(world.services.db).of(world.guild.id)) == 1


async def test_the_list_pages_and_opens_a_ruling(world):
    store = Rulings(world.services.db)
    for number in range(1, 18):
        await store.add(
            world.guild.id, "sparks", f"Rule {number}", f"Text {number}", author_id=7, author_name="Al"
        )

    first = await world.ana.slash(world.channel, "ruling list")
    second = await world.ana.click(first.response, label="Next")

    assert said(second).startswith("**Rule 16** (Stained Glass Sparks), by Al on ")
    assert [each["value"] for each in controls(second)[0]["options"]] == ["server.16", "server.17"]
    assert "Text 17" in said((await world.ana.select(second.response, ["server.17"])).followups[0])


async def test_a_forgotten_author_leaves_the_ruling_without_a_name(world):
    await add(world)

    assert await Rulings(world.services.db).forget(world.organizer.id) == 1

    assert "by an organiser on" in said(await rule(world, "take-backs"))


async def test_the_channels_game_sets_the_format(world):
    await world.ana.slash(world.channel, "game start", format="dreamwizards")

    assert said(await rule(world, "starting life")).endswith("dreamwizards.life")


@pytest.fixture
def with_model(model_cache, data_dir):  # noqa: F811
    install_model(data_dir, model_cache)


async def test_the_bot_searches_by_meaning_once_it_has_the_model(with_model, world):
    await asyncio.to_thread(world.services.rules.prepare().join)

    assert said(await rule(world, "venom", format="sparks")).endswith("sparks.poison")


@pytest.fixture
def with_cards(data_dir):
    install_cards(
        data_dir,
        row("Quillmother Drake", "{4}{U}", "Creature — Drake"),
        row("Zogg, the Unready", "{R}", "Legendary Creature — Ogre"),
        row("Nicol Bolas, the Tardy", "{U}{B}{R}", "Legendary Creature — Dragon"),
        row("Twofold Harvest", "{4}{G}", "Enchantment", DOUBLER),
    )


async def test_a_ruling_leads_and_takes_the_side_from_the_askers_seat(with_cards, world, pod):
    await pod.start("sparks", world.ben)
    await pod.do("emblem set", side="light", player="Ben")
    question = "my quillmother drake died, where does it go"

    dark, light, watching = [
        said(await rule(world, question, user)) for user in (world.ana, world.ben, world.cy)
    ]

    assert dark.startswith(
        "**Quillmother Drake is exiled when it would die.** It is Fragile, and you are DARK. "
        "`sparks.fragile`\n"
        "Fragile cards\nAny card that is not Robust"
    )
    assert light.startswith("**Quillmother Drake goes to the graveyard when it dies.**")
    assert "if you are DARK, and goes to the graveyard if LIGHT" in watching
    assert "you are DARK." in said(await rule(world, f"if i were dark and {question}", world.ben))


async def test_a_ruling_on_fade_counters_agrees_with_the_board(with_cards, world, pod):
    await pod.start("sparks", world.ben)
    await pod.press("Double Ana's", on=await pod.run("fade add", card="Twofold Harvest"))
    question = "how many fade counters does quillmother drake get"

    before = said(await rule(world, question))
    await pod.do("fade add", card="Quillmother Drake")
    await pod.end_turns(2)

    assert before.startswith("**Quillmother Drake enters with 10 fade counters.** It would get 5, but")
    assert (await pod.fading())["Quillmother Drake"] == 9
    assert "The one on your board has 9 left." in said(await rule(world, question))
    assert "with 5 fade counters." in said(await rule(world, question, world.ben))
    assert "if its controller is DARK" in said(await rule(world, "does ben's quillmother drake fade"))


async def test_an_extra_turn_is_played_as_the_rulebook_says(with_cards, world, pod, snapshot):
    await pod.start("sparks", world.ben)
    await pod.do("fade add", card="Quillmother Drake")

    await pod.do("turn extra")
    await pod.end_turns(2)

    assert said(await rule(world, "does an extra turn cost me life")) == snapshot
    assert ((await pod.seat("Ana"))["life"], await pod.fading()) == (48, {"Quillmother Drake": 4})


async def test_a_commanders_cost_follows_the_game(with_cards, world, pod):
    await pod.start("commander", world.ben)
    await pod.do("general set", card="Zogg")
    await pod.do("general cast")

    answer = said(await rule(world, "how much does zogg cost"))

    assert answer.startswith("**Ana's Zogg, the Unready costs 3 mana ({R} + 2 tax) from the command zone.**")


async def test_an_organiser_makes_an_answer_the_servers_ruling(with_cards, world):
    question = "i sacrificed quillmother drake while dark, where does it go"
    assert "Make it our ruling" not in labels(await rule(world, question, format="sparks"))
    answer = await rule(world, question, world.organizer, format="sparks")
    assert (
        refusal_code(await world.ana.click(answer.response, label="Make it our ruling")) == "not_an_organizer"
    )

    form = await world.organizer.click(answer.response, label="Make it our ruling")
    title, text = (each["component"]["value"] for each in form.modal["components"])
    assert title == "Quillmother Drake"
    assert text == "Quillmother Drake is exiled when it is sacrificed. It is Fragile, and you are DARK."
    await world.organizer.submit_modal(
        form, {"title": title, "text": "Sacrificed, it reaches the graveyard."}
    )

    again = said(await rule(world, question, format="sparks"))
    assert again.startswith("Quillmother Drake\nSacrificed, it reaches the graveyard.")
    assert "This server's ruling for Stained Glass Sparks, by Olive" in again


async def test_a_passage_can_be_adopted_and_then_leads_even_by_id(world):
    answer = await rule(world, "sparks.proxies", world.organizer)
    form = await world.organizer.click(answer.response, label="Make it our ruling")
    title, text = (each["component"]["value"] for each in form.modal["components"])
    assert (title, set(text) & set(">`\\")) == ("Proxies", set())
    await world.organizer.submit_modal(form, {"title": title, "text": "Any number is fine."})

    ours, theirs = (await rule(world, "sparks.proxies")).response.embeds

    assert (ours.description, theirs.footer.text) == (
        "Any number is fine.",
        "Stained Glass Sparks · sparks.proxies",
    )


async def test_another_formats_word_points_to_that_format(world, snapshot):
    await world.ana.slash(world.channel, "game start", format="dreamwizards")

    answer = await rule(world, "bolas")

    assert said(answer) == snapshot
    shown = await world.ana.click(answer.response, label="Stained Glass Sparks: The Nicol Bolas rule")
    assert said(shown).endswith("sparks.bolas")


async def test_a_card_is_shown_with_its_special_rules(with_cards, world, snapshot):
    shown = said(await world.ana.slash(world.channel, "card", name="Nicol Bolas, the Tardy", format="sparks"))

    assert shown == snapshot
