"""The camp's sums: food, threat, attacks, pay and prices."""

from fractions import Fraction
from random import Random

import pytest
from msgspec import convert
from msgspec.structs import replace

from campaign.rules.camp import economy, job_terms, retreat, spending
from campaign.rules.camp.team_size import for_a_team_of
from campaign.rules.model.scenario import Scenario
from campaign.rules.model.season import Benefit, Building, Change, Pace, SlotTerms
from campaign.rules.wording.events import Forbidden
from tests.rules.staging import change, job_of, ruled, said, settled, unsettled


def with_building(**benefit):
    crew = ruled(settled(), buildings={"hut": Building(**benefit)})
    crew.campaign.camp.buildings = ["hut"]
    return crew


@pytest.mark.parametrize(
    ("numbers", "price", "loss"),
    [
        ((0, 0, 0), "nothing", "no harm done"),
        (
            (-1, 2, 1),
            "1 supply and 1 more threat",
            "the camp loses 1 supply, and the camp gains 2 people, and the threat rises by 1",
        ),
        (
            (3, -1, -2),
            "1 person",
            "the camp loses 1 person, and the camp gains 3 supplies, and the threat falls by 2",
        ),
    ],
)
def test_a_change_as_a_price_and_as_a_loss(numbers, price, loss):
    assert (economy.as_price(Change(*numbers)), economy.as_loss(Change(*numbers))) == (price, loss)


def test_the_first_camp_and_the_one_after_a_fall():
    crew = ruled(unsettled(), people=12, supplies=8)
    economy.found(crew)
    first, options = said(crew)
    assert first.startswith("Season 1 begins. The camp has 12 people and 8 supplies")
    assert options.startswith("Now in force: ") and options[14].islower()
    assert (crew.campaign.camp.season, crew.campaign.camp.rests) == (1, 0)
    change(crew.campaign.camp, fallen=True, season=3, rests=5)
    economy.found(crew)
    assert (
        said(crew)[0].startswith("Season 4 begins. The new camp") and crew.campaign.camp.rests == 5
    )


@pytest.mark.parametrize(
    ("each_six", "calm_every", "rises"),
    [
        (4, 0, [0, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1]),
        (9, 0, [1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1]),
        (6, 3, [1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1]),
        (4, 2, [0, 0, 1, 0, 1, 0, 0, 0, 1, 0, 1]),
    ],
)
def test_threat_is_spread_over_six_weeks_less_the_calm_ones_and_none_in_the_last(
    each_six, calm_every, rises
):
    crew = ruled(with_building(calm_every=calm_every), paces={"normal": Pace(6, each_six)})
    found = []
    for crew.campaign.camp.week in range(1, 13):
        found.append(economy.threat_rise(crew))
    assert found == [*rises, 0]


@pytest.mark.parametrize(
    ("shields", "threat", "loss"),
    [(0, 10, Change(-500, -340, -7)), (50, 3, Change(-250, -170, 0)), (100, 1, Change())],
)
def test_an_attack_takes_its_share_of_what_the_walls_leave_exposed(shields, threat, loss):
    keys = {"after_attack": 3, "attack_takes_supplies": 50, "attack_takes_people": 34}
    crew = ruled(with_building(shields=shields), **keys)
    change(crew.campaign.camp, people=1000, threat=threat)
    crew.campaign.stores.supplies = 1000
    assert economy.terms(crew, job_of(kind="defence")) == (Change(threat=loss.threat), loss)


def test_no_count_goes_below_nothing_and_one_supply_is_not_hunger():
    crew = settled()
    crew.campaign.stores.supplies = 1
    assert not economy.hungry(crew) and economy.alter(crew, Change(-9, 0, -9)) == ""
    assert economy.hungry(crew) and (crew.campaign.stores.supplies, crew.running.threat) == (0, 0)
    assert economy.working(with_building(), -100) == []


@pytest.mark.parametrize(("team", "pay"), [(4, 1), (7, 2), (2, 0), (0, 0)])
def test_pay_is_a_supply_more_or_less_for_every_two_reapers(team, pay):
    assert job_terms.roll_pay(SlotTerms("easy", "1"), Random(1), team) == pay


