"""Between games: spending experience, changing weapons, resting and retiring."""

from collections.abc import Sequence
from typing import get_args

from campaign.rules import effects
from campaign.rules.camp import economy, injuries
from campaign.rules.camp.rumours import gain_intelligence
from campaign.rules.camp.standing import draw_weapon, store_weapon
from campaign.rules.camp.week import Week, can_spare_week
from campaign.rules.chance.fields import Stat
from campaign.rules.chance.questions import Action
from campaign.rules.model.roster import Camp, Reaper
from campaign.rules.model.rulebook import Skill
from campaign.rules.model.season import Job
from campaign.rules.wording import words
from campaign.rules.wording.events import Refusal, suggest
from campaign.rules.wording.names import fold

STATS: tuple[Stat, ...] = get_args(Stat)


def stat_cost(camp: Camp, reaper: Reaper, stat: str) -> int:
    """Its new value plus 3 (house)."""
    return int(getattr(reaper, stat)) + 1 + camp.numbers.stat_cost


def knows(reaper: Reaper, skill: Skill) -> bool:
    return fold(skill.name) in map(fold, reaper.skills)


def requirement(skill: Skill) -> str:
    return ", ".join(f"{stat.capitalize()} {value}" for stat, value in skill.needs.items())


def qualifies(reaper: Reaper, skill: Skill) -> bool:
    return all(getattr(reaper, stat) >= value for stat, value in skill.needs.items())


def affordable(camp: Camp, reaper: Reaper) -> list[str]:
    """The stats and skills that a Reaper could buy now."""
    if reaper.status != "active":
        return []
    offers: list[str] = [stat for stat in STATS if stat_cost(camp, reaper, stat) <= reaper.xp]
    if reaper.xp >= camp.numbers.skill_cost:
        skills = camp.rules.skills.values()
        offers += [s.name for s in skills if qualifies(reaper, s) and not knows(reaper, s)]
    return offers


def require_active(reaper: Reaper) -> None:
    if reaper.status != "active":
        raise Refusal(
            f"{reaper.name} is no longer with the team ({reaper.status}).",
            suggest("set", "If that is wrong", figure=reaper.name, field="status", value="active"),
        )


def _check_cost(camp: Camp, reaper: Reaper, cost: int, what: str) -> None:
    if reaper.xp < cost:
        camp.forbid(f"{what} costs {cost} xp, and {reaper.name} has {reaper.xp}.")


def check_improve(camp: Camp, reaper: Reaper, stat: str) -> None:
    require_active(reaper)
    wanted = f"{stat.capitalize()} {getattr(reaper, stat) + 1}"
    _check_cost(camp, reaper, stat_cost(camp, reaper, stat), wanted)


def improve(camp: Camp, reaper: Reaper, stat: str) -> None:
    value = getattr(reaper, stat) + 1
    reaper.xp = max(reaper.xp - stat_cost(camp, reaper, stat), 0)
    setattr(reaper, stat, value)
    text = f"{reaper.name} now has {stat.capitalize()} {value}, and {reaper.xp} xp left."
    camp.say("improved", text, figure=reaper.name)


def check_learn(camp: Camp, reaper: Reaper, skill: Skill) -> None:
    require_active(reaper)
    if knows(reaper, skill):
        others = suggest("skills", "To see the others")
        raise Refusal(f"{reaper.name} already has {skill.name}.", others)
    if not qualifies(reaper, skill):
        camp.forbid(f"{skill.name} needs {requirement(skill)}. Improve {reaper.name} first.")
    _check_cost(camp, reaper, camp.numbers.skill_cost, skill.name)


def learn(camp: Camp, reaper: Reaper, skill: Skill) -> None:
    reaper.xp = max(reaper.xp - camp.numbers.skill_cost, 0)
    reaper.skills.append(skill.name)
    text = f"{reaper.name} learns {skill.name}, and has {reaper.xp} xp left. {skill.text}"
    camp.say("learned", text.strip(), figure=reaper.name)


def check_weapon(camp: Camp, weapon: str) -> None:
    """Ordinary weapons are there for the asking. A rare one has to be found first (house)."""
    if camp.rules.weapons[weapon].rare and weapon not in camp.campaign.stores.weapons:
        camp.forbid(f"The team has no spare {weapon}. One may turn up in a search.")


def check_equip(camp: Camp, reaper: Reaper, weapon: str) -> None:
    require_active(reaper)
    if weapon != reaper.weapon:
        check_weapon(camp, weapon)


def equip(camp: Camp, reaper: Reaper, weapon: str) -> None:
    store_weapon(camp, reaper.weapon)
    draw_weapon(camp, weapon)
    reaper.weapon = weapon
    camp.say("equipped", f"{reaper.name} now carries the {weapon}.", figure=reaper.name)


def heal(camp: Camp, reaper: Reaper, wounds: int, why: str) -> None:
    if reaper.wounds and wounds:
        reaper.wounds = max(reaper.wounds - wounds, 0)
        left = words.counted(reaper.wounds, "wound") + " left" if reaper.wounds else "fully fit"
        camp.say("healed", f"{reaper.name} heals ({why}): {left}.", figure=reaper.name)


def recover(camp: Camp, at_home: list[Reaper], wounds: int, why: str) -> None:
    """A week at home. In a camp with no supplies, nobody heals (house)."""
    if economy.hungry(camp):
        if any(reaper.wounds or reaper.bed for reaper in at_home):
            camp.say("not_healed", "With the stores empty, nobody heals.")
        return
    for reaper in at_home:
        heal(camp, reaper, wounds + economy.total(camp, "heals"), why)
    injuries.convalesce(camp, at_home)


def check_rest(camp: Camp) -> None:
    """Not twice running if anyone is fit, unless the camp is paying for it (house)."""
    if camp.campaign.rested and camp.fit and not camp.running:
        camp.forbid("The team has just rested. Play a game first.")


def rest(camp: Camp, jobs: Sequence[Job] = (), ask: bool = False) -> Action[None]:
    """Everyone heals and a camp event is rolled (house)."""
    if ask and camp.running and not (yield from can_spare_week(camp, jobs)):
        return
    week, camp.campaign.rested = Week(camp, jobs), True
    camp.say("rested", "The team rests.")
    recover(camp, camp.active, camp.numbers.heal_resting, "rest")
    yield from effects.in_camp(camp, camp.rules.chart("camp"), lambda: gain_intelligence(camp, []))
    yield from week.settle_jobs(None)
    yield from week.close(None)
