"""Scenario parts and rule data in words, for the terminal and for printed sheets alike."""

from collections.abc import Sequence

from msgspec.structs import replace

from campaign.rules.battle.arriving.placing import own_rule
from campaign.rules.battle.objectives import kind_for
from campaign.rules.chance.chart import Row, numbered
from campaign.rules.model.game import ZOMBIE
from campaign.rules.model.rows import describe, with_effects
from campaign.rules.model.rulebook import Handling, NastyType, Numbers
from campaign.rules.model.scenario import (
    Arrival,
    EntryPoint,
    Group,
    Happening,
    Horde,
    Humans,
    Place,
    Scenario,
    Work,
)
from campaign.rules.wording import words
from campaign.rules.wording.notation import OPEN_END, ranges

_SIGHT = {True: "blocks sight", False: "does not block sight"}


def size_and_length(scenario: Scenario) -> str:
    width, depth = map(words.inches, scenario.table)
    length = words.counted(scenario.turns, "turn") if scenario.turns else "no turn limit"
    return f"{width} by {depth}, {length}"


def _given(*parts: object) -> list[str]:
    return [str(part) for part in parts if part]


def _noted(name: str, notes: list[str]) -> str:
    return f"{name} ({', '.join(notes)})" if notes else name


def summary(scenario: Scenario) -> str:
    parts = _given(
        scenario.difficulty.capitalize(),
        size_and_length(scenario),
        scenario.team.size and f"team of {scenario.team.size}",
        scenario.miniatures and f"{scenario.miniatures} zombie miniatures",
        scenario.team.split and "starting in two halves",
        scenario.light == "night" and "night",
        scenario.nightfall and f"night falls on turn {scenario.nightfall}",
        scenario.fog is not None and f"fog beyond {words.inches(scenario.fog)}",
        *(f"{key} {value}" for key, value in scenario.options.items()),
        scenario.exit and f"leave only by {words.listed(scenario.exits, 'or')}",
    )
    return ", ".join(parts) + "."


def group(each: Group | Humans) -> str:
    kind = each.who if isinstance(each, Humans) else each.type
    what = (
        f"{each.name} ({kind})"
        if each.name and each.count == "1"
        else words.so_many(each.count, kind)
    )
    where = {None: "at a rolled entry point", "scattered": "scattered", "here": "beside the team"}
    rule = ""
    if isinstance(each, Group):
        rule = own_rule(each) and f". It {own_rule(each)}"
        if each.hidden:
            plain = each.type == ZOMBIE and not each.name
            what = words.so_many(each.count, "blip") if plain else f"{what} as a blip"
    return f"{what}, {where.get(each.where, f'at {each.where}')}{rule}"


def waves(horde: Horde, models: str = "off") -> str:
    # With no number of the scenario's own, the campaign may have one.
    most = min(horde.most, int(models)) if models.isdecimal() else f"{horde.most} or all you own"
    *first, last = horde.waves
    sizes = ", ".join([*map(str, first), f"{'then' if first else 'always'} {last}"])
    sizes += " every turn" * bool(first)
    text = f"a wave, told a turn ahead: {sizes}. A turn of {horde.loud} noise dice "
    return text + f"skips one. With {most} on the table, blips included, stragglers come on again"


def work(each: Work, numbers: Numbers) -> str:
    """What it takes, and what comes of it."""
    face = words.face(each.needs)
    tests = {None: "an action", "shot": f"a shot from anywhere in sight and range, any {face}"}
    takes = _given(
        tests.get(each.test) or f"{str(each.test).capitalize()} dice, any {face}",
        each.turns > 1 and f"on {each.turns} turns",
        each.interrupted and "an attack undoes a turn",
        each.din and f"{words.counted(each.din, 'noise die', 'noise dice')} a try",
        each.times > 1 and f"up to {each.times} times",
    )
    does = _given(
        each.blast
        and f"{numbers.blast_hits} hits on each nasty within {words.inches(each.blast)}"
        f"{f' of {each.at}' if each.at else ''}, and {numbers.blast_hurts} on each human",
        describe(each),
    )
    lead = _noted(each.label or "Work it", takes)
    return f"{lead}: {'; '.join(does)}" if does else lead


def own_zombies(scenario: Scenario) -> str:
    """Other nasties are described as they come on, but nobody would think to look these up."""
    if (zombie := scenario.types.get(ZOMBIE)) is None:
        return ""
    stats = f"ordinary zombies have Move {words.inches(zombie.move)} and Melee {zombie.melee}"
    scent = ". They and blips have the scent, so sneaking does not fool them" * zombie.scents
    return _noted(stats, _given(traits(replace(zombie, scents=False)))) + scent


def timetable(scenario: Scenario) -> list[tuple[str, str]]:
    """Who comes on, and when."""
    rows = [("Here", own)] if (own := own_zombies(scenario)) else []
    rows += [("Start", group(each)) for each in scenario.deployment]
    coming: list[tuple[float, str, Group | Humans]] = [
        (h.turn or 0, f"Turn {h.turn}" if h.turn else "Start", h) for h in scenario.humans
    ]
    for each in scenario.arrivals:
        when, first = _when(each, scenario.turns), min(low for low, _ in ranges(each.turns))
        coming.append((OPEN_END if when == "Every turn" else max(first, 1), when, each))
    rows += [(when, group(each)) for _, when, each in sorted(coming, key=lambda row: row[0])]
    if scenario.horde:
        rows += [("Every turn", waves(scenario.horde, scenario.options.get("models", "off")))]
    if check := scenario.encounters:
        modifier = f" at {check.modifier:+}" if check.modifier else ""
        rows += [
            ("Every turn", f"on a d6 of {words.face(check.chance)}, roll {check.chart}{modifier}")
        ]
    return rows


