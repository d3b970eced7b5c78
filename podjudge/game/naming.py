"""Which seats a player means by what they typed."""

import re

from podjudge.errors import Refusal
from podjudge.game.rules import Game
from podjudge.words import clipped, listed, one_line

MENTION = re.compile(r"<@!?(\d{1,20})>")
GROUPS = ("everyone", "opponents")


def split_people(text: str) -> list[str]:
    """Names between commas, and mentions, which Discord's picker leaves with only a space between."""
    parts = re.split(r"[,;\n]", MENTION.sub(r",\g<0>,", text))
    return [name for part in parts if (name := one_line(part))]


def find_seat(game: Game, text: str, *, exactly: bool = False) -> int | None:
    """By mention, by name, or by the start of just one name."""
    people = {seat.number: game.people[seat.number] for seat in game.state.seats}
    text = one_line(text).casefold()
    if mention := MENTION.fullmatch(text):
        return next((number for number, person in people.items() if person.user_id == int(mention[1])), None)
    names = {person.name.casefold(): number for number, person in people.items()}
    for name in (text, text := text.removeprefix("@")):
        if name in names:
            return names[name]
    if text == "me" and game.actor in people:
        return game.actor
    begun = [number for name, number in names.items() if text and name.startswith(text)]
    return begun[0] if len(begun) == 1 and not exactly else None


def who(game: Game, text: str | None) -> int:
    """One seat, by default the caller's."""
    number = find_seat(game, text if text is not None else "me")
    if number is None:
        asked = f'No one seat here matches "{clipped(one_line(text), 40)}".' if text else "Say which player."
        raise Refusal(f"{asked} Pick {listed(game.state.seats, 'or')}.")
    return number


def who_all(game: Game, text: str | None, by: str | None = None) -> tuple[list[int], int]:
    """The seats that an effect hits, and whose effect it is."""
    cause = who(game, by) if by else None
    if text and find_seat(game, text, exactly=True) is None:
        match one_line(text).casefold().removeprefix("@"):
            case "everyone" | "all":
                numbers = [seat.number for seat in game.state.alive]
            case "opponents":
                # Only the speaker's own effects call the others opponents.
                cause = game.actor if cause is None else cause
                numbers = [seat.number for seat in game.state.alive if seat.number != cause]
            case _:
                numbers = [who(game, name) for name in split_people(text)]
        if not numbers:
            raise Refusal(f"That names nobody. Pick {listed(game.state.alive, 'or')}.")
    else:
        numbers = [who(game, text)]
    return list(dict.fromkeys(numbers)), game.state.active if cause is None else cause
