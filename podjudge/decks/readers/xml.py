"""The XML decks of Magic Online, Cockatrice and OCTGN."""

from xml.sax import ContentHandler, SAXParseException
from xml.sax.xmlreader import AttributesImpl

from defusedxml import DefusedXmlException
from defusedxml.expatreader import DefusedExpatParser

from podjudge.decks.decklist import Decklist, Entry, Unreadable, Zone
from podjudge.decks.readers.headings import zone_named

_MTGO_COMMANDER = "16777728"


def read_xml(lines: list[str]) -> Decklist:
    blank = next(number for number, line in enumerate(lines) if line.strip())
    parser = DefusedExpatParser()
    handler = _Handler(parser, blank)
    parser.setContentHandler(handler)
    try:
        parser.feed("\n".join(lines).lstrip())
        parser.close()
    except DefusedXmlException:
        raise Unreadable("That XML defines entities, which no deck needs. Export the deck again.") from None
    except SAXParseException as error:
        line = (error.getLineNumber() or 1) + blank
        raise Unreadable(f"That XML is broken or cut off at line {line}. Export the deck again.") from None
    return handler.decklist


class _Handler(ContentHandler):
    def __init__(self, parser: DefusedExpatParser, lines_above: int) -> None:
        super().__init__()
        self.decklist = Decklist(has_headings=True, order_matters=False)
        self._parser = parser
        self._lines_above = lines_above
        self._zone = Zone.MAIN
        self._card: dict[str, str] = {}
        self._line = 0
        self._text: list[str] = []

    def startElement(self, name: str, attrs: AttributesImpl) -> None:  # noqa: N802
        self._text = []
        if name.lower() in ("zone", "section"):
            self._zone = zone_named(attrs.get("name", "")) or Zone.MAIN
        elif name.lower() in ("card", "cards"):
            self._card = {key.lower(): value.strip() for key, value in attrs.items()}
            self._line = (self._parser.getLineNumber() or 0) + self._lines_above

    def characters(self, content: str) -> None:
        self._text.append(content)

    def endElement(self, name: str) -> None:  # noqa: N802
        text, self._text = "".join(self._text).strip(), []
        if name.lower() == "deckname":
            self.decklist.title = text
        elif name.lower() in ("card", "cards") and (self._card or text):
            card, self._card = self._card, {}
            self._add(card.get("name") or text, card)

    def _add(self, name: str, card: dict[str, str]) -> None:
        count = card.get("quantity") or card.get("number") or card.get("qty") or "1"
        if not (0 < len(name) <= 200 and count.isdecimal() and len(count) <= 6):
            self.decklist.unread[self._line] = f"{count} {name}"
            return
        zone = Zone.MAYBEBOARD if self._zone is Zone.TOKENS else self._zone
        if card.get("annotation") == _MTGO_COMMANDER:
            zone = Zone.COMMANDER
        elif card.get("sideboard", "").lower() == "true":
            zone = Zone.SIDEBOARD
        printing = card.get("setshortname", ""), card.get("collectornumber", "")
        self.decklist.entries.append(Entry(self._line, name, int(count), zone, *printing))
