"""The steps that download a model from Hugging Face and keep its files as one archive."""

import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from podjudge.errors import Refusal
from podjudge.sync.source import Contents

if TYPE_CHECKING:
    from podjudge.runtime.settings import Settings
    from podjudge.sync.downloader import Downloader


@dataclass(frozen=True)
class HubModel:
    """Some files of one revision of a model. Its methods are the steps of a `Source`."""

    name: str
    revision: str
    """The repository's commit. It is pinned, because thresholds were measured on these weights."""
    places: tuple[str, ...]
    """Where each file is in the model's repository."""
    try_out: Callable[[Path], object]
    """A run of the model from a new archive, which raises if it does not work."""

    @property
    def files(self) -> list[str]:
        """The files' names in the archive."""
        return [PurePosixPath(place).name for place in self.places]

    async def fetch(self, web: "Downloader", settings: "Settings") -> Path:
        address = f"{settings.model_url.rstrip('/')}/{self.name}/resolve/{self.revision}"
        for place, name in zip(self.places, self.files, strict=True):
            await web.download(f"{address}/{place}", name)
        return web.folder

    def pack(self, folder: Path, target: Path, progress: Callable[[float], None]) -> None:
        with zipfile.ZipFile(target, "w", strict_timestamps=False) as archive:
            for place, name in zip(self.places, self.files, strict=True):
                file = next((file for file in (folder / place, folder / name) if file.is_file()), None)
                if file is None:
                    raise Refusal(f"{folder.name} is not a folder that holds {place} from {self.name}.")
                archive.write(file, name)
        try:
            self.try_out(target)
        except Exception as error:  # onnxruntime's errors share no narrower base
            raise Refusal(
                f"The files are not a working copy of {self.name}.", code="model_does_not_work"
            ) from error

    def inspect(self, path: Path) -> Contents:
        with zipfile.ZipFile(path) as archive:
            if archive.testzip():
                raise zipfile.BadZipFile("it fails its checksum")
            size = sum(archive.getinfo(name).file_size for name in self.files)
        return Contents(size, f"{self.name}, {size / 1e6:.0f} MB")
