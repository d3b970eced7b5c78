"""Life and damage."""

from podjudge.errors import Refusal
from podjudge.game import limits
from podjudge.game.counters import add_counters
from podjudge.game.game import DamageSource, Game
from podjudge.game.move import LethalMove, Unlogged
from podjudge.game.notes import NoteCode, mark
from podjudge.game.targets import Targets, hit
from podjudge.words import listed


class ChangeLife(LethalMove[Game], name="life"):
    targets: Targets
    amount: int
    by: int | None = None
    absolute: bool = False
    once: bool = False
    """Whether the change answers a question, so that pressing it again adds nothing."""

    @property
    def repeatable(self) -> bool:
        return not (self.once or self.absolute)

    def moment(self, game: Game) -> tuple[int, ...]:
        lives = (game.state.seat(number).life for number in hit(game, self.targets)[0]) if self.once else ()
        return *super().moment(game), *lives

    def apply(self, game: Game) -> None:
        limits.within(
            self.amount, -limits.AMOUNT, limits.AMOUNT, "A life total" if self.absolute else "A life change"
        )
        if not (self.amount or self.absolute):
            raise Refusal(
                "A change of 0 does nothing. Give −3 to lose 3 life, or 3 to gain it.", code="no_change"
            )
        numbers, game.state.responsible = hit(game, self.targets, self.by)
        for number in numbers:
            if self.absolute:
                _move(game, number, self.amount, "is set by hand")
            else:
                adjust_life(game, number, self.amount)


class ChangeLives(LethalMove[Game], name="lives"):
    """A change to several life totals, each by its own amount, made before any loss is judged."""

    changes: tuple[tuple[Targets, int], ...]
    by: int | None = None

    @property
    def repeatable(self) -> bool:
        return True

    def require_fresh(self, game: Game) -> None:
        """Refuse only if one of these seats has fallen.

        Taps may wait, so another's fall must not lose them.
        """
        seats = [game.state.seat(number) for targets, _ in self.changes for number in hit(game, targets)[0]]
        if self.as_of > self.moment(game):
            super().require_fresh(game)
        if fallen := [seat for seat in seats if self.as_of and seat.upheaval > self.as_of[0]]:
            raise Refusal(
                f"Your taps on {listed(seats)} were not counted, because {listed(fallen)} recovered or went "
                "out first. Check the totals, and tap again."
            )

    def apply(self, game: Game) -> None:
        for targets, amount in self.changes:
            ChangeLife(targets=targets, amount=amount, by=self.by).apply(game)


class DealDamage(LethalMove[Game], name="damage"):
    """Damage dealt to each target at once. Lifelink's gain comes before any loss is judged."""

    names_cards = True

    targets: Targets
    amount: int
    by: int | None = None
    source: str = ""
    """The key of a source whose damage the format adds up."""
    infect: bool = False
    lifelink: bool = False
    source_named: Unlogged[str] = ""
    """The source as it was typed, in place of its key."""
    source_owner: int | None = None
    """The player whose source that is, if the table has been asked."""

    @property
    def repeatable(self) -> bool:
        return True

    def apply(self, game: Game) -> None:
        amount, source = limits.within(self.amount, 1, limits.AMOUNT, "Damage"), self._source(game)
        numbers, by = hit(game, self.targets, source.owner if source and self.by is None else self.by)
        game.state.responsible = by
        happening = f"takes {amount} {'infect damage' if self.infect else 'damage'}"
        if source:
            happening += f" from {source.label}"
        dealt = 0
        for seat in map(game.state.living, numbers):
            if game.is_protected(seat.number):
                game.say(f"{seat} is protected, so takes no damage.", "protection")
                continue
            if self.infect:
                text = f"{seat} {happening}: {add_counters(game, seat.number, 'poison', amount)} poison."
                game.note("event", text, code="damage", seat=seat.number, detail=happening)
            else:
                _move(game, seat.number, seat.life - amount, happening, code="damage")
            if source:
                game.damage_dealt(seat.number, amount, source)
            dealt += amount
        if self.lifelink and dealt:
            adjust_life(game, by, dealt, "from lifelink")

    def _source(self, game: Game) -> DamageSource | None:
        if self.source_named:
            return game.damage_source(self.source_named, self.by, self.source_owner)
        return source_keyed(game, self.source) if self.source else None


class Drain(LethalMove[Game], name="drain"):
    """A drain, in which each opponent loses life as one player gains some."""

    seat: int
    each: int
    gain: int

    def moment(self, game: Game) -> tuple[int, ...]:
        """The usual moment and the drainer's life, so that a double tap counts once."""
        return *super().moment(game), game.state.seat(self.seat).life

    def apply(self, game: Game) -> None:
        limits.within(self.each, 1, limits.AMOUNT, "The life that each opponent loses")
        limits.within(self.gain, 0, limits.AMOUNT, "The life gained")
        numbers, game.state.responsible = hit(game, "opponents", game.state.living(self.seat).number)
        for number in numbers:
            adjust_life(game, number, -self.each)
        if self.gain:
            adjust_life(game, self.seat, self.gain)


def source_keyed(game: Game, key: str) -> DamageSource:
    if not (found := next((each for each in game.damage_sources() if each.key == key), None)):
        raise Refusal("That source has left the game. Pick another.")
    return found


def unsay_totals(game: Game, number: int) -> None:
    """Take the totals out of this player's notes, when their life is replaced and they never have them."""
    for place, note in enumerate(game.notes):
        if note.life and note.seats == (number,):
            game.notes[place] = note.model_copy(update={"text": f"{mark(number)} {note.detail}."})


def adjust_life(game: Game, number: int, amount: int, why: str = "", rule: str | None = None) -> None:
    happening = f"{'gains' if amount > 0 else 'loses'} {abs(amount)} life {why}".rstrip()
    _move(game, number, game.state.seat(number).life + amount, happening, rule)


def _move(
    game: Game, number: int, life: int, happening: str, rule: str | None = None, code: NoteCode = "life"
) -> None:
    seat = game.state.living(number)
    before, sharing = seat.life, game.sides.sharing_life(number)
    for each in sharing:
        each.life = limits.within(life, -limits.TOTAL, limits.TOTAL, "A life total")
    totals = f"{'team ' if len(sharing) > 1 else ''}{before} → {life}".replace("-", "−")
    text = f"{seat} {happening}: {totals}."
    game.note("event", text, rule, code=code, seat=number, detail=happening, life=(before, life))
    for each in sharing:
        game.life_changed(each.number, before)
