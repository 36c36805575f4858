"""A season begun in release 2 gets its cast and district, and keeps its past."""

import json
from collections import Counter

import pytest

from tests.player import FIXTURES
from tests.rules.story.telling import people
from tests.store.test_migrations import bring

pytestmark = pytest.mark.usefixtures("guessed_dangers")


def old(name):
    return json.loads((FIXTURES / name).read_text(encoding="utf-8"))


def exported(player):
    player(f'export "{(path := player.home / "now.json")}" --force')
    return json.loads(path.read_text(encoding="utf-8"))


def told(whole):
    steps = (each["step"] for each in whole["journal"])
    return [(step["summary"], [each["text"] for each in step["events"]]) for step in steps]


def story(player):
    return player.state["camp"] and (player("people")["people"], player("district")["places"])


@pytest.mark.parametrize("name", ["format-2.json", "format-2.sqlite", "format-2-records.json"])
def test_it_keeps_its_numbers_and_its_history(newcomer, name):
    bring(newcomer, name)
    was, now = old(name.replace(".sqlite", ".json")), exported(newcomer)
    camp, names = was["campaign"]["camp"], people(newcomer)
    assert {key: now["campaign"]["camp"][key] for key in camp} == camp
    assert now["campaign"]["stores"] == was["campaign"]["stores"] and told(now) == told(was)
    for before, after in zip(was["roster"], now["roster"], strict=True):
        assert {key: after[key] for key in before} == before
        assert after["trait"] and after["bond"] is None and after["name"] not in names
    assert len(set(names)) == len(newcomer("people")["people"]) == camp["people"]
    places = newcomer("district")["places"]
    assert len({each["site"] for each in places}) == 8
    assert {(each["state"], each["visits"]) for each in places} == {("unvisited", 0)}
    assert (newcomer.state["camp"]["event"], newcomer.state["camp"]["foe"]) == (None, None)


def test_the_named_number_the_count_at_every_step_back_and_forward(newcomer):
    """Twelve founded it, and it had eleven after the second week."""
    bring(newcomer, "format-2-records.json")
    eleven = story(newcomer)
    newcomer("undo")
    assert len(people(newcomer)) == newcomer.state["camp"]["people"] == 12
    assert story(newcomer)[0][:11] == eleven[0] and story(newcomer)[1] == eleven[1]
    newcomer("undo")
    assert newcomer.state["camp"] is None and "no camp" in newcomer.refused("people")
    newcomer("redo", "redo")
    assert story(newcomer) == eleven


def test_its_export_has_the_same_story_and_can_be_undone(newcomer):
    bring(newcomer, "format-2-records.json")
    before = story(newcomer)
    newcomer("undo")
    exported(newcomer)
    newcomer(f'import "{newcomer.home / "now.json"}" --name Copy')
    assert len(people(newcomer)) == 12
    newcomer("redo")
    assert story(newcomer) == before


def test_its_dead_stay_dead_and_its_first_week_brings_a_foe_and_an_event(newcomer):
    bring(newcomer, "format-2-open-camp.sqlite")
    if newcomer.question:
        newcomer("undo")
    newcomer("options dice app", "rest")
    while newcomer.question:
        newcomer("")
    camp = newcomer.state["camp"]
    assert Counter(each["status"] for each in newcomer.state["roster"]) == {
        "active": 5,
        "zombie": 1,
    }
    assert newcomer.reaper("Eli")["status"] == "zombie" and "Eli" not in people(newcomer)
    assert camp["event"] and camp["foe"]["met"] == 0 and len(people(newcomer)) == camp["people"]


def test_whoever_was_rescued_or_put_down_in_it_is_not_still_waiting(newcomer):
    """Marek was brought out in its first game. This copy has a nasty put down there too."""
    whole = old("format-2.json")
    (record,) = whole["games"]
    plan = whole["frozen"][record["scenario"]]
    for name, done in (("The Bride", True), ("The Groom", False)):
        plan["deployment"].append(plan["deployment"][0] | {"count": "1", "name": name})
        aim = {"name": name, "goal": "kill", "target": name, "place": None, "optional": True}
        plan["objectives"].append(plan["objectives"][0] | aim)
        record["objectives"][name] = done
    newcomer(f'import "{newcomer.write("old.json", json.dumps(whole))}"')
    assert exported(newcomer)["campaign"]["story"]["spent"] == ["Marek", "The Bride"]
