"""What makes a game `short` (house), besides its smaller table."""

from msgspec.structs import asdict, replace

from campaign.rules.battle.objectives import kind_for
from campaign.rules.camp.team_size import USUAL
from campaign.rules.model.decks import SPOTS, Danger, Goal, Pressure, Thing
from campaign.rules.model.scenario import Objective


def shortened(goal: Goal, fixed_quota: bool) -> Goal:
    """With less work and searching, easier tests, fewer to kill, and no guards but the quarry."""

    def quicker(thing: Thing) -> Thing:
        work = thing.work
        turns = work.turns - (work.turns > 1 + work.interrupted)
        needs = max(work.needs - 1, 3) if work.test else work.needs
        return replace(thing, work=replace(work, turns=turns, needs=needs))

    def smaller(each: Objective) -> Objective:
        # If it took two casualties to lose, the danger would have to be a long fight or a massacre.
        if goal.all_home_if_short and kind_for(each.goal).team_leaves and not each.optional:
            return replace(each, figures=USUAL)
        if (each.count or 0) > 4 and not fixed_quota:
            return replace(each, count=(each.count or 0) - (each.count or 0) // 3)
        return replace(each, actions=1) if each.actions > 1 else each

    # Where getting out is the only job, there would be no game left.
    jobs = any(not (each.optional or kind_for(each.goal).team_leaves) for each in goal.objectives)
    return replace(
        goal,
        things=tuple(map(quicker, goal.things)) if jobs else goal.things,
        deployment=tuple(each for each in goal.deployment if each.name or each.where not in SPOTS),
        objectives=tuple(map(smaller, goal.objectives)),
    )


def hurried(danger: Danger) -> Danger:
    """Most pressures are more to shoot, which takes turns. Those that are not come sooner."""

    def drawn(each: Pressure) -> Pressure:
        given = asdict(each.if_short).items() if each.if_short else ()
        return replace(each, **{key: value for key, value in given if value is not None})

    return replace(danger, pressures={name: drawn(e) for name, e in danger.pressures.items()})
