"""A game at a table: its state, its actions and the one path that they take."""
