"""Measuring a workbook before it is loaded, and noting how it looks.

The loader makes room for every cell between a sheet's corners, so one stray cell far down a
small file could take all the memory there is.
"""

import io
import re
import struct
import zlib
from dataclasses import dataclass, field
from itertools import product
from xml.parsers import expat
from zipfile import BadZipFile, ZipFile

from campaign.importing.formats.cells import Merge
from campaign.importing.grid import MOST_COLUMNS, check_size
from campaign.rules.wording.events import Refusal

MOST_UNPACKED = 20_000_000
DAMAGED = "This is not a workbook, or it is damaged. Save the table again as xlsx or CSV."
LOCKED = "This workbook is locked with a password. Save a copy without one, and import that."
_UNSAVED = "The formula in row {}, column {} has no value. Open the workbook, and save it again."
# The record in which an xls sheet gives its first and last rows and columns.
_DIMENSIONS = re.compile(rb"\x00\x02\x0e\x00(..[\0\1]\0..[\0\1]\0....)\0\0", re.S)
_MANIFEST = "META-INF/manifest.xml"
_UNPACKING = (BadZipFile, EOFError, RuntimeError, ValueError, LookupError, OSError, zlib.error)
_FOLDED = ("collapse", "filter")
_KINDS_WITH_TEXT = ("float", "currency", "percentage", "e")
_BUILT_IN = {"1": "0", "2": "0.00", "3": "0", "4": "0.00", "9": "0%", "10": "0.00%"}


@dataclass
class Look:
    """What the loader does not say of how a sheet looks."""

    # An ods file's tall cells. The loader reports Excel's.
    tall: list[Merge] = field(default_factory=list)
    # The format of each cell that has one for its figures, by its row and column.
    formats: dict[tuple[int, int], str] = field(default_factory=dict)
    # Text that the loader drops: an ods number with its sign or unit, or an error like #REF!.
    texts: dict[tuple[int, int], str] = field(default_factory=dict)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    fault: str = ""


