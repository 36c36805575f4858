"""What a week's jobs do to the camp and its story, taken or not."""

from fractions import Fraction

import pytest

from campaign.rules.camp import week
from campaign.rules.camp.week import Outing, Week
from campaign.rules.model.season import Building, Change, GoalTerms
from campaign.rules.model.story import Actor, Deed, Locale, Person
from campaign.rules.story import foe, people
from tests.rules.staging import answered, change, job_of, ruled, said, settled

GOALS = {
    "hunt": GoalTerms(fate="taken by {it} at {place}", dies=True, clears=True),
    "cull": GoalTerms(overruns=True),
}


@pytest.fixture
def crew():
    crew = ruled(settled(names=("Una", "Vic", "Wyn"), trades=("usher",)), goals=GOALS)
    names = ("Quin", "Ida", "Sid", "Len")
    crew.story.people = [Person(name=name, trade="cook") for name in names]
    crew.story.places = [Locale(name=name, site="", at=(0, 0)) for name in ("Dock", "Mill")]
    crew.campaign.camp.people, crew.campaign.stores.supplies = 4, 20
    return crew


def outing(crew, job=1, won=True, rescued=(), **more):
    crew.story.deeds.append(Deed(kind="won" if won else "lost", doer=2))
    return Outing("Errand", job, won, crew.roster[:2], rescued, Fraction(1), "at the Mill", **more)


def settle(crew, jobs, went=None):
    answered(Week(crew, jobs).settle_jobs(went))
    return said(crew)


def test_an_ignored_job_names_whom_it_costs_once(crew):
    keys = {"place": "Mill", "about": "the Miller", "neglect": "{who} met {it} at {place}."}
    first = people.next_to_go(crew)[0]
    jobs = [job_of(1, kind="safe"), job_of(2, goal="hunt", if_ignored=Change(people=-1), **keys)]
    story = f'Nobody took the job "Errand". {first.name} the cook met the Miller at Mill.'
    answered(Week(crew, jobs).settle_jobs(None))
    (event,) = crew.log.events
    assert (event.text, event.data["told"]) == (f"{story} The camp loses 1 person.", story)
    assert (first.status, first.fate) == ("dead", "taken by the Miller at Mill in week 1")
    assert (crew.story.deeds, crew.story.spent) == ([Deed(kind="ignored", where=1)], [])
    assert crew.story.places[1].state == "unvisited"


def test_those_whom_its_line_does_not_name_are_listed(crew):
    first, second, third, _ = (each.name for each in people.next_to_go(crew))
    jobs = [job_of(1, if_ignored=Change(people=-2), neglect="{who} saw {it} at {place}.")]
    jobs.append(job_of(2, name="Other", if_ignored=Change(people=-1)))
    answered(Week(crew, jobs).settle_jobs(None))
    assert [each.data["told"] for each in crew.log.events] == [
        f'Nobody took the job "Errand". {first} the cook saw it at the place. '
        f"Gone: {first} the cook and {second} the cook.",
        f'Nobody took the job "Other". Gone: {third} the cook.',
    ]
    assert said(crew)[1].endswith(f"The camp loses 1 person. Gone: {third} the cook.")
    assert {each.fate for each in crew.story.people} == {"", "left in week 1"}


@pytest.mark.parametrize("state", ["unvisited", "cleared", "overrun"])
def test_a_place_is_overrun_once_and_one_who_waited_there_waits_no_more(crew, state):
    mill = change(crew.story.places[1], state=state)
    job = job_of(goal="cull", if_ignored=Change(threat=1), place="Mill", about="Vi", trade="cook")
    (text,) = settle(crew, [job])
    assert (mill.state, crew.story.spent) == ("overrun", ["Vi"])
    assert ("Mill is overrun." in text) == (state != "overrun")


@pytest.mark.parametrize(
    ("goal", "was", "now"),
    [
        ("hunt", "visited", "cleared"),
        ("hunt", "overrun", "cleared"),
        ("cull", "overrun", "visited"),
        ("cull", "cleared", "cleared"),
        ("cull", "visited", "visited"),
    ],
)
def test_a_win_clears_a_place_or_takes_it_back(crew, goal, was, now):
    mill = change(crew.story.places[1], state=was)
    settle(crew, [job_of(goal=goal, place="Mill", about="the stove", kind="rich")], outing(crew))
    assert (mill.state, crew.story.spent, crew.running.jobs_won) == (now, ["the stove"], 1)
    assert [each.kind for each in crew.story.deeds] == ["won"]


def test_a_defence_that_is_won_is_a_deed_and_uses_up_no_name(crew):
    settle(crew, [job_of(kind="defence", about="garden")], outing(crew))
    assert (crew.story.deeds[1:], crew.story.spent) == ([Deed(kind="defended", doer=2)], [])


