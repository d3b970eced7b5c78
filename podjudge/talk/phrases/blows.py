"""The changes of life that one line makes, kept so that what is said twice is counted once."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from podjudge.game.life import ChangeLife, DealDamage
from podjudge.game.move import Move
from podjudge.game.notes import mark
from podjudge.talk.card_slots import Things
from podjudge.talk.listener import Misread
from podjudge.talk.phrases.leaving import LeavingPhrases
from podjudge.talk.player_names import PlayerMention
from podjudge.talk.slots import Amount

_EACH = ("each", "both", "apiece", "all", "every", "everyone", "everybody", "drain", "drains")


@dataclass(frozen=True)
class Manner:
    """All that a clause says of a loss of life besides whose it is and how much."""

    sources: Things = ()
    by: PlayerMention | None = None
    """The player whom it is said to come from."""
    loss: bool = False
    """It is life lost or paid, and no damage."""
    dealt: bool = False
    """It was said from the dealer's side: "hit Ben for 4", and not "Ben takes 4"."""
    more: bool = False
    """It is said to come on top of an earlier one."""
    combat: bool = False
    plain: bool = False
    """It is said to be ordinary damage, or to be dealt outside combat."""
    commander: bool = False
    infect: bool = False
    lifelink: bool = False

    def with_more_said(self, later: "Manner") -> "Manner":
        """One blow, of which a later clause says something too."""
        both: dict[str, Any] = {name: value or getattr(self, name) for name, value in vars(later).items()}
        return replace(Manner(**both), loss=self.loss if self.dealt else later.loss)


@dataclass(frozen=True)
class Blow:
    """A loss of life that the line has already made."""

    seat: int
    amount: int
    manner: Manner
    move: Move[Any]


class Blows(LeavingPhrases):
    """The one way in which phrases take and give life."""

    last_amount: int | None = None
    last_manner: Manner | None = None
    """How the last amount was lost, or None if it was gained."""
    has_blocker = False
    """A creature has been said to block."""
    declared: tuple[tuple[int, ...], Manner] = ((), Manner())
    """An attack or a spell whose amount has not been said yet, and whom it is aimed at."""

    @cached_property
    def blows(self) -> list[Blow]:
        return []

    @cached_property
    def gainers(self) -> set[int]:
        """The players who have been said to gain life."""
        return set()

    @cached_property
    def included(self) -> dict[int, int]:
        """By seat, a change of life that a move has made by itself, and which the speaker may say too."""
        return {}

    # Hooks

    def source_of_damage(self, victim: int, manner: Manner) -> str:
        """The key of the `DamageSource` that dealt it, if it is one whose damage the format adds up."""
        return ""

    def is_automatic(self, manner: Manner) -> bool:
        """Whether this change of life is one that the format's rules make unasked."""
        return False

    # For phrases to call

    def amount(self, amount: Amount | None) -> int:
        return self.last_amount if amount == "same" and self.last_amount else self.number(amount)

    def harm(self, seats: tuple[int, ...], amount: int, manner: Manner) -> None:
        self.last_amount, self.last_manner, self.affected = amount, manner, seats
        sources = (each if each.text or not self.things else self.recalled(each) for each in manner.sources)
        manner = replace(manner, sources=tuple(sources))  # "hit Ben with it"
        if any(each.is_personal for each in manner.sources):
            raise Misread
        for source in manner.sources[1:]:
            self.on_source(source, may_be_new=False)
        if not amount or self.is_automatic(manner):
            return
        for seat in self._once_or_each(seats):
            if self.included.get(seat) == -amount:
                del self.included[seat]
            else:
                self._strike(seat, amount, self._net_of_restatement(seat, amount, manner))

    def heal(self, seats: tuple[int, ...], amount: int) -> None:
        self.last_amount, self.last_manner = amount, None
        self.gainers.update(seats)
        for seat in self._once_or_each(seats) if amount else ():
            lifelink = self.included.pop(seat) if self.included.get(seat, 0) > 0 else 0
            question = f"{mark(seat)} gains {lifelink} from lifelink. Is {self.said} on top of that?"
            if not lifelink or (lifelink != amount and self.agrees(question)):
                self.make(ChangeLife(targets=(seat,), amount=amount))

    def dealer(self, victim: int, manner: Manner) -> int | None:
        """Who dealt the blow, if that has been said."""
        if manner.by and manner.by.by_commander:
            raise Misread  # it is from the card
        if manner.by:
            dealer = self.one_of(self.seats((manner.by,)))
            if dealer == victim and manner.by.kind == "they":
                raise Misread  # in "Dan takes eight from him", he is a creature
            return dealer
        return self.agent if manner.dealt and self.agent != victim else None

    def may_be_tracked(self, manner: Manner) -> bool:
        """Whether such damage may do more than lower a total, so that setting the total would not do."""
        has_source = bool(manner.sources or manner.commander) and bool(self.game.damage_sources())
        return has_source or manner.lifelink

    def withdraw_blow(self, blow: Blow) -> None:
        self.blows.remove(blow)
        self.withdraw(blow.move)
        if blow.manner.lifelink:
            self.included.clear()

    def _once_or_each(self, seats: tuple[int, ...]) -> tuple[int, ...]:
        """If they share a total, "Ana and Ben take five" may move it once or twice."""
        once = tuple({self.game.sides.sharing_life(seat)[0].number: seat for seat in seats}.values())
        if len(once) == len(seats) or self.has_word(*_EACH):
            return seats
        return self.ask(f"How is {self.said} meant?", {"For the team": once, "For each player": seats})

    def _strike(self, seat: int, amount: int, manner: Manner) -> None:
        by = self.dealer(seat, manner)
        move: Move[Any] = ChangeLife(targets=(seat,), amount=-amount, by=by)
        if manner.commander or manner.infect or not manner.loss:
            source = self.source_of_damage(seat, manner)
            move = DealDamage(
                targets=(seat,),
                amount=amount,
                by=None if source else by,
                source=source,
                infect=manner.infect,
                lifelink=manner.lifelink,
            )
        lives = {each.number: each.life for each in self.game.state.seats}
        self.make(move)
        self.blows.append(Blow(seat, amount, manner, move))
        for each in self.game.state.seats:
            if (gained := each.life - lives[each.number]) > 0:
                self.included[each.number] = self.included.get(each.number, 0) + gained

    def _net_of_restatement(self, seat: int, amount: int, manner: Manner) -> Manner:
        """Takes back an earlier blow if this is the same one: "swing at Ben for four, Ben takes four"."""
        earlier = next((blow for blow in reversed(self.blows) if blow.seat == seat), None)
        if earlier is None:
            targets, declared = self.declared
            is_its_result = (seat in targets or not targets) and not (manner.sources or manner.loss)
            return declared.with_more_said(manner) if is_its_result and not manner.dealt else manner
        old = earlier.manner
        has_own_source = bool(manner.sources) and manner.sources != old.sources
        is_answer = old.dealt and not manner.dealt and not (has_own_source and old.sources)
        is_unlike = (amount, manner.plain, manner.commander) != (earlier.amount, old.plain, old.commander)
        if manner.more or (not is_answer and (has_own_source or is_unlike or old.loss != manner.loss)):
            return manner
        if not (is_answer and amount == earlier.amount):
            question = f"{mark(seat)} loses {earlier.amount}, and then you said {self.said}. How much in all?"
            if self.ask_among(question, amount, earlier.amount + amount) != amount:
                return manner
        self.withdraw_blow(earlier)
        return old.with_more_said(manner)
