"""Random games: no crash, no dead end, and nothing that a restart, undo or redo changes."""

from random import Random

import pytest

from tests.player import FIXTURES, Player, any_answer

ACTIONS = [
    *["fire {f} {range}", "fire {f} {range} --at {t}", "z", "draw"] * 3,
    *("aim {f}", "aim {f} --at {t}", "melee {f}", "melee {f} --with {t}", "move {f}", "sneak {f}"),
    *(
        "cool {f} {n} 1",
        "flare {f}",
        "search {f} shop",
        "carry {f} {g}",
        "drop {f}",
        "treat {f} {g}",
    ),
    *("leave {f}", "barricade {f} north", "orders {f}", "react", "encounter", "kill {f} {t}"),
    *("place {n} runner", "remove 1 {t}", "set {f} wounds {n}", "set {f} status standing"),
    *("entry south closed", "equip {f} crossbow", "set zombies {n}", "undo", "redo", "back"),
]


def any_command(random, game):
    names = [figure["name"] for figure in game["figures"]]
    targets = [pack["name"] or pack["type"] for pack in game["nasties"]] + names
    line = random.choice(ACTIONS).format(
        f=f'"{game["on_card"] or random.choice(names)}"',
        g=f'"{random.choice(names)}"',
        t=f'"{random.choice(targets)}"',
        n=random.randint(0, 4),
        range=random.choice(["short", "medium", "long", "9"]),
    )
    forceable = line.split()[0] in ("fire", "melee", "move", "carry", "leave", "cool", "kill")
    return line + " --force" * (forceable and random.random() < 0.1)


def play_on(player, random, restart):
    """One entry. An answer may be refused only when it shows the action itself to be illegal."""
    question, game = player.last["question"], player.game
    if question and restart:
        before = player.state
        player.reopen()
        assert (player.last["question"], player.state) == (question, before)
    if question:
        reply = player.type(any_answer(question, random, player.state))
        assert reply["ok"] or question["key"] == "lit", reply["error"]
    elif game["over"]:
        player("finish")
    else:
        player.type(any_command(random, game))


def play_games(player, seed, options, restart):
    random = Random(seed)
    player(
        f"new Random --seed {seed}",
        "set ana skills double,leader,scrounger",
        "set bo skills medic,charger",
    )
    player("set fen status zombie")
    for number in (1, 2):
        if not player("roster")["fit"]:
            player("recruit")
        for _ in range(1500):
            if player.state["games_played"] == number and not player.last["question"]:
                break
            if player.game or player.last["question"]:
                play_on(player, random, restart)
            else:
                player(f'start "{FIXTURES / "everything.yaml"}" {options}')
        assert player.state["games_played"] == number, "the game never ended"
    return player.state


@pytest.mark.parametrize("initiative", ["free", "cards", "sudden"])
@pytest.mark.parametrize("dice", ["mixed", "table", "app"])
def test_random_games(tmp_path, initiative, dice):
    seed = len(initiative) * 10 + ord(dice[0])
    options = f"--option initiative={initiative} --option dice={dice} --option models=7"
    player = Player(tmp_path / "steady")
    end = play_games(player, seed, options, restart=False)
    assert play_games(Player(tmp_path / "restarted"), seed, options, restart=True) == end

    log, undone = player("log")["log"], 0
    while player.type("undo")["ok"]:
        undone += 1
    assert player.state["games_played"] == 0 and undone == len(log)
    assert all(reaper["games"] == reaper["xp"] == 0 for reaper in player.state["roster"])
    assert player(*["redo"] * undone)["state"] == end
    assert player("log")["log"] == log
