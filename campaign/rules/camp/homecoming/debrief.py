"""The debrief: applied once after each game, win or lose."""

from collections.abc import Sequence

from campaign.rules.battle import objectives
from campaign.rules.battle.table import Table
from campaign.rules.camp import economy, events, injuries, links, retreat
from campaign.rules.camp.downtime import affordable, heal, recover
from campaign.rules.camp.homecoming.aftermath import Aftermath, pay_what_is_owed
from campaign.rules.camp.homecoming.fates import lay_to_rest, settle_fate
from campaign.rules.camp.homecoming.joining import offer_recruits, take_in
from campaign.rules.camp.muster import unpack
from campaign.rules.camp.rumours import gain_intelligence
from campaign.rules.camp.week import Outing, Week
from campaign.rules.chance.questions import Action, Choice, successes
from campaign.rules.mission.happenings import tell_rewards
from campaign.rules.model.game import Figure
from campaign.rules.model.roster import GRIEVING, Crew, GameRecord, Outcome, Reaper, Result
from campaign.rules.model.season import Job
from campaign.rules.story.deeds import setting
from campaign.rules.wording import words
from campaign.rules.wording.events import suggest


def debrief(
    crew: Crew,
    table: Table,
    result: Result | None = None,
    jobs: Sequence[Job] = (),
    left: list[str] | None = None,
) -> Action[GameRecord]:
    """`jobs` is the week's board, in a season. If it is known already, `left` were left behind."""
    game, campaign, week = table.game, crew.campaign, Week(crew, jobs)
    if result is None:
        result = yield from _result(table)
    yield from tell_rewards(table)
    campaign.games_played += 1
    campaign.rested = False
    where = f"game {campaign.games_played}, {table.scenario.name}"
    crew.say("game_finished", f"{table.scenario.name} is {result}.", result=result)

    job = next((each for each in jobs if each.number == game.job), None)
    at = "in the camp" if job and job.kind == "defence" else setting(table.scenario)
    aftermath = Aftermath(crew, table, result, at) if campaign.story else None
    team = [(figure, crew.by_id(figure.reaper)) for figure in game.reapers]
    for figure, reaper in team:
        yield from settle_fate(crew, table, figure, reaper, result, where, left)
    earned = _earned(table, result)
    outcomes = [_carry_over(crew, figure, reaper, result, earned) for figure, reaper in team]
    home = [(figure, reaper) for figure, reaper in team if reaper.status == "active"]
    lay_to_rest(crew, table, where)
    if aftermath:
        aftermath.take_stock()
    yield from _injuries(crew, table, home)
    yield from _healing(crew, table, [figure for figure, _ in home])
    clues = yield from _intelligence(crew, table, [reaper for _, reaper in home])
    unpack(crew, game, bool(home))
    yield from pay_what_is_owed(crew, table)
    rescued = yield from take_in(crew, table, result, job)
    fence = aftermath.on_the_fence() if aftermath else (0, [])
    went, share = [reaper for _, reaper in team], retreat.share_done(table)
    outing = Outing(
        table.scenario.name, game.job, result == "won", went, rescued, share, at, *fence
    )
    clues += yield from week.settle_jobs(outing)
    telling, obituaries = aftermath.tell() if aftermath else ("", {})
    for outcome in outcomes:
        outcome.obituary = obituaries.get(outcome.reaper, "")
    yield from events.settle_by_default(crew)
    yield from offer_recruits(crew)
    yield from links.conclude(crew, table, result)
    _summary(crew, result, outcomes)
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
        telling=telling,
        opponents=sorted({f.player for f in game.figures if table.a_friend_runs(f) and f.player}),
    )


def _result(table: Table) -> Action[Result]:
    yield from objectives.review_holds(table)
    for objective in table.scenario.objectives:
        done = objectives.standing(table, objective) == "done"
        table.say("objective_reviewed", f"{objective.name}: {'done' if done else 'not done'}.")
    return (yield from ask_result(objectives.proposed_result(table)))


def ask_result(proposed: Result | None) -> Action[Result]:
    result: Result = yield Choice("result", "How did it end?", ("won", "lost"), proposed)
    return result


