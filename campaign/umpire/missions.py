"""What a mission's name stands for in this campaign, so that what is shown is what is played."""

from campaign.rules.camp import links, muster
from campaign.rules.model.scenario import Scenario
from campaign.rules.model.season import WRITTEN, Job
from campaign.rules.wording.names import same
from campaign.umpire import dealing
from campaign.umpire.scene import Scene


def _is_job(plan: Scenario, job: Job) -> bool:
    """A file that only shares a generated job's name is a mission of its own."""
    written = job.twist == WRITTEN or job.kind == "final"
    return bool(same(plan.name, [job.name])) and (written or plan == Scenario(plan.name))


def as_a_job(scene: Scene, plan: Scenario, job_board: str) -> tuple[int | None, Scenario]:
    """A mission that is on the board is that job, however it was named.

    A board that he has not seen changes no mission, but a final one on it still pays.
    """
    job = next((each for each in dealing.jobs_on(scene, job_board) if _is_job(plan, each)), None)
    if job and job_board == dealing.dealt(scene):
        return job.number, scene.thaw(job.scenario, Scenario)
    return job.number if job and job.kind == "final" else None, plan


def is_on_the_board(scene: Scene, plan: Scenario) -> bool:
    seen = dealing.dealt(scene) if scene.crew.running and not scene.world.game else None
    return any(_is_job(plan, job) for job in dealing.jobs_on(scene, seen or ""))


def as_set_up(scene: Scene, plan: Scenario) -> Scenario:
    """With its rumour's truth, unless that is still secret, and with the Reapers who come back."""
    crew = scene.crew
    if not links.why_locked(crew, plan):
        plan = muster.as_told(crew.campaign, plan)
    return muster.with_returned(muster.with_the_week(crew, plan), crew.returned)
