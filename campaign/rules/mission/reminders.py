"""The rules that a scenario's own parts bring with them, in a line each, for any briefing."""

from campaign.rules.battle.arriving.arrivals import blip_rule
from campaign.rules.mission.descriptions import terrain_rules
from campaign.rules.model.rulebook import Numbers
from campaign.rules.model.scenario import Scenario
from campaign.rules.wording.words import inches


def stragglers(numbers: Numbers) -> str:
    return f"A straggler is an ordinary zombie over {inches(numbers.lift_beyond)} from everyone."


def lures() -> str:
    return "While a lure lasts the dead head for it, except any that can reach someone."


def smoke(numbers: Numbers) -> str:
    return f"In smoke nobody sees beyond {inches(numbers.smoke_sight)}."


def for_table(scenario: Scenario, numbers: Numbers) -> list[str]:
    """Only those that can matter on this table."""
    wanted = {
        blip_rule(numbers): scenario.has_blips,
        stragglers(numbers): scenario.horde is not None,
        lures(): any(each.lure for each in scenario.effects),
        smoke(numbers): any(each.smoke for each in scenario.effects),
    }
    return terrain_rules(scenario, numbers) + [text for text, holds in wanted.items() if holds]
