"""The command, with the games that confirm the danger."""

from collections import Counter

from tests.shortcuts import RememberedGames

BANDS = {"easy": (0.75, 0.95), "normal": (0.5, 0.75), "hard": (0.3, 0.5), "desperate": (0.1, 0.3)}


def test_a_seed_repeats_its_mission_which_can_be_kept_printed_and_played(newcomer, tmp_path):
    made = newcomer(f'generate --seed 4 --danger hard --goal fetch --out "{tmp_path}/m.yaml"')
    assert (made["goal"], made["danger"], made["scenario"]["difficulty"]) == (
        "fetch",
        "hard",
        "hard",
    )
    assert BANDS["hard"][0] <= made["chance"] <= BANDS["hard"][1]
    assert newcomer(f'scenario show "{tmp_path}/m.yaml"')["scenario"] == made["scenario"]
    assert newcomer("generate --seed 4 --danger hard --goal fetch")["scenario"] == made["scenario"]
    newcomer(f'sheet scenario generated --out "{tmp_path}/m.html"', "new Fall")
    newcomer("scenario new Kept --from generated", "scenario check kept", "start generated")
    assert newcomer.game["scenario"] == made["scenario"]["name"]


def test_with_no_seed_it_draws_on_from_the_last_and_leaves_the_campaign_alone(camp):
    before = camp("status") and camp.revision
    first, second = camp("generate --seed 0"), camp("generate")
    assert second["seed"] == 1 and second["site"] != first["site"]
    assert first["team"] == ["Ana", "Bo", "Cruz", "Dee"]
    assert camp("status") and camp.revision == before


def test_a_danger_out_of_reach_is_refused_and_not_mislabelled(camp, monkeypatch):
    def one_for_all(_, play, batches):
        """This team never loses, so one game can speak for its batch."""
        for each in batches:
            yield Counter({key: n * len(each) for key, n in play(each[:1]).items()})

    monkeypatch.setattr(RememberedGames, "map", one_for_all)
    camp.write("collection.yaml", {"miniatures": {"zombie": 1}, "stand_ins": "no"})
    camp.write(
        "danger.yaml", {"pressures": {"the well fed": {"cost": 1}, "the newly dead": {"cost": 1}}}
    )
    for name in ("ana", "bo", "cruz", "dee"):
        camp(f"set {name} ranged 9", f"set {name} melee 9", f"set {name} cool 9")
    assert "more zombies" in camp.refused("generate --seed 1 --danger desperate --goal search")


def test_a_players_own_card_joins_the_deck(newcomer):
    goal = {
        "titles": ["Post for {site}"],
        "says": ["Leave the letter at {target}."],
        "objectives": [{"name": "Deliver it", "goal": "search", "place": "target"}],
    }
    newcomer.write("goals.yaml", {"post": goal})
    made = newcomer("generate --seed 2 --goal post")["scenario"]
    assert made["name"].startswith("Post for") and "Leave the letter at " in made["briefing"]
