"""A night of rounds: who plays whom, and how everyone stands."""
