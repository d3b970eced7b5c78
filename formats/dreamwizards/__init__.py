"""Dream Wizards EDH."""
