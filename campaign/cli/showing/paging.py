"""Stopping a long reply at each screenful, so that nothing scrolls away unread."""

import select
import sys
from collections.abc import Sequence

# A question may take three lines, and the status line is under it.
PROMPT_ROWS = 4
MORE = "Enter for more> "
# Whether the program's own prompt has the keyboard, and a line for it that was typed at a pause.
prompting = False
typed_on: list[str] = []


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


def shell_has_input() -> bool:
    """Keys typed for the shell must stay unread. Windows cannot look without taking them."""
    if sys.platform == "win32":
        return not prompting
    return bool(select.select([sys.stdin], [], [], 0)[0])


def pause() -> bool:
    """False if the player typed a line, which is kept for the next prompt."""
    from prompt_toolkit import PromptSession

    try:
        line = PromptSession[str](erase_when_done=True).prompt(MORE)
    except EOFError:
        return False
    typed_on[:] = [line] if line.strip() else []
    return not typed_on
