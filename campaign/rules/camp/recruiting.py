"""Making Reapers."""

from collections.abc import Iterable

from campaign.rules.chance.questions import Action, draw_from
from campaign.rules.model.roster import Camp, Reaper
from campaign.rules.model.rulebook import Recruit, Rules
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import bare, clean_name, fold, pick, unused


def free_name(name: str, taken: Iterable[str]) -> str:
    name = clean_name(name)
    for other in taken:
        if fold(other) == fold(name):
            raise Refusal(f"There is already a figure called {other}. Choose another name.")
    return name


def fresh_name(rules: Rules, taken: list[str], in_play: list[str]) -> Action[str]:
    """An unused name, with its own initial if possible, so that one letter will do for it."""
    used, initials = set(map(fold, taken)), {bare(name)[:1] for name in in_play}
    free = [name for name in rules.recruits.names if fold(name) not in used]
    handy = [name for name in free if bare(name)[:1] not in initials]
    return unused((yield from draw_from(handy or free or rules.recruits.names)), taken)


def check_points(camp: Camp, recruit: Recruit) -> None:
    """Exactly 7 points across Ranged, Melee and Cool, at least 1 in each."""
    stats = (recruit.ranged, recruit.melee, recruit.cool)
    points, least = camp.numbers.recruit_points, camp.numbers.recruit_least
    if sum(stats) != points or min(stats) < least:
        camp.forbid(
            f"A recruit has exactly {points} points across Ranged, Melee and Cool, at least "
            f"{least} in each. That is {' + '.join(map(str, stats))} = {sum(stats)}."
        )


def enlist(camp: Camp, recruit: Recruit) -> Reaper:
    reaper = Reaper(
        id=max((reaper.id for reaper in camp.roster), default=0) + 1,
        name=free_name(recruit.name, (reaper.name for reaper in camp.roster)),
        move=camp.numbers.recruit_move,
        ranged=recruit.ranged,
        melee=recruit.melee,
        cool=recruit.cool,
        weapon=pick(recruit.weapon, camp.rules.weapons, "weapon"),
    )
    camp.roster.append(reaper)
    text = f"{reaper.name} joins: Ranged {reaper.ranged}, Melee {reaper.melee}, "
    camp.say("recruited", f"{text}Cool {reaper.cool}, {reaper.weapon}.", figure=reaper.name)
    return reaper


def roll_up(camp: Camp, name: str | None = None, weapon: str | None = None) -> Action[Recruit]:
    numbers = camp.numbers
    stats = [numbers.recruit_least] * 3
    for _ in range(numbers.recruit_points - sum(stats)):
        # Ranged counts double: a recruit who cannot shoot does not last.
        stats[(yield from draw_from((0, 0, 1, 2)))] += 1
    if name is None:
        taken, living = [r.name for r in camp.roster], [r.name for r in camp.active]
        name = yield from fresh_name(camp.rules, taken, living)
    weapon = weapon or (yield from draw_from(camp.rules.recruits.weapons))
    return Recruit(name, stats[0], stats[1], stats[2], weapon)
