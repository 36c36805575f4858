"""Who comes into camp, and what they can know."""

from tests.rules.story.telling import only, people, rest

WREN = {
    "humans": [{"who": "civilian", "name": "Wren"}],
    "objectives": [{"name": "Bring out Wren", "goal": "escort", "target": "Wren"}],
}


def test_one_brought_out_of_a_game_lost_on_paper_still_joins(keeper):
    keeper.start(**WREN)
    keeper.see_through("abandon", "record yard --result lost --objectives 1")
    assert "Wren" in people(keeper)
    assert "did the work and still lost" in keeper.heard("game_told")[0]["text"]


def test_nobody_is_cast_beside_a_reaper_who_died_before_he_came(keeper):
    keeper("set ana status dead", "set people 60")
    knew = people(keeper)[:12]
    cast = {"lost": "fallen", "mourner": "person"}
    only(keeper, grave={"cast": cast, "text": "{mourner} asks after {lost}."})
    for _ in range(4):
        assert rest(keeper.put(people=60))["cast"][1] in knew


def test_gear_that_is_lost_is_told(keeper):
    keeper("set ana gear crowbar")
    keeper.see_through("record Away --result lost --team ana,bo --dead ana")
    assert "The crowbar is lost with Ana." in [each["text"] for each in keeper.told]


def test_the_forecast_knows_that_the_last_week_is_an_attack(keeper):
    assert "always ends in an attack" in keeper.put(week=11, threat=1)("camp")["forecast"]
    assert "At this rate the attack comes in 2" in keeper.put(week=3, threat=8)("camp")["forecast"]
