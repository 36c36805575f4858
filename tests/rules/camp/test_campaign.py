import pytest


def tallies(player, field):
    return {reaper["name"]: reaper[field] for reaper in player.state["roster"][:6]}


@pytest.mark.parametrize(
    ("stats", "legal"),
    [
        ((3, 3, 1), True),
        ((5, 1, 1), True),
        ((3, 3, 2), False),
        ((4, 3, 0), False),
        ((2, 2, 2), False),
    ],
)
def test_a_recruit_has_exactly_seven_points(camp, stats, legal):
    assert camp.type("recruit Gus --ranged {} --melee {} --cool {}".format(*stats))["ok"] == legal


def test_rolled_recruits_are_legal_and_never_share_a_name(camp):
    camp(*["recruit"] * 70)
    roster = camp.state["roster"]
    assert len({reaper["name"].lower() for reaper in roster}) == 76
    for reaper in roster:
        stats = [reaper[stat] for stat in ("ranged", "melee", "cool")]
        assert (sum(stats), min(stats) >= 1, reaper["move"]) == (7, True, 6)


def test_ten_games(camp):
    # Game 1, won. Ana 1+1+2 (three kills, capped), Bo 1+1+1, Cruz and Dee 2.
    camp.start()
    camp("kill ana", "kill ana", "kill ana", "kill bo", "set cruz wounds 2", "finish won 6 haven")
    assert tallies(camp, "xp") == {"Ana": 4, "Bo": 3, "Cruz": 2, "Dee": 2, "Eli": 0, "Fen": 0}

    # Game 2, lost. Cruz is the least fit, so sits out and heals. Bo is left behind and returns.
    camp("start yard", "set bo wounds 3", "finish lost no yes 4 no no 1 no")
    assert tallies(camp, "xp") == {"Ana": 5, "Bo": 3, "Cruz": 2, "Dee": 3, "Eli": 1, "Fen": 0}
    assert (camp.reaper("Bo")["status"], camp.reaper("Cruz")["wounds"]) == ("zombie", 1)

    # Game 3, won. Bo is on the table by name, and survives it.
    camp("start yard")
    assert camp.game["zombies"] == 9 and "Place Bo" in camp.said
    camp("finish won 6 no")
    assert tallies(camp, "wounds")["Cruz"] == 0

    # Game 4, won. Dee puts Bo down. Ana, on 7, buys Headhunter first.
    camp("learn ana headhunter", "start yard", "fire dee short h1 6 --at bo", "finish won 2 no")
    assert camp.reaper("Bo")["status"] == "dead"
    assert "put down by Dee in game 4" in camp.reaper("Bo")["fate"]
    assert tallies(camp, "xp") == {"Ana": 3, "Bo": 3, "Cruz": 4, "Dee": 8, "Eli": 5, "Fen": 2}

    # Game 5, won. Dee pays 4+3 for Ranged 4, and rolls it. Eli is carried off with three wounds.
    camp("improve dee ranged", "start yard")
    assert camp.game["zombies"] == 8
    assert camp.asks("fire dee short") == ("hit", 4, 4)
    camp("h0", "set eli wounds 3", "carry cruz eli", "leave cruz --force", "finish won 6 no")
    assert "sit this game out" in camp.refused("start yard --team eli")

    # A rest and games 6 and 7 bring Eli from three wounds to none. The fourth clue comes in game 7.
    camp("options dice table", "rest 7", "options dice mixed")
    assert "just rested" in camp.refused("rest")
    camp("start yard", "finish won 5 no")
    assert camp.reaper("Eli")["wounds"] == 1
    assert "locked" in camp.refused("start gannet")
    camp("start yard", "finish won 6 no")
    haven = camp("rumours")["rumours"][1]
    assert (len(haven["clues"]), haven["finished"], camp.state["clues"]) == (4, True, 4)

    # Game 8, lost, fought with the laptop shut. Fen dies, and the team of four takes one recruit.
    camp("record Bridge --team ana,fen --kills ana=1 --dead fen --result lost no 1 yes")
    assert len(camp.state["roster"]) == 7

    # Game 9 is the final mission, and game 10 is played on after the ending.
    camp("start gannet --team ana,dee", "finish won 1 no")
    assert camp.events("campaign_ended")
    camp("start yard --team cruz,eli", "finish won 1 no")
    assert camp.state["games_played"] == 10
    assert tallies(camp, "xp") == {"Ana": 13, "Bo": 3, "Cruz": 12, "Dee": 9, "Eli": 9, "Fen": 6}
    assert tallies(camp, "games") == {"Ana": 9, "Bo": 2, "Cruz": 6, "Dee": 8, "Eli": 5, "Fen": 4}
    assert [game["game"] for game in camp("show eli")["history"]] == [2, 3, 4, 5, 10]


