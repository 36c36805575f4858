"""Which weapon gives a team the best chance, mission by mission."""

from msgspec.structs import replace

from campaign.analysis.simulator.simulate import merit, play_batch, trial_games
from campaign.analysis.simulator.styles import STYLES
from campaign.content.collection import read_collection
from tests.generator.making import LIBRARY, generator_for

ORDINARY = [name for name, each in LIBRARY.rulebook.weapons.items() if not each.rare]


def wins_by_weapon(games, seed):
    """Four fresh recruits, all with the same weapon, in their best style on one mission."""
    generator = generator_for(read_collection(LIBRARY))
    scenario = generator.mission(seed, "normal", insist=False).scenario
    wins = {}
    for weapon in ORDINARY:
        team = [replace(each, weapon=weapon) for each in generator.trial.team]
        trial = generator.trial._replace(team=team, options={"varied_weapons": "on"})
        # The games that choose the style are not those that are counted.
        trials = (trial._replace(scenario=scenario, style=style) for style in STYLES)
        choosing = range(games, games + trial_games(games))
        best = max(trials, key=lambda each: merit(play_batch(each, seed, choosing)))
        wins[weapon] = play_batch(best, seed, range(games))["won", 1]
    return wins
