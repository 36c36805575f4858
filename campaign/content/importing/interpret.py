"""Working out which column of a grid is the roll, which dice it means, and what each row says."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise

from campaign.content.coverage import clip, infer_dice, misfits, share_out
from campaign.content.faults import MOST_FAULTS, BrokenFile, Fault
from campaign.content.importing.grid import Grid, Line, date_in, roll_in
from campaign.content.reader import tidy
from campaign.rules.chance.chart import Chart, Row
from campaign.rules.chance.dice import parse_dice
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.notation import Range, show_ranges
from campaign.rules.wording.words import quoted

_DICE = re.compile(
    r"(?<![^\W_])\d{0,3}d(?:\d{1,7}|%)(?: ?[+-] ?(?:\d{0,3}d)?\d{1,7})*(?![^\W_])", re.I
)
_ROLL_HEADER = re.compile(r"(dice |die )?(roll|dice|die|score|range|from|min|low)", re.I)
_WEIGHT_HEADER = re.compile(r"(weight|chance|odds|frequency|probability)s?\W*", re.I)
_DATES = "A spreadsheet turned the ranges into dates"


@dataclass
class Entry:
    line: int
    span: Range
    text: str


@dataclass
class Reading:
    chart: Chart
    warnings: list[str] = field(default_factory=list)


def roll_column(grid: Grid) -> int | None:
    """The column with the most rolls in it. A header that names dice settles a near thing."""
    counts: Counter[int] = Counter()
    headed: set[int] = set()
    for line in grid.lines:
        rolls = [i for i, cell in enumerate(line.cells) if roll_in(cell) or date_in(cell)]
        if rolls and sum(map(bool, line.cells)) > 1:
            counts.update(rolls)
        elif not counts and any(line.cells):
            cells = enumerate(line.cells)
            headed = {i for i, c in cells if _DICE.search(c) or _ROLL_HEADER.fullmatch(c)}
    most = max(counts.values(), default=0)
    likely = [column for column in sorted(counts) if counts[column] * 2 > most]
    return next((c for c in likely if c in headed), likely[0]) if likely else None


def is_plain_list(grid: Grid) -> bool:
    return all(sum(map(bool, line.cells)) <= 1 for line in grid.lines)


def interpret(grid: Grid, file: str, dice: str | None) -> Reading:
    lines = [line for line in grid.lines if any(line.cells)]
    column = roll_column(grid)
    if column is None:
        return _plain_list(grid, lines, dice)
    first = next(i for i, line in enumerate(lines) if _is_row(line, column))
    # A roll with nothing beside it is still a row, not a title.
    while first and roll_in(_cell(lines[first - 1].cells, column)):
        first -= 1
    titles, lines = lines[:first], lines[first:]
    header = titles[-1].cells if titles else []
    warnings: list[str] = []
    entries = _entries(grid, header, lines, column, warnings)
    if not entries:
        raise Refusal("No row has both a roll and a result. Put them side by side.")

    named = [_cell(header, column), *(" ".join(t.cells) for t in reversed(titles)), grid.heading]
    stated = dice or next((found[0] for text in named if (found := _DICE.search(text))), None)
    stated = stated and parse_dice(stated).text
    if _WEIGHT_HEADER.fullmatch(_cell(header, column)) and all(
        entry.span[0] == entry.span[1] > 0 for entry in entries
    ):
        return _weighted(entries, dice, warnings)
    _mend_zero(entries, stated)
    spans = [entry.span for entry in entries]
    dice = stated or infer_dice(spans) or _odd_die(spans, warnings)
    faults = [
        Fault(file, entries[index].line, 1, message)
        for index, message in misfits(spans, dice, "row")
    ]
    if faults:
        hint = f"It was read as a {dice} chart. If that is wrong, give the dice with --dice."
        if any(_DATES in warning for warning in warnings) or any(
            40_000 < low < 60_000 for low, _ in spans
        ):
            hint = f"{_DATES}. Format that column as text, and type the ranges again."
        raise BrokenFile(Fault(file, 1, 1, hint), *faults[: MOST_FAULTS - 1])
    return Reading(_chart(dice, entries), warnings)


def _cell(cells: list[str], column: int) -> str:
    return cells[column] if column < len(cells) else ""


def _is_row(line: Line, column: int) -> bool:
    cell = _cell(line.cells, column)
    return bool(roll_in(cell) or date_in(cell)) and sum(map(bool, line.cells)) > 1


def _entries(
    grid: Grid, header: list[str], lines: list[Line], column: int, warnings: list[str]
) -> list[Entry]:
    # A long table is often printed as two halves, side by side under the same header.
    label = _cell(header, column)
    starts = [i for i, cell in enumerate(header) if label and cell == label and i >= column]
    starts = starts or [column]
    rows = [line for line in lines if _is_row(line, column)]
    upper = _has_upper_column(rows, column)
    entries: list[Entry] = []
    mended = []
    for start, stop in zip(starts, [*starts[1:], None], strict=True):
        for line in lines:
            cell = _cell(line.cells, start)
            others = line.cells[:column] if len(starts) == 1 else []
            text = _text(grid, header, others, line.cells[start + 1 + upper : stop], start + upper)
            spans = roll_in(
                f"{cell}-{line.cells[start + 1]}" if upper and _is_row(line, start) else cell
            )
            if spans is None and (span := date_in(cell)):
                spans = (span,)
                mended.append(f"{cell} as {show_ranges(span)}")
            if spans:
                warnings += [f"Line {line.number} has a roll but no text."] * (not text)
                entries += [Entry(line.number, span, text or "Nothing.") for span in spans]
            elif not cell and text and entries and line.number == entries[-1].line + 1:
                entries[-1].text += f" {text}"
                warnings.append(f"Line {line.number} has no roll, so it joins the row above.")
            elif (cell or text) and line.cells != header:
                shown = quoted(f"{cell} {text}".strip())
                warnings.append(f"Line {line.number} has no roll and is left out: {shown}")
    if mended:
        warnings.append(f"{_DATES}. Check these: read {', '.join(mended[:10])}.")
    return entries


def _has_upper_column(rows: list[Line], column: int) -> bool:
    """From and To in two columns: each To stops just short of the next From."""
    pairs = [(_cell(row.cells, column), _cell(row.cells, column + 1)) for row in rows]
    if not all(
        low.isdecimal() and high.isdecimal() and len(low + high) < 15 for low, high in pairs
    ):
        return False
    spans = sorted((int(low), int(high) or 100) for low, high in pairs)
    touching = all(one[1] + 1 == other[0] for one, other in pairwise(spans))
    return touching and all(any(row.cells[column + 2 :]) for row in rows)


def _text(grid: Grid, header: list[str], before: list[str], after: list[str], at: int) -> str:
    """Further columns join the text. Cells beyond the header were split from the last one."""
    named = len(header) - at - 1
    if grid.separator in (",", ";") and 0 < named < len(after):
        tail = f"{grid.separator} ".join(filter(None, after[named - 1 :]))
        after = [*after[: named - 1], tail]
    return tidy("; ".join(filter(None, before + after)))


def _mend_zero(entries: list[Entry], dice: str | None) -> None:
    """A d10 is printed 0 to 9, and its 0 is ten."""
    if dice == "d10" and not any(entry.span[1] >= 10 for entry in entries):
        for entry in entries:
            if entry.span == (0, 0):
                entry.span = (10, 10)


def _odd_die(spans: list[Range], warnings: list[str]) -> str:
    low, high = min(spans)[0], max(high for _, high in spans)
    if low == 1 and high <= 1_000_000:
        warnings.append(f"No dice are named, so this is a d{high}. To change that, use --dice.")
        return f"d{high}"
    raise Refusal(
        "No dice are named, and the rows do not settle which are meant. "
        "Say which with --dice, like --dice 2d6."
    )


def _weighted(entries: list[Entry], dice: str | None, warnings: list[str]) -> Reading:
    shared = share_out([entry.span[0] for entry in entries], dice)
    if shared is None:
        raise Refusal(f"{dice} cannot be shared fairly among {len(entries)} rows. Change --dice.")
    for entry, span in zip(entries, shared[1], strict=True):
        entry.span = span
    return Reading(_chart(shared[0], entries), warnings)


def _plain_list(grid: Grid, lines: list[Line], dice: str | None) -> Reading:
    if not is_plain_list(grid) or len(lines) < 2:
        raise Refusal(
            "There is no roll table here: no column holds numbers like 1-3. Add one, "
            "or if the columns were split wrongly, give --separator."
        )
    entries = [Entry(line.number, (1, 1), tidy("".join(line.cells))) for line in lines]
    stated = _DICE.search(grid.heading if grid.listed else entries[0].text)
    if stated and not grid.listed:
        del entries[0]
    elif not (dice or grid.listed):
        raise Refusal(
            f"The lines have no numbers, and {quoted(entries[0].text)} may be a title or a result. "
            f"Give --dice d{len(entries)} if it is a result, or --dice d{len(entries) - 1} if not."
        )
    dice = dice or (parse_dice(stated[0]).text if stated else None)
    if dice and not grid.listed and len(parse_dice(dice).totals()) == len(entries) - 1:
        del entries[0]
    return _weighted(entries, dice, [])


def _chart(dice: str, entries: list[Entry]) -> Chart:
    rows = []
    for entry in sorted(entries, key=lambda entry: entry.span):
        low, high = clip(entry.span, dice)
        rows.append(Row(low=low, high=high, text=entry.text))
    return Chart(dice=dice, rows=tuple(rows))
