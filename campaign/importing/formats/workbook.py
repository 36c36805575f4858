"""Workbooks (xlsx, xls and ods): a grid for each sheet."""

import io
import re
from datetime import date

from campaign.importing.formats.cells import Merge, check_size, unmerged, with_typed_rolls
from campaign.importing.grid import Grid, Line
from campaign.rules.wording.events import Refusal

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"

_SHARE = re.compile(r'[0#](?:[.,](0*)#*)?(?:\\? )?(" ?|\\)?%')


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def read_workbook(data: bytes) -> list[Grid]:
    import python_calamine as calamine

    from campaign.importing.formats import survey

    if data.startswith(_OLD_OFFICE) and "EncryptedPackage".encode("utf-16-le") in data:
        raise Refusal(survey.LOCKED)
    tall, shares = survey.zipped(data) if data.startswith(_ZIP) else survey.old_excel(data)
    grids, cells = [], 0
    try:
        book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
        for about in book.sheets_metadata:
            shown = about.visible == calamine.SheetVisibleEnum.Visible
            if about.typ != calamine.SheetTypeEnum.WorkSheet or not shown:
                continue
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=tall is None)
            if sheet.start is None:
                continue
            cells += sheet.height * sheet.width
            check_size(sheet.height, cells)
            top, left = sheet.start
            formats, lines = shares.get(about.name, {}), list[Line]()
            for y, row in enumerate(sheet.to_python(), top):
                texts = (_shown(each, formats.get((y, x), "")) for x, each in enumerate(row, left))
                lines.append(Line(y + 1, [*texts]))
            if tall is None:
                merges = [Merge(a[0], b[0], a[1]) for a, b in sheet.merged_cell_ranges]
            else:
                merges = tall.get(about.name, [])
            merges = [Merge(m.top - top, m.bottom - top, m.column - left) for m in merges]
            grids.append(
                Grid(" ".join(about.name.split()), with_typed_rolls(unmerged(lines, merges)))
            )
    except calamine.PasswordError:
        raise Refusal(survey.LOCKED) from None
    except (calamine.CalamineError, OSError, OverflowError):
        raise Refusal(survey.DAMAGED) from None
    except BaseException as error:
        # Some damage makes the loader panic, with an exception that cannot be imported.
        if type(error).__name__ != "PanicException":
            raise
        raise Refusal(survey.DAMAGED) from None
    return grids


def _shown(value: object, number_format: str) -> str:
    found = None if isinstance(value, bool) else _SHARE.search(number_format)
    if found and isinstance(value, int | float):
        # A per cent sign in quotes, or after a backslash, is shown but does not multiply.
        return f"{(1 if found[2] else 100) * value + 1e-9:.{len(found[1] or '')}f}%"
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, date):
        # Very likely a range, like 1-2, which `date_in` reads back.
        return str(value).removesuffix(" 00:00:00")
    return " ".join(str(value).split())
