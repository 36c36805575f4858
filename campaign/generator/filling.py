"""Putting a site's names into a card's roles and blanks."""

import re
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from campaign.generator.tabletop import Tabletop
from campaign.rules.model.decks import BEAST, FIRST, Hook
from campaign.rules.wording.names import LONGEST_NAME

S = TypeVar("S", bound=Struct)
_ROLE_FIELDS = ("where", "place", "opened", "searched", "open", "close", "lock", "unlock", "at")
_TEXT_FIELDS = ("name", "item", "target", "text", "met", "label", "called")


def _capitals(text: str) -> str:
    return re.sub(r"(^|[.!?] +)([a-z])", lambda found: found[1] + found[2].upper(), text)


def _called(name: str) -> str:
    """A name with a second capital is a proper one, like Mill Lane."""
    return name if name[1:] != name[1:].lower() else f"the {name.lower()}"


class Filler:
    def __init__(self, top: Tabletop, blanks: dict[str, str], story: Hook | None) -> None:
        self.story = story
        self.roles = {role: each.name for role, each in top.places.items()}
        self.roles |= {role: each.name for role, each in top.entries.items()} | top.aliases
        self.blanks = blanks | {role: _called(name) for role, name in self.roles.items()}
        self.blanks |= {r: each.called or _called(each.name) for r, each in top.spots.items()}
        # The cue that `met: first` stands for.
        self.first: dict[str, Any] = {}

    def text(self, text: str) -> str:
        return re.sub("{(.*?)}", lambda found: self.blanks.get(found[1], found[0]), text)

    def sentence(self, text: str) -> str:
        return _capitals(" ".join(self.text(text).split()))

    def name(self, text: str) -> str:
        return self.sentence(text)[:LONGEST_NAME].strip()

    def struct(self, value: S) -> S:
        changes: dict[str, Any] = {}
        for field in value.__struct_fields__:
            held = getattr(value, field)
            if field in _ROLE_FIELDS and held in self.roles:
                changes[field] = self.roles[held]
            elif field in _TEXT_FIELDS and held:
                fill = {"text": self.sentence, "item": self.text}.get(field, self.name)
                changes[field] = fill(held) if field != "target" or "{" in held else held
            elif field in ("also", "choices"):
                changes[field] = tuple(map(self.sentence if field == "also" else self.struct, held))
            elif self.story and (field, held) in (("type", BEAST), ("heavy", False)):
                about_it = field == "type" or getattr(value, "item", None) == "{it}"
                changes[field] = getattr(self.story, field) if about_it else held
        if getattr(value, "met", None) == FIRST:
            changes |= {"met": None} | self.first
        return replace(value, **changes)


def with_lines(briefing: str, *lines: str) -> str:
    """More of the same speech, inside its closing quote."""
    quote = '"' * briefing.endswith('"')
    return " ".join([briefing.removesuffix(quote), *lines]).strip() + quote
