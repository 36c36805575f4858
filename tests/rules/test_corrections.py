"""What `set` accepts, what else it changes, and what it says."""

import pytest

from campaign.rules import corrections
from campaign.rules.mission import mending
from campaign.rules.model.game import Kill, Pack
from campaign.rules.wording.events import Refusal
from tests.rules.staging import answered, change, said, settled, table_for

CHIEF = {"name": "Chief", "type": "brute", "lives": 3, "calls": 2}
WINCH = {"turns": 2, "times": 2, "lock": "Door", "unlock": "Gate", "light": True}


@pytest.fixture
def crew():
    return settled()


@pytest.fixture
def table(crew):
    places = [{"name": "Winch", "work": WINCH}, {"name": "Door"}, {"name": "Gate", "locked": True}]
    table = table_for(crew, places=places, deployment=[CHIEF], light="night")
    table.game.nasties = [Pack("runner", 2)]
    return table


def put(crew, table, field, value, number=0):
    who = table and table.game.figures[number], crew.roster[number]
    corrections.Correction(crew, table, who, field, value, lambda _: "").make()
    return said(crew)[-1]


@pytest.mark.parametrize(
    ("field", "value", "text"),
    [
        ("wounds", "1", "wounds set to 1 (was 0)."),
        ("wounds", "3", "wounds set to 3 (was 0). Status: unconscious."),
        ("status", "dead", "status set to dead (was standing)."),
        ("status", "retreated", "status set to retreated (was standing)."),
        ("status", "safe", "status set to safe (was standing)."),
        ("frozen", "yes", "frozen set to yes (was no)."),
        ("skills", "marksman, medic", "skills set to Marksman and Medic (was none)."),
        ("nickname", "Zip", "nickname set to Zip (was none)."),
    ],
)
def test_it_says_what_was_and_what_is(crew, table, field, value, text):
    assert put(crew, table, field, value) == f"Ana: {text}"


def test_only_wounds_bring_a_word_of_status(crew, table):
    change(table.game.figures[0], status="safe", retreated=True)
    assert put(crew, table, "weapon", "smg") == "Ana: weapon set to smg (was rifle)."
    assert put(crew, table, "kills", "2") == "Ana: kills set to 2 (was 0)."


@pytest.mark.parametrize(
    ("was", "now", "wounds", "fate"),
    [
        ("standing", "dead", 0, "killed on turn 1"),
        ("standing", "unconscious", 3, "old"),
        ("standing", "safe", 0, "old"),
        ("dead", "standing", 0, ""),
    ],
)
def test_a_status_brings_its_wounds_and_its_fate(crew, table, was, now, wounds, fate):
    ana = change(table.game.figures[0], status=was, fate="old")
    put(crew, table, "status", now)
    assert (ana.status, ana.wounds, ana.fate, ana.retreated) == (now, wounds, fate, False)


@pytest.mark.parametrize(
    ("field", "value", "aim_at", "shaken"),
    [
        ("aim", "2", "runner", True),
        ("aim", "0", None, True),
        ("frozen", "no", None, False),
        ("frozen", "yes", None, True),
        ("kills", "0", None, True),
        ("sneaking", "no", None, True),
    ],
)
def test_an_aim_needs_a_target_and_only_thawing_gives_a_turn_back(
    crew, table, field, value, aim_at, shaken
):
    ana = change(table.game.figures[0], shaken=True)
    put(crew, table, field, value)
    assert (ana.aim_at, ana.shaken) == (aim_at, shaken)


def test_an_aim_keeps_its_target_or_on_an_empty_table_is_at_a_zombie(crew, table):
    ana, bo = change(table.game.figures[0], aim_at="brute"), table.game.figures[1]
    table.game.nasties = []
    for number in (0, 1):
        put(crew, table, "aim", "1", number)
    assert (ana.aim_at, bo.aim_at) == ("brute", "zombie")


def test_a_new_name_follows_onto_the_gate_and_loses_only_an_aim_at_the_old(crew, table):
    _, bo, cruz, _ = table.game.figures
    change(bo, aim=1, aim_at="Ana")
    change(cruz, aim=1, aim_at="runner")
    crew.running.lost = ["Ana", "Bo"]
    put(crew, table, "move", "5")
    put(crew, table, "name", "Zed")
    assert (crew.running.lost, bo.aim, cruz.aim) == (["Zed", "Bo"], 0, 1)


def test_gear_works_on_the_table_at_once(crew, table):
    gear = next(iter(crew.rules.gear))
    put(crew, table, "gear", gear)
    assert (table.game.figures[0].skills, crew.roster[0].skills) == ([gear], [])


def test_only_one_on_the_fence_keeps_his_name(crew):
    humans = [{"who": "picket", "name": name} for name in ("Abe", "Bo", "Zoe")]
    table = table_for(crew, humans=[*humans, {"who": "civilian", "name": "Ana"}])
    assert put(crew, table, "name", "Zed").startswith("Ana: name set to Zed")
    with pytest.raises(Refusal, match="keeps that name"):
        put(crew, table, "name", "Zyx", 1)


