"""Which campaign files there are, and which is in use. Needs no database."""

from pathlib import Path

from campaign.content.paths import slug, write_file

ENDING = ".sqlite"


class Folder:
    def __init__(self, home: Path) -> None:
        self.campaigns = home / "campaigns"
        self.backups = home / "backups"
        self._pointer = home / "current"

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
        stem, number = slug(name), 1
        while (self.campaigns / f"{stem}{ENDING}").exists() or (self.backups / stem).exists():
            number += 1
            stem = f"{slug(name)}-{number}"
        return self.campaigns / f"{stem}{ENDING}"
