"""Where one server plays a format its own way."""

from pydantic import BaseModel, ConfigDict

from podjudge.spec import FormatSpec


class HouseRules(BaseModel):
    model_config = ConfigDict(frozen=True)

    options: dict[str, str] = {}
    """The server's choices, by full option name."""
    banned: frozenset[str] = frozenset()
    """Full card names."""
    allowed: frozenset[str] = frozenset()
    """Full card names, legal here whatever the format's bans and pool say."""

    def choices(self, spec: FormatSpec) -> dict[str, str]:
        """The value in force for each of the format's options."""
        return {name: self.options.get(name, option.default) for name, option in spec.options.items()}
