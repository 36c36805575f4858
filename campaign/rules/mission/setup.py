"""Starting a game: the team, the briefing and the deployment."""

from campaign.rules.battle import objectives
from campaign.rules.battle.arriving.arrivals import arrive, bring_on, way_in
from campaign.rules.battle.humans import ASSUMES_ORDERS, bring_humans
from campaign.rules.battle.table import Table
from campaign.rules.chance.questions import Action
from campaign.rules.mission.descriptions import own_zombies, size_and_length, terrain_rules, work
from campaign.rules.mission.zombie_phase import begin_turn
from campaign.rules.model.game import ZOMBIE, Figure, Pack
from campaign.rules.model.roster import GRIEVING, Reaper
from campaign.rules.model.rulebook import Rulebook
from campaign.rules.model.scenario import SCATTERED, Scenario
from campaign.rules.wording import words
from campaign.rules.wording.events import suggest
from campaign.rules.wording.facts import TeamDeployed
from campaign.rules.wording.names import fold


def figure_for(reaper: Reaper, number: int) -> Figure:
    return Figure(
        number=number,
        name=reaper.name,
        reaper=reaper.id,
        player=reaper.player,
        move=reaper.move,
        ranged=reaper.ranged,
        melee=reaper.melee,
        cool=reaper.cool,
        weapon=reaper.weapon,
        skills=reaper.abilities,
        grieving=GRIEVING in reaper.marks,
        wounds=reaper.wounds,
        old_wounds=reaper.wounds,
    )


def field(table: Table, team: list[Reaper]) -> None:
    table.game.figures = [figure_for(reaper, number) for number, reaper in enumerate(team)]
    link_bonds(table, team)


def link_bonds(table: Table, team: list[Reaper]) -> None:
    pairs = list(zip(table.game.reapers, team, strict=True))
    numbers = {reaper.name: figure.number for figure, reaper in pairs}
    for figure, reaper in pairs:
        figure.bond = numbers.get(reaper.bond or "")


def returning(returned: list[Reaper], scenario: Scenario) -> list[Reaper]:
    """After their first return, the risen walk only where they haunt (house)."""
    return [each for each in returned if each.haunts in (None, scenario.district)]


def returned_pack(table: Table, reaper: Reaper) -> Pack:
    hidden = fold(reaper.name) in map(fold, table.types)
    return Pack(ZOMBIE, 1, f"{reaper.name} (returned)" if hidden else reaper.name, reaper.id)


def set_up(
    table: Table, team: list[Reaper], returned: list[Reaper], why: str | None = None
) -> Action[None]:
    game, scenario = table.game, table.scenario
    field(table, team)
    game.entries = {point.name: point.at_first for point in scenario.entry_points}
    if table.log.heard:
        _brief(table)
    _deploy_team(table, why)
    # The returning dead come first, so that they have a miniature.
    for reaper in returning(returned, scenario):
        text = f"{reaper.name} did not stay down, and has come back."
        text = f"{reaper.name} is still here." if reaper.haunts else text
        table.say("reaper_returned", text, figure=reaper.name)
        where = (yield from way_in(table)) or SCATTERED
        yield from arrive(table, returned_pack(table, reaper), where)
    for group in scenario.deployment:
        yield from bring_on(table, group)
    for humans in scenario.humans:
        if humans.turn is None:
            yield from bring_humans(table, humans)
    if table.options["opposition"] == "player" and has_hostiles(scenario, table.rules):
        table.say("ruling_told", f"A player runs the hostiles. {ASSUMES_ORDERS}")
    yield from begin_turn(table)


def has_hostiles(scenario: Scenario, rules: Rulebook) -> bool:
    kinds = [each.who for each in scenario.humans] + [r.who for r in scenario.effects if r.humans]
    return any(rules.humans[each].side == "hostile" for each in kinds)


def halves(table: Table) -> tuple[list[Figure], list[Figure]]:
    """Who starts at the team's position, and who at its second one."""
    team = table.game.reapers
    cut = (len(team) + 1) // 2 if table.scenario.team.split else len(team)
    return team[:cut], team[cut:]


def _brief(table: Table) -> None:
    scenario = table.scenario
    text = f"{scenario.name}: {size_and_length(scenario)}."
    table.say("game_started", text, scenario=scenario.name)
    if scenario.briefing:
        table.say("briefed", scenario.briefing)
    for objective in scenario.objectives:
        asks = objectives.describe(objective, table.numbers.hold_range)
        table.say("objective_set", f"Objective: {objective.name} ({asks}).")
    if ways := [way + ", which is locked" * table.is_locked(way) for way in scenario.exits]:
        which = f"ways off the table are {'; and '.join(ways)}" if ways[1:] else ""
        text = f"The only {which or f'way off the table is {ways[0]}'}."
        give_up = suggest("leave", "To give up, by any edge", retreat=True)
        table.say("exit_set", text, give_up if scenario.horde else None)
    for place in scenario.places:
        if place.work:
            how = suggest("work", "To try", place=place.name) if table.first_time("work") else None
            table.say("work_set", f"{place.name}: {work(place.work, table.numbers)}.", how)
    if terrain := terrain_rules(scenario, table.numbers):
        table.say("terrain_set", " ".join(terrain))
    if own := own_zombies(scenario):
        table.say("ruling_told", f"Here, {own}.")
    if scenario.fog is not None:
        table.say("fog_set", f"Fog: nobody sees beyond {words.inches(scenario.fog)}.")


def _deploy_team(table: Table, why: str | None) -> None:
    first, second = (words.listed(f.name for f in half) for half in halves(table))
    team = f"{first}, and apart from them {second}" if halves(table)[1] else first
    table.tell(TeamDeployed(), f"The team: {team}. {why or ''}".strip())
    for line in bonds_in_words(table):
        table.say("ruling_told", line)


def bonds_in_words(table: Table) -> list[str]:
    team, dice = table.game.figures, words.dice(table.rules.story.bond_dice)
    return [
        f"{each.name} is grieving: {dice} less for Cool."
        if each.bond is None
        else f"{each.name} and {team[each.bond].name} have a bond: "
        f"{dice} more for Cool while the other stands."
        for each in team
        if (each.grieving if each.bond is None else each.bond > each.number)
    ]
