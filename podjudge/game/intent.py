"""Intents: what a control stands for, as data. Each is a move, a page, a form or a front end's own action.

A posted control holds its intent as a token, which ends in a fingerprint of the intent's fields. So fields
may change freely: a token that was made for other fields is refused, never misread. A move's name is stored
in the log, so it stays once released.
"""

import base64
import hashlib
import json
from functools import cache
from typing import Any, ClassVar, Literal

from pydantic import BaseModel, ConfigDict
from pydantic_core import to_json

from podjudge.errors import Refusal

INTENTS: "dict[str, type[Intent]]" = {}
ActionKind = Literal["log", "help", "decks", "board", "link"]


class OutdatedControl(Refusal):
    """The refusal of a control that an earlier version posted, or whose intent has been forgotten."""

    def __init__(self) -> None:
        super().__init__("That button is out of date, so nothing changed. Try again on the current table.")


class Intent(BaseModel):
    """Whatever a control stands for. It is frozen, and is known by its name."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    intent_name: ClassVar[str]

    def __init_subclass__(cls, name: str = "", **options: Any) -> None:
        super().__init_subclass__(**options)
        if name in INTENTS:
            raise ValueError(f"Two intents are named {name}.")
        if name:
            cls.intent_name, INTENTS[name] = name, cls

    @property
    def repeatable(self) -> bool:
        """Whether its control is meant to be tapped several times running, as life and +1 are."""
        return False

    @property
    def token(self) -> str:
        """A short text that gives it back: its name, its values in order, and its fingerprint."""
        kind = type(self)
        fields, defaults = _fields_and_defaults(kind)
        values = [getattr(self, field) for field in fields]
        while values and values[-1] == defaults[len(values) - 1]:
            values.pop()
        return f"{kind.intent_name}{to_json(values).decode()}{_fingerprint(kind)}"

    @classmethod
    def from_token(cls, token: str) -> "Intent":
        name, _, rest = token.partition("[")
        values, _, fingerprint = rest.rpartition("]")
        kind = INTENTS.get(name)
        if kind is None or fingerprint != _fingerprint(kind):
            raise OutdatedControl
        try:
            return kind.model_validate(dict(zip(kind.model_fields, json.loads(f"[{values}]"), strict=False)))
        except ValueError:
            raise OutdatedControl from None


@cache
def _fingerprint(kind: type[Intent]) -> str:
    """Four characters that change with the fields' names, order, types or defaults."""
    fields = [(name, field.annotation, field.default) for name, field in kind.model_fields.items()]
    return base64.urlsafe_b64encode(hashlib.blake2b(repr(fields).encode(), digest_size=3).digest()).decode()


@cache
def _fields_and_defaults(kind: type[Intent]) -> tuple[list[str], list[object]]:
    return list(kind.model_fields), [field.default for field in kind.model_fields.values()]


class FrontEndAction(Intent, name="errand"):
    """An action that needs more than the game. Each front end does it in its own way, or not at all."""

    what: ActionKind
