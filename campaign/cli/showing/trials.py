"""Setting up what `simulate` was asked, and drawing the answer."""

import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from campaign.analysis.simulator.playout import Trial
from campaign.analysis.simulator.simulate import assumptions, fresh_recruits, simulate
from campaign.analysis.workers import Workers
from campaign.cli.base import Shown, Words
from campaign.cli.session import Session
from campaign.cli.showing import output
from campaign.content.scenarios import load_scenario
from campaign.rules.camp import muster
from campaign.rules.model.options import read_option, read_settings
from campaign.rules.model.scenario import Scenario
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.words import listed
from campaign.umpire.reply import Json, Reply

if TYPE_CHECKING:
    from campaign.umpire.scene import Scene


def _trial(session: Session, scenario: Scenario, team: str | None, fresh: bool) -> Trial:
    rules = session.library().rulebook
    recruits = Trial(rules, scenario, {}, fresh_recruits(rules, scenario), [])

    def from_campaign(scene: "Scene") -> Trial:
        camp = scene.camp
        trial = recruits._replace(campaign=camp.campaign)
        if not (team or camp.fit):
            return trial
        going = muster.team_for(camp, scenario, team or None)
        return trial._replace(team=going, returned=camp.returned)

    umpire = session.umpire if team else None if fresh else session.umpire_if_any()
    return umpire.read(from_campaign) if umpire else recruits


@contextmanager
def _progress(total: int, wanted: bool) -> Iterator[Callable[[int], object]]:
    if not (wanted and sys.stderr.isatty()):
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task("Playing", total=total)
        yield lambda games: bar.update(task, advance=games, refresh=True)


def show_simulation(
    session: Session,
    name: str,
    games: int,
    seed: int,
    jobs: int | None,
    team: str | None,
    fresh: bool,
    compare: str | None,
    options: Words,
) -> Shown:
    scenario = load_scenario(session.library(), name)
    trial = _trial(session, scenario, team, fresh)
    variants: list[dict[str, str]] = [{}]
    if compare is not None:
        key, _, values = compare.partition("=")
        if "," not in values:
            raise Refusal("Give an option and two settings, like: --compare noise=6,5")
        variants = [dict([read_option(key, value)]) for value in values.split(",")]
    gc.enable()
    results = []
    try:
        with (
            Workers(jobs) as workers,
            _progress(games * len(variants), not session.as_json) as progress,
        ):
            for variant in variants:
                varied = trial._replace(options=trial.options | read_settings(options) | variant)
                result = simulate(varied, games, seed, workers, progress)
                results.append(result | {"setting": variant})
    except KeyboardInterrupt:
        raise Refusal("Stopped. For a quicker answer, use fewer --games.") from None
    names = [reaper.name for reaper in trial.team]
    extra = results[0] | {"scenario": scenario.name, "team": names, "seed": seed}
    extra |= {"assumptions": assumptions(scenario), "compared": results if compare else []}
    return Shown(Reply(extra=extra), lambda _: _draw(extra, results))


def _draw(summary: Json, results: list[Json]) -> None:
    output.say(f"{summary['scenario']}: {summary['games']:,} games", style="bold")
    output.say(f"Team: {listed(summary['team'])}")

    def share(result: Json, key: str) -> str:
        low, high = result[f"{key}_interval"]
        return f"{result[key]:.0%} ({low:.0%}-{high:.0%})"

    titles = [" ".join(f"{k}={v}" for k, v in result["setting"].items()) for result in results]
    rows = [
        ["Won", *(share(result, "won") for result in results)],
        ["Everyone home", *(share(result, "all_home") for result in results)],
        ["Reapers lost", *(f"{result['losses']:.2f} a game" for result in results)],
        ["Kills", *(f"{result['kills']:.1f} a game" for result in results)],
        ["Miniatures", *("{miniatures} (at worst {most_miniatures})".format(**r) for r in results)],
    ]
    output.table(["", *titles] if any(titles) else (), rows, indent=2)
    output.say("Ranges are 95% intervals. That many miniatures did for 95% of games.", 2)
    output.heading(f"Zombies as each turn begins, on average {titles[0]}".strip())
    counts = summary["zombies_by_turn"]
    scale = min(1, (min(output.width(), 60) - 12) / max(*counts, 1))
    for turn, count in enumerate(counts, 1):
        output.write(f"  {turn:>2} {count:5.1f} {'#' * round(count * scale)}".rstrip())
    output.heading("Assumptions")
    for note in summary["assumptions"]:
        output.say(f"- {note}", 2, hang=2)