@pytest.mark.parametrize(("die", "status"), [(3, "eaten"), (4, "zombie")])
def test_left_behind(table, die, status):
    table("set bo wounds 3")
    assert table("finish won")["question"]["default"] == "yes"
    assert table.asks("") == ("return", 1, 4)
    table(str(die), "1", "no")
    assert (table.reaper("Bo")["status"], table.reaper("Bo")["xp"]) == (status, 0)


def test_after_a_loss_only_those_on_the_table_are_asked_about(table):
    table("leave ana", "set bo status dead", "finish")
    assert table.last["question"]["default"] is None
    asked = [table(line)["question"] for line in ("lost", "", "")]
    assert [(q["key"], q["figure"], q["default"]) for q in asked] == [
        ("left_behind", "Cruz", "no"),
        ("left_behind", "Dee", "no"),
        ("rumour", None, None),
    ]


def test_a_wiped_out_team_is_made_up_to_four(table):
    table(*(f"set {name} status dead" for name in "abcd"), "finish lost 1 yes")
    assert sum(reaper["status"] == "active" for reaper in table.state["roster"]) == 4


def test_the_debrief_applies_once_and_undo_takes_it_back_whole(table):
    table("kill ana", "set bo status dead")
    before = table.state
    assert table.reaper("Ana")["kills"] == 0
    after = table("finish won 6 vaccine yes")["state"]
    assert "No game" in table.refused("finish")
    assert table("undo")["state"] == before
    assert table("finish won 6 vaccine yes")["state"] == after


@pytest.mark.parametrize(
    ("ending", "clues", "played"), [("finish lost n n n n 1 vaccine", 2, 1), ("abandon", 0, 0)]
)
def test_clues_from_finds_and_objectives_outlast_a_loss_but_not_abandoning(
    camp, ending, clues, played
):
    goal = {"name": "Map", "optional": True, "clue": 1}
    camp.start(objectives=[goal], charts={"desk": [{"text": "Note", "clue": 1}]})
    camp("encounter desk", "objective map done", ending)
    assert (camp.state["clues"], camp.state["games_played"]) == (clues, played)


@pytest.mark.parametrize(
    ("goal", "lines"),
    [
        ({"goal": "kill", "count": 2}, ["kill ana", "kill bo"]),
        ({"goal": "leave", "figures": 2}, ["leave ana", "leave bo"]),
        ({"goal": "survive"}, ["z none", "z none"]),
        ({"goal": "manual"}, ["move ana", "objective job done"]),
    ],
)
def test_the_result_is_proposed_from_the_objectives(camp, goal, lines):
    camp.start(turns=2, objectives=[{"name": "Job"} | goal])
    assert camp(lines[0], "finish")["question"]["default"] == "lost"
    assert camp("undo", lines[1], "finish")["question"]["default"] == "won"


def test_spending_experience(camp):
    camp("set bo xp 6")
    assert "costs 7" in camp.refused("improve bo ranged")
    assert "Ranged 4" in camp.refused("learn bo head")
    assert camp("roster")["can_buy"] == {"Bo": ["melee", "cool"]}
    camp("improve bo cool")
    assert (camp.reaper("Bo")["cool"], camp.reaper("Bo")["xp"]) == (3, 0)


