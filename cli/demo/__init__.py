"""The real bot on a simulated Discord. It needs the `demo` extra."""
