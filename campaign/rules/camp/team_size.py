"""A team of more or fewer than four, as when friends share it (house: option `team_size`)."""

from collections.abc import Mapping
from math import ceil

from msgspec.structs import replace

from campaign.rules.model.rulebook import Numbers
from campaign.rules.model.scenario import Objective, Scenario

# The decks and the pay are written for this many.
USUAL = 4
# How many a full roster has to spare.
RESERVES = 2


def sized(numbers: Numbers, options: Mapping[str, str]) -> Numbers:
    """The rules' numbers under the option, if he has set it."""
    if "team_size" not in options:
        return numbers
    size = int(options["team_size"])
    return replace(
        numbers,
        team_size=size,
        roster_least=max(numbers.roster_least, size),
        roster_full=max(numbers.roster_full, size + RESERVES),
    )


def extra_pay(size: int) -> int:
    """A supply for every two Reapers more or fewer."""
    return int((size - USUAL) / 2)


def in_proportion(number: int, size: int, made_for: int = USUAL) -> int:
    return ceil(number * size / made_for)


def for_a_team_of(size: int, scenario: Scenario, made_for: int = USUAL) -> Scenario:
    """Its waves, and how many must hold on or get out, keep their proportion."""

    def asked(each: Objective) -> Objective:
        if (each.figures or 1) == 1 or each.goal == "escort":
            return each
        return replace(each, figures=min(max((each.figures or 1) * size // made_for, 1), size))

    if horde := scenario.horde:
        horde = replace(horde, waves=tuple(in_proportion(w, size, made_for) for w in horde.waves))
    return replace(
        scenario,
        team=replace(scenario.team, size=size, split=scenario.team.split if size > 1 else None),
        objectives=tuple(map(asked, scenario.objectives)),
        horde=horde,
    )
