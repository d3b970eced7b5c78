"""What a format's `format.toml` says."""

from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator


class _Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Points(_Section):
    win: int
    draw: int
    loss: int


class Reminder(_Section):
    """Something that players get wrong, said as the game begins."""

    text: str
    rule: str | None = None
    """A passage of this format's rulebook, without the format's prefix."""


class TableSpec(_Section):
    min_seats: int = Field(default=2, ge=1)
    max_seats: int = Field(default=8, le=8)
    life: int = Field(default=20, ge=1)
    life_is_divided: bool = False
    """`life` is the whole table's, shared out among the seats and rounded up."""
    commander_damage: int = Field(default=21, ge=0)
    """Combat damage from one commander that is a loss, in a format that counts it. 0 turns that off."""
    poison: int = Field(default=10, ge=0)
    """Poison counters that are a loss. 0 turns that off."""
    points: Points | None = None
    reminders: tuple[Reminder, ...] = ()

    @model_validator(mode="after")
    def _seats_make_a_range(self) -> Self:
        if self.min_seats > self.max_seats:
            raise ValueError("min_seats is more than max_seats")
        return self


class Option(_Section):
    """A ruling that a server may make differently."""

    about: str
    choices: dict[str, str] = Field(min_length=2)
    """Each value and what it means, the default first."""
    rule: str

    @property
    def default(self) -> str:
        return next(iter(self.choices))


class FormatSpec(_Section):
    key: str
    """The folder's name, which commands and stored games use."""
    name: str
    summary: str = ""
    parent: "FormatSpec | None" = None
    table: TableSpec = TableSpec()
    deck: dict[str, Any] = {}
    """Read by the format's deck rules, which know its shape."""
    options: dict[str, Option] = {}
    """By full name, as in `sparks.refade`; a format has its parent's too."""
    rulebook: Path
    passages: frozenset[str]
    """The anchors in this format's own rulebook."""

    @property
    def lineage(self) -> "tuple[FormatSpec, ...]":
        """This format, then those that it extends."""
        return (self, *self.parent.lineage) if self.parent else (self,)

    def cite(self, anchor: str) -> str | None:
        """The id of the nearest passage with this anchor, as in `sparks.bolas`."""
        return next((f"{spec.key}.{anchor}" for spec in self.lineage if anchor in spec.passages), None)
