"""Entering permanents: by name, from the player's saved deck, or by their counters if the name is unknown."""

from cogs.client import Interaction
from cogs.sparks.emblem_panel import power
from cogs.table import slots
from cogs.table.choices import own_cards
from cogs.table.play import Play
from cogs.table.widgets import seat_meant, whole_number
from cogs.ui.controls import Field, Style, answers, chosen, control, option
from cogs.ui.replies import Item, Reply, Rows, show
from formats.sparks import naming
from formats.sparks.naming import Arrival
from formats.sparks.play import Sparks
from formats.sparks.powers import is_bolas
from podjudge.game.naming import who
from podjudge.game.table import Table
from podjudge.words import front_face, plural


async def add(
    interaction: Interaction, game_id: int | None, cards: str, player: str | int | None, counters: int | None
) -> None:
    def seat(game: Sparks) -> int:
        return player if isinstance(player, int) else who(game, player)

    arriving = naming.arrivals(interaction.client.services.cards.current, cards, counters)
    await Play(interaction, Sparks, game_id).act(
        lambda game: naming.add(game, seat(game), arriving),
        rows=lambda game: _follow_ups(game, seat(game), arriving),
    )


@control("fade.add")
async def press_add(interaction: Interaction, game_id: int, seat: int) -> None:
    game = await Play(interaction, Sparks, game_id).look(lambda game: game)
    seat = seat_meant(interaction, game, seat)
    names = await own_cards(interaction, game) if seat == game.actor else []
    catalogue = interaction.client.services.cards.current
    fading = naming.would_fade(catalogue, names)
    if not fading:
        await _ask(interaction, game, seat)
        return
    options = [
        option(str(each), front_face(each.card)[:100], plural(each.full, "fade counter")) for each in fading
    ]
    menus = [
        [_from_deck(game_id, seat, start).menu(f"{part[0].label} to {part[-1].label}", part, most=25)]
        for start in range(0, min(len(options), 100), 25)
        for part in [options[start : start + 25]]
    ]
    typing = _press_type(game_id, seat).button("Type a name…")
    await show(interaction, Reply("The cards in your deck that fade:", rows=[*menus, [typing]]))


@control("fade.add.deck")
async def _from_deck(interaction: Interaction, game_id: int, seat: int, menu: int) -> None:
    await add(interaction, game_id, ";".join(chosen(interaction)), seat, None)


@control("fade.add.type")
async def _press_type(interaction: Interaction, game_id: int, seat: int) -> None:
    await _ask(interaction, await Play(interaction, Sparks, game_id).look(lambda game: game), seat)


@control("fade.add.typed")
async def _typed(interaction: Interaction, game_id: int) -> None:
    typed = answers(interaction)
    counters = whole_number(typed["counters"], "Fade counters") if typed.get("counters") else None
    await add(interaction, game_id, typed["cards"], typed.get("player") or None, counters)


@control("fade.add.counted")
async def _counted(interaction: Interaction, game_id: int, seat: int, menu: int) -> None:
    counters, _, name = chosen(interaction)[0].partition(":")
    await add(interaction, game_id, name, seat, int(counters) if counters else None)


@slots.next_steps.register
def _when_nothing_enters(refusal: naming.NothingEnters, table: Table) -> Rows:
    game = table.game()
    assert isinstance(game, Sparks)
    return _follow_ups(game, refusal.seat, refusal.arriving)


async def _ask(interaction: Interaction, game: Sparks, seat: int) -> None:
    await _typed(game.id).ask(
        interaction,
        "Add permanents",
        Field("cards", "Card, or several with ; between", "Mind Stone; Blastoderm", max_length=2000),
        Field("player", "Whose", default=game.people[seat].name, required=False),
        Field("counters", "Fade counters", "Leave empty: I look them up", required=False, max_length=4),
    )


def _follow_ups(game: Sparks, seat: int, arriving: list[Arrival]) -> Rows:
    """A menu of counters for each unknown card, and the penalty if Bolas was among them."""
    unknown = [arrival for arrival in arriving if arrival.unknown][:4]
    rows: list[list[Item]] = [[_counters_menu(game, seat, place, each)] for place, each in enumerate(unknown)]
    if any(each.match.card and is_bolas(game, each.match.card.name) for each in arriving):
        rows.append([power(game, seat, "bolas").button("It was cast: Bolas penalty", Style.danger)])
    return rows


def _counters_menu(game: Sparks, seat: int, place: int, arrival: Arrival) -> Item:
    meant = [option(f"I meant {name}", f":{name}"[:100]) for name in arrival.match.suggestions]
    counts = [option(plural(count, "fade counter"), f"{count}:{arrival.typed}"[:100]) for count in range(17)]
    return _counted(game.id, seat, place).menu(f"Counters for {arrival.typed}", meant + counts)
