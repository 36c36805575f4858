"""Checking the names by which the player's files lead to one another: missions and marks.

A file is sound without these, so that missions which name each other can be added one at a time.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from campaign.content.files.faults import Fault
from campaign.content.library import Library
from campaign.content.missions.scenarios import readable
from campaign.content.parsing.nodes import Node
from campaign.content.parsing.reader import Reader
from campaign.rules.chance.conditions import MISSIONS, When
from campaign.rules.model.roster import GRIEVING
from campaign.rules.model.scenario import Scenario
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import bare, fold, same, unknown
from campaign.rules.wording.notation import covers


class Mention(NamedTuple):
    key: str
    value: Node
    # It is asked for, by a condition or a role, and not brought about.
    asked: bool

    @property
    def name(self) -> str:
        return self.value.text or ""


def _mentions(node: Node, asked: bool = False) -> Iterator[Mention]:
    for item in node.items or ():
        yield from _mentions(item, asked)
    for key, value in node.pairs or ():
        name = bare(key.text or "")
        if value.text:
            yield Mention(name, value, asked)
        yield from _mentions(value, asked or name in ("when", "cast"))


class Links:
    """Of every file on the shelves, and any `loose` scenario."""

    def __init__(self, library: Library, *loose: Path) -> None:
        self.library, shelf = library, library.scenario_files
        paths = [*shelf.paths.values(), *loose]
        self.missions = {path: each for path in paths for each in readable(library, [path])}
        self.titles = [each.name for each in self.missions.values()]
        self.roots: dict[Path, Node] = {}
        paths += [*library.chart_files.paths.values(), library.data / "events.yaml"]
        for path in paths + library.own_files("events", "goals", "twists", "things", "choices"):
            with suppress(Refusal):
                self.roots[path] = Reader(path).root
        # A broken mission has had its own faults, and still has its name.
        self.titles += [
            value.text
            for path in {*shelf.paths.values()} & self.roots.keys() - self.missions.keys()
            for key, value in self.roots[path].pairs or ()
            if bare(key.text or "") == "name" and value.text
        ]
        self.marks = {
            path: [each.name for each in _mentions(root) if each.key == "mark" and not each.asked]
            for path, root in self.roots.items()
        }
        self.left = dict.fromkeys([GRIEVING, *chain.from_iterable(self.marks.values())])

    def faults(self, path: Path) -> list[Fault]:
        if path not in self.roots:
            return []
        found = [
            Fault(str(path), each.value.line, each.value.column, message)
            for each in _mentions(self.roots[path])
            if each.asked and (message := self._unknown(each))
        ]
        if not found and path in self.missions and (why := self._never(self.missions[path])):
            key = next(k for k, _ in self.roots[path].pairs or () if bare(k.text or "") == "when")
            text = f"{self.missions[path].name} can never be opened: {why}."
            found.append(Fault(str(path), key.line, key.column, text))
        return found

    def binds(self, scenario: Scenario) -> bool:
        """It waits for something, or another file asks for it by name."""
        mentions = (each for root in self.roots.values() for each in _mentions(root))
        named = [each.name for each in mentions if each.asked and each.key in MISSIONS]
        return bool(scenario.when or same(scenario.name, named))

    def _unknown(self, mention: Mention) -> str:
        if mention.key in MISSIONS and not same(mention.name, self.titles):
            return unknown(mention.name, self.titles, "mission called")
        if mention.key in ("mark", bare("no_mark")) and not same(mention.name, self.left):
            return f"Nothing leaves this mark. {unknown(mention.name, self.left, 'mark')}"
        return ""

    def _never(self, scenario: Scenario) -> str:
        if (when := scenario.when) is None:
            return ""
        if why := self._impossible(when):
            return why
        shut = {path: each.when for path, each in self.missions.items() if each.when}
        while opening := [p for p, each in shut.items() if not self._awaited(each, list(shut))]:
            shut = {path: each for path, each in shut.items() if path not in opening}
        return self._awaited(when, list(shut)) if when in shut.values() else ""

    def _impossible(self, when: When) -> str:
        season = self.library.season
        if when.mark and fold(when.mark) == fold(when.no_mark or ""):
            return "it needs a mark both there and not. Keep one of mark and no_mark"
        if when.won and fold(when.won) == fold(when.lost or ""):
            return f"once {when.won} is won, it no longer counts as lost. Keep one of the two"
        for key, least, most in (("week", 1, season.weeks), ("threat", 0, season.attack_at)):
            wanted = getattr(when, key)
            if wanted and not any(covers(wanted, number) for number in range(least, most + 1)):
                return f"the {key} is only ever {least} to {most}. Ask for one of those"
        return ""

    def _awaited(self, when: When, shut: list[Path]) -> str:
        """What it needs that only a mission in `shut` could give."""
        advice = "Take the when off one of them, or have it wait for another"
        locked = [self.missions[path].name for path in shut]
        for name in filter(None, (getattr(when, key) for key in MISSIONS)):
            if same(name, locked):
                return f"it waits for {name}, which cannot be played first. {advice}"
        givers = [path for path, marks in self.marks.items() if same(when.mark or "", marks)]
        if givers and set(givers) <= set(shut):
            name = self.missions[givers[0]].name
            return f"its mark is left only by {name}, which cannot be played first. {advice}"
        return self._impossible(when)
