"""Live tables: the one way in for every front end, and the one way out to whoever is listening."""
