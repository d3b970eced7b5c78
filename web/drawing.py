"""Views, panels and forms as JSON for the script, with names in place of marks and each intent sealed."""

from collections.abc import Iterable, Sequence
from typing import Any

from podjudge.game.intent import Errand, Intent
from podjudge.game.life import ChangeLife
from podjudge.game.lobby import Join
from podjudge.game.notes import Note, mark
from podjudge.game.panels.life import LifePage
from podjudge.game.panels.more import DicePage
from podjudge.game.phase import Phase, phase_of
from podjudge.game.rules import Game
from podjudge.game.view import Blank, Chip, Details, Menu, Offer, Row, SeatView, View
from podjudge.play.following import Asked, Shown
from podjudge.table import Entry, Table
from web.seals import sealed

Json = dict[str, Any]


class Drawing:
    """For the players or else for watchers, who are offered nothing."""

    def __init__(self, table: Table, game: Game, *, playing: bool = True) -> None:
        self._table = table
        self._game = game
        self._playing = playing

    def table(self, view: View) -> Json:
        game, last = self._game, self._table.recent[-1]
        return {
            "game": game.id,
            "seq": last.seq,
            "turn": game.state.turn,
            "title": game.named(view.title),
            "status": view.status,
            "seats": [self._seat_view(seat) for seat in view.seats],
            **self._details(view.table),
            "now": self.notes(view.now),
            "waiting": game.named(view.waiting),
            "deadline": view.deadline and int(view.deadline.timestamp()),
            "lastTurns": game.named(view.last_turns),
            "last": self.notes(last.notes),
            "latest": [game.named(line) for line in view.latest],
            "prompts": self._offers(view.prompts),
            "rows": self.rows(view.rows),
            "entry": None,
            "dice": self._sealed(DicePage() if phase_of(game) in DicePage.during else None),
        }

    def panel(self, shown: Shown) -> Json:
        text, rows = self._game.named(shown.panel.text), self.rows(shown.panel.rows)
        return {"page": self._sealed(shown.page), "text": text, "rows": rows}

    def sheet(self, asked: Asked) -> Json:
        return {
            "form": self._sealed(asked.form),
            "title": self._game.named(asked.sheet.title),
            "blanks": [self._blank(blank) for blank in asked.sheet.blanks],
        }

    def rows(self, rows: Sequence[Row]) -> list[Json]:
        return [drawn for drawn in map(self._row, rows) if drawn["offers"]]

    def notes(self, notes: Iterable[Note]) -> list[Json]:
        return [
            {"text": self._game.named(note.text), "kind": note.kind, "whose": self._whose(note)}
            for note in notes
        ]

    def entry(self, entry: Entry) -> Json:
        by = self._game.people[entry.actor].name
        return {"seq": entry.seq, "turn": entry.turn, "by": by, "notes": self.notes(entry.notes)}

    def _whose(self, note: Note) -> list[int]:
        """A task begins with whom it is for."""
        start = note.text.partition(":")[0]
        return [seat.number for seat in self._game.state.seats if mark(seat.number) in start]

    def _seat_view(self, seat: SeatView) -> Json:
        game, targets = self._game, (seat.number,)
        in_play = phase_of(game) is Phase.PLAY and not seat.out
        return {
            "number": seat.number,
            "name": game.people[seat.number].name,
            "life": seat.life,
            "active": seat.active,
            "out": seat.out,
            "result": seat.result,
            "side": seat.details.side,
            **self._details(seat.details),
            "pad": self._sealed(ChangeLife(targets=targets, amount=0).as_shown(game) if in_play else None),
            "opens": self._sealed(LifePage(targets=targets) if in_play else None),
        }

    def _details(self, details: Details) -> Json:
        lists = [
            {"label": label, "chips": [self._chip(chip) for chip in chips]}
            for label, chips in details.lists.items()
            if chips
        ]
        return {"tags": [self._game.named(tag) for tag in details.tags], "lists": lists}

    def _chip(self, chip: Chip) -> Json:
        name = self._game.named(chip.name)
        return {"name": name, "count": chip.count, "limit": chip.limit, "opens": self._sealed(chip.opens)}

    def _row(self, row: Row) -> Json:
        if isinstance(row, Menu):
            label = self._game.named(row.label)
            return {"label": label, "several": row.several, "offers": self._offers(row.offers)}
        return {"offers": self._offers(row)}

    def _offers(self, offers: Iterable[Offer]) -> list[Json]:
        return [self._offer(offer) for offer in offers if self._playing and _is_for_a_page(offer.intent)]

    def _offer(self, offer: Offer) -> Json:
        return {
            "label": self._game.named(offer.label),
            "hint": self._game.named(offer.hint),
            "tone": offer.tone,
            "on": offer.on,
            "name": offer.intent.intent_name,
            "sealed": self._sealed(offer.intent),
        }

    def _blank(self, blank: Blank) -> Json:
        return {
            "name": blank.name,
            "label": self._game.named(blank.label),
            "example": blank.example,
            "default": blank.default,
            "required": blank.required,
            "longest": blank.longest,
            "holds": blank.holds,
        }

    def _sealed(self, intent: Intent | None) -> str | None:
        return sealed(self._table, intent) if self._playing and intent else None


def _is_for_a_page(intent: Intent) -> bool:
    """Errands are for Discord, since the page has a log of its own. Whoever has a page has a seat."""
    return not isinstance(intent, Errand | Join)