def _earned(table: Table, result: Result) -> bool:
    """A lost game with no objective met and no kill teaches nothing (house: option `earned_xp`).

    Walking off the table is no objective for this.
    """
    met = any(objectives.kind_for(each.goal).earns_xp for each in objectives.achieved(table))
    killed = any(figure.kills for figure in table.game.reapers)
    return table.options["earned_xp"] == "off" or result == "won" or met or killed


def _injuries(crew: Crew, table: Table, home: list[tuple[Figure, Reaper]]) -> Action[None]:
    """Only for one who was hurt in this game, and comes home with two wounds or more."""
    if table.options["lasting_injuries"] == "on":
        for figure, reaper in home:
            if figure.wounds >= crew.season.injured_with and figure.wounds > figure.old_wounds:
                yield from injuries.roll_for(crew, reaper)


def _carry_over(
    crew: Crew, figure: Figure, reaper: Reaper, result: Result, earned: bool
) -> Outcome:
    numbers = crew.numbers
    reaper.games += 1
    reaper.kills += figure.kills
    reaper.wounds, reaper.weapon = figure.wounds, figure.weapon or reaper.weapon
    xp = 0
    if reaper.status == "active":
        xp = numbers.xp_home + numbers.xp_win * (result == "won")
        xp = (xp + min(figure.kills, numbers.xp_kills) if earned else 0) + figure.xp
        reaper.xp += xp
        reaper.marks = [each for each in reaper.marks if each != GRIEVING]
        text = f"{reaper.name} comes home: {words.counted(figure.kills, 'kill')}, +{xp} xp"
        text += f", {words.counted(figure.wounds, 'wound')}" if figure.wounds else ""
        crew.say("came_home", text + ".", figure=reaper.name, xp=xp)
    return Outcome(
        reaper=reaper.id,
        name=reaper.name,
        kills=figure.kills,
        wounds=figure.wounds,
        xp=xp,
        status=reaper.status,
        fate=reaper.fate,
        player=reaper.player,
    )


def _healing(crew: Crew, table: Table, home: list[Figure]) -> Action[None]:
    played = {figure.reaper for figure in table.game.reapers}
    at_home = [reaper for reaper in crew.active if reaper.id not in played]
    recover(crew, at_home, crew.numbers.heal_sitting_out, "sat out")
    if economy.hungry(crew):
        return
    for figure in home:
        heal(crew, crew.by_id(figure.reaper), economy.total(crew, "heals"), "nursed in camp")
    for medic in home:
        for _ in range(table.bonus(medic, "heals")):
            hurt = {reaper.name: reaper for reaper in crew.active if reaper.wounds}
            if not hurt:
                return
            name = max(hurt.values(), key=lambda reaper: reaper.wounds).name
            if len(hurt) > 1:
                text = f"Whom does {medic.name} treat?"
                name = yield Choice("medic", text, [*hurt], name, medic.name)
            heal(crew, hurt[name], 1, f"treated by {medic.name}")


def _intelligence(crew: Crew, table: Table, home: list[Reaper]) -> Action[list[str]]:
    needs = crew.numbers.intelligence_on
    pieces = yield from successes("rumour", "Rumour roll", 1, needs, "brings intelligence")
    if not pieces:
        crew.say("no_rumour", "The rumour roll brings nothing new.")
    pieces += table.game.clues + sum(each.clue for each in objectives.achieved(table))
    clues = []
    for _ in range(pieces):
        if clue := (yield from gain_intelligence(crew, home)):
            clues.append(clue)
    return clues


def _summary(crew: Crew, result: Result, outcomes: list[Outcome]) -> None:
    fallen = [outcome.name for outcome in outcomes if outcome.status != "active"]
    kills = words.counted(sum(outcome.kills for outcome in outcomes), "kill")
    text = f"Game {crew.campaign.games_played} {result}, with {kills}. "
    text += f"Lost: {words.listed(fallen)}." if fallen else "The whole team came home."
    text += f" {len(crew.fit)} fit for the next."
    if ready := [reaper.name for reaper in crew.active if affordable(crew, reaper)]:
        text += f" {words.listed(ready)} can spend experience."
    crew.say("debriefed", text, suggest("roster", "To see on what") if ready else None)
