"""Whether a generated mission is as dangerous as it says, and how long it takes to make."""

from statistics import mean, median

from msgspec.structs import replace

from campaign.analysis.simulator.simulate import simulate
from campaign.analysis.workers import Workers
from campaign.content.collection import read_collection
from campaign.rules.wording.events import Refusal
from tests.benchmarks.timing import program, seconds
from tests.generator.making import DECKS, LIBRARY, VETERANS, generator_for
from tests.player import Player

MISSIONS, GAMES = 40, 400


def teams():
    fresh = generator_for(None).trial.team
    return {"fresh recruits": fresh, "veterans": [replace(each, **VETERANS) for each in fresh]}


def errors(team, workers, confirmed, games):
    """How far each mission's stated chance is from fresh games. None if it was refused."""
    generator = generator_for(read_collection(LIBRARY), team, workers if confirmed else None)
    bands = list(DECKS.danger.bands)
    for seed in range(MISSIONS):
        try:
            made = generator.mission(seed, bands[seed % len(bands)])
        except Refusal:
            yield None
            continue
        trial = generator.trial._replace(scenario=made.scenario)
        yield abs(made.chance - simulate(trial, games, 1, workers, lambda _: None)["won"])


def chances(_, confirmed=True, games=GAMES):
    with Workers() as workers:
        for name, team in teams().items():
            found = list(errors(team, workers, confirmed, games))
            made = [error for error in found if error is not None]
            near = sum(error <= 0.1 for error in made)
            yield (
                f"{name}: {len(made)} of {len(found)} made in the band asked for, {near} within "
                f"10 points of {games} games, out by {100 * mean(made):.1f} on average"
            )


def fit(folder):
    """The first guess alone, with no games to confirm it."""
    return chances(folder, confirmed=False, games=100)


def begin(folder, name, seed, veterans):
    player = Player(folder)
    player(f"new {name} --seed {seed}")
    for who in ("ana", "bo", "cruz", "dee") if veterans else ():
        player(*(f"set {who} {stat} {VETERANS[stat]}" for stat in ("ranged", "melee", "cool")))
        player(f"set {who} xp 99", *(f'learn {who} "{skill}"' for skill in VETERANS["skills"]))


def speed(folder):
    def timed(*words):
        return seconds(program("campaign", "--home", folder, *words))

    for team in teams():
        name, veterans = team.split()[-1], team == "veterans"
        begin(folder, name, 1, veterans)
        times = [timed("generate", "--seed", n) for n in range(21)]
        yield f"generate for {team}: median {median(times):.2f} s, longest {max(times):.2f} s"
        times = []
        for seed in range(11):
            begin(folder, f"{name}{seed}", seed, veterans)
            times.append(timed("jobs"))
        yield f"their first jobs: median {median(times):.2f} s, longest {max(times):.2f} s"
