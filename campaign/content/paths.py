"""Where things are kept, and how a name safely becomes a file name."""

import os
import re
from pathlib import Path

from campaign.rules.events import Refusal
from campaign.rules.names import fold, unaccented

_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")


def bundled(folder: str) -> Path:
    """data/ or scenarios/: inside the package once installed, else beside it in a checkout."""
    package = Path(__file__).parent.parent
    installed = package / "_bundled" / folder
    return installed if installed.is_dir() else package.parent / folder


def find_home(given: str | os.PathLike[str] | None) -> Path:
    import click

    chosen = given or os.environ.get("CAMPAIGN_HOME") or click.get_app_dir("Reaper Campaign")
    return Path(os.path.abspath(os.path.expanduser(chosen)))


def slug(name: str) -> str:
    """Letters, digits and dashes alone, so that no name can point outside its folder."""
    words = re.findall(r"[^\W_]+", unaccented(fold(name)).replace("'", ""))
    stem = "-".join(words)[:50].strip("-") or "unnamed"
    return f"{stem}-file" if _RESERVED_ON_WINDOWS.fullmatch(stem) else stem


def made_like(path: Path, text: str) -> bool:
    """Whether a file is empty, or begins as `text` does. Each kind we write has its own mark."""
    mark = "\n".join(text.split("\n", 2)[:2]).encode()
    if not os.path.isfile(path):
        return False
    with path.open("rb") as file:
        return file.read(len(mark)) in (mark, b"")


def write_file(path: Path, text: str, replace: bool = True) -> None:
    """All or nothing: a full disk never leaves half a file in place of a whole one."""
    if not replace and os.path.lexists(path):
        raise Refusal(f"{path} already exists. Choose another name, or add --force to replace it.")
    if os.path.isdir(path):
        raise Refusal(f"{path} is a folder. Give the name of a file.")
    draft = path.with_name(f".{os.getpid()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("w", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        if os.path.exists(draft):
            draft.unlink()
        raise Refusal(
            f"Could not write {path}: {error.strerror}. Free some space or choose another folder."
        ) from None
