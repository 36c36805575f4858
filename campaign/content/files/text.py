"""Bytes to text, in whichever encoding the player's editor chose."""

import re
from pathlib import Path

from campaign.content.files.faults import BrokenFile, Fault
from campaign.content.files.paths import bundled
from campaign.rules.wording.events import Refusal

MOST_BYTES = 2_000_000
_OUR_FOLDERS = (bundled("data"), bundled("scenarios"))
# A player's YAML and exports have no --encoding to mend a wrong guess, so the choice is narrow.
_OF_AN_EDITOR = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252")
_NOT_TEXT = {
    b"PK\x03\x04": "a spreadsheet or word-processor file",
    b"\xd0\xcf\x11\xe0": "a spreadsheet or word-processor file",
    b"{\\rtf": "rich text",
    b"%PDF": "a PDF",
    b"SQLite format 3": "a database",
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
            # read() sets aside as much memory as it is asked for.
            size = path.stat().st_size
            data = file.read(size) if size <= most else None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or "it is not a usable name"
        raise Refusal(f"Could not read {path}: {reason}. Check its name and permissions.") from None
    if data is None:
        message = f"The file is over the limit of {most // 10**6} MB. Split it into smaller ones."
        raise BrokenFile(Fault(str(path), 1, 1, message))
    return data


def read_text(path: Path) -> str:
    data = read_bytes(path, MOST_BYTES)
    # Ours are plain UTF-8, and working out an encoding would slow every command.
    plain = data.isascii() or any(path.is_relative_to(folder) for folder in _OUR_FOLDERS)
    return tidy_text(decode(data, str(path), "utf-8" if plain else None)[0], str(path))


def tidy_text(text: str, file: str) -> str:
    text = _LINE_ENDS.sub("\n", _INVISIBLE.sub("", _ODD_SPACES.sub(" ", text.rstrip("\x1a\x00"))))
    if found := _FENCED.fullmatch(text):
        text = found[1] + found[2]
    if found := _CONTROLS.search(text):
        before = text[: found.start()]
        line, column = before.count("\n") + 1, len(before) - before.rfind("\n")
        message = "There is a control character here. Delete it, or save the file as UTF-8 text."
        raise BrokenFile(Fault(file, line, column, message))
    return text


def decode(
    data: bytes, file: str, encoding: str | None = None, any_language: bool = False
) -> tuple[str, str]:
    """The text and its encoding, which is detected unless the player names it."""
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise BrokenFile(Fault(file, 1, 1, f"This is {kind}. Save it as plain text or CSV."))
    encoding = encoding or _detected(data, any_language)
    try:
        return data.decode(encoding), encoding
    except UnicodeError:
        advice = ", or name its encoding, like --encoding cp1250" if any_language else ""
        message = f"This is not {encoding} text. Save the file as UTF-8{advice}."
        raise BrokenFile(Fault(file, 1, 1, message)) from None
    except (LookupError, ValueError):
        raise Refusal(f"There is no encoding {encoding}. Try utf-8, cp1252 or mac-roman.") from None


def _detected(data: bytes, any_language: bool) -> str:
    from chardet import EncodingEra, detect

    # An accent or two is too little to go on: chardet would take an English "Señora" for Polish.
    telling = b"charset" in data or sum(byte > 0xA0 for byte in set(data)) > 2
    found = detect(
        data,
        encoding_era=EncodingEra.MODERN_WEB | EncodingEra.LEGACY_ISO,
        # It is rare, and would be chosen for many Polish files from Excel.
        exclude_encodings=["iso8859-16"],
        include_encodings=None if any_language and telling else _OF_AN_EDITOR,
        max_bytes=len(data) + 1,
        prefer_superset=True,
    )
    return (found["encoding"] or "utf-8").lower()
