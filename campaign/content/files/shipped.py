"""Our own YAML, read and checked once, and then kept as Python keeps bytecode."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar
from zlib import crc32

from msgspec import DecodeError, msgpack

from campaign.content.files.durable import scratch_beside
from campaign.content.files.paths import bundled

T = TypeVar("T")
_READ: dict[Path, Any] = {}


def _files(folder: Path | str) -> Iterator[tuple[str, int, int]]:
    for entry in os.scandir(folder):
        if entry.name.endswith((".py", ".yaml")):
            yield entry.name, (stat := entry.stat()).st_size, stat.st_mtime_ns
        elif entry.is_dir() and entry.name != "__pycache__":
            yield from _files(entry.path)


@cache
def _edition() -> bytes:
    """Changes with any of our files, since they name one another, and with what reads them."""
    package = Path(__file__).parents[2]
    folders = bundled("data"), bundled("scenarios"), package / "content", package / "rules"
    return b"%08x" % crc32(msgpack.encode([sorted(_files(each)) for each in folders]))


def once(path: Path, kind: Any, read: Callable[[], T]) -> T:
    """What `read` makes of one of our files. It must not depend on any file of the player's."""
    if path not in _READ:
        copy = bundled("data") / "__pycache__" / f"{path.parent.name}-{path.stem}.msgpack"
        _READ[path] = _kept(copy, kind, read)
    value: T = _READ[path]
    return value


def _kept(copy: Path, kind: type[T], read: Callable[[], T]) -> T:
    with suppress(OSError, DecodeError):
        if (kept := copy.read_bytes()).startswith(_edition()):
            return msgpack.decode(kept.removeprefix(_edition()), type=kind)
    value = read()
    # Where the program may not write, it reads the YAML each time. That is not worth a wait.
    with suppress(OSError), scratch_beside(copy) as draft:
        draft.write_bytes(_edition() + msgpack.encode(value))
        draft.replace(copy)
    return value
