"""Missions that need the whole team home (house)."""

import re
from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from campaign.generator.filling import with_lines
from campaign.rules.battle.objectives import kind_for
from campaign.rules.chance.lots import one_of
from campaign.rules.model.scenario import Objective, Scenario
from campaign.rules.wording.words import spelt


def states(number: int, text: str) -> bool:
    """A number that a card's words give must stand."""
    return bool(re.search(rf"(?i)\b({number}|{spelt(number)})\b", text))


def for_everyone(scenario: Scenario, named: int, warnings: Sequence[str]) -> Scenario:
    """The briefing says so, and it means all who were `named`, if that is more than usual."""
    size = scenario.team.size or 1

    def needs_all(each: Objective) -> bool:
        whole = kind_for(each.goal).team_leaves and each.figures == size > 1
        return whole and not (each.optional or states(size, each.name))

    if not any(map(needs_all, scenario.objectives)):
        return scenario
    warning = one_of(warnings, Random(scenario.briefing))
    aims = (
        replace(o, figures=max(size, named)) if needs_all(o) else o for o in scenario.objectives
    )
    return replace(
        scenario, objectives=tuple(aims), briefing=with_lines(scenario.briefing, warning)
    )
