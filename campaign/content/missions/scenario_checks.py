"""Checking that the parts of a scenario agree, and spelling every name one way."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from campaign.content.charts import (
    check_count,
    check_group,
    endless,
    loop_message,
    resolve_rows,
    resolve_when,
)
from campaign.content.missions.entry_rolls import entry_rolls
from campaign.content.missions.script_checks import ScriptChecker
from campaign.rules.battle.objectives import fetches, kind_for
from campaign.rules.chance.chart import Chart
from campaign.rules.chance.dice import parse_dice
from campaign.rules.mission.descriptions import types_used
from campaign.rules.model import scenario as parts
from campaign.rules.model.game import ZOMBIE
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import fold, same, unknown
from campaign.rules.wording.words import inches

MOST_OF_A_KIND = 200


class Checker(ScriptChecker):
    def resolve(self) -> parts.Scenario:
        scenario = self.scenario
        # Each name is looked up among the others, so a long list would be slow as well as absurd.
        for field in ("entry_points", "places", "objectives", "events", "charts", "types"):
            if len(getattr(scenario, field)) > MOST_OF_A_KIND:
                self.fault(scenario, field, f"Use at most {MOST_OF_A_KIND} of these.")
                self.reader.finish()
        self.distinct([*scenario.entry_points, *scenario.places], (parts.SCATTERED, parts.HERE))
        self.geography()
        self.in_time(scenario, "nightfall")
        if scenario.fog == 0:
            self.fault(scenario, "fog", "fog is how far anyone sees. Give inches, or leave it out.")
        encounters = scenario.encounters and self.named(scenario.encounters, chart=self.charts)
        places = tuple(map(self.place, scenario.places))
        for twist in scenario.truths.values() or [parts.Twist()]:
            self.distinct(aims := scenario.objectives + twist.objectives)
            errands = fetches(aims)
            for number, each in enumerate(errands):
                if fold(each.thing) in (fold(other.thing) for other in errands[:number]):
                    self.fault(each, "item", f"{each.thing} is fetched twice. Rename one.")
        if scenario.truths and not scenario.rumour:
            self.fault(scenario, "truths", "truths needs a rumour. Add one, like rumour: vaccine.")
        if scenario.when and scenario.rumour:
            message = "A rumour's mission is opened by its last clue. Remove when, or rumour."
            self.fault(scenario, "when", message)
        for point in scenario.entry_points:
            self.in_time(point, "opens")
            self.in_time(point, "closes")
        entry_dice, entry_points = entry_rolls(self.reader, scenario)
        resolved: parts.Scenario = replace(
            self.forces(scenario),
            entry_dice=entry_dice,
            entry_points=entry_points,
            places=places,
            encounters=encounters,
            exit=self.reader.known(scenario, "exit", self.spots[:-2], "entry point or place"),
            other_exits=self.other_exits(),
            when=scenario.when and resolve_when(self.reader, scenario.when, self.effect_names()),
            if_lost=self.ending(scenario.if_lost),
            rumour=scenario.rumour
            and self.reader.known(scenario, "rumour", self.library.rumours, "rumour"),
            truths={truth: self.forces(twist) for truth, twist in scenario.truths.items()},
        )
        resolved = replace(resolved, charts=self.gather_charts(resolved))
        if not self.reader.faults:
            for truth in resolved.truths or [None]:
                self.attainable(resolved.told(truth))
            self.blips_are_something(resolved)
        return resolved

    def blips_are_something(self, scenario: parts.Scenario) -> None:
        told = [scenario, *map(scenario.told, scenario.truths)]
        groups = [group for each in told for group in each.deployment + each.arrivals]
        if not any(group.hidden and group.type == ZOMBIE and not group.name for group in groups):
            return
        charts, keys = scenario.charts, [parts.BLIP_CHART]
        for key in keys:
            rows = charts[key].rows if key in charts else ()
            if any(parse_dice(n).highest for r in rows for n in (r.zombies, r.humans) if n):
                return
            keys += {row.chart for row in rows if row.chart} - set(keys)
        message = "No row of the chart blip places anything. Give one of them zombies: 1."
        self.fault(charts.get(parts.BLIP_CHART, self.scenario), "rows", message)

    def other_exits(self) -> tuple[str, ...]:
        scenario, spots = self.scenario, self.spots[:-2]
        if scenario.other_exits and not (scenario.exit or self.reader.failed(scenario, "exit")):
            self.fault(scenario, "other_exits", "Name the first way out with exit:.")
        given = [same(scenario.exit or "", spots)]
        for text in scenario.other_exits:
            if not (name := same(text, spots)):
                self.fault(scenario, "other_exits", unknown(text, spots, "entry point or place"))
            elif name in given:
                self.fault(scenario, "other_exits", f"{name} is a way out already. Name it once.")
            given.append(name)
        return tuple(same(text, spots) or text for text in scenario.other_exits)

    def attainable(self, scenario: parts.Scenario) -> None:
        """Whoever an objective is about must be able to come on."""
        rows = scenario.effects
        kinds = [group.who for group in scenario.humans] + [row.who for row in rows if row.humans]
        sides = {self.library.humans[kind].side for kind in kinds}
        named = [group.name for group in scenario.deployment + scenario.arrivals]
        named += [row.called for row in rows]
        present = {*types_used(scenario), *sides, *named, *(each.name for each in scenario.humans)}
        for objective in scenario.objectives:
            if lack := kind_for(objective.goal).lacks(sides):
                self.fault(objective, "goal", lack)
            elif objective.target and objective.target not in present:
                self.fault(objective, "target", f"No {objective.target} ever comes on. Add one.")

    def distinct(self, things: Iterable[Any], reserved: Iterable[str] = ()) -> None:
        seen = set(reserved)
        for thing in things:
            if fold(thing.name) in seen:
                self.fault(thing, "name", f"The name {thing.name} is taken. Choose another.")
            seen.add(fold(thing.name))

    def geography(self) -> None:
        scenario = self.scenario
        width, depth = scenario.table
        if min(width, depth) < 1:
            self.fault(scenario, "table", "The table has no room on it. Write it like [36, 36].")
        elif not self.reader.failed(scenario, "table"):
            things: list[Any] = [scenario.team, *scenario.entry_points, *scenario.places]
            for thing in things:
                for field in ("at", "split"):
                    at = getattr(thing, field, None)
                    if at and (at[0] > width or at[1] > depth):
                        size = f"{inches(width)} by {inches(depth)}"
                        message = f"This point is off the table, which is {size}."
                        self.fault(thing, field, f"{message} Move it, or set table.")

    def forces(self, source: Any) -> Any:
        """The lists that a scenario and a twist have in common."""
        for group in (*source.deployment, *source.arrivals, *source.humans):
            check_count(self.reader, group, "count")
        for group in (*source.deployment, *source.arrivals):
            check_group(self.reader, group)
            if group.name and group.count != "1":
                self.fault(group, "count", "A nasty with a name comes alone. Leave out count.")
        for arrival in source.arrivals:
            self.in_time(arrival, "turns")
        for humans in source.humans:
            self.in_time(humans, "turn")
        nasties = {"type": self.types, "where": self.spots}
        people = {"where": self.spots}
        if source.humans:
            people |= {"who": [*self.library.humans], "weapon": [*self.library.weapons]}
        return replace(
            source,
            deployment=tuple(self.named(group, **nasties) for group in source.deployment),
            arrivals=tuple(self.named(group, **nasties) for group in source.arrivals),
            humans=tuple(self.named(group, **people) for group in source.humans),
            objectives=tuple(map(self.objective, source.objectives)),
            events=tuple(self.event(each, source) for each in source.events),
            ending=self.ending(source.ending),
        )

    def objective(self, objective: parts.Objective) -> parts.Objective:
        scenario, goal = self.scenario, objective.goal
        kind, blank = kind_for(goal), parts.Objective(objective.name)
        uses = ("goal", "optional", "clue", *kind.keys)
        if "place" in uses and "target" not in uses and objective.target and not objective.place:
            message = f"The goal {goal} takes a place. Write place: {objective.target}."
            self.fault(objective, "target", message)
            return objective
        for field in objective.__struct_fields__:
            unused = field not in uses and getattr(objective, field) != getattr(blank, field)
            if unused and not self.reader.failed(objective, "goal"):
                message = f"{field} means nothing to the goal {goal}. Remove it, or set goal."
                self.fault(objective, field, message)
        if "place" in uses and objective.place is None:
            self.fault(objective, "place", f"A {goal} needs somewhere. Add place: and its name.")
        # A last turn that could not be read has had its fault already.
        timed = replace(scenario, turns=999) if self.reader.failed(scenario, "turns") else scenario
        for field, message in kind.faults(objective, timed):
            self.fault(objective, field, message)
        sources: list[Any] = [scenario, *scenario.truths.values()]
        groups = [group for s in sources for group in (*s.deployment, *s.arrivals, *s.humans)]
        told = [scenario, *map(scenario.told, scenario.truths)]
        called = [row.called for each in told for row in each.effects if row.called]
        kinds = [*kind.targets(self.types), *called]
        targets = dict.fromkeys([*kinds, *(group.name for group in groups if group.name)])
        names = {"place": self.places, "target": targets}
        return self.named(objective, **{key: names[key] for key in names if key in uses})

    def gather_charts(self, scenario: parts.Scenario) -> dict[str, Chart]:
        """The scenario's own charts, and those of the library's that it leads to."""
        names = self.effect_names()
        charts = {key: resolve_rows(self.reader, c, names) for key, c in scenario.charts.items()}
        for own in charts.items():
            self.rows_have_a_use(*own)
        wanted = [place.search for place in scenario.places]
        wanted += [scenario.encounters.chart] if scenario.encounters else []
        wanted += [row.chart for chart in charts.values() for row in chart.rows]
        for told in (scenario, *map(scenario.told, scenario.truths)):
            wanted += [each.chart for each in (*told.scripted, *told.endings)]
            wanted += [parts.BLIP_CHART] if told.has_blips else []
        while wanted:
            key = wanted.pop()
            if key and key not in charts and same(key, self.charts):
                try:
                    charts[key] = self.library.chart_at(self.library.chart_files.paths[key])
                except Refusal as refusal:
                    self.fault(self.scenario, "charts", f"Mend the chart {key} first: {refusal}")
                    charts[key] = Chart(dice="1", rows=())
                wanted += {row.chart for row in charts[key].rows}
        for key in sorted(endless(charts)):
            self.fault(charts[key], "rows", loop_message(key))
        return charts
