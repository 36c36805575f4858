"""A camp and a table with no save behind them, for a test that sets every fact itself."""

from functools import cache

from msgspec import convert
from msgspec.structs import replace

from campaign.content.locality import read_locality
from campaign.rules.battle import humans
from campaign.rules.battle.table import Table
from campaign.rules.camp import economy
from campaign.rules.chance.questions import Lot, Text
from campaign.rules.mission import setup
from campaign.rules.model.game import Game
from campaign.rules.model.roster import Campaign, Crew, Reaper
from campaign.rules.model.scenario import Humans, Scenario
from campaign.rules.model.season import Change, Job
from campaign.rules.wording.events import Log
from tests.generator.making import LIBRARY

NAMES = ("Ana", "Bo", "Cruz", "Dee", "Eli", "Fen")
STATS = {"move": 6, "ranged": 3, "melee": 2, "cool": 2, "weapon": "rifle"}


@cache
def _rules():
    return replace(LIBRARY.rulebook, events={}, locality=read_locality(LIBRARY))


def unsettled(seed=1, **story):
    """Six Reapers, with ids from 1, and no camp. `story` replaces keys of story.yaml."""
    rules = replace(_rules(), story=replace(_rules().story, **story))
    roster = [Reaper(id=n, name=name, **STATS) for n, name in enumerate(NAMES, 1)]
    return Crew(rules, Campaign(name="Trial", seed=seed), roster, Log())


def settled(seed=1, **story):
    """In week 1 of their first season."""
    crew = unsettled(seed, **story)
    economy.found(crew)
    crew.log.events.clear()
    return crew


def table_for(crew, team=4, **keys):
    """`keys` are the scenario's, as in YAML. The first Reapers stand on an empty table."""
    scenario = convert({"name": "Yard"} | keys, Scenario)
    table = Table(crew.rules, scenario, Game(serial=1), crew.log)
    setup.field(table, crew.roster[:team])
    return table


def change(record, **fields):
    for name, value in fields.items():
        setattr(record, name, value)
    return record


def said(crew):
    """All that has been told since this was last asked."""
    texts = [event.text for event in crew.log.events]
    crew.log.events.clear()
    return texts


def answered(action, **answers):
    """Its result. A question is answered by its key, or else by its default. A lot falls first."""
    try:
        question = next(action)
        while True:
            usual = 0 if isinstance(question, Lot) else getattr(question, "default", None)
            reply = answers.get(getattr(question, "key", "lot"), usual)
            assert reply is not None, question
            question = action.send(question.read(reply) if isinstance(question, Text) else reply)
    except StopIteration as end:
        return end.value


def ruled(crew, **keys):
    """With these keys of season.yaml."""
    crew.rules = replace(crew.rules, season=replace(crew.season, **keys))
    return crew


def job_of(number=1, **keys):
    usual = {"name": "Errand", "goal": "search", "site": "", "twist": "", "danger": "normal"}
    return Job(
        **usual | {"chance": 0.6, "reward": Change(), "kind": "urgent"} | keys, number=number
    )


def yard(team=2, options=None, **keys):
    table = table_for(unsettled(), team, **keys)
    table.options |= options or {}
    return table


def kinds(table):
    return [each.kind for each in table.log.events]


def with_humans(*each, team=2, **keys):
    """Each is (who, name, facts)."""
    table = yard(team, **keys)
    for who, name, facts in each:
        table.game.figures.append(change(humans.human_from(table, Humans(who), name), **facts))
    return table
