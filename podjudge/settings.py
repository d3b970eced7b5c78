"""Settings, from the environment or `.env`."""

from pathlib import Path
from typing import Any

import platformdirs
from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

from podjudge.errors import Refusal


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="PODJUDGE_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
    )

    discord_token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    data_dir: Path = Field(default_factory=lambda: platformdirs.user_data_path("podjudge"))
    offline: bool = False
    shard_count: int | None = Field(default=None, ge=1)
    """By default, as many as Discord advises."""
    discord_url: str = "https://discord.com/api/v10"
    scryfall_url: str = "https://api.scryfall.com"
    rules_url: str = "https://magic.wizards.com/en/rules"
    model_url: str = "https://huggingface.co"

    def __init__(self, **values: Any) -> None:
        try:
            super().__init__(**values)
        except UnicodeDecodeError:
            raise Refusal(
                "The file .env is not saved as UTF-8. PowerShell's > writes UTF-16, for one. "
                "Open it in a text editor, and save it with the encoding UTF-8."
            ) from None

    @property
    def token(self) -> str:
        """As Discord wants it: without the quotes or the `Bot ` that are often pasted along."""
        pasted = self.discord_token.get_secret_value() if self.discord_token else ""
        return pasted.strip(" \t\r\n'\"").removeprefix("Bot ")

    @property
    def database(self) -> Path:
        """Users' data: the one file that cannot be rebuilt."""
        return self.data_dir / "podjudge.db"

    @property
    def cache_dir(self) -> Path:
        """Everything downloaded. Deleting it loses nothing."""
        return self.data_dir / "cache"
