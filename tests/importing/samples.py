"""Workbooks written as a spreadsheet would, from sheets of rows."""

import io
import zipfile
from html import escape

import openpyxl
import xlwt

ODS = "application/vnd.oasis.opendocument.spreadsheet"
SPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "table", "text", "manifest")
)


def zipped(parts):
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return out.getvalue()


def xlsx(sheets, change=lambda sheet: None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        change(sheet)
    book.save(out := io.BytesIO())
    return out.getvalue()


def xls(sheets, change=lambda sheet: None):
    book = xlwt.Workbook()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        for down, row in enumerate(rows):
            for across, value in enumerate(row):
                sheet.write(down, across, value)
        change(sheet)
    book.save(out := io.BytesIO())
    return out.getvalue()


def ods_cell(value, more=""):
    kind = f'"float" office:value="{value}"' if isinstance(value, int) else '"string"'
    return f"<table:table-cell office:value-type={kind} {more}><text:p>{escape(str(value))}</text:p></table:table-cell>"


def ods(sheets, more_rows="", manifest=""):
    def row(cells):
        # LibreOffice pads every row and sheet out to its far edge.
        return f'<table:table-row>{"".join(map(ods_cell, cells))}<table:table-cell table:number-columns-repeated="1000"/></table:table-row>'

    padding = '<table:table-row table:number-rows-repeated="1000000"><table:table-cell table:number-columns-repeated="1024"/></table:table-row>'
    tables = "".join(
        f'<table:table table:name="{name}">{"".join(map(row, rows))}{more_rows}{padding}</table:table>'
        for name, rows in sheets.items()
    )
    content = f"<office:document-content {SPACES}><office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body></office:document-content>"
    return zipped(
        {
            "mimetype": ODS,
            "META-INF/manifest.xml": f"<manifest:manifest {SPACES}>{manifest}</manifest:manifest>",
            "content.xml": content,
        }
    )
