"""Decklists: reading them in any dialect, and judging them."""
