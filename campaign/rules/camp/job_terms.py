"""What a job pays, and what walls are worth against an attack (house)."""

from collections.abc import Collection as Some
from collections.abc import Mapping, Sequence
from random import Random
from typing import get_args

from msgspec.structs import astuple, replace

from campaign.rules.camp import economy
from campaign.rules.camp.team_size import extra_pay
from campaign.rules.chance.dice import parse_dice
from campaign.rules.chance.questions import throw
from campaign.rules.model.roster import Crew
from campaign.rules.model.season import Band, Change, Job, Slot, SlotTerms

SLOTS: tuple[Slot, ...] = get_args(Slot)
# The most of anything that one job pays.
MOST_PAY = 100
# The share of a team lost in a game that is worth a warning: twice a normal job's.
BLOODY = 0.2


def roll_pay(terms: SlotTerms, random: Random, team: int) -> int:
    dice = parse_dice(terms.supplies)
    return max(dice.add(throw(dice.sides, random)) + dice.constant + extra_pay(team), 0)


def paid(jobs: Sequence[Job], pays: Mapping[Slot, int], with_clue: Some[Slot]) -> list[Job]:
    """The slots' pay is shared out by the band that was measured, not the one asked for."""
    held = {slot: job for slot in SLOTS for job in jobs if job.kind == slot}
    if "safe" in held and "rich" in held and held["rich"].chance > held["safe"].chance:
        held["safe"], held["rich"] = held["rich"], held["safe"]
    # Within a band, the urgent job stays between the other two.
    ranked = sorted(held, key=lambda slot: get_args(Band).index(held[slot].danger))
    priced = {}
    for slot, rate in zip(ranked, held, strict=True):
        job, pay = held[slot], Change(supplies=pays[rate], clue=int(slot in with_clue))
        priced[job.number] = replace(job, kind=slot, reward=capped(job.reward + pay))
    return [priced.get(job.number, job) for job in jobs]


def capped(reward: Change) -> Change:
    return Change(*(min(each, MOST_PAY) for each in astuple(reward)))


def toll(job: Job) -> int:
    """The Reapers that he should expect to lose, if it is bloody enough to warn of."""
    least = max(round(BLOODY * (job.team_size or 0), 1), 0.5)
    return int(job.losses + 0.5) if job.losses and job.losses >= least else 0


def defence_band(crew: Crew, bands: list[Band]) -> Band:
    """Walls are worth a whole band."""
    easier = bool(economy.total(crew, "shields"))
    return bands[max(bands.index(crew.season.defence.danger) - easier, 0)]
