"""The topics that Sparks rules on, each worked out by the code that plays the game or judges decks."""
