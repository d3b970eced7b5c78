"""The [deck] table of a `format.toml`."""

from pydantic import BaseModel, ConfigDict, Field


class DeckSpec(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    size: int = Field(default=100, ge=1)
    size_is_minimum: bool = False
    copies: int = Field(default=1, ge=1)
    """Of each card other than a basic land."""
    cards_may_allow_more: bool = True
    """Whether a card such as Relentless Rats lifts that limit."""

    commanders: int = Field(default=0, ge=0, le=2)
    """The most that a deck has; two must be partners. With any, the deck keeps to their colours."""
    commander_title: str = "commander"
    companions: bool = False
    banned_as_companion: frozenset[str] = frozenset()

    pool: str = "commander"
    """The Scryfall format whose cards and bans this one starts from."""
    sets: frozenset[str] = frozenset()
    """If any are given, a card also needs a paper printing in one of them."""
    banned: tuple[str, ...] = ()
    """Added to the bans of the format that this one extends."""
    unbanned: tuple[str, ...] = ()
    """Legal, although the pool or the extended format bans them."""
    watch_list: frozenset[str] = frozenset()
