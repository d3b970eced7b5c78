"""Permanents that are not what their card says: those face down, and copies."""

from formats.sparks import battlefield
from formats.sparks.fade import multiplied
from formats.sparks.fragility import fragility
from formats.sparks.state import Permanent, SparksGame
from podjudge.cards.wanted import PERMANENT
from podjudge.decks.lookup import why_unknown
from podjudge.errors import Refusal
from podjudge.game.cards import cards_named, finder_at
from podjudge.game.intent import Intent
from podjudge.game.move import Answers, Form, Move
from podjudge.game.view import Blank, Sheet
from podjudge.words import front_face, plural

TURNING_UP = "If it is turned face up first, say so under More, then Permanents."
_FACE_DOWN = ("face down", "facedown", "morph", "megamorph", "manifest", "disguise", "cloak")


class AddFaceDown(Move[SparksGame], name="fade.facedown"):
    seat: int

    def moment(self, game: SparksGame) -> tuple[int, ...]:
        return (sum(each.face_down for each in game.state.seat(self.seat).permanents),)

    def apply(self, game: SparksGame) -> None:
        battlefield.enter(game, self.seat, face_down())
        game.tip(TURNING_UP, "face-down")


class Become(Move[SparksGame], name="fade.become"):
    """A face-down permanent is turned up as this card. Any other entered as a copy of it."""

    names_cards = True

    id: int
    card: str

    def apply(self, game: SparksGame) -> None:
        seat, permanent = battlefield.located(game, self.id)
        [found] = cards_named(game, self.card, finder_at(game, PERMANENT, seat.number), several=False)
        if (card := found.card) is None:
            raise Refusal(f"{why_unknown(found, game.catalogue)} /fade adjust sets its counters by hand.")
        if not card.is_permanent:
            raise Refusal(f"{card.name} is not a permanent card.")
        if permanent.face_down:
            kind, rule = fragility(card), "face-down"
            happening = f"{seat} turns {front_face(card.name)} face up"
            permanent.card, permanent.face_down = card.name, False
        else:
            kind, rule = fragility(card, copied=True), "copies"
            happening = f"{seat}'s {front_face(permanent.card)} is a copy of {front_face(card.name)}"
            permanent.copying = card.name
        if (full := kind.printed_fading if kind.robust else kind.fade) is None:
            game.say(f"{happening}. It is Robust, because {kind.why}, so it does not fade.", rule)
            seat.permanents.remove(permanent)
            return
        permanent.full, permanent.counters = full, multiplied(seat, full)
        permanent.printed, permanent.robust = kind.printed_fading is not None, kind.robust
        permanent.creature = "Creature" in card.types
        counters = plural(permanent.counters, "fade counter") if permanent in seat.fading else "no counters"
        game.say(f"{happening}, with {counters}.", rule)


class BecomeForm(Form[SparksGame], name="fade.become.form"):
    id: int

    def ask(self, game: SparksGame) -> Sheet:
        _, permanent = battlefield.located(game, self.id)
        title = "Turn it face up" if permanent.face_down else f"What does {permanent} copy?"
        return Sheet(title, [Blank("card", "The card", longest=150, holds="cards", wanted=PERMANENT)])

    def filled(self, game: SparksGame, answers: Answers) -> Intent:
        return Become(id=self.id, card=answers["card"])


def face_down() -> Permanent:
    """It is Fragile, with mana value 0."""
    return Permanent(card="Face-down card", counters=0, full=0, creature=True, face_down=True)


def means_face_down(typed: str) -> bool:
    return typed.strip().casefold().replace("-", " ").removesuffix(" card") in _FACE_DOWN
