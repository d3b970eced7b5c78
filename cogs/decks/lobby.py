"""Bringing a saved deck to the table. The others learn its commander and its verdict, and nothing more."""

from cogs.client import Interaction
from cogs.decks.checking import verdict_of
from cogs.table import slots
from cogs.table.play import Play
from cogs.ui.controls import chosen, control, option
from cogs.ui.replies import Item, Reply, in_time, show
from cogs.ui.text import escape
from podjudge.errors import Refusal
from podjudge.game import lobby
from podjudge.game.rules import Game
from podjudge.game.state import ChosenDeck
from podjudge.game.step import Phase
from podjudge.storage.decks import SavedDeck, SavedDecks


@slots.FORMAT.filled_for(Game)
def _lobby_button(game: Game) -> list[Item]:
    return [_open_decks(game.id).button("Choose deck")] if game.state.status == "lobby" else []


async def use_deck(interaction: Interaction, game_id: int | None, deck: SavedDeck) -> None:
    services, play = interaction.client.services, Play(interaction, Game, game_id)
    format, catalogue = (await play.table()).format, services.cards.current
    async with in_time(interaction):
        verdict = await verdict_of(services, deck, format, interaction.guild_id)
    leaders = [
        card.name for card in map(catalogue.find, deck.cards) if card and format.deck.can_command(card)
    ]
    choice = ChosenDeck(id=deck.id, verdict=verdict, legends=leaders)
    await play.act(
        lambda game: lobby.choose_deck(game, choice, list(deck.commanders), catalogue),
        Phase.UNDER_WAY,
        panel=lambda game: Reply(
            f"You are playing **{escape(deck.name)}**. Nobody else sees its name or list."
        ),
        seated_only=False,
    )


@control("lobby.decks")
async def _open_decks(interaction: Interaction, game_id: int) -> None:
    decks = await SavedDecks(interaction.client.services.db).all(interaction.user.id)
    if not decks:
        raise Refusal("You have no saved decks, and need none to play. /validate checks a list and saves it.")
    menu = _use(game_id).menu("Your decks", [option(deck.name, deck.id) for deck in decks])
    await show(interaction, Reply("Which deck are you playing?", rows=[[menu]]))


@control("lobby.deck")
async def _use(interaction: Interaction, game_id: int) -> None:
    deck = await SavedDecks(interaction.client.services.db).get(
        interaction.user.id, int(chosen(interaction)[0])
    )
    if deck is None:
        raise Refusal("You no longer have that deck. /deck list shows yours.")
    await use_deck(interaction, game_id, deck)
