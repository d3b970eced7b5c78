"""`/fade`."""

from functools import partial

from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from cogs.client import Interaction
from cogs.sparks import adding, ticking
from cogs.sparks.fade_panel import described, show_remove
from cogs.table import choices
from cogs.table.notes import markup
from cogs.table.play import Play
from cogs.table.widgets import PICKED, bold
from cogs.ui.completion import after_last, containing
from cogs.ui.controls import control
from cogs.ui.pages import page_of
from cogs.ui.replies import Reply, show
from formats.sparks import naming, permanents
from formats.sparks.play import Sparks
from podjudge.game.naming import who, who_all
from podjudge.game.step import Phase

_WHOSE = "Whose; by default, yours"
_WHOSE_OR_ANYONES = "Whose, if two players have one"


async def _entered(interaction: Interaction, typed: str) -> list[Choice[str]]:
    """The permanents being counted, the caller's first."""
    game = await choices.game_here(interaction)
    seats = sorted(game.state.alive, key=lambda s: s.number != game.actor) if isinstance(game, Sparks) else []
    names = [str(permanent) for seat in seats for permanent in seat.permanents]
    return after_last(";", typed, partial(containing, names=names))


@control("fade.list")
async def _turn_page(interaction: Interaction, game_id: int, player: str, page: int) -> None:
    await _show_list(interaction, game_id, player, page)


async def _show_list(interaction: Interaction, game_id: int | None, player: str | None, page: int) -> None:
    def listing(game: Sparks) -> Reply:
        lines = []
        seats = [game.state.seat(who(game, player))] if player else game.state.alive
        for each in seats:
            lines.append(f"{bold(game, each)}, {each.emblem.upper()}, bank {each.bank}")
            entered = sorted(each.permanents, key=lambda permanent: permanent.counters)
            lines += [f"- {markup(game, one)}: {described(each, one)}" for one in entered] or [
                "- nothing entered"
            ]
        shown = page_of(
            lines, page, partial(_turn_page, game.id, game.named(seats[0]) if player else ""), per_page=30
        )
        return Reply(shown.text, rows=[shown.buttons])

    await show(
        interaction, await Play(interaction, Sparks, game_id).look(listing, Phase.PLAY, seated_only=False)
    )


def _named(game: Sparks, player: str | None) -> int | None:
    return who(game, player) if player else None


@app_commands.guild_only()
class FadeCommands(commands.GroupCog, name="fade", description="Sparks: fade counters"):
    @app_commands.command(description="A permanent entered: I know its fade counters, or that it is Robust")
    @app_commands.describe(
        card="The card, or several with ; between", player=_WHOSE, counters="Fade counters, in place of mine"
    )
    @app_commands.autocomplete(card=choices.cards, player=choices.player)
    async def add(
        self, interaction: Interaction, card: str, player: str | None = None, counters: int | None = None
    ) -> None:
        await adding.add(interaction, None, card, player, counters)

    @app_commands.command(description="A player's upkeep: a counter off each, and what to exile")
    @app_commands.describe(player=_WHOSE, again="Tick even though this upkeep already has")
    @app_commands.autocomplete(player=choices.player)
    async def tick(self, interaction: Interaction, player: str | None = None, again: bool = False) -> None:
        await ticking.tick(interaction, player, again=again)

    @app_commands.command(description="Permanents left the battlefield, perhaps in a board wipe")
    @app_commands.describe(
        card="Several with ; between, or all, or creatures. Leave it out to pick from a menu",
        player="Whose. With all or creatures it may be everyone or opponents",
    )
    @app_commands.autocomplete(card=_entered, player=choices.players)
    async def remove(
        self, interaction: Interaction, card: str | None = None, player: str | None = None
    ) -> None:
        if card is None:
            await show_remove(interaction, None, PICKED)
            return

        def remove(game: Sparks) -> None:
            if (word := card.strip().casefold()) in ("all", "creatures"):
                permanents.wipe(game, who_all(game, player)[0], creatures=word == "creatures")
            else:
                permanents.remove(game, naming.find(game, card, who_all(game, player)[0] if player else None))

        await Play(interaction, Sparks).act(remove)

    @app_commands.command(description="Correct a permanent's fade counters")
    @app_commands.describe(
        card="The permanent",
        amount="2 adds two, -1 removes one",
        player=_WHOSE_OR_ANYONES,
        set="Make the amount the new total",
    )
    @app_commands.autocomplete(card=_entered, player=choices.player)
    async def adjust(
        self, interaction: Interaction, card: str, amount: int, player: str | None = None, set: bool = False
    ) -> None:
        await Play(interaction, Sparks).act(
            lambda game: permanents.adjust(
                game, naming.find_one(game, card, _named(game, player)), amount, absolute=set
            )
        )

    @app_commands.command(description="A permanent changed control")
    @app_commands.describe(
        card="The permanent", to="Who controls it now; by default, you", player=_WHOSE_OR_ANYONES
    )
    @app_commands.autocomplete(card=_entered, to=choices.player, player=choices.player)
    async def move(
        self, interaction: Interaction, card: str, to: str | None = None, player: str | None = None
    ) -> None:
        def move(game: Sparks) -> None:
            taker = who(game, to)
            others = [seat.number for seat in game.state.alive if seat.number != taker]
            for id in naming.find(game, card, [who(game, player)] if player else others):
                permanents.move(game, id, taker)

        await Play(interaction, Sparks).act(move)

    @app_commands.command(name="list", description="Every permanent that I am counting")
    @app_commands.describe(player="Whose; by default, everyone's")
    @app_commands.autocomplete(player=choices.player)
    async def list_(self, interaction: Interaction, player: str | None = None) -> None:
        await _show_list(interaction, None, player, 0)

    @app_commands.command(description="One more fade counter on each permanent that has any")
    @app_commands.describe(
        card="Only these, anyone's, with ; between; by default, all of yours", player=_WHOSE
    )
    @app_commands.autocomplete(card=_entered, player=choices.player)
    async def proliferate(
        self, interaction: Interaction, card: str | None = None, player: str | None = None
    ) -> None:
        def proliferate(game: Sparks) -> None:
            if card:
                permanents.proliferate(game, naming.find(game, card, [who(game, player)] if player else None))
            else:
                permanents.proliferate_own(game, who(game, player))

        await Play(interaction, Sparks).act(proliferate)

    @app_commands.command(description="Put banked counters on one of your Fragile permanents")
    @app_commands.describe(
        card="The permanent; leave it out if you keep dice on your cards",
        amount="How many; by default, 1",
        player=_WHOSE,
    )
    @app_commands.autocomplete(card=_entered, player=choices.player)
    async def bank(
        self, interaction: Interaction, card: str | None = None, amount: int = 1, player: str | None = None
    ) -> None:
        def spend(game: Sparks) -> None:
            seat = who(game, player)
            permanents.spend_bank(game, seat, naming.find_one(game, card, seat) if card else None, amount)

        await Play(interaction, Sparks).act(spend)
