"""Each skill is tried with and without it, so a skill that does nothing fails."""

import pytest

SHELF = {"shelf": {"dice": "d6", "rows": {"1-5": "Dust", 6: {"text": "Note", "clue": 1}}}}


def asks(*lines):
    return lambda player: player.asks(*lines)


def allows(*lines):
    return lambda player: bool(player(*lines[:-1])) and player.type(lines[-1])["ok"]


def shows(name, field, *lines):
    return lambda player: player(*lines) and player.figure(name)[field]


def heals(player):
    player("set dee wounds 2", "finish won 1")
    return player.reaper("Dee")["wounds"]


def sneaks(player):
    player("sneak bo")
    return player.said.split("up to ")[1][0]


def scrounges(player):
    player("options dice table", "search bo shop 1")
    if player.last["question"]:
        player("6", "2")
    return player.state["clues"]


CASES = [
    ("Headhunter", asks("fire bo short h1"), ("wound", 1, 6), ("wound", 1, 5)),
    ("Headhunter", asks("melee bo h1 h0"), ("wound", 1, 6), ("wound", 1, 6)),
    ("Skullcracker", asks("z bo h0 h1"), ("wound", 1, 6), ("wound", 1, 5)),
    ("Double Tap", allows("fire bo s h0", "fire bo s h0"), False, True),
    ("Double Tap", allows("fire bo s h0", "move bo"), False, False),
    ("Run and Gun", allows("move bo", "fire bo s h0"), False, True),
    ("Run and Gun", allows("fire bo s h0", "move bo"), False, True),
    ("Charger", allows("move bo", "melee bo"), False, True),
    ("Charger", asks("melee bo --charge --force"), ("attack", 2, 4), ("attack", 3, 4)),
    ("Charger", asks("melee bo"), ("attack", 2, 4), ("attack", 2, 4)),
    ("Marksman", shows("Bo", "aim", "aim bo", "z", "", "aim bo"), 2, 3),
    ("Tough", asks("set bo wounds 1", "fire bo short"), ("hit", 3, 6), ("hit", 3, 4)),
    ("Tough", shows("Bo", "move", "set bo wounds 2"), 5, 5),
    ("Stretcher Bearer", shows("Bo", "move", "set dee wounds 3", "carry bo dee"), 5, 6),
    ("Stretcher Bearer", allows("set dee wounds 3", "carry bo dee", "move bo"), False, True),
    ("Leader", asks("cool ana 7 3"), ("cool", 2, 4), ("cool", 2, 3)),
    ("Leader", asks("cool bo 7 3"), ("cool", 2, 4), ("cool", 2, 4)),
    ("Medic", heals, 2, 1),
    ("Scout", sneaks, "3", "6"),
    ("Scout", asks("set turn 5", "fire bo short"), ("hit", 3, 5), ("hit", 3, 4)),
    ("Scrounger", scrounges, 0, 1),
]


@pytest.mark.parametrize(("skill", "probe", "without", "with_it"), CASES)
@pytest.mark.parametrize("learned", [False, True])
def test_skill(camp, skill, probe, without, with_it, learned):
    if learned:
        camp(f"learn bo {skill} --force")
    camp.start(nightfall=5, places=[{"name": "Shop", "search": "shelf"}], charts=SHELF)
    assert probe(camp) == (with_it if learned else without)


def test_every_skill_has_a_case_and_its_requirement(camp):
    needs = {skill["name"]: skill["needs"] for skill in camp("skills")["skills"]}
    assert needs.keys() == {case[0] for case in CASES}
    assert needs["Double Tap"] == {"ranged": 5} and needs["Run and Gun"] == {"ranged": 4, "cool": 3}


@pytest.mark.parametrize(("answer", "needs"), [("yes", 2), ("no", 3)])
def test_a_leader_who_may_be_elsewhere_is_asked_about(table, answer, needs):
    table("set bo skills leader")
    assert table.asks("cool ana 4 1")[0] == "leader"
    assert table.asks(answer) == ("cool", 2, needs)


def test_a_medic_chooses_among_the_wounded_and_must_come_home(table):
    table("set bo skills medic", "set ana wounds 1", "set dee wounds 2")
    assert table("finish won")["question"]["options"] == ["Ana", "Dee"]
    table("ana", "1")
    assert (table.reaper("Ana")["wounds"], table.reaper("Dee")["wounds"]) == (0, 2)
    assert table.asks("undo", "set bo status dead", "finish won")[0] == "rumour"
