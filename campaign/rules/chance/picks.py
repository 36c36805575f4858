"""Names with counts, and reading them from words such as `cruz 2, bo runner`."""

import re
from collections.abc import Collection, Iterable

from msgspec import Struct

from campaign.rules.wording.names import fold, matches, pick, same

NOBODY = ("", "nobody", "none", "no one", "no", "0")
_COUNT = re.compile(r"[x×]?([0-9]{1,4})[x×]?")
_LONGEST_NAME_IN_WORDS = 30


class Pick(Struct, forbid_unknown_fields=True):
    name: str
    count: int | None = None
    kind: str | None = None

    @property
    def number(self) -> int:
        return 1 if self.count is None else self.count


def in_words(picks: Iterable[Pick]) -> str:
    parts = ((each.name, each.number != 1 and str(each.number), each.kind) for each in picks)
    return ", ".join(" ".join(word for word in part if word) for part in parts)


def read_picks(text: str, names: Collection[str], kinds: Collection[str] = ()) -> list[Pick]:
    """Each name may be followed by a count and a kind. Commas between them are optional."""
    if fold(text) in NOBODY and not same(text, names):
        return []
    picks = []
    for part in split_names(text, names):
        words = " ".join(_split(part, "=", [*names, *kinds])).split()
        while words:
            each = Pick(_take(words, names) or pick(words[0], names, "figure called"))
            while words:
                if each.count is None and (found := _COUNT.fullmatch(words[0])):
                    each.count = int(found[1])
                    del words[0]
                elif each.kind is None and (kind := _take(words, kinds)):
                    each.kind = kind
                else:
                    break
            picks.append(each)
    return picks


def split_names(text: str, names: Collection[str]) -> list[str]:
    return _split(text, ",", names)


def _split(text: str, mark: str, names: Collection[str]) -> list[str]:
    """Split at each mark, except those that are part of a name."""
    for name in sorted(names, key=len, reverse=True):
        if mark in name:
            text = re.sub(re.escape(name), lambda at: at[0].replace(mark, "\0"), text, flags=re.I)
    return [part.replace("\0", mark).strip() for part in text.split(mark) if part.strip()]


def _take(words: list[str], names: Collection[str]) -> str | None:
    """Remove and return the longest run of leading words that means exactly one name."""
    longest = max((len(fold(name).split()) for name in names), default=0)
    for length in range(min(len(words), longest, _LONGEST_NAME_IN_WORDS), 0, -1):
        text = " ".join(words[:length])
        found = matches(text, names)
        if not found and text.endswith("s") and (singular := same(text[:-1], names)):
            found = [singular]
        # `ana b` is two figures even when there is an Anabel.
        if len(found) == 1 and length <= len(fold(found[0]).split()):
            del words[:length]
            return found[0]
    return None
