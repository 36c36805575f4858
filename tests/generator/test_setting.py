"""What a campaign's story puts into a mission: its places' scars, its strangers and its foe."""

import pytest
from msgspec import convert
from msgspec.structs import replace

from campaign.generator.assembly import Assembled
from campaign.generator.hand import Hand
from campaign.generator.setting import Setting, without_the_dead
from campaign.rules.model.collection import Collection
from campaign.rules.model.decks import Goal, Hook, TwistCard
from campaign.rules.model.lore import Prowess
from campaign.rules.model.scenario import Arrival, Group, Humans, Objective, Scenario
from campaign.rules.model.story import Foe, Locale
from tests.generator.cards import GOAL, SITE
from tests.generator.making import DECKS
from tests.rules.staging import change, settled, unsettled

HOOKS = {
    "thing": (Hook("the stove", "It is cold."),),
    "person": (Hook("Mags", "", trade="smith"), Hook("Nobby", "")),
    "beast": (Hook("the Miller", "", trade="miller"),),
    "gang": (Hook("the Hoods", ""),),
}
GOALS = {kind: replace(GOAL, about=kind) for kind in HOOKS}
OWN = replace(
    DECKS,
    sites={"s": replace(SITE, **HOOKS), "away": SITE, "camp": replace(SITE, reserved=True)},
    goals=GOALS | {"plain": GOAL, "defend": replace(GOAL, sites=("camp",))},
)
YARD = {
    "name": "Yard",
    "briefing": '"Go."',
    "entry_points": [{"name": "Far"}, {"name": "Left"}, {"name": "Right"}],
    "places": [{"name": "Wall"}, *({"name": name, "search": "house"} for name in ("Mill", "Barn"))],
    "deployment": [{"where": "Far"}, {"where": "Right"}, {}],
    "encounters": {"chart": "street"},
}
PLAIN = convert(YARD, Scenario)
STORY = {"trades": ("usher",), "surnames": ("Lumb",), "overrun_blips": 2, "pickets": 2}


@pytest.fixture
def crew():
    crew = settled(**STORY, spare_person=("{it} is {trade}.",), spare_beast=("Big.",))
    crew.story.places = [Locale(name="Hope End", site="s", at=(0, 0))]
    return crew


def setting(crew, decks=OWN, **owned):
    return Setting(crew, decks, Collection(miniatures=owned), crew.rules)


def dressed(crew, site="s", foe=None, base=PLAIN, **owned):
    made = setting(crew, **owned).dressed(Assembled(base, 10, False), Hand("plain", site, ""), foe)
    return made.scenario, made.cost - 10, made.scenario.briefing[4:-1].strip()


def foe_with(**facts):
    usual = {"name": "The Drover", "why": "", "human": False, "season": 1, "lair": "", "due": 1}
    return Foe(**usual | {"lives": 3, "has": Prowess()} | facts)


def test_a_place_goes_by_its_name_and_other_sites_are_elsewhere(crew):
    made = setting(crew)
    assert [each.names for each in made.decks.sites.values()] == [("Hope End",), *[("Hope",)] * 2]
    assert made.elsewhere == ["away"] and made.ground("away") is None
    assert [key for key, each in made.at("away").sites.items() if not each.reserved] == ["away"]


@pytest.mark.parametrize(
    ("kind", "names", "trades"),
    [
        ("thing", ["the stove"] * 3, [None] * 3),
        ("beast", ["the Miller", "the Usher", "the Usher 2", "the Usher 3"], [None] * 4),
        ("gang", ["the Hoods", "the Lumb gang", "the Lumb gang 2"], [None] * 3),
        (
            "person",
            ["Mags", "Mr Lumb", "Mrs Lumb", "Nobby", "Old Lumb"],
            ["smith", *["usher"] * 4],
        ),
    ],
)
def test_when_ones_story_is_over_there_is_another(crew, kind, names, trades):
    hooks = []
    for _ in names:
        hooks.append(setting(crew).about(Hand(kind, "s", "")))
        crew.story.spent.append(hooks[-1].name.removeprefix("the "))
    assert sorted((each.name, each.trade) for each in hooks) == [*zip(names, trades, strict=True)]
    assert hooks[0].name in [each.name for each in HOOKS[kind]]
    whys = {"thing": "It is cold.", "person": "{it} is an usher.", "beast": "Big."}
    assert hooks[-1].why == whys.get(kind, hooks[-1].why)


