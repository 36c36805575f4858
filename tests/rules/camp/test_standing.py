"""Leaving the team and coming back, and what a Reaper can buy and be cured of."""

import pytest
from msgspec.structs import replace

from campaign.rules.camp import downtime, injuries, recruiting, standing
from campaign.rules.model.rulebook import Recruit, Skill
from campaign.rules.model.season import Building, Injury, InjuryRow, Scar
from campaign.rules.wording.events import Refusal
from tests.rules.staging import answered, change, ruled, said, settled, unsettled


@pytest.fixture
def crew():
    return settled()


def rare(crew):
    return next(name for name, each in crew.rules.weapons.items() if each.rare)


@pytest.mark.parametrize("given_away", [False, True])
@pytest.mark.parametrize("asked", [None, "pistol"])
def test_one_who_enlists_again_has_his_rare_weapon_if_it_is_still_there(crew, given_away, asked):
    ana, stores = change(crew.roster[0], weapon=rare(crew)), crew.campaign.stores
    standing.retire(crew, ana)
    stores.weapons = [] if given_away else stores.weapons
    standing.recall(crew, ana, asked)
    usual = crew.rules.recruits.weapons[0] if given_away else rare(crew)
    assert (ana.status, ana.weapon) == ("active", asked or usual)
    assert stores.weapons == [rare(crew)] * bool(asked and not given_away)


@pytest.mark.parametrize(
    ("was", "now", "recorded", "lost", "fate", "haunts"),
    [
        ("active", "dead", "", ["Ana", "Ana"], "", None),
        ("active", "zombie", "bitten", ["Ana"], "bitten", None),
        ("dead", "active", "", [], "", None),
        ("dead", "active", "bitten", ["Ana"], "", None),
        ("zombie", "dead", "", ["Ana"], "old", None),
        ("zombie", "zombie", "", ["Ana"], "old", "Mill"),
        ("active", "active", "", ["Ana"], "old", "Mill"),
    ],
)
def test_the_seasons_dead_follow_a_correction_unless_a_game_recorded_the_death(
    crew, was, now, recorded, lost, fate, haunts
):
    ana, crew.running.lost = change(crew.roster[0], status=was, fate="old", haunts="Mill"), ["Ana"]
    standing.change(crew, ana, now, recorded)
    assert (crew.running.lost, ana.fate, ana.haunts) == (lost, fate, haunts)


def test_only_coming_out_of_retirement_can_cost_the_camp_its_last_person(crew):
    ana, crew.running.people = crew.roster[0], 1
    for was, now in (("active", "dead"), ("dead", "active"), ("retired", "retired")):
        standing.check_change(crew, change(ana, status=was), now)
    with pytest.raises(Refusal, match="last person"):
        standing.check_change(crew, ana, "active")


@pytest.mark.parametrize(("others", "idle"), [(11, True), (12, False)])
def test_he_is_warned_if_a_building_needed_the_one_who_leaves_the_people(crew, others, idle):
    ruled(crew, hands=12, buildings={"hut": Building()})
    ana, camp = crew.roster[0], change(crew.running, buildings=["hut"], people=others)
    assert standing.change(crew, ana, "retired") == "Ana is again one of the camp's people."
    assert standing.change(crew, ana, "active").endswith("the hut will stand idle.") == idle
    assert camp.people == others


@pytest.mark.parametrize("status", ["gone", "dead"])
def test_one_who_had_left_the_people_too_is_not_counted_off_them_again(crew, status):
    ana = crew.roster[0]
    standing.change(crew, ana, "retired")
    entry, heads = change(crew.story.people[-1], status=status), crew.running.people
    assert standing.change(crew, ana, "active") == ""
    assert (entry.status, crew.running.people) == ("reaper", heads)


@pytest.mark.parametrize(
    ("name", "stats", "told"),
    [
        (None, (), "Zoe takes the mask down again."),
        ("Abe", (), "Zoe the cook enlists, as Abe."),
        ("Zyx", (4, 1, 2), "Zoe the cook enlists, as Zyx."),
    ],
)
def test_one_who_has_served_is_the_same_reaper_unless_he_is_made_anew(crew, name, stats, told):
    change(crew.roster[0], name="Zoe", status="retired")
    entry = change(crew.story.people[1], name="Zoe", trade="cook", reaper=1)
    made = answered(recruiting.enlist_from_camp(crew, entry, name, stats))
    assert (said(crew)[0], made.id) == (told, 7 if name else 1)
    # Every lot falls on Ranged.
    assert (made.ranged, made.melee, made.cool) == (stats or ((5, 1, 1) if name else (3, 2, 2)))


