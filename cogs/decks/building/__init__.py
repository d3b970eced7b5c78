"""The deck builder in Discord."""
