import pytest

import campaign

ANSWERS = ["2ft", "12", "no", "2 runners and a brute", "3 raiders, 1 survivor", "no"]
ANSWERS += ["Chapel", "", "8 by 5", "", "3 Wrecked car 3x1.5", ""]
MADE = {
    "table": [24, 24],
    "miniatures": {"zombie": 12, "runner": 2, "brute": 1, "hostile": 3, "survivor": 1},
    "stand_ins": False,
    "terrain": [
        {"name": "Chapel", "kind": "building", "size": [8, 5], "count": 1},
        {"name": "Wrecked car", "kind": "cover", "size": [3, 1.5], "count": 3},
    ],
}


def edit(*answers):
    return campaign.run("collection", "edit", *answers)


def owned():
    return campaign.run("collection")["collection"]


def test_answers_trail_the_command_and_become_the_defaults(newcomer):
    assert edit(*ANSWERS)["collection"] == MADE == owned()
    assert edit()["question"]["default"] == "24 x 24"
    assert edit("30", *[""] * 6)["collection"] == MADE | {"table": [30, 30]}
    assert [path.name for path in newcomer.home.iterdir()] == ["collection.yaml"]


@pytest.mark.parametrize("more", [[], ["quit"], ["lots of them"]])
def test_nothing_is_written_before_the_last_answer(newcomer, more):
    reply = edit("2ft", *more)
    assert reply["ok"] == (more != ["lots of them"])
    if more != ["quit"]:
        assert (reply["question"]["default"], reply["answers"]) == ("enough", ["2ft"])
    assert not (newcomer.home / "collection.yaml").exists()


@pytest.mark.parametrize("words", [["collection", "edit"], ["play"]])
def test_piped_answers_with_slips(newcomer, words):
    lead = ["collection edit"] if words == ["play"] else []
    lines = [*lead, "back", "3x4", "4ft", "back", *ANSWERS]
    done = newcomer.shell(*words, stdin="\n".join(lines) + "\n")
    assert done.returncode == 0
    assert "add ft or cm" in done.stderr
    assert owned() == MADE


def test_the_end_of_the_input_changes_nothing(newcomer):
    assert "as it was" in newcomer.shell("collection", "edit", stdin="2ft\n12\n").stdout
    assert campaign.run("collection")["default"]


def test_line_by_line_leaves_a_games_question_open(table):
    asked = table("fire ana short")["question"]
    assert not table.type("collection edit huge")["ok"]
    assert table(*ANSWERS)["collection"] == MADE
    assert table.last["question"] == asked


def test_pieces_are_changed_and_dropped_by_name():
    edit(*ANSWERS)
    edit(*[""] * 6, "0 chapel", "wrecked car", "", "", "5", "No: #1 {hut} 2x2", "wood", "")
    pieces = [(each["name"], each["count"]) for each in owned()["terrain"]]
    assert pieces == [("Wrecked car", 5), ("No: #1 {hut}", 1)]


def test_a_file_made_by_hand_is_kept(newcomer):
    texts = [
        b"table: [30, 30] # the desk\n",
        b"table: [30, 30]\nminiatures: {runer: 2}\n",
        b"[\xff",
    ]
    for number, text in enumerate(texts, 1):
        newcomer.write("collection.yaml", text)
        assert edit()["question"]["default"] == ("30 x 30" if number < 3 else "36 x 36")
        assert edit(*ANSWERS[:5], *(["no"] if number == 3 else []), "")["ok"]
        assert (newcomer.home / f"collection-old-{number}.yaml").read_bytes() == text


def test_a_refusal_points_here(newcomer):
    newcomer.write("collection.yaml", "miniatures: {zombie: 0}")
    assert newcomer.type("generate")["error"].endswith(": collection edit")


YARD = {
    "name": "Yard",
    "table": [36, 24],
    "entry_points": ["Gate"],
    "places": [
        {"name": "Hut", "kind": "building", "size": [4, 4], "at": [5, 5]},
        {"name": "Hall", "kind": "building", "size": [10, 6], "at": [20, 5]},
        {"name": "Fence", "kind": "wall", "size": [20, 1], "at": [18, 20]},
    ],
    "deployment": [{"count": 30}, {"type": "brute"}],
    "humans": [{"who": "raider", "count": "d3"}, {"who": "sentry"}],
}
# The barn would do for the hut, but must be left for the hall.
BARN = {"name": "Barn", "kind": "building", "size": [5, 8]}
SHED = {"name": "Shed", "kind": "building", "size": [3, 3]}
HEDGE = {"name": "Hedge", "kind": "wall", "size": [6, 1], "count": 2}
ENOUGH = {
    "table": [24, 36],
    "miniatures": {"zombie": 5, "hostile": 4},
    "terrain": [BARN, SHED, HEDGE],
}


def yard(player):
    player.write("scenarios/yard.yaml", YARD)
    return next(each for each in player("scenarios")["scenarios"] if each["name"] == "Yard")


@pytest.mark.parametrize(
    ("change", "lacks"),
    [
        ({}, []),
        ({"table": "60x90cm"}, []),
        ({"table": [30, 30]}, ['a table 36" by 24"']),
        ({"terrain": [SHED | {"count": 2}, HEDGE]}, ['1 more building about 10" by 6"']),
        ({"terrain": []}, ["2 buildings", '20" of wall']),
        ({"stand_ins": False}, ["1 brute"]),
        ({"miniatures": {"looter": 1}}, ["3 more hostiles"]),
    ],
)
def test_what_a_mission_lacks(newcomer, change, lacks):
    newcomer.write("collection.yaml", ENOUGH | change)
    mission = yard(newcomer)
    assert (mission["fits"], mission["lacks"]) == (not lacks, lacks)


def test_nothing_is_claimed_without_a_sound_collection(newcomer):
    assert yard(newcomer)["fits"] is None
    newcomer.write("collection.yaml", "table: big")
    assert yard(newcomer)["fits"] is None
    assert "collection.yaml:1:8" in newcomer.last["collection_error"]
