"""The rules of play that a format may override."""

from podjudge.spec import FormatSpec


class PlayRules:
    def __init__(self, spec: FormatSpec) -> None:
        self.spec = spec
