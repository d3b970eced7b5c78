"""Adding, changing and removing a format's written rules."""

from podjudge.homebrew.file import Document
from podjudge.homebrew.questions import with_values
from podjudge.mistakes import Mistake
from podjudge.words import one_line


def with_rule(document: Document, old_title: str, title: str, text: str) -> Document:
    """Put a rule in place of the one with the old title, or else at the end. No text removes that one."""
    rules = list(document.get("rules", ()))
    new = {"title": one_line(title), "text": text.replace("\r\n", "\n").strip()}
    if new in rules:
        return document
    place = next((place for place, each in enumerate(rules) if each["title"] == old_title), len(rules))
    del rules[place : place + 1]
    if new["text"]:
        if any(each["title"].casefold() == new["title"].casefold() for each in rules):
            raise Mistake("That title", "is taken by another written rule. Change that one, or pick another.")
        rules.insert(place, new)
    return with_values(document, {"rules": rules or None})
