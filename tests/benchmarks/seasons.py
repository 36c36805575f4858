"""Whether a season's choices are real: the figures on docs/balance.md."""

from collections import Counter
from functools import partial
from statistics import mean

from campaign.analysis.workers import Workers
from campaign.rules.model.season import WRITTEN
from tests.benchmarks.arming import ORDINARY, wins_by_weapon
from tests.benchmarks.living import confirmed_third_season, live, season_with_a_team_of
from tests.generator.making import LIBRARY

SEEDS = range(5000, 5080)
CONFIRMED = 8
MISSIONS, GAMES = 45, 40
USUAL = ("garden", "palisade", "infirmary")
# Beside the usual plan, so that each building is left out of at least two.
PLANS = [
    ("palisade", "infirmary", "workshop"),
    ("garden", "range", "radio mast"),
    ("palisade", "radio mast", "infirmary"),
    ("radio mast", "range", "workshop"),
    (),
]


def campaigns(workers, way, plan=USUAL, seasons=1):
    """Every row has the same seeds, and none of those on which the numbers were tuned."""
    play = partial(live, LIBRARY.rulebook.season, way, plan, seasons)
    return list(workers.map(play, SEEDS))


def games_in(seasons):
    return [week for season in seasons for week in season.weeks if week.job]


def row(name, seasons):
    games = games_in(seasons)
    return (
        f"{name}: {len(seasons)} seasons, kept its people {mean(s.held for s in seasons):.0%}, "
        f"fell {mean(not s.people for s in seasons):.0%}, "
        f"{sum(week.died for week in games) / len(seasons):.1f} Reapers died, "
        f"settled a rumour {mean(s.settled > 0 for s in seasons):.0%}, "
        f"lost {mean(not week.won for week in games):.0%} of games, "
        f"{mean(s.built for s in seasons):.1f} buildings"
    )


def boards(seasons):
    games = games_in(seasons)
    for kind in ("safe", "urgent", "rich", "defence", "final"):
        taken = [week for week in games if week.job.kind == kind]
        yield (
            f"{kind} jobs: {len(taken) / len(games):.0%} of those taken, guessed "
            f"{mean(w.job.chance for w in taken):.0%}, won {mean(w.won for w in taken):.0%}"
        )
    repeats = alike = weeks = 0
    for season in seasons:
        dealt = [[job for job in week.board if job.twist != WRITTEN] for week in season.weeks]
        hands = [(job.goal, job.site, job.twist) for board in dealt for job in board]
        repeats += len(hands) - len(set(hands))
        alike += sum(len({job.goal for job in board}) < len(board) for board in dealt)
        weeks += len(dealt)
    yield f"{weeks} boards: {repeats} hands repeated in a season, {alike} with a goal twice"


def ways(_):
    with Workers() as workers:
        lives = campaigns(workers, "sensible", seasons=3)
        yield row("sensible", [life[0] for life in lives])
        yield row("sensible, third season", [life[2] for life in lives])
        for way in ("safest", "richest", "resting"):
            yield row(way, [life[0] for life in campaigns(workers, way)])
        walked = campaigns(workers, "walking off", seasons=2)
        yield row("walking off", [life[0] for life in walked])
        fell = mean(any(not season.people for season in life) for life in walked)
        yield f"walking off: fell within two seasons {fell:.0%}"
        yield from boards([life[0] for life in lives])


def veterans(_):
    with Workers() as workers:
        seasons = list(workers.map(partial(confirmed_third_season, USUAL), SEEDS[:CONFIRMED]))
    yield row(f"third season, confirmed, {len(games_in(seasons))} games", seasons)


def buildings(_):
    with Workers() as workers:
        for plan in PLANS:
            seasons = [life[0] for life in campaigns(workers, "sensible", plan)]
            yield row(", ".join(plan) or "nothing", seasons)


def teams(_):
    with Workers() as workers:
        for size in (1, 2, 6, 8):
            seasons = list(workers.map(partial(season_with_a_team_of, size, USUAL), SEEDS[:40]))
            yield row(f"a team of {size}", seasons)
            yield from list(boards(seasons))[:3]


def weapons(_):
    """A tie for best is shared."""
    with Workers() as workers:
        missions = list(workers.map(partial(wins_by_weapon, GAMES), range(MISSIONS)))
    best = Counter()
    for wins in missions:
        leaders = [weapon for weapon in wins if wins[weapon] == max(wins.values())]
        best.update(dict.fromkeys(leaders, 1 / len(leaders)))
    for weapon in ORDINARY:
        won = mean(wins[weapon] for wins in missions) / GAMES
        yield f"{weapon}: best in {best[weapon] / MISSIONS:.0%} of missions, won {won:.0%} of games"
