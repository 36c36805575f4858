"""Writing a file for the player, and knowing later whether it may be replaced unasked.

Each ends with a seal: whose it is, and a digest of the rest, which any edit breaks.
"""

import hashlib
import json
import os
import re
from collections.abc import Callable
from html import unescape
from pathlib import Path
from typing import NamedTuple

from campaign.content.paths import write_file
from campaign.rules.wording.events import Refusal

NOBODY = "0" * 12
_SEAL = re.compile(r"reaper-seal:([0-9a-f]{12}):([0-9a-f]{16})")
_CARD = re.compile(r'<div class="card"><\w+>([^<]*)')
# The parts of a report that further play changes. Whatever else it said, it goes on saying.
_PASSING = re.compile(
    r"<(title|h1)>.*|^\|.*|^# .*|\d+ games? played and \d+ won[^\n<]*"
    r"|(<li><b>|- \*\*).*\(\d+ kills?\): .*|<small>.*</small>",
    re.M,
)


class Owner(NamedTuple):
    """The campaign from which a file is written."""

    seed: int
    stem: str
    names: Callable[[], set[str]]

    @property
    def mark(self) -> str:
        """Its file's name, unlike its own, is never changed and never given to another."""
        return _digest(f"{self.seed}:{self.stem}")[:12]


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def _kind(text: str) -> str:
    return {"{": "export", "<": "page", "#": "markdown"}.get(text[:1], "")


def _sealed(text: str, owner: str) -> str:
    before, after = {
        "export": (text.rstrip().removesuffix("}").rstrip() + ',\n "seal": "', '"\n}\n'),
        "page": (text + "<!-- ", " -->\n"),
        "markdown": (text + "\n[//]: # (", ")\n"),
    }[_kind(text)]
    return f"{before}reaper-seal:{owner}:{_digest(before + after)}{after}"


def write_out(path: Path, text: str, owner: Owner | None, common: bool, force: bool) -> None:
    """A `common` file, such as the quick reference, may be replaced from any campaign."""
    if path.suffix.lower() == ".sqlite":
        raise Refusal("That ending belongs to saves, which are never written over. Choose another.")
    if os.path.isfile(path) and not force:
        why = _worth_keeping(path.read_text(encoding="utf-8", errors="replace"), text, owner)
        if why:
            raise Refusal(f"{path} {why}. Choose another name, or add --force to replace it.")
    write_file(
        path, _sealed(text, NOBODY if common or not owner else owner.mark), force or path.is_file()
    )


def _worth_keeping(old: str, new: str, owner: Owner | None) -> str | None:
    if not old:
        return None
    if _kind(old) != _kind(new):
        return "already exists"
    seals = list(_SEAL.finditer(old))
    if not seals:
        return None if _from_release_1(old, new, owner) else "exists, and may hold your work"
    seal = seals[-1]
    if seal[2] != _digest(old[: seal.start()] + old[seal.end() :]):
        return "has been edited since it was written"
    return None if seal[1] in (NOBODY, owner and owner.mark) else "belongs to another campaign"


def _from_release_1(old: str, new: str, owner: Owner | None) -> bool:
    """Release 1 sealed nothing, so its files are known by what they say."""
    if _kind(old) == "export":
        try:
            data = json.loads(old)
            campaign = data["campaign"]
            return (
                owner is not None
                and data["format"] == 1
                and campaign["seed"] == owner.seed
                and campaign["name"] in owner.names()
                and old == json.dumps(data, indent=1, ensure_ascii=False) + "\n"
            )
        except (ValueError, LookupError, TypeError, RecursionError):
            return False
    if old.split("\n")[1:2] != new.split("\n")[1:2]:
        return False
    title = re.search(r"<h1>(.*)</h1>|\A# (.*)", old)
    if re.search(r"<h2>(Game \d|The rumours)|\A# ", old):
        named = title and unescape(title[1] or re.sub(r"\\(.)", r"\1", title[2] or ""))
        return owner is not None and named in owner.names() and _prose(old) <= _prose(new)
    if title and ": roster</title>" in old and not (owner and unescape(title[1]) in owner.names()):
        return False
    # Cards name no campaign, so they are this one's if anyone is on both sets.
    cards = [set(_CARD.findall(text)) - {"Joker", "End Turn", "_________"} for text in (old, new)]
    if cards[0] and cards[1] and cards[0].isdisjoint(cards[1]):
        return False
    # A sheet's own paragraphs have a figure or some markup in them, or are there every time.
    added = set(re.findall(r"(?m)(?:^|<p>)([^<>\d{}\n]+[.!?])(?:$|</p>)", old))
    added -= {line for line in added if line in new or line.endswith("this is a suggestion.")}
    return not added and old.rstrip().endswith("</html>")


def _prose(report: str) -> set[str]:
    lasting = _PASSING.sub("", re.sub(r"(?s)<(style|svg|table)\b.*?</\1>", "", report))
    return {unescape(line).strip() for line in re.sub("<[^>]*>", "", lasting).split("\n")}
