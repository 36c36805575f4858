"""Writing and moving files so that neither a crash nor a power cut leaves half of one."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def _flush(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform != "win32":
        import fcntl

        # On macOS fsync stops at the drive's cache. Network shares refuse to go further.
        if full := getattr(fcntl, "F_FULLFSYNC", None):
            with suppress(OSError):
                fcntl.fcntl(descriptor, full)


def sync_folder(folder: Path) -> None:
    """Windows and some shares cannot sync a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _flush(descriptor)
        finally:
            os.close(descriptor)


def make_folder(folder: Path) -> None:
    missing = [each for each in (folder, *folder.parents) if not each.exists()]
    folder.mkdir(parents=True, exist_ok=True)
    for each in missing:
        sync_folder(each.parent)


def move(source: Path, target: Path) -> None:
    make_folder(target.parent)
    source.replace(target)
    for folder in dict.fromkeys((target.parent, source.parent)):
        sync_folder(folder)


@contextmanager
def scratch_beside(path: Path) -> Iterator[Path]:
    """A hidden name that no other thread or process has, gone again afterwards."""
    make_folder(path.parent)
    scratch = path.with_name(f".{os.urandom(8).hex()}.part")
    try:
        yield scratch
    finally:
        with suppress(OSError):
            scratch.unlink()


@contextmanager
def drafted(path: Path) -> Iterator[Path]:
    """A name to build a file under, which becomes `path` only on success."""
    with scratch_beside(path) as draft:
        yield draft
        with draft.open("rb+") as file:
            _flush(file.fileno())
        move(draft, path)
