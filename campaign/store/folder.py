"""Which campaign files there are, and which is in use. Needs no database."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from campaign.content.files.durable import make_folder
from campaign.content.files.paths import slug, write_file
from campaign.rules.wording.events import Refusal

ENDING = ".sqlite"
LOCK_SECONDS = 60


def uri_of(path: Path, mode: str) -> str:
    """SQLite takes no server in a URI, so a network share's becomes part of the path."""
    rest = path.absolute().as_uri().removeprefix("file://")
    return f"file://{rest if rest.startswith('/') else '//' + rest}?mode={mode}"


def companions(save: Path) -> list[Path]:
    """What SQLite would apply to any file that it found under this name."""
    return [Path(f"{save}-{ending}") for ending in ("journal", "wal", "shm")]


class Folder:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.campaigns = home / "campaigns"
        self.backups = home / "backups"
        self._pointer = home / "current"

    @contextmanager
    def reserved(self) -> Iterator[None]:
        """Held from choosing a campaign's name or file until it is in place."""
        from filelock import FileLock, Timeout

        make_folder(self._pointer.parent)
        try:
            with FileLock(self._pointer.with_name(".lock"), timeout=LOCK_SECONDS):
                yield
        except Timeout:
            raise Refusal(
                "Another window is adding or restoring a campaign. Let it finish and try again."
            ) from None

    def files(self) -> list[Path]:
        return sorted(self.campaigns.glob(f"[!.]*{ENDING}"))

    def current(self) -> Path | None:
        try:
            wanted = self._pointer.read_text(encoding="utf-8", errors="replace").strip()
        except OSError:
            wanted = ""
        files = self.files()
        chosen = [path for path in files if path.name == wanted]
        return (chosen or files)[0] if len(chosen or files) == 1 else None

    def switch_to(self, path: Path) -> None:
        write_file(self._pointer, path.name + "\n")

    def unused_path(self, name: str) -> Path:
        """Not a deleted campaign's either, whose backups go by the file's name."""
        path, number = self.campaigns / f"{slug(name)}{ENDING}", 1
        while any(each.exists() for each in (path, self.backups / path.stem, *companions(path))):
            number += 1
            path = self.campaigns / f"{slug(name)}-{number}{ENDING}"
        return path