@pytest.mark.parametrize(
    ("what", "low", "high"),
    [
        ("supplies", 0, 100),
        ("people", 0, 100),
        ("threat", 0, 10),
        ("week", 1, 12),
        ("season", 1, 100),
    ],
)
def test_the_limits_of_the_camps_counts(crew, what, low, high):
    assert [corrections.read_camp_tally(crew, what, str(n)) for n in (low, high)] == [low, high]
    for beyond in (low - 1, high + 1):
        with pytest.raises(Refusal):
            corrections.read_camp_tally(crew, what, str(beyond))


def test_an_improvement_goes_with_its_building(crew):
    camp = change(crew.running, buildings=["garden", "range"], improved=["garden", "range"])
    corrections.set_camp_tally(crew, "buildings", ["range"])
    assert camp.improved == ["range"]


@pytest.mark.parametrize(
    ("packs", "wanted", "left"),
    [
        ({"brute": 2, "zombie": 3}, 2, {"brute": 2}),
        ({"brute": 2, "zombie": 3}, 4, {"brute": 2, "zombie": 2}),
        ({"brute": 2, "zombie": 3}, 1, None),
        ({"brute": 2, "zombie": 3}, 0, {}),
        ({"brute": 9, "zombie": 3}, 6, None),
        ({"brute": 3}, 1, {"brute": 1}),
    ],
)
def test_the_count_of_nasties_takes_ordinary_ones_and_never_guesses(table, packs, wanted, left):
    table.game.nasties = [Pack(*each) for each in packs.items()]
    if left is None:
        with pytest.raises(Refusal, match="special nasties too"):
            corrections.read_tally(table, "zombies", str(wanted))
    else:
        corrections.set_tally(
            table, "zombies", corrections.read_tally(table, "zombies", str(wanted))
        )
        assert {p.type: p.count for p in table.game.nasties} == left and table.game.kills == []


@pytest.mark.parametrize(
    ("gunfire", "noise", "warnings"), [(0, "6", 1), (1, "6", 0), (0, "off", 0)]
)
def test_a_kill_with_no_shot_brings_one_word_about_noise(table, gunfire, noise, warnings):
    ana, table.options["noise"] = change(table.game.figures[0], gunfire=gunfire), noise
    for _ in range(2):
        answered(corrections.credit_kill(table, ana, table.game.nasties[0]))
    assert sum(each.kind == "shots_missed" for each in table.log.events) == warnings


def test_the_blips_that_go_are_the_plain_ones(table):
    plain, chief = Pack("zombie", 1), Pack("zombie", 1, "Chief")
    game = change(table.game, blips=[plain, Pack("runner", 1), chief])
    mending.set_blips(game, 2)
    mending.set_blips(game, 3)
    assert game.blips == [chief, Pack("runner", 1), plain]


@pytest.mark.parametrize(
    ("lives", "hurt", "wanted", "hurt_now", "called"),
    [(3, 0, 4, 0, False), (2, 1, 3, 0, True), (2, 1, 1, 2, False), (1, 2, 2, 1, True)],
)
def test_lives_that_are_given_back_take_off_its_hurts(table, lives, hurt, wanted, hurt_now, called):
    table.game.nasties = [chief := Pack("brute", 1, "Chief", lives=lives, hurt=hurt, calls=2)]
    mending.set_lives(table, "Chief", mending.read_lives("Chief", str(wanted)))
    (event,) = table.log.events
    assert (chief.lives, chief.hurt, bool(event.suggestion)) == (wanted, hurt_now, called)
    stay = " Any zombies that it called stay." * called
    assert event.text == f"Chief: lives set to {wanted} (was {lives}).{stay}"


@pytest.mark.parametrize(("name", "kills", "left"), [("Chief", 3, 2), ("Nan", 0, 0)])
def test_one_put_down_by_mistake_is_back_and_no_longer_a_kill(table, name, kills, left):
    ana = change(table.game.figures[0], kills=kills)
    change(table.game, nasties=[], kills=[Kill("brute", name, by=0)])
    mending.set_lives(table, name, 1)
    assert ([(p.name, p.count) for p in table.game.nasties], ana.kills) == ([(name, 1)], left)
    assert said(table)[-1] == f"{name}: lives set to 1 (was 0). It is back on the table."


def test_no_lives_is_a_removal():
    with pytest.raises(Refusal, match="would be dead") as refusal:
        mending.read_lives("Chief", "0")
    assert refusal.value.suggestion.args == {"count": 1, "nasty": "Chief"}
    with pytest.raises(Refusal, match="from 0 to 100"):
        mending.read_lives("Chief", "-1")


def test_work_that_is_set_to_done_moves_the_locks_and_the_light(table):
    winch, (ana, bo, *_) = table.scenario.places[0], table.game.figures
    ana.working, bo.working = "Winch", "Pump"
    mending.set_work(table, winch, mending.read_work(winch, "4"))
    assert said(table)[0].startswith("Winch: work set to 4 (was 0).") and ana.working
    assert (table.is_locked("Door"), table.is_locked("Gate"), table.night) == (True, False, False)
    mending.set_work(table, winch, 1)
    assert (ana.working, bo.working) == (None, "Pump")
    with pytest.raises(Refusal, match="0 to 4"):
        mending.read_work(winch, "5")
