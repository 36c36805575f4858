"""Scenario parts and rule data in words, for the terminal and for printed sheets alike."""

from campaign.rules.chance.chart import Row
from campaign.rules.effects import with_effects
from campaign.rules.model.rulebook import NastyType
from campaign.rules.model.scenario import Arrival, EntryPoint, Group, Humans, Place, Scenario
from campaign.rules.wording import words
from campaign.rules.wording.notation import show_ranges


def size_and_length(scenario: Scenario) -> str:
    width, depth = map(words.inches, scenario.table)
    length = words.counted(scenario.turns, "turn") if scenario.turns else "no turn limit"
    return f"{width} by {depth}, {length}"


def summary(scenario: Scenario) -> str:
    parts = [scenario.difficulty.capitalize(), size_and_length(scenario)]
    parts += [f"team of {scenario.team.size}"] * bool(scenario.team.size)
    parts += [f"{scenario.miniatures} zombie miniatures"] * bool(scenario.miniatures)
    parts += ["night"] * (scenario.light == "night")
    parts += [f"night falls on turn {scenario.nightfall}"] * bool(scenario.nightfall)
    parts += [f"{key} {value}" for key, value in scenario.options.items()]
    parts += [f"leave only by {scenario.exit}"] * bool(scenario.exit)
    return ", ".join(parts) + "."


def group(each: Group | Humans) -> str:
    kind = each.who if isinstance(each, Humans) else each.type
    what = (
        f"{each.name} ({kind})"
        if each.name and each.count == "1"
        else words.so_many(each.count, kind)
    )
    where = {None: "at a rolled entry point", "scattered": "scattered", "here": "beside the team"}
    return f"{what}, {where.get(each.where, f'at {each.where}')}"


def timetable(scenario: Scenario) -> list[tuple[str, str]]:
    """Who comes on, and when."""
    rows = [("Start", group(each)) for each in scenario.deployment]
    rows += [(f"Turn {h.turn}" if h.turn else "Start", group(h)) for h in scenario.humans]
    rows += [(_when(each, scenario.turns), group(each)) for each in scenario.arrivals]
    if check := scenario.encounters:
        modifier = f" at {check.modifier:+}" * bool(check.modifier)
        rows += [
            ("Every turn", f"on a d6 of {words.face(check.chance)}, roll {check.chart}{modifier}")
        ]
    return sorted(rows, key=lambda row: row[0] != "Start")


def _when(arrival: Arrival, last: int | None) -> str:
    if arrival.every == 1:
        plural = "s" * (not arrival.turns.isdecimal())
        return "Every turn" if arrival.turns == "1+" else f"Turn{plural} {arrival.turns}"
    due = [str(turn) for turn in range(1, (last or 1000) + 1) if arrival.due(turn)]
    return f"Turns {', '.join(due if len(due) <= 7 else [*due[:3], '...', *due[-1:] * bool(last)])}"


def entry_point(point: EntryPoint) -> str:
    notes = [str(point.at_first)] * (point.at_first != "open")
    notes += [f"opens on turn {point.opens}"] * bool(point.opens)
    notes += [f"closes on turn {point.closes}"] * bool(point.closes)
    return point.name + f" ({', '.join(notes)})" * bool(notes)


def place(each: Place) -> str:
    notes = [" by ".join(map(words.inches, each.size))] if each.size else []
    notes += [f"{words.counted(each.searches, 'search', 'searches')}: {each.search}"] * bool(
        each.search
    )
    notes += ["lit"] * each.lit + ["open ground"] * (not each.blocks_sight)
    return each.name + f" ({', '.join(notes)})" * bool(notes)


def traits(nasty: NastyType) -> str:
    parts = [f"killed on {words.face(nasty.killed_on)}"] * (nasty.killed_on != 6)
    parts += [f"shots need {nasty.hard_to_hit} more to hit"] * bool(nasty.hard_to_hit)
    parts += [f"shots need {nasty.armour} more to kill"] * bool(nasty.armour)
    parts += [f"{nasty.noise} noise dice a turn"] * bool(nasty.noise)
    parts += [f"{nasty.bursts} hits on a melee killer"] * bool(nasty.bursts)
    return ", ".join(parts + ["notices sneaking"] * nasty.scents)


def chart_row(row: Row) -> tuple[str, str]:
    return show_ranges((row.low, row.high)), with_effects(row)


def types_used(scenario: Scenario) -> list[str]:
    rows = [row for chart in scenario.charts.values() for row in chart.rows if row.zombies]
    used = [each.type for each in scenario.deployment + scenario.arrivals] + [r.type for r in rows]
    return list(dict.fromkeys(["zombie", *used]))


def letter(index: int) -> str:
    """What marks a place on a map."""
    return chr(ord("A") + index % 26) + "'" * (index // 26)
