"""A QR code in characters."""

import sys
from itertools import zip_longest

import segno
from rich.console import Console
from rich.text import Text

# Indexed by the upper module, plus two for the lower.
BLOCKS = " ▀▄█"
# By value, since a theme may make anything of the colours called black and white.
DARK, LIGHT = "#000000", "#ffffff"


def _has_blocks() -> bool:
    encoding = sys.stdout.encoding or "ascii"
    return BLOCKS.encode(encoding, "ignore").decode(encoding) == BLOCKS


def draw(url: str, columns: int) -> None:
    code, blocks = segno.make_qr(url, error="l"), _has_blocks()
    spare = (columns if blocks else columns // 2) - len(code.matrix)
    # The standard's margin is four modules, but phones manage with less.
    rows = [list(row) for row in code.matrix_iter(border=max(min(spare // 2, 4), 1))]
    if blocks:
        pairs = zip_longest(rows[::2], rows[1::2], fillvalue=[0] * len(rows))
        lines = ["".join(BLOCKS[a + 2 * b] for a, b in zip(*pair, strict=True)) for pair in pairs]
    else:
        lines = ["".join("##" if dark else "  " for dark in row) for row in rows]
    # These colours are no decoration: without them a dark terminal shows the code in negative.
    console = Console(no_color=False, soft_wrap=True)
    for line in lines:
        drawn = Text(line, f"{DARK} on {LIGHT}")
        drawn.highlight_regex("#+", f"on {DARK}")
        console.print(drawn)
