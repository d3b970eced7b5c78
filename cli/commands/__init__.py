"""One module per terminal command, holding a function of the same name."""
