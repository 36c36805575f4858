"""Reading CSV, Markdown, numbered lists and Foundry VTT tables into grids."""

import csv
import html
import io
import json
import re
from itertools import islice
from typing import Any

from campaign.content.importing.grid import MOST_CELLS, MOST_LINES, Grid, Line, date_in, roll_in
from campaign.content.importing.lists import read_lists
from campaign.content.importing.marks import unmarked
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.notation import show_ranges, whole

SEPARATORS = "\t;|,"
_RULE = re.compile(r"[ |:]*-[ |:-]*")
_HEADING = re.compile(r" {0,3}#{1,6} +(.*)|\*\*([^*]+)\*\*:? *")


def read_grids(text: str, suffix: str, separator: str | None = None) -> list[Grid]:
    """The format is told from the content, since pasted text gets any ending."""
    if suffix == ".json" or re.match(r'\s*(?:\[\s*)?\{\s*"', text):
        return _foundry(text)
    lines = text.split("\n")
    if len(lines) > MOST_LINES or max(map(text.count, SEPARATORS)) > MOST_CELLS:
        raise Refusal(
            f"The file is over the limit of {MOST_LINES:,} lines or {MOST_CELLS:,} cells. Split it."
        )
    if declared := re.fullmatch(r'"?sep=(.)"?', lines[0], re.I):
        separator, text = declared[1], text[len(lines[0]) :]
    if separator:
        return [_separated(text, separator)]
    if any("|" in line and _RULE.fullmatch(line) for line in lines):
        return _markdown(lines)
    sample = "\n".join(islice(filter(str.strip, lines), 200))
    scores = {each: _score(_separated(sample, each, strict=False)) for each in SEPARATORS}
    best = max(scores, key=lambda each: scores[each])
    as_list = sum(map(_score, read_lists(sample.split("\n"), False)))
    if scores[best] and (scores[best] >= as_list or suffix in (".csv", ".tsv")):
        return [_separated(text, best)]
    if not as_list and suffix in (".csv", ".tsv"):
        return [
            _separated(text, max(SEPARATORS, key=lambda each: (sample.count(each), each == ",")))
        ]
    return read_lists(lines, suffix in (".md", ".markdown"))


def _score(grid: Grid) -> int:
    """How many lines hold both a roll and something else."""
    return sum(
        sum(map(bool, line.cells)) > 1 and any(roll_in(c) or date_in(c) for c in line.cells)
        for line in grid.lines
    )


def _separated(text: str, separator: str, strict: bool = True) -> Grid:
    grid = Grid(separator=separator)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    start = 1
    try:
        for cells in reader:
            # An unclosed quote swallows the rows below it, and must not do so in silence.
            if strict and any(_swallowed(cell, separator) for cell in cells):
                raise csv.Error
            grid.lines.append(Line(start, [" ".join(cell.split()) for cell in cells]))
            start = reader.line_num + 1
    except csv.Error:
        if strict:
            raise Refusal(
                f"Line {start} has a quote that never closes. Add or remove one."
            ) from None
    return grid


def _swallowed(cell: str, separator: str) -> bool:
    return any(
        separator in line and roll_in(line.split(separator)[0]) for line in cell.split("\n")[1:]
    )


def _markdown(lines: list[str]) -> list[Grid]:
    grids: list[Grid] = []
    heading, table = "", None
    for number, line in enumerate(lines, 1):
        line = line.lstrip("> ").rstrip()
        following = lines[number].lstrip("> ") if number < len(lines) else ""
        if "|" in line and "|" in following and _RULE.fullmatch(following):
            grids.append(table := Grid(heading))
        if table and "|" in line:
            if not _RULE.fullmatch(line):
                cells = re.split(r"(?<!\\)\|", line.removeprefix("|"))
                table.lines.append(Line(number, [unmarked(c.replace("\\|", "|")) for c in cells]))
            continue
        table = None
        if found := _HEADING.fullmatch(line):
            heading = unmarked((found[1] or found[2] or "").rstrip("# "))
        elif line and re.fullmatch(r"(=+|-{3,}) *", following):
            heading = unmarked(line)
    return grids


def _foundry(text: str) -> list[Grid]:
    advice = "In Foundry VTT, right-click the roll table and choose Export Data."
    if text.count(",") > MOST_CELLS:
        raise Refusal(f"The file is over the limit of {MOST_CELLS:,} values. Split it.")
    try:
        data = json.loads(text)
        return [_foundry_table(table) for table in (data if isinstance(data, list) else [data])]
    except json.JSONDecodeError as error:
        raise Refusal(f"Line {error.lineno} is not valid JSON ({error.msg}). {advice}") from None
    except (AttributeError, KeyError, TypeError, ValueError, RecursionError):
        raise Refusal(f"This JSON is not a roll table. {advice}") from None


def _foundry_table(table: dict[str, Any]) -> Grid:
    results = table["results"]
    ranged = all(result.get("range") for result in results)
    header = [str(table.get("formula") or "") if ranged else "weight", "result"]
    grid = Grid(str(table.get("name") or ""), [Line(1, header)])
    for number, result in enumerate(results, 1):
        ends = [whole(str(end), "a range", -(10**6)) for end in result["range"]] if ranged else []
        roll = show_ranges((min(ends), max(ends))) if ends else ""
        texts = [_unlinked(result.get(key) or "") for key in ("name", "text", "description")]
        grid.lines.append(
            Line(number, [roll or str(result.get("weight", 1)), *dict.fromkeys(texts)])
        )
    return grid


def _unlinked(text: str) -> str:
    text = re.sub(r"@\w{1,20}\[[^\]]{0,200}\]\{([^}]{0,200})\}", r"\1", text)
    text = re.sub(r"\[\[(?:/\w+ )?([^\]]{0,200})\]\]", r"\1", text)
    text = re.sub(r"</?(?:p|br|div|li)\b[^<>]*>", " ", text)
    return " ".join(html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", text)).split())
