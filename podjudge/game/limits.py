"""How much one game holds. Past a limit, an action is refused whole."""

from podjudge.errors import Refusal
from podjudge.words import one_line

AMOUNT = 99_999
TOTAL = 9_999_999
PLAYER_NAME = 32
CARD_NAME = 150
COUNTER_NAME = 24
COUNTER_KINDS = 12


def within(number: int, least: int, most: int, what: str) -> int:
    if not least <= number <= most:
        raise Refusal(f"{what} must be from {least:,} to {most:,}.")
    return number


def typed(text: str, most: int, what: str) -> str:
    """Typed text, made fit to store."""
    text = one_line(text)
    if not 1 <= len(text) <= most:
        raise Refusal(f"{what} must be from 1 to {most} characters long.")
    return text
