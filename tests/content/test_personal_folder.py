def test_his_files_add_to_ours_and_are_marked(camp):
    camp.write("weapons.yaml", "Rifle: {short: 15}\nbow: {short: 1, medium: 2, long: 3}")
    camp.write("types.yaml", "zombie: {melee: 4}\nhound: {move: 9}")
    camp.write("skills.yaml", "Butcher: {actions: [strike, strike], melee_dice: 1}")
    camp.write("rules.yaml", "skill cost: 0")
    camp.write("rumours.yaml", "ark: {name: The Ark, text: A boat., clues: [It floats.]}")
    camp.write("charts/Town.yml", "[All mine]")
    camp("learn bo butcher", "equip dee bow", "follow ark")
    camp.start()
    assert camp.asks("fire ana 15") == ("hit", 4, 4)
    assert camp.asks("h0", "place 1 hound", "melee bo h0 h0", "melee bo --with hound") == (
        "attack",
        3,
        4,
    )
    assert camp.asks("h0") == ("defence", 4, 4)
    assert "It floats." in camp("h0", "finish won 6")["events"][-3]["text"]
    assert camp("roll town")["text"] == "All mine"
    for listing, name in (
        ("skills", "Butcher"),
        ("charts", "town"),
        ("scenarios", "Yard"),
        ("rumours", "The Ark"),
    ):
        assert [each["name"] for each in camp(listing)[listing] if each["yours"]] == [name]
    assert camp("rules")["yours"]["weapons"] == ["bow", "rifle"]


def test_one_broken_file_does_not_stop_the_others(camp):
    camp.write("weapons.yaml", "rifle: {shrot: 15}")
    camp.write("charts/reaction.yaml", "rows: [")
    camp.write("scenarios/bad.yaml", b"\xff\xfe\x00")
    camp.write("rules.yaml", "hit_short: 3")
    camp.start()
    assert "weapons.yaml:1:9" in camp.said and "reaction.yaml" in camp.said
    assert camp.asks("react", "fire ana 10") == ("hit", 4, 3)
    assert len(camp("scenarios")["scenarios"]) == 13
    assert len(camp.refused("scenario check").splitlines()) == 3


def test_a_game_keeps_its_rules_until_they_are_reloaded(table):
    table.write("rules.yaml", "hit_short: 2")
    table.reopen()
    assert table.asks("fire ana short")[2] == 4
    assert table.asks("undo", "reload", "fire ana short")[2] == 2
    assert table.asks("undo", "undo", "fire ana short")[2] == 4


def test_a_chart_added_in_mid_game_can_be_rolled(table):
    table.write("charts/late.yaml", "[{text: More, zombies: 2}]")
    assert table("encounter late")["state"]["game"]["zombies"] == 10


def test_scenario_new_is_playable_and_never_overwrites(camp, tmp_path):
    camp(
        'scenario new "Bob\'s: #1"',
        'scenario new "Vespers" --from evensong',
        f'scenario new "{tmp_path}/my-yard.yaml"',
    )
    assert "--force" in camp.refused("scenario new vespers")
    assert camp("start bob")["state"]["game"]["scenario"] == "Bob's: #1"
    assert len(camp("abandon", "start vespers")["state"]["game"]["figures"]) == 7
    assert camp(f'scenario show "{tmp_path}/my-yard.yaml"')["scenario"]["name"] == "My Yard"
