"""Who joins the Reapers after a game: the rescued, and recruits."""

from collections.abc import Sequence

from msgspec.structs import replace

from campaign.rules.battle.table import Table
from campaign.rules.camp import economy
from campaign.rules.camp.downtime import check_weapon
from campaign.rules.camp.recruiting import (
    check_points,
    enlist,
    enlist_from_camp,
    free_name,
    roll_up,
    with_stats,
)
from campaign.rules.camp.standing import draw_weapon
from campaign.rules.camp.week import end_season
from campaign.rules.chance.questions import Action, Choice, confirm, yes_or_no
from campaign.rules.model.roster import Crew, Result
from campaign.rules.model.rulebook import Recruit
from campaign.rules.model.season import PICKET, Job
from campaign.rules.story import people
from campaign.rules.story.deeds import setting
from campaign.rules.wording import words
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import fold, unused


def take_in(crew: Crew, table: Table, result: Result, job: Job | None) -> Action[list[str]]:
    """Gives those who were rescued and did not join the Reapers."""
    others = []
    # The camp's own are no strangers, and nor is anyone who was brought in before.
    known = [each.name for each in table.scenario.humans if each.who == PICKET]
    known += [each.name for each in crew.story.here] if crew.campaign.story else []
    for figure in table.game.figures:
        rescued = figure.status == "safe" or (figure.status == "standing" and result == "won")
        if figure.side not in ("survivor", "civilian") or not rescued or figure.name in known:
            continue
        text = f"{figure.name} asks to join the Reapers. Agreed?"
        usual = not crew.running or len(crew.active) < crew.numbers.roster_full
        if figure.side == "civilian" or not (yield from confirm("join", text, usual, figure.name)):
            others.append(figure.name)
        else:
            name = unused(figure.name, (reaper.name for reaper in crew.roster))
            weapon = figure.weapon or "pistol"
            reaper = enlist(crew, Recruit(name, figure.ranged, figure.melee, figure.cool, weapon))
            reaper.wounds, reaper.move = figure.wounds, figure.move
            if crew.campaign.story:
                trade = job.trade if job and job.about and fold(job.about) == fold(name) else None
                person = people.add(crew, f"was found {setting(table.scenario)}", name, trade)
                person.status, person.reaper = "reaper", reaper.id
                crew.say("enlisted", f"{people.called(person)} is taken on as a Reaper.")
    return others


def offer_recruits(crew: Crew) -> Action[None]:
    """A team of fewer than six is offered one recruit, or enough to make four (house)."""
    strength = len(crew.active)
    if strength >= crew.numbers.roster_full:
        return
    offered = max(crew.numbers.roster_least - strength, 1)
    text = f"The team is {strength} strong. Take on {words.counted(offered, 'recruit')}"
    wise, idle = True, ""
    if camp := crew.running:
        price = economy.recruit_price(crew, offered)
        text += f", for {economy.as_price(price)}"
        needed = strength < crew.numbers.roster_least
        spare = crew.campaign.stores.supplies + price.supplies > economy.eats(crew)
        if camp.people <= offered:
            text += ", which is the end of the camp"
        else:
            idle = economy.idle_warning(crew, price)
        wise = camp.people > offered and (needed or spare) and not idle
    if (yield from confirm("recruit", f"{text}? {idle}".strip(), wise)):
        for _ in range(offered):
            yield from _recruit(crew)


def _recruit(
    crew: Crew,
    name: str | None = None,
    stats: Sequence[int] = (),
    weapon: str | None = None,
    on_table: Sequence[str] = (),
) -> Action[None]:
    """In a season a recruit is one of the camp's people, and has to be kitted out."""
    price = economy.recruit_price(crew)
    with economy.staffing(crew):
        if crew.running and (person := people.volunteer(crew, name, on_table)):
            name = None if name and fold(name) == fold(person.name) else name
            yield from enlist_from_camp(crew, person, name, stats, weapon, on_table)
        else:
            enlist(crew, with_stats((yield from roll_up(crew, name, weapon, on_table)), stats))
        if crew.running:
            economy.alter(crew, replace(price, people=0))
            crew.say("recruit_paid", f"That costs the camp {economy.as_price(price)}.")


def _costs(crew: Crew) -> str:
    return f"A recruit costs {economy.as_price(economy.recruit_price(crew))}."


def _objection(crew: Crew) -> Choice | None:
    """Taking the last person, or one whom a building needs, is asked about first."""
    if crew.running and crew.running.people <= 1:
        text = "That is the camp's last person, and it will fall. Go on?"
        return yes_or_no("last_person", text, False)
    idle = crew.running and economy.idle_warning(crew, economy.recruit_price(crew))
    return yes_or_no("idle", f"{_costs(crew)} {idle} Go on?", False) if idle else None


def recruit_caution(crew: Crew) -> Choice | None:
    if not crew.running or _objection(crew):
        return None
    return yes_or_no("pay", f"{_costs(crew)} Go on?", True)


def check_recruit(
    crew: Crew, name: str | None, stats: list[int], weapon: str, on_table: list[str]
) -> None:
    if len(stats) not in (0, 3):
        raise Refusal("Give all of Ranged, Melee and Cool, or none to have them rolled.")
    if stats:
        check_points(crew, stats)
    if name is not None:
        person = people.volunteer(crew, name, on_table) if crew.running else None
        taken = [*on_table, *(each.name for each in crew.roster)]
        free_name(name, taken + people.others_names(crew, person))
    check_weapon(crew, weapon)


def take_recruit(
    crew: Crew, name: str | None, stats: list[int], weapon: str, on_table: list[str]
) -> Action[None]:
    if (objection := _objection(crew)) and (yield objection) != "yes":
        crew.say("not_recruited", "Nobody is taken on.")
        return
    yield from _recruit(crew, name, stats, weapon, on_table)
    draw_weapon(crew, weapon)
    if crew.running and not crew.running.people:
        yield from end_season(crew)
