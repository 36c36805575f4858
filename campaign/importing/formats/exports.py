"""JSON from a virtual tabletop: one table, a list of them, or a pack with one to a line."""

import json
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from campaign.content.parsing.composing import compose
from campaign.content.parsing.nodes import Node
from campaign.importing.choosing import Table
from campaign.importing.formats import foundry, roll20, yaml_charts
from campaign.importing.formats.stated import tabletop_text
from campaign.importing.grid import MOST_CELLS
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import bare

_STRING_OR_BRACE = re.compile(r'"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|[{}\n]')
_SPACE = re.compile(r"\s*")
_YAML_WORDS = {"null": None, "~": None, "false": False}
_ADVICE = "In Foundry VTT, right-click the roll table and choose Export Data."


def is_json(text: str, suffix: str) -> bool:
    if suffix in (".json", ".db") and re.search(r'"\w+" *: *[\[{"]', text):
        return True
    return bool(re.match(r'\s*(?:(?:\[\s*)?\{\s*["}]|\[\s*["\]])', text))


def read_json(text: str, path: Path) -> list[Table]:
    if text.count(",") > MOST_CELLS:
        raise Refusal(f"The file is over the limit of {MOST_CELLS:,} values. Split it.")
    try:
        documents = _latest(_documents(text))
        if len(documents) == 1 and "rows" in documents[0]:
            return [yaml_charts.stated(compose(text, str(path)))]
        tables = [*_tables(documents)]
    except json.JSONDecodeError as error:
        raise Refusal(f"Line {error.lineno} is not valid JSON ({error.msg}). {_ADVICE}") from None
    except (ValueError, RecursionError):
        tables = []
    if not tables:
        raise Refusal(f"This JSON is not a roll table. {_ADVICE}")
    return tables


def tables_in_yaml(root: Node) -> list[Table]:
    """Foundry's, or any with `rows` at whatever depth, or else the file as one table."""

    def values(node: Node) -> Any:
        if node.pairs is not None:
            return {key.text: values(each) for key, each in node.pairs} | {foundry.LINE: node.line}
        if node.items is not None:
            return [*map(values, node.items)]
        return _YAML_WORDS.get(node.text or "", node.text)

    def nested(node: Node, name: str) -> Iterator[Table]:
        inner = [(key.text or "", each) for key, each in node.pairs or ()]
        if any(bare(key) == "rows" for key, _ in inner):
            yield yaml_charts.stated(node, name if node is not root else None)
        else:
            for key, each in [*inner, *((name, item) for item in node.items or ())]:
                yield from nested(each, key)

    native = isinstance(found := values(root), dict) and "results" in found and "formula" in found
    tables = [*(_tables(found) if native else nested(root, ""))]
    return tables or [yaml_charts.stated(root)]


def _documents(text: str) -> Iterator[Any]:
    """Each object also gets the line on which it starts, under the key LINE."""
    starts = _starts(text)
    decoder = json.JSONDecoder(object_hook=lambda found: found | {foundry.LINE: next(starts)})
    position = 0
    while (space := _SPACE.match(text, position)) and space.end() < len(text):
        document, position = decoder.raw_decode(text, space.end())
        yield from document if isinstance(document, list) else [document]


def _starts(text: str) -> Iterator[int]:
    """The line of each opening brace, in the order in which they close."""
    line, still_open = 1, []
    for found in _STRING_OR_BRACE.finditer(text):
        if found[0] == "\n":
            line += 1
        elif found[0] == "{":
            still_open.append(line)
        elif found[0] == "}":
            yield still_open.pop()


def _latest(documents: Iterator[Any]) -> list[dict[str, Any]]:
    """A pack is a diary: a later line replaces or deletes the table with the same id."""
    latest = {}
    for index, document in enumerate(documents):
        if isinstance(document, dict):
            latest[str(document.get("_id") or index)] = document
    return [document for document in latest.values() if not document.get("$$deleted")]


def _tables(found: Any, key: str = "") -> Iterator[Table]:
    """They may lie at any depth, as in an adventure or a whole game's export."""
    if isinstance(found, list):
        for each in found:
            yield from _tables(each)
    elif isinstance(found, dict):
        name = tabletop_text(str(found.get("name") or key))
        if foundry.results_in(found):
            yield Table(name, partial(foundry.read_table, found))
        elif roll20.items_in(found):
            yield Table(name, partial(roll20.read_table, found))
        else:
            for inner, each in found.items():
                yield from _tables(each, inner)
