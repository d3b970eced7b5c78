"""The schema of a format's `format.toml`."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, StrictBool, field_validator, model_validator

from podjudge.spec.achievements import Achievement
from podjudge.spec.roles import GOALS, RoleSpec
from podjudge.spec.triggers import Trigger
from podjudge.spec.values import MOST_SEATS, Keys, Whole, lower
from podjudge.words import listed, plural

STAR_SEATS = 5
Win = Literal["last", "target", "star", "roles"]


class Points(Keys):
    win: Whole
    draw: Whole
    loss: Whole


class Reminder(Keys):
    """A tip on something that players get wrong, said as the game begins."""

    text: str = ""
    """The tip's words. If they are left out, those of the base's reminder on that rule."""
    rule: str | None = None
    """A passage of this format's rulebook, without the format's prefix."""


class TableSpec(Keys):
    min_seats: Whole = Field(default=2, ge=1, le=MOST_SEATS)
    max_seats: Whole = Field(default=MOST_SEATS, ge=1, le=MOST_SEATS)
    life: Whole = Field(default=20, ge=1, le=99_999)
    life_is_divided: bool = False
    """Whether `life` is the whole table's, shared out among the seats and rounded up."""
    commander_damage: Whole = Field(default=0, ge=0, le=9_999)
    """Damage from one commander that is a loss. 0 turns that off."""
    cast_both_partners: StrictBool = True
    """Whether a player who has cast one of two commanders from the command zone may also cast the other."""
    poison: Whole = Field(default=10, ge=0, le=9_999)
    """Poison counters that are a loss. 0 turns that off."""
    team_size: Whole = Field(default=1, ge=1, le=MOST_SEATS // 2)
    """How many neighbouring seats make a team. 1 is everyone for themselves."""
    shared_life: bool = False
    """A team has one life total and one poison count, and goes out as one."""
    shared_turns: bool = False
    win: Annotated[Win, BeforeValidator(lower)] = "last"
    """Who wins: the last player or team standing; whoever's target, the seat before theirs, is the first out;
    in a star, whoever has both players across the table out; or whoever meets the goal of their role."""
    win_when_out: bool = False
    """In a star or with roles, a player who is out can still win. Teammates always can."""
    neighbors_are_allies: bool = False
    """In a star, "opponents" means only the two players across the table."""
    roles: tuple[RoleSpec, ...] = ()
    """The roles. They are dealt only if `win` is "roles", so that forms can gather them one at a time."""
    show_role_when_out: bool = False
    triggers: tuple[Trigger, ...] = ()
    repetitions: Whole = Field(default=0, ge=0, le=99)
    """The most times that one spell or ability happens until another player's turn. 0 sets no limit."""
    achievements: tuple[Achievement, ...] = ()
    points: Points | None = None
    reminders: tuple[Reminder, ...] = ()

    @model_validator(mode="after")
    def _seats_make_a_range(self) -> Self:
        if self.min_seats > self.max_seats:
            raise ValueError("min_seats is more than max_seats")
        return self

    @field_validator("achievements")
    @classmethod
    def _names_differ(cls, achievements: tuple[Achievement, ...]) -> tuple[Achievement, ...]:
        if len({each.name.casefold() for each in achievements}) < len(achievements):
            raise ValueError("must each have a name of its own")
        return achievements

    @property
    def sizes(self) -> list[int]:
        """The numbers of players that can play."""
        return [size for size in range(self.min_seats, self.max_seats + 1) if self.fits(size)]

    @property
    def players(self) -> str:
        """The `sizes` in words: "5 players", "4 or 6 players" or "2 to 8 players"."""
        *fewer, most = sizes = self.sizes
        if len(sizes) > 2 and most - sizes[0] == len(fewer):
            return f"{sizes[0]} to {most} players"
        return listed([*fewer, plural(most, "player")], "or")

    def fits(self, players: int) -> bool:
        """Whether the teams, the roles and the way to win all work with this many players."""
        if self.win == "star":
            return players == STAR_SEATS
        if self.win == "roles":
            return len(self.roles_at(players)) == players
        if self.team_size > 1:
            return players % self.team_size == 0 and players > self.team_size
        return True

    def roles_at(self, players: int) -> list[RoleSpec]:
        """The roles that are dealt to this many players, each as often as it is dealt."""
        return [role for role in self.roles for _ in range(role.dealt_at(players)) if self.win == "roles"]

    def role_named(self, name: str) -> RoleSpec:
        return next(role for role in self.roles if role.name == name)

    def leader(self, players: int | None = None) -> str:
        """The leader as a sentence names them, as in "the King"."""
        roles = self.roles_at(players) if players else self.roles
        return next((f"the {role.name}" for role in roles if role.wins == "leader"), "the leader")

    def goal(self, role: RoleSpec) -> str:
        """When a role wins, as the rest of a sentence that starts with the role."""
        return GOALS[role.wins].format(leader=self.leader())

    @property
    def has_points(self) -> bool:
        """Whether players earn points, for results or for achievements."""
        return bool(self.points or self.achievements)

    def earned(self, result: Literal["win", "draw", "loss"] | None) -> int | None:
        """The points for a result, or None in a format without points."""
        return getattr(self.points, result) if self.points and result else None


class Option(Keys):
    """A ruling that a server may make differently."""

    about: str
    choices: dict[str, str] = Field(min_length=2)
    """Each value and what it means, the default first."""
    rule: str

    @property
    def default(self) -> str:
        return next(iter(self.choices))


class WrittenRule(Keys):
    """A rule in an organiser's own words, as plain text, which `/rule` searches."""

    title: str = Field(min_length=1)
    text: str = Field(min_length=1)


class FormatFile(Keys):
    """The file's schema, for a folder and a server alike. `table` is whole once its base has filled it in."""

    name: str = Field(min_length=1)
    summary: str = ""
    extends: str | None = None
    table: TableSpec = TableSpec()
    deck: dict[str, Any] = {}
    """The [deck] table, unparsed. The format's deck rules know its shape."""
    options: dict[str, Option] = {}
    rules: tuple[WrittenRule, ...] = ()


@dataclass(frozen=True)
class Article:
    """One rule of a rulebook, of any length."""

    book: str
    """The key of the format whose rule it is."""
    anchor: str
    title: str
    text: str
    is_markdown: bool = False
    """Whether it is from a folder's `rules.md`, which alone may hold marks: see `rulebook.setting_marks`."""
    asked: tuple[str, ...] = ()
    """Ways to ask for it, where no `search.toml` can give them."""

    @property
    def id(self) -> str:
        return f"{self.book}.{self.anchor}"


@dataclass(frozen=True, eq=False)
class FormatSpec:
    """A format's file, with all that it inherits."""

    key: str
    """The name by which commands and stored games call it. Two servers' own formats may have the same one."""
    name: str
    summary: str
    parent: "FormatSpec | None"
    table: TableSpec
    deck: Mapping[str, Any]
    options: Mapping[str, Option]
    """The options by full name, as in `sparks.refade`. A format has its parent's too."""
    written: tuple[WrittenRule, ...]
    folder: Path | None
    """The format's folder, or None for a format that is one file, as a server's is."""
    articles: Mapping[str, Article]
    """Every rule in force, by the anchor that code cites it with."""
    marked_reminders: tuple[Reminder, ...] = ()
    """The reminders of `table`, with the marks that let a format which extends this one restate them."""

    @property
    def lineage(self) -> "tuple[FormatSpec, ...]":
        """The chain of formats: this one, then those that it extends."""
        return (self, *self.parent.lineage) if self.parent else (self,)

    @property
    def passages(self) -> frozenset[str]:
        """The anchors of this format's own rules."""
        return frozenset(each.anchor for each in self.articles.values() if each.book == self.key)

    def cite(self, anchor: str) -> str | None:
        """The id of the passage in force for this anchor, as in `sparks.bolas`."""
        return self.articles[anchor].id if anchor in self.articles else None
