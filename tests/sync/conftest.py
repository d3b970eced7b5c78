from tests.sync.scryfall import scryfall  # noqa: F401
