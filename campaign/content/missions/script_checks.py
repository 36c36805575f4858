"""Checking what a scenario scripts, its events and things to work, against the rest of it."""

from contextlib import suppress
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from campaign.content.charts import (
    check_work,
    resolve_effects,
    resolve_event,
    without_a_table,
)
from campaign.content.library import Library
from campaign.content.parsing.reader import Reader
from campaign.rules.chance.chart import Chart, Effects
from campaign.rules.model import scenario as parts
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import same
from campaign.rules.wording.notation import OPEN_END, ranges

S = TypeVar("S", bound=Struct)


class ScriptChecker:
    def __init__(self, reader: Reader, library: Library, scenario: parts.Scenario) -> None:
        self.reader = reader
        self.library = library
        self.scenario = scenario
        self.fault = reader.fault_in
        self.entries = [point.name for point in scenario.entry_points]
        self.places = [place.name for place in scenario.places]
        self.spots = [*self.entries, *self.places, parts.SCATTERED, parts.HERE]
        self.types = library.types | scenario.types
        self.charts = dict.fromkeys([*scenario.charts, *library.chart_files.paths])

    def named(self, value: S, **fields: Any) -> S:
        called = {"where": "entry point or place", "who": "kind of human", "search": "chart"}
        return self.reader.named(value, called, **fields)

    def in_time(self, value: object, field: str) -> None:
        turn, limit = getattr(value, field), self.scenario.turns or OPEN_END
        for low, high in ranges(str(turn or 1)):
            if max(low, high if high < OPEN_END else low) > limit:
                message = f"The game ends on turn {limit}, so turn {turn} is beyond the limit. "
                self.fault(value, field, message + "Change one or the other.")
            elif high < 1 or -OPEN_END < low < 1:
                self.fault(value, field, "The first turn is 1. Use deployment for the start.")

    def place(self, place: parts.Place) -> parts.Place:
        if work := place.work:
            check_work(self.reader, work)
            work = resolve_effects(self.reader, work, self.effect_names())
            self.has_a_use(work)
        return replace(self.named(place, search=self.charts), blocks_sight=place.opaque, work=work)

    def effect_names(self) -> dict[str, Any]:
        names: dict[str, Any] = {"type": self.types, "where": self.spots, "chart": self.charts}
        names |= {"open": self.entries, "close": self.entries, "at": self.spots[:-2]}
        names |= {"lock": self.places, "unlock": self.places}
        names |= self.library.shared_names
        return names | {"who": self.library.humans, "weapon": self.library.weapons}

    def event(self, event: parts.Happening, source: Any) -> parts.Happening:
        self.in_time(event, "turn")
        aims = dict.fromkeys(each.name for each in self.scenario.objectives + source.objectives)
        cues = dict.fromkeys(("opened", "searched", "worked"), self.places)
        event = resolve_event(self.reader, event, self.effect_names() | cues | {"met": aims})
        if event.opened in self.places and not self.ever_locked(event.opened):
            self.fault(event, "opened", f"{event.opened} is never shut. Give it locked: yes.")
        if any(each.name == event.worked and not each.work for each in self.scenario.places):
            message = f"There is nothing to work at {event.worked}. Give that place a work key."
            self.fault(event, "worked", message)
        for each in (event, *event.choices):
            self.has_a_use(each)
        return event

    def ending(self, ending: str | parts.Ending) -> str | parts.Ending:
        if isinstance(ending, str):
            return ending
        names = self.effect_names() | {"where": self.spots[-2:]}
        return resolve_effects(
            self.reader, without_a_table(self.reader, ending, "an ending"), names
        )

    def has_a_use(self, effects: Effects) -> None:
        scenario = self.scenario
        if effects.horde and not (scenario.horde or self.reader.failed(scenario, "horde")):
            self.fault(effects, "horde", "There is no horde to move. Add horde: {waves: [1, 2]}.")
        if effects.light and scenario.light == "day" and not scenario.nightfall:
            self.fault(effects, "light", "It is never dark. Add light: night to the scenario.")
        if effects.unlock in self.places and not self.ever_locked(effects.unlock):
            self.fault(effects, "unlock", f"{effects.unlock} is never shut. Give it locked: yes.")

    def rows_have_a_use(self, key: str, chart: Chart) -> None:
        """A generated mission has copies of charts that are meant for any game. Those may pass."""
        rows = [row for row in chart.rows if row.horde or row.light or row.unlock]
        if rows and (path := self.library.chart_files.paths.get(key)):
            with suppress(Refusal):
                shared = {row.text for row in self.library.chart_at(path).rows}
                rows = [row for row in rows if row.text not in shared]
        for row in rows:
            self.has_a_use(row)

    def ever_locked(self, name: str | None) -> bool:
        told = [self.scenario, *map(self.scenario.told, self.scenario.truths)]
        locks = [each.lock for scenario in told for each in scenario.effects if each.lock]
        return bool(same(name or "", [*locks, *(p.name for p in told[0].places if p.locked)]))
