"""Reserved Generals: asked for, pending until played, and then held."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from podjudge.cards.finder import Found
from podjudge.decks.findings import sentences
from podjudge.errors import Refusal
from podjudge.format import Format
from podjudge.game import limits
from podjudge.game.game import Person
from podjudge.league.players import identity
from podjudge.league.records import CardRequest, PastGame
from podjudge.play.reservations import News
from podjudge.spec.house_rules import HouseRules, Reservation
from podjudge.storage.database import Database
from podjudge.storage.reservations import Reservations, same_card

FORMAT = "dreamwizards"
PATIENCE = timedelta(days=14)
_MOST_RESERVATIONS = 500
RULE = f"{FORMAT}.reservations"
_LONGEST_UNKNOWN_NAME = 60


@dataclass(frozen=True)
class Claim:
    """A player's request for a General, which is pending or held."""

    request: CardRequest
    held_by_game: int | None
    """The id of the game that made it held. None while it is pending."""
    lapses_at: datetime

    @property
    def held(self) -> bool:
        return self.held_by_game is not None

    def went_unnamed(self, game: PastGame) -> bool:
        """Whether the game could have confirmed it, had its player said which General was theirs."""
        unnamed = {identity(finish.person) for finish in game.finishes if not finish.commanders}
        return not self.held and identity(self.request.person) in unnamed

    def trespassers(self, game: PastGame) -> list[Person]:
        """The other players who played this General, if it was held before the game."""
        return [
            finish.person
            for finish in game.finishes
            if self.held_by_game not in (None, game.id)
            and identity(finish.person) != identity(self.request.person)
            and any(same_card(self.request.card, card) for card in finish.commanders)
        ]

    def news(self, game: PastGame) -> Iterator[str]:
        holder, card = self.request.person.name, self.request.card
        if self.held_by_game == game.id:
            yield f"🔒 {holder} now holds {card}."
        if self.went_unnamed(game):
            yield (
                f"⏳ {card} stays pending, since {holder} named no General. "
                "An organiser can add it with /result set."
            )
        for other in self.trespassers(game):
            yield f"⚠️ {other.name} played {card}, which {holder} holds."


class HoldsAnother(Refusal):
    def __init__(self, held: CardRequest, card: str) -> None:
        super().__init__(
            f"{held.person.name} holds {held.card}, and a player has one General. Asking for {card} "
            f"frees {held.card} for anyone.",
            rule=f"{FORMAT}.release",
        )
        self.held = held


class ReserveList:
    """One server's reservations at one moment."""

    def __init__(self, db: Database, guild_id: int | None, now: datetime) -> None:
        self._stored = Reservations(db, guild_id, FORMAT)
        self._now = now

    async def claims(self) -> list[Claim]:
        return self._standing(await self._stored.all())

    async def reservations(self) -> list[Reservation]:
        return [
            Reservation(
                claim.request.card, claim.request.person.name, claim.held, claim.request.person.user_id
            )
            for claim in await self.claims()
        ]

    async def news(self, game: PastGame) -> list[News]:
        return [News(claim.request.card, line) for claim in await self.claims() for line in claim.news(game)]

    async def ask(self, person: Person, card: str, *, giving_up: int | None = None) -> CardRequest | None:
        """Ask for a General, and give the request that this replaces.

        A held one must be named in `giving_up`.
        """
        replaced = None

        def make_way(requests: list[CardRequest]) -> list[CardRequest]:
            nonlocal replaced
            claims = self._standing(requests)
            for claim in claims:
                if same_card(claim.request.card, card):
                    raise _taken(claim)
            own = next((each for each in claims if identity(each.request.person) == identity(person)), None)
            if own and own.held and own.request.id != giving_up:
                raise HoldsAnother(own.request, card)
            staying = {claim.request.id for claim in claims if claim is not own}
            if len(staying) >= _MOST_RESERVATIONS:
                raise Refusal(
                    f"A server keeps {_MOST_RESERVATIONS} reservations. /general release makes room.",
                    code="too_many_reservations",
                )
            replaced = own.request if own else None
            return [request for request in requests if request.id not in staying]

        await self._stored.add(person, card, self._now, make_way)
        return replaced

    async def release(self, claim: Claim) -> None:
        await self._stored.remove(claim.request)

    def _standing(self, requests: list[CardRequest]) -> list[Claim]:
        return [claim for claim in map(_claim, requests) if claim.held or self._now <= claim.lapses_at]


def general_named(found: Found, houses: Mapping[Format, HouseRules]) -> tuple[str, list[Format]]:
    """The card's full name, and those of the formats that bar it as a General. It is refused if all do.

    An unknown name is taken as it is.
    """
    if (card := found.card) is None:
        return limits.typed(found.typed, _LONGEST_UNKNOWN_NAME, "A General's name"), []
    # Whether it is taken is settled by `ReserveList.ask`, in the same step as the request is stored.
    bars = {
        format: bar
        for format, house in houses.items()
        if (bar := format.deck.standing(card, house.reserving([])).bar_to_leading)
    }
    if len(bars) == len(houses):
        bar = next(iter(bars.values()))
        raise Refusal(sentences([bar.text, bar.law]), rule=bar.rule)
    return card.name, list(bars)


def _claim(request: CardRequest) -> Claim:
    lapses_at = request.asked_at + PATIENCE
    for play in request.plays:
        if play.ended_at > lapses_at:
            break
        if play.voided_at is None:
            return Claim(request, play.game_id, lapses_at)
        # They played in time, so a void gives them the full time to play again.
        lapses_at = max(lapses_at, play.voided_at + PATIENCE)
    return Claim(request, None, lapses_at)


def _taken(claim: Claim) -> Refusal:
    name, card = claim.request.person.name, claim.request.card
    if claim.held:
        return Refusal(f"{name} already holds {card}. /general list shows what is taken.", rule=RULE)
    return Refusal(
        f"{name} has already asked for {card}, and has until {claim.lapses_at.day} {claim.lapses_at:%B} "
        "to finish a game with it.",
        code="general_taken",
        rule=RULE,
    )
