"""An interaction's way to its channel's game. Commands and buttons both come through here."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Generic, TypeVar, cast

from cogs.client import Interaction
from cogs.failures import answer_error
from cogs.table import painter
from cogs.table.answers import announce
from cogs.table.slots import next_steps
from cogs.ui.replies import Answered, Offer, Reply, Rows, in_time, show
from podjudge.errors import Refusal
from podjudge.format import Format
from podjudge.game.admission import Request, require_seat, table_for
from podjudge.game.rules import Game, Person
from podjudge.game.step import Action, Phase, require_phase
from podjudge.game.table import Table
from podjudge.storage.games import AlreadyCounted

_G = TypeVar("_G", bound=Game)
_T = TypeVar("_T")


class Play(Generic[_G]):
    """`kind` is the class of game that is needed. A button passes the id of the game that it was made for."""

    def __init__(self, interaction: Interaction, kind: type[_G], game_id: int | None = None) -> None:
        if interaction.guild_id is None or interaction.channel_id is None:
            raise Refusal("Games are played in a server's channel, not in direct messages.")
        self._interaction = interaction
        self._kind = kind
        self._tables = interaction.client.services.tables
        self._request = Request(
            id=interaction.id,
            guild_id=interaction.guild_id,
            channel_id=interaction.channel_id,
            person=Person(interaction.user.display_name, interaction.user.id),
            at=interaction.created_at,
            game_id=game_id,
        )

    async def act(
        self,
        action: Callable[[_G], object],
        during: Phase = Phase.PLAY,
        *,
        panel: Callable[[_G], Reply] | None = None,
        rows: Callable[[_G], Rows] | None = None,
        seated_only: bool = True,
    ) -> None:
        """Commit the action, then tell the table. `panel` and `rows` are drawn from the game after it."""

        def checked(game: Game) -> None:
            action(self._narrowed(game))

        async with self._attempt():
            format = (await self.table()).format
            self._require_kind(format.play, format.name)
            outcome = await self._tables.act(self._request, checked, during, seated_only=seated_only)
        game = self._narrowed(outcome.game)
        drawn = panel(game) if panel and not game.state.over and not game.state.fall else None
        await announce(self._interaction, outcome, drawn, rows(game) if rows else ())

    async def open(self, format: Format, action: Action, people: dict[int, Person] | None = None) -> None:
        async with self._attempt():
            outcome = await self._tables.open(self._request, format, action, people)
        await announce(self._interaction, outcome)

    async def undo(self, head: int | None = None) -> None:
        async with self._attempt():
            outcome = await self._tables.undo(self._request, head)
        await announce(self._interaction, outcome)

    async def redo(self) -> None:
        async with self._attempt():
            outcome = await self._tables.redo(self._request)
        await announce(self._interaction, outcome)

    async def table(self) -> Table:
        """The channel's current or latest game, which anyone may look at."""
        table = await self._tables.at(self._request.channel_id)
        try:
            return table_for(table, self._request)
        except Refusal as refusal:
            raise _with_next_steps(refusal, table) from None

    async def look(
        self, read: Callable[[_G], _T], during: Phase = Phase.PLAY, *, seated_only: bool = True
    ) -> _T:
        """Read the game as one who could act on it now, changing nothing."""
        table = await self.table()
        game = self._narrowed(table.game(self._interaction.user.id))
        try:
            if seated_only:
                require_seat(game)
            with game.naming_refusals():
                require_phase(game, during)
                return read(game)
        except Refusal as refusal:
            raise await self._explained(refusal) from None

    async def show(self, panel: Callable[[_G], Reply], during: Phase = Phase.PLAY) -> None:
        await show(self._interaction, await self.look(panel, during))

    def _narrowed(self, game: Game) -> _G:
        self._require_kind(type(game), game.spec.name)
        return cast("_G", game)

    def _require_kind(self, kind: type[Game], format_name: str) -> None:
        if not issubclass(kind, self._kind):
            raise Refusal(
                f"That is for {self._kind.played_in}, and the game here is {format_name}. "
                "/help lists what it uses."
            )

    @asynccontextmanager
    async def _attempt(self) -> AsyncIterator[None]:
        try:
            async with in_time(self._interaction):
                yield
        except Refusal as refusal:
            raise await self._explained(refusal) from None

    async def _explained(self, refusal: Refusal) -> Refusal:
        """A crash or an outage can leave the board behind the game, and a refusal is how that shows."""
        table = await self._tables.at(self._request.channel_id)
        offer = _with_next_steps(refusal, table)
        counted = isinstance(refusal, AlreadyCounted)
        if table and (counted or painter.shows_old_buttons(self._interaction, table)):
            await answer_error(self._interaction, offer)
            await painter.redraw(self._interaction, table)
            return Answered(str(refusal))
        return offer


def _with_next_steps(refusal: Refusal, table: Table | None) -> Refusal:
    rows = next_steps(refusal, table)
    return Offer(str(refusal), *rows, rule=refusal.rule) if rows else refusal
