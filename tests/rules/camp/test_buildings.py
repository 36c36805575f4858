"""With nothing built, the urgent job takes (20, 12, 2) to (21, 12, 3)."""

import pytest

from campaign.content.library import Library
from tests.rules.camp.keeper import BUILDINGS


@pytest.fixture
def build(keeper):
    def built(name):
        assert keeper.put(supplies=26).see_through(f"build {name}") == (20, 12, 2)
        return keeper

    return built


@pytest.mark.parametrize(("name", "effects"), BUILDINGS.items())
def test_our_own_buildings_have_the_effects_tested_here(name, effects):
    building = Library(None).season.buildings[name]
    assert all(getattr(building, effect) > 0 for effect in effects)


def test_a_garden_grows_supplies_while_it_has_hands(build):
    k = build("garden")
    assert k.do("urgent") == (22, 12, 3)
    assert k.put(people=3).do("urgent") == (24, 3, 4)  # + 4 - 2


def test_an_infirmary_heals_those_who_went_and_those_who_stayed(build):
    k = build("infirmary")
    k("set fen wounds 3")
    k.do("urgent", "--wounds ana=1")
    assert (k.reaper("Ana")["wounds"], k.reaper("Fen")["wounds"]) == (0, 1)


def test_a_palisade_slows_the_threat_and_blunts_an_attack(build):
    k = build("palisade")
    assert [k.do("urgent")[2] for _ in range(2)] == [3, 3]
    k.put(supplies=20, threat=10)
    assert k.see_through("rest") == (12, 10, 3)  # 20 - 5 - 3


def test_a_palisade_makes_the_defence_easier(keeper):
    keeper.put(threat=10).see_through("rest")
    walled = keeper.put(buildings="palisade", threat=10).job("defence")["chance"]
    keeper.see_through("rest")
    assert walled > keeper.put(buildings="none", threat=10).job("defence")["chance"] + 0.05


def test_a_radio_mast_brings_jobs_with_clues(build):
    k = build("radio mast")
    assert not any(job["reward"]["clue"] for job in k("jobs")["jobs"])
    k.do("urgent")
    job = next(job for job in k("jobs")["jobs"] if job["reward"]["clue"])
    k.do(job["kind"])
    assert len(k.heard("intelligence_gained")) == 1


def test_a_workshop_makes_a_kit_and_then_a_flare(build):
    k = build("workshop")
    k.do("urgent")
    k.do("urgent")
    assert "(was 1)" in k("set kits 0")["events"][0]["text"]
    assert "(was 1)" in k("set flares 0")["events"][0]["text"]


def test_a_range_trains_only_those_who_stayed_and_were_up(build):
    k = build("range")
    k("set eli bed 1")
    k.do("urgent", "--dead dee", body="no", recruit="yes")
    assert [each["xp"] for each in k.state["roster"]] == [2, 2, 2, 0, 0, 2, 0]


def test_building_needs_supplies_hands_and_room(keeper):
    assert "costs 6 supplies" in keeper.put(supplies=5).refused("build garden")
    keeper.put(supplies=40, people=7)("build garden")
    assert "costs 11 supplies" in keeper.put(supplies=8).refused("build garden")
    keeper.put(supplies=34)
    assert "takes 8" in keeper.refused("build range")
    keeper.put(people=20)("build range", "build workshop")
    assert "only 3" in keeper.refused("build palisade")
    assert len(keeper("build palisade --force")["state"]["camp"]["buildings"]) == 4


def test_a_building_whose_cost_is_changed_keeps_its_effect(newcomer):
    newcomer.write("season.yaml", {"buildings": {"garden": {"cost": 1}}})
    ours, his = (Library(home).season.buildings for home in (None, newcomer.home))
    assert (his["garden"].cost, his["garden"].supplies) == (1, ours["garden"].supplies)
    assert his["range"] == ours["range"]


def test_a_recruit_who_would_idle_a_building_is_asked_about_and_not_the_default(keeper):
    keeper.put(buildings="garden range workshop")
    assert keeper.see_through("recruit Gus") == (8, 12, 2)
    assert "workshop will stand idle" in keeper.asked["idle"]["text"]
    assert keeper.see_through("recruit Gus", idle="yes") == (6, 11, 2)
    assert keeper.heard("went_idle")[0]["buildings"] == ["workshop"]
    assert [each["name"] for each in keeper("camp")["buildings"] if each["working"]] == [
        "garden",
        "range",
    ]
    assert keeper.see_through("recruit Hal") == (4, 10, 2) and not keeper.asked


@pytest.mark.parametrize(("people", "default"), [(8, "no"), (9, "yes")])
def test_enter_in_a_debrief_idles_no_building(keeper, people, default):
    keeper.put(buildings="garden range", people=people, supplies=20)
    keeper.do("urgent", "--team dee,bo --dead dee", body="no")
    asked = keeper.asked["recruit"]
    assert (asked["default"], "range will stand idle" in asked["text"]) == (default, people == 8)


def test_a_loss_that_idles_a_building_is_told_before_and_after(keeper):
    keeper.put(buildings="garden range workshop")
    assert "workshop will stand idle" in str(keeper("jobs")["notices"])
    keeper.see_through("rest")
    assert "workshop stands idle" in keeper.heard("went_idle")[0]["text"]
