"""A week in camp, by touch."""

from tests.rules.camp.keeper import Keeper
from tests.rules.story.telling import only, rest


def test_an_event_the_trader_and_the_buildings(keeper, pick_up):
    rest(only(keeper, toll={}))
    keeper.put(supplies=40)
    gear = keeper("camp")["trader"]["gear"][0]
    phone = pick_up()
    phone.tap("Pay")
    phone.tab("Camp")
    assert phone.sees("+1 supply every week")
    phone.tap("Build the garden", "Improve the garden", f"Buy the {gear['name']}")
    keeper.reopen()
    assert (keeper.camp["supplies"], keeper.camp["improved"]) == (
        40 - 2 - 6 - 11 - gear["cost"],
        ["garden"],
    )
    phone.tap("Pull down the garden")
    phone.go("The people")
    assert phone.sees("In camp: 11") and phone.sees("quartermaster")
    phone.tab("Team")
    phone.go("Fen")
    phone.tap(f"Take the {gear['name']}")
    keeper.reopen()
    assert (keeper.camp["buildings"], keeper.reaper("Fen")["gear"]) == ([], gear["name"])


def test_the_fallen_can_be_opened(keeper: Keeper, pick_up):
    keeper.do("urgent", "--team ana,dee --kills dee=3 --dead dee", body="no", recruit="no")
    phone = pick_up()
    phone.tab("Team")
    phone.go("Dee")
    assert phone.sees("3 kills") and phone.page.locator("blockquote").inner_text()


def test_an_attack_says_what_losing_costs_and_a_stopped_camp_has_no_costs(keeper, pick_up):
    keeper.put(threat=10)
    phone = pick_up()
    assert phone.sees("If it is lost") and phone.sees("Twist")
    phone.tab("Camp")
    assert phone.sees("A recruit costs")
    keeper("options camp off")
    assert phone.sees("No weeks pass") and "costs" not in phone.page.inner_text("#main")
