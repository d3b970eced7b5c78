"""The messages that a page sends over its socket. They are internal, and change with the script."""

import msgspec


class PageMessage(msgspec.Struct, tag_field="ask", tag=str.lower, forbid_unknown_fields=True, kw_only=True):
    id: int
    """A random id that the page chooses, and keeps each time that it sends the message again."""


class Look(PageMessage):
    """A request for the table as it is, and for the open panel if there is one."""

    on: str | None = None


class Press(PageMessage):
    offers: list[str]
    """The pressed offer, or those picked from a menu of several."""
    on: str | None = None
    answers: dict[str, str] | None = None
    amounts: list[int] = []
    """The amount for each offer, if they are life pads."""


class Complete(PageMessage):
    form: str
    typed: str


class LifeLost(PageMessage):
    """A request for what a run of taps that took this much of a player's life may have been part of."""

    seat: int
    amount: int


class Log(PageMessage):
    before: int | None = None


class Search(PageMessage):
    """The names of cards to read."""

    typed: str


class Read(PageMessage):
    name: str


class Ask(PageMessage):
    """A question about the rules or the game, or the id of a rule."""

    question: str


class Show(PageMessage):
    """Show the table something that the server has offered for that: see `showable`."""

    token: str


Message = Look | Press | Complete | LifeLost | Log | Search | Read | Ask | Show
MESSAGES = msgspec.json.Decoder(Message)
