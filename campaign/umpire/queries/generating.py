"""A new mission on demand, for the team as it stands."""

import re
import secrets
from pathlib import Path
from typing import cast, get_args

from msgspec import Struct
from msgspec.structs import asdict, replace

from campaign.analysis.simulator.simulate import Progress
from campaign.analysis.workers import Workers
from campaign.content.collection import read_collection
from campaign.content.decks import read_sound_decks
from campaign.content.files.paths import write_file
from campaign.content.missions.scenarios import last_generated, read_scenario
from campaign.content.parsing.writing import as_yaml
from campaign.generator.generate import Generator, RatedMission
from campaign.generator.judging import Judge
from campaign.generator.setting import Setting
from campaign.generator.vetting import vet_for
from campaign.rules.model.decks import Length
from campaign.rules.model.options import in_force
from campaign.rules.model.scenario import Scenario
from campaign.rules.model.season import Band
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import pick
from campaign.umpire.home import Home
from campaign.umpire.queries.trials import SimulationQuery, trial_of


class MissionQuery(Struct, kw_only=True):
    seed: int | None = None
    danger: str | None = None
    goal: str | None = None
    # By default, the campaign's option.
    length: str | None = None
    team: str | None = None
    fresh: bool = False
    out: Path | None = None
    replace: bool = False


class Generated(RatedMission):
    team: list[str]
    path: str


def _next_seed(latest: Path) -> int:
    """One on from the last mission's, which draws the next card of each deck."""
    text = latest.read_text(encoding="utf-8", errors="replace") if latest.is_file() else ""
    found = re.match(r"# Seed (-?[0-9]{1,17}):", text)
    return int(found[1]) + 1 if found else secrets.randbelow(100_000)


def generated(home: Home, query: MissionQuery, progress: Progress = lambda _: None) -> Generated:
    """`progress` is told how many more games have been played."""
    library = home.library()
    latest = last_generated(library)
    assert latest
    if query.out and query.out.suffix.lower() not in (".yaml", ".yml"):
        raise Refusal("A scenario is a YAML file. End its name with .yaml.")
    with Workers() as workers:
        workers.warm_up(Judge)
        decks, collection = read_sound_decks(library), read_collection(library)
        band = query.danger and cast(Band, pick(query.danger, get_args(Band), "danger"))
        goals = [pick(query.goal, decks.goals, "goal")] if query.goal else []
        who = SimulationQuery(scenario="", team=query.team, fresh=query.fresh)
        trial = trial_of(home, Scenario(""), who)
        seed = _next_seed(latest) if query.seed is None else query.seed
        usual = in_force(trial.campaign.options if trial.campaign else {})["length"]
        length = cast(Length, pick(query.length or usual, get_args(Length), "length"))
        generator = Generator(decks, collection, trial, workers, vet=vet_for(library))
        generator = generator._replace(length=length, progress=progress)
        if trial.campaign and trial.campaign.story:
            setting = home.umpire.read(lambda s: Setting(s.crew, decks, collection, trial.rules))
            generator = generator.cast_from(setting)
        mission = generator.mission(seed, band or None, goals)
    cards = f"{mission.goal}, {mission.site}, {mission.twist}"
    text = f"# Seed {seed}: {cards}.\n{as_yaml(mission.scenario)}"
    if query.out:
        write_file(query.out, text, query.replace)
    write_file(latest, text)
    # Read back, so that what is shown is what will be played.
    path = query.out or latest
    rated = asdict(replace(mission, scenario=read_scenario(library, path), seed=seed))
    return Generated(**rated, team=[reaper.name for reaper in trial.team], path=str(path))
