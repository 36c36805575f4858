"""Roll20's rollable tables, as chat commands or as JSON. Each item has a weight."""

import re
from functools import partial
from typing import Any

from campaign.importing.asking import Asked
from campaign.importing.choosing import Table
from campaign.importing.formats.foundry import LINE
from campaign.importing.formats.stated import tabletop_text, weighted
from campaign.importing.numbering import by_weights
from campaign.importing.results import Reading
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.words import quoted

_ESCAPE = re.compile(r"<%%([0-9]{1,5})%%>|\[TABLEEXPORT:ESCAPE:([0-9]{1,5})\]")
_TEXT_KEYS = ("name", "item", "text")
_ITEM_KEYS = {*_TEXT_KEYS, "weight", "avatar", "id", "_id", "type", "_type", "rollabletableid"}


def is_commands(text: str) -> bool:
    return bool(re.search(r"^[ \t]*!import-table(?:-item)?\s+--", text, re.M))


def read_commands(text: str) -> list[Table]:
    tables: dict[str, list[tuple[int, str, str]]] = {}
    strays = []
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        command, *parts = (part.strip() for part in re.split(r"\s--", line))
        if command == "!import-table-item" and len(parts) > 1:
            # After the text come a weight and a picture, but the text may hold dashes too.
            table, *rest = parts
            numbers = [at for at in range(1, len(rest)) if re.fullmatch(r"[-\d.,]+", rest[at])]
            at = numbers[-1] if numbers else 1
            item = (number, "".join(rest[at : at + 1]), _text(" -- ".join(rest[:at])))
            tables.setdefault(table, []).append(item)
        elif command == "!import-table" and parts:
            tables.setdefault(parts[0], [])
        elif line.startswith("!import-table") or " --" in line:
            raise Refusal(f"Line {number} is only part of an item. Put each item on one line.")
        elif line:
            strays.append(f"Line {number} is not a table's item and is left out: {quoted(line)}")

    def read(items: list[tuple[int, str, str]], asked: Asked) -> Reading:
        return by_weights([weighted(asked.file, *item) for item in items], asked.dice, strays)

    return [Table(_text(name), partial(read, items)) for name, items in tables.items()]


def items_in(table: dict[str, Any]) -> list[dict[str, Any]]:
    """An item with keys that we do not know may be numbered in some other way."""
    for key in ("items", "tableitems", "tableItems", "entries"):
        found = table.get(key)
        items = [v for k, v in found.items() if k != LINE] if isinstance(found, dict) else found
        if isinstance(items, list) and items and all(map(_is_item, items)):
            return items
    return []


def _is_item(item: Any) -> bool:
    keys = {key.lstrip("_") for key in item if key != LINE} if isinstance(item, dict) else set()
    return bool(keys & {*_TEXT_KEYS}) and keys <= _ITEM_KEYS


def read_table(table: dict[str, Any], asked: Asked) -> Reading:
    rows = []
    for item in items_in(table):
        texts = (_text(str(item[key])) for key in _TEXT_KEYS if item.get(key) not in (None, ""))
        rows.append(weighted(asked.file, item[LINE], item.get("weight"), "; ".join(texts)))
    return by_weights(rows, asked.dice, [])


def _text(text: str) -> str:
    text = tabletop_text(_ESCAPE.sub(lambda found: chr(int(found[1] or found[2])), text))
    return re.sub(r"\b1t\[([^\[\]]*)\]", r"a roll on \1", text)
