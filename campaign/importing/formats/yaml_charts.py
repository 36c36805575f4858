"""Our own chart YAML, effects and all, and other programs' YAML where its meaning is plain."""

import re
from dataclasses import replace as with_changes
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from campaign.content.files.faults import BrokenFile
from campaign.content.parsing.composing import compose
from campaign.content.parsing.nodes import Node
from campaign.content.parsing.reader import Reader
from campaign.importing.asking import Asked
from campaign.importing.choosing import Table
from campaign.importing.grid import roll_in
from campaign.importing.results import Reading
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import bare, fold, same
from campaign.rules.wording.words import quoted

Pair = tuple[Node, Node]
_OURS = re.compile(r"^rows *:(?: *$| +[\[{#&])", re.M | re.I)
_LISTED_KEYS = re.compile(r"^ *- +\{?(?:min|from|roll|range|weight) *: ", re.M)
_KEYS = dict.fromkeys(("dice", "die", "roll", "formula"), "dice")
_KEYS |= {key: key for key in ("name", "about", "rows")}
_ROW_KEYS = {"min": "from", "max": "to", "range": "roll", "result": "text"}
_FOREIGN = (
    "This YAML is not laid out as a chart. Give it a line like dice: d6, then rows: with a line "
    "like 1-3: Quiet for each result. Or save the table as CSV."
)


def as_nodes(text: str, path: Path) -> Node | None:
    """None if the text is not YAML after all."""
    named = {".yaml", ".yml"} & {suffix.lower() for suffix in path.suffixes}
    if not (named or _OURS.search(text) or _LISTED_KEYS.search(text)):
        return None
    try:
        root = compose(text, str(path))
    except BrokenFile as error:
        faults = (f._replace(message=f"This is not sound YAML. {f.message}") for f in error.faults)
        raise BrokenFile(*faults) from None
    return None if root.text is not None else root


def stated(root: Node, under: str | None = None) -> Table:
    """`under` is its key, if it is one of another program's, which has keys of its own."""
    name = next((value.text for key, value in root.pairs or [] if _key(key) == "name"), "")
    if under is not None:
        pairs = [(_word(k, _KEYS[_key(k)]), v) for k, v in root.pairs or [] if _key(k) in _KEYS]
        root = with_changes(root, pairs=pairs)
    return Table(name or under or "", partial(_read, root))


def _key(node: Node) -> str:
    return bare(node.text or "")


def _read(root: Node, asked: Asked) -> Reading:
    path, warnings = Path(asked.file), list[str]()
    pairs = root.pairs if root.pairs is not None else [(_word(root, "rows"), root)]
    ours = any(_key(key) == "rows" for key, _ in pairs)
    if not ours:
        pairs = _translated(root, pairs, warnings)
    pairs = [(key, _rows(value) if _key(key) == "rows" else value) for key, value in pairs]
    if asked.dice:
        pairs = [pair for pair in pairs if _key(pair[0]) != "dice"]
        pairs.append((_word(root, "dice"), _word(root, asked.dice)))
    reader = Reader(path, with_changes(root, items=None, pairs=pairs))
    try:
        chart = asked.library.read_chart(reader, own := fold(path.stem))
    except BrokenFile as error:
        if ours and root.pairs is not None:
            raise
        advice = error.faults[0]._replace(line=1, message=_FOREIGN)
        raise BrokenFile(*error.faults, advice) from None
    # A row that rolls on its own chart goes on doing so under the new name.
    rows = (replace(r, chart=asked.key) if same(r.chart or "", [own]) else r for r in chart.rows)
    return Reading(replace(chart, rows=tuple(rows)), warnings)


def _word(at: Node, text: str) -> Node:
    return Node(at.line, at.column, text)


def _translated(root: Node, pairs: list[Pair], warnings: list[str]) -> list[Pair]:
    """One table, under any key or none, with perhaps a name and dice beside it."""
    numbered = [pair for pair in pairs if roll_in(pair[0].text or "")]
    others = [pair for pair in pairs if not roll_in(pair[0].text or "")]
    tables = [value for _, value in others if value.text is None]
    if numbered:
        tables.append(with_changes(root, pairs=numbered))
    # In other programs, a number at the start of a plain item is often its weight.
    if len(tables) != 1 or any((item.text or "")[:1].isdigit() for item in tables[0].items or []):
        raise Refusal(_FOREIGN)
    kept = [(_word(root, "rows"), tables[0])]
    for key, value in others:
        if value.text is not None and _key(key) in _KEYS:
            kept.append((_word(key, _KEYS[_key(key)]), value))
        elif value.text is not None:
            stray = f"Line {key.line} has {quoted(key.text or '')}, which is not a roll"
            # Among the rows or just below them, it may be one whose loss would change the dice.
            if numbered and key.line > numbered[0][0].line:
                raise Refusal(f"{stray}. Give it one, or move it above the rows.")
            warnings.append(f"{stray}, so it is left out.")
    return kept


def _rows(rows: Node) -> Node:
    def renamed(row: Node) -> Node:
        if row.pairs is None:
            return row
        # Some give roll: {min: 1, max: 3}, and an _id that is nobody's reading.
        flat = [p for k, v in row.pairs for p in (_key(k) == "roll" and v.pairs) or [(k, v)]]
        flat = [(k, v) for k, v in flat if not (k.text or "").startswith("_")]
        pairs = [(_word(k, _ROW_KEYS[_key(k)]) if _key(k) in _ROW_KEYS else k, v) for k, v in flat]
        return with_changes(row, pairs=pairs)

    return rows if rows.items is None else with_changes(rows, items=[*map(renamed, rows.items)])
