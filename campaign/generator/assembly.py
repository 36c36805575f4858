"""Putting a hand of cards and a table together as a scenario, before any pressure is added."""

import math
import re
from collections.abc import Collection as Some
from itertools import pairwise
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from campaign.content.decks import FEWEST_TURNS
from campaign.generator.everyone import states
from campaign.generator.filling import Filler
from campaign.generator.furnishing import crowded, draw_choice, draw_things
from campaign.generator.hand import Hand, forms_for
from campaign.generator.known_ground import set_on
from campaign.generator.shortening import shortened
from campaign.generator.tabletop import Ground, Plan, Tabletop, set_table
from campaign.rules.battle.objectives import kind_for
from campaign.rules.camp.team_size import USUAL, for_a_team_of, in_proportion
from campaign.rules.chance.chart import Chart, Row
from campaign.rules.chance.lots import one_of, one_unused
from campaign.rules.model.collection import Collection
from campaign.rules.model.decks import EXIT, FIRST, SPOTS, Decks, Goal, Hook, Length, Part
from campaign.rules.model.game import ZOMBIE
from campaign.rules.model.rulebook import Rulebook
from campaign.rules.model.scenario import (
    BLIP_CHART,
    CUES,
    HERE,
    SCATTERED,
    Encounters,
    Scenario,
)
from campaign.rules.wording.words import spelt

PACE = 6  # inches a turn between centres, which is further than anyone need walk
SPARE_TURNS = 3
# The middle of a game that has no last turn.
MIDWAY: dict[Length, int] = {"short": 3, "full": 4}


class Assembled(NamedTuple):
    scenario: Scenario
    # The goal's and the twist's.
    cost: int
    # Its words give the number to put down, which must therefore stand.
    fixed_quota: bool


def _roles(*parts: Any) -> set[str]:
    """The spots that these cards are about. Any of their lines may be drawn, so all count."""
    return {
        role
        for role in SPOTS
        if re.search(rf"[{{']{role}[}}']", repr(parts).replace("target=", ""))
    }


def _calls(goal: Goal, twist: Part) -> list[str]:
    """The roles and things that the team must go to, in order, before it leaves."""
    required = [each for each in goal.objectives + twist.objectives if not each.optional]
    calls = [each.place for each in required if each.place]
    if any(kind_for(each.goal).seeks for each in required):
        calls += [group.where or "" for group in goal.deployment if group.name]
        calls += [group.where or "" for group in goal.humans]
        calls += [event.where or "" for event in goal.events if event.called]
    beside = {thing.name: thing.near for thing in goal.things}
    return [role for call in dict.fromkeys(calls) if (role := beside.get(call, call)) in SPOTS]


def _last_turn(goal: Goal, twist: Part, top: Tabletop, length: Length) -> int | None:
    """Only a goal that is about time has one. If it is not to be lasted out, there is slack."""
    required = [kind_for(each.goal) for each in goal.objectives if not each.optional]
    if any(kind.lasts for kind in required):
        return FEWEST_TURNS if length == "short" else goal.turns or FEWEST_TURNS
    if not (goal.turns or "{turns}" in repr((replace(goal, forms=()), twist))):
        return None
    calls = _calls(goal, twist) + [EXIT] * any(kind.goes_out for kind in required)
    route = [at for at in (top.team.at, *(top.places[role].at for role in calls)) if at]
    walk = math.ceil(sum(math.dist(*leg) for leg in pairwise(route)) / PACE)
    return max(walk + goal.work + twist.work + SPARE_TURNS, goal.turns or FEWEST_TURNS)


def _states_a_count(goal: Goal, twist: Part) -> bool:
    aims = goal.objectives + twist.objectives
    told = " ".join([*goal.titles, *goal.says, *twist.says, *(each.name for each in aims)])
    counts = [each.count for each in aims if each.count and not each.optional]
    return any(states(count, told) for count in counts)


def _without_prize(goal: Goal) -> Goal:
    prize = SPOTS[-1]
    aims = tuple(each for each in goal.objectives if not (each.optional and each.place == prize))
    cues = {None, FIRST, *(each.name for each in aims)}
    events = tuple(each for each in goal.events if each.searched != prize and each.met in cues)
    return replace(goal, objectives=aims, events=events, tempts=())


def _first(goal: Goal, fill: Filler, midway: int) -> dict[str, Any]:
    """The goal's first objective, unless that is met only at the end. Then its first event."""
    first, *others = goal.objectives
    kind, last = kind_for(first.goal), all(each.optional for each in others)
    if not (last or kind.goes_out or kind.lasts):
        return {"met": fill.name(first.name)}
    cued = (each for each in goal.events if each.opened or each.worked)
    event = next(map(fill.struct, cued), None)
    return dict(zip(CUES, event.cue, strict=True)) if event else {"turn": midway}


