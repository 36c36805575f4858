"""The simulator calls the rules without their checks, so here each is put behind its own."""

from random import Random

import pytest
from msgspec.structs import replace

from campaign.analysis.simulator.playout import Playout
from campaign.analysis.simulator.styles import STYLES
from campaign.content.files.faults import BrokenFile
from campaign.rules.battle import cool, deeds, night, places, turn
from campaign.rules.battle.arriving import arrivals
from campaign.rules.battle.fighting import melee, shooting
from campaign.rules.mission import blips, encounters, working
from campaign.rules.model.collection import Collection
from tests.analysis.playing import (
    EMPTY,
    ESCORT,
    FETCH,
    GATE,
    LEAVE,
    LOCKED,
    MILL,
    SEARCH,
    fixture,
    thing,
)
from tests.generator.making import DECKS, generator_for

CHECKS = {
    (shooting, "fire"): shooting.check_fire,
    (shooting, "aim"): lambda table, figure, *_: shooting.check_aim(table, figure),
    (melee, "strike"): melee.check_strike,
    (cool, "take_test"): lambda table, figure, *_: cool.check_test(table, figure),
    (deeds, "move"): lambda table, figure: turn.check(table, figure, "move"),
    (night, "sneak"): lambda table, figure: turn.check(table, figure, "move"),
    (deeds, "leave"): deeds.check_leave,
    (deeds, "carry"): deeds.check_carry,
    (deeds, "treat"): deeds.check_treat,
    (night, "fire_flare"): night.check_flare,
    (places, "force_open"): places.check_open,
    (places, "take"): places.check_take,
    (encounters, "search"): encounters.check_search,
    (working, "work_at"): working.check_work,
    (arrivals, "barricade"): arrivals.check_barricade,
    (blips, "reveal"): blips.check_reveal,
}
SKILLS = (["Double Tap", "Scout"], ["Charger", "Tough"], ["Run and Gun"], ["Charger", "Leader"])
BRAWL = EMPTY | {
    "light": "night",
    "objectives": [FETCH, ESCORT, LEAVE],
    "places": LOCKED,
    "humans": [
        {"who": "raider", "count": 2, "where": "Mill"},
        {"who": "civilian", "count": 2, "where": "Gate"},
    ],
    "deployment": [{"count": 4, "where": "Mill"}],
}


@pytest.fixture
def done(monkeypatch):
    """What the Reapers have done. Anything that a player would be refused raises the refusal."""
    names = set()

    def guard(module, name, check):
        rule = getattr(module, name)

        def checked(table, *args, **more):
            check(table, *args, **more)
            if args and args[0].side == "reaper":
                names.add("charge" if more else "retreat" if args[1:] == (True,) else name)
            return rule(table, *args, **more)

        monkeypatch.setattr(module, name, checked)

    for (module, name), check in CHECKS.items():
        guard(module, name, check)
    return names


def play(trial, seed, kits=0):
    playout = Playout(trial, trial.scenario, Random(seed))
    playout.game.stores.kits = kits
    return playout.play()


def skilled(trial):
    team = zip(trial.team, SKILLS, strict=False)
    return trial._replace(team=[replace(each, skills=skills, melee=4) for each, skills in team])


