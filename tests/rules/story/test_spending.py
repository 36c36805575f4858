"""Improving and pulling down buildings, and the trader's gear."""

import pytest

from tests.rules.story.telling import rest


def test_a_building_is_improved_once_and_can_be_pulled_down(keeper):
    keeper.put(supplies=30)("build garden", "build garden")
    assert keeper.camp["improved"] == ["garden"] and keeper.camp["supplies"] == 30 - 6 - 11
    assert "already built and improved" in keeper.refused("build garden")
    assert keeper("camp")["next_week"]["supplies"] == 2 - 3
    keeper("demolish garden")
    assert keeper.camp["supplies"] == 13 + (6 + 11) * 34 // 100
    assert (keeper.camp["buildings"], keeper.camp["improved"]) == ([], [])
    assert "no garden" in keeper.refused("demolish garden")
    keeper("build garden")
    assert keeper("camp")["next_week"]["supplies"] == 1 - 3


def stock(keeper):
    return [each["name"] for each in keeper("buy")["gear"]]


def test_the_trader_has_three_things_until_they_are_sold_or_he_restocks(keeper):
    first, second, third = stock(keeper)
    assert "and the camp has 0" in keeper.put(supplies=0).refused(f"buy {first}")
    keeper.put(supplies=40)(f"buy {first} --for bo", f"buy {second} --for bo")
    assert keeper.reaper("Bo")["gear"] == second and keeper("buy")["spare"] == [first]
    assert stock(keeper) == [third] and "has no" in keeper.refused(f"buy {first}")
    keeper(f'equip ana "{first}"', f'equip ana "{second}"')
    assert [keeper.reaper(name)["gear"] for name in ("Ana", "Bo")] == [second, first]
    for left in (1, 1, 3):
        rest(keeper)
        assert len(stock(keeper)) == left
    assert not {first, second} & set(stock(keeper))


def test_gear_changes_how_a_figure_plays(keeper):
    keeper("set ana gear silencer", "set bo gear sling", "options varied_weapons off")
    keeper.start(options={"noise": "6"})
    keeper("fire ana short 1111", "move bo", "move dee")
    assert "already" in keeper.refused("fire dee short")
    assert keeper.asks("fire bo short")[1] == 3 - 1
    keeper("11")
    assert keeper.asks("zombies", "")[:2] == ("noise", 1)


@pytest.mark.parametrize(("result", "spare"), [("won", ["sling"]), ("lost", [])])
def test_the_gear_of_the_dead_is_kept_only_after_a_win(keeper, result, spare):
    keeper("set ana gear sling")
    keeper.see_through(f"record Away --result {result} --dead ana")
    assert keeper("buy")["spare"] == spare


def test_the_risen_take_their_gear_with_them(keeper):
    keeper("set ana gear sling")
    keeper.start()
    keeper("set ana status dead")
    keeper.see_through("finish", result="won", body="yes", **{"return": "6"})
    assert keeper.reaper("Ana")["status"] == "zombie" and keeper("buy")["spare"] == []
