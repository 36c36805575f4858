"""Writing and moving files so that neither a crash nor a power cut leaves half of one."""

import errno
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from campaign.content.files.scratch import is_scratch, scratch_in
from campaign.rules.wording.events import Refusal

# Seconds between tries. A virus scanner or a sync program soon lets go of a file.
_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.7, 0)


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


def _patiently(change: Callable[[], object], file: Path) -> None:
    """Windows and its shares will not replace, move or delete a file that is open."""
    for pause in _PAUSES:
        try:
            change()
            return
        except OSError as error:
            if not isinstance(error, PermissionError) and error.errno != errno.EBUSY:
                raise
        time.sleep(pause)
    raise Refusal(
        f"{file} is open in another program, or is read-only, and has not been changed. "
        "Close it there or make it writable, and try again."
    )


def move(source: Path, target: Path) -> None:
    make_folder(target.parent)
    in_the_way = target if is_scratch(source) or os.path.lexists(target) else source
    _patiently(lambda: source.replace(target), in_the_way)
    for folder in dict.fromkeys((target.parent, source.parent)):
        sync_folder(folder)


def remove(path: Path) -> None:
    _patiently(lambda: path.unlink(missing_ok=True), path)


@contextmanager
def scratch_beside(path: Path) -> Iterator[Path]:
    """A hidden name that no other thread or process has, gone again afterwards."""
    make_folder(path.parent)
    with scratch_in(path.parent) as scratch:
        try:
            yield scratch
        except OSError as error:
            # The player knows the file by its own name.
            if error.filename == str(scratch):
                error.filename = str(path)
            raise


@contextmanager
def drafted(path: Path) -> Iterator[Path]:
    """A name to build a file under, which becomes `path` only on success."""
    with scratch_beside(path) as draft:
        yield draft
        with draft.open("rb+") as file:
            _flush(file.fileno())
        move(draft, path)
