"""The horde's waves, and blips."""

import pytest

from tests.rules.mission.playing import begin, edit, play, thing

TWO_WAYS = ["Gate", "Lane"]
FEW = [{"count": 2, "where": "Gate"}]
BLIPS = [{"count": 3, "hidden": True, "where": "Gate"}]
MOTHER = {"name": "Mother", "type": "brute", "where": "Gate"}


def told(player):
    return (player.game["wave"] or {"count": 0})["count"]


def test_each_wave_is_told_a_turn_ahead_and_the_last_goes_on(camp):
    horde = {"waves": [1, 0, 3]}
    begin(camp, entry_points=TWO_WAYS, deployment=FEW, horde=horde, answers={"entry": "2"})
    assert (told(camp), camp.game["wave"]["where"]) == (1, "Lane")
    came = []
    for _ in range(4):
        play(camp, "z")
        came += [camp.placed()]
    assert came == [[(1, "zombie", "Lane")], [], [(3, "zombie", "Gate")], [(3, "zombie", "Gate")]]
    camp("undo")
    assert (camp.game["zombies"], told(camp)) == (6, 3)


def test_a_wave_goes_by_a_closed_way_and_the_next_comes_by_another(camp):
    begin(camp, entry_points=TWO_WAYS, deployment=FEW, horde={"waves": [2]})
    camp("entry gate closed")
    play(camp, "z")
    assert (camp.game["zombies"], camp.game["wave"]["where"]) == (2, "Lane")
    camp("entry lane closed")
    play(camp, "z")
    assert (camp.game["zombies"], camp.game["wave"]) == (2, None)


def test_a_barricade_holds_a_wave(camp):
    begin(camp, deployment=FEW, horde={"waves": [3, 1]})
    camp("barricade ana gate")
    play(camp, "z")
    assert camp.game["zombies"] == 2
    play(camp, "z", barricade="116")
    assert camp.game["zombies"] == 2 + 3 + 1


@pytest.mark.parametrize(("noise", "shots", "next_"), [("6", 3, 2), ("6", 4, 3), ("off", 4, 2)])
def test_four_noise_dice_skip_a_wave(camp, noise, shots, next_):
    begin(camp, options={"noise": noise}, deployment=FEW, horde={"waves": [1, 2, 3, 4]})
    play(camp, f"z --shots {shots}")
    assert (camp.game["zombies"], told(camp)) == (3, next_)


@pytest.mark.parametrize(
    ("turn", "steps", "sizes", "news"),
    [
        (1, 1, [1, 3, 3], "1 turn nearer"),
        (1, -5, [1, 1, 2], "1 turn further off"),
        (2, 1, [2, 3, 3], None),
        (4, -1, [3, 2, 3], "1 turn further off"),
    ],
)
def test_an_effect_moves_the_waves_after_the_one_told(camp, turn, steps, sizes, news):
    begin(camp, deployment=FEW, horde={"waves": [1, 2, 3], "most": 50}, places=[thing(horde=steps)])
    for _ in range(turn - 1):
        play(camp, "z")
    camp("work ana winch")
    said = [each["text"] for each in camp.events("horde_moved")]
    assert said == ([f"The horde is {news}."] if news else [])
    for size in sizes:
        assert told(camp) == size
        play(camp, "z")


@pytest.mark.parametrize(("horde", "options"), [({"most": 6}, {}), ({}, {"models": "6"})])
def test_on_a_full_table_stragglers_come_on_again(camp, horde, options):
    begin(camp, options=options, deployment=FEW + BLIPS, horde={"waves": [3]} | horde)
    play(camp, "z")
    assert [each["count"] for each in camp.events("zombies_lifted")] == [2]
    assert (camp.game["zombies"], camp.game["blips"], camp.game["waiting"]) == (3, 3, 0)


def test_with_no_ordinary_zombie_there_is_no_straggler(camp):
    begin(camp, deployment=BLIPS, horde={"waves": [3], "most": 3})
    assert "straggler" not in play(camp, "z") and camp.game["zombies"] == 0