def in_every_style(trial, first_seed=0, rounds=1):
    """With and without skills and a kit, under each initiative in turn."""
    for seed, style in enumerate([*STYLES] * rounds, first_seed):
        options = {"initiative": ("free", "cards", "sudden")[seed % 3]}
        varied = trial._replace(style=style, options=options)
        play(skilled(varied) if seed % 2 else varied, seed, kits=seed % 4 // 2)


@pytest.mark.parametrize("name", ["evening", "overrun", "everything", "river", "brawl"])
def test_no_style_does_what_the_rules_would_refuse(trial, done, name):
    in_every_style(trial(BRAWL if name == "brawl" else fixture(name)), rounds=2)
    assert {"move", "fire"} <= done


def test_nor_in_a_generated_mission_of_any_goal(done):
    generator = generator_for(Collection())
    for seed, goal in enumerate(generator.possible(list(DECKS.goals))):
        scenario = generator.mission(seed, goals=[goal], insist=False).scenario
        in_every_style(generator.trial._replace(scenario=scenario), 5 * seed)
    assert {"move", "sneak", "aim", "fire", "search", "work_at", "leave"} <= done


NEAR = {"name": "Lane", "at": [18, 14]}
FEW = {"entry_points": [NEAR], "deployment": [{"count": 3, "where": "Lane"}], "turns": 6}
RATS = FEW | {
    "types": {"rat": {"move": 4, "ranged": 0, "melee": 1, "cool": 0, "killed_on": 4}},
    "deployment": [{"count": 4, "type": "rat", "where": "Lane"}],
    "team": {"size": 2, "at": [18, 3]},
    "objectives": [{"name": "Cull", "goal": "kill", "count": 4}],
}
HOIST = {"objectives": [FETCH], "events": [{"searched": "Mill", "text": "Down.", "hit": 4}]}
FAR_OFF = {"objectives": [SEARCH], "deployment": [{"count": 2, "where": "Lane"}]}
WAVES = {"entry_points": [NEAR | {"at": [14, 0]}], "horde": {"waves": [2]}, "turns": 3}
CRANK = {
    "places": [GATE, thing("Crank", [18, 9], turns=2)],
    "objectives": [{"name": "Wind it", "goal": "work", "place": "Crank"}],
}
CUT_OFF = {"places": [GATE, MILL], "objectives": [LEAVE | {"figures": 4}], "team": {"at": [18, 30]}}
CALLED_FOR = {
    ("move", "move"): ("runner", {"objectives": [SEARCH]}),
    ("sneak", "sneak"): ("quiet", FAR_OFF),
    ("aim", "aim"): ("stand", FAR_OFF | {"objectives": [{"name": "Cull", "goal": "kill"}]}),
    ("fire", "fire"): ("careful", FEW),
    ("melee", "strike"): ("bold", RATS),
    ("charge", "charge"): ("bold", RATS),
    ("search", "search"): ("careful", {"objectives": [SEARCH]}),
    ("open", "force_open"): ("careful", {"objectives": [SEARCH], "places": LOCKED}),
    ("work", "work_at"): ("runner", CRANK),
    ("barricade", "barricade"): ("stand", WAVES),
    ("flare", "fire_flare"): ("stand", FEW | {"light": "night"}),
    ("treat", "treat"): ("careful", HOIST),
    ("carry", "carry"): ("careful", HOIST),
    ("carry", "take"): ("careful", HOIST),
    ("leave", "leave"): ("careful", {"objectives": [LEAVE]}),
    ("leave", "retreat"): ("bold", CUT_OFF | {"events": [{"turn": 1, "text": "Ow.", "hit": 12}]}),
}


def test_nobody_sneaks_from_zombies_that_have_the_scent(trial, done):
    keen = {"zombie": {"move": 4, "ranged": 0, "melee": 3, "cool": 0, "scents": True}}
    in_every_style(trial(types=keen, **FAR_OFF))
    assert "move" in done and "sneak" not in done


@pytest.mark.parametrize(("kind", "rule"), CALLED_FOR)
def test_each_action_that_a_player_has_is_used_where_it_is_called_for(trial, done, kind, rule):
    style, scenario = CALLED_FOR[kind, rule]
    called = trial(style=style, **scenario)
    if scenario is RATS:
        called = skilled(called)
        for reaper in called.team:
            reaper.weapon = None
    tries = (play(called, seed, kits=rule == "treat") for seed in range(30))
    assert any(played.actions[kind] and rule in done for played in tries)


def winch(**work):
    return thing("Winch", [10, 10], **work)


WIND = {"name": "Wind it", "goal": "work", "place": "Winch"}
SHUT = {"locked": True}
BOLT = thing("Bolt", [26, 10], unlock="Winch")


@pytest.mark.parametrize(
    "there",
    [
        [thing("Winch", [18, 34], test="shot", needs=3)],
        [winch(test="shot", needs=3, turns=2, blast=2) | SHUT],
        [thing("Winch", [18, 34], test="shot", needs=3), MILL],
        [winch(turns=2) | SHUT],
        [winch(unlock="Winch") | SHUT],
        [winch(turns=2) | SHUT, BOLT],
        [winch(turns=2) | SHUT, thing("Bolt", [26, 30], test="shot", needs=3, unlock="Winch")],
        [winch(turns=2) | SHUT, BOLT | SHUT],
        [winch(turns=2) | SHUT, BOLT | SHUT, thing("Key", [18, 12], unlock="Bolt")],
        [winch(unlock="Bolt") | SHUT, BOLT | SHUT],
    ],
)
def test_work_that_is_a_shot_or_is_locked_away_gets_done(trial, done, there):
    awkward = trial(places=[GATE, *there], objectives=[WIND, LEAVE], turns=None)
    assert [style for style in STYLES if not play(awkward._replace(style=style), 1).won] == []


def test_a_shot_that_nobody_can_take_ends_in_a_retreat(trial, done):
    unarmed = trial(places=[GATE, winch(test="shot")], objectives=[WIND], turns=None)
    for reaper in unarmed.team:
        reaper.weapon = None
    played = play(unarmed, 1)
    assert (played.won, played.lost, played.timed_out) == (False, 0, False) and "retreat" in done


@pytest.mark.parametrize("objectives", [[], [SEARCH, LEAVE]])
def test_a_horde_with_no_exit_or_no_way_in_is_played_out(trial, done, objectives):
    bare = {"name": "X", "horde": {"waves": [2], "most": 5}, "places": [MILL]}
    with pytest.raises(BrokenFile, match="Zombies need a way in"):
        trial(bare, objectives=objectives)
    for state, peak in (("open", 5), ("closed", 0)):
        horde = trial(bare, objectives=objectives, entry_points=[NEAR | {"state": state}])
        assert {play(horde._replace(style=style), 1).peak for style in STYLES} == {peak}
