"""Reading numbered, bulleted and plain lists into grids, one for each list."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from campaign.importing import headings
from campaign.importing.grid import Grid, Line, may_head, roll_in
from campaign.importing.items import Item, items_in
from campaign.importing.layouts.columns import follows, is_dash
from campaign.importing.marks import unmarked

_HEADING = re.compile(r" {0,3}#{1,6} +(.*)|\*\*([^*]+)\*\*:? *")
_UNDERLINE = re.compile(r" {0,3}(?:={3,}|-{3,}|\*{3,}|_{3,})")
_BULLET = re.compile(r"(\s*)(?:[-*+–] +(?:\[[ x]\] +)?|[•◦▪●‣·]\s*)(\S.*)")
_GAP = re.compile(r" {2,}")
_FURTHER_ROW = re.compile(r" (\d{1,4}(?:[-–]\d{1,4})?)[.):]? (?=[^\Wa-z\d])")
_FENCE = re.compile(r" {0,3}(?:```|~~~)")

Clean = Callable[[str], str]


@dataclass
class _Section:
    heading: str
    # By line number.
    lines: dict[int, str]


def read_lists(lines: list[str], markdown: bool) -> list[Grid]:
    clean: Clean = unmarked if markdown else lambda text: " ".join(text.split())
    grids = []
    for section in _sections(lines, markdown, clean):
        if _is_aligned(section):
            cells = {at: _GAP.split(text.strip()) for at, text in section.lines.items()}
            rows = [Line(at, [*map(clean, texts)]) for at, texts in cells.items()]
            grids.append(Grid(section.heading, rows))
        elif items := items_in(section.lines, section.heading):
            rest = _take_bullets_after(section, max(items))
            grids.append(_numbered(section, items, clean))
            grids += _bulleted(rest, clean) if rest else []
        elif _has_bullets(section):
            grids += _bulleted(section, clean)
        else:
            plain = [Line(number, [clean(text)]) for number, text in section.lines.items()]
            grids.append(Grid(section.heading, plain))
    return [grid for grid in grids if any(any(line.cells) for line in grid.lines)]


def _sections(lines: list[str], markdown: bool, clean: Clean) -> list[_Section]:
    sections = [_Section("", {})]
    fenced = False
    for number, text in enumerate((line.rstrip().expandtabs(4) for line in lines), 1):
        section = sections[-1]
        if markdown:
            text = re.sub(r"^(?:> ?)+", "", text)
        if fence := markdown and bool(_FENCE.match(text)):
            fenced = not fenced
        if fence or fenced:
            section.lines[number] = ""
        elif (found := _HEADING.fullmatch(text)) and not (found[2] and _goes_on(section, found[2])):
            sections.append(_Section(clean((found[1] or found[2] or "").rstrip("# ")), {}))
        elif _UNDERLINE.fullmatch(text):
            above = section.lines.get(number - 1, "")
            if above and not section.lines.get(number - 2) and text.strip()[0] in "=-":
                sections.append(_Section(clean(section.lines.pop(number - 1)), {}))
        else:
            section.lines[number] = text
    return sections


def _goes_on(section: _Section, bold: str) -> bool:
    """Bold type is no heading when it is a sentence, a row, or the dice of the heading above."""
    is_row = bold[0].isdigit() and not headings.dice_in(bold)
    return is_row or bold.endswith(".") or headings.only_heads_rolls(bold)


def _is_aligned(section: _Section) -> bool:
    """Columns lined up with spaces, of which the first two hold rolls."""
    rows = [_GAP.split(text.strip()) for text in section.lines.values() if text]
    aligned = [
        row for row in rows if len(row) > 2 and all(roll_in(c) or is_dash(c) for c in row[:2])
    ]
    return len(aligned) > 1 and len(aligned) * 2 > len(rows)


def _has_bullets(section: _Section) -> bool:
    return sum(bool(_BULLET.fullmatch(text)) for text in section.lines.values()) > 1


def _take_bullets_after(section: _Section, last: int) -> _Section | None:
    """A list of bullets that follows a numbered one, under a title of its own."""
    lines = section.lines
    starts = (
        at
        for at, text in lines.items()
        if at > last and text[:1].isalpha() and not lines.get(at - 1)
    )
    start = next(starts, None)
    rest = _Section("", {at: text for at, text in lines.items() if start and at >= start})
    if not _has_bullets(rest):
        return None
    section.lines = {at: text for at, text in lines.items() if at not in rest.lines}
    return rest


def _numbered(section: _Section, items: dict[int, Item], clean: Clean) -> Grid:
    """Lists that follow one another are told apart later, as a sheet's tables are."""
    grid = Grid(section.heading)
    row: Line | None = None
    blank = False
    for number, text in section.lines.items():
        if item := items.get(number):
            grid.lines.append(row := Line(number, [item.roll, clean(item.text)]))
            grid.may_wrap = number if item.doubtful else None
        elif not text:
            grid.lines.append(Line(number, []))
        elif row and text[0] in "*†‡" and any(text[0] in each.text for each in items.values()):
            grid.lines.append(Line(number, [text]))
            row = None
        elif (
            row and row.cells[1] and not blank and may_head(text) and _goes_on_at(number + 1, items)
        ):
            grid.lines.append(Line(number, ["", clean(text)]))
        elif row and (text[0] == " " or not (blank or _heads_a_list(number, text, items))):
            bullet = _BULLET.fullmatch(text)
            row.cells[1] = f"{row.cells[1]} {clean(bullet[2] if bullet else text)}".strip()
        else:
            grid.lines.append(Line(number, [clean(text)]))
            row = None
        blank = not text
    _split_halves([line for line in grid.lines if len(line.cells) == 2], grid)
    rows = list(items.values())
    named = any(
        headings.dice_in(t)
        for n, t in [(0, grid.heading), *section.lines.items()]
        if n < rows[0].number
    )
    counts = all(not r.mark and r.low == r.high and r.text[:1].islower() for r in rows)
    grid.may_count = counts and not named
    return grid


