"""The card catalogue: importing it, and finding a card by any name a player types."""
