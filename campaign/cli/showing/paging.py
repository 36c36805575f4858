"""Stopping a long reply at each screenful, so that nothing scrolls away unread."""

import os
import sys
from collections.abc import Sequence

# A question may take three lines, and the status line is under it.
PROMPT_ROWS = 4


def page_ends(blank: Sequence[bool], height: int) -> list[int]:
    """Where to stop, given which lines are blank. A block that fits a screen is kept whole."""
    ends, start, room = [], 0, height - 1
    gaps = [at for at, empty in enumerate(blank) if empty] + [len(blank)]
    while len(blank) - start > height - PROMPT_ROWS:
        end = min(start + room, len(blank) - 1)
        before = max((at for at in gaps if start < at <= end), default=None)
        after = min(at for at in gaps if at > end)
        if before and after - before - 1 <= room:
            end = before
        ends.append(end)
        start = end + blank[end]
    return ends


if sys.platform == "win32":
    import msvcrt

    def input_waiting() -> bool:
        return msvcrt.kbhit()

    def wait_for_enter() -> bool:
        """False if the player typed something else, which is left for whoever reads next."""
        key = msvcrt.getwch()
        print()
        if key == "\N{END OF TEXT}":
            raise KeyboardInterrupt
        if key != "\r":
            msvcrt.ungetwch(key)
        return key == "\r"

else:
    import fcntl
    import select
    import termios

    def input_waiting() -> bool:
        return bool(select.select([sys.stdin], [], [], 0)[0])

    def wait_for_enter() -> bool:
        """False if the player typed something else, which is left for whoever reads next."""
        select.select([sys.stdin], [], [])
        waiting = int.from_bytes(fcntl.ioctl(sys.stdin, termios.FIONREAD, bytes(4)), sys.byteorder)
        return waiting <= 1 and bool(os.read(sys.stdin.fileno(), 1))
