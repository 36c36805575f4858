"""Games played on paper, and a team brought in from it."""

import pytest

from tests.player import QUIET

OBJECTIVES = [
    {"name": "Get the ledger", "goal": "manual", "clue": 1},
    {"name": "Hold the shed", "goal": "hold", "place": "Shed"},
    {"name": "Find the diary", "goal": "manual", "optional": True, "clue": 1},
]


@pytest.fixture
def paper(camp):
    camp.write(
        "scenarios/yard.yaml", QUIET | {"places": [{"name": "Shed"}], "objectives": OBJECTIVES}
    )
    camp("follow haven")
    return camp


def stores(player):
    return player.session.umpire.read(lambda scene: scene.world.campaign.stores)


def clues(player):
    return {
        each["key"]: len(each["clues"]) for each in player("rumours")["rumours"] if each["clues"]
    }


def test_a_won_mission_keeps_its_clue(camp):
    camp("follow haven", 'record "Lights Out" --team ana --kills ana=1 --result won 1')
    assert clues(camp) == {"haven": 1}


@pytest.mark.parametrize(
    ("flags", "found"),
    [
        ("--result won", 1),
        ("--result lost", 0),
        ("--result won --objectives find", 2),
        ("--result lost --objectives 3", 1),
        ("--result won --objectives all --clues 1", 3),
    ],
)
def test_objectives_and_searches_give_their_clues(paper, flags, found):
    paper(f"record yard --team ana --kills ana=1 {flags} {'no 1' if 'lost' in flags else '1'}")
    assert paper.state["games_played"] == 1 and paper.state["clues"] == found


def test_finds_are_stored_and_a_survivor_may_join(paper):
    line = 'record yard --team ana --result won --finds "supplies=2, 2 kits, flare" --survivors 1 1'
    assert paper.asks(line)[0] == "join"
    paper("yes")
    assert stores(paper).listed() == ["1 flare", "2 medical kits", "2 supplies"]
    assert len(paper.state["roster"]) == 7


@pytest.mark.parametrize(
    "flags", ["--objectives 4", "--objectives dance", "--clues -1", "--finds gold", "--survivors x"]
)
def test_a_slip_in_the_flags_records_nothing(paper, flags):
    assert paper.refused(f"record yard --result won {flags}")


def test_flags_leave_only_the_result_and_the_debrief_to_ask(paper):
    assert paper.asks("record yard --team ana,bo --kills ana=1")[0] == "result"
    assert "not done" not in paper.said
    assert [paper.asks(answer)[0] for answer in ("lost", "nobody")] == ["who_left", "rumour"]


def test_with_no_flags_it_asks_for_the_rest_and_once_who_was_left(paper):
    paper("record yard", "", "", "bo 3", "")
    assert paper.asks("lost")[0] == "objectives"
    assert paper.asks("3")[0] == "finds"
    assert paper("kit, clue")["question"]["default"] == "Bo"
    paper("dee", "1", "1", "no")
    assert [paper.reaper(name)["status"] for name in ("Bo", "Dee")] == ["active", "eaten"]
    assert (paper.state["clues"], stores(paper).kits) == (2, 1)


def test_a_lost_defence_asks_little(keeper):
    keeper.put(threat=10).do("defence", "--kills ana=1", result="lost")
    assert "who_left" in keeper.asked and not keeper.asked.keys() & {"hold", "left_behind"}


def test_a_team_from_paper_is_set_up_between_games(paper):
    paper("set kits 2", "set flares 1", "set ana games 7", "set clues 3")
    assert (stores(paper).kits, stores(paper).flares, paper.reaper("Ana")["games"]) == (2, 1, 7)
    assert (paper.state["clues"], clues(paper)) == (3, {"haven": 3})
    paper("set clues 1")
    assert (paper.state["clues"], clues(paper)) == (1, {"haven": 1})
    paper("undo")
    assert clues(paper) == {"haven": 3} and paper.refused("set clues -1")
    assert paper("set clues 100")["question"] is None and paper.reaper("Ana")["xp"] == 0
    paper("set clues 0")
    assert clues(paper) == {}
