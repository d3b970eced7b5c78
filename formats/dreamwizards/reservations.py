"""Reserved Generals: asked for, pending until played, and then held."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from podjudge.cards.catalogue import Catalogue
from podjudge.cards.finder import Found
from podjudge.decks.deck import Reservation
from podjudge.errors import Refusal
from podjudge.format import Format
from podjudge.game import limits
from podjudge.game.rules import Person
from podjudge.house import HouseRules
from podjudge.league.players import identity
from podjudge.league.records import CardRequest, PastGame
from podjudge.play.reserving import News
from podjudge.storage.database import Database
from podjudge.storage.reservations import Reservations, same_card

FORMAT = "dreamwizards"
PATIENCE = timedelta(days=14)
_MOST_RESERVATIONS = 500
RULE = f"{FORMAT}.reservations"
_LONGEST_UNKNOWN_NAME = 60


@dataclass(frozen=True)
class Claim:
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
        """Who else played this General, if it was held before the game."""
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

    async def reservations(self, catalogue: Catalogue) -> list[Reservation]:
        reserved = []
        for claim in await self.claims():
            person, card = claim.request.person, catalogue.find(claim.request.card)
            name = card.name if card else claim.request.card
            reserved.append(Reservation(name, person.name, claim.held, person.user_id))
        return reserved

    async def news(self, game: PastGame) -> list[News]:
        return [News(claim.request.card, line) for claim in await self.claims() for line in claim.news(game)]

    async def ask(self, person: Person, card: str, *, giving_up: int | None = None) -> CardRequest | None:
        """Gives the request that this one replaces. A held one must be named, by id, in `giving_up`."""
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
                    f"A server keeps {_MOST_RESERVATIONS} reservations. /general release makes room."
                )
            replaced = own.request if own else None
            return [request for request in requests if request.id not in staying]

        await self._stored.add(person, card, self._now, make_way)
        return replaced

    async def release(self, claim: Claim) -> None:
        await self._stored.remove(claim.request)

    def _standing(self, requests: list[CardRequest]) -> list[Claim]:
        return [claim for claim in map(_claim, requests) if claim.held or self._now <= claim.lapses_at]


def general_named(found: Found, format: Format, house: HouseRules) -> str:
    """The card's full name, if it can be a General on this server. An unknown name is taken as it is."""
    if (card := found.card) is None:
        return limits.typed(found.typed, _LONGEST_UNKNOWN_NAME, "A General's name")
    if not format.deck.can_command(card):
        raise Refusal(
            f"{card.name} cannot be a General. {format.deck.commander_law}",
            rule=format.spec.cite("commander"),
        )
    if not (standing := format.deck.standing(card, house)).legal:
        raise Refusal(standing.reason, rule=next(iter(standing.rules), None))
    return card.name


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
        rule=RULE,
    )
