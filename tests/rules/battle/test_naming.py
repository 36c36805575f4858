"""Finding a target or a way in by what he typed, and the small print of wounds and places."""

import pytest

from campaign.rules.battle import places, wounds
from campaign.rules.battle.fighting import shooting
from campaign.rules.battle.table import label
from campaign.rules.model.game import Pack
from campaign.rules.wording.events import Refusal
from tests.rules.staging import answered, change, said, with_humans, yard


def crowd():
    table = with_humans(
        ("raider", "Bob", {}), ("raider", "Rudi", {}), ("raider", "Zed", {"status": "dead"})
    )
    table.game.nasties = [Pack("runner", 2), Pack("brute", 1, "Nan"), Pack("brute", 1, "Vi")]
    return table


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("runners", "runner"),
        ("run", "runner"),
        ("n", "Nan"),
        ("rud", "Rudi"),
        ("bo", "Bo"),
        ("bob", "Bob"),
    ],
)
def test_a_target_is_an_enemy_unless_a_friend_has_that_very_name(text, found):
    table = crowd()
    assert label(table.target(table.game.figures[0], text)) == found


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("brute", "Say which nasty: Nan or Vi."),
        ("crawlers", "No crawler is on the table."),
        ("zed", "Zed cannot be the target."),
        (None, "Say which nasty: runner, Nan or Vi."),
    ],
)
def test_one_that_is_in_doubt_or_not_there_is_refused(text, words):
    table = crowd()
    with pytest.raises(Refusal, match=words):
        table.target(table.game.figures[0], text)


def test_with_no_nasties_the_only_enemy_who_is_up_is_meant():
    table = crowd()
    ana, _, bob, *_ = change(table.game, nasties=[]).figures
    with pytest.raises(Refusal, match="Say which target: Bob or Rudi"):
        table.target(ana, None)
    with pytest.raises(Refusal, match="Say which target: Ana or Bo"):
        table.target(change(bob, ordered_at=["Ana", "Bo"]), None)
    bob.status = "unconscious"
    assert label(table.target(ana, None)) == "Rudi"


@pytest.mark.parametrize(
    ("key", "locked", "test", "command"),
    [
        (None, False, None, ("open", "Gate")),
        ("Winch", False, None, ("work", "Winch")),
        ("Winch", True, None, ("open", "Winch")),
        ("Alarm", True, None, ("open", "Alarm")),
        ("Winch", True, "shot", ("work", "Winch")),
    ],
)
def test_he_is_sent_to_the_first_thing_that_he_can_do_about_a_lock(key, locked, test, command):
    keys = (
        [{"name": key, "locked": locked, "work": {"unlock": "Gate", "test": test}}] if key else []
    )
    table = yard(places=[{"name": "Gate", "locked": True}, *keys])
    how = table.how_to_open(table.game.figures[0], "Gate")
    assert (how.command, how.args["place"]) == command


def test_a_lock_is_told_as_it_changes():
    table = yard(places=[{"name": "Gate"}])
    for locked in (True, True, False):
        places.set_lock(table, "Gate", locked)
    assert said(table) == ["Gate is now locked.", "Gate is now open."]


def test_each_thing_is_found_at_its_own_place_and_only_the_heavy_one_hinders():
    things = (("anvil", "Forge", True), ("pin", "Shed", False), ("vat", "Barn", True))
    aims = [{"name": n, "goal": "fetch", "place": at, "heavy": heavy} for n, at, heavy in things]
    table = yard(objectives=aims, places=[{"name": "Shed"}])
    (ana, bo), table.game.searches = table.game.figures, {"Shed": 1}
    places.turn_up(table, ana, table.scenario.places[0])
    places.take_stock(table)
    assert (said(table), ana.laden, table.game.dropped) == (["Ana finds pin."], False, [])
    for status, offered in (("standing", True), ("safe", False), ("unconscious", False)):
        with pytest.raises(Refusal, match="Ana has pin") as refusal:
            ana.status = status
            places.check_take(table, bo, "pin")
        assert bool(refusal.value.suggestion) == offered


@pytest.mark.parametrize("inches", [0, 0.5, 110])
def test_a_range_is_any_distance_that_could_not_be_three_dice(inches):
    assert shooting.read_range(str(inches)) == inches
    for dice in ("111", "456"):
        with pytest.raises(Refusal, match="not a range"):
            shooting.read_range(dice)


@pytest.mark.parametrize("sneaking", [False, True])
def test_nobody_moves_less_than_nothing(sneaking):
    table = yard(options={"wound_penalty": "per_wound"})
    assert wounds.move_of(table, change(table.game.figures[0], move=1, wounds=2), sneaking) == 0


@pytest.mark.parametrize(
    ("bonus", "face", "status", "taken"),
    [(2, 1, "standing", 1), (4, 1, "standing", 1), (4, 2, "dead", 0)],
)
def test_a_long_aim_wounds_on_anything_and_kills_on_less(bonus, face, status, taken):
    table = yard()
    ana = table.game.figures[0]
    answered(wounds.wound_human(table, ana, 1, "a shot", bonus), wound=[face])
    assert ana.status == status and (status == "dead" or ana.wounds == taken)


@pytest.mark.parametrize(
    ("how", "by", "kind"),
    [("struck", None, "bitten"), ("struck", 1, "wounded"), ("shot", None, "wounded")],
)
def test_only_a_nastys_blow_is_a_bite(how, by, kind):
    table = yard()
    ana, bo = table.game.figures
    answered(wounds.wound_human(table, ana, 1, "it", 0, by and bo, how), wound=[3])
    assert [each.kind for each in table.game.feats if each.by == 0] == [kind]


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ({"rage": 2}, 'It now moves 6".'),
        ({"calls": 1}, "It bellows"),
        ({"flees": True}, "It will be gone"),
    ],
)
def test_a_lost_life_tells_of_its_own_rule_and_no_other(rule, words):
    table = yard(entry_points=[{"name": "Gate"}])
    table.game.nasties = [nan := Pack("zombie", 1, "Nan", lives=2, **rule)]
    assert not answered(wounds.take_a_life(table, nan, table.game.figures[0]))
    text = said(table)[0]
    assert words in text and text.count(" It ") == 1


def test_only_one_that_flees_and_is_hurt_slips_away():
    hurt = {"flees": True, "wounds": 1}
    table = with_humans(
        ("raider", "A", hurt), ("raider", "B", {"flees": True}), ("raider", "C", {"wounds": 1})
    )
    facts = {"D": (True, 1), "E": (True, 0), "F": (False, 1)}
    table.game.nasties = [Pack("zombie", 1, n, flees=f, hurt=h) for n, (f, h) in facts.items()]
    wounds.slip_away(table)
    assert [each.name for each in table.game.standing[2:] + table.game.nasties] == [*"BCEF"]
