"""Words that could be taken for something else."""

import pytest

import campaign
from tests.cli.test_short_forms import cards


@pytest.mark.parametrize("line", ["act bo climbs the wall", "move bo"])
def test_the_deed_of_one_who_has_left_is_not_given_to_the_one_on_the_card(camp, line):
    cards(camp, "real")("leave bo --force", "draw ana")
    assert camp.refused(line).startswith("Bo ") and not camp.figure("Ana")["acted"]


def test_run_reads_a_number_as_its_text(tmp_path):
    assert campaign.run("roll", "1d6", "--dice", 5, home=tmp_path)["total"] == 5
    assert "fault" not in campaign.run("answer", 0, home=tmp_path)["error"]


def test_using_a_kit_that_the_team_never_had_says_so(camp):
    assert "had no kits" in camp.refused("record Bridge --team Ana,Bo --used kit --result won")