@pytest.mark.parametrize(
    ("rich", "kinds"), [(0.7, ["safe", "rich"]), (0.8, ["safe", "rich"]), (0.9, ["rich", "safe"])]
)
def test_the_likelier_job_is_the_safe_one(rich, kinds):
    jobs = [job_of(1, kind="safe", chance=0.8), job_of(2, kind="rich", chance=rich)]
    paid = job_terms.paid(jobs, {"safe": 2, "rich": 8}, [])
    assert [(j.kind, j.reward.supplies) for j in paid] == [
        (k, 2 if k == "safe" else 8) for k in kinds
    ]


@pytest.mark.parametrize(
    ("usual", "walled"), [("desperate", "hard"), ("hard", "normal"), ("easy", "easy")]
)
def test_walls_are_worth_a_band(usual, walled):
    crew = ruled(with_building(shields=1), defence=SlotTerms(usual, "1"))
    assert job_terms.defence_band(crew, ["easy", "normal", "hard", "desperate"]) == walled


@pytest.mark.parametrize(
    ("supplies", "done", "pay"),
    [
        (9, 1, 5),
        (7, Fraction(2, 5), 1),
        (100, 1, 50),
        (99, 1, 50),
        (1, 1, 1),
        (0, 1, 0),
        (-4, 1, 0),
    ],
)
def test_a_retreat_pays_half_of_the_share_done_and_a_half_goes_up(supplies, done, pay):
    assert retreat.pay(job_of(reward=Change(supplies), retreat_pays=50), Fraction(done)) == pay


@pytest.mark.parametrize(
    ("size", "figures", "waves"),
    [
        (1, [None, 1, 1, 1, 1, 3], (1, 1)),
        (2, [None, 1, 1, 1, 2, 3], (1, 2)),
        (7, [None, 1, 3, 5, 7, 3], (2, 6)),
    ],
)
def test_another_size_of_team_keeps_the_proportions_but_not_of_an_escort(size, figures, waves):
    aims = [{"name": "A", "goal": "leave", "figures": n} for n in (None, 1, 2, 3, 4)]
    aims.append({"name": "B", "goal": "escort", "figures": 3})
    keys = {"objectives": aims, "horde": {"waves": [1, 3]}, "team": {"split": [1, 1]}}
    made = for_a_team_of(size, convert({"name": "Yard"} | keys, Scenario))
    assert ([each.figures for each in made.objectives], made.horde.waves) == (figures, waves)
    assert (made.team.size, made.team.split) == (size, (1, 1) if size > 1 else None)


@pytest.mark.parametrize(("improved", "fetches"), [([], 25), (["hut"], 50)])
def test_pulling_down_one_building_fetches_a_share_of_all_spent_on_it(improved, fetches):
    crew = with_building(cost=51, improved=Benefit(cost=49))
    crew.rules = replace(crew.rules, story=replace(crew.rules.story, salvage=50))
    camp = change(
        crew.campaign.camp, buildings=["barn", "hut", "well"], improved=["well", *improved]
    )
    crew.campaign.stores.supplies = 0
    spending.demolish(crew, "hut")
    assert (crew.campaign.stores.supplies, camp.buildings) == (fetches, ["barn", "well"])
    assert camp.improved == ["well"]


def test_a_camp_that_is_over_full_has_no_room_and_the_story_keeps_a_buildings_first_sentence():
    crew = ruled(with_building(text="Dry. And warm."), room=1, hands=1)
    crew.campaign.camp.buildings = ["barn", "well"]
    with pytest.raises(Forbidden, match="room for only 1"):
        spending.check_build(crew, "hut")
    spending.build(crew, "hut")
    assert crew.log.events[-1].data["told"] == "The hut is built. Dry."


def test_the_traders_stock_stands_for_three_weeks():
    crew, stocks, waits = settled(trader_weeks=3), [], []
    for crew.story.week in range(6):
        stocks.append(spending.on_sale(crew))
        waits.append(spending.weeks_to_new_stock(crew))
    assert stocks == [stocks[0]] * 3 + [stocks[3]] * 3 and stocks[0] != stocks[3]
    assert waits == [3, 2, 1] * 2


def test_gear_goes_to_the_veteran_who_has_none_or_else_to_the_stores():
    crew = settled()
    first, second, third = [*crew.rules.gear][:3]
    del crew.roster[2:]
    ana, bo = change(crew.roster[0], games=9, gear=first), crew.roster[1]
    spending.buy(crew, second, None)
    assert crew.log.events[0].data["told"].endswith(f"{second} for Bo.")
    spending.buy(crew, third, None)
    assert crew.log.events[-1].data["told"].endswith(f"{third}.")
    assert (ana.gear, bo.gear, crew.story.spare_gear) == (first, second, [third])
