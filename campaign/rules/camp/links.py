"""Missions that lead to one another: what locks one, and what its ending does (house)."""

from msgspec.structs import replace

from campaign.rules.battle.table import Table
from campaign.rules.camp import consequences, economy
from campaign.rules.camp.rumours import announce, finished, going_round
from campaign.rules.chance.conditions import When
from campaign.rules.chance.questions import Action
from campaign.rules.model.roster import Crew, Result
from campaign.rules.model.rows import condition
from campaign.rules.model.scenario import Ending, Scenario
from campaign.rules.model.story import Actor
from campaign.rules.story import casting
from campaign.rules.wording.events import suggest
from campaign.rules.wording.words import listed


def why_locked(crew: Crew | None, scenario: Scenario) -> str:
    """Empty if it is open. It names no mark, and does not say that a defeat is the way in."""
    if scenario.rumour and not (crew and finished(crew, scenario.rumour)):
        return "until its rumour's last clue"
    if (when := scenario.when) and crew and crew.results_of(scenario.name):
        # A path once taken is not shut by a later win at the fork (house).
        when = replace(when, lost=None)
    if not when or (crew and casting.holds(crew, when, scenario.name)):
        return ""
    parts = (When(**{key: getattr(when, key)}).but_for_luck for key in when.__struct_fields__)
    unmet = [each for each in parts if each != When() and not (crew and casting.holds(crew, each))]
    return listed(dict.fromkeys(_hint(crew, each) for each in unmet or [When(chance=when.chance)]))


def _hint(crew: Crew | None, when: When) -> str:
    if when.won or when.played:
        return f"until {when.won or when.played} is {'won' if when.won else 'played'}"
    if when.lost:
        past = crew and crew.results_of(when.lost)
        return f"by how {when.lost} {'ended' if past else 'ends'}"
    if when.mark or when.no_mark or when.after or when.chance:
        return "by what happens in the story"
    return f"until {condition(when)}"


def check_unlocked(crew: Crew, scenario: Scenario) -> None:
    if why := why_locked(crew, scenario):
        look = suggest("rumours") if scenario.rumour else suggest("scenarios")
        crew.forbid(f"{scenario.name} is locked {why}.", look)


def conclude(crew: Crew, table: Table, result: Result) -> Action[None]:
    """An ending's effects come only the first time, so that playing it again farms nothing."""
    scenario, past = table.scenario, crew.results_of(table.scenario.name)
    first, ending = result not in past, scenario.ending if result == "won" else scenario.if_lost
    past.append(result)
    when = ending.when if isinstance(ending, Ending) else None
    if when and not casting.holds(crew, when, (scenario.name, result)):
        ending = ""
    text = ending if isinstance(ending, str) else ending.text
    if scenario.rumour and result == "won":
        # Or it would stay on the board for ever.
        text = text or f"{crew.rules.rumours[scenario.rumour].name} is settled."
    if text and result == "won":
        _tell_the_win(crew, scenario, text)
    elif text:
        crew.say("campaign_ended", text)
    if first and isinstance(ending, Ending):
        team = [crew.by_id(figure.reaper) for figure in table.game.reapers]
        home = [Actor("reaper", each.id) for each in team if each.status == "active"]
        cast = {"reaper": home[0]} if home else {}
        yield from consequences.in_full(crew, ending, cast, table.charts.__getitem__)
        if story := crew.campaign.story:
            sent = {each.type for each in story.next_game} - table.rules.types.keys()
            story.next_types = {key: each for key, each in scenario.types.items() if key in sent}


def _tell_the_win(crew: Crew, scenario: Scenario, text: str) -> None:
    """In a season it is told once, and a rumour's changes the camp."""
    campaign, rumours, key = crew.campaign, going_round(crew), scenario.rumour or scenario.name
    if campaign.camp and key in campaign.endings:
        return
    campaign.endings[key] = text
    last = scenario.rumour and not campaign.camp
    crew.say("campaign_ended", f"{text} The team may play on." if last else text)
    if campaign.camp:
        economy.inherit(crew, key)
    announce(crew, rumours)
