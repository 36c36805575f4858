"""Reading numbered, bulleted and plain lists into grids, one for each list."""

import re
from collections.abc import Callable
from itertools import pairwise
from math import inf

from campaign.importing import headings
from campaign.importing.grid import Grid, Line, is_dash, roll_in, rolls_in
from campaign.importing.items import Item, items_in, signs_of_wrapping
from campaign.importing.layouts.columns import follows
from campaign.importing.results import BARE

_HEADING = re.compile(r" {0,3}#{1,6} +(.*)|\*\*([^*]+)\*\*:? *")
_UNDERLINE = re.compile(r" {0,3}(?:={3,}|-{3,}|\*{3,}|_{3,})")
_BULLET = re.compile(r"(\s*)(?:[-*+–] +(?:\[[ x]\] +)?|[•◦▪●‣·]\s*)(\S.*)")
_GAP = re.compile(r" {2,}")
_TIGHT_ROLL = re.compile(r"^( {0,2}\d[\d–+.):-]*) (?=[A-Z])")
_FURTHER_ROW = re.compile(r" ((\d{1,4})(?:[-–]\d{1,4})?)[.):]? (?=[^\Wa-z\d])")

Clean = Callable[[str], str]
# By line number.
Texts = dict[int, str]


def read_lists(lines: list[str], clean: Clean = lambda text: " ".join(text.split())) -> list[Grid]:
    grids = []
    for heading, texts in _sections(lines, clean):
        if table := _aligned(heading, texts, clean):
            grids.append(table)
        elif items := items_in(texts, heading):
            # Bullets may follow, under a title of their own.
            rest = _after(texts, max(items))
            bullets = _bulleted("", rest, clean)
            own = {at: text for at, text in texts.items() if not (bullets and at in rest)}
            grids += [_numbered(heading, own, items, clean), *bullets]
        elif bullets := _bulleted(heading, texts, clean):
            grids += bullets
        else:
            grids.append(Grid(heading, [Line(at, [clean(text)]) for at, text in texts.items()]))
    return [grid for grid in grids if any(any(line.cells) for line in grid.lines)]


def _sections(lines: list[str], clean: Clean) -> list[tuple[str, Texts]]:
    sections: list[tuple[str, Texts]] = [("", {})]
    for number, text in enumerate((line.rstrip().expandtabs(4) for line in lines), 1):
        texts = sections[-1][1]
        if (found := _HEADING.fullmatch(text)) and not (found[2] and _goes_on(found[2])):
            sections.append((clean((found[1] or found[2] or "").rstrip("# ")), {}))
        elif not _UNDERLINE.fullmatch(text):
            texts[number] = text
        elif texts.get(number - 1) and not texts.get(number - 2) and text.strip()[0] in "=-":
            sections.append((clean(texts.pop(number - 1)), {}))
    return sections


def _goes_on(bold: str) -> bool:
    """Bold type is no heading when it is a sentence, a row, or the dice of the heading above."""
    is_row = bold[0].isdigit() and not headings.dice_in(bold)
    return is_row or bold.endswith(".") or headings.only_heads_rolls(bold)


def _aligned(heading: str, texts: Texts, clean: Clean) -> Grid | None:
    """Columns lined up with spaces, under a header or with rolls in the first two."""
    spaced = {at: _TIGHT_ROLL.sub(r"\1  ", text) for at, text in texts.items() if text.strip("-= ")}
    rows = {at: _GAP.split(text.strip()) for at, text in spaced.items()}
    wide = [row for row in rows.values() if row[2:]]
    rolled = sum(all(roll_in(cell) or is_dash(cell) for cell in row[:2]) for row in wide)
    if not (wide[1:] and (headings.only_heads_rolls(wide[0][0]) or rolled * 2 > len(rows))):
        return None
    grid, starts = Grid(heading), list[int]()
    for at, text in texts.items():
        row = rows.get(at, [])
        if row[1:] and headings.only_heads_rolls(row[0]):
            starts = [0, *(gap.end() for gap in _GAP.finditer(text) if gap.start())]
        elif starts and len(row) == 1 and not roll_in(row[0]):
            row = ["", *row]
        elif len(row) < len(starts):
            # Only its place under the header tells which cell is blank.
            placed = [text[start:stop].strip() for start, stop in pairwise([*starts, len(text)])]
            if [*filter(None, placed)] == row:
                row = placed
            elif any(map(BARE.fullmatch, row[1:])):
                grid.fault = f"Line {at} is short of a cell. Line it up, or put a dash for a blank."
        grid.lines.append(Line(at, [*map(clean, row)]))
    return grid


