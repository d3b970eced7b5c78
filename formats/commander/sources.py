"""Commanders as sources of damage: telling them apart, and finding the one that a player means."""

from formats.commander.game import CommanderGame
from formats.commander.state import Source
from podjudge.cards.spelling import key_of
from podjudge.errors import Refusal
from podjudge.game.naming import find_seat
from podjudge.words import front_face, listed

_UNCLAIMED = "card/"


def sources(game: CommanderGame, number: int | None = None) -> list[Source]:
    """Every commander at the table, or one seat's."""
    seats = game.state.seats if number is None else [game.state.seat(number)]
    return [Source(seat, commander, game.noun) for seat in seats for commander in seat.commanders]


def keyed(game: CommanderGame, key: str) -> Source:
    for source in sources(game):
        if source.key == key:
            return source
    raise Refusal(f"That {game.noun} is no longer in this game.")


def label(game: CommanderGame, key: str, *, full: bool = False) -> str:
    """A name for the source that no other source at the table has."""
    if key.startswith(_UNCLAIMED):
        return key.removeprefix(_UNCLAIMED)
    source = keyed(game, key)
    name = source.commander.card.name if full and source.commander.card else str(source)
    twins = sum(str(other) == str(source) for other in sources(game)) > 1
    return f"{name} ({source.seat})" if twins else name


def matching(game: CommanderGame, text: str, among: list[Source]) -> list[Source]:
    """Those called this: by card, else by owner, else by the start of either."""
    named = [source for source in among if source.commander.card]
    number, near = find_seat(game, text, exactly=True), find_seat(game, text)
    return (
        [source for source in among if key_of(text) == key_of(game.named(label(game, source.key)))]
        or [source for source in named if key_of(front_face(text)) == key_of(str(source))]
        or [source for source in among if source.seat.number == number]
        or [source for source in named if key_of(text) and key_of(str(source)).startswith(key_of(text))]
        or [source for source in among if source.seat.number == near]
    )


def one_of(game: CommanderGame, found: list[Source]) -> Source:
    if len(found) > 1:
        choices = listed((label(game, source.key) for source in found), "or")
        raise Refusal(
            f"Each {game.noun} is counted apart. Which one: {choices}?", rule=game.spec.cite("partners")
        )
    return found[0]


def unclaimed_key(game: CommanderGame, name: str) -> str:
    """The key for a card that nobody has set as their commander, the same however it is typed."""
    keys = (key for seat in game.state.seats for key in seat.damage if key.startswith(_UNCLAIMED))
    return next((key for key in keys if is_unclaimed_for(key, name)), _UNCLAIMED + name)


def is_unclaimed_for(key: str, name: str) -> bool:
    """'Krenko' stands for 'Krenko, Mob Boss', but 'Krenko, Tin Street Kingpin' does not."""
    if not key.startswith(_UNCLAIMED):
        return False
    known, name = front_face(key.removeprefix(_UNCLAIMED)), front_face(name)
    return key_of(known) in (key_of(name), key_of(name.partition(",")[0])) or key_of(name) == key_of(
        known.partition(",")[0]
    )
