"""The command, with the games that confirm the danger."""

from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from campaign.generator.assembly import assemble
from campaign.generator.generate import MOST_TRIES
from campaign.generator.hand import Hand, hands
from campaign.generator.judging import BRISK, THOROUGH
from campaign.rules.model.scenario import EntryPoint, Objective, Scenario
from tests.generator.making import DECKS, LENGTHS, LIBRARY, USUAL, generator_for, tally_of
from tests.shortcuts import RememberedGames

BANDS = {"easy": (0.75, 0.95), "normal": (0.5, 0.75), "hard": (0.3, 0.5), "desperate": (0.1, 0.3)}


def test_a_seed_repeats_its_mission_which_can_be_kept_printed_and_played(
    newcomer, tmp_path, few_games
):
    made = newcomer(f'generate --seed 4 --danger hard --goal fetch --out "{tmp_path}/m.yaml"')
    assert (made["goal"], made["danger"], made["scenario"]["difficulty"]) == (
        "fetch",
        "hard",
        "hard",
    )
    assert BANDS["hard"][0] <= made["chance"] <= BANDS["hard"][1]
    assert 3 <= made["turns"] <= 15
    assert newcomer(f'scenario show "{tmp_path}/m.yaml"')["scenario"] == made["scenario"]
    assert newcomer("generate --seed 4 --danger hard --goal fetch")["scenario"] == made["scenario"]
    newcomer(f'sheet scenario generated --out "{tmp_path}/m.html"', "new Fall")
    newcomer("scenario new Kept --from generated", "scenario check kept", "start generated")
    assert newcomer.game["scenario"] == made["scenario"]["name"]


def test_with_no_seed_it_draws_on_from_the_last_and_leaves_the_campaign_alone(
    camp, guessed_dangers
):
    before = camp("status") and camp.revision
    first, second = camp("generate --seed 0"), camp("generate")
    assert second["seed"] == 1 and second["site"] != first["site"]
    assert first["team"] == ["Ana", "Bo", "Cruz", "Dee"]
    assert camp("status") and camp.revision == before


def test_a_danger_out_of_reach_is_refused_and_not_mislabelled(camp, monkeypatch):
    def all_won(_, play, batches):
        return ((style, tally_of(len(each), len(each))) for style, each in batches)

    monkeypatch.setattr(RememberedGames, "map", all_won)
    camp.write("collection.yaml", {"miniatures": {"zombie": 1}, "stand_ins": "no"})
    harmless = {"the well fed": {"zombie_melee": 0}, "the newly dead": {"zombie_move": 0}}
    camp.write("danger.yaml", {"pressures": harmless})
    for name in ("ana", "bo", "cruz", "dee"):
        camp(f"set {name} ranged 9", f"set {name} melee 9", f"set {name} cool 9")
    assert "more zombies" in camp.refused("generate --seed 1 --danger desperate --goal search")


def test_a_players_own_card_joins_the_deck(newcomer, guessed_dangers):
    goal = {
        "titles": ["Post for {site}"],
        "says": ["Leave the letter at {target}."],
        "objectives": [{"name": "Deliver it", "goal": "search", "place": "target"}],
    }
    newcomer.write("goals.yaml", {"post": goal})
    made = newcomer("generate --seed 2 --goal post")["scenario"]
    assert made["name"].startswith("Post for") and "Leave the letter at " in made["briefing"]


def area(scenario):
    return scenario["table"][0] * scenario["table"][1]


def test_a_short_game_is_asked_for_once_or_by_the_option(camp, guessed_dangers):
    def made(more=""):
        return camp(f"generate --seed 3 --goal fetch {more}")["scenario"]

    full, short = made(), made("--length short")
    assert area(short) < area(full)
    camp("options length short")
    assert (made(), made("--length full")) == (short, full)
    assert "short" in camp.refused("generate --length shrot")


def test_the_option_shortens_the_job_board(keeper):
    def areas():
        keeper.put(supplies=20).see_through("rest")
        keeper("jobs")
        return [area(keeper(f"scenario show job-{n}")["scenario"]) for n in (1, 2, 3)]

    full = areas()
    keeper("options length short")
    assert max(areas()) < min(full)


@pytest.fixture
def games_of(monkeypatch):
    """Each mission that is judged lasts the next of these, and is won five times in eight."""

    def fake(*lengths):
        names = []

        def play(_, play, batches):
            name = next(iter(play.args[0].values())).scenario.name
            names.extend([name] * (name not in names))
            turns = lengths[min(names.index(name), len(lengths) - 1)]
            for style, each in batches:
                yield style, tally_of(len(each), sum(n % 8 < 5 for n in each), turns)

        monkeypatch.setattr(RememberedGames, "map", play)

    return fake


def test_generate_and_jobs_give_the_median_games_turns(camp, games_of, screen):
    games_of(5)
    made = camp("generate --seed 1")
    assert (made["turns"], made["chance"]) == (5, 0.62)
    assert [job["turns"] for job in camp("jobs")["jobs"]] == [5, 5, 5]
    assert "about 5 turns" in screen("--home", camp.home, "jobs")


@pytest.mark.parametrize(
    ("length", "lengths", "turns"),
    [
        ("full", (10, 4), 10),
        ("full", (11, 4), 4),
        ("short", (6, 5), 6),
        ("short", (7, 7, 5), 5),
        ("short", (4, 6), 6),
    ],
)
def test_a_mission_that_drags_or_is_no_game_is_passed_over(
    newcomer, games_of, length, lengths, turns
):
    games_of(*lengths)
    assert newcomer(f"generate --seed 1 --length {length}")["turns"] == turns


