"""The one exception whose message is meant for a player."""


class Refusal(Exception):
    """Nothing was changed. The message is plain text that says why and what to do instead."""

    def __init__(self, message: str, *, rule: str | None = None) -> None:
        super().__init__(message)
        self.rule = rule
        """The id of the rulebook passage behind the refusal."""
