"""What the dealer asks the generator for, and how he posts what he gets."""

from types import SimpleNamespace

import pytest
from msgspec import convert
from msgspec.structs import replace

from campaign.generator.generate import Generator, RatedMission
from campaign.generator.hand import Hand, sites_for
from campaign.generator.jobs import Dealer, Posting
from campaign.rules.model.rulebook import Clue, Final, Rumour
from campaign.rules.model.scenario import Objective, Scenario
from campaign.rules.model.season import Change, GoalTerms, SlotTerms
from campaign.rules.model.story import Promise
from campaign.rules.story import foe
from campaign.rules.wording.events import Refusal
from tests.generator.making import DECKS, USUAL, generator_for
from tests.rules.camp.keeper import GOALS
from tests.rules.staging import change, settled

CHANCES = {"easy": 0.8, "normal": 0.6, "hard": 0.4}
SEASON = {
    "slots": {
        "safe": SlotTerms("easy", "2"),
        "urgent": SlotTerms("normal", "4"),
        "rich": SlotTerms("hard", "8"),
    },
    "defence": SlotTerms("normal", "7"),
    "final": SlotTerms("hard", "9"),
    "goals": {
        g: GoalTerms(urgency=n, ignored=Change(threat=1), told=("A", "B"))
        for n, g in enumerate(GOALS)
    },
    "clue_chance": 0,
    "written_chance": 0,
}
RUMOUR = Rumour(name="The Ark", text="", clues=(Clue(),))


def dealer(crew, *written, recent=(), won=(), declared=False, chances=None, refuses=lambda *_: 0):
    """His generator makes bare missions, at the first site that it may. `asked` has the goals."""
    asked = []

    class Bare(Generator):
        def first_fit(self, seed, band, goal, avoid):
            site = sites_for(self.decks, goal)[0]
            if refuses(goal, site):
                raise Refusal("No room.")
            asked.append(goal)
            aims = [Objective("Foe", "kill", target=self.foe.name)] if self.foe else []
            plan = Scenario(f"{goal} {seed}", "Go.", objectives=(Objective("A", target="~"), *aims))
            chance = (chances or {}).get(goal, CHANCES[band]) if band == "easy" else CHANCES[band]
            return RatedMission(plan, goal, site, "fog", band, chance, seed, 7, None, None)

        def nearest_to(self, old, seed, band, goals):
            goal = next(each for each in goals if not refuses(each, None))
            return self.first_fit(seed, band, goal, ())

        def stiffened(self, scenario, seed, band, cost):
            asked.append(cost)
            return RatedMission(scenario, "", "", "", band, CHANCES[band], seed, 7, None, None)

    def finale(key):
        return next((each for each in written if each.rumour == key), None)

    shelf = SimpleNamespace(scenarios=written, won=won, declared=declared, finale=finale)
    made = Dealer(Bare(*generator_for(USUAL)), crew, shelf, recent)
    made.asked = asked
    return made


def camp(seed=1, rumours=None, **season):
    crew = settled(seed, promised_pay=3)
    season = replace(crew.season, **SEASON | season)
    crew.rules = replace(crew.rules, season=season, rumours=rumours or {"ark": RUMOUR})
    return crew


def board(crew, *written, **more):
    return {each.job.kind: each.job for each in dealer(crew, *written, **more).deal()}


@pytest.mark.parametrize("seed", range(3))
def test_three_jobs_at_three_places_each_with_its_slots_pay(seed):
    crew, told = camp(seed), []
    postings = dealer(crew).deal(told.append)
    jobs = {job.kind: job for job, _ in postings}
    assert [job.number for job, _ in postings] == [1, 2, 3] and told == [1, 1, 1]
    assert {kind: (job.danger, job.reward, job.if_ignored) for kind, job in jobs.items()} == {
        "safe": ("easy", Change(2), Change()),
        "urgent": ("normal", Change(4), Change(threat=1)),
        "rich": ("hard", Change(8), Change()),
    }
    assert len({job.site for job in jobs.values()} & {p.site for p in crew.story.places}) == 3
    assert {(job.twist_effect, job.turns, job.team_size, job.foe) for job in jobs.values()} == {
        (DECKS.twists["fog"].effect, 7, 4, None)
    }


