"""The deck rules that a format may override."""

from podjudge.spec import FormatSpec


class DeckRules:
    def __init__(self, spec: FormatSpec) -> None:
        self.spec = spec
