"""The repeat counter's buttons: +1 on the board, and the rest in a panel."""

from functools import partial

from cogs.client import Interaction
from cogs.table import slots
from cogs.table.notes import markup
from cogs.table.play import Play
from cogs.table.turns import end_turn_button
from cogs.table.widgets import whole_number
from cogs.ui.controls import Field, Style, answers, chosen, control, option
from cogs.ui.replies import Item, Reply, Rows
from formats.revolution import repeats
from formats.revolution.play import Revolution
from formats.revolution.state import Repeat
from podjudge.game.naming import who
from podjudge.game.step import Phase, phase_of
from podjudge.game.table import Table
from podjudge.words import clipped

_ON_THE_BOARD = 5


@slots.FORMAT.filled_for(Revolution)
def _format_buttons(game: Revolution) -> list[Item]:
    return [_open(game.id, 0).button("Repeats")] if phase_of(game) is Phase.PLAY else []


@slots.SHORTCUTS.filled_for(Revolution)
def _plus_one_buttons(game: Revolution) -> list[Item]:
    """The newest labels, those in use now taking the place of those at zero."""
    state = game.state
    shown = sorted(state.repeats, key=lambda repeat: (repeat.count > 0, repeat.id))[-_ON_THE_BOARD:]
    buttons = [_plus_one(game, repeat) for repeat in state.repeats if repeat in shown]
    return buttons if phase_of(game) is Phase.PLAY else []


def counting_buttons(game: Revolution, id: int) -> Rows:
    """Under a reply about this count, so that the loop goes on with taps."""
    repeat = repeats.counted(game, id)
    return [
        [
            _count(game.id, id, 1).button(f"+1 {clipped(repeat.name, 40)}", Style.success),
            _take_back(game.id, id).button("−1"),
        ]
    ]


@control("repeats")
async def _open(interaction: Interaction, game_id: int, id: int) -> None:
    picked = next(map(int, chosen(interaction)), id)
    await Play(interaction, Revolution, game_id).show(partial(_panel, id=picked))


@control("repeat.count")
async def _count(interaction: Interaction, game_id: int, id: int, times: int) -> None:
    await Play(interaction, Revolution, game_id).act(
        lambda game: repeats.count(game, id, times), panel=partial(_panel, id=id)
    )


@control("repeat.back")
async def _take_back(interaction: Interaction, game_id: int, id: int) -> None:
    await Play(interaction, Revolution, game_id).act(
        lambda game: repeats.take_back(game, id), panel=partial(_panel, id=id)
    )


@control("repeat.drop")
async def _drop(interaction: Interaction, game_id: int, id: int) -> None:
    await Play(interaction, Revolution, game_id).act(lambda game: repeats.drop(game, [id]), panel=_panel)


@control("repeat.ask")
async def _ask(interaction: Interaction, game_id: int, is_spell: bool) -> None:
    name = await Play(interaction, Revolution, game_id).look(lambda game: game.people[game.actor].name)
    card = Field("card", "Spell" if is_spell else "Card", max_length=150)
    times = Field("times", "Times so far", default="1", required=False, max_length=5)
    whose = Field("player", "Who casts it" if is_spell else "Who owns the card", default=name, required=False)
    ability = Field(
        "ability", "Which ability, if it has several", required=False, max_length=repeats.ABILITY_NAME
    )
    copy = Field("copy", "Which copy or token, if several", "1", required=False, max_length=2)
    fields = (card, times, whose) if is_spell else (card, times, whose, ability, copy)
    await _named(game_id, is_spell).ask(
        interaction, f"Count {'a spell' if is_spell else 'an ability'}", *fields
    )


@control("repeat.named")
async def _named(interaction: Interaction, game_id: int, is_spell: bool) -> None:
    typed, catalogue = answers(interaction), interaction.client.services.cards.current
    times = whole_number(typed.get("times") or "1", "The number of times")
    copy = whole_number(typed.get("copy") or "1", "The copy")

    def named(game: Revolution) -> Repeat:
        seat = who(game, typed.get("player") or None)
        if is_spell:
            return repeats.spell(catalogue, seat, typed["card"])
        return repeats.ability(catalogue, seat, typed["card"], typed.get("ability"), copy)

    await Play(interaction, Revolution, game_id).act(
        lambda game: repeats.count(game, repeats.track(game, named(game)), times),
        panel=lambda game: _panel(game, repeats.track(game, named(game))),
    )


@slots.next_steps.register
def _when_fifth(refusal: repeats.FifthRefused, table: Table) -> Rows:
    game = table.game()
    return [[end_turn_button(game, f"Forgot? End {game.people[game.state.active].name}'s turn")]]


def _panel(game: Revolution, id: int = 0) -> Reply:
    """With no such id, it opens on the newest count."""
    counts = game.state.repeats
    naming = [_ask(game.id, True).button("Count a spell"), _ask(game.id, False).button("Count an ability")]
    if not counts:
        return Reply(
            "When a loop starts, name it once. After that it is one tap on the board.", rows=[naming]
        )
    current = next((repeat for repeat in counts if repeat.id == id), counts[-1])
    options = [option(game.named(each), each.id, chosen=each is current) for each in counts]
    return Reply(
        markup(game, f"{current}: {current.count} of {repeats.LIMIT}."),
        rows=[
            [_open(game.id, -1).menu("Which count", options)] if len(counts) > 1 else [],
            [
                _take_back(game.id, current.id).button("−1"),
                *(
                    _count(game.id, current.id, n).button(f"+{n}", Style.success)
                    for n in range(1, repeats.LIMIT + 1)
                ),
            ],
            [*naming, _drop(game.id, current.id).button("Drop")],
        ],
    )


def _plus_one(game: Revolution, repeat: Repeat) -> Item:
    namesakes = sum(other.name == repeat.name for other in game.state.repeats) > 1
    name = clipped(repeat.name, 36) + f" ({clipped(game.people[repeat.seat].name, 16)})" * namesakes
    style = Style.danger if repeat.count == repeats.LIMIT else Style.success
    return _count(game.id, repeat.id, 1).button(f"+1 {name} · {repeat.count}/{repeats.LIMIT}", style)
