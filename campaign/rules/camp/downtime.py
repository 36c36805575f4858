"""Between games: spending experience, changing weapons, resting and retiring."""

from collections.abc import Sequence
from typing import get_args

from campaign.rules.camp import consequences, economy, events, injuries
from campaign.rules.camp.standing import draw_weapon, store_weapon
from campaign.rules.camp.week import Week
from campaign.rules.chance.fields import Stat
from campaign.rules.chance.questions import Action
from campaign.rules.model.roster import Crew, Reaper
from campaign.rules.model.rulebook import Skill
from campaign.rules.model.season import Job
from campaign.rules.wording import words
from campaign.rules.wording.events import Refusal, suggest
from campaign.rules.wording.names import fold

STATS: tuple[Stat, ...] = get_args(Stat)


def stat_cost(crew: Crew, reaper: Reaper, stat: str) -> int:
    """Its new value plus 3 (house)."""
    return int(getattr(reaper, stat)) + 1 + crew.numbers.stat_cost


def knows(reaper: Reaper, skill: Skill) -> bool:
    return fold(skill.name) in map(fold, reaper.skills)


def requirement(skill: Skill) -> str:
    return ", ".join(f"{stat.capitalize()} {value}" for stat, value in skill.needs.items())


def qualifies(reaper: Reaper, skill: Skill) -> bool:
    return all(getattr(reaper, stat) >= value for stat, value in skill.needs.items())


def affordable(crew: Crew, reaper: Reaper) -> list[str]:
    """The stats and skills that a Reaper could buy now."""
    if reaper.status != "active":
        return []
    offers: list[str] = [stat for stat in STATS if stat_cost(crew, reaper, stat) <= reaper.xp]
    if reaper.xp >= crew.numbers.skill_cost:
        skills = crew.rules.skills.values()
        offers += [s.name for s in skills if qualifies(reaper, s) and not knows(reaper, s)]
    return offers


def require_active(reaper: Reaper) -> None:
    if reaper.status != "active":
        raise Refusal(
            f"{reaper.name} is no longer with the team ({reaper.status}).",
            suggest("set", "If that is wrong", figure=reaper.name, field="status", value="active"),
        )


def _check_cost(crew: Crew, reaper: Reaper, cost: int, what: str) -> None:
    if reaper.xp < cost:
        crew.forbid(f"{what} costs {cost} xp, and {reaper.name} has {reaper.xp}.")


def check_improve(crew: Crew, reaper: Reaper, stat: str) -> None:
    require_active(reaper)
    wanted = f"{stat.capitalize()} {getattr(reaper, stat) + 1}"
    _check_cost(crew, reaper, stat_cost(crew, reaper, stat), wanted)


def improve(crew: Crew, reaper: Reaper, stat: str) -> None:
    value = getattr(reaper, stat) + 1
    reaper.xp = max(reaper.xp - stat_cost(crew, reaper, stat), 0)
    setattr(reaper, stat, value)
    text = f"{reaper.name} now has {stat.capitalize()} {value}, and {reaper.xp} xp left."
    crew.say("improved", text, figure=reaper.name)


def check_learn(crew: Crew, reaper: Reaper, skill: Skill) -> None:
    require_active(reaper)
    if knows(reaper, skill):
        others = suggest("skills", "To see the others")
        raise Refusal(f"{reaper.name} already has {skill.name}.", others)
    if not qualifies(reaper, skill):
        crew.forbid(f"{skill.name} needs {requirement(skill)}. Improve {reaper.name} first.")
    _check_cost(crew, reaper, crew.numbers.skill_cost, skill.name)


def learn(crew: Crew, reaper: Reaper, skill: Skill) -> None:
    reaper.xp = max(reaper.xp - crew.numbers.skill_cost, 0)
    reaper.skills.append(skill.name)
    text = f"{reaper.name} learns {skill.name}, and has {reaper.xp} xp left. {skill.text}"
    crew.say("learned", text.strip(), figure=reaper.name)


def check_weapon(crew: Crew, weapon: str) -> None:
    """Ordinary weapons are there for the asking. A rare one has to be found first (house)."""
    if crew.rules.weapons[weapon].rare and weapon not in crew.campaign.stores.weapons:
        crew.forbid(f"The team has no spare {weapon}. One may turn up in a search.")


def check_equip(crew: Crew, reaper: Reaper, weapon: str) -> None:
    require_active(reaper)
    if weapon != reaper.weapon:
        check_weapon(crew, weapon)


def equip(crew: Crew, reaper: Reaper, weapon: str) -> None:
    store_weapon(crew, reaper.weapon)
    draw_weapon(crew, weapon)
    reaper.weapon = weapon
    crew.say("equipped", f"{reaper.name} now carries the {weapon}.", figure=reaper.name)


def heal(crew: Crew, reaper: Reaper, wounds: int, why: str) -> None:
    if reaper.wounds and wounds:
        reaper.wounds = max(reaper.wounds - wounds, 0)
        left = words.counted(reaper.wounds, "wound") + " left" if reaper.wounds else "fully fit"
        crew.say("healed", f"{reaper.name} heals ({why}): {left}.", figure=reaper.name)


def recover(crew: Crew, at_home: list[Reaper], wounds: int, why: str) -> None:
    """A week at home. In a camp with no supplies, nobody heals (house)."""
    if economy.hungry(crew):
        if any(reaper.wounds or reaper.bed for reaper in at_home):
            crew.say("not_healed", "With the stores empty, nobody heals.")
        return
    for reaper in at_home:
        heal(crew, reaper, wounds + economy.total(crew, "heals"), why)
    injuries.convalesce(crew, at_home)


def check_rest(crew: Crew) -> None:
    """Not twice running if anyone is fit, unless the camp is paying for it (house)."""
    if crew.campaign.rested and crew.fit and not crew.running:
        crew.forbid("The team has just rested. Play a game first.")


def rest(crew: Crew, jobs: Sequence[Job] = ()) -> Action[None]:
    """Everyone heals and a camp event is rolled (house)."""
    week, crew.campaign.rested = Week(crew, jobs), True
    yield from events.settle_by_default(crew)
    crew.say("rested", "The team rests.")
    recover(crew, crew.active, crew.numbers.heal_resting, "rest")
    yield from consequences.roll(crew, crew.rules.chart("camp"))
    yield from week.settle_jobs(None)
    yield from week.close(None)