@pytest.mark.parametrize(("fell", "left"), [(0, 2), (1, 3), (3, 4)])
def test_those_who_died_on_the_fence_count_toward_an_attack_and_those_who_got_clear_are_spared(
    crew, fell, left
):
    went = outing(ruled(crew, attack_takes_people=50), won=False, fell=fell, clear=["Ida", "Len"])
    settle(crew, [job_of(kind="defence")], went)
    here = [each.name for each in crew.story.here]
    assert len(here) == left and {"Ida", "Len"} <= {*here}


@pytest.mark.parametrize(
    ("reward", "rescued", "come"),
    [
        (0, [], []),
        (1, ["Mags"], ["Mags"]),
        (2, ["Mags"], ["Mags", None]),
        (1, ["Mags", "Nan", "Vi"], ["Mags", "Nan", "Vi"]),
        (0, ["Mags", "Nan"], ["Mags", "Nan"]),
    ],
)
def test_the_rescued_join_once_whatever_the_job_pays(crew, reward, rescued, come):
    jobs = [job_of(1, place="Dock"), job_of(2, reward=Change(people=reward), place="Mill")]
    told = settle(crew, jobs, outing(crew, 2, rescued=rescued))
    new = crew.story.people[4:]
    assert [each.name if each.name in rescued else None for each in new] == come
    assert len(told) == 1 + (len(rescued) > reward)
    assert {(p.brought_by, p.came) for p in new} <= {(2, "was found at the Mill in week 1")}
    rescue = Deed(kind="rescued", doer=2, other=Actor("person", 4), where=1)
    assert crew.story.deeds[1:] == [rescue] * bool(come)


@pytest.mark.parametrize(("status", "supplies"), [("active", 24), ("dead", 20), ("zombie", 20)])
def test_a_retreat_pays_only_if_somebody_came_home(crew, status, supplies):
    crew.roster[0].status, crew.roster[1].status = status, "eaten"
    job = job_of(reward=Change(8), retreat_pays=50, if_ignored=Change(-5))
    settle(crew, [job], outing(crew, won=False))
    assert crew.campaign.stores.supplies == supplies


def test_a_jobs_clues_are_told(crew):
    action = Week(crew, [job_of(reward=Change(clue=2))]).settle_jobs(outing(crew))
    assert [answered(action)] == [*crew.campaign.clues.values()] and crew.campaign.intelligence == 2


@pytest.mark.parametrize(("played", "rests", "deeds"), [(True, 0, []), (False, 1, ["rested"])])
def test_a_week_with_no_game_is_a_rest(crew, played, rests, deeds):
    went = Outing("Errand", None, True, [], [], Fraction(0)) if played else None
    answered(Week(crew, []).close(went))
    assert (crew.running.week, crew.running.rests) == (2, rests)
    assert [each.kind for each in crew.story.last] == deeds


@pytest.mark.parametrize(
    ("number", "threat", "warned"), [(3, 8, 0), (3, 9, 1), (11, 0, 1), (12, 10, 0)]
)
def test_he_is_warned_of_an_attack_as_the_week_before_it_ends(crew, number, threat, warned):
    change(crew.campaign.camp, week=number, threat=threat)
    answered(Week(crew, []).close(None))
    (ended,) = (each for each in crew.log.events if each.text.startswith(f"Week {number} of 12"))
    assert ended.text.endswith("They are coming for the camp.") == warned
    assert bool(ended.suggestion) == (number < 12)


def test_a_workshop_gives_a_kit_and_a_flare_in_turn_and_a_beacon_brings_people(crew):
    ruled(crew, buildings={"hut": Building(gear_every=2, people_every=4)}, hands=1)
    crew.campaign.camp.buildings, stores, found = ["hut"], crew.campaign.stores, []
    for _ in range(6):
        answered(Week(crew, []).close(None))
        found.append(
            (stores.kits, stores.flares, sum("New in camp" in each for each in said(crew)))
        )
    assert found == [(0, 0, 0), (1, 0, 0), (1, 0, 0), (1, 1, 1), (1, 1, 0), (2, 1, 0)]
    assert crew.story.people[-1].came == "was drawn by the hut in week 4"


@pytest.mark.parametrize(
    ("fate", "line"), [("", "is still at large"), ("put down", "was put down")]
)
def test_the_epilogue_has_the_best_shot_and_the_foe(crew, fate, line):
    foe.appoint(crew)
    change(crew.story.foe, name="The Drover", fate=fate)
    crew.roster[1].kills, crew.roster[2].kills = 7, 3
    answered(week.end_season(crew))
    assert said(crew)[1].endswith(
        f"Bo has put down 7, more than anyone living. No Reaper was lost. The Drover {line}."
    )
