"""A simulation's progress, and its results."""

import gc

from campaign.analysis.simulator.simulate import games_in_all
from campaign.analysis.simulator.styles import STYLES
from campaign.cli.base import Shown
from campaign.cli.progress import progress_bar
from campaign.cli.session import Session
from campaign.cli.showing import output
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.words import listed
from campaign.umpire.queries.trials import (
    Results,
    Simulation,
    SimulationQuery,
    simulation,
    trial_for,
)
from campaign.umpire.reply import Reply


def show_simulation(session: Session, query: SimulationQuery) -> Shown:
    gc.enable()
    try:
        # A job may need its board to be dealt, which has a bar of its own.
        trial = trial_for(session, query)
        games = games_in_all(query.games, query.style) * len(query.settings)
        with progress_bar("Playing", games, not session.as_json) as progress:
            return Shown(Reply(view=simulation(trial, query, progress)), _draw)
    except KeyboardInterrupt:
        raise Refusal("Stopped. For a quicker answer, use fewer --games.") from None


def _share(share: float, interval: tuple[float, float]) -> str:
    return f"{share:.0%} ({interval[0]:.0%}-{interval[1]:.0%})"


def _styles(results: list[Results], titles: list[str]) -> None:
    styles = results[0].styles
    if len(styles) == 1:
        output.say(f"The style {results[0].style} {STYLES[results[0].style].about}.", 2)
        return
    output.heading("Wins by style, in the other games that chose the best")
    rows = [
        (name, *(f"{result.styles[name]:4.0%}" for result in results), STYLES[name].about)
        for name in sorted(styles, key=lambda name: -styles[name])
    ]
    output.table(["", *titles, ""] if any(titles) else (), rows, indent=2)


def _draw(reply: Reply) -> None:
    summary = reply.view_as(Simulation)
    results: list[Results] = summary.compared or [summary]
    output.say(f"{summary.scenario}: {summary.games:,} games", style="bold")
    output.say(f"Team: {listed(summary.team)}")

    titles = [" ".join(f"{k}={v}" for k, v in result.setting.items()) for result in results]
    rows = [
        ["Won", *(_share(result.won, result.won_interval) for result in results)],
        ["Style", *(result.style for result in results)],
        [
            "Everyone home",
            *(_share(result.all_home, result.all_home_interval) for result in results),
        ],
        ["Someone hurt", *(f"{result.hurt:.0%}" for result in results)],
        ["Lost to the clock", *(f"{result.timed_out:.0%}" for result in results)],
        ["Turns, median", *(str(result.turns) for result in results)],
        ["Nasties at the peak", *(str(result.peak) for result in results)],
        ["Reapers lost", *(f"{result.losses:.2f} a game" for result in results)],
        ["Kills", *(f"{result.kills:.1f} a game" for result in results)],
        ["Miniatures", *(f"{r.miniatures} (at worst {r.most_miniatures})" for r in results)],
    ]
    output.table(["", *titles] if any(titles) else (), rows, indent=2)
    output.say("Ranges are 95% intervals. That many miniatures did for 95% of games.", 2)
    _styles(results, titles)
    output.heading(f"Actions {titles[0]}".strip())
    shares = sorted(summary.action_shares.items(), key=lambda each: -each[1])
    output.say(", ".join(f"{kind} {share:.0%}" for kind, share in shares) or "None.", 2)
    output.heading(f"Zombies as each turn begins, on average {titles[0]}".strip())
    counts = summary.zombies_by_turn
    scale = min(1, (min(output.width(), 60) - 14) / max(*counts, 1))
    bars = [(turn, f"{n:5.1f}", "#" * round(n * scale)) for turn, n in enumerate(counts, 1)]
    output.table((), bars, indent=2)
    output.heading("Assumptions")
    for note in summary.assumptions:
        output.say(f"- {note}", 2, hang=2)
