"""What is too big to simulate. Work is counted, not timed, so every machine agrees."""

from campaign.rules.chance.dice import parse_dice
from campaign.rules.model.scenario import Group, Scenario
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.notation import ranges

MOST_NASTIES = 100_000
# A step is about what it takes for one figure to consider one other.
MOST_STEPS = 500_000
MOST_BARRIERS = 100
_ADVICE = "Give it fewer turns, nasties or humans. It can still be played at the table."


def check_schedule(scenario: Scenario, turns: int) -> None:
    scheduled = sum(map(_average, scenario.deployment))
    for arrival in scenario.arrivals:
        if scheduled <= MOST_NASTIES and (count := _average(arrival)):
            due: set[int] = set()
            for low, high in ranges(arrival.turns):
                due.update(range(int(max(low, 1)), int(min(high, turns)) + 1, arrival.every))
            scheduled += count * len(due)
    if scheduled > MOST_NASTIES:
        raise Refusal(
            f"{scenario.name} schedules over {MOST_NASTIES:,} nasties, which is the simulator's "
            f"limit. {_ADVICE}"
        )


def check_barriers(count: int) -> None:
    if count > MOST_BARRIERS:
        raise Refusal(
            f"The table has over {MOST_BARRIERS} buildings and stretches of water, which is the "
            "simulator's limit. Give it fewer. It can still be played at the table."
        )


def _average(group: Group) -> float:
    dice = parse_dice(group.count)
    return max(dice.lowest + dice.highest, 0) / 2


class Budget:
    """The work left to one game."""

    def __init__(self, scenario: Scenario) -> None:
        self.name = scenario.name
        self.left: float = MOST_STEPS

    def spend(self, steps: float) -> None:
        self.left -= steps
        if self.left < 0:
            raise Refusal(
                f"One game of {self.name} takes over {MOST_STEPS:,} steps, which is the "
                f"simulator's limit. {_ADVICE}"
            )
