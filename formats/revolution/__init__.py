"""Revolution."""
