"""How a scenario goes when the program plays it many times."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

import msgspec
from msgspec import Struct

from campaign.analysis.simulator.playout import Trial
from campaign.analysis.simulator.simulate import assumptions, fresh_recruits, simulate
from campaign.analysis.simulator.styles import STYLES
from campaign.analysis.workers import Workers
from campaign.rules.camp import economy, muster
from campaign.rules.model.scenario import Scenario
from campaign.rules.wording.names import pick
from campaign.umpire import dealing
from campaign.umpire.home import Home

if TYPE_CHECKING:
    from campaign.umpire.scene import Scene


class SimulationQuery(Struct, kw_only=True):
    scenario: str
    games: int = 1000
    seed: int = 0
    jobs: int | None = None
    # Names with commas between. By default the fittest go.
    team: str | None = None
    # Fresh recruits, who have nothing of the campaign's.
    fresh: bool = False
    # By default each is tried, and the best is reported.
    style: str | None = None
    options: dict[str, str] = {}
    # The games are played once for each of these settings.
    compare: list[dict[str, str]] = []

    @property
    def settings(self) -> list[dict[str, str]]:
        return self.compare or [{}]


class Results(Struct, kw_only=True):
    games: int
    won: float
    won_interval: tuple[float, float]
    all_home: float
    all_home_interval: tuple[float, float]
    losses: float
    kills: float
    miniatures: int
    most_miniatures: int
    zombies_by_turn: list[float]
    style: str
    styles: dict[str, float]
    turns: int
    peak: int
    hurt: float
    timed_out: float
    action_shares: dict[str, float]
    setting: dict[str, str] = {}


class Simulation(Results, kw_only=True):
    """Its own results are those of the first setting."""

    scenario: str
    team: list[str]
    seed: int
    assumptions: list[str]
    compared: list[Results]


def trial_for(home: Home, query: SimulationQuery) -> Trial:
    job = dealing.job_number(home.library(), query.scenario)
    return trial_of(home, home.scenario(query.scenario), query, job)


def trial_of(
    home: Home, scenario: Scenario, query: SimulationQuery, job: int | None = None
) -> Trial:
    rules = home.library().rulebook
    recruits = Trial(rules, scenario, query.options, fresh_recruits(rules, scenario), [])

    def from_campaign(scene: Scene) -> Trial:
        crew = scene.crew
        campaign = economy.on_a_job(crew) if job else crew.campaign
        trial = recruits._replace(rules=scene.rules.rulebook(scenario), campaign=campaign)
        trial = trial._replace(scenario=muster.with_the_week(crew, scenario))
        if query.team:
            going = muster.named_team(crew, scenario, query.team)
        elif crew.fit:
            going = muster.usual_team(crew, scenario, job)[0]
        else:
            return trial
        return trial._replace(team=going, returned=crew.returned)

    if query.team:
        return home.umpire.read(from_campaign)
    if job and query.fresh:
        return recruits._replace(rules=home.umpire.read(lambda s: s.rules.rulebook(scenario)))
    umpire = None if query.fresh else home.umpire_if_any()
    return umpire.read(from_campaign) if umpire else recruits


def simulation(
    trial: Trial, query: SimulationQuery, progress: Callable[[int], object] = lambda _: None
) -> Simulation:
    """`progress` is told how many more games have been played."""
    results = list[Results]()
    style = query.style and pick(query.style, STYLES, "style")
    with Workers(query.jobs) as workers:
        for setting in query.settings:
            varied = trial._replace(options=trial.options | setting)
            summary = simulate(varied, query.games, query.seed, workers, progress, style)
            results.append(msgspec.convert(summary, Results, from_attributes=True))
            results[-1].setting = setting
    return Simulation(
        **msgspec.structs.asdict(results[0]),
        scenario=trial.scenario.name,
        team=[reaper.name for reaper in trial.team],
        seed=query.seed,
        assumptions=assumptions(trial.scenario),
        compared=results if query.compare else [],
    )
