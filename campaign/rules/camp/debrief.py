"""The debrief: applied once after each game, win or lose."""

from collections.abc import Sequence

from campaign.rules.battle import objectives
from campaign.rules.battle.table import Table
from campaign.rules.camp import injuries, settlement
from campaign.rules.camp.downtime import affordable, heal, recover
from campaign.rules.camp.muster import unpack
from campaign.rules.camp.recruiting import enlist, roll_up
from campaign.rules.camp.rumours import gain_intelligence, going_round
from campaign.rules.camp.week import Outing, Week, pay_for_recruit
from campaign.rules.chance.questions import Action, Choice, confirm, successes
from campaign.rules.mission.happenings import tell_rewards
from campaign.rules.model.game import Figure
from campaign.rules.model.roster import Camp, GameRecord, Outcome, Reaper, Result
from campaign.rules.model.rulebook import Recruit
from campaign.rules.model.season import Job
from campaign.rules.wording import words
from campaign.rules.wording.events import suggest
from campaign.rules.wording.names import unused


def debrief(
    camp: Camp, table: Table, result: Result | None = None, jobs: Sequence[Job] = ()
) -> Action[GameRecord]:
    """`jobs` is the week's board, if the game is a week of a season."""
    game, campaign, week = table.game, camp.campaign, Week(camp, jobs)
    if result is None:
        result = yield from _result(table)
    yield from tell_rewards(table)
    campaign.games_played += 1
    campaign.rested = False
    where = f"game {campaign.games_played}, {table.scenario.name}"
    camp.say("game_finished", f"{table.scenario.name} is {result}.", result=result)

    team = [(figure, camp.by_id(figure.reaper)) for figure in game.reapers]
    for figure, reaper in team:
        yield from _fate(camp, table, figure, reaper, result, where)
    earned = _earned(table, result)
    outcomes = [_carry_over(camp, figure, reaper, result, earned) for figure, reaper in team]
    home = [(figure, reaper) for figure, reaper in team if reaper.status == "active"]
    _lay_to_rest(camp, table, where)
    yield from _injuries(camp, table, home)
    yield from _healing(camp, table, [figure for figure, _ in home])
    clues = yield from _intelligence(camp, table, [reaper for _, reaper in home])
    unpack(camp, game, bool(home))
    rescued = yield from _survivors(camp, table, result)
    outing = Outing(table.scenario.name, game.job, result == "won", [r for _, r in team], rescued)
    clues += yield from week.settle_jobs(outing)
    yield from _replacements(camp)
    if result == "won" and table.scenario.ending:
        _ending(camp, table.scenario.rumour or table.scenario.name, table.scenario.ending)
    _summary(camp, result, outcomes)
    yield from week.close(outing)
    done = objectives.achieved(table)
    return GameRecord(
        number=campaign.games_played,
        serial=game.serial,
        name=table.scenario.name,
        scenario=game.scenario,
        result=result,
        turns=game.turn if game.zombies_by_turn else None,
        team=outcomes,
        objectives={each.name: each in done for each in table.scenario.objectives},
        clues=clues,
        zombies_by_turn=game.zombies_by_turn,
        notes=game.notes,
    )


def _result(table: Table) -> Action[Result]:
    yield from objectives.review_holds(table)
    for objective in table.scenario.objectives:
        done = objectives.standing(table, objective) == "done"
        table.say("objective_reviewed", f"{objective.name}: {'done' if done else 'not done'}.")
    proposed = objectives.proposed_result(table)
    result: Result = yield Choice("result", "How did it end?", ("won", "lost"), proposed)
    return result


def at_risk(table: Table, figure: Figure, result: Result) -> bool | None:
    """Whether a figure is presumed left behind; None if there is nothing to ask (ruling)."""
    if figure.status == "unconscious":
        return result == "lost" or table.game.carrier_of(figure) is None
    return False if figure.status == "standing" and result == "lost" else None


