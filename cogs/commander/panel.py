"""The Commander panel: naming, casting and moving commanders, and correcting their damage."""

from functools import partial
from typing import cast

from cogs.client import Interaction
from cogs.table import slots
from cogs.table.damage_panel import open_damage
from cogs.table.notes import markup
from cogs.table.play import Play
from cogs.table.widgets import PICKED, bold, seat_meant, seat_menu, whole_number
from cogs.ui.controls import Field, Style, answers, chosen, control, option
from cogs.ui.replies import Item, Reply, Rows
from formats.commander import casting, damage
from formats.commander.play import CommanderGame
from formats.commander.sources import Source, keyed, label, sources
from formats.commander.state import Zone
from podjudge.errors import Refusal
from podjudge.game import limits
from podjudge.game.naming import who
from podjudge.game.step import Phase, phase_of
from podjudge.game.table import Table


@slots.FORMAT.filled_for(CommanderGame)
def _format_buttons(game: CommanderGame) -> list[Item]:
    match phase_of(game):
        case Phase.LOBBY:
            return [_ask_name(game.id, PICKED).button(f"Set {game.noun}")]
        case Phase.PLAY:
            return [
                _open(game.id, PICKED).button(game.noun.capitalize()),
                open_damage(game.id).button("Damage"),
            ]
    return []


@control("commander")
async def _open(interaction: Interaction, game_id: int, seat: int) -> None:
    play = Play(interaction, CommanderGame, game_id)
    await play.show(lambda game: _panel(game, seat_meant(interaction, game, seat)))


@control("commander.name")
async def _ask_name(interaction: Interaction, game_id: int, seat: int) -> None:
    game = await Play(interaction, CommanderGame, game_id).look(lambda game: game, Phase.UNDER_WAY)
    seat = seat_meant(interaction, game, seat)
    hint = "Card name" + "; partners with ; between" * (game.most_commanders > 1)
    await _named(game_id).ask(
        interaction,
        f"Set {game.noun}",
        Field("cards", hint, default="; ".join(game.commanders(seat)) or None, max_length=400),
        Field("player", "Whose", default=game.people[seat].name, required=False),
    )


@control("commander.named")
async def _named(interaction: Interaction, game_id: int) -> None:
    typed, catalogue = answers(interaction), interaction.client.services.cards.current
    player = typed.get("player") or None
    await Play(interaction, CommanderGame, game_id).act(
        lambda game: game.name_commanders(who(game, player), limits.card_names(typed["cards"]), catalogue),
        Phase.UNDER_WAY,
        panel=lambda game: _panel(game, who(game, player)),
    )


@control("commander.cast")
async def _cast(interaction: Interaction, game_id: int, key: str, casts: int) -> None:
    def cast_once(game: CommanderGame) -> None:
        if keyed(game, key).commander.casts != casts:
            raise Refusal("That cast was already counted. For another, open the panel from the board again.")
        casting.cast(game, key)

    await Play(interaction, CommanderGame, game_id).act(cast_once, panel=partial(_owners_panel, key=key))


@control("commander.move")
async def _move(interaction: Interaction, game_id: int, key: str) -> None:
    zone = cast("Zone", chosen(interaction)[0])
    play = Play(interaction, CommanderGame, game_id)
    await play.act(lambda game: casting.move(game, key, zone), panel=partial(_owners_panel, key=key))


@control("commander.correct")
async def _ask_correction(interaction: Interaction, game_id: int, seat: int) -> None:
    what, _, key = chosen(interaction)[0].partition(":")
    title = "Times cast from the command zone" if what == "casts" else "Total damage taken"
    await _correct(game_id, seat, what, key).ask(
        interaction, "Correct by hand", Field("total", title, max_length=6)
    )


@control("commander.corrected")
async def _correct(interaction: Interaction, game_id: int, seat: int, what: str, key: str) -> None:
    total = whole_number(answers(interaction)["total"], "That")
    await Play(interaction, CommanderGame, game_id).act(
        lambda game: (
            casting.set_casts(game, key, total)
            if what == "casts"
            else damage.set_total(game, seat, key, total)
        ),
        panel=partial(_panel, number=seat),
    )


@slots.next_steps.register
def _when_not_castable(refusal: casting.NotCastable, table: Table) -> Rows:
    game = table.game()
    assert isinstance(game, CommanderGame)
    return [[_zone_menu(game, keyed(game, refusal.key))]]


def _owners_panel(game: CommanderGame, key: str) -> Reply:
    return _panel(game, keyed(game, key).seat.number)


def _panel(game: CommanderGame, number: int) -> Reply:
    own = sources(game, number)
    lines = [
        f"{source} is {game.zones[source.commander.zone]}. "
        f"From {game.home} it costs {game.cost(source.commander)}."
        for source in own
    ]
    casts = [
        _cast(game.id, source.key, source.commander.casts).button(
            f"Cast {game.named(source)}" if len(own) > 1 else "Cast", Style.primary
        )
        for source in own
    ]
    corrections = [
        option(f"Times {game.named(each)} was cast", f"casts:{each.key}") for each in own if game.taxed
    ]
    corrections += [
        option(f"Damage from {game.named(label(game, each.key))}", f"damage:{each.key}")
        for each in sources(game)
    ]
    return Reply(
        "\n".join([bold(game, game.state.seat(number)), *(markup(game, line) for line in lines)]),
        rows=[
            seat_menu(game, _open(game.id, PICKED), number),
            [*casts, _ask_name(game.id, number).button(f"Set {game.noun}")],
            *([_zone_menu(game, source)] for source in own),
            [_ask_correction(game.id, number).menu("Correct by hand", corrections)],
        ],
    )


def _zone_menu(game: CommanderGame, source: Source) -> Item:
    options = [option(words.capitalize(), zone) for zone, words in game.zones.items()]
    return _move(game.id, source.key).menu(f"Where is {game.named(source)} now?", options)
