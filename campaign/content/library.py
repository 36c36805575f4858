"""Everything in data/ and scenarios/, with the player's own files laid over it.

Each part is read when it is first asked for, and refused if his file for it is broken.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, cached_property
from operator import attrgetter
from pathlib import Path
from types import GenericAlias
from typing import Any, TypeVar

from msgspec.structs import replace

from campaign.content.charts import endless, loop_message, read_chart, resolve_rows
from campaign.content.files import shipped
from campaign.content.files.faults import BrokenFile, Fault
from campaign.content.files.paths import bundled
from campaign.content.files.shelf import Shelf
from campaign.content.parsing.nodes import Node
from campaign.content.parsing.reader import BAD, Reader
from campaign.content.story import check_gear, read_story
from campaign.rules.chance.chart import Chart
from campaign.rules.chance.fields import Name
from campaign.rules.model import rulebook as book
from campaign.rules.model.lore import ANYONE, COMRADE, OLD_HAND, CampEvent, StoryRules
from campaign.rules.model.scenario import Scenario
from campaign.rules.model.season import Building, GoalTerms, SeasonRules
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import fold, same, unknown

T = TypeVar("T")
RULE_FILES = (
    "rules",
    "weapons",
    "types",
    "skills",
    "humans",
    "orders",
    "rumours",
    "recruits",
    "season",
    "gear",
    "story",
    "events",
)
# The parts of a rulebook that are slow to read, and that only a season needs.
IN_A_SEASON = ("events", "locality")
DECK_FILES = ("goals", "sites", "twists", "things", "choices", "danger")
# Notepad adds .txt to whatever it is told to save.
_ENDINGS = (".yaml", ".yml", ".yaml.txt", ".yml.txt")


def read_named(
    reader: Reader, node: Node, cls: type[T], base: Callable[[str, str], T | None]
) -> dict[str, T]:
    """A mapping of names to things. `base` gives what each one starts from."""
    things = {}
    for key, (name, child) in reader.pairs(node).items():
        if (written := reader.read(name, Name)) is not BAD:
            things[key] = reader.struct(child, cls, base(key, written))
    return things


def read_types(
    reader: Reader, node: Node, known: dict[str, book.NastyType], afresh: bool
) -> dict[str, book.NastyType]:
    """A new type lists what differs from the ordinary zombie, which the same file may vary."""
    pairs = reader.pairs(node)
    zombie = known.get("zombie")
    if "zombie" in pairs:
        zombie = reader.struct(pairs["zombie"][1], book.NastyType, zombie)
    plain = replace(zombie, text="") if zombie else None
    return read_named(
        reader, node, book.NastyType, lambda key, _: plain if afresh else known.get(key, plain)
    )


class Library:
    def __init__(self, home: Path | None, strict: bool = True) -> None:
        self.home = home
        self.strict = strict
        self.data = bundled("data")
        self.chart_files = Shelf("chart", self.data / "charts", home)
        self.map_files = Shelf("map", self.data / "maps", home)
        self.scenario_files = Shelf("scenario", bundled("scenarios"), home)
        self.problems: dict[Path, str] = {}
        self.refusals: dict[Path, Refusal] = {}
        self._scenarios: dict[Path, Scenario] = {}
        self._overridden: dict[str, set[str]] = {}
        self._charts: dict[Path, Chart] = {}

    @cached_property
    def lenient(self) -> "Library":
        """Only for looking: ours stands in for each broken file, which is noted as a problem."""
        if not self.strict:
            return self
        twin = Library(self.home, strict=False)
        twin.problems, twin.refusals, twin._charts = self.problems, self.refusals, self._charts
        return twin

    def own_files(self, *names: str) -> list[Path]:
        """His file for each of these that he has."""
        if not (self.home and os.path.isdir(self.home)):
            return []
        there, found = {each.lower(): each for each in os.listdir(self.home)}, list[Path]()
        for name in names:
            paths = [self.home / there[name + end] for end in _ENDINGS if name + end in there]
            found += [path for path in paths if os.path.isfile(path)][:1]
        return found

    def own_file(self, name: str) -> Path | None:
        return next(iter(self.own_files(name)), None)

    @cached_property
    def has_house_rules(self) -> bool:
        return bool(self.own_files(*RULE_FILES))

    def broken_rules(self) -> list[str]:
        """The faults in each of his rule files."""
        paths = {name: path for name in RULE_FILES if (path := self.own_file(name))}
        for name in paths:
            self.lenient.changed(name)
        return [self.problems[path] for path in paths.values() if path in self.problems]

    def changed(self, name: str) -> set[str]:
        """What the player has added to one of the rule files, or overridden in it."""
        getattr(self, "numbers" if name == "rules" else name)
        return self._overridden.get(name, set())

    def layered(
        self,
        name: str,
        kind: Any,
        read: Callable[[Reader, Any], T],
        part: Callable[["Library"], T] | None = None,
    ) -> T:
        """`part` gets the same from another library, unless that is an attribute of this name."""

        def read_ours() -> T:
            value = read(reader := Reader(file), None)
            reader.finish()
            return value

        file, part = self.data / f"{name}.yaml", part or attrgetter(name)
        value = ours = part(Library(None)) if self.home else shipped.once(file, kind, read_ours)
        if path := self.own_file(name):
            try:
                reader = Reader(path)
                value = read(reader, value)
                reader.finish()
            except Refusal as refusal:
                self._note(path, refusal, needed=name in RULE_FILES)
                value = ours
            else:
                self._overridden[name] = set(reader.pairs(reader.root))
        return value

    def _note(self, path: Path, refusal: Refusal, needed: bool) -> None:
        """Play must not go on under other rules than his, so a file that is needed is refused."""
        if not isinstance(refusal, BrokenFile):
            refusal = BrokenFile(Fault(str(path), 1, 1, str(refusal)))
        # The fault may be in another file, which this one names.
        if any(fault.file == str(path) for fault in refusal.faults):
            self.problems[path], self.refusals[path] = str(refusal), refusal
        if needed and self.strict:
            raise refusal from None

    def _named(
        self, name: str, cls: type[T], new: Callable[[str], T | None] = lambda _: None
    ) -> dict[str, T]:
        def read(reader: Reader, ours: dict[str, T] | None) -> dict[str, T]:
            known = ours or {}
            things = read_named(reader, reader.root, cls, lambda k, n: known.get(k) or new(n))
            for key, thing in things.items():
                if isinstance(thing, book.Weapon) and not reader.faults:
                    _check_bands(reader, thing)
                if isinstance(thing, book.Profile):
                    weapon = reader.known(thing, "weapon", self.weapons, "weapon")
                    things[key] = replace(thing, weapon=weapon)
            return known | things

        return self.layered(name, GenericAlias(dict, (str, cls)), read)

    @cached_property
    def numbers(self) -> book.Numbers:
        def read(reader: Reader, ours: book.Numbers | None) -> book.Numbers:
            return reader.struct(reader.root, book.Numbers, ours)

        return self.layered("rules", book.Numbers, read, attrgetter("numbers"))

    @cached_property
    def weapons(self) -> dict[str, book.Weapon]:
        return self._named("weapons", book.Weapon)

    @cached_property
    def types(self) -> dict[str, book.NastyType]:
        def read(reader: Reader, ours: Any) -> dict[str, book.NastyType]:
            return (ours or {}) | read_types(reader, reader.root, ours or {}, afresh=False)

        return self.layered("types", dict[str, book.NastyType], read)

    @cached_property
    def skills(self) -> dict[str, book.Skill]:
        skills = self._named("skills", book.Skill, lambda name: book.Skill(name=name))
        # A Reaper's record holds a skill's name, so that is what it must be found by.
        return {fold(skill.name): skill for skill in skills.values()}

    @cached_property
    def humans(self) -> dict[str, book.Profile]:
        return self._named("humans", book.Profile)

    @cached_property
    def rumours(self) -> dict[str, book.Rumour]:
        return self._named("rumours", book.Rumour)

    @cached_property
    def orders(self) -> book.Orders:
        def read(reader: Reader, ours: book.Orders | None) -> book.Orders:
            theirs: book.Orders = reader.read(reader.root, book.Orders)
            return {key: rows | theirs.get(key, {}) for key, rows in (ours or theirs).items()}

        return self.layered("orders", book.Orders, read)

    @cached_property
    def recruits(self) -> book.Recruits:
        def read(reader: Reader, ours: book.Recruits | None) -> book.Recruits:
            recruits = reader.struct(reader.root, book.Recruits, ours)
            for recruit in recruits.ready:
                reader.known(recruit, "weapon", self.weapons, "weapon")
            for weapon in recruits.weapons:
                if not same(weapon, self.weapons):
                    reader.fault_in(recruits, "weapons", unknown(weapon, self.weapons, "weapon"))
            return recruits

        return self.layered("recruits", book.Recruits, read)

    @cached_property
    def season(self) -> SeasonRules:
        def read(reader: Reader, ours: SeasonRules | None) -> SeasonRules:
            def over(cls: type[T], table: str) -> Callable[[Node], dict[str, T]]:
                """A building whose cost he changes keeps its effect."""
                known = getattr(ours, table, {})
                return lambda node: read_named(reader, node, cls, lambda key, _: known.get(key))

            buildings, goals = over(Building, "buildings"), over(GoalTerms, "goals")
            rules = reader.struct(reader.root, SeasonRules, ours, buildings=buildings, goals=goals)
            if ours is None or reader.faults:
                return rules
            tables = ("paces", "slots", "goals", "buildings", "lost_points", "epilogues")
            return replace(
                rules, **{key: getattr(ours, key) | getattr(rules, key) for key in tables}
            )

        return self.layered("season", SeasonRules, read)

    @cached_property
    def gear(self) -> dict[str, book.Gear]:
        def read(reader: Reader, ours: dict[str, book.Gear] | None) -> dict[str, book.Gear]:
            known = ours or {}
            found = read_named(
                reader, reader.root, book.Gear, lambda k, n: known.get(k) or book.Gear(name=n)
            )
            if ours:
                check_gear(reader, {"skill": self.skills, "weapon": self.weapons})
            return known | found

        return self.layered("gear", dict[str, book.Gear], read)

    @cached_property
    def story(self) -> StoryRules:
        return self.layered("story", StoryRules, read_story)

    @cached_property
    def events(self) -> dict[str, CampEvent]:
        from campaign.content.events import read_events

        names = self.shared_names | {"type": lambda: self.types, "who": lambda: self.humans}
        names |= {"weapon": lambda: self.weapons, "chart": self.chart_files.paths}
        # Ours may ask for a trade that he has left out. Then nobody can play the part.
        stories = self.story, Library(None).story
        trades = [each for story in stories for each in (*story.founders, *story.trades)]
        names |= {"trade": dict.fromkeys([*trades, OLD_HAND]), "trait": self.story.traits}
        return self.layered(
            "events", dict[str, CampEvent], lambda reader, ours: read_events(reader, names, ours)
        )

    def _keys(self, name: str) -> list[str]:
        """The names in a file of ours and in his, whatever state their entries are in."""
        keys: list[str] = []
        for path in (self.data / f"{name}.yaml", *self.own_files(name)):
            with suppress(Refusal):
                keys += (reader := Reader(path)).pairs(reader.root)
        return list(dict.fromkeys(keys))

    @cached_property
    def shared_names(self) -> dict[str, Any]:
        """What the conditions and effects of any chart, scenario or event may name."""
        return {
            "then": cache(lambda: self._keys("events")),
            "job": cache(lambda: self._keys("goals")),
            "gear": lambda: self.gear,
            "built": lambda: self.season.buildings,
            "whom": ANYONE,
            "bond": (COMRADE,),
        }

    def chart_at(self, path: Path) -> Chart:
        def read() -> Chart:
            return self.read_chart(Reader(path), fold(path.stem))

        if path.parent == self.chart_files.our_folder:
            return Library(None).chart_at(path) if self.home else shipped.once(path, Chart, read)
        if path not in self._charts:
            self._charts[path] = read()
        return self._charts[path]

    def chart(self, name: str) -> Chart:
        return self.chart_at(self.chart_files.paths[name])

    def scenario_at(self, path: Path, read: Callable[[], Scenario]) -> Scenario:
        """Only a shelf's files are remembered: a change to any other goes unnoticed."""
        if path not in self.scenario_files.paths.values():
            return read()
        # His nasties and charts change what one of ours resolves to.
        as_shipped = not self.has_house_rules and self.chart_files.paths == self.chart_files.ours
        if as_shipped and path.parent == self.scenario_files.our_folder:
            return shipped.once(path, Scenario, read)
        if path not in self._scenarios:
            self._scenarios[path] = read()
        return self._scenarios[path]

    def read_chart(self, reader: Reader, key: str) -> Chart:
        chart = read_chart(reader, reader.root, key)
        used = {"type": "types", "who": "humans", "weapon": "weapons"}
        names = {
            field: getattr(self, part)
            for field, part in used.items()
            # Reading these costs time, and most charts name none of them.
            if any(getattr(row, field) not in (None, "zombie", "survivor") for row in chart.rows)
        }
        names |= self.shared_names | {"chart": self.chart_files.paths | {key: None}}
        chart = resolve_rows(reader, chart, names)
        if endless({key: chart}):
            reader.fault_in(chart, "rows", loop_message(chart.name))
        reader.finish()
        return chart

    @cached_property
    def charts(self) -> dict[str, Chart]:
        """A broken one that no game could reach by itself is only left out."""
        shelf = self.chart_files
        charts = dict(self.readable(shelf, self.chart_at))
        reached = {*shelf.ours, *(row.chart for each in charts.values() for row in each.rows)}
        for key, path in shelf.paths.items():
            if self.strict and key in reached and path in self.refusals:
                raise self.refusals[path]
        return charts

    def readable(self, shelf: Shelf, read: Callable[[Path], T]) -> Iterator[tuple[str, T]]:
        """Each file on a shelf that can be read. Ours stands in for a broken one of his."""
        for key, path in shelf.paths.items():
            try:
                yield key, read(path)
            except Refusal as refusal:
                self._note(path, refusal, needed=False)
                if shelf.ours.get(key, path) != path:
                    yield key, read(shelf.ours[key])

    @cached_property
    def rulebook(self) -> book.Rulebook:
        parts = (part for part in book.Rulebook.__struct_fields__ if part not in IN_A_SEASON)
        return book.Rulebook(**{part: getattr(self, part) for part in parts})

    def stamp(self) -> list[tuple[Path, int, int]]:
        """Changes whenever the player edits, adds or removes a file of his own."""
        paths = self.own_files(*RULE_FILES, *DECK_FILES, "collection")
        for shelf in (self.chart_files, self.map_files, self.scenario_files):
            paths += shelf.scan(shelf.own_folder).values()
        return [(path, (stat := path.stat()).st_mtime_ns, stat.st_size) for path in paths]


def _check_bands(reader: Reader, weapon: book.Weapon) -> None:
    if not weapon.short <= weapon.medium <= weapon.long:
        reader.fault_in(weapon, "medium", "The ranges must rise: short, then medium, then long.")
