"""Who joins the Reapers after a game: the rescued, and recruits."""

from campaign.rules.battle.table import Table
from campaign.rules.camp import economy
from campaign.rules.camp.recruiting import enlist, roll_up
from campaign.rules.camp.week import pay_for_recruit
from campaign.rules.chance.questions import Action, confirm
from campaign.rules.model.roster import Crew, Result
from campaign.rules.model.rulebook import Recruit
from campaign.rules.wording import words
from campaign.rules.wording.names import unused


def take_in(crew: Crew, table: Table, result: Result) -> Action[int]:
    """Gives how many were rescued and did not join the Reapers."""
    others = 0
    for figure in table.game.figures:
        rescued = figure.status == "safe" or (figure.status == "standing" and result == "won")
        if figure.side not in ("survivor", "civilian") or not rescued:
            continue
        text = f"{figure.name} asks to join the Reapers. Agreed?"
        usual = not crew.running or len(crew.active) < crew.numbers.roster_full
        if figure.side == "civilian" or not (yield from confirm("join", text, usual, figure.name)):
            others += 1
        else:
            name = unused(figure.name, (reaper.name for reaper in crew.roster))
            weapon = figure.weapon or "pistol"
            reaper = enlist(crew, Recruit(name, figure.ranged, figure.melee, figure.cool, weapon))
            reaper.wounds, reaper.move = figure.wounds, figure.move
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
            enlist(crew, (yield from roll_up(crew)))
            pay_for_recruit(crew)