@pytest.mark.parametrize(
    ("band", "first", "kept"), [("easy", 3, 3), ("hard", 3, 5), ("hard", 4, 4)]
)
def test_only_an_easy_job_may_be_over_in_three_turns(games_of, band, first, kept):
    games_of(first, 5)
    generator = generator_for(USUAL, workers=object(), length="short")
    assert generator.first_fit(1, band, "search", ()).turns == kept


@pytest.mark.parametrize(("first", "kept"), [(7, [5, 5, 7]), (8, [5, 5, 5])])
def test_a_short_job_that_drags_is_dealt_again(camp, games_of, first, kept):
    games_of(first, 5)
    camp("options length short")
    assert sorted(job["turns"] for job in camp("jobs")["jobs"]) == kept


def test_short_games_that_all_drag_cost_only_so_many_more(games_of):
    games_of(13)
    played = []
    generator = generator_for(USUAL, workers=object(), length="short")
    assert generator._replace(progress=played.append).mission(1).turns == 13
    # Six hands are dropped after five styles have played 4 games. One is played out.
    assert sum(played) == 6 * 5 * 4 + THOROUGH.games


def test_a_short_game_can_have_any_goal_and_searches_a_place_only_once():
    short, full = generator_for(USUAL, length="short"), generator_for(USUAL)
    assert short.possible(()) == full.possible(()) and len(short.possible(())) == 9

    def searches(generator):
        plans = (generator.first_fit(seed, "normal", "fetch", ()).scenario for seed in range(12))
        return {each.actions for plan in plans for each in plan.objectives}

    assert (searches(short), searches(full)) == ({1}, {1, 2})


def numbers_to_put_down(mission):
    return [each.count for each in mission.scenario.objectives if each.goal == "kill"]


@pytest.mark.parametrize("length", ["full", "short"])
@pytest.mark.parametrize(
    ("words", "name", "stands"),
    [
        ({}, "Thin them out", False),
        ({}, "Put down six of the dead", True),
        ({"says": ("I want 6 fewer.",)}, "Thin them out", True),
        ({"titles": ("Six of the Best",)}, "Thin them out", True),
        ({"says": ("There are sixty of them.",)}, "Thin them out", False),
    ],
)
def test_a_cull_keeps_a_number_that_its_words_give(length, words, name, stands):
    aims = (Objective(name, "kill", count=6),)
    card = replace(DECKS.goals["cull"], forms=(), events=(), objectives=aims, **words)
    generator = generator_for(USUAL, length=length)
    generator = generator._replace(decks=replace(DECKS, goals={"mine": card}))
    for band in ("easy", "desperate"):
        made = [generator.first_fit(seed, band, "mine", ()) for seed in range(3)]
        assert all(numbers_to_put_down(each)[0] == 6 for each in made) == stands


def test_a_written_mission_is_stiffened_without_a_quota():
    written = Scenario("Yard", objectives=(Objective("Put one down", "kill", count=1),))
    assert numbers_to_put_down(generator_for(USUAL).stiffened(written, 1, "desperate", 5)) == [1]


@pytest.mark.parametrize(("rumour", "lures"), [("vaccine", [3]), (None, [])])
def test_of_written_missions_only_a_final_one_is_eased(rumour, lures):
    written = Scenario("Yard", rumour=rumour, entry_points=(EntryPoint("Gate"),))
    made = generator_for(USUAL).stiffened(written, 1, "normal", 500).scenario
    assert [each.lure for each in made.events] == lures


def always_lost(_, play, batches):
    return ((style, tally_of(len(each), 0)) for style, each in batches)


def test_only_generate_passes_over_a_hand_that_cannot_reach_the_band(monkeypatch):
    monkeypatch.setattr(RememberedGames, "map", always_lost)
    played = []
    generator = generator_for(USUAL, workers=object())._replace(progress=played.append)
    generator.first_fit(1, "easy", "search", ())
    assert sum(played) == BRISK.games
    played.clear()
    generator.mission(1, "easy", insist=False)
    assert sum(played) == 3 * 5 * (4 + 8) + MOST_TRIES * (THOROUGH.games - BRISK.fresh)


def test_a_short_game_is_guessed_to_be_easier():
    hand = Hand("search", next(iter(DECKS.sites)), "a quiet spell")
    full, short = (
        assemble(DECKS, LIBRARY.rulebook, USUAL, hand, Random(1), length=each) for each in LENGTHS
    )
    assert short.cost == full.cost - DECKS.danger.short


def test_a_hand_that_is_passed_over_seldom_gives_way_to_the_next_seeds_goal():
    generator = generator_for(USUAL)
    goals = generator.possible(())

    def order(seed):
        drawn = hands(DECKS, generator.trial.rules, USUAL, goals, seed)
        return list(dict.fromkeys(hand.goal for hand in drawn))

    orders = [order(seed) for seed in range(19)]
    assert all(sorted(each) == sorted(goals) for each in orders)
    # By chance it is one time in eight.
    assert sum(this[1] == following[0] for this, following in pairwise(orders)) <= 6


@pytest.mark.parametrize(("band", "passed_over"), [("normal", 3), ("easy", 0)])
def test_only_an_easy_mission_gives_up_its_crowd_without_trying_other_hands(
    monkeypatch, band, passed_over
):
    monkeypatch.setattr(RememberedGames, "map", always_lost)
    played = []
    generator = generator_for(USUAL, workers=object())._replace(progress=played.append)
    generator.first_fit(1, band, "escort", ())
    assert sum(played) == passed_over * 5 * (4 + 8) + BRISK.games