def test_each_week_draws_on_from_the_last_and_tells_a_new_line():
    crew = camp()
    first = board(crew)
    crew.campaign.games_played += 1
    second = board(crew, recent=[*first.values()])
    seeds = sorted(int(job.name.split()[-1]) for each in (first, second) for job in each.values())
    assert seeds == [*range(seeds[0], seeds[0] + 6)] and seeds[0] % 3 == 0
    assert {first["urgent"].neglect, second["urgent"].neglect} == {"A", "B"}


@pytest.mark.parametrize(
    ("facts", "menace"),
    [
        ({"threat": 4}, 0.4),
        ({"threat": 4, "season": 3}, 0.8),
        ({"threat": 9, "season": 3}, 1),
        ({"threat": 9, "season": 3, "fallen": True}, 0.2),
    ],
)
def test_menace_is_the_threat_and_two_for_each_later_season_over_ten(facts, menace):
    crew = camp(threat=2, threat_each_season=2, attack_at=10)
    change(crew.campaign.camp, **facts)
    assert dealer(crew).generator.menace == menace


def test_clues_and_written_missions_come_as_often_as_the_season_says():
    crew, boards = camp(clue_chance=80, written_chance=30), []
    for crew.campaign.games_played in range(40):
        boards.append(board(crew, Scenario("Toll")))
    clues = {kind: sum(each[kind].reward.clue for each in boards) for kind in boards[0]}
    assert clues["urgent"] == 0 and 54 <= clues["safe"] + clues["rich"] <= 74
    written = [kind for each in boards for kind, job in each.items() if job.name == "Toll"]
    assert set(written) == {"rich"} and 5 <= len(written) <= 19


@pytest.mark.parametrize(
    ("keys", "more", "offered"),
    [
        ({}, {}, True),
        ({"mission": 2, "difficulty": "hard"}, {}, True),
        ({"mission": 1}, {}, False),
        ({"difficulty": "desperate"}, {}, False),
        ({"rumour": "ark"}, {}, False),
        ({"when": {"week": "1+"}}, {}, False),
        ({}, {"won": ["Toll"]}, False),
        ({"deployment": [{"name": "Vi"}]}, {}, False),
        ({"deployment": [{"name": "Ana"}]}, {}, True),
        ({"table": [96, 96]}, {}, True),
        ({"table": [96, 96]}, {"declared": True}, False),
        ({"table": [20, 20]}, {"declared": True}, True),
    ],
    ids=str,
)
def test_which_written_missions_may_be_the_rich_job(keys, more, offered):
    crew = camp(written_chance=100)
    crew.story.spent = ["Vi"]
    job = board(crew, convert({"name": "Toll"} | keys, Scenario), **more)["rich"]
    assert ((job.name, job.goal, job.twist) == ("Toll", "survive", "as written")) == offered


def test_none_is_offered_twice_in_a_season_or_for_a_short_game():
    crew, toll = camp(written_chance=100), Scenario("Toll")
    first = board(crew, toll)["rich"]
    assert board(crew, toll, recent=[first])["rich"].name != "Toll"
    assert board(crew, toll, recent=[replace(first, twist="fog")])["rich"].name == "Toll"
    crew.campaign.options["length"] = "short"
    assert board(crew, toll)["rich"].name != "Toll"


def test_a_written_mission_costs_what_gives_recruits_the_middle_of_its_band():
    def cost(difficulty, size=4, made_for=None):
        crew = camp(written_chance=100)
        crew.rules = replace(crew.rules, numbers=replace(crew.numbers, team_size=size))
        plan = {"name": "Toll", "difficulty": difficulty, "team": {"size": made_for}}
        made = dealer(crew, convert(plan, Scenario))
        made.deal()
        return next(each for each in made.asked if isinstance(each, float))

    # The middles are 85% and 40%, and the odds go by the cost to the power of the steepness.
    odds = (cost("hard") / cost("easy")) ** DECKS.danger.steepness
    assert odds == pytest.approx(85 / 15 / (40 / 60))
    assert cost("hard", 6) / cost("hard") == pytest.approx(1.25)
    assert cost("hard", 6, 2) / cost("hard", 4, 2) == pytest.approx(2)


def test_half_of_a_teams_edge_over_recruits_tells_in_a_written_mission():
    def cost(more):
        made = dealer(camp(written_chance=100), Scenario("Toll", difficulty="hard"))
        trial = made.generator.trial
        team = [replace(each, ranged=each.ranged + more) for each in trial.team]
        made.generator = made.generator._replace(trial=trial._replace(team=team))
        made.deal()
        return next(each for each in made.asked if isinstance(each, float))

    # A recruit is worth 5.5 + 3 x 0.8 + 2 x 0.1 + 2 x 0.4, and each point of Ranged 0.8 more.
    assert cost(4) / cost(0) == pytest.approx(((8.9 + 3.2) / 8.9) ** 0.5)