def _when(arrival: Arrival, last: int | None) -> str:
    if arrival.every == 1:
        plural = "" if arrival.turns.isdecimal() else "s"
        return "Every turn" if arrival.turns == "1+" else f"Turn{plural} {arrival.turns}"
    due = [str(turn) for turn in range(1, (last or 1000) + 1) if arrival.due(turn)]
    shown = due if len(due) <= 7 else _given(*due[:3], "...", last and due[-1])
    return f"Turns {', '.join(shown)}"


def entry_point(point: EntryPoint) -> str:
    notes = _given(
        point.at_first != "open" and point.at_first,
        point.opens and f"opens on turn {point.opens}",
        point.closes and f"closes on turn {point.closes}",
    )
    return _noted(point.name, notes)


def place(each: Place, searched: tuple[int, int] | None = None) -> str:
    """In a game, `searched` is how often it has been and may be."""
    own_piece = each.piece and each.piece != each.unnumbered
    searches = (
        each.search and f"{words.counted(each.searches, 'search', 'searches')}: {each.search}"
    )
    if searched and searched[1]:
        searches = "searched {} of {}".format(*searched)
    notes = _given(
        f"your {each.piece}" if own_piece else each.kind,
        each.size and " by ".join(map(words.inches, each.size)),
        each.locked and "locked",
        searches,
        each.lit and "lit",
        not (each.kind or each.opaque) and ("a marker" if each.work else "open ground"),
        each.kind and each.opaque != each.usually_opaque and _SIGHT[each.opaque],
    )
    return _noted(each.name, notes)


def _searched(scenario: Scenario) -> bool:
    errands = any(kind_for(each.goal).searches for each in scenario.objectives)
    return errands or any(each.searched for each in scenario.events)


def terrain_rules(scenario: Scenario, numbers: Numbers) -> list[str]:
    """What the kinds of place on this table do."""
    places = scenario.places
    kinds = {each.kind for each in places}
    locks = {each.lock for each in scenario.scripted} | {p.name for p in places if p.locked}
    doors = [each.name for each in places if each.name in locks]
    keys = {door: scenario.opener(door, locks.__contains__, lambda _: True) for door in doors}
    return _given(
        (doors or any(each.search or each.work for each in places) or _searched(scenario))
        and f"Search, force or work a place from within {words.inches(numbers.reach)} of it.",
        kinds & {"building", "wood"} and "Buildings and woods block sight past them.",
        "building" in kinds and "Anyone may go into a building, but not through in one move.",
        "wall" in kinds and f"A wall costs {words.inches(numbers.wall_cost)} to cross.",
        "water" in kinds and "Water is crossed only by a road.",
        any(each.gives_cover for each in places)
        and (scenario.humans or any(row.humans for row in scenario.effects))
        and f"A shot at a human in or behind cover needs {numbers.cover_penalty} more.",
        *(f"{door} cannot be forced: work {key.name}." for door, key in keys.items() if key),
        None in keys.values()
        and f"Forcing a lock is an action: Melee dice, any {words.face(numbers.opens_on)} opens "
        "it, and a failed attempt is a noise die.",
        any(each.heavy for each in scenario.objectives)
        and f"Whoever carries a heavy thing moves {words.inches(numbers.carry_slows)} less, and "
        "cannot fire.",
    )


def event(each: Happening) -> tuple[str, str]:
    """When it is told, and what."""
    cues = _given(
        each.turn and f"Turn {each.turn} begins",
        each.met and f'After "{each.met}"',
        each.opened and f"{each.opened} is opened",
        each.searched and f"{each.searched} is searched",
        each.worked and f"{each.worked} is worked",
    )
    answers = " Or ".join(
        ": ".join(_given(answer.label, with_effects(answer))).rstrip(".") + "."
        for answer in each.choices
    )
    return cues[0], with_effects(each) + (f" Choose. {answers}" if answers else "")


def traits(nasty: NastyType) -> str:
    parts = _given(
        nasty.killed_on != 6 and f"killed on {words.face(nasty.killed_on)}",
        nasty.hard_to_hit and f"shots need {nasty.hard_to_hit} more to hit",
        nasty.armour and f"shots need {nasty.armour} more to kill",
        nasty.noise and f"{nasty.noise} noise dice a turn",
        nasty.bursts and f"{nasty.bursts} hits on a melee killer",
        nasty.scents and "notices sneaking",
    )
    return ", ".join(parts)


def handling(how: Handling) -> str:
    def dice(number: int, kind: str = "") -> str:
        return f"{number:+} {kind}{'die' if abs(number) == 1 else 'dice'}"

    parts = _given(
        how.dice and dice(how.dice),
        how.short_dice and f"{dice(how.short_dice)} at short range",
        how.short_kill and f"{how.short_kill:+} to kill at short range",
        how.noise and dice(how.noise, "noise "),
        how.move and f'{how.move:+}" Move',
        how.one_handed and "fires while carrying",
    )
    return ", ".join(parts)


def chart_rows(dice: str, rows: Sequence[Row]) -> list[tuple[str, str]]:
    return [(roll, with_effects(row)) for roll, row in numbered(dice, rows)]


def types_used(scenario: Scenario) -> list[str]:
    rows = [row for row in scenario.effects if row.zombies]
    used = [each.type for each in scenario.deployment + scenario.arrivals] + [r.type for r in rows]
    return list(dict.fromkeys(["zombie", *used]))


def letter(index: int) -> str:
    """What marks a place on a map."""
    return chr(ord("A") + index % 26) + "'" * (index // 26)
