"""Commander."""
