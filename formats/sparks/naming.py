"""From typed card names to permanents: those about to enter, and those already being counted."""

from collections.abc import Iterable
from dataclasses import dataclass

from formats.sparks.fragility import fragility
from formats.sparks.state import Permanent, SparksGame
from podjudge.cards.card import Card
from podjudge.cards.catalogue import Catalogue, Match
from podjudge.cards.spelling import key_of
from podjudge.errors import Refusal
from podjudge.game import limits
from podjudge.game.phase import Phase, require_phase
from podjudge.words import front_face, listed


@dataclass(frozen=True)
class Arrival:
    """A card that a player says has entered."""

    typed: str
    match: Match
    permanent: Permanent | None = None
    """None if it gets no fade counters, or if how many is not known."""
    why_not: str = ""
    rule: str | None = None

    @property
    def unknown(self) -> bool:
        return self.permanent is None and self.match.card is None and not self.match.token


def arrivals(catalogue: Catalogue, text: str, counters: int | None = None) -> list[Arrival]:
    return [_arrival(catalogue, name, counters) for name in limits.card_names(text)]


def would_fade(catalogue: Catalogue, names: Iterable[str]) -> list[Permanent]:
    """Those of a deck's cards that enter with fade counters, by name."""
    known = (
        _known(name, Match(card), card, None) for name in sorted(names) if (card := catalogue.find(name))
    )
    return [arrival.permanent for arrival in known if arrival.permanent]


def find(game: SparksGame, text: str, numbers: list[int] | None) -> tuple[int, ...]:
    """Ids for the names in `text`, among these players' permanents or anyone's. The caller's win a tie."""
    require_phase(game, Phase.PLAY)
    seats = game.state.alive if numbers is None else [game.state.living(number) for number in numbers]
    left = [(seat, each) for seat in seats for each in sorted(seat.permanents, key=lambda p: p.counters)]
    ids = []
    for name in limits.card_names(text):
        found = [pair for pair in left if _is_called(pair[1], name)]
        found = found or [pair for pair in left if key_of(name) and key_of(name) in key_of(pair[1].card)]
        found = [pair for pair in found if pair[0].number == game.actor] or found
        if not found:
            held = f"Entered: {listed(each for _, each in left)}." if left else "Add it with /fade add."
            whose = listed(seats, "or") or "anyone else"
            raise Refusal(f'I am not counting "{name}" for {whose}. {held}')
        if len({(seat.number, each.card) for seat, each in found}) > 1:
            choices = listed((f"{seat}'s {each}" for seat, each in found), "or")
            raise Refusal(f'"{name}" could be {choices}. Give the whole name and the player.')
        left.remove(found[0])
        ids.append(found[0][1].id)
    return tuple(ids)


def find_one(game: SparksGame, text: str, number: int | None) -> int:
    [id, *more] = find(game, text, None if number is None else [number])
    if more:
        raise Refusal("Name one permanent at a time for this.")
    return id


def _is_called(permanent: Permanent, name: str) -> bool:
    return permanent.card == name or (key_of(name) or name) in map(key_of, (permanent.card, str(permanent)))


def _arrival(catalogue: Catalogue, name: str, counters: int | None) -> Arrival:
    match = catalogue.match(name)
    # With the counters given, a near miss may be a card too new for the catalogue.
    if match.card and not (match.corrected and counters is not None):
        return _known(name, match, match.card, counters)
    if counters is not None:
        return Arrival(name, Match(), Permanent(card=name, counters=counters, full=counters))
    if match.token:
        return Arrival(name, match, why_not=f"{name} is a token, and tokens do not fade.", rule="tokens")
    cause = "Card data is not downloaded yet, so I" if catalogue.is_starter else "I"
    question = f'{cause} do not know "{name}". If it is Fragile, how many fade counters? Use its mana value.'
    return Arrival(name, match, why_not=question)


def _known(typed: str, match: Match, card: Card, counters: int | None) -> Arrival:
    kind, name = fragility(card), front_face(card.name)
    full = kind.printed_fading if kind.robust else kind.fade
    robust = f"{name} is Robust, because {kind.why}." if kind.robust else ""
    entering = full if counters is None else counters
    if entering is None:
        spell = f"{name} is a Fragile spell: if DARK, exile it as it resolves, unless you paid buyback."
        why_not = f"{robust} It gets no fade counters." if kind.robust else spell
        return Arrival(typed, match, why_not=why_not, rule=kind.rule)
    permanent = Permanent(
        card=card.name,
        counters=entering,
        full=entering if full is None else full,
        printed=kind.printed_fading is not None,
        robust=kind.robust,
        creature="Creature" in card.types,
    )
    return Arrival(typed, match, permanent, robust and f"{robust} It will end in the graveyard.", kind.rule)
