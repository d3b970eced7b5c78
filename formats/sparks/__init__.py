"""Stained Glass Sparks."""
