"""The house rules that depend on where things stand, as the simulator carries them out."""

from random import Random

import pytest

from campaign.analysis.simulator import horde
from campaign.analysis.simulator.playout import Playout
from campaign.rules.battle import distractions
from campaign.rules.battle.arriving import arrivals
from campaign.rules.battle.wounds import take_a_life
from campaign.rules.mission import setup
from campaign.rules.model.game import Pack
from campaign.rules.wording.facts import ZombiesOrdered
from tests.analysis.playing import ESCORT, GATE, LEAVE, MILL, games, thing

ANA = 18 + 10j
BELL = thing("Bell", [30.5, 20], lure=2)


@pytest.fixture
def staged(trial):
    """One Reaper, and the dead at these spots. Any that has nowhere to go drifts north."""

    def stage(*spots, group=None, more=(), **changes):
        first = {"count": len(spots) - len(more), "where": "Lane"} | (group or {})
        changes = {"team": {"size": 1}, "places": [GATE, BELL]} | changes
        made = trial(deployment=[first, *more], **changes)
        playout = Playout(made, made.scenario, Random(1))
        playout._drive(setup.set_up(playout.table, made.team, []))
        ground = playout.ground
        ground.at[0], ground.orders = ANA, ZombiesOrdered(12, None)
        for each, spot in zip(ground.walkers + ground.blips, spots, strict=True):
            each.at = spot
        return playout

    return stage


def moved(playout):
    """Where they all end up, and how many are in contact."""
    touching = sum(contact.count for contact in horde.advance(playout.ground))
    dead = playout.ground.walkers + playout.ground.blips
    return pytest.approx([each.at for each in dead], abs=0.01), touching


def test_a_blip_moves_as_a_zombie_does_but_never_into_contact(staged):
    assert moved(staged(ANA + 12, ANA - 4)) == ([ANA + 8, ANA - 1], 1)
    assert moved(staged(ANA + 12, ANA - 4, group={"hidden": True})) == ([ANA + 8, ANA - 2], 0)


def test_a_blip_is_turned_over_when_seen_within_8_and_its_nasty_stands_there(staged):
    shed = {"name": "Shed", "kind": "building", "at": [15, 10], "size": [2, 4]}
    brutes = {"hidden": True, "type": "brute"}
    playout = staged(ANA + 7.9, ANA + 8.1j, ANA - 6, group=brutes, places=[GATE, shed])
    playout._look_round()
    (brute,) = playout.ground.walkers
    assert brute.type == "brute" and abs(brute.at - (ANA + 7.9)) < 1
    assert [each.at for each in playout.ground.blips] == [ANA + 8.1j, ANA - 6]
    assert (len(playout.game.blips), playout.peak) == (2, 3)


def test_a_lure_draws_all_but_those_that_can_reach_someone(staged):
    playout = staged(ANA + 4, 18 + 20j, 10 + 20j, more=[{"hidden": True, "where": "Lane"}])
    distractions.lure(playout.table, "Bell", 2)
    assert moved(playout) == ([ANA + 1, 22 + 20j, 14 + 20j], 1)


def test_in_smoke_nobody_sees_beyond_4(staged):
    playout = staged(ANA + 3.9, ANA - 4.5)
    distractions.smoke(playout.table, 2)
    assert moved(playout) == ([ANA + 1, ANA - 4.5 + 4j], 1)
    assert list(playout.tactics.in_sight(playout.ground.team[0])) == playout.ground.walkers[:1]


@pytest.mark.parametrize(("light", "within"), [("day", 6), ("night", 3)])
def test_a_sneak_is_noticed_only_from_near_or_by_a_stalker(staged, light, within):
    near, far = ANA + within - 0.1, ANA - within - 0.1
    stalker = {"type": "stalker", "where": "Lane"}
    playout = staged(near, far, ANA + 10j, more=[stalker], light=light)
    playout.tactics.sneak(playout.ground.team[0], ANA)
    assert moved(playout)[0] == [ANA + max(within - 4.1, 1), far + 4j, ANA + 5j]


@pytest.mark.parametrize(("coming", "lifted"), [(1, [2]), (3, [1, 2])])
def test_on_a_full_table_the_furthest_stragglers_come_on_again(staged, coming, lifted):
    spots = [ANA + 11.9, ANA + 12.1, ANA + 15, ANA + 17]
    brute = {"type": "brute", "where": "Lane"}
    playout = staged(*spots, more=[brute], horde={"waves": [0], "most": 4})
    playout._run(arrivals.arrive(playout.table, Pack("zombie", coming), "Lane"))
    now = [each.at for each in playout.ground.walkers]
    assert [n for n in range(4) if now[n] != spots[n]] == lifted and len(now) == 4
    assert all(abs(now[n] - (2 + 34j)) < 3 for n in lifted)