@pytest.mark.parametrize(
    ("own", "mildest", "errand", "tries", "chance"),
    [
        (0.75, 1, 1, 1, 0.75),
        (0.74, 0.9, 1, 2, 0.9),
        (0.5, 0.6, 0.8, 3, 0.8),
        (0.5, 0.7, 0.6, 4, 0.7),
    ],
)
def test_the_safe_job_is_its_own_goal_or_the_mildest_spare_one_or_an_errand(
    own, mildest, errand, tries, chance
):
    crew = camp()
    usual = {kind: job.goal for kind, job in board(crew).items()}
    spare = min({*GOALS} - {*usual.values()}, key=lambda goal: DECKS.goals[goal].cost)
    made = dealer(crew, chances={usual["safe"]: own, spare: mildest, "errand": errand})
    (safe,) = (job for job, _ in made.deal() if job.danger == "easy")
    tried = [goal for goal in made.asked if goal not in (usual["urgent"], usual["rich"])]
    assert (tried, safe.chance) == ([usual["safe"], spare, "errand", "errand"][:tries], chance)


def test_a_board_is_refused_only_if_a_drawn_goal_fits_nowhere():
    crew = camp()
    safe, district = board(crew)["safe"].goal, [each.site for each in crew.story.places]
    away = board(crew, refuses=lambda _, site: site in district)
    assert not {job.site for job in away.values()} & {*district}
    poor = board(crew, chances=dict.fromkeys(GOALS, 0.7), refuses=lambda goal, _: goal == "errand")
    assert (poor["safe"].goal, poor["safe"].chance) == (safe, 0.7)
    with pytest.raises(Refusal, match="No room"):
        board(crew, refuses=lambda goal, _: goal == safe)


@pytest.mark.parametrize(
    ("week", "kinds"), [(2, []), (3, ["urgent"]), (4, ["rich", "safe", "urgent"])]
)
def test_the_foe_is_first_seen_at_its_lair_and_then_follows_the_team(week, kinds):
    crew = camp()
    foe.appoint(crew)
    lair = max(crew.story.places, key=lambda place: [*DECKS.sites].index(place.site))
    drover, crew.campaign.camp.week = change(crew.story.foe, due=3, lair=lair.name), week
    jobs = board(crew)
    assert sorted(kind for kind, job in jobs.items() if job.foe == drover.name) == kinds
    assert [kind for kind, job in jobs.items() if job.site == lair.site] == ["urgent"] * (week == 3)


@pytest.mark.parametrize(
    ("week", "due", "there"),
    [(4, 5, False), (5, 5, True), (6, 5, True), (11, 20, False), (12, 20, True)],
)
def test_a_defence_takes_the_urgent_jobs_place_and_the_foe_comes_if_it_is_due(week, due, there):
    crew = camp()
    foe.appoint(crew)
    change(crew.campaign.camp, week=week, threat=10, buildings=["garden"])
    crew.story.foe.due = due
    jobs = board(crew, chances=dict.fromkeys(GOALS, 0.7))
    job = jobs.pop("defence")
    assert (job.goal, job.danger, job.reward, job.about) == (
        "defend",
        "normal",
        Change(7),
        "garden",
    )
    assert bool(job.foe) == there and sorted(jobs) == ["rich", "safe"]
    # With the camp under attack, no safer job is looked for.
    assert jobs["safe"].chance == 0.7


def finishing(*keys, **more):
    crew = camp(rumours={key: replace(RUMOUR, name=key.title(), **more) for key in keys})
    crew.campaign.clues = {key: ["A clue."] for key in keys}
    return crew


def test_final_missions_take_turns_in_the_rich_jobs_place_or_the_safe_ones_in_an_attack():
    crew, names = finishing("ark", "bus", "cure"), []
    for crew.campaign.games_played in range(4):
        jobs = board(crew)
        names.append(jobs["final"].name)
    assert names == ["Ark", "Bus", "Cure", "Ark"] and sorted(jobs) == ["final", "safe", "urgent"]
    assert (jobs["final"].reward, jobs["final"].danger) == (Change(9), "hard")
    crew.campaign.camp.threat = 10
    assert sorted(board(crew)) == ["defence", "final", "rich"]


