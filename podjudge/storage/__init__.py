"""All SQL on users' data."""
