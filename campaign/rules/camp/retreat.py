"""A retreat keeps part of the prize (house)."""

from fractions import Fraction
from math import floor

from campaign.rules.battle import objectives
from campaign.rules.battle.table import Table
from campaign.rules.camp.economy import supplies_of
from campaign.rules.model.scenario import Objective, Scenario
from campaign.rules.model.season import Job


def _paid_for(scenario: Scenario) -> list[Objective]:
    """Getting the team out is no part of the work, or it would pay to walk straight off."""
    needed = (each for each in scenario.objectives if not each.optional)
    return [each for each in needed if not objectives.kind_for(each.goal).team_leaves]


def share_done(table: Table) -> Fraction:
    """Each objective weighs the same, and counts for as much of it as was done."""

    def share(objective: Objective) -> Fraction:
        standing = objectives.standing(table, objective)
        if standing == "open":
            return Fraction(*objectives.progress(table, objective))
        return Fraction(standing == "done")

    work = _paid_for(table.scenario)
    return Fraction(sum(map(share, work)), len(work) or 1)


def pay(job: Job, done: Fraction) -> int:
    """In supplies, to the nearest, and a half goes up."""
    return floor(max(job.reward.supplies, 0) * done * job.retreat_pays / 100 + Fraction(1, 2))


def tell_terms(table: Table, job: Job) -> None:
    if _paid_for(table.scenario) and (most := pay(job, Fraction(1))):
        text = f"A retreat still pays for what was done, up to {supplies_of(most)}"
        table.say("retreat_told", f"{text}, if a Reaper comes home.")


def in_words(job: Job, done: Fraction) -> str:
    part = {1: "all", Fraction(1, 2): "half"}.get(done, f"{float(done):.0%}")
    kept = f"{pay(job, done)} of its {supplies_of(job.reward.supplies)}"
    return f"The team got back from {job.name} with {part} of the work done. The camp gets {kept}."
