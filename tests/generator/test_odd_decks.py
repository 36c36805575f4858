"""Whatever passes `scenario check` makes missions, or is refused by name."""

from random import Random

import pytest
from msgspec.structs import replace

from campaign.generator import generate
from campaign.generator.pressure import Ladder
from campaign.rules.model.collection import Collection
from campaign.rules.model.decks import Pressure
from campaign.rules.model.scenario import EntryPoint, Scenario
from tests.generator.making import DECKS, LIBRARY
from tests.generator.mutating import mutated, ours

FILES = ("goals", "sites", "twists", "things", "choices", "danger", "season")
KILL_NOBODY = {"name": "Out", "goal": "kill", "target": "Nobody"}
NAMED = ("goal ", "goals.yaml", "site", "twist", "mission can be made")


@pytest.fixture(autouse=True)
def _quickly(guessed_dangers, monkeypatch):
    """A refusal comes only when every hand has been written out and checked."""
    monkeypatch.setattr(generate, "MOST_HANDS", 8)


def works_or_says_why(player, seed):
    """Gives whether the files passed the check."""
    if not player.type("scenario check")["ok"]:
        return False
    for line in (f"generate --seed {seed}", "jobs"):
        if not player.type(line)["ok"]:
            error = player.last["error"]
            assert any(word in error for word in NAMED) and "generated.yaml" not in error, error
    for number in (1, 2, 3) if player.last["ok"] else ():
        player(f"scenario show job-{number}")
    return True


def test_mutated_decks(keeper):
    passed = 0
    for seed in range(14):
        name = FILES[seed % len(FILES)]
        path = keeper.write(f"{name}.yaml", mutated(name, Random(seed)))
        passed += works_or_says_why(keeper, seed)
        path.unlink()
        keeper.put(supplies=20, people=12).see_through("rest")
    assert passed >= 5


def every(name, **changes):
    return name, dict.fromkeys(ours(name), changes)


@pytest.mark.parametrize(
    ("deck", "reason"),
    [
        (every("goals", sites=["camp"]), "tied to sites"),
        (every("twists", not_with=list(ours("goals"))), "not_with"),
        (
            every("goals", objectives=[KILL_NOBODY], events=[]),
            "Nobody",
        ),
    ],
    ids=lambda each: each if isinstance(each, str) else each[0],
)
def test_decks_that_make_no_mission_say_why_and_block_no_rest(keeper, deck, reason):
    keeper.see_through("rest")
    keeper.write(f"{deck[0]}.yaml", deck[1])
    keeper("scenario check")
    assert reason in keeper.refused("generate --seed 1") and reason in keeper.refused("jobs")
    assert keeper.see_through("rest") == (2, 10, 4)


def test_sites_that_are_all_reserved_say_so(camp):
    camp.write("sites.yaml", every("sites", reserved=True)[1])
    assert "not reserved" in camp.refused("generate --seed 1")
    assert "not reserved" in camp.refused("jobs")


@pytest.mark.parametrize(
    "danger", [{"bands": {"normal": [60, 60]}}, {"bands": {"easy": [95, 75]}}, {"steepness": 0}]
)
def test_a_danger_that_cannot_be_measured_fails_the_check(newcomer, danger):
    newcomer.write("danger.yaml", danger)
    assert "danger.yaml:" in newcomer.refused("scenario check")


def test_a_band_that_overlaps_another_keeps_its_name(newcomer):
    newcomer.write("danger.yaml", {"bands": {"easy": [40, 95]}})
    assert newcomer("generate --seed 1 --danger normal")["danger"] == "normal"


@pytest.mark.parametrize("chart", ["mine", "town"])
def test_a_broken_chart_that_a_site_names_is_refused(camp, chart):
    camp.write("sites.yaml", every("sites", encounters=chart)[1])
    camp.write(f"charts/{chart}.yaml", "rows: [")
    for line in ("generate --seed 1", "jobs"):
        assert f"{chart}.yaml:" in camp.refused(line)


def test_a_mission_at_the_limits_can_still_be_eased_or_stiffened():
    fed = Pressure(cost=1, most=100, zombie_melee=60)
    danger = replace(DECKS.danger, pressures={"fed": fed})
    base = Scenario("Long", turns=1000, entry_points=(EntryPoint("Gate"),))
    ladder = Ladder(danger, LIBRARY.rulebook, Collection(), base, 30, Random(1))
    assert ladder.rung(0).turns == 1000
    assert ladder.rung(len(ladder.costs) - 1).types["zombie"].melee == 63


def test_no_job_pays_more_than_can_be_saved(camp):
    camp.write("season.yaml", {"slots": {"rich": {"danger": "hard", "supplies": 150}}})
    assert max(job["reward"]["supplies"] for job in camp("jobs")["jobs"]) == 100
