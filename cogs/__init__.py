"""Discord: one cog per command group. Every module here with a `setup` function is loaded at start."""
