"""A frozen scenario or rulebook is most of a save, and so of each backup. Long ones are packed."""

import zlib

# A shorter one is no more than a page of the file.
LONG = 4000


def packed(text: bytes) -> bytes | str:
    return zlib.compress(text, zlib.Z_BEST_SPEED) if len(text) > LONG else text.decode()


def unpacked(stored: bytes | str) -> bytes | str:
    return zlib.decompress(stored) if isinstance(stored, bytes) else stored
