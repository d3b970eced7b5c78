"""Death rewards and style points, under the board's More."""

from cogs.client import Interaction
from cogs.table.play import Play
from cogs.table.widgets import PICKED, bold, seat_meant, seat_menu, whole_number
from cogs.ui.controls import Field, answers, chosen, control, option
from cogs.ui.replies import Reply
from formats.sparks import powers
from formats.sparks.play import Sparks
from podjudge.game.naming import who

_STYLE_LANDS = {"guru": "Guru lands (3 each)", "apac": "APAC lands (1 each)", "euro": "EURO lands (1 each)"}


@control("reward.open")
async def open_rewards(interaction: Interaction, game_id: int, seat: int) -> None:
    await Play(interaction, Sparks, game_id).show(
        lambda game: _panel(game, seat_meant(interaction, game, seat))
    )


@control("reward")
async def _take(interaction: Interaction, game_id: int, seat: int) -> None:
    died, _, choice = chosen(interaction)[0].partition(":")
    await Play(interaction, Sparks, game_id).act(
        lambda game: powers.death_reward(game, seat, died, proliferate=choice == "proliferate")
    )


@control("style.ask")
async def ask_style(interaction: Interaction, game_id: int) -> None:
    name = await Play(interaction, Sparks, game_id).look(lambda game: game.people[game.actor].name)
    lands = (Field(kind, label, "0", required=False, max_length=2) for kind, label in _STYLE_LANDS.items())
    whose = Field("player", "Whose", default=name, required=False)
    await _style_typed(game_id).ask(interaction, "Revealed from the opening hand", *lands, whose)


@control("style")
async def _style_typed(interaction: Interaction, game_id: int) -> None:
    typed = answers(interaction)
    lands = {kind: whole_number(typed.get(kind) or "0", "A number of lands") for kind in _STYLE_LANDS}
    await Play(interaction, Sparks, game_id).act(
        lambda game: powers.style_points(game, who(game, typed.get("player") or None), **lands)
    )


def _panel(game: Sparks, number: int) -> Reply:
    options = [
        option(f"{died.capitalize()}: {choice}", f"{died}:{choice}")
        for died, reward in powers.DEATH_REWARDS.items()
        for choice in ("proliferate", reward)
    ]
    return Reply(
        f"What of {bold(game, game.state.seat(number))}'s died or was destroyed? "
        "Exile gives nothing, and a card of two types gives one reward.",
        rows=[
            seat_menu(game, open_rewards(game.id, PICKED), number),
            [_take(game.id, number).menu("What died, and the reward", options)],
        ],
    )
