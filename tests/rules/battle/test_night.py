import pytest


@pytest.fixture
def night(camp):
    camp.start(light="night")
    return camp


def test_unlit_targets_and_cool_need_one_more(night):
    assert night.asks("fire ana short") == ("hit", 4, 5)
    assert night.asks("h0", "cool bo 3 0") == ("cool", 2, 4)


def test_nobody_sees_beyond_twelve_inches(night):
    assert "beyond 12" in night.refused("fire ana 13")
    assert night.asks("fire ana 12") == ("hit", 4, 6)


def test_a_flare_lights_three_turns_and_they_run_out(night):
    night("flare bo")
    for _ in range(3):
        assert night.asks("fire ana 15")[0] == "lit"
        assert night.asks("yes") == ("hit", 4, 5)
        night("h0", "z", "")
    assert night.asks("fire ana short") == ("hit", 4, 5)
    night("h0", "flare bo")
    assert "no flares" in night.refused("flare dee")


def test_an_unlit_answer_can_make_the_shot_impossible_at_no_cost(night):
    night("flare bo", "fire ana 15")
    assert "beyond 12" in night.refused("no")
    assert night.asks("move ana") is None


def test_a_flare_counts_as_gunfire_and_draws_the_zombies(night):
    night("options noise 6", "options dice table", "flare bo --at Bridge", "z")
    assert "head for the flare at Bridge" in night.said
    assert night.asks("") == ("noise", 1, 6)


def test_nightfall_and_lit_places(camp):
    camp.start(nightfall=2, places=[{"name": "Lamp", "lit": True}])
    assert camp.asks("fire ana short") == ("hit", 4, 4)
    camp("h0", "z", "")
    assert "Night falls" in camp.said
    assert camp.asks("fire ana short 5111") == ("wound", 1, 6)
    assert camp.asks("1", "fire dee short --lit") == ("hit", 3, 4)


@pytest.mark.parametrize(
    ("line", "hidden"),
    [
        ("aim ana", True),
        ("sneak ana", True),
        ("act ana wait", True),
        ("move ana", False),
        ("fire ana s h0", False),
    ],
)
def test_sneaking_lasts_until_he_gives_himself_away(night, line, hidden):
    night("sneak ana")
    assert 'up to 3", unnoticed beyond 3"' in night.said
    night("z", "", line)
    assert night.figure("Ana")["sneaking"] == hidden


def test_a_stalker_is_not_fooled(night):
    night("place 1 stalker", "sneak ana", "z")
    assert "All but the stalker overlook Ana" in night.said


def test_last_turns_flare_lights_but_no_longer_lures(night):
    night("flare bo", "z", "", "options dice table")
    assert night.asks("z")[0] == "drift"
    night("4")
    assert "lit by Bo's flare" in night.said


@pytest.mark.parametrize(
    ("weapon", "seen"),
    [("rifle", 2), ("smg", 2), ("pistol", 3), ("hunting rifle", 1)],
)
def test_a_band_that_begins_at_twelve_inches_or_more_is_out_of_sight(night, weapon, seen):
    # A Scout has no night penalty, so only sight can refuse the shot.
    night(f"set ana weapon {weapon}", "set ana skills scout")
    bands = ["short", "medium", "long"]
    for band in bands[:seen]:
        assert night.asks(f"fire ana {band}")[0] == "hit"
        night("undo")
    for band in bands[seen:]:
        assert "beyond 12" in night.refused(f"fire ana {band}")
