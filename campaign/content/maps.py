"""Reading a board map."""

from pathlib import Path

from msgspec.structs import replace

from campaign.board.state import GROUND, MOST_PLAYERS, MOST_SQUARES, Map
from campaign.content.parsing.nodes import Node
from campaign.content.parsing.reader import Reader

MARKS = "".join(GROUND) + "".join(map(str, range(1, MOST_PLAYERS + 1)))


def read_map(path: Path) -> Map:
    reader = Reader(path)
    found: list[tuple[Node, str]] = []

    def read_rows(node: Node) -> tuple[str, ...]:
        if node.items is not None:
            found.extend((item, item.text or "") for item in node.items)
        else:
            text = (node.text or "").strip()
            lines = text.split("\n") if "\n" in text else text.split()
            found.extend(
                (Node(node.line + n, node.column), line) for n, line in enumerate(lines, 1)
            )
        # A word processor turns three open squares into an ellipsis.
        return tuple(row.replace(" ", "").replace("…", "...").lower() for _, row in found)

    map_ = reader.struct(reader.root, Map, Map(path.stem, ()), rows=read_rows)
    rows = map_.rows
    widths = list(map(len, rows))
    if not rows or max(len(rows), *widths) > MOST_SQUARES:
        reader.fault_in(
            map_, "rows", f"Give rows: of text, at most {MOST_SQUARES} squares each way."
        )
        reader.finish()
    usual = max(widths, key=widths.count, default=0)
    for (node, _), row in zip(found, rows, strict=True):
        if len(row) != usual:
            reader.fault(
                node, f"This row has {len(row)} squares, not {usual}. Make the rows equal."
            )
        if odd := sorted(set(row) - set(MARKS)):
            reader.fault(node, f"'{odd[0]}' is not a square. Use only {' '.join(MARKS)}.")
    reader.finish()
    if map_.players < 2 or not all(map_.squares(str(n + 1)) for n in range(map_.players)):
        reader.fault_in(map_, "rows", "Mark a graveyard for each player: 1, 2, and so on.")
    reader.finish()
    return replace(map_, name=" ".join(map_.name.split()))
