"""The debrief: applied once after each game, win or lose."""

from campaign.rules.battle import objectives
from campaign.rules.battle.table import Table
from campaign.rules.camp.downtime import affordable, heal
from campaign.rules.camp.muster import unpack
from campaign.rules.camp.recruiting import enlist, roll_up
from campaign.rules.camp.rumours import gain_intelligence
from campaign.rules.chance.questions import Action, Choice, confirm, successes
from campaign.rules.mission.happenings import tell_rewards
from campaign.rules.model.game import Figure
from campaign.rules.model.roster import Camp, GameRecord, Outcome, Reaper, Result
from campaign.rules.model.rulebook import Recruit
from campaign.rules.wording import words
from campaign.rules.wording.events import suggest
from campaign.rules.wording.names import unused


def debrief(camp: Camp, table: Table, result: Result | None = None) -> Action[GameRecord]:
    game, campaign = table.game, camp.campaign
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
    outcomes = [_carry_over(camp, figure, reaper, result) for figure, reaper in team]
    home = [(figure, reaper) for figure, reaper in team if reaper.status == "active"]
    _lay_to_rest(camp, table, where)
    yield from _healing(camp, table, [figure for figure, _ in home])
    clues = yield from _intelligence(camp, table, [reaper for _, reaper in home])
    unpack(camp, game, bool(home))
    yield from _survivors(camp, table, result)
    yield from _replacements(camp)
    if result == "won" and table.scenario.ending:
        campaign.endings[table.scenario.rumour or table.scenario.name] = table.scenario.ending
        camp.say("campaign_ended", f"{table.scenario.ending} The team may play on.")
    _summary(camp, result, outcomes)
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


def _carry_over(camp: Camp, figure: Figure, reaper: Reaper, result: Result) -> Outcome:
    numbers = camp.numbers
    reaper.games += 1
    reaper.kills += figure.kills
    reaper.wounds, reaper.weapon = figure.wounds, figure.weapon or reaper.weapon
    xp = 0
    if reaper.status == "active":
        xp = numbers.xp_home + numbers.xp_win * (result == "won")
        xp += min(figure.kills, numbers.xp_kills) + figure.xp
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
    for reaper in camp.active:
        if reaper.id not in played:
            heal(camp, reaper, camp.numbers.heal_sitting_out, "sat out")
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


def _survivors(camp: Camp, table: Table, result: Result) -> Action[None]:
    for figure in table.game.figures:
        rescued = figure.status == "safe" or (figure.status == "standing" and result == "won")
        if figure.side != "survivor" or not rescued:
            continue
        text = f"{figure.name} asks to join the Reapers. Agreed?"
        if (yield from confirm("join", text, True, figure.name)):
            name = unused(figure.name, (reaper.name for reaper in camp.roster))
            weapon = figure.weapon or "pistol"
            reaper = enlist(camp, Recruit(name, figure.ranged, figure.melee, figure.cool, weapon))
            reaper.wounds, reaper.move = figure.wounds, figure.move


def _replacements(camp: Camp) -> Action[None]:
    """A team of fewer than six is offered one recruit, or enough to make four (house)."""
    strength = len(camp.active)
    if strength >= camp.numbers.roster_full:
        return
    offered = max(camp.numbers.roster_least - strength, 1)
    text = f"The team is {strength} strong. Take on {words.counted(offered, 'recruit')}?"
    if (yield from confirm("recruit", text, True)):
        for _ in range(offered):
            enlist(camp, (yield from roll_up(camp)))


def _summary(camp: Camp, result: Result, outcomes: list[Outcome]) -> None:
    fallen = [outcome.name for outcome in outcomes if outcome.status != "active"]
    kills = words.counted(sum(outcome.kills for outcome in outcomes), "kill")
    text = f"Game {camp.campaign.games_played} {result}, with {kills}. "
    text += f"Lost: {words.listed(fallen)}." if fallen else "The whole team came home."
    text += f" {len(camp.fit)} fit for the next."
    if ready := [reaper.name for reaper in camp.active if affordable(camp, reaper)]:
        text += f" {words.listed(ready)} can spend experience."
    camp.say("debriefed", text, suggest("roster", "To see on what") if ready else None)
