"""Puts a ruling on a card at the head of what the search found."""

from dataclasses import replace

from podjudge.rules.found import RESULTS, SURE, Found
from podjudge.rules.rulebook import Rulebook
from podjudge.rules.standing import CARD_PREFIX, under
from podjudge.topics.question import CardRuling

# With no format given, one that has a ruling comes before one that has only a passage.
_RULED = 2 * SURE


def led_by(ruling: CardRuling, found: Found, book: Rulebook) -> Found:
    rule = next((each for each in book.passages.values() if each.id == ruling.rule), None)
    first = found.passages[0] if found.passages else None
    if first and found.reading.namesakes:
        lead = first
    elif first and f".{CARD_PREFIX}" in first.id and first.title == ruling.card.name:
        # It keeps its id, and for a legal card the ban list's fine print.
        is_legality = ruling.topic == "legal" and ruling.value and not ruling.reason
        body = under(ruling.text, rule).body if rule and not is_legality else first.body
        lead = replace(
            first, verdict=ruling.text, body=first.body if ruling.card.name in first.body else body
        )
    elif rule:
        lead = under(ruling.text, rule)
    else:
        return found
    rest = {each.id: each for each in [rule, *found.passages] if each and each.id != lead.id}
    reading = replace(found.reading, card=ruling.card)
    return Found(reading, [lead, *rest.values()][:RESULTS], _RULED, ruling=ruling)