def test_before_a_season_only_the_reapers_names_are_taken():
    crew = unsettled(places=3)
    crew.roster[0].name = "Mags"
    made = setting(crew)
    assert made.about(Hand("person", "s", "")).name == "Nobby"
    assert made.about(Hand("plain", "s", "")) is None
    assert dressed(crew)[1:] == (4, "")


@pytest.mark.parametrize(
    ("keys", "kept"),
    [
        ({"deployment": (Group(name="Nan"), Group())}, True),
        ({"deployment": (Group(name="vi"), Group())}, False),
        ({"arrivals": (Arrival(name="The Vi"),)}, False),
        ({"humans": (Humans(name="Vi"),)}, False),
        ({"one_off": True}, False),
    ],
)
def test_no_card_brings_on_one_whose_story_is_over(crew, keys, kept):
    crew.story.spent = ["Vi"]
    goals = {"g": replace(GOAL, forms=(Goal(titles=("",), says=("",), **keys),))}
    decks = replace(OWN, goals=goals, twists={"t": TwistCard(says=("",), **keys)})
    made = setting(crew, decks).decks
    assert (len(made.goals["g"].forms), len(made.twists)) == (kept, kept)


def test_the_team_comes_at_whichever_spot_is_not_picked_clean(crew):
    def targets(*picked):
        crew.story.places[0].picked, found = [*picked], set()
        for crew.campaign.games_played in range(12):
            made = setting(crew)
            found.add(made.ground("s").roles(made.decks.sites["s"])["target"].name)
        return found

    first, second, _ = (each.name for each in setting(crew).decks.sites["s"].spots)
    assert targets() == targets(first, second) == {first, second}
    assert (targets(first), targets(second)) == ({second}, {first})
    searches = {each.name: each.search for each in setting(crew).decks.sites["s"].spots}
    assert searches.pop(second) == "picked clean" and set(searches.values()) == {"house"}


@pytest.mark.parametrize(
    ("state", "cost", "blips", "encounters", "line"),
    [
        ("unvisited", 4, (), True, ""),
        ("visited", 4, (), True, ""),
        ("cleared", 3, (), False, "It has been quieter there since you cleared it."),
        ("overrun", 6, (Group("2", where="Far", hidden=True),), True, "We let the place go"),
    ],
)
def test_a_places_state_shows_on_the_table_and_in_the_briefing(
    crew, state, cost, blips, encounters, line
):
    crew.story.places[0].state = state
    plan, more, told = dressed(crew)
    assert (plan.district, more, bool(plan.encounters)) == ("Hope End", cost, encounters)
    assert (plan.deployment, told.partition(",")[0]) == (PLAIN.deployment + blips, line)
    assert dressed(crew, "away") == (PLAIN, 0, "")


def test_a_barricade_stands_and_the_dead_who_waited_there_go_round(crew):
    crew.story.places[0].shut = "Far"
    plan, _, told = dressed(crew)
    assert [each.state for each in plan.entry_points] == ["barricaded", "open", "open"]
    assert [each.where for each in plan.deployment] == ["Left", "Right", None]
    assert told == "Your barricade at Far is still up."


def test_the_briefing_remembers_what_was_taken_and_who_fell(crew):
    change(crew.story.places[0], picked=["Barn"], fell=[1, 2])
    crew.roster[0].status = "dead"
    change(crew.roster[1], status="zombie", haunts="Hope End")
    assert dressed(crew)[2] == (
        "You have had the best of the barn already. It's where we lost Ana. "
        "I haven't forgotten either. You will find Bo there. Don't hesitate."
    )


@pytest.mark.parametrize(("owned", "pickets"), [(0, 0), (1, 0), (2, 1), (3, 2), (7, 2)])
def test_the_camps_people_man_it_as_far_as_the_miniatures_go(crew, owned, pickets):
    base = replace(PLAIN, humans=(Humans("survivor"),))
    plan, cost, told = dressed(crew, "camp", base=base, survivor=owned)
    assert plan.humans[1:] == (Humans("picket", where="Mill"),) * pickets
    assert (cost, told) == (4 - 2 * pickets, "")


