"""Starting a game: the team, the briefing and the deployment."""

from campaign.rules.battle import objectives
from campaign.rules.battle.arrivals import arrive, bring_on, way_in
from campaign.rules.battle.contacts import split_names
from campaign.rules.battle.humans import bring_humans
from campaign.rules.battle.table import Table
from campaign.rules.camp.downtime import require_active
from campaign.rules.camp.rumours import finished
from campaign.rules.chance.questions import Action
from campaign.rules.mission.descriptions import size_and_length
from campaign.rules.mission.zombie_phase import begin_turn
from campaign.rules.model.game import ZOMBIE, Figure, Pack
from campaign.rules.model.roster import Camp, Reaper
from campaign.rules.model.scenario import SCATTERED, Scenario
from campaign.rules.wording import words
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import fold, matches


def locked(camp: Camp, scenario: Scenario) -> bool:
    """A final mission waits for the last clue of its rumour."""
    return scenario.rumour is not None and not finished(camp, scenario.rumour)


def fittest(camp: Camp, scenario: Scenario) -> list[Reaper]:
    size = scenario.team.size or camp.numbers.team_size
    chosen = sorted(camp.fit, key=lambda reaper: reaper.wounds)[:size]
    if not chosen:
        advice = "Type rest to heal them" if camp.active else "Type recruit NAME"
        raise Refusal(f"Nobody is fit to play. {advice}.")
    return sorted(chosen, key=lambda reaper: reaper.id)


def named_team(camp: Camp, scenario: Scenario, names: str) -> list[Reaper]:
    team: list[Reaper] = []
    known = [reaper.name for reaper in camp.roster]
    parts = split_names(names, known)
    for name in (n for part in parts for n in ([part] if matches(part, known) else part.split())):
        reaper = camp.reaper(name)
        require_active(reaper)
        if reaper in team:
            raise Refusal(f"{reaper.name} is in the team twice. Name each Reaper once.")
        if reaper not in camp.fit:
            camp.forbid(f"{reaper.name} has {reaper.wounds} wounds and must sit this game out.")
        team.append(reaper)
    if not team:
        raise Refusal("The team is empty. Name its Reapers with commas between, like Ana,Bo.")
    if scenario.team.size and len(team) > scenario.team.size:
        camp.forbid(f"{scenario.name} is for a team of at most {scenario.team.size}.")
    return team


def figure_for(reaper: Reaper, number: int) -> Figure:
    return Figure(
        number=number,
        name=reaper.name,
        reaper=reaper.id,
        move=reaper.move,
        ranged=reaper.ranged,
        melee=reaper.melee,
        cool=reaper.cool,
        weapon=reaper.weapon,
        skills=list(reaper.skills),
        wounds=reaper.wounds,
    )


def field(table: Table, team: list[Reaper]) -> None:
    table.game.figures = [figure_for(reaper, number) for number, reaper in enumerate(team)]


def returned_pack(table: Table, reaper: Reaper) -> Pack:
    hidden = fold(reaper.name) in map(fold, table.types)
    return Pack(ZOMBIE, 1, reaper.name + " (returned)" * hidden, reaper.id)


def set_up(table: Table, team: list[Reaper], returned: list[Reaper]) -> Action[None]:
    game, scenario = table.game, table.scenario
    field(table, team)
    game.entries = {point.name: point.at_first for point in scenario.entry_points}
    _brief(table)
    # The returning dead come first, so that they have a miniature.
    for reaper in returned:
        text = f"{reaper.name} was left behind, and has come back."
        table.say("reaper_returned", text, figure=reaper.name)
        where = (yield from way_in(table)) or SCATTERED
        yield from arrive(table, returned_pack(table, reaper), where)
    for group in scenario.deployment:
        yield from bring_on(table, group)
    for humans in scenario.humans:
        if humans.turn is None:
            yield from bring_humans(table, humans)
    begin_turn(table)


def _brief(table: Table) -> None:
    scenario = table.scenario
    text = f"{scenario.name}: {size_and_length(scenario)}."
    table.say("game_started", text, scenario=scenario.name)
    if scenario.briefing:
        table.say("briefed", scenario.briefing)
    for objective in scenario.objectives:
        table.say(
            "objective_set", f"Objective: {objective.name} ({objectives.describe(objective)})."
        )
    if scenario.exit:
        table.say("exit_set", f"The only way off the table is {scenario.exit}.")
    team = words.listed(figure.name for figure in table.game.figures)
    table.say("team_deployed", f"The team: {team}.")