def test_the_first_reaper_is_number_one():
    crew = unsettled()
    crew.roster.clear()
    assert recruiting.enlist(crew, Recruit("Ana", 3, 2, 2, "rifle")).id == 1


def test_what_can_be_bought_with_experience():
    crew = unsettled()
    ana = change(crew.roster[0], xp=6, skills=["Known"])
    skills = [
        Skill(name=name, needs={"ranged": n}) for name, n in (("Known", 1), ("Low", 2), ("High", 4))
    ]
    crew.rules = replace(crew.rules, skills={each.name: each for each in skills})
    assert downtime.affordable(crew, ana) == ["melee", "cool", "Low"]
    with pytest.raises(Refusal, match="Ranged 4 costs 7 xp, and Ana has 6"):
        downtime.check_improve(crew, ana, "ranged")
    downtime.improve(crew, ana, "ranged")
    assert ana.xp == 0
    downtime.learn(crew, ana, skills[1])
    assert ana.xp == 0


def test_only_a_wound_that_heals_is_told_and_the_camp_adds_to_it(crew):
    ana, bo = change(crew.roster[0], wounds=3), crew.roster[1]
    downtime.heal(crew, ana, 0, "why")
    downtime.heal(crew, bo, 1, "why")
    assert said(crew) == []
    ruled(crew, buildings={"hut": Building(heals=2)}).running.buildings = ["hut"]
    downtime.recover(crew, [ana], 0, "rest")
    assert said(crew) == ["Ana heals (rest): 1 wound left."]


LIMP, SQUINT, SHAKES = (
    Injury("a limp", "move"),
    Injury("a squint", "ranged"),
    Injury("shakes", "ranged"),
)


def test_injuries_in_words(crew):
    hurts = [LIMP, replace(SQUINT, made_up=True), Injury("a scar")]
    ana = change(crew.roster[0], injuries=hurts)
    assert injuries.describe(ana) == ["a limp (-1 move)", "a squint", "a scar"]
    assert injuries.describe(change(ana, injuries=[], bed=2)) == ["off duty for 2 weeks"]


def test_a_stat_set_higher_makes_up_the_oldest_loss_and_set_lower_loses_the_latest_again(crew):
    ana = change(crew.roster[0], injuries=[LIMP, SQUINT, SHAKES])
    steps = []
    for rise in (0, 1, 1, 1, -1, -2):
        text = injuries.allow_for(ana, "ranged", rise)
        steps.append((text[18:].partition(",")[0], [each.made_up for each in ana.injuries]))
    assert steps == [
        ("", [0, 0, 0]),
        ("a squint", [0, 1, 0]),
        ("shakes", [0, 1, 1]),
        ("", [0, 1, 1]),
        ("", [0, 1, 0]),
        ("", [0, 0, 0]),
    ]
    assert injuries.allow_for(ana, "melee", 1) == ""


def test_a_cure_takes_a_lost_point_then_the_bed_and_last_one_that_was_made_up(crew):
    ana = change(
        crew.roster[0], injuries=[Injury("a scar"), replace(LIMP, made_up=True), SQUINT], bed=2
    )
    injuries.set_injuries(ana, [Injury("a scar"), LIMP, SQUINT])
    steps = []
    for _ in range(3):
        injuries.cure(crew, ana)
        steps.append((ana.ranged, ana.bed, ana.move, len(ana.injuries)))
    assert steps == [(4, 2, 6, 2), (4, 0, 6, 2), (4, 0, 6, 1)]


def test_a_roll_past_the_last_row_is_a_scar_and_a_nickname_is_given_once(crew):
    rows = InjuryRow(1, "point"), InjuryRow(2, "bed"), InjuryRow(3, "scar")
    ruled(crew, injuries=rows, scars=(Scar("one ear", "Lugs"),), lost_points={"cool": "nerves"})
    ana, bo = crew.roster[:2]
    for reaper, face in ((ana, 6), (ana, 3), (bo, 3), (bo, 1), (bo, 1)):
        answered(injuries.roll_for(crew, reaper), injury=[face])
    assert said(crew) == [
        "Ana keeps one ear, and is called Lugs from now on.",
        "Ana keeps one ear.",
        "Bo keeps one ear, and is called Lugs from now on.",
        "Bo is left with nerves: Cool is now 1, until it is cured.",
        "Bo must stay in bed for 2 weeks.",
    ]
