import pytest

from tests.cli.test_season import begin, settle
from tests.sheets.test_sheets import NASTY, Page, made  # noqa: F401

pytestmark = pytest.mark.usefixtures("guessed_dangers")


@pytest.fixture
def season(camp):
    return begin(camp)


def test_the_report_tells_each_week_and_charts_it(season, made):  # noqa: F811
    season("build hen house")
    jobs = season("jobs")["jobs"]
    settle(season, f'record "{NASTY}" --team ana --result lost')
    ignored = next(job["name"] for job in jobs if any(job["if_ignored"].values()))
    counts = [season.state["camp"][key] for key in ("supplies", "people", "threat")]
    story, html = made("report", "out.md"), made("report")
    assert "| Week | Choice | Supplies | People | Threat |" in story
    assert "(lost) | {} | {} | {} |".format(*counts) in story and "<b>" not in story
    week = Page(html).text.split("Week 2.")[1].split("Game 1")[0]
    assert week.strip().startswith("The hen house is built") and "<b>*Al*" not in html
    assert f"chose {NASTY} rather than {jobs[0]['name']}" in week
    assert f'Nobody took the job "{ignored}".' in week
    assert f", {counts[0]}. People: " in html and f', {counts[2]}."' in html
    season("undo")
    assert "Week 2." not in made("report --force", "out.md")


def test_the_report_ends_a_season_with_its_epilogue(season, made):  # noqa: F811
    season.write("season.yaml", {"weeks": 2})
    season.reopen()
    settle(season, "rest")
    epilogue = season.events("season_ended")[0]["text"]
    assert "\nThe camp began with 12 people" in epilogue
    assert epilogue.replace("\n", " ") in Page(made("report")).text
    assert "| 2 | Rest |" in made("report", "out.md")
    assert "Season 1" not in made("report --game 1")


def test_a_campaign_with_no_camp_has_no_season_in_its_report(camp, made):  # noqa: F811
    settle(camp, "record Bridge --team ana --result won")
    assert "Season" not in made("report") + made("report", "out.md")


def test_the_board_prints_with_a_map_for_each_job(camp, made):  # noqa: F811
    page = Page(made("sheet jobs --out"))
    assert page.attributes.count(("aria-label", "Map of the table")) == 3
    assert all(job["name"] in page.text for job in camp("jobs")["jobs"])


def test_the_sheets_show_injuries_and_handling(season, made):  # noqa: F811
    season("set bo nickname Zip", "set bo bed 1")
    text = Page(made("sheet roster --out")).text
    assert "Bo “Zip”" in text and "off duty for 1 week" in text
    assert "fires while carrying" in made("sheet reference --out")
    season("options varied_weapons off")
    assert "fires while carrying" not in made("sheet reference --out")


def test_the_report_has_nicknames_injuries_and_deaths(season, made):  # noqa: F811
    settle(season, "record job-1 --team ana,dee --dead dee --result won")
    season("set bo nickname Zip", "set bo bed 2")
    for story in (made("report", "out.md"), made("report")):
        assert "Zip" in story and "0; off duty for 2 weeks" in story
        assert story.count("and won. Dee died.") == 1
    assert "For example: report story.html" in season.refused("report")