def test_rest_may_repeat_while_nobody_is_fit(newcomer):
    newcomer("new Solo --empty --seed 1 --option dice=table", "recruit Gus", "set gus wounds 3")
    assert "rest" in newcomer.refused("start first")
    newcomer("rest 7", "set gus wounds 3", "rest 3")
    assert newcomer.reaper("Gus")["wounds"] == 2
    assert newcomer("roster")["stores"]["flares"] == 1


def test_weapons_labels_and_retirement(camp):
    assert "no spare crossbow" in camp.refused("equip bo crossbow")
    camp("equip bo mg", "set bo rank Corporal", "retire ana")
    camp.start()
    assert (camp.game["figures"][0]["name"], camp.figure("Bo")["weapon"]) == ("Bo", "mg")
    assert (camp.reaper("Bo")["rank"], camp.reaper("Ana")["status"]) == ("Corporal", "retired")


def test_truths_differ_between_campaigns_and_stay_hidden(newcomer):
    early, late = set(), set()
    for seed in range(9):
        newcomer(f"new C{seed} --seed {seed}", "follow vaccine")
        newcomer.start()
        newcomer("set clues 4", "finish won 1")
        clues = newcomer("rumours")["rumours"][0]["clues"]
        early.add(tuple(clues[:2]))
        late.add(clues[3])
        assert "half_true" not in str(newcomer.last) and "trap" not in str(newcomer.last)
    assert (len(early), len(late)) == (1, 3)


def test_a_six_still_gives_something_when_every_rumour_is_finished(table):
    table("set clues 12", "finish won 1 vaccine haven", "start yard", "finish won 6")
    assert table.reaper("Ana")["xp"] == 2 + 2 + 1


def test_recording_a_game_by_questions(camp):
    camp("set fen status zombie", "record Lane")
    keys = [
        camp(line)["question"]["key"]
        for line in ("a, b, c", "a 2, c", "b 3, c 1", "", "fen cruz", "won", "", "no")
    ]
    assert keys == [
        "kills",
        "wounds",
        "dead",
        "put_down",
        "result",
        "finds",
        "left_behind",
        "rumour",
    ]
    camp("1", "no")
    assert tallies(camp, "xp") == {"Ana": 4, "Bo": 2, "Cruz": 3, "Dee": 0, "Eli": 0, "Fen": 0}
    assert "put down by Cruz" in camp.reaper("Fen")["fate"]


@pytest.mark.parametrize(("result", "default"), [("won", "no"), ("lost no", "yes")])
def test_a_figure_still_being_carried_is_presumed_home_only_after_a_win(table, result, default):
    question = table("set bo wounds 3", "carry ana bo", f"finish {result}")["question"]
    assert (question["figure"], question["default"]) == ("Bo", default)


@pytest.mark.parametrize("line", ["remove 1", "set zombies 0", "kill ana zombie"])
def test_every_way_of_taking_off_a_returned_reaper_lays_him_to_rest(camp, line):
    camp("set bo status zombie")
    camp.start(deployment=[])
    camp(line, "finish won 1 no")
    assert camp.reaper("Bo")["status"] == "dead"


def test_a_recorded_title_is_taken_as_typed(camp):
    camp("record The Bridge", "ana bo", "ana=2,bo=1", "", "", "won", "", "1")
    assert camp("show ana")["history"][0]["scenario"] == "The Bridge"
    assert (camp.reaper("Ana")["kills"], camp.reaper("Bo")["kills"]) == (2, 1)


def test_a_kill_for_one_who_stayed_at_home_is_explained(camp):
    error = camp.refused("record Bridge --team ana,bo --kills fen=1")
    assert "Fen did not play: the team was Ana and Bo. To change the team" in error
    camp("record Bridge", "")
    assert "change the team: back" in camp.refused("fen 1")
    assert camp.asks("back", "ana, fen", "fen 1")[0] == "wounds"
