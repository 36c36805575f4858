"""Bytes to text, in whichever encoding the player's editor chose."""

import codecs
import re
from pathlib import Path

from campaign.content.faults import BrokenFile, Fault
from campaign.rules.wording.events import Refusal

MOST_BYTES = 2_000_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = {
    b"PK\x03\x04": "a spreadsheet or word-processor file",
    b"\xd0\xcf\x11\xe0": "a spreadsheet or word-processor file",
    b"{\\rtf": "rich text",
    b"%PDF": "a PDF",
}
_ODD_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\u00ad\u200e\u200f]")
_LINE_ENDS = re.compile("\r+\n|[\r\x0b\x0c\x85\u2028\u2029]")
# Copied from a forum post with its code fence. Lines keep their numbers without it.
_FENCED = re.compile(r"(\s*)```\w*(\n.*\n)```\s*", re.S)
_CONTROLS = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufffe\uffff]")


def read_bytes(path: Path, most: int) -> bytes:
    try:
        # A pipe or a device could block or never end.
        if not path.is_file():
            problem = "is not a file" if path.exists() else "does not exist"
            raise Refusal(f"{path} {problem}. Check its name and folder.")
        with path.open("rb") as file:
            data = file.read(most + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or "it is not a usable name"
        raise Refusal(f"Could not read {path}: {reason}. Check its name and permissions.") from None
    if len(data) > most:
        message = f"The file is over the limit of {most // 10**6} MB. Split it into smaller ones."
        raise BrokenFile(Fault(str(path), 1, 1, message))
    return data


def read_text(path: Path, encoding: str | None = None) -> str:
    file = str(path)
    text = decode(read_bytes(path, MOST_BYTES), file, encoding).rstrip("\x1a\x00")
    text = _LINE_ENDS.sub("\n", _INVISIBLE.sub("", _ODD_SPACES.sub(" ", text)))
    if found := _FENCED.fullmatch(text):
        text = found[1] + found[2]
    if found := _CONTROLS.search(text):
        before = text[: found.start()]
        line, column = before.count("\n") + 1, len(before) - before.rfind("\n")
        message = "There is a control character here. Delete it, or save the file as plain text."
        raise BrokenFile(Fault(file, line, column, message))
    return text


def decode(data: bytes, file: str, encoding: str | None = None) -> str:
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise BrokenFile(Fault(file, 1, 1, f"This is {kind}. Save it as plain text or CSV."))
    encoding = encoding or next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and data[:200].count(0) * 4 > len(data[:200]):
        # UTF-16 with no mark: every other byte of Latin text is zero.
        encoding = "utf-16-le" if data[1:200:2].count(0) > data[:200:2].count(0) else "utf-16-be"
    for name in [encoding] if encoding else ["utf-8", "cp1252"]:
        try:
            return data.decode(name)
        except LookupError:
            raise Refusal(f"There is no encoding {name}. Try utf-8, cp1252 or mac-roman.") from None
        except UnicodeError:
            continue
    raise BrokenFile(Fault(file, 1, 1, "The text cannot be read. Save the file as UTF-8."))