def test_a_defence_is_fought_over_one_of_his_first_two_buildings(crew):
    def stakes(*buildings):
        crew.campaign.camp.buildings, found = [*buildings], set()
        for crew.campaign.games_played in range(12):
            found.add(dressed(crew, "camp")[2].removeprefix("If this goes badly, we lose the "))
        return found

    assert stakes("shrine") == {"shrine."} and stakes("shrine", "far") == {"shrine.", "far."}
    crew.campaign.camp.buildings += ["garden", "fourth"]
    spots = [each.name for each in setting(crew).decks.sites["camp"].spots]
    assert spots == ["Shrine", "Far 2", crew.season.buildings["garden"].spot or "Garden"]


def test_a_foe_is_guessed_to_be_worse_for_its_second_to_fourth_meetings(crew):
    costs = [dressed(crew, foe=foe_with(met=met))[1] - dressed(crew)[1] for met in range(6)]
    assert costs == [2, 2, 4, 6, 8, 8]


def test_a_nasty_foe_is_a_zombie_with_all_that_it_has_gained(crew):
    has = Prowess(move=2, melee=-5, fear=1, hard_to_hit=2, armour=3, calls=2, drives=1, guards=4)
    plan, cost, told = dressed(crew, foe=foe_with(has=has, lives=2, rules=["One.", "Two."]))
    kind, (foe, guards, *others) = plan.types["foe"], plan.deployment
    assert (kind.move, kind.melee, kind.fear, kind.hard_to_hit, kind.armour) == (6, 0, 1, 2, 3)
    assert (kind.text, kind.miniature, tuple(others)) == ("One. Two.", "zombie", PLAIN.deployment)
    made = setting(crew)
    lair = made.ground("s").roles(made.decks.sites["s"])["second"].name
    assert foe == Group("1", "foe", lair, "The Drover", lives=2, calls=2, drives=1, flees=True)
    assert guards == Group("4", where=lair)
    assert plan.objectives == (
        Objective("See off the Drover", "wound", target="The Drover", optional=True),
        Objective("Put down the Drover", "kill", target="The Drover", optional=True),
    )
    assert (cost, told) == (4 + 2, "You won't be alone. The Drover has been seen there.")


def test_on_its_last_life_it_stands_and_the_briefing_gives_its_latest_scar(crew):
    scars = [f"{scar}, given by Bo" for scar in ("one ear", "a limp", "a spike")]
    last = foe_with(lives=1, has=Prowess(calls=2), met=1, scars=scars)
    plan, _, told = dressed(crew, "away", last)
    assert plan.deployment == (Group("1", "foe", None, "The Drover"), *PLAIN.deployment)
    assert [each.goal for each in plan.objectives] == ["kill"]
    assert told == "The Drover will be there, and knows you now. Look for a spike."
    assert dressed(crew, "away", change(last, scars=[]))[2].endswith("knows you now.")


@pytest.mark.parametrize("owned", [0, 1, 2])
def test_a_human_foe_comes_only_if_a_hostile_miniature_is_left(crew, owned):
    """A raider is Move 6, and 2 for the rest."""
    colonel = foe_with(human=True, lives=1, has=Prowess(move=1, ranged=3, melee=-4))
    base = replace(PLAIN, humans=(Humans("looter"),))
    plan, cost, _ = dressed(crew, "away", colonel, base, hostile=owned)
    leader = Humans("raider", "The Drover", flees=True, move=7, ranged=5, melee=1, cool=2)
    comes = owned == 2
    assert (plan.humans[1:], cost) == ((leader,) * comes, 2 * comes)
    assert [each.goal for each in plan.objectives] == ["wound", "kill"] * comes


def test_a_written_mission_loses_its_dead_unless_it_is_about_them():
    groups = [{"name": "Vi"}, {"name": "Nan"}, {"name": "Sid"}, {}]
    aims = [{"name": "A", "goal": "kill", "target": "Nan"}, {"name": "B"}]
    keys = dict.fromkeys(("deployment", "arrivals", "humans"), groups) | {"objectives": aims}
    plan = without_the_dead(convert(YARD | keys, Scenario), {"vi", "nan"})
    for left in (plan.deployment, plan.arrivals, plan.humans):
        assert [each.name for each in left] == ["Nan", "Sid", None]
