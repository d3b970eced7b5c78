"""Opening a table and seating it."""

import asyncio

import discord

from cogs.client import Interaction
from cogs.table.losses import eliminate_for
from cogs.table.play import Play
from cogs.table.widgets import seat_buttons
from cogs.ui.controls import Field, Style, answers, control
from cogs.ui.replies import Offer, Reply, in_time
from podjudge.errors import Refusal
from podjudge.format import Format
from podjudge.game import limits, lobby
from podjudge.game.naming import MENTION, split_people, who
from podjudge.game.rules import Game, Person
from podjudge.game.step import Phase, require_phase


async def start(
    interaction: Interaction,
    format: Format,
    players: str | None = None,
    *,
    life: int | None = None,
    keep_order: bool = False,
    casual: bool = False,
) -> None:
    play = Play(interaction, Game)
    async with in_time(interaction):
        others = await _people(interaction, players, format) if players else []
        options = await _options(interaction, format)

    def seat(game: Game) -> None:
        lobby.configure(game, life=life, keep_order=keep_order, casual=casual)
        lobby.seat_party(game, others)
        if others:
            lobby.begin(game, options)

    await play.open(format, seat)


@control("lobby.start")
async def start_format(interaction: Interaction, key: str) -> None:
    await start(interaction, interaction.client.services.formats[key])


async def join(interaction: Interaction, game_id: int | None, commander: str | None = None) -> None:
    def sit(game: Game) -> None:
        if not (commander and game.state.is_seated(game.actor)):
            require_phase(game, Phase.LOBBY)
            lobby.join(game, game.actor)
        if commander:
            game.name_commanders(
                game.actor, limits.card_names(commander), interaction.client.services.cards.current
            )

    await Play(interaction, Game, game_id).act(sit, Phase.UNDER_WAY, seated_only=False)


@control("lobby.join")
async def press_join(interaction: Interaction, game_id: int) -> None:
    await join(interaction, game_id)


async def add_guests(interaction: Interaction, game_id: int | None, names: str) -> None:
    play = Play(interaction, Game, game_id)
    async with in_time(interaction):
        people = await _people(interaction, names, (await play.table()).format)
    await play.act(lambda game: lobby.invite(game, people), Phase.LOBBY)


@control("lobby.guest")
async def ask_guests(interaction: Interaction, game_id: int) -> None:
    await Play(interaction, Game, game_id).look(lambda game: None, Phase.LOBBY)
    field = Field("names", "Name, or several with commas", "Sam, Alex", max_length=300)
    await _guests_typed(game_id).ask(interaction, "Add guests", field)


@control("lobby.guests")
async def _guests_typed(interaction: Interaction, game_id: int) -> None:
    await add_guests(interaction, game_id, answers(interaction)["names"])


async def leave(interaction: Interaction, player: str | None) -> None:
    def get_up(game: Game) -> None:
        number = who(game, player)
        if game.state.status == "playing":
            concede = eliminate_for(game.id, number, "conceded", False).button("Concede", Style.danger)
            raise Offer("The game has begun, so leaving it means conceding.", [concede])
        lobby.leave(game, number)

    await Play(interaction, Game).act(get_up, Phase.UNDER_WAY)


@control("lobby.leave")
async def press_leave(interaction: Interaction, game_id: int) -> None:
    play = Play(interaction, Game, game_id)
    if await play.look(_has_guests, Phase.LOBBY):
        await play.show(_who_leaves, Phase.LOBBY)
    else:
        await play.act(lambda game: lobby.leave(game, game.actor), Phase.LOBBY)


@control("lobby.unseat")
async def _unseat(interaction: Interaction, game_id: int, seat: int) -> None:
    await Play(interaction, Game, game_id).act(lambda game: lobby.leave(game, seat), Phase.LOBBY)


async def begin(interaction: Interaction, game_id: int | None) -> None:
    play = Play(interaction, Game, game_id)
    options = await _options(interaction, (await play.table()).format)
    await play.act(lambda game: lobby.begin(game, options), Phase.LOBBY)


@control("lobby.begin")
async def press_begin(interaction: Interaction, game_id: int) -> None:
    await begin(interaction, game_id)


async def rematch(interaction: Interaction, game_id: int | None) -> None:
    previous = await Play(interaction, Game, game_id).look(lambda game: game, Phase.OVER)
    format = interaction.client.services.formats[previous.spec.key]
    options = await _options(interaction, format)
    play = Play(interaction, Game, previous.id)
    await play.open(format, lambda game: lobby.rematch(game, previous, options), previous.people)


@control("lobby.rematch")
async def press_rematch(interaction: Interaction, game_id: int) -> None:
    await rematch(interaction, game_id)


async def reseat(interaction: Interaction, game_id: int | None, players: str | None) -> None:
    def order(game: Game) -> None:
        lobby.reseat(game, [who(game, name) for name in split_people(players)] if players else None)

    await Play(interaction, Game, game_id).act(order, Phase.UNDER_WAY)


@control("lobby.order")
async def ask_order(interaction: Interaction, game_id: int) -> None:
    play = Play(interaction, Game, game_id)
    now = await play.look(lambda game: game.named(", ".join(map(str, game.state.seats))), Phase.UNDER_WAY)
    field = Field("order", "Everyone, in turn order", default=now, max_length=400)
    await _order_typed(game_id).ask(interaction, "Reseat the table", field)


@control("lobby.ordered")
async def _order_typed(interaction: Interaction, game_id: int) -> None:
    await reseat(interaction, game_id, answers(interaction)["order"])


def _has_guests(game: Game) -> bool:
    return any(each.user_id is None for each in game.seated)


def _who_leaves(game: Game) -> Reply:
    return Reply(
        "Who leaves?", rows=seat_buttons(game, game.state.seats, lambda seat: _unseat(game.id, seat))
    )


async def _options(interaction: Interaction, format: Format) -> dict[str, str]:
    house = await interaction.client.services.servers.house(interaction.guild_id, format.key)
    return house.choices(format.spec)


async def _people(interaction: Interaction, text: str, format: Format) -> list[Person]:
    names = split_people(text)
    if len(names) > format.spec.table.max_seats:
        raise lobby.no_room(format.spec)
    return await asyncio.gather(*(person(interaction, name) for name in names))


async def person(interaction: Interaction, name: str) -> Person:
    """A guest, or the member behind a mention. Without a privileged intent, members have to be fetched."""
    if not (mention := MENTION.fullmatch(name)) or interaction.guild is None:
        return Person(name)
    try:
        member = await interaction.guild.fetch_member(int(mention[1]))
    except discord.HTTPException:
        raise Refusal(
            "I cannot find one of those people in this server. Give a guest's name instead."
        ) from None
    return Person(member.display_name, member.id)
