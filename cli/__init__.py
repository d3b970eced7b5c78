"""The `podjudge` terminal command."""
