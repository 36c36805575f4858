"""Hidden files for writes under way, and clearing up those that a crash left behind."""

import os
import re
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

# The file, SQLite's companions to it, and last the lock that its writer holds.
_ENDINGS = ("", "-journal", "-wal", "-shm", "-lock")
_NAME = re.compile(rf"(\.[0-9a-f]{{16}}\.part)({'|'.join(_ENDINGS)})")
_DAY = 24 * 60 * 60


def is_scratch(path: Path) -> bool:
    return bool(_NAME.fullmatch(path.name))


@contextmanager
def scratch_in(folder: Path) -> Iterator[Path]:
    clear_leftovers(folder)
    scratch = folder / f".{os.urandom(8).hex()}.part"
    with ExitStack() as stack:
        stack.callback(_discard, scratch)
        # A drive that has no locks must still take the file.
        with suppress(OSError, NotImplementedError):
            stack.enter_context(_locked(scratch))
        yield scratch


def clear_leftovers(folder: Path) -> None:
    """Never an error: whatever cannot be cleared now is tried again next time."""
    with suppress(OSError):
        names = {found[1] for name in os.listdir(folder) if (found := _NAME.fullmatch(name))}
        for scratch in map(folder.joinpath, names):
            with suppress(OSError, NotImplementedError):
                if _abandoned(scratch):
                    _discard(scratch)


def _abandoned(scratch: Path) -> bool:
    present = [file for file in _files_of(scratch) if file.exists()]
    lock = _files_of(scratch)[-1]
    # A lock alone may be about to be taken, and a file with no lock may be an older release's.
    if present == [lock] or lock not in present:
        if any(time.time() - file.stat().st_mtime < _DAY for file in present):
            return False
        if lock not in present:
            return True
    # This raises while the writer lives. The system frees a dead one's lock.
    with _locked(scratch):
        return True


@contextmanager
def _locked(scratch: Path) -> Iterator[None]:
    from filelock import FileLock

    with FileLock(_files_of(scratch)[-1], timeout=0):
        yield


def _files_of(scratch: Path) -> list[Path]:
    return [Path(f"{scratch}{ending}") for ending in _ENDINGS]


def _discard(scratch: Path) -> None:
    for file in _files_of(scratch):
        with suppress(OSError):
            file.unlink()
