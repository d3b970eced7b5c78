"""A card's standing in a format, as a passage."""

from podjudge.cards.card import Card
from podjudge.cards.spelling import key_of
from podjudge.format import Format
from podjudge.house import HouseRules
from podjudge.rules.passage import LONGEST_PASSAGE, Passage
from podjudge.rules.rulebook import Rulebook

CARD_PREFIX = "card."

# With the format's key, an id has to fit in a button.
_LONGEST_KEY = 50


def standing_of(
    card: Card, format: Format, book: Rulebook, house: HouseRules, *, legality_only: bool = False
) -> list[Passage]:
    """The standing above the rule that is most behind it, then each rule behind it."""
    standing = format.deck.standing(card, house)
    by_id = {passage.id: passage for passage in book.passages.values()}
    rules = [by_id[id] for id in standing.rules if id in by_id]
    if standing.legal and legality_only:
        rules.sort(key=lambda rule: rule.id != format.spec.cite("pool"))
    paragraphs = rules[0].body.split("\n\n") if rules else []
    # What does not fit is a tap away, in the next result.
    while paragraphs and len("\n\n".join([standing.reason, *paragraphs])) > LONGEST_PASSAGE:
        paragraphs.pop()
    key = key_of(card.name if len(card.name) <= _LONGEST_KEY else card.front.name)[:_LONGEST_KEY]
    body = "\n\n".join(paragraphs)
    return [
        Passage(f"{format.key}.{CARD_PREFIX}{key}", card.name, body, format.name, verdict=standing.reason),
        *rules,
    ]
