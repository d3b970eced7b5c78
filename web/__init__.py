"""The table in a browser: a second front end on the same views and moves. It holds no rule of any game."""
