import pytest

from tests.cli.test_season import begin, settle
from tests.sheets.test_sheets import Page, made  # noqa: F401

pytestmark = pytest.mark.usefixtures("guessed_dangers")


@pytest.fixture
def season(camp):
    return begin(camp)


@pytest.fixture
def story(made):  # noqa: F811
    return lambda: made("report --force", "out.md").split("# The ledger")[0]


def test_a_week_says_what_was_decided_who_went_and_what_for(season, story):
    season("choose 1 --force")
    settle(season, "record job-1 --team ana,dee --result won")
    week = story().split("### Week 2")[1]
    assert week.index("*\n\nThe decision: ") < week.index("\nTeam: Ana and Dee. Orders: ")
    assert "Get home" not in week


def test_a_choice_left_to_itself_is_no_decision(season, story):
    settle(season, "rest")
    assert "*\n\nNobody decided, so: " in story() and "The decision" not in story()


def test_the_lost_include_the_reapers_in_the_order_that_they_fell(season, story, made):  # noqa: F811
    settle(season, "record Bridge --team ana,dee --dead dee --result lost")
    settle(season, "record Weir --team ana,bo --dead bo --result lost")
    lost = story().split("## Who was lost")[1]
    dee, bo = '**Dee**: fell on the job "Bridge" in week 2.', '**Bo**: fell on the job "Weir"'
    assert lost.index(dee) < lost.index(bo)
    assert 'fell on the job "Bridge" in week 2.' in Page(made("report")).text


def test_the_story_leaves_a_rule_to_the_ledger(season, story, made):  # noqa: F811
    season("set ana bond bo")
    settle(season, "record Bridge --team ana,bo --dead bo --wounds ana=2 --result lost")
    assert "Ana takes the loss of Bo hard." in story() and "Ana is left with " in story()
    ledger = made("report --force", "out.md").split("# The ledger")[1]
    for rule in ("less for Cool", "until it is cured"):
        assert rule in ledger and rule not in story()


def test_the_ledger_has_a_recruit_enlist_before_dying(season, made):  # noqa: F811
    season("recruit Zed --force")
    settle(season, "record Bridge --team ana,zed --dead zed --result lost")
    week = made("report", "out.md").split("**Week 2.**")[1]
    assert week.index("enlists, as Zed.") < week.index("Zed died.")


def test_previously_does_not_tell_a_death_twice(season):
    settle(season, "record Bridge --team ana,bo --dead bo --result lost")
    text = season("previously")["previously"]
    assert "Bo did not come home." in text and "Bo was killed" not in text
