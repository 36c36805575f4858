"""The story's screens, as a person sees them."""

import pytest

from tests.rules.story.telling import TWO, only, people, rest

MARKUP = "[red]{dead}[/b]"


@pytest.fixture
def seen(screen):
    """With the lines joined, so that the screen's width does not matter."""
    return lambda line, status=0: " ".join(screen(*line.split(), status=status).split())


def test_with_no_season_each_says_how_to_begin_one(camp, seen):
    for line in ("people", "district", "buy", "choose 1"):
        assert "until the team takes a job" in seen(line, status=1)
    assert "nothing to choose" in seen("choose")
    assert seen("previously") == "The story begins with the first job. Type: jobs"


def test_people_are_grouped_by_what_became_of_them(keeper, seen):
    first = people(keeper)[0]
    keeper.see_through("recruit Gus", idle="yes")
    keeper.see_through("recruit Hob", idle="yes")
    keeper("set hob status dead", "set people 9")
    (gone,) = people(keeper, "gone")
    shown = seen("people")
    assert shown.startswith(f"In camp: 9 {first} quartermaster Helped to found the camp in week 1.")
    for part in ("With the Reapers: 1 Gus ", f"Gone: 1 {gone} ", "Left in week 1.", "Dead: 1 Hob "):
        assert part in shown


def test_the_district_is_a_map_and_then_a_list_with_its_scars(keeper, screen):
    keeper(f'set ana name "{MARKUP}"')
    where = keeper.job("safe")["place"]
    keeper.do("safe", f'--team "{MARKUP},bo" --dead "{MARKUP}"', result="lost")
    places, shown = keeper("district")["places"], screen("district")
    sketch, text = shown.split("\n1. ")[0], " ".join(shown.split())
    assert "CAMP" in sketch and "? unvisited" in sketch
    for number, each in enumerate(places, 1):
        assert f"[{number}" in sketch and f"{number}. {each['name']} ({each['site']}): " in text
    assert f"visited once. {MARKUP} fell here." in text.split(f". {where} (")[1]
    assert f"The foe of season 1: {keeper.camp['foe']['name']}" in text and "Not met yet." in text


def test_choose_alone_reads_the_event_again_and_a_number_settles_it(keeper, seen):
    choices = [TWO[0] | {"text": "{one} pays."}, TWO[1]]
    keeper(*(f"set {name} trait proud" for name in ("bo", "cruz", "dee", "eli", "fen")))
    keeper("set ana trait kind", f'set ana name "{MARKUP}"')
    cast = {"one": {"is": "reaper", "trait": "kind"}}
    rest(only(keeper, toll={"cast": cast, "text": "{one} is stopped.", "choices": choices}))
    event = (
        f"This week {MARKUP} is stopped. 1. Pay (-2 supplies). 2. Don't (+1 threat). "
        "This happens if you do not choose. To settle it: choose N"
    )
    assert seen("choose") == event and event in seen("camp")
    assert "1 or 2" in seen("choose 3", status=1)
    assert seen("choose 1") == f"Pay. {MARKUP} pays. (-2 supplies)"
    assert "nothing to choose" in seen("choose")


def test_buy_lists_the_traders_stock_until_it_is_sold(keeper, seen):
    keeper.write("story.yaml", {"trader_stock": 100, "trader_weeks": 3})
    keeper.write("gear.yaml", {"tin hat": {"cost": 5, "text": "It is [b]loud."}})
    shown = seen("buy")
    assert "new stock in 3 weeks" in shown and "tin hat 5 supplies It is [b]loud." in shown
    assert shown.endswith("The camp has 8 supplies.")
    assert "for 5 supplies, leaving 3 supplies. Bo now has the tin hat." in seen("buy tin --for bo")
    assert "tin hat" not in seen("buy")
    keeper.reopen()
    keeper("retire bo")
    assert "In the stores: tin hat." in seen("buy")
    keeper.write("story.yaml", {"trader_stock": 0})
    assert "Sold out." in seen("buy")


def test_previously_tells_the_last_game_the_foe_and_the_camp(keeper, seen):
    keeper(f'set ana name "{MARKUP}"')
    keeper.see_through(f'record Away --result lost --dead "{MARKUP}"', recruit="no")
    shown = seen("previously")
    assert shown.startswith(f'Last time out, the team lost "Away", and {MARKUP} did not come home.')
    # The ignored job costs one of twelve, and then 16 mouths eat 3 of the 8 supplies.
    assert shown.endswith("It is week 2 of season 1, and the camp has 11 people and 5 supplies.")
    assert "Nobody has yet faced" in shown
