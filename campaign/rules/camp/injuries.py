"""Lasting injuries, and curing them (house: option `lasting_injuries`)."""

from msgspec.structs import replace

from campaign.rules.camp import economy
from campaign.rules.chance.questions import Action, Pool, draw_from
from campaign.rules.model.roster import Crew, Reaper
from campaign.rules.model.season import Change, Injury
from campaign.rules.wording.events import Refusal, suggest
from campaign.rules.wording.words import counted, listed


def _costs(injury: Injury) -> bool:
    return injury.stat is not None and not injury.made_up


def describe(reaper: Reaper) -> list[str]:
    told = [f"{i.name} (-1 {i.stat})" if _costs(i) else i.name for i in reaper.injuries]
    return told + ([f"off duty for {counted(reaper.bed, 'week')}"] if reaper.bed else [])


def known(crew: Crew) -> dict[str, Injury]:
    points = [Injury(name, stat) for stat, name in crew.season.lost_points.items()]
    return {each.name: each for each in (*points, *(Injury(s.name) for s in crew.season.scars))}


def inflict(reaper: Reaper, injury: Injury) -> None:
    """No stat falls below 1."""
    if injury.stat:
        if getattr(reaper, injury.stat) <= 1:
            return
        setattr(reaper, injury.stat, getattr(reaper, injury.stat) - 1)
    reaper.injuries.append(injury)


def set_injuries(reaper: Reaper, wanted: list[Injury]) -> None:
    """A correction. Those that he has already stay as they are."""
    new = list(wanted)
    for injury in list(reaper.injuries):
        if (plain := replace(injury, made_up=False)) in new:
            new.remove(plain)
        else:
            restore(reaper, injury)
    for injury in new:
        inflict(reaper, injury)


def allow_for(reaper: Reaper, stat: str, rise: int) -> str:
    """A stat set higher has had its lost points back, and one set lower loses them again."""
    hurts = [n for n, i in enumerate(reaper.injuries) if i.stat == stat and i.made_up == (rise < 0)]
    changed = (hurts if rise > 0 else hurts[::-1])[: abs(rise)]
    for number in changed:
        reaper.injuries[number] = replace(reaper.injuries[number], made_up=rise > 0)
    names = listed(reaper.injuries[number].name for number in changed)
    return f"That makes up for {names}, so a cure will add nothing." if changed and rise > 0 else ""


def roll_for(crew: Crew, reaper: Reaper) -> Action[None]:
    rules, name = crew.season, reaper.name
    (face,) = yield Pool("injury", f"{name}'s injury: 1 die, high is kind", 1, figure=name)
    face += economy.total(crew, "hardy")
    result = next((row for row in rules.injuries if face <= row.up_to), rules.injuries[-1]).result
    # One who has nothing to lose takes to bed.
    stats = [stat for stat in rules.lost_points if getattr(reaper, stat) > 1]
    if result == "point" and stats:
        stat = yield from draw_from(stats)
        inflict(reaper, Injury(rules.lost_points[stat], stat))
        text = f"{name} is left with {rules.lost_points[stat]}: {stat.capitalize()} is now "
        text += f"{getattr(reaper, stat)}, until it is cured."
    elif result == "scar":
        taken = {each.nickname for each in crew.roster}
        scar = yield from draw_from(
            [s for s in rules.scars if s.nickname not in taken] or rules.scars
        )
        reaper.injuries.append(Injury(scar.name))
        text = f"{name} keeps {scar.name}"
        text += "." if reaper.nickname else f", and is called {scar.nickname} from now on."
        reaper.nickname = reaper.nickname or scar.nickname
    else:
        reaper.bed = rules.weeks_in_bed
        text = f"{name} must stay in bed for {counted(reaper.bed, 'week')}."
    crew.say("injured", text, figure=name)


def convalesce(crew: Crew, at_home: list[Reaper]) -> None:
    for reaper in (each for each in at_home if each.bed):
        reaper.bed -= 1
        if not reaper.bed:
            crew.say("healed", f"{reaper.name} is back on duty.", figure=reaper.name)


def _lost_point(reaper: Reaper) -> Injury | None:
    """One that has been made up comes last, after any stay in bed."""
    made_up = (each for each in reaper.injuries if each.made_up and not reaper.bed)
    return next(filter(_costs, reaper.injuries), None) or next(made_up, None)


def cure_cost(crew: Crew, reaper: Reaper) -> int:
    injury = _lost_point(reaper)
    return 0 if injury and injury.made_up else crew.season.cure_cost


def check_cure(crew: Crew, reaper: Reaper) -> None:
    economy.require_camp(crew)
    if not (_lost_point(reaper) or reaper.bed):
        raise Refusal(f"{reaper.name} has nothing that a cure would mend. Wounds heal with rest.")
    if not economy.total(crew, "cures"):
        crew.forbid("A cure needs a working infirmary.", suggest("build", name="infirmary"))
    economy.check_afford(crew, cure_cost(crew, reaper), "A cure")


def restore(reaper: Reaper, injury: Injury) -> None:
    reaper.injuries.remove(injury)
    if injury.stat and not injury.made_up:
        setattr(reaper, injury.stat, getattr(reaper, injury.stat) + 1)


def cure(crew: Crew, reaper: Reaper) -> None:
    """It buys back one lost point, or failing that ends a spell off duty."""
    price = cure_cost(crew, reaper)
    economy.alter(crew, Change(supplies=-price))
    if (injury := _lost_point(reaper)) and injury.stat:
        restore(reaper, injury)
        text = f"{reaper.name} is cured of {injury.name}: "
        text += f"{injury.stat.capitalize()} {getattr(reaper, injury.stat)}."
    else:
        reaper.bed, text = 0, f"{reaper.name} is back on duty."
    left = economy.supplies_of(crew.campaign.stores.supplies)
    cost = economy.supplies_of(price)
    crew.say("cured", f"{text} That costs {cost}, leaving {left}.", figure=reaper.name)
