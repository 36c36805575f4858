"""Workbooks (xlsx, xls and ods): a grid for each sheet."""

import io
import re
from datetime import date
from itertools import compress
from typing import Any

import python_calamine as calamine

from campaign.importing.formats import survey
from campaign.importing.formats.cells import Merge, unmerged, with_typed_rolls
from campaign.importing.grid import Grid, Line, check_size
from campaign.rules.wording.events import Refusal

# A number format's colours, locales and padding. The group is a currency's sign.
_LAYOUT = re.compile(r"\[\$([^]-]*)[^]]*\]|\[[^]]*\]|[_*].")
_FORMAT = re.compile(r"([^0#?]*)[0#,]*[0#](?:\.(0*)(#*))?([^0#?,]*)")


def read_workbook(data: bytes) -> list[Grid]:
    looks = survey.zipped(data) if data.startswith(b"PK") else survey.old_excel(data)
    grids, cells, ods = [], 0, b"META-INF/manifest.xml" in data
    try:
        book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
        for about in book.sheets_metadata:
            shown = about.visible == calamine.SheetVisibleEnum.Visible
            if about.typ != calamine.SheetTypeEnum.WorkSheet or not shown:
                continue
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=not ods)
            if sheet.start is None:
                continue
            cells += sheet.height * sheet.width
            check_size(sheet.height, cells)
            look = looks.get(about.name, survey.Look())
            if not ods:
                look.tall = [Merge(a[0], b[0], a[1]) for a, b in sheet.merged_cell_ranges]
            grids.append(_grid(about.name, sheet.to_python(), sheet.start, look))
    except BaseException as error:
        # Some damage makes the loader panic, with an exception that cannot be imported.
        panic = type(error).__name__ == "PanicException"
        if not (panic or isinstance(error, calamine.CalamineError | OSError | OverflowError)):
            raise
        raise Refusal(survey.DAMAGED) from None
    return grids


def _grid(name: str, rows: list[list[Any]], start: tuple[int, int], look: survey.Look) -> Grid:
    (top, left), lines = start, list[Line]()
    for y, row in enumerate(rows, top):
        cells = (((y, x), look.texts.get((y, x), each)) for x, each in enumerate(row, left))
        lines.append(Line(y + 1, [_shown(each, look.formats.get(at, "")) for at, each in cells]))
    lines = unmerged(lines, (Merge(a - top, b - top, x - left) for a, b, x in look.tall))
    shown = [left + x not in look.hidden_columns for x in range(len(rows[0]))]
    lines = [Line(at.number, [*compress(at.cells, shown)]) for at in lines]
    lines = [line for line in lines if line.number - 1 not in look.hidden_rows]
    news = ["Hidden rows and columns are left out."] if look.hidden_rows or not all(shown) else []
    return Grid(" ".join(name.split()), with_typed_rolls(lines), fault=look.fault, warnings=news)


def _shown(value: object, number_format: str) -> str:
    if number_format and isinstance(value, int | float) and not isinstance(value, bool):
        # There may be a second format for negative numbers, and a third for zero.
        codes = _LAYOUT.sub(r"\1", number_format).split(";")
        own = codes[1:2] if value < 0 else codes[2:3] if value == 0 else []
        if found := _FORMAT.fullmatch((own or codes)[0]):
            before, places, spare, after = found.groups("")
            # A per cent sign in quotes, or after a backslash, is shown but does not multiply.
            size = abs(value) * (100 if "%" in re.sub(r'".*?"|\\.', "", after) else 1) + 1e-9
            figures = f"{round(size, len(places + spare)):.{'15g' if spare else f'{len(places)}f'}}"
            sign = "-" if value < 0 and not own else ""
            return re.sub(r'["\\]', "", sign + before + figures + after).strip()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, date):
        # Very likely a range, like 1-2, which `date_in` reads back.
        return str(value).removesuffix(" 00:00:00")
    return " ".join(str(value).split())