def _split_halves(rows: list[Line], grid: Grid) -> None:
    """Two columns copied from a page run together: `1 Keys 4 Mints`, then `2 Torch 5 Gum`."""
    while len(rows) > 1 and (spans := roll_in(rows[-1].cells[0])):
        high, right, kept = spans[-1][1], [], []
        for row in rows:
            for found in _FURTHER_ROW.finditer(row.cells[1]):
                if (spans := roll_in(found[1])) and follows(high, spans[0][0]):
                    right.append(Line(row.number, [found[1], row.cells[1][found.end() :]]))
                    kept.append(row.cells[1][: found.start()])
                    high = spans[-1][1]
                    break
            else:
                break
        if len(right) < max(2, len(rows) - 1):
            return
        for row, text in zip(rows, kept, strict=False):
            row.cells[1] = text
        grid.lines += right
        rows = right


def _goes_on_at(number: int, items: dict[int, Item]) -> bool:
    return number in items and not items[number].restarts


def _heads_a_list(number: int, text: str, items: dict[int, Item]) -> bool:
    below = items.get(number + 1) or items.get(number + 2)
    if below is None or not below.restarts or text[0].islower():
        return False
    return headings.is_title(text) or not text.endswith(".")


def _bulleted(section: _Section, clean: Clean) -> list[Grid]:
    bullets = {
        at: found for at, text in section.lines.items() if (found := _BULLET.fullmatch(text))
    }
    outermost = min(len(found[1]) for found in bullets.values())
    grids: list[Grid] = []
    loose: list[Line] = []
    blank = False
    for number, text in section.lines.items():
        found = bullets.get(number)
        if found and len(found[1]) < outermost + 2:
            if loose or not grids:
                grids.append(_under(section.heading, loose, first=not grids))
                loose = []
            grids[-1].lines.append(Line(number, [clean(found[2])]))
        elif text and grids and not loose and _wraps(text, blank, number + 1 in bullets):
            grids[-1].lines[-1].cells[0] += f" {clean(found[2] if found else text)}"
        elif text:
            loose.append(Line(number, [clean(text)]))
        blank = not text
    grids[-1].notes += [line.cells[0] for line in loose]
    return grids


def _wraps(text: str, after_blank: bool, before_bullet: bool) -> bool:
    if text[0] == " ":
        return True
    titled = headings.is_title(text) or (before_bullet and text[0].isupper() and text[-1] != ".")
    return not after_blank and not titled


def _under(heading: str, above: list[Line], first: bool) -> Grid:
    """A list that is named by its section if it is the first there, or else by the line above."""
    title = above.pop().cells[0].rstrip(":") if above and not (first and heading) else heading
    grid = Grid(title, listed=True, notes=[line.cells[0] for line in above])
    named = [
        dice
        for line in above
        if headings.is_title(line.cells[0]) and (dice := headings.dice_in(line.cells[0]))
    ]
    if named and not headings.dice_in(title):
        grid.heading = f"{title} ({named[-1]})"
    return grid