def test_a_deployment_and_a_named_nasty_wait_for_room(camp):
    said = begin(camp, deployment=[{"count": 4}, MOTHER], horde={"waves": [1], "most": 3})
    assert "straggler" not in said and "too full for Mother" in said
    camp("remove 2")
    play(camp, "z")
    assert camp.placed() == [(1, "zombie", "Gate"), (1, "brute", "Gate")]


def test_what_is_placed_by_hand_is_held_only_to_the_miniatures(camp):
    begin(camp, options={"models": "10"}, horde={"waves": [1], "most": 8})
    assert "No miniature is free for 1" in play(camp, "place 3")
    assert (camp.game["zombies"], camp.game["waiting"]) == (10, 1)


def test_with_no_entry_points_a_wave_is_scattered(camp):
    begin(camp, entry_points=[], deployment=[{"where": "scattered"}], horde={"waves": [2]})
    play(camp, "z", bearing="3 9")
    assert camp.placed() == [(2, "zombie", "scattered")]


def test_a_horde_can_be_edited_in_and_out(camp):
    begin(camp, deployment=FEW)
    edit(camp, horde={"waves": [1, 2]})
    play(camp, "z")
    assert told(camp) == 1
    edit(camp, horde=None)
    play(camp, "z")
    assert (camp.game["zombies"], told(camp)) == (2, 0)


@pytest.mark.parametrize(
    ("roll", "nasties", "humans"),
    [(2, [], 1), (4, [], 0), (7, [(1, "zombie")], 0), (11, [(1, "runner")], 0)],
)
def test_a_blip_is_a_roll_on_its_chart(camp, roll, nasties, humans):
    begin(camp, deployment=BLIPS)
    assert (camp.game["blips"], camp.game["zombies"]) == (3, 0)
    play(camp, "reveal", chart=str(roll))
    assert camp.placed() == [(*each, "the blip") for each in nasties]
    assert (camp.game["blips"], len(camp.game["figures"])) == (2, 4 + humans)
    camp("undo")
    assert (camp.game["blips"], camp.game["zombies"], len(camp.game["figures"])) == (3, 0, 4)


def test_blips_move_but_are_never_in_contact(camp):
    begin(camp, deployment=BLIPS)
    assert "Blips too" in play(camp, "z") and "contacts" not in camp.asked
    assert "1 to 3" in camp.refused("reveal 4")
    play(camp, "reveal 3", chart="3")
    assert "No blip" in camp.refused("reveal")
    assert "reveal" not in [each["command"] for each in camp("actions")["actions"]]


def test_one_blip_hides_the_named_nasty_with_its_rule(camp):
    begin(camp, deployment=[*BLIPS, MOTHER | {"hidden": True, "lives": 2}])
    assert "Mother" not in camp.said
    play(camp, "reveal 4", chart=["3", "3", "3"])
    assert [(each["name"], each["lives"]) for each in camp.game["nasties"]] == [("Mother", 2)]


def test_a_nasty_under_a_blip_stays_on_a_table_that_he_has_overfilled(camp):
    groups = [{"count": 2}, {"name": "Boss", "hidden": True}]
    begin(camp, deployment=groups, horde={"waves": [0], "most": 3})
    camp("place 1", "reveal")
    assert camp.placed() == [(1, "zombie", "the blip")] and camp.game["zombies"] == 4


def test_a_crowd_under_a_blip_keeps_to_the_limit(camp):
    begin(camp, deployment=FEW + BLIPS, horde={"waves": [1], "most": 6})
    play(camp, "reveal", chart="12")
    assert (camp.game["zombies"], camp.game["blips"]) == (4, 2)


def test_what_a_blips_row_leads_on_to_comes_where_the_blip_was(camp):
    charts = {"blip": [{"text": "Hm.", "chart": "worse"}], "worse": [{"text": "!", "zombies": 2}]}
    begin(camp, deployment=BLIPS, charts=charts)
    play(camp, "reveal")
    assert camp.placed() == [(2, "zombie", "the blip")]


def test_what_at_means_is_told_once(camp):
    groups = [{"where": where} for where in ("Gate", "Shed", "Gate", "Shed")]
    said = begin(camp, places=["Shed"], deployment=groups)
    assert said.count('within 1" of it') == said.count("anywhere in or on it") == 1
    assert ["table's edge" in play(camp, "z") for _ in range(2)] == [True, False]
