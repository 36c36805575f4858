import pytest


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


def test_a_broken_file_that_no_game_needs_stops_nothing(camp):
    camp.write("charts/attic.yaml", "rows: [")
    camp.write("scenarios/bad.yaml", b"\xff\xfe\x00")
    camp.write("rules.yaml", "hit_short: 3")
    camp.start()
    assert "attic.yaml" in camp.said
    assert camp.asks("react", "fire ana 10") == ("hit", 4, 3)
    assert len(camp("scenarios")["scenarios"]) == 13
    camp.write("weapons.yaml", "rifle: {shrot: 15}")
    assert len(camp.refused("scenario check").splitlines()) == 3


@pytest.mark.parametrize("name", ["season.yml", "Season.YAML", "season.yaml.txt"])
def test_a_rule_file_is_found_however_his_editor_named_it(camp, name, guessed_dangers):
    camp.write(name, "people: 17")
    assert camp("take 1")["state"]["camp"]["people"] == 17


def test_one_of_our_charts_is_not_hidden_by_accident(camp):
    ours = camp("chart show night")["rows"]
    source = camp.write("in/night.csv", "d2,Result\n1,Owls\n2,Bats\n")
    for flags in ("", "--name Town"):
        error = camp.refused(f'chart import "{source}" {flags}')
        assert "--name" in error and "--force" in error
    camp(f'chart import "{source}" --name dusk')
    assert camp("chart show night")["rows"] == ours
    camp(f'chart import "{source}" --force')
    assert [row["text"] for row in camp("chart show night")["rows"]] == ["Owls", "Bats"]


def test_his_own_chart_is_not_hidden_by_another_spelling_of_its_file(camp):
    old = camp.write("charts/Dusk.yml", "[Moths]")
    source = camp.write("in/dusk.csv", "d2,Result\n1,Owls\n2,Bats\n")
    assert "--force" in camp.refused(f'chart import "{source}"')
    camp(f'chart import "{source}" --force')
    assert list(old.parent.iterdir()) == [old] and "Owls" in old.read_text()


@pytest.mark.parametrize("line", ["evensong --from first-light", "generated", "job-2"])
def test_one_of_our_missions_is_not_hidden_by_accident(camp, line):
    assert "another" in camp.refused(f"scenario new {line}")
    assert not (camp.home / "scenarios").exists()


def test_a_job_can_be_kept_as_a_scenario(camp, guessed_dangers):
    job = camp("scenario show job-2")["scenario"]
    camp("scenario new Mine --from job-2")
    assert camp("scenario show mine")["scenario"] == job | {"name": "Mine"}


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
