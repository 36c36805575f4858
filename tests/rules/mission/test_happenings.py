"""A scenario's events, and the effects that they share with chart rows."""

import pytest
import yaml

SHED = {"name": "Shed", "search": "finds", "searches": 4}


def told(player):
    return [event["text"] for event in player.events("encountered")]


def test_each_cue_tells_its_event_once(camp):
    camp.start(
        places=[{"name": "Vault", "locked": True}],
        objectives=[{"name": "Loot", "goal": "search", "place": "Vault", "actions": 2}],
        events=[
            {"turn": 2, "text": "Dusk.", "zombies": 2, "where": "Gate"},
            {"opened": "vault", "text": "Creak."},
            {"searched": "vault", "text": "Dust.", "zombies": 1, "where": "here"},
            {"met": "loot", "text": "Gold."},
        ],
    )
    heard = []
    for lines in (["open cruz vault h1"], ["search ana vault"], ["search bo vault"], ["z", ""]):
        camp(*lines)
        heard.append(told(camp))
    assert heard == [["Creak."], ["Dust."], ["Gold."], ["Dusk."]]
    assert camp.game["zombies"] == 8 + 1 + 2
    camp("undo")
    assert camp.game["zombies"] == 8 + 1
    camp("z", "")
    assert told(camp) == ["Dusk."]
    camp("move ana")
    assert told(camp) == []


def test_a_hit_lands_on_the_searcher(camp):
    camp.start(places=["Shed"], events=[{"searched": "Shed", "text": "Nails.", "hit": 2}])
    assert camp.asks("search bo shed") == ("wound", 2, 6)
    camp.reopen()
    camp("23")
    assert [figure["wounds"] for figure in camp.game["figures"]] == [0, 1, 0, 0]


def test_a_hit_with_no_searcher_lands_on_someone_standing(camp):
    camp.start(events=[{"turn": 2, "text": "A slate.", "hit": 1}])
    question = camp("leave ana", "set bo wounds 3", "z", "")["question"]
    assert question["figure"] in ("Cruz", "Dee")
    camp("6")
    assert camp.figure(question["figure"])["status"] == "dead"


def test_experience_and_supplies_come_home(camp):
    finds = [{"text": "Books.", "xp": 2, "supplies": 3}]
    camp.start(places=[SHED], charts={"finds": finds})
    camp("search bo shed")
    assert camp.game["supplies"] == 3
    camp("finish won 1")
    assert (camp.reaper("Ana")["xp"], camp.reaper("Bo")["xp"]) == (2, 4)


def test_an_objective_met_by_the_last_to_leave_still_gives_its_reward(camp):
    camp.start(
        "--team ana",
        objectives=[{"name": "Out", "goal": "leave"}],
        events=[
            {"met": "Out", "text": "Cheers.", "xp": 3},
            {"met": "Out", "text": "They wake.", "zombies": 5},
        ],
    )
    camp("leave ana", "finish won 1")
    assert told(camp) == ["Cheers."] and camp.reaper("Ana")["xp"] == 2 + 3


def test_several_texts_are_told_in_turn(camp):
    camp.start(places=[SHED], charts={"finds": [{"text": ["One.", "Two.", "Three."]}]})
    heard = []
    for name in ("ana", "bo", "cruz", "dee"):
        camp(f"search {name} shed")
        heard += told(camp)
    assert heard == ["One.", "Two.", "Three.", "One."]


def test_reload_neither_repeats_nor_loses_an_event(camp):
    camp.start(events=[{"turn": 1, "text": "Dawn."}])
    path = camp.home / "scenarios/yard.yaml"
    events = [{"turn": 2, "text": "Noon."}, {"turn": 1, "text": "Daybreak."}]
    camp.write("scenarios/yard.yaml", yaml.safe_load(path.read_text()) | {"events": events})
    camp("reload")
    assert told(camp) == []
    camp("z", "")
    assert told(camp) == ["Noon."]


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("events: [{text: Hm}]", "one cue"),
        ("events: [{text: Hm, turn: 1, searched: Shed}]", "one cue"),
        ("events: [{text: Hm, opened: Shed}]", "never shut"),
        ("events: [{text: Hm, met: Loot}]", "no objective"),
        ("events: [{text: Hm, turn: 9}]", "beyond the limit"),
        ("events: [{text: [], turn: 1}]", "text"),
        ("objectives: [{name: A, goal: hold}]", "needs somewhere"),
        ("objectives: [{name: A, goal: search, place: Shed, heavy: yes}]", "means nothing"),
        ("team: {split: [40, 2]}", "off the table"),
        ("fog: 0", "how far"),
    ],
)
def test_a_fault_in_a_new_key_is_given_with_its_line(camp, line, complaint):
    camp.write(
        "scenarios/x.yaml", f"name: X\nturns: 4\nentry_points: [N]\nplaces: [Shed]\n{line}\n"
    )
    (fault,) = camp.type("scenario check x")["faults"]
    assert fault["line"] == 5 and complaint in fault["message"]