def test_a_blast_catches_those_within_its_reach_and_no_blip(staged, monkeypatch):
    monkeypatch.setattr(Random, "random", lambda _: 0.99)
    monkeypatch.setattr("campaign.analysis.simulator.playout.by_chance", sixes)
    drum = thing("Drum", [18, 20], test="shot", blast=3)
    # The drum is 1" across, and the one that is spared is the nearest to the shooter.
    spots = [18 + 16.4j, 18 + 23.4j, 21.4 + 20j, 18 + 21j]
    playout = staged(*spots, more=[{"hidden": True, "where": "Lane"}], places=[GATE, drum])
    (ana,) = playout.ground.team
    playout._run(playout.tactics.work(ana, playout.tactics.place("Drum")))
    assert [each.at for each in playout.ground.walkers + playout.ground.blips] == spots[::3]
    assert (playout.game.zombies, ana.kills, ana.wounds) == (1, 2, 0)


def sixes(question, _):
    return [6] * question.dice, None


def test_a_named_nasty_stays_until_its_last_life_and_rages_and_drives(staged):
    boss = {"name": "Boss", "where": "Lane", "lives": 2, "rage": 2, "drives": 1}
    playout = staged(ANA + 16, ANA - 16, more=[boss])
    table, (ana,) = playout.table, playout.ground.team
    pack = next(each for each in playout.game.nasties if each.label == "Boss")
    playout._run(take_a_life(table, pack, ana))
    assert moved(playout)[0] == [ANA + 11, ANA - 10]
    playout._run(take_a_life(table, pack, ana))
    assert moved(playout)[0] == [ANA + 7]


@pytest.mark.parametrize("order", [list, reversed])
def test_a_choice_is_answered_with_the_lesser_evil(trial, order):
    answers = [{"label": "Mob", "zombies": 6, "where": "here"}, {"label": "One", "zombies": 1}]
    event = {"turn": 1, "text": "Which?", "choices": [*order(answers)]}
    assert next(games(trial(events=[event], turns=1)))[0].peak == 1


def brought_by(way, effects):
    """Walking on costs less than the answer that brings him."""
    answers = ["Walk on", {"label": "Dig", "noise": 1} | effects]
    return {
        "work": {"places": [GATE, thing("Hatch", [18, 10], **effects)]},
        "answer": {"events": [{"turn": 1, "text": "Knocking.", "choices": answers}]},
        "search": {"events": [{"searched": "Mill", "text": "Knocking.", "choices": answers}]},
    }[way]


@pytest.mark.parametrize("way", ["work", "answer", "search"])
def test_the_team_brings_on_whoever_it_must_escort(trial, way):
    tom = {"humans": 1, "who": "civilian", "where": "here"}
    made = trial(objectives=[ESCORT], **brought_by(way, tom))
    assert all(played.won for played, _ in games(made))


@pytest.mark.parametrize("way", ["work", "answer", "search"])
def test_and_whoever_it_must_kill(trial, way):
    aim = {"name": "End it", "goal": "kill", "target": "runner"}
    made = trial(objectives=[aim], **brought_by(way, {"zombies": 1, "type": "runner"}))
    assert [played.peak for played, _ in games(made)] == [1] * 5


def test_an_answer_is_not_paid_for_when_the_mission_has_whom_it_needs(trial):
    there = {"humans": [{"who": "civilian", "where": "Mill"}], "places": [GATE, MILL]}
    made = trial(objectives=[ESCORT], **there | brought_by("answer", {"humans": 1}))
    assert len(next(games(made))[1].game.figures) == len(made.team) + 1


@pytest.mark.parametrize(("locked", "by"), [(False, "Door"), (True, "Gate")])
def test_the_team_takes_the_quicker_way_out(trial, locked, by):
    """The door is 6" off and the gate 23", but the door's winch is ten turns' work."""
    door = GATE | {"name": "Door", "at": [18, 30.5], "locked": locked}
    winch = [thing("Winch", [22, 30], turns=10, unlock="Door")] * locked
    start = {"team": {"at": [18, 24]}, "objectives": [LEAVE], "other_exits": ["Door"]}
    played, playout = next(games(trial(places=[GATE, door, *winch], **start)))
    box = playout.ground.terrain.spots[by]
    assert played.won and all(box.distance(at) <= 6 for at in playout.ground.at.values())
