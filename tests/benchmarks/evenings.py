"""How generated missions play: python -m tests.benchmarks.evenings --help"""

from collections import Counter
from statistics import mean, median

import click
from msgspec.structs import replace

from campaign.analysis.simulator.simulate import merit, play, simulate
from campaign.analysis.simulator.styles import STYLES, YARDSTICK
from campaign.analysis.workers import Workers
from campaign.content.collection import read_collection
from campaign.rules.chance.dice import parse_dice
from campaign.rules.wording.events import Refusal
from tests.benchmarks.generating import teams
from tests.generator.making import LIBRARY, generator_for

# The games that each style plays, to find the best.
CHOOSING = 100
USUAL = read_collection(LIBRARY)
SMALL = replace(USUAL, table=(24.0, 24.0), miniatures={"zombie": 12, "civilian": 2, "hostile": 2})
SETS = {
    "recruits": ("fresh recruits", USUAL, "full"),
    "veterans": ("veterans", USUAL, "full"),
    "small-recruits": ("fresh recruits", SMALL, "full"),
    "small-veterans": ("veterans", SMALL, "full"),
    "short-recruits": ("fresh recruits", USUAL, "short"),
    "short-veterans": ("veterans", USUAL, "short"),
}


def played(name, seeds, games, workers):
    """Each normal mission that could be made, with games that had no part in making it."""
    team, collection, length = SETS[name]
    generator = generator_for(collection, teams()[team], workers)._replace(length=length)
    for seed in seeds:
        batches = []
        try:
            made = generator._replace(progress=batches.append).mission(seed, "normal")
        except Refusal:
            continue
        trial = generator.trial._replace(scenario=made.scenario)
        numbers = range(games, games + min(games, CHOOSING))
        tried = {name: play(trial._replace(style=name), 1, numbers, workers) for name in STYLES}
        best = max(tried, key=lambda name: merit(tried[name]))
        more = {"tried": sum(batches), "runner": tried[YARDSTICK]["won", 1] / len(numbers)}
        yield made, simulate(trial, games, 1, workers, lambda _: None, best) | more


def figures(rows):
    results = [result for _, result in rows]

    def average(key):
        return mean(each[key] for each in results)

    def commonest(values):
        value, count = Counter(values).most_common(1)[0]
        return f"{count} ({value})"

    plans = [made.scenario for made, _ in rows]
    starts = [sum(parse_dice(g.count).lowest for g in plan.deployment) for plan in plans]
    kinds = [sorted({o.goal for o in plan.objectives if not o.optional}) for plan in plans]
    errors = [abs(made.chance - result["won"]) for made, result in rows]
    peaks = [each["peak"] for each in results]
    yield "Made", len(rows)
    yield "Games played to make one, median", median(each["tried"] for each in results)
    yield "Won", f"{average('won'):.0%}"
    yield "Turns, median", median(each["turns"] for each in results)
    yield "At the start, least and median", f"{min(starts)}, {median(starts)}"
    yield "At the peak, least and median", f"{min(peaks)}, {median(peaks)}"
    yield "Most ever to move", max(each["most_miniatures"] for each in results)
    yield "Losses to the clock", f"{average('timed_out') / (1 - average('won')):.0%}"
    yield "Someone hurt", f"{average('hurt'):.0%}"
    yield "Reapers lost", f"{average('losses'):.2f}"
    yield "Kills", f"{average('kills'):.1f}"
    yield "Plain moves", f"{mean(each['action_shares'].get('move', 0) for each in results):.0%}"
    yield "Commonest best style", commonest(each["style"] for each in results)
    yield "Runner wins", f"{average('runner'):.0%}"
    yield "Commonest kind", commonest(kind for some in kinds for kind in some if kind != "leave")
    yield "Commonest list of kinds", commonest(" ".join(some) for some in kinds)
    yield "Chance within 10 points", sum(error <= 0.1001 for error in errors)
    yield "Mean error", f"{100 * mean(errors):.1f}"


@click.command()
@click.option("--missions", default=40)
@click.option("--first", default=1, help="The first seed. The decks were tuned on 1 to 40.")
@click.option("--games", default=1000)
@click.option("--each", is_flag=True, help="A line for each mission too.")
@click.argument("names", nargs=-1, type=click.Choice(list(SETS)))
def main(missions, first, games, each, names):
    with Workers() as workers:
        for name in names or SETS:
            rows = list(played(name, range(first, first + missions), games, workers))
            print(name)
            for made, result in rows if each else ():
                keys = ("won", "turns", "hurt", "losses", "style", "runner")
                print("   ", made.seed, made.goal, made.twist, made.chance, *map(result.get, keys))
            for what, figure in figures(rows):
                print(f"  {what}: {figure}", flush=True)


if __name__ == "__main__":
    main()
