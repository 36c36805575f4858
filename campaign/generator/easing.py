"""Milder versions of a mission, for a team that it would be too hard for as it stands."""

import math

from msgspec.structs import replace

from campaign.rules.battle.objectives import kind_for
from campaign.rules.model.layout import lay_out
from campaign.rules.model.scenario import Group, Happening, Objective, Scenario

LULLS = 4
# In turns, longest first. One changes nothing, and four only gather the dead into a crowd.
HEAD_STARTS = (3, 2)
# How many turns late a final mission's horde may be.
LATE = 3


def lulls_of(dealt: Scenario, head_start: str, a_cull: bool) -> list[Scenario]:
    """Easiest first."""
    return [
        _smaller_cull(dealt, depth) if a_cull else _lulled(dealt, depth, head_start)
        for depth in range(LULLS, 0, -1)
    ]


def eased_finals(final: Scenario, head_start: str) -> list[Scenario]:
    """Easiest first. In each the horde is late, and in the easier the dead begin distracted."""
    horde = final.horde and replace(final.horde, waves=(0,) * LATE + final.horde.waves)
    late = replace(final, horde=horde)
    turns = HEAD_STARTS if final.entry_points else ()
    return [_distracted(late, each, head_start) for each in turns] + [late] * bool(horde)


def is_cull(objective: Objective) -> bool:
    return kind_for(objective.goal).hunts and not (objective.target or objective.optional)


def with_quota(scenario: Scenario, more: int) -> tuple[Objective, ...]:
    def asked(each: Objective) -> Objective:
        count = each.count or 1
        return replace(each, count=max(count + more, min(count, 2)))

    return tuple(asked(each) if more and is_cull(each) else each for each in scenario.objectives)


def _smaller_cull(scenario: Scenario, depth: int) -> Scenario:
    """A cull needs its herd, so in place of the other lulls its number falls."""
    return replace(scenario, encounters=None, objectives=with_quota(scenario, -depth))


def _lulled(scenario: Scenario, depth: int, head_start: str) -> Scenario:
    """Below the mission as dealt, one more of these at each depth.

    The guards begin far off and there are no encounters; the dead begin distracted; the horde is
    thinner; there are no blips.
    """
    horde, far = scenario.horde, _far_entry(scenario)
    groups = [
        replace(g, where=far) if g == Group(where=g.where) else g for g in scenario.deployment
    ]
    if horde and depth >= 3:
        horde = replace(horde, waves=(0, *(wave // 2 for wave in horde.waves)))
    return replace(
        _distracted(scenario, HEAD_STARTS[0], head_start) if depth >= 2 else scenario,
        encounters=None,
        horde=horde,
        deployment=tuple(each for each in groups if depth < LULLS or each.name or not each.hidden),
    )


def _distracted(scenario: Scenario, turns: int, text: str) -> Scenario:
    """A head start, which takes nothing out of a mission."""
    lure = Happening(text=text, turn=1, lure=turns, at=_far_entry(scenario))
    return replace(scenario, events=(lure, *scenario.events))


def _far_entry(scenario: Scenario) -> str:
    layout = lay_out(scenario)
    return max(layout.entries, key=lambda name: math.dist(layout.entries[name], layout.team))
