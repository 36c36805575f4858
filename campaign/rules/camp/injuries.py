"""Lasting injuries, and curing them (house: option `lasting_injuries`)."""

from campaign.rules.camp import settlement
from campaign.rules.chance.questions import Action, Pool, draw_from
from campaign.rules.model.roster import Camp, Reaper
from campaign.rules.model.season import Change, Injury
from campaign.rules.wording.events import Refusal, suggest
from campaign.rules.wording.words import counted


def describe(reaper: Reaper) -> list[str]:
    told = [f"{each.name} (-1 {each.stat})" if each.stat else each.name for each in reaper.injuries]
    return told + ([f"in bed for {counted(reaper.bed, 'week')}"] if reaper.bed else [])


def known(camp: Camp) -> dict[str, Injury]:
    points = [Injury(name, stat) for stat, name in camp.season.lost_points.items()]
    return {each.name: each for each in (*points, *(Injury(s.name) for s in camp.season.scars))}


def inflict(reaper: Reaper, injury: Injury) -> None:
    """No stat falls below 1."""
    if injury.stat:
        if getattr(reaper, injury.stat) <= 1:
            return
        setattr(reaper, injury.stat, getattr(reaper, injury.stat) - 1)
    reaper.injuries.append(injury)


def roll_for(camp: Camp, reaper: Reaper) -> Action[None]:
    rules, name = camp.season, reaper.name
    (face,) = yield Pool("injury", f"{name}'s injury: 1 die, high is kind", 1, figure=name)
    face += settlement.total(camp, "hardy")
    result = next((row for row in rules.injuries if face <= row.up_to), rules.injuries[-1]).result
    # One who has nothing to lose takes to bed.
    stats = [stat for stat in rules.lost_points if getattr(reaper, stat) > 1]
    if result == "point" and stats:
        stat = yield from draw_from(stats)
        inflict(reaper, Injury(rules.lost_points[stat], stat))
        text = f"{name} is left with {rules.lost_points[stat]}: {stat.capitalize()} is now "
        text += f"{getattr(reaper, stat)}, until it is cured."
    elif result == "scar":
        taken = {each.nickname for each in camp.roster}
        scar = yield from draw_from(
            [s for s in rules.scars if s.nickname not in taken] or rules.scars
        )
        reaper.injuries.append(Injury(scar.name))
        text = f"{name} keeps {scar.name}"
        text += "." if reaper.nickname else f", and is {scar.nickname} from now on."
        reaper.nickname = reaper.nickname or scar.nickname
    else:
        reaper.bed = rules.weeks_in_bed
        text = f"{name} must stay in bed for {counted(reaper.bed, 'week')}."
    camp.say("injured", text, figure=name)


def convalesce(camp: Camp, at_home: list[Reaper]) -> None:
    for reaper in (each for each in at_home if each.bed):
        reaper.bed -= 1
        if not reaper.bed:
            camp.say("healed", f"{reaper.name} is out of bed.", figure=reaper.name)


def _lost_point(reaper: Reaper) -> Injury | None:
    return next((each for each in reaper.injuries if each.stat), None)


def check_cure(camp: Camp, reaper: Reaper) -> None:
    settlement.require_camp(camp)
    if not (_lost_point(reaper) or reaper.bed):
        raise Refusal(f"{reaper.name} has nothing that a cure would mend. Wounds heal with rest.")
    if not settlement.total(camp, "cures"):
        camp.forbid("A cure needs a working infirmary.", suggest("build", name="infirmary"))
    settlement.check_afford(camp, camp.season.cure_cost, "A cure")


def restore(reaper: Reaper, injury: Injury) -> None:
    reaper.injuries.remove(injury)
    if injury.stat:
        setattr(reaper, injury.stat, getattr(reaper, injury.stat) + 1)


def cure(camp: Camp, reaper: Reaper) -> None:
    """It buys back one lost point, or failing that ends a stay in bed."""
    settlement.alter(camp, Change(supplies=-camp.season.cure_cost))
    if (injury := _lost_point(reaper)) and injury.stat:
        restore(reaper, injury)
        text = f"{reaper.name} is cured of {injury.name}: "
        text += f"{injury.stat.capitalize()} {getattr(reaper, injury.stat)}."
    else:
        reaper.bed, text = 0, f"{reaper.name} is out of bed."
    left = settlement.supplies_of(camp.campaign.stores.supplies)
    cost = settlement.supplies_of(camp.season.cure_cost)
    camp.say("cured", f"{text} That costs {cost}, leaving {left}.", figure=reaper.name)
