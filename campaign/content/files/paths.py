"""Where things are kept, and how a name safely becomes a file name."""

import errno
import os
import re
from contextlib import suppress
from functools import cache
from pathlib import Path

from campaign.content.files.durable import drafted
from campaign.content.files.scratch import clear_leftovers
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import fold, unaccented

_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")


@cache
def bundled(folder: str) -> Path:
    """data/ or scenarios/: inside the package once installed, else beside it in a checkout."""
    package = Path(__file__).parents[2]
    installed = package / "_bundled" / folder
    return installed if installed.is_dir() else package.parent / folder


def find_home(given: str | os.PathLike[str] | None) -> Path:
    import click

    if chosen := given or os.environ.get("CAMPAIGN_HOME"):
        return Path(os.path.abspath(os.path.expanduser(chosen)))
    # Python from the Microsoft Store redirects this folder, and realpath sees through that.
    return Path(os.path.realpath(click.get_app_dir("Reaper Campaign")))


def tidy_home(home: Path) -> None:
    """A write clears its own folder, but some of these may never be written to again."""
    with suppress(OSError):
        ours = [home / name for name in ("campaigns", "charts", "scenarios")]
        for folder in (home, *ours, *home.glob("backups/*")):
            clear_leftovers(folder)


def slug(name: str) -> str:
    """Letters, digits and dashes alone, so that no name can point outside its folder."""
    words = re.findall(r"[^\W_]+", unaccented(fold(name)).replace("'", ""))
    stem = "-".join(words)[:50].strip("-") or "unnamed"
    return f"{stem}-file" if _RESERVED_ON_WINDOWS.fullmatch(stem) else stem


def write_file(path: Path, text: str, replace: bool = True) -> None:
    """All or nothing: a full disk never leaves half a file in place of a whole one."""
    if not replace and os.path.lexists(path):
        raise Refusal(f"{path} already exists. Choose another name, or add --force to replace it.")
    if os.path.isdir(path):
        raise Refusal(f"{path} is a folder. Give the name of a file.")
    try:
        with drafted(path) as draft:
            draft.write_text(text, encoding="utf-8", newline="\n")
    except OSError as error:
        # Windows takes no ? or * in a name.
        misnamed = error.errno in (errno.EINVAL, errno.ENAMETOOLONG)
        advice = "Choose another name" if misnamed else "Free some space or choose another folder"
        raise Refusal(f"Could not write {path}: {error.strerror}. {advice}.") from None
