"""What a result means for a format's reservations."""

from cogs.ui.text import escape
from podjudge.league.records import PastGame
from podjudge.play.outcomes import Outcome
from podjudge.play.reserving import News, ReservesCards
from podjudge.storage.database import Database


async def news_lines(db: Database, outcome: Outcome, past: PastGame) -> list[str]:
    table, rules = outcome.table, outcome.table.format.deck
    if past.voided or not isinstance(rules, ReservesCards):
        return []
    return list(map(_line, await rules.reservation_news(db, table.guild_id, outcome.request.at, past)))


def _line(news: News) -> str:
    card = escape(news.card)
    return escape(news.text).replace(card, f"**{card}**", 1)