def _fate(
    camp: Camp, table: Table, figure: Figure, reaper: Reaper, result: Result, where: str
) -> Action[None]:
    """A figure left behind is eaten, or returns as a zombie."""
    name = figure.name
    if figure.status == "dead":
        reaper.status, reaper.fate = "dead", f"{figure.fate or 'killed'} in {where}"
        if table.options["rising_dead"] == "on" and figure.number not in table.game.recovered:
            yield from _body(camp, table, figure, reaper, result)
        return
    presumed = at_risk(table, figure, result)
    if presumed is None:
        return
    if not (yield from confirm("left_behind", f"Was {name} left behind?", presumed, name)):
        return
    needs = camp.numbers.returns_on
    if (yield from successes("return", f"{name}'s fate", 1, needs, "returns as a zombie", name)):
        reaper.status, reaper.fate = "zombie", f"left behind in {where}, and rose again"
        camp.say("reaper_turned", f"{name} will be waiting in the next game.", figure=name)
    else:
        reaper.status, reaper.fate = "eaten", f"left behind in {where}, and eaten"
        camp.say("reaper_eaten", f"{name} is eaten.", figure=name)


def _body(camp: Camp, table: Table, figure: Figure, reaper: Reaper, result: Result) -> Action[None]:
    """A body that is left rolls as a figure left behind does (house: option `rising_dead`)."""
    name, needs = figure.name, camp.numbers.returns_on
    presumed = result == "lost" or table.game.carrier_of(figure) is None
    if not (yield from confirm("body", f"Was {name}'s body left behind?", presumed, name)):
        return
    if (yield from successes("return", f"{name}'s fate", 1, needs, "returns as a zombie", name)):
        reaper.status, reaper.fate = "zombie", f"{reaper.fate}, and rose again"
        camp.say("reaper_turned", f"{name} will be waiting in the next game.", figure=name)
    else:
        camp.say("reaper_eaten", f"Nothing is left of {name} to rise.", figure=name)


def _earned(table: Table, result: Result) -> bool:
    """A lost game with no objective met and no kill teaches nothing (house: option `earned_xp`).

    Walking off the table is no objective for this.
    """
    met = any(each.goal != "leave" for each in objectives.achieved(table))
    killed = any(figure.kills for figure in table.game.reapers)
    return table.options["earned_xp"] == "off" or result == "won" or met or killed


def _injuries(camp: Camp, table: Table, home: list[tuple[Figure, Reaper]]) -> Action[None]:
    """Only for one who was hurt in this game, and comes home with two wounds or more."""
    if table.options["lasting_injuries"] == "on" and camp.rules.season:
        for figure, reaper in home:
            if figure.wounds >= camp.season.injured_with and figure.wounds > figure.old_wounds:
                yield from injuries.roll_for(camp, reaper)


def _ending(camp: Camp, key: str, ending: str) -> None:
    """In a season it is told once, and changes the camp."""
    campaign, rumours = camp.campaign, going_round(camp)
    if campaign.camp and key in campaign.endings:
        return
    campaign.endings[key] = ending
    camp.say("campaign_ended", ending if campaign.camp else f"{ending} The team may play on.")
    if campaign.camp:
        settlement.inherit(camp, key)
    for new, rumour in going_round(camp).items():
        if new not in rumours:
            camp.say("rumour_heard", f"A new rumour is going round. {rumour.text}", rumour=new)


def _carry_over(
    camp: Camp, figure: Figure, reaper: Reaper, result: Result, earned: bool
) -> Outcome:
    numbers = camp.numbers
    reaper.games += 1
    reaper.kills += figure.kills
    reaper.wounds, reaper.weapon = figure.wounds, figure.weapon or reaper.weapon
    xp = 0
    if reaper.status == "active":
        xp = numbers.xp_home + numbers.xp_win * (result == "won")
        xp = (xp + min(figure.kills, numbers.xp_kills) if earned else 0) + figure.xp
        reaper.xp += xp
        text = f"{reaper.name} comes home: {words.counted(figure.kills, 'kill')}, +{xp} xp"
        text += f", {words.counted(figure.wounds, 'wound')}" if figure.wounds else ""
        camp.say("came_home", text + ".", figure=reaper.name, xp=xp)
    return Outcome(
        reaper=reaper.id,
        name=reaper.name,
        kills=figure.kills,
        wounds=figure.wounds,
        xp=xp,
        status=reaper.status,
        fate=reaper.fate,
    )


