"""The week's job board, dealt once and then kept outside the journal, so that undo leaves it be.

A week can pass without the player looking. Its terms are then dealt on the first guess of each
job's danger, and the games that confirm it are played only if he does look.
"""

import re
from collections.abc import Callable
from contextlib import nullcontext
from typing import TYPE_CHECKING

from msgspec.structs import replace

from campaign.content.library import Library
from campaign.rules.camp import muster, rumours, settlement
from campaign.rules.model.roster import Camp
from campaign.rules.model.scenario import Scenario
from campaign.rules.model.season import JOBS, Job, JobBoard
from campaign.rules.wording.events import Refusal
from campaign.umpire.scene import Scene

if TYPE_CHECKING:
    from campaign.generator.jobs import Posting

Progress = Callable[[int], object]


def job_number(library: Library, text: str) -> int | None:
    """A scenario of the player's own keeps its name, even one like job-1."""
    found = re.fullmatch(r"job[-_ ]?([0-9]{1,3})", text.strip(), re.I)
    return int(found[1]) if found and not library.scenario_files.exactly(text) else None


def check_number(number: int) -> None:
    if not 1 <= number <= JOBS:
        raise Refusal(f"The board has jobs 1 to {JOBS}.", settlement.TO_THE_BOARD)


def _camp(scene: Scene) -> Camp:
    """Under the rules as they are now, even during a game."""
    return Camp(scene.library(), scene.world.campaign, scene.world.roster, scene.log)


def _key(scene: Scene, confirmed: bool) -> str:
    camp = _camp(scene)
    attack = "attack" if settlement.under_attack(camp) else ""
    finals = ",".join(rumours.finals_due(camp))
    how = "confirmed" if confirmed else "guessed"
    return f"jobs:{settlement.weeks_gone(camp)}:{attack}:{finals}:{how}"


def dealt(scene: Scene) -> str | None:
    """The key of this week's board, if the player has seen it."""
    key = _key(scene, confirmed=True)
    return key if scene.ledger.frozen_like(key) else None


def on_show(scene: Scene) -> str | None:
    """As `dealt`, for a player who asks to see it. A debrief is about to change it."""
    if (request := scene.ledger.desk().open) and request.name in ("finish", "record"):
        raise Refusal("Finish the debrief first. The next jobs depend on how it ends.")
    return dealt(scene)


def jobs_on(scene: Scene, key: str) -> tuple[Job, ...]:
    return scene.thaw(key, JobBoard).jobs if key else ()


def deal(scene: Scene, confirmed: bool, progress: Progress = lambda _: None) -> str:
    """The key of this week's board, dealing it if need be. Needs a transaction that may write."""
    key = dealt(scene) or _key(scene, confirmed)
    if not scene.ledger.frozen_like(key):
        postings = _postings(scene, confirmed, progress)
        jobs = (replace(job, scenario=scene.ledger.freeze(plan)) for job, plan in postings)
        scene.ledger.freeze(JobBoard(tuple(jobs)), key)
    return key


def _postings(scene: Scene, confirmed: bool, progress: Progress) -> "list[Posting]":
    from campaign.analysis.simulator.playout import Trial
    from campaign.analysis.simulator.simulate import fresh_recruits
    from campaign.analysis.workers import Workers
    from campaign.content.collection import read_collection
    from campaign.content.decks import read_sound_decks
    from campaign.content.scenarios import all_scenarios
    from campaign.generator.generate import Generator
    from campaign.generator.jobs import Dealer, Shelf
    from campaign.rules.mission.needs import lacks

    library, camp, blank = scene.library(), _camp(scene), Scenario("")
    with Workers() if confirmed else nullcontext() as workers:
        rules, collection = library.rulebook, read_collection(library)
        team = muster.best_team(camp, blank)[0] if camp.fit else fresh_recruits(rules, blank)
        campaign = replace(camp.campaign, options=settlement.season_options(camp))
        trial = Trial(rules, blank, {}, team, camp.returned, campaign)
        generator = Generator(read_sound_decks(library), collection, trial, workers)
        owned = library.own_file("collection") is not None
        shelf = Shelf(
            lambda: list(all_scenarios(library).values()),
            lambda each: not (owned and lacks(collection, each, rules)),
            [name for name, results in scene.ledger.results().items() if "won" in results],
        )
        gone = settlement.weeks_gone(camp)
        recent = [f"jobs:{week}:" for week in range(max(gone - camp.season.weeks, 0), gone)]
        boards = (key for week in recent for key in scene.ledger.frozen_like(week))
        seen = [job for key in boards for job in jobs_on(scene, key)]
        return Dealer(generator, camp, shelf, seen).deal(progress)
