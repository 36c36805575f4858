"""Which weapon gives a team the best chance, mission by mission."""

from random import Random

from msgspec.structs import replace

from campaign.analysis.simulator.playout import Playout
from campaign.content.collection import read_collection
from tests.generator.making import LIBRARY, generator_for

ORDINARY = [name for name, each in LIBRARY.rulebook.weapons.items() if not each.rare]


def wins_by_weapon(games, seed):
    """Four fresh recruits, all with the same weapon, on one generated mission."""
    generator = generator_for(read_collection(LIBRARY))
    scenario = generator.mission(seed, "normal", insist=False).scenario
    wins = {}
    for weapon in ORDINARY:
        team = [replace(each, weapon=weapon) for each in generator.trial.team]
        trial = generator.trial._replace(team=team, options={"varied_weapons": "on"})
        playouts = (Playout(trial, scenario, Random(f"{seed}:{n}")) for n in range(games))
        wins[weapon] = sum(each.play().won for each in playouts)
    return wins