def assemble(
    decks: Decks,
    rules: Rulebook,
    collection: Collection,
    hand: Hand,
    random: Random,
    taken: Some[str] = (),
    length: Length = "full",
    ground: Ground | None = None,
) -> Assembled | None:
    """Its name is not one of those `taken`, while the goal has another."""
    site, twist = decks.sites[hand.site], decks.twists[hand.twist]
    if not (forms := forms_for(rules, collection, decks.goals[hand.goal], twist)):
        return None
    goal = replace(one_of(forms, random), forms=())
    fixed_quota = _states_a_count(goal, twist)
    goal = shortened(goal, fixed_quota) if length == "short" else goal
    if ground:
        bare = {role for role, spot in ground.roles(site).items() if spot.name in ground.picked}
        if not goal.about and any(
            o.place in bare and not o.optional and kind_for(o.goal).searches
            for o in goal.objectives
        ):
            return None
        goal = _without_prize(goal) if SPOTS[-1] in bare else goal
    story: Hook | None = one_of(getattr(site, goal.about), random) if goal.about else None
    if story and collection.nasties(story.type) == 0:
        story = replace(story, type=ZOMBIE)
    opening = one_of(site.says, random)
    things = draw_things(decks, collection, hand, goal, length, random)
    choice = draw_choice(decks, collection, goal, twist, random)
    roles = _roles(goal, twist, story, opening, choice, things)
    needed = len(goal.things + twist.things)
    guarded = any(group.where == EXIT for group in goal.deployment + twist.deployment)
    plan = Plan(roles, _calls(goal, twist), things, needed, goal.exit, twist.split, length, guarded)
    if ground:
        top = set_on(collection, site, plan, ground, random)
    else:
        top = set_table(collection, site, plan, random)
    if top is None:
        return None
    turns = _last_turn(goal, twist, top, length)
    half = turns // 2 + 1 if turns else MIDWAY[length]
    blanks = {"site": one_of(site.names, random), "it": story.name if story else ""}
    fill = Filler(top, blanks | {"turns": spelt(turns or 0), "half": spelt(half)}, story)
    # The goal's own events mean its first objective, however late that is met.
    first = goal.objectives[0].name
    events = (replace(each, met=first) if each.met == FIRST else each for each in goal.events)
    goal = replace(goal, events=tuple(events))
    fill.first = _first(goal, fill, half)
    lines = [opening, story.why if story else "", one_of(goal.says, random)]
    lines += [one_of(twist.says, random), one_of(goal.tempts, random) if goal.tempts else ""]

    def both(field: str) -> tuple[Any, ...]:
        return tuple(map(fill.struct, getattr(goal, field) + getattr(twist, field)))

    places = {
        role: replace(
            place,
            locked=place.locked or role in goal.locked + twist.locked,
            lit=role in twist.lit,
            blocks_sight=place.opaque,
            work=place.work and fill.struct(place.work),
        )
        for role, place in top.places.items()
    }
    way_out, dark = places.pop(EXIT), twist.light == "night" and "night" in rules.charts
    scenario = Scenario(
        name=one_unused([fill.name(title) for title in goal.titles], taken, random),
        briefing=f'"{fill.sentence(" ".join(lines))}"',
        table=top.size,
        turns=turns,
        light="night" if twist.light == "night" else "day",
        nightfall=half if twist.light == "nightfall" else None,
        fog=twist.fog,
        options=twist.options,
        team=top.team,
        exit=way_out.name,
        other_exits=tuple(t.name for t in things if t.near == "edge" and t.name in places),
        entry_dice="d6",
        entry_points=tuple(top.entries.values()),
        places=(*places.values(), way_out),
        arrivals=both("arrivals"),
        horde=goal.horde or decks.danger.horde,
        humans=both("humans"),
        objectives=both("objectives"),
        events=(*both("events"), *map(fill.struct, choice)),
        encounters=Encounters("night" if dark else site.encounters),
    )
    size, owned = rules.numbers.team_size, collection.zombies
    scenario, crowd = for_a_team_of(size, scenario), in_proportion(decks.danger.crowd, size)
    crowd = min(crowd, scenario.horde.most - 3) if size > USUAL and scenario.horde else crowd
    deployment = crowded(both("deployment"), crowd, owned, [fill.roles[r] for r in top.remote])
    scenario = within_means(decks, rules, collection, replace(scenario, deployment=deployment))
    cost = goal.cost + twist.cost - decks.danger.short * (length == "short")
    return Assembled(scenario, cost, fixed_quota)


def within_means(
    decks: Decks, rules: Rulebook, collection: Collection, scenario: Scenario
) -> Scenario:
    """With its own copy of each chart, calling for no miniature that the player lacks."""

    def affordable(row: Row, searched: bool) -> Row:
        # A chart can be rolled any number of times, so no count of humans is enough for it.
        if row.humans or (row.zombies and collection.nasties(row.type) == 0):
            first, *others = decks.danger.instead
            return Row(low=row.low, high=row.high, text=first, also=tuple(others), noise=1)
        # On a small table these could put a nasty on top of the team's start.
        anywhere = row.where in (SCATTERED, None) or (row.where == HERE and not searched)
        return replace(
            row, where=None if anywhere or row.where != HERE else HERE, open=None, close=None
        )

    charts: dict[str, Chart] = {}
    searches = [place.search for place in scenario.places]
    wanted = [*searches, *(each.chart for each in scenario.scripted), BLIP_CHART]
    wanted += [scenario.encounters.chart] if scenario.encounters else []
    for key in wanted:
        if key and key not in charts and (chart := rules.charts.get(key)):
            rows = tuple(affordable(row, key in searches) for row in chart.rows)
            charts[key] = replace(chart, rows=rows)
            wanted += [row.chart for row in rows]
    limit = {} if collection.zombies is None else {"models": str(collection.zombies)}
    return replace(scenario, charts=charts, options=scenario.options | limit)