def _lay_to_rest(camp: Camp, table: Table, where: str) -> None:
    for kill in table.game.kills:
        if kill.reaper is not None:
            reaper = camp.by_id(kill.reaper)
            by = "" if kill.by is None else f" by {table.game.figures[kill.by].name}"
            reaper.status = "dead"
            reaper.fate = f"{reaper.fate}; put down{by} in {where}".removeprefix("; ")
            camp.say("laid_to_rest", f"{reaper.name} is at rest, put down{by}.", figure=reaper.name)


def _healing(camp: Camp, table: Table, home: list[Figure]) -> Action[None]:
    played = {figure.reaper for figure in table.game.reapers}
    at_home = [reaper for reaper in camp.active if reaper.id not in played]
    recover(camp, at_home, camp.numbers.heal_sitting_out, "sat out")
    if settlement.hungry(camp):
        return
    for figure in home:
        heal(camp, camp.by_id(figure.reaper), settlement.total(camp, "heals"), "nursed in camp")
    for medic in home:
        for _ in range(table.bonus(medic, "heals")):
            hurt = {reaper.name: reaper for reaper in camp.active if reaper.wounds}
            if not hurt:
                return
            name = max(hurt.values(), key=lambda reaper: reaper.wounds).name
            if len(hurt) > 1:
                text = f"Whom does {medic.name} treat?"
                name = yield Choice("medic", text, [*hurt], name, medic.name)
            heal(camp, hurt[name], 1, f"treated by {medic.name}")


def _intelligence(camp: Camp, table: Table, home: list[Reaper]) -> Action[list[str]]:
    needs = camp.numbers.intelligence_on
    pieces = yield from successes("rumour", "Rumour roll", 1, needs, "brings intelligence")
    if not pieces:
        camp.say("no_rumour", "The rumour roll brings nothing new.")
    pieces += table.game.clues + sum(each.clue for each in objectives.achieved(table))
    clues = []
    for _ in range(pieces):
        if clue := (yield from gain_intelligence(camp, home)):
            clues.append(clue)
    return clues


def _survivors(camp: Camp, table: Table, result: Result) -> Action[int]:
    """Gives how many were rescued and did not join the Reapers."""
    others = 0
    for figure in table.game.figures:
        rescued = figure.status == "safe" or (figure.status == "standing" and result == "won")
        if figure.side not in ("survivor", "civilian") or not rescued:
            continue
        text = f"{figure.name} asks to join the Reapers. Agreed?"
        usual = not camp.running or len(camp.active) < camp.numbers.roster_full
        if figure.side == "civilian" or not (yield from confirm("join", text, usual, figure.name)):
            others += 1
        else:
            name = unused(figure.name, (reaper.name for reaper in camp.roster))
            weapon = figure.weapon or "pistol"
            reaper = enlist(camp, Recruit(name, figure.ranged, figure.melee, figure.cool, weapon))
            reaper.wounds, reaper.move = figure.wounds, figure.move
    return others


def _replacements(camp: Camp) -> Action[None]:
    """A team of fewer than six is offered one recruit, or enough to make four (house)."""
    strength = len(camp.active)
    if strength >= camp.numbers.roster_full:
        return
    offered = max(camp.numbers.roster_least - strength, 1)
    text = f"The team is {strength} strong. Take on {words.counted(offered, 'recruit')}"
    wise = True
    if now := camp.running:
        price = settlement.recruit_price(camp, offered)
        text += f", for {settlement.in_words(price)}"
        needed = strength < camp.numbers.roster_least
        spare = camp.campaign.stores.supplies + price.supplies > settlement.eats(camp)
        wise = now.people > offered and (needed or spare)
    if (yield from confirm("recruit", f"{text}?", wise)):
        for _ in range(offered):
            enlist(camp, (yield from roll_up(camp)))
            yield from pay_for_recruit(camp)


def _summary(camp: Camp, result: Result, outcomes: list[Outcome]) -> None:
    fallen = [outcome.name for outcome in outcomes if outcome.status != "active"]
    kills = words.counted(sum(outcome.kills for outcome in outcomes), "kill")
    text = f"Game {camp.campaign.games_played} {result}, with {kills}. "
    text += f"Lost: {words.listed(fallen)}." if fallen else "The whole team came home."
    text += f" {len(camp.fit)} fit for the next."
    if ready := [reaper.name for reaper in camp.active if affordable(camp, reaper)]:
        text += f" {words.listed(ready)} can spend experience."
    camp.say("debriefed", text, suggest("roster", "To see on what") if ready else None)
