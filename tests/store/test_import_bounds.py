"""Import refuses what could not have been typed, and takes whatever play can reach."""

import json
from functools import reduce

import pytest

from tests.player import Player


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    """One game played and another in progress, with a step to redo."""
    player = Player(tmp_path_factory.mktemp("exporter"))
    player("new Fall --seed 1", "set ana xp 3")
    player.start()
    player("kill ana", "note Quiet", "finish won 1", "start yard", "kill bo")
    player("set ana xp 9", "undo", f'export "{player.home}/f.json"')
    return (player.home / "f.json").read_text(encoding="utf-8")


def _key(part, key):
    return int(key) if isinstance(part, list) else key


def changed(exported, place, value):
    """`place` is a dotted path. It may begin at the game's frozen scenario."""
    data = json.loads(exported)
    place = place.replace("SCENARIO", f"frozen.{data['game']['scenario']}")
    *parents, last = place.split(".")
    holder = reduce(lambda part, key: part[_key(part, key)], parents, data)
    last = _key(holder, last)
    assert "patches" in parents or holder[last] != value
    holder[last] = value
    return json.dumps(data)


@pytest.mark.parametrize(
    ("place", "value"),
    [
        ("campaign.games_played", 0),
        ("campaign.games_played", 2),
        ("campaign.name", "Fall\x1b[2J"),
        ("campaign.name", ""),
        ("campaign.stores.kits", -1),
        ("roster.0.ranged", 10**9),
        ("roster.0.ranged", 101),
        ("roster.0.melee", -1),
        ("roster.0.xp", 2**63 - 1),
        ("roster.0.xp", -1),
        ("roster.0.wounds", 101),
        ("roster.0.name", "A\x07na"),
        ("roster.0.name", "A\nna"),
        ("roster.0.name", "A" * 500),
        ("roster.0.name", "Bo"),
        ("game.kills.0.by", 99),
        ("game.kills.0.reaper", 99),
        ("game.figures.0.reaper", 99),
        ("game.figures.0.ranged", 10**9),
        ("game.figures.0.aim", 10**9),
        ("game.figures.0.kills", 2**63 - 1),
        ("game.figures.0.name", "A\x1bna"),
        ("game.nasties.0.count", 10**9),
        ("game.nasties.0.count", -1),
        ("game.turn", 0),
        ("games.0.team.0.reaper", 99),
        ("games.0.name", "Yard\x1b[2J"),
        ("games.0.notes.0", "Quiet\x1b[2J"),
        # What undo would bring back, and then what redo would.
        ("journal.0.patches.reaper/1.ranged", 10**9),
        ("journal.0.patches.reaper/1.name", "A\x1bna"),
        ("journal.1.patches.campaign.games_played", 5),
        ("journal.2.patches.game.nasties.2.0.count", 10**9),
        ("journal.2.patches.game.nasties.1", 10**12),
        ("journal.2.patches.game.turn", {"a": 1}),
        ("journal.3.patches.game.notes", ["items", 1, {"0": "Quiet\x1b[2J"}]),
        ("journal.4.patches.game.1.notes.0", "Quiet\x1b[2J"),
        ("journal.-1.patches.reaper/1.xp", 2**63 - 1),
        ("SCENARIO.deployment.0.count", "1000000000"),
        ("SCENARIO.entry_dice", "1000000000d6"),
        ("SCENARIO.team.size", 10**9),
        ("SCENARIO.name", "Yard\x1b[2J"),
    ],
    ids=lambda each: ascii(each)[:45],
)
def test_a_value_out_of_bounds_is_refused_and_leaves_nothing(newcomer, exported, place, value):
    path = newcomer.write("f.json", changed(exported, place, value))
    error = newcomer.refused(f'import "{path}"')
    assert "f.json" in error and error.isprintable()
    assert not list(newcomer.home.glob("campaigns/*"))


@pytest.mark.parametrize(
    ("place", "value"),
    [
        ("roster.0.ranged", 100),
        ("roster.0.xp", 10**6),
        ("roster.5.name", "Ë" * 60),
        ("game.nasties.0.count", 1000),
        ("journal.0.patches.reaper/1.ranged", 100),
        ("SCENARIO.deployment.0.count", "2d6"),
    ],
    ids=lambda each: ascii(each)[:45],
)
def test_an_edit_within_bounds_is_taken(newcomer, exported, place, value):
    path = newcomer.write("f.json", changed(exported, place, value))
    newcomer(f'import "{path}"', "kill ana", "finish won 1")
    assert newcomer.state["games_played"] == 2


@pytest.mark.parametrize(
    "lines",
    [
        ["set ana ranged 100", "set ana xp 1000000", "improve ana ranged --force"],
        ["set ana xp 1000000", "set ana kills 1000000", "start yard", "kill ana", "finish won 1"],
        ["start yard", "set zombies 1000", "place 1000 --force"],
        ["start yard", "set ana aim 100", "aim ana"],
        ["start yard", "set kits 100", "set flares 100", "set clues 100", "set turn 1000", "z", ""],
        ["start yard", "abandon", "start yard", "finish won 1", "undo", "undo"],
        ["start yard", f"note {'x' * 4000}", f"set ana name {'Ë' * 60}", f"rename {'ж' * 60}"],
    ],
    ids=["improved", "experience", "horde", "aim", "tallies", "undone", "long text"],
)
def test_whatever_play_can_reach_is_taken(table, tmp_path, lines):
    table("undo", *lines, f'export "{tmp_path}/f.json"')
    assert Player(tmp_path / "elsewhere")(f'import "{tmp_path}/f.json"')["state"] == table.state


@pytest.mark.parametrize(
    ("place", "value", "says"),
    [
        ("roster.0.ranged", 101, "reaper/1.ranged must be at most 100"),
        ("game.turn", 0, "game.turn must be at least 1"),
        ("games.0.team.0.name", "Ana\n", "record/1.team[0].name is empty, too long or cannot be"),
        ("game.searches", {"Sh\x1bed": 1}, "game.searches is empty, too long or cannot be"),
    ],
)
def test_the_refusal_names_the_field(newcomer, exported, place, value, says):
    path = newcomer.write("f.json", changed(exported, place, value))
    assert says in newcomer.refused(f'import "{path}"')


def test_a_live_save_opens_after_play_has_passed_a_bound(newcomer, exported):
    path = newcomer.write("f.json", changed(exported, "campaign.games_started", 10**9))
    newcomer(f'import "{path}"', "abandon", "start yard", "kill ana")
    assert newcomer("status")["state"]["game"]["turn"] == 1