def old_excel(data: bytes) -> dict[str, Look]:
    import xlrd

    if "EncryptedPackage".encode("utf-16-le") in data:
        raise Refusal(LOCKED)
    for found in _DIMENSIONS.finditer(data):
        top, bottom, left, right = struct.unpack("<IIHH", found[1])
        # These count cells that are only coloured, so the true limit is applied after loading.
        check_size(cells=(bottom - top) * (right - left) // 10)
    looks = {}
    try:
        book = xlrd.open_workbook(file_contents=data, formatting_info=True, logfile=io.StringIO())
        formats = [book.format_map[each.format_key].format_str or "" for each in book.xf_list]
        for sheet in book.sheets():
            cells = product(range(sheet.nrows), range(sheet.ncols))
            shown = ((at, formats[sheet.cell_xf_index(*at)]) for at in cells)
            looks[sheet.name] = look = Look(formats={at: code for at, code in shown if "0" in code})
            look.hidden_rows = {y for y, row in sheet.rowinfo_map.items() if row.hidden}
            look.hidden_columns = {x for x, column in sheet.colinfo_map.items() if column.hidden}
    except Exception as error:
        raise Refusal(LOCKED if "encrypted" in str(error) else DAMAGED) from None
    return looks


def zipped(data: bytes) -> dict[str, Look]:
    survey = _Survey()
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            parts = archive.infolist()
            if sum(part.file_size for part in parts) > MOST_UNPACKED:
                limit = MOST_UNPACKED // 10**6
                raise Refusal(f"Unpacked, the workbook is over the limit of {limit} MB. Split it.")
            names = archive.namelist()
            if _MANIFEST in names and b"encryption-data" in archive.read(_MANIFEST):
                raise Refusal(LOCKED)
            if "xl/workbook.bin" in names:
                raise Refusal("This is a binary workbook. Save it as xlsx or CSV.")
            # The sheets refer to the rest.
            for part in sorted(parts, key=lambda part: "worksheets/" in part.filename.lower()):
                # Reading a part also proves that it is no bigger than it claims.
                content, name = archive.read(part), part.filename.lower()
                if name.endswith((".xml", "book.xml.rels")) and b"<" in content[:100]:
                    survey.read(content, part.filename)
    except (*_UNPACKING, expat.ExpatError):
        raise Refusal(DAMAGED) from None
    return survey.looks


class _Survey:
    """Follows the XML of xlsx and ods alike, whose tags do not clash."""

    def __init__(self) -> None:
        self.looks: dict[str, Look] = {}
        # Number formats by their id and by a cell's style. Sheets by id, and ids by file.
        self.codes, self.styles = dict(_BUILT_IN), list[str]()
        self.sheets, self.ids, self.file = dict[str, str](), dict[str, str](), ""
        self.shared_lengths: list[int] = []
        self.letters = self.earlier_cells = self.cells = 0
        self.text, self.kind, self.hidden, self.unsaved = "", "", False, False
        self.start_sheet("")

    def start_sheet(self, name: str) -> None:
        self.look = self.looks[name] = Look()
        self.row = self.column = self.length = 0
        self.down = self.across = 1
        self.corners: tuple[int, int, int, int] | None = None
        self.earlier_cells = self.cells

    def read(self, content: bytes, file: str) -> None:
        self.file = file.rpartition("/")[2]
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self.open, self.close
        parser.CharacterDataHandler = self.characters
        parser.Parse(content, True)

    def characters(self, text: str) -> None:
        self.text, self.length = self.text[:100] + text, self.length + len(text)

    def open(self, tag: str, attributes: dict[str, str]) -> None:
        given = {key.rpartition(":")[2]: value for key, value in attributes.items()}
        hidden = given.get("hidden") in ("1", "true") or given.get("visibility") in _FOLDED
        across = max(int(given.get("number-columns-repeated", 1)), 1)
        match tag.rpartition(":")[2]:
            case "worksheet":
                self.start_sheet(self.sheets.get(self.ids.get(self.file, ""), ""))
            case "table":
                self.start_sheet(given.get("name", ""))
            case "sheet":
                self.sheets[given.get("id", "")] = given.get("name", "")
            case "Relationship":
                self.ids[given.get("Target", "").rpartition("/")[2]] = given.get("Id", "")
            case "numFmt":
                self.codes.setdefault(given.get("numFmtId", ""), given.get("formatCode", ""))
            case "cellXfs":
                self.styles = []
            case "xf":
                self.styles.append(self.codes.get(given.get("numFmtId", ""), ""))
            case "col" | "table-column":
                start = int(given.get("min", self.column + 1)) - 1
                self.column = int(given.get("max", start + across))
                stop = min(self.column, MOST_COLUMNS) if hidden else 0
                self.look.hidden_columns.update(range(max(start, 0), stop))
            case "row" | "table-row":
                self.row, self.column = int(given.get("r", self.row + 1)) - 1, 0
                self.down, self.hidden = max(int(given.get("number-rows-repeated", 1)), 1), hidden
            case "c":
                self.kind, self.length, self.unsaved = given.get("t", ""), 0, False
                if place := re.fullmatch(r"([A-Z]+)([0-9]+)", given.get("r", "").upper()):
                    self.row, self.column = int(place[2]) - 1, -1
                    for letter in place[1][:9]:
                        self.column = (self.column + 1) * 26 + ord(letter) - ord("A")
                if "0" in (code := "".join(self.styles[int(given.get("s", 0)) :][:1])):
                    self.look.formats[self.row, self.column] = code
            case "table-cell" | "covered-table-cell":
                self.kind, self.across, self.text = given.get("value-type", ""), across, ""
                self.length = int(bool(self.kind))
                self.unsaved = "formula" in given and "value" not in given
                if (down := int(given.get("number-rows-spanned", 1))) > 1:
                    self.look.tall.append(Merge(self.row, self.row + down - 1, self.column))
            case "s":
                self.text, self.length = f"{self.text[:100]} ", self.length + int(given.get("c", 1))
            case "f" | "v" | "p" | "is" as name:
                self.text, self.unsaved = "", name == "f" or (name == "v" and self.unsaved)
            case "si":
                self.length = 0

    def close(self, tag: str) -> None:
        name = tag.rpartition(":")[2]
        if name == "si":
            self.shared_lengths.append(self.length)
        elif name == "v" and (self.text.strip() or self.kind == "str"):
            self.unsaved = False
            self.length = self.shared_lengths[int(self.text)] if self.kind == "s" else self.length
        elif name in ("row", "table-row"):
            self.row += self.down
        elif name in ("c", "table-cell", "covered-table-cell"):
            if self.unsaved and not (self.hidden or self.column in self.look.hidden_columns):
                self.look.fault = self.look.fault or _UNSAVED.format(self.row + 1, self.column + 1)
            if self.length or self.kind == "s":
                self.fill()
            self.column += self.across

    def fill(self) -> None:
        here = (self.row, self.column, self.row + self.down, self.column + self.across)
        old = self.corners or here
        top, left = min(old[0], here[0]), min(old[1], here[1])
        bottom, right = max(old[2], here[2]), max(old[3], here[3])
        self.corners = (top, left, bottom, right)
        self.cells = self.earlier_cells + (bottom - top) * (right - left)
        self.letters += self.length * self.down * self.across
        check_size(bottom - top, self.cells, self.letters)
        self.look.hidden_rows.update(range(self.row, here[2]) if self.hidden else ())
        if self.kind in _KINDS_WITH_TEXT and self.text.strip("0123456789.,-# \xa0"):
            places = product(range(self.row, here[2]), range(self.column, here[3]))
            self.look.texts |= dict.fromkeys(places, " ".join(self.text.split()))
