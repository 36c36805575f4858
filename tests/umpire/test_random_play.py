"""Random games: no crash, no dead end, and nothing that a restart, undo or redo changes."""

from random import Random

import pytest

from tests.player import FIXTURES, Player
from tests.rules.camp.keeper import Keeper
from tests.umpire.offered import EVERYTHING, offered, rename_awkwardly, send, take

pytestmark = pytest.mark.usefixtures("guessed_dangers")
ANYTHING = [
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
    line = random.choice(ANYTHING).format(
        f=f'"{game["on_card"] or random.choice(names)}"',
        g=f'"{random.choice(names)}"',
        t=f'"{random.choice(targets)}"',
        n=random.randint(0, 4),
        range=random.choice(["short", "medium", "long", "9"]),
    )
    forceable = line.split()[0] in ("fire", "melee", "move", "carry", "leave", "cool", "kill")
    return line + " --force" * (forceable and random.random() < 0.1)


# Fighting is favoured, and what cuts a game short is rare.
WEIGHTS = {"fire": 6, "zombies": 4, "draw": 8, "melee": 2, "work": 6, "answer": 30}
WEIGHTS |= {"finish": 0.05, "abandon": 0.02, "leave": 0.3, "retire": 0.2}
WEIGHTS |= {"board move": 40, "board new": 0.1, "board resign": 0.1}


def any_offer(offers, random):
    """A command first and then one of its forms, or the many shots would crowd out the rest."""
    commands = list(dict.fromkeys(offer["command"] for offer in offers))
    (command,) = random.choices(commands, [WEIGHTS.get(each, 1) for each in commands])
    return random.choice([offer for offer in offers if offer["command"] == command])


def filled(offer, random):
    values = {
        "nasties": str(random.randint(0, 5)),
        "friends": str(random.randint(0, 2)),
        "text": "opens the door",
        "name": f"Gus {random.randrange(10**9)}",
    }
    return offer["words"] + [values[blank] for blank in offer["blanks"] if random.random() < 0.7]


def play_on(player, random, wanted=lambda offer: True):
    """One entry from the list, which must be accepted and must move the revision on."""
    state, revision = player.state, player.revision
    offer = any_offer([each for each in offered(player) if wanted(each)], random)
    assert (player.state, player.revision) == (state, revision)
    take(player, words := filled(offer, random))
    assert player.revision > revision, offer
    return words


def prepare(player, seed):
    player(
        f"new Random --seed {seed}",
        "set ana skills double,leader,scrounger",
        "set bo skills medic,charger",
        "set eli xp 20",
        "set fen status zombie",
    )
    rename_awkwardly(player)


def play_game(player, random):
    """Give every entry that was made, to the end of the debrief."""
    entries = []

    def wanted(offer):
        if offer["kind"] in ("board", "history") or offer["command"] == "abandon":
            return False
        late = player.game and (player.game["over"] or len(entries) > 35)
        return not late or offer["command"] in ("finish", "answer")

    while not player.state["games_played"]:
        assert len(entries) < 300, "the game never ended"
        entries.append(play_on(player, random, wanted))
    return entries


@pytest.mark.parametrize(
    ("initiative", "dice", "deck"),
    [("free", "table", "app"), ("cards", "mixed", "real"), ("sudden", "app", "app")],
)
def test_a_restart_undo_or_redo_changes_nothing(tmp_path, initiative, dice, deck):
    seed = len(initiative) * 10 + ord(dice[0])
    options = f"--option initiative={initiative} --option dice={dice} --option deck={deck}"
    options += " --option models=7"
    player, restarted = Player(tmp_path / "steady"), Player(tmp_path / "restarted")
    for each in (player, restarted):
        prepare(each, seed)
        each(f'start "{EVERYTHING}" {options}')
    for words in play_game(player, Random(seed)):
        if question := restarted.last["question"]:
            before = restarted.state
            restarted.reopen()
            assert (restarted.last["question"], restarted.state) == (question, before)
        take(restarted, words)
    assert restarted.state == (end := player.state)

    log, undone = player("log --all")["log"], 0
    while player.type("undo")["ok"]:
        undone += 1
    assert player.state["games_played"] == 0 and undone == len(log)
    assert all(reaper["games"] == reaper["xp"] == 0 for reaper in player.state["roster"])
    assert player(*["redo"] * undone)["state"] == end
    assert player("log --all")["log"] == log


@pytest.mark.parametrize(("seed", "initiative"), [(1, "free"), (2, "cards"), (3, "sudden")])
def test_a_horde_and_all_that_goes_with_it_are_played_undone_and_redone(newcomer, seed, initiative):
    prepare(newcomer, seed)
    newcomer(f'start "{FIXTURES / "overrun.yaml"}" --option initiative={initiative}')
    play_game(newcomer, Random(seed))
    end, undone = newcomer.state, 0
    while newcomer.type("undo")["ok"]:
        undone += 1
    assert newcomer.state["games_played"] == 0 and newcomer(*["redo"] * undone)["state"] == end


def test_nothing_on_the_list_is_refused_at_night(newcomer):
    random = Random(0)
    prepare(newcomer, 0)
    newcomer(f'start "{EVERYTHING}"', "set turn 3", "set kits 2", "set O'Neil wounds 3")
    taken = {play_on(newcomer, random)[0] for _ in range(50)}
    assert {"fire", "answer"} <= taken


def test_nothing_on_the_list_is_refused_between_games(newcomer):
    random = Random(3)
    prepare(newcomer, 3)

    def wanted(offer):
        return not newcomer.game or offer["command"] in ("finish", "abandon", "answer", "undo")

    taken = {play_on(newcomer, random, wanted)[0] for _ in range(22)}
    assert len(taken) >= 6


@pytest.mark.parametrize("how", ["--stacking", "--computer 2"])
def test_nothing_on_the_list_is_refused_on_the_board(camp, how):
    random = Random(len(how))
    camp.start()
    camp(f"board new {how}")

    def wanted(offer):
        return offer["kind"] in ("board", "answer", "history") or offer["command"] == "react"

    assert ["board", "move"] in [play_on(camp, random, wanted)[:2] for _ in range(25)]


@pytest.mark.parametrize("initiative", ["free", "cards"])
def test_arbitrary_commands_are_done_or_refused_cleanly(camp, initiative):
    random = Random(initiative)
    camp(f'start "{EVERYTHING}" --option initiative={initiative}')
    accepted = 0
    for _ in range(120):
        if camp.last["question"] and (camp.last["question"]["key"] != "lit" or not camp.game):
            play_on(camp, random, wanted=lambda offer: offer["kind"] == "answer")
        elif camp.last["question"]:
            send(camp, "answer", "yes")
        elif camp.game:
            before = camp.state
            accepted += camp.type(any_command(random, camp.game))["ok"]
            assert camp.last["ok"] or camp.state == before
        else:
            camp("redo")
    assert accepted > 20


@pytest.mark.parametrize("seed", [1, 2])
def test_random_seasons_can_be_undone_redone_and_imported(tmp_path, seed):
    random, player = Random(seed), Keeper.new(tmp_path / "home", seed, weeks=3, clue_chance=50)
    rename_awkwardly(player)
    first, steps = player.state, len(player("log --all")["log"])

    def wanted(offer):
        if player.game or player.last["question"]:
            return offer["command"] in ("answer", "finish")
        return offer["command"] in ("take", "rest", "build", "cure", "recruit", "follow")

    while not (camp := player.state["camp"]) or camp["season"] < 3 or player.last["question"]:
        assert player.revision < 600, "the seasons never ended"
        play_on(player, random, wanted)
        if camp := player.state["camp"]:
            assert min(player.counts) >= 0 and camp["threat"] <= 10 and camp["week"] <= 3
    end, steps = player.state, len(player("log --all")["log"]) - steps
    assert player(*["undo"] * steps)["state"] == first
    assert player(*["redo"] * steps, f'export "{tmp_path}/f.json"')["state"] == end
    assert Player(tmp_path / "other")(f'import "{tmp_path}/f.json"')["state"] == end
