"""The Damage panel, for damage that is more than life loss: a commander's, infect or lifelink."""

from functools import partial

from cogs.client import Interaction
from cogs.table.play import Play
from cogs.table.widgets import PICKED, bold, seat_meant, toggle, whole_number
from cogs.ui.controls import Field, Style, answers, chosen, control, option, rows_of
from cogs.ui.replies import Reply
from podjudge.errors import Refusal
from podjudge.game.life import deal_damage
from podjudge.game.rules import Game

# The panel keeps all its choices in its controls' ids: the victim, the source, infect and lifelink.
# A source is the key of one that the format adds up, or else the number of the player who deals it.
_Choices = tuple[int, str, bool, bool]


@control("damage")
async def open_damage(interaction: Interaction, game_id: int) -> None:
    def panel(game: Game) -> Reply:
        victim = seat_meant(interaction, game, PICKED)
        attacker = game.state.active
        if victim == attacker and len(game.state.alive) > 1:
            victim = game.state.after(victim).number
        own = (source.key for source in game.damage_sources() if source.owner == attacker)
        source = next(own, str(attacker))
        return _panel(game, (victim, source, False, False))

    await Play(interaction, Game, game_id).show(panel)


@control("damage.choose")
async def _choose(
    interaction: Interaction, game_id: int, part: str, victim: int, source: str, infect: bool, lifelink: bool
) -> None:
    if part == "victim":
        victim = int(chosen(interaction)[0])
    elif part == "source":
        source = chosen(interaction)[0]
    await Play(interaction, Game, game_id).show(partial(_panel, choices=(victim, source, infect, lifelink)))


@control("damage.ask")
async def _ask(
    interaction: Interaction, game_id: int, victim: int, source: str, infect: bool, lifelink: bool
) -> None:
    route = _deal(game_id, 0, victim, source, infect, lifelink)
    await route.ask(interaction, "Damage", Field("amount", "How much?", placeholder="12", max_length=12))


@control("damage.deal")
async def _deal(
    interaction: Interaction,
    game_id: int,
    amount: int,
    victim: int,
    source: str,
    infect: bool,
    lifelink: bool,
) -> None:
    amount = amount or whole_number(answers(interaction)["amount"], "Damage")

    def deal(game: Game) -> None:
        tracked = next((each for each in game.damage_sources() if each.key == source), None)
        if tracked is None and not source.isdigit():
            raise Refusal("That source has left the game. Pick another.")
        by = tracked.owner if tracked else int(source)
        deal_damage(
            game,
            [victim],
            amount,
            game.state.active if by is None else by,
            tracked,
            infect=infect,
            lifelink=lifelink,
        )

    panel = partial(_panel, choices=(victim, source, infect, lifelink))
    await Play(interaction, Game, game_id).act(deal, panel=panel)


def _panel(game: Game, choices: _Choices) -> Reply:
    victim, source, infect, lifelink = choices
    seat = game.state.seat(victim)
    victims = [option(f"To {game.named(s)}", s.number, chosen=s is seat) for s in game.state.alive]
    labels = {each.key: each.label for each in game.damage_sources()}
    rest = "other cards" if labels else "cards"
    labels |= {str(s.number): f"{s}'s {rest}" for s in game.state.alive}
    sources = [option(f"From {game.named(labels[key])}", key, chosen=key == source) for key in labels]
    amounts = [_deal(game.id, amount, *choices).button(str(amount), Style.danger) for amount in range(1, 11)]
    return Reply(
        f"Damage to {bold(game, seat)}, who is at {seat.life}. {game.damage_advice}",
        rows=[
            [_choose(game.id, "victim", *choices).menu("To whom?", victims)],
            [_choose(game.id, "source", *choices).menu("From what?", sources)],
            *rows_of(amounts),
            [
                toggle(_choose(game.id, "", victim, source, not infect, lifelink), "Infect", on=infect),
                toggle(_choose(game.id, "", victim, source, infect, not lifelink), "Lifelink", on=lifelink),
                _ask(game.id, *choices).button("Other…"),
            ],
        ],
    )