ENDINGS = dict.fromkeys(("true", "half_true", "trap"), "Over.")
FINAL = Final(name="Last", goal="hunt", briefing=" Now. ", endings=ENDINGS)
LEADS = "This is where Ark has been leading. Go."


@pytest.mark.parametrize(
    ("final", "expected"),
    [
        (None, ("Ark", "search", LEADS, "Ark is settled.")),
        (FINAL, ("Last", "hunt", "Now. Go.", "Over.")),
        (Final(name="L", goal="defend", endings={}), ("L", "search", LEADS, "Ark is settled.")),
    ],
)
def test_a_final_that_is_not_written_is_generated(final, expected):
    made = dealer(finishing("ark", final=final))
    ((job, plan),) = (each for each in made.deal() if each.job.kind == "final")
    assert (plan.name, job.goal, plan.briefing, plan.ending, plan.rumour) == (*expected, "ark")
    assert made.refit(Posting(job, plan), []) == (job, plan)


@pytest.mark.parametrize("goal", [*GOALS[::2], "defend"])
def test_a_promised_job_is_the_rich_one_pays_more_and_is_on_the_board_once(goal):
    crew = camp()
    usual, story = board(crew), crew.story
    story.week, story.promised = 2, [Promise("cull", 0, 1), Promise("cull", 0, 3)]
    assert board(crew) == usual
    last = max(range(8), key=lambda n: [*DECKS.sites].index(story.places[n].site))
    story.promised.append(Promise(goal, last, 2))
    jobs = board(crew)
    assert jobs["rich"].goal == (usual["rich"].goal if goal == "defend" else goal)
    assert (jobs["rich"].site, jobs["rich"].reward) == (story.places[last].site, Change(8 + 3))
    assert len({job.goal for job in jobs.values()}) == 3


def test_beside_a_final_it_is_the_urgent_one():
    crew = finishing("ark")
    crew.story.promised = [Promise("hold", None, 0)]
    assert (board(crew)["urgent"].goal, board(crew)["urgent"].reward) == ("hold", Change(4 + 3))


@pytest.mark.parametrize(
    ("dealt_for", "pay", "now"), [(None, 5, 5), (4, 5, 5), (2, 5, 6), (6, 5, 4), (8, 1, 0)]
)
def test_a_refitted_job_keeps_its_name_and_terms_but_for_the_teams_size(dealt_for, pay, now):
    crew = camp()
    old = next(each for each in dealer(crew).deal() if each.job.kind == "urgent")
    job = replace(old.job, name="Mine", team_size=dealt_for, reward=Change(pay, 1))
    job = replace(job, site=sites_for(dealer(crew).generator.decks, job.goal)[0])
    new = dealer(crew).refit(old._replace(job=job), []).job
    assert new == replace(job, team_size=4, reward=Change(now, 1), about=new.about, trade=new.trade)
    assert new.neglect


def test_one_whose_goal_cannot_be_made_gets_a_goal_that_is_not_on_the_board():
    crew = camp()
    old = next(each for each in dealer(crew).deal() if each.job.kind == "urgent")
    free, *offered = (goal for goal in GOALS if goal != old.job.goal)
    made = dealer(crew, refuses=lambda goal, _: goal == old.job.goal)
    new = made.refit(old, [replace(old.job, goal=goal) for goal in offered]).job
    assert (new.goal, new.neglect, new.if_ignored) == (free, "", old.job.if_ignored)
    assert new.name != old.job.name and new.number == old.job.number


def test_a_defence_a_foe_and_a_written_mission_are_refitted_as_themselves():
    crew = camp(written_chance=100)
    foe.appoint(crew)
    change(crew.campaign.camp, threat=10, week=5)
    shelf = Scenario("Abbey", mission=1), Scenario("Zoo", mission=1), Scenario("Toll")
    old = dealer(crew, *shelf).deal()
    made = dealer(crew, *shelf[:2], Scenario("Toll", "Mended."))
    new = [made.refit(each, []) for each in old]
    assert [(job.goal, job.foe) for job, _ in new] == [(job.goal, job.foe) for job, _ in old]
    assert sorted(plan.briefing for _, plan in new) == ["Go.", "Go.", "Mended."]
    assert Hand("defend", "camp", "fog") in [(job.goal, job.site, job.twist) for job, _ in new]
