TEAM = ["Ana", "Bo", "Cruz", "Dee"]


def draw(player, card=""):
    player(f"draw {card}")
    return player.events("card_drawn")[0]["card"]


def test_each_card_comes_up_once_and_only_its_figure_acts(camp):
    camp.start("--option initiative=cards")
    assert "draw" in camp.refused("move ana")
    drawn = []
    for _ in range(5):
        drawn.append(card := draw(camp))
        if card != "Joker":
            camp.refused(f"move {next(name for name in TEAM if name != card)}")
            camp(f"move {card}")
    assert sorted(drawn) == [*TEAM, "Joker"]
    assert "Every card" in camp.refused("draw")


def test_the_joker_brings_the_encounter_check_forward(camp):
    camp.start("--option initiative=cards --option dice=table", encounters="town")
    assert camp.asks("draw joker") == ("encounter", 1, 6)
    assert camp.asks("1", "z", "3", "") is None
    assert camp.asks("z", "3", "")[0] == "encounter"


def test_end_turn_starts_the_zombie_phase(camp):
    camp.start("--option initiative=sudden")
    camp("draw AS", "move ana", "draw ace-of-hearts")
    assert "does nothing" in camp.said
    assert camp.asks("draw joker")[0] == "contacts"
    assert "No action for Bo, Cruz and Dee" in camp.said
    camp("")
    assert camp.game["turn"] == 2


def test_sudden_gives_each_figure_two_chances_in_three(camp):
    camp.start("--option initiative=sudden --team ana", deployment=[])
    acted = 0
    for turn in range(1, 151):
        while camp.game["turn"] == turn:
            acted += draw(camp) == "Ana"
    # 100 expected, with a standard deviation under 6. One card each would give 75.
    assert 85 < acted < 115


def test_a_real_pack(camp):
    camp.start("--option initiative=cards --option deck=real")
    assert "2S for Bo" in camp.said
    assert camp.asks("draw")[0] == "card"
    assert "not in the deck" in camp.refused("KD")
    camp("2♠", "move bo")
    assert camp.game["on_card"] == "Bo"


def test_casualties_leave_the_deck_and_newcomers_join(camp):
    chart = [{"text": "Hello", "humans": 1}]
    camp.start("--option initiative=cards", charts={"door": chart})
    camp("set bo status dead", "set cruz wounds 3", "encounter door")
    newcomer = camp.game["figures"][4]["name"]
    assert {draw(camp) for _ in range(4)} == {"Ana", "Dee", newcomer, "Joker"}
    camp.refused("draw")


def test_the_deck_survives_undo_and_a_restart(camp):
    camp.start("--option initiative=cards")
    first = [draw(camp) for _ in range(5)]
    camp("undo", "undo", "undo")
    camp.reopen()
    assert [draw(camp) for _ in range(3)] == first[2:]


def test_undoing_a_change_of_initiative_leaves_a_game_that_goes_on(table):
    assert "any order" in table.refused("draw")
    table("options initiative cards", "draw", "undo", "undo", "move ana", "z", "")
    assert table.game["turn"] == 2
