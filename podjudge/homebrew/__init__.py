"""Formats that are one file and no code: a server's own, a template, or a file given in the terminal."""
