"""Any correction followed by its opposite leaves everything as it was."""

import shutil
from random import Random

import msgspec
import pytest

from tests.rules.camp.keeper import Keeper


def world(player):
    whole = msgspec.to_builtins(player.session.umpire.read(lambda scene: scene.world))
    # The program's dice move on, so that an event which comes again is rolled afresh.
    del whole["campaign"]["rolls"]
    return whole


def _in_camp(k):
    k.put(supplies=40, buildings="infirmary garden range", clues=2)
    k.do("urgent", "--team ana,bo,dee --dead dee --wounds bo=2", body="no", injury=2, recruit="no")
    k("equip fen crossbow --force", "retire fen", "equip eli crossbow --force")


def _in_a_game(k):
    k("set cruz status zombie", "set kits 1")
    k.write(
        "scenarios/yard.yaml",
        {
            "name": "Yard",
            "entry_points": ["Gate"],
            "options": {"initiative": "cards", "dice": "app"},
            "places": ["Shed"],
            "deployment": [{"count": 3}, {"type": "brute", "name": "Bull"}, {"type": "runner"}],
            "objectives": [
                {"name": "Get it", "goal": "fetch", "place": "Shed", "item": "the tin"},
                {"name": "Ring the bell"},
            ],
            "events": [{"met": "Ring the bell", "text": "Bong.", "zombies": "d3", "clue": 1}],
        },
    )
    k("start yard", "search ana shed --force", "aim bo --at runner --force", "set eli wounds 3")
    k("carry dee eli --force", "draw ana")


@pytest.fixture(scope="module", params=[_in_camp, _in_a_game])
def prepared(request, tmp_path_factory):
    keeper = Keeper.new(tmp_path_factory.mktemp("prepared")).begin()
    request.param(keeper)
    return keeper.home


def any_correction(k, random):
    """A correction and its opposite, as a player would work it out from what he is shown."""
    game, camp, number = k.game, k.camp, random.randint(0, 4)
    fielded = game["figures"] if game else []
    names = [each["name"] for each in fielded]
    who = random.choice(fielded + [r for r in k.state["roster"] if r["name"] not in names])
    states = ["standing", "unconscious", "dead", "safe"]
    if who not in fielded:
        states = ["active", "dead", "eaten", "zombie", "retired"]
    fields = {"status": random.choice(states), "weapon": "pistol", "wounds": number % 4}
    fields |= {"kills": number} | dict.fromkeys(("ranged", "melee", "cool"), number + 1)
    if who in fielded:
        fields |= {"aim": number, "frozen": True, "sneaking": True}
    pairs = [
        (f"set {who['name']} {key} {value}", f"set {who['name']} {key} {who[key]}")
        for key, value in fields.items()
        for _ in range(6 if key == "status" else 1)
    ]
    pairs.append((f"set {who['name']} name Zed", f"set Zed name {who['name']}"))
    if who not in fielded:
        had = ", ".join(each["name"] for each in who["injuries"]) or "none"
        for injuries in ("none", "a limp, nerves"):
            pairs.append(
                (f"set {who['name']} injuries {injuries}", f"set {who['name']} injuries {had}")
            )
    counts = {key: camp[key] for key in ("supplies", "people", "threat", "week", "season")}
    counts |= {k: game[k] for k in ("zombies", "turn", "kits", "flares")} if game else {}
    counts |= {} if game else {"clues": k.state["clues"]}
    pairs += [(f"set {key} {number}", f"set {key} {was}") for key, was in counts.items()]
    pairs.append(
        ("set buildings workshop", f"set buildings {', '.join(camp['buildings']) or 'none'}")
    )
    if game:
        for kind in ("zombie", "runner"):
            pairs += [
                (f"place 2 {kind}", f"remove 2 {kind}"),
                (f"remove 1 {kind}", f"place 1 {kind}"),
            ]
        for each in game["objectives"]:
            pairs.append(
                (f"objective {each['name']} done", f"objective {each['name']} {each['status']}")
            )
        pairs.append(("entry gate closed", f"entry gate {game['entry_points']['Gate']}"))
    return random.choice(pairs)


@pytest.mark.parametrize("seed", range(3))
def test_a_correction_and_its_opposite_change_nothing(prepared, tmp_path, seed):
    k, random, tried = Keeper(shutil.copytree(prepared, tmp_path / "home")), Random(seed), 0
    for _ in range(60):
        before, (there, back) = world(k), any_correction(k, random)
        if k.type(there)["ok"] and world(k) != before and random.random() < 0.9:
            k(back)
            assert world(k) == before, (there, back)
            tried += 1
    assert tried > 25


def test_a_run_of_taps_is_taken_back_as_one(table):
    table("aim ana")
    before = table.state
    table(*(f"set ana wounds {n}" for n in (1, 2, 3, 2, 1, 0)))
    assert table.state == before and table.figure("Ana")["aim"] == 1


def test_other_corrections_in_between_are_kept(table):
    table("aim ana", "set ana status dead", "set bo kills 1", "place 2", "set ana status standing")
    assert (table.figure("Ana")["aim"], table.figure("Bo")["kills"]) == (1, 1)
    assert table.game["zombies"] == 10


def test_play_in_between_is_not_disturbed(table):
    table("set turn 4", "move ana", "set turn 1")
    assert table.game["turn"] == 1 and "puts back" not in table.said


def test_coming_out_of_retirement_squares_the_books(keeper):
    keeper("equip fen crossbow --force")
    for _ in range(2):
        assert keeper.see_through("retire fen") == (8, 13, 2)
        assert keeper("roster")["stores"]["weapons"] == ["crossbow"]
        assert keeper.see_through("set fen status active") == (8, 12, 2)
        assert keeper("roster")["stores"]["weapons"] == []
    keeper("retire fen", "equip ana crossbow")
    assert "somebody else" in keeper.refused("set fen status active")


def test_a_cure_does_not_add_to_a_stat_that_was_put_right(keeper):
    keeper.put(buildings="infirmary")("set cruz injuries a sprain")
    assert keeper.reaper("Cruz")["melee"] == 2
    keeper("set cruz melee 3", "cure cruz")
    assert (keeper.reaper("Cruz")["melee"], keeper.reaper("Cruz")["injuries"]) == (3, [])
    assert keeper.counts[0] == 8
    keeper("set cruz injuries a sprain", "set cruz melee 1", "cure cruz")
    assert (keeper.reaper("Cruz")["melee"], keeper.counts[0]) == (2, 6)


def test_how_he_died_is_kept(keeper):
    keeper.do("urgent", "--team bo,dee --dead bo", body="no", recruit="no")
    fate = keeper.reaper("Bo")["fate"]
    assert "killed in game 1" in fate
    assert keeper("set bo status eaten") and keeper.reaper("Bo")["fate"] == fate
    assert keeper("set bo status active") and keeper.reaper("Bo")["fate"] == ""
    keeper("set ana xp 1", "set bo status dead")
    assert keeper.reaper("Bo")["fate"] == fate


def test_the_gate_names_those_who_are_really_lost(keeper):
    keeper.do("urgent", "--team bo,dee --dead bo,dee", body="no", recruit="no")
    keeper("set bo status active", "set dee name Di", "set eli status dead")
    keeper.put(week=12).do("defence", recruit="no")
    assert "paint Di and Eli." in keeper.heard("season_ended")[0]["text"]


def test_undo_shows_that_a_long_steps_words_were_cut_short(camp):
    camp("follow vaccine", "set clues 4", "undo")
    assert camp.said.endswith("...")
