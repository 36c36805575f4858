"""Many games, on every core, and what they add up to."""

import math
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import accumulate
from random import Random
from typing import Any

from campaign.analysis.simulator.limits import check_schedule
from campaign.analysis.simulator.playout import Playout, Trial, turn_limit
from campaign.analysis.simulator.styles import STYLES
from campaign.analysis.workers import Workers
from campaign.rules.battle.objectives import kind_for
from campaign.rules.camp.rumours import TRUTHS
from campaign.rules.model.layout import lay_out
from campaign.rules.model.roster import Reaper
from campaign.rules.model.rulebook import Rulebook
from campaign.rules.model.scenario import Scenario
from campaign.rules.wording import words

# Whole-number counts, so that the order in which batches finish cannot change the result.
Tally = Counter[tuple[str, int]]
SMALLEST_BATCH = 20
MOST_BATCHES, MOST_TRIALS = 500, 200
Progress = Callable[[int], object]


def fresh_recruits(rules: Rulebook, scenario: Scenario) -> list[Reaper]:
    """Ranged 3, Melee 2, Cool 2, with rifles and SMGs in turn."""
    return [
        Reaper(
            id=number,
            name=f"Recruit {number + 1}",
            move=rules.numbers.recruit_move,
            ranged=3,
            melee=2,
            cool=2,
            weapon=("rifle", "smg")[number % 2],
        )
        for number in range(scenario.team.size or rules.numbers.team_size)
    ]


def play_batch(trial: Trial, seed: int, numbers: range) -> Tally:
    told = [trial.scenario.told(truth) for truth in TRUTHS]
    tally: Tally = Counter()
    for number in numbers:
        played = Playout(trial, told[number % len(told)], Random(f"{seed}:{number}")).play()
        tally.update([("won", played.won), ("lost", played.lost), ("kills", played.kills)])
        tally.update([("most", played.most_zombies), ("peak", played.peak)])
        tally.update([("turns", played.turns), ("hurt", played.hurt)])
        tally["timed_out", played.timed_out] += 1
        tally.update({(f"action {kind}", 0): count for kind, count in played.actions.items()})
        for turn, zombies in enumerate(played.zombies_by_turn[: turn_limit(trial.scenario)], 1):
            tally["reached", turn] += 1
            tally["zombies", turn] += zombies
    return tally


def play(
    trial: Trial, seed: int, numbers: range, workers: Workers, progress: Progress = lambda _: None
) -> Tally:
    size = max(SMALLEST_BATCH, len(numbers) // MOST_BATCHES)
    batches = [numbers[start : start + size] for start in range(0, len(numbers), size)]
    total = Tally()
    for tally in workers.map(partial(play_batch, trial, seed), batches):
        total.update(tally)
        progress(tally["won", 0] + tally["won", 1])
    return total


def trial_games(games: int) -> int:
    """How many each style plays, to find the best."""
    return min(max(games // 4, 10), games, MOST_TRIALS)


def games_in_all(games: int, style: str | None) -> int:
    return games + (0 if style else len(STYLES) * trial_games(games))


def merit(tally: Tally) -> tuple[int, int]:
    """Wins, and then Reapers kept."""
    return tally["won", 1], -sum(n * games for (kind, n), games in tally.items() if kind == "lost")


def simulate(
    trial: Trial,
    games: int,
    seed: int,
    workers: Workers,
    progress: Progress,
    style: str | None = None,
) -> dict[str, Any]:
    """In the given style, or else the best. The games that choose it are not those reported."""
    for truth in TRUTHS:
        told = trial.scenario.told(truth)
        check_schedule(told, turn_limit(told))
    trials = range(games, games + trial_games(games))
    tried = {
        name: play(trial._replace(style=name), seed, trials, workers, progress)
        for name in ([] if style else STYLES)
    }
    style = style or max(tried, key=lambda name: merit(tried[name]))
    summary = summarise(play(trial._replace(style=style), seed, range(games), workers, progress))
    shares = {name: round(tally["won", 1] / len(trials), 4) for name, tally in tried.items()}
    return summary | {"style": style, "styles": shares or {style: summary["won"]}}


def interval(hits: int, games: int) -> list[float]:
    """The Wilson 95% interval."""
    z, share = 1.96, hits / games
    middle = share + z * z / (2 * games)
    spread = z * math.sqrt(share * (1 - share) / games + z * z / (4 * games * games))
    return [round((middle + way * spread) / (1 + z * z / games), 4) for way in (-1, 1)]


def quantile(tally: Tally, kind: str, share: float = 0.5) -> int:
    """The least value that this share of the games never passed."""
    values = {value: games for (each, value), games in sorted(tally.items()) if each == kind}
    covered = zip(values, accumulate(values.values()), strict=True)
    return next(value for value, games in covered if games >= share * sum(values.values()))


def mean_of(tally: Tally, kind: str) -> float:
    games = tally["won", 0] + tally["won", 1]
    return sum(value * n for (each, value), n in tally.items() if each == kind) / games


def enough_miniatures(tally: Tally) -> int:
    return quantile(tally, "most", 0.95)


def summarise(tally: Tally) -> dict[str, Any]:
    games = tally["won", 0] + tally["won", 1]
    spent = {kind[7:]: n for (kind, _), n in tally.most_common() if kind.startswith("action ")}

    def of(kind: str) -> dict[int, int]:
        return {value: n for (each, value), n in sorted(tally.items()) if each == kind}

    return {
        "games": games,
        "won": tally["won", 1] / games,
        "won_interval": interval(tally["won", 1], games),
        "all_home": tally["lost", 0] / games,
        "all_home_interval": interval(tally["lost", 0], games),
        "losses": round(mean_of(tally, "lost"), 2),
        "kills": round(mean_of(tally, "kills"), 2),
        "miniatures": enough_miniatures(tally),
        "most_miniatures": max(of("most")),
        "zombies_by_turn": [round(tally["zombies", t] / n, 1) for t, n in of("reached").items()],
        "turns": quantile(tally, "turns"),
        "peak": quantile(tally, "peak"),
        "hurt": tally["hurt", 1] / games,
        "timed_out": tally["timed_out", 1] / games,
        "action_shares": {k: round(n / sum(spent.values()), 4) for k, n in sorted(spent.items())},
    }


def assumptions(scenario: Scenario) -> list[str]:
    kinds = dict.fromkeys(kind_for(each.goal) for each in scenario.objectives if not each.optional)
    notes = [
        "The team weighs each action by its style, carries its fallen, and gets out when the job "
        "is hopeless. It tries an optional objective only if a required one waits on it.",
        "Everyone goes round buildings, unless starting or stopping in one, crosses water only by "
        "a road and is slowed by walls. A place with no kind blocks sight but not movement.",
    ]
    if guessed := lay_out(scenario).guessed:
        notes.append(
            f"With no coordinates given, positions are guessed for {words.listed(guessed)}."
        )
    if not scenario.turns:
        notes.append(f"With no turn limit, a game stops after {turn_limit(scenario)} turns.")
    if not kinds:
        notes.append(
            "With no objective to meet, the team stays to the end, and wins if anyone lives."
        )
    notes += [note for kind in kinds for note in kind.assumes(scenario)]
    if not scenario.exit and any(kind.goes_out for kind in kinds):
        notes.append("With no exit named, figures leave by the nearest table edge.")
    if scenario.truths:
        notes.append("The rumour is true, half true and a trap in equal shares of the games.")
    return notes
