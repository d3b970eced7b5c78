"""What to say about a name that was looked up."""

from podjudge.cards.card import Face
from podjudge.cards.catalogue import Catalogue, Match
from podjudge.words import listed, quoted


def why_unknown(name: str, match: Match, catalogue: Catalogue) -> str:
    if catalogue.is_starter:
        return f"{quoted(name)} is not checked: card data not downloaded yet."
    if match.token:
        return f"{quoted(name)} is a token, not a card."
    hint = f" Did you mean {listed(match.suggestions, 'or')}?" if match.suggestions else ""
    return f"No card is named {quoted(name)}.{hint}"


def how_read(name: str, match: Match) -> str:
    """Nothing, if the name is the card's own."""
    if match.card and match.corrected:
        return f"{quoted(name)} was read as {match.card.name}."
    if match.card and match.other_name:
        return f"{match.other_name} is another name for {match.card.name}."
    return ""


def face_lines(face: Face) -> list[str]:
    """The face as it is printed, from its name and cost down."""
    stats = f"{face.power}/{face.toughness}" if face.power else face.loyalty and f"Loyalty {face.loyalty}"
    lines = [f"{face.name} {face.mana_cost}".strip(), face.type_line, *face.text.splitlines(), stats]
    return [line for line in lines if line]
