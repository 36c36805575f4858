"""What a player's file means where it is silent, and how far its numbers may go."""

from typing import get_type_hints

import msgspec
import pytest
from msgspec import inspect

from campaign.rules.chance import fields
from campaign.rules.chance.chart import Effects
from campaign.rules.model import decks, game, lore, roster, rulebook, scenario, season, story
from campaign.rules.model.collection import Collection, TerrainPiece
from campaign.rules.model.stores import Stores


def structs_in(shape):
    if isinstance(shape, inspect.StructType):
        yield shape.cls
    if isinstance(shape, tuple):
        for each in shape:
            yield from structs_in(each)
    elif isinstance(shape, inspect.Type | inspect.Field):
        for name in ("fields", "type", "types", "item_type", "value_type"):
            yield from structs_in(getattr(shape, name, None))


def test_content_cannot_be_changed_since_every_game_shares_it():
    roots = [rulebook.Rulebook, scenario.Scenario, decks.Decks, Collection, season.JobBoard]
    found = set(structs_in(inspect.multi_type_info([*roots, lore.CampEvent, lore.Locality])))
    assert len(found) > 40
    assert [each for each in found if not each.__struct_config__.frozen] == []


# The keys that count for something when they are left out. Any other number is 0, or switch off.
UNSAID = {
    Effects: {"weeks": 1},
    rulebook.Handling: {},
    rulebook.Weapon: {"noise": 1},
    rulebook.NastyType: {},
    rulebook.Skill: {},
    rulebook.Rumour: {},
    scenario.Place: {"searches": 1},
    scenario.Arrival: {"lives": 1, "every": 1},
    scenario.Objective: {"actions": 1},
    scenario.Encounters: {"chance": 6},
    season.Change: {},
    season.Benefit: {},
    season.GoalTerms: {},
    decks.Goal: {},
    decks.TwistCard: {},
    decks.Slot: {},
    decks.Hook: {},
    decks.Site: {},
    decks.Pressure: {"chance": 100, "weight": 1, "most": 1, "count": 1},
    Collection: {"stand_ins": True},
    TerrainPiece: {"count": 1},
    rulebook.Gear: {},
    scenario.Work: {"weeks": 1, "needs": 5, "turns": 1, "times": 1},
    scenario.Horde: {"most": 15, "loud": 4},
    scenario.Humans: {},
    season.SeasonRules: {},
    lore.Prowess: {},
    lore.FoeCard: {},
    lore.EventChoice: {"weeks": 1},
    lore.CampEvent: {"weight": 1},
    # A game from before the story has none: no bonus, pay or picket, and nothing to divide by 0.
    lore.StoryRules: dict.fromkeys(
        (
            "bond_after",
            "tally",
            "places",
            "event_weeks",
            "trader_weeks",
            "foe_lives",
            "foe_first",
            "foe_every",
        ),
        1,
    ),
    lore.Locality: {},
    # An older save lacks the newer keys of these.
    game.Figure: {},
    game.Pack: {"lives": 1},
    game.Game: {"turn": 1},
    roster.Reaper: {},
    roster.Campaign: {},
    season.Injury: {},
    season.Job: {},
    season.Camp: {"season": 1, "week": 1},
    Stores: {},
    story.Locale: {},
    story.Foe: {},
    story.Deed: {},
    story.OpenEvent: {},
    story.Story: {},
}


@pytest.mark.parametrize("kind", UNSAID, ids=lambda kind: kind.__name__)
def test_a_key_that_is_left_out_does_nothing(kind):
    defaults = {field.name: field.default for field in msgspec.structs.fields(kind)}
    assert {k: v for k, v in defaults.items() if isinstance(v, int) and v} == UNSAID[kind]


@pytest.mark.parametrize(
    ("kind", "low", "high"),
    [
        (fields.Count, 0, 100),
        (fields.Owned, 0, 10_000),
        (fields.Positive, 1, 100),
        (fields.Modifier, -100, 100),
        (fields.Face, 1, 6),
        (fields.Turn, 1, 1000),
        (fields.Inches, 0, 1000),
        (decks.Percent, 0, 100),
        (decks.Weight, 0, 1000),
        (get_type_hints(lore.StoryRules, include_extras=True)["salvage"], 0, 100),
        (get_type_hints(season.SeasonRules, include_extras=True)["retreat_pays"], 0, 100),
    ],
    ids=range(11),
)
def test_a_number_has_limits(kind, low, high):
    assert msgspec.convert([low, high], list[kind]) == [low, high]
    for beyond in (low - 1, high + 1):
        with pytest.raises(msgspec.ValidationError):
            msgspec.convert(beyond, kind)