def _after(texts: Texts, last: int) -> Texts:
    """From the first paragraph below line `last`."""
    starts = (at for at, text in texts.items() if text[:1].isalpha() and not texts.get(at - 1))
    start = next((at for at in starts if at > last), inf)
    return {at: text for at, text in texts.items() if at >= start}


def _numbered(heading: str, texts: Texts, items: dict[int, Item], clean: Clean) -> Grid:
    """Lists that follow one another are told apart later, as a sheet's tables are."""
    grid, (first, *_, last) = Grid(heading), items.values()
    starred = {mark for mark in "*†‡" if any(mark in item.text for item in items.values())}
    row: Line | None = None
    # Where every row has a second line, that is plainly its own.
    latest, paired = first, all(texts.get(at + 1) and at + 1 not in items for at in items)
    for at, text in texts.items():
        below = items.get(at + 1) or items.get(at + 2)
        restarts = bool(below and below.span[0] <= latest.span[1])
        ends = at + 1 in items or at > last.number
        if at in items:
            latest = items[at]
            grid.lines.append(row := Line(at, [latest.roll, clean(latest.text)]))
        elif not text:
            grid.lines.append(Line(at, []))
        elif not row or text[0] in starred or not _wraps(texts, at, restarts):
            grid.lines.append(Line(at, [text if text[0] in starred else clean(text)]))
            row = None
        elif not paired and row.cells[1] and (text[0].isupper() or text[0] in "*†‡") and ends:
            # Whether it ends the row above is settled as it is in a table.
            grid.lines.append(row := Line(at, ["", clean(_unbulleted(text))]))
        else:
            row.cells[1] = f"{row.cells[1]} {clean(_unbulleted(text))}".strip()
    column = [line for line in grid.lines if line.number in items]
    while column := _split_halves(column):
        grid.lines += column
    above = [heading, *(text for at, text in texts.items() if at < first.number)]
    if not any(map(headings.dice_in, above)):
        bare = (not i.mark and i.roll.isdecimal() and i.text[:1].islower() for i in items.values())
        grid.may_count = all(bare)
        if last.roll.isdecimal() and signs_of_wrapping(last, first, texts.get(last.number - 1, "")):
            grid.may_wrap = last.number
    return grid


def _wraps(texts: Texts, at: int, list_below: bool) -> bool:
    """It is indented, or stands right under a row and is not the title of a list below."""
    text = texts[at]
    titles = list_below and (headings.is_title(text) or (text[:1].isupper() and text[-1] != "."))
    return bool(text) and (text[0] == " " or (bool(texts.get(at - 1)) and not titles))


def _unbulleted(text: str) -> str:
    return found[2] if (found := _BULLET.fullmatch(text)) else text


def _split_halves(rows: list[Line]) -> list[Line]:
    """Two columns copied from a page run together: `1 Keys 4 Mints`, then `2 Torch 5 Gum`."""
    high, left, right = rolls_in(rows[-1].cells[0])[-1][1], list[str](), list[Line]()
    for row in rows:
        further = (f for f in _FURTHER_ROW.finditer(row.cells[1]) if follows(high, int(f[2])))
        if not (found := next(further, None)) or not rolls_in(found[1]):
            break
        left.append(row.cells[1][: found.start()])
        right.append(Line(row.number, [found[1], row.cells[1][found.end() :]]))
        high = rolls_in(found[1])[0][1]
    if len(right) < max(2, len(rows) - 1):
        return []
    for row, text in zip(rows, left, strict=False):
        row.cells[1] = text
    return right


def _bulleted(heading: str, texts: Texts, clean: Clean) -> list[Grid]:
    indents = {at: len(f[1]) for at, text in texts.items() if (f := _BULLET.fullmatch(text))}
    if len(indents) < 2:
        return []
    nested, grids, loose = min(indents.values()) + 2, list[Grid](), list[str]()
    for at, text in texts.items():
        words, list_below = clean(_unbulleted(text)), at + 1 in indents or headings.is_title(text)
        if indents.get(at, nested) < nested:
            if loose or not grids:
                grids.append(_under(heading, loose, first=not grids))
            grids[-1].lines.append(Line(at, [words]))
            loose = []
        elif grids and not loose and _wraps(texts, at, list_below):
            grids[-1].lines[-1].cells[0] += f" {words}"
        elif text:
            loose.append(words)
    grids[-1].notes += loose
    return grids


def _under(heading: str, above: list[str], first: bool) -> Grid:
    """A list that is named by its section if it is the first there, or else by the line above."""
    title = above.pop().rstrip(":") if above and not (first and heading) else heading
    named = [dice for text in filter(headings.is_title, above) if (dice := headings.dice_in(text))]
    if named and not headings.dice_in(title):
        title = f"{title} ({named[-1]})"
    return Grid(title, listed=True, notes=above)
