"""The story at the front of a season's report."""

import re

import pytest

from tests.rules.story.telling import only, people, rest
from tests.sheets.test_sheets import NASTY, Page

FORMS = ("html", "md")
TOLL = {
    "when": {"week": 2},
    "text": "A man wants a toll.",
    "choices": [{"label": "Pay", "supplies": -2, "text": "He bows."}, {"label": "No", "threat": 1}],
}


def written(keeper, form):
    keeper(f'report "{(path := keeper.home / f"report.{form}")}" --force')
    return path.read_text(encoding="utf-8")


def tale(keeper, form):
    """What a reader sees before the ledger."""
    text = written(keeper, form)
    text = Page(text).text if form == "html" else re.sub(r"\\(.)", r"\1", text)
    assert "The ledger" in text
    return " ".join(text.split("The ledger")[0].split())


def in_order(text, *parts):
    at = 0
    for part in parts:
        assert part in text[at:], f"{part!r} does not come after {text[:at][-60:]!r}"
        at = text.index(part, at) + len(part)


@pytest.mark.parametrize("form", FORMS)
def test_a_week_has_its_event_then_its_game_then_its_dead(keeper, form):
    rest(only(keeper, toll=TOLL))
    (first_lost,) = people(keeper, "gone") + people(keeper, "dead")
    keeper("choose 1", "set ana nickname Zip", "set ana bond bo")
    keeper.see_through("record Away --result lost --team ana,bo --kills ana=5 --dead ana")
    text = tale(keeper, form)
    in_order(
        text,
        *("Season 1", "Week 1: A rest", first_lost, "Week 2: Away"),
        *("A man wants a toll.", "Pay. He bows.", 'Ana "Zip" was killed.', "only Bo came home."),
        'Ana "Zip" went out once and put down five.',
        'Killed on the job "Away" in week 2. Leaves Bo.',
        *("Who is left", "Bo, who is ", "In camp: ", "Who was lost", first_lost, "The district"),
    )
    assert text.count("went out once") == 1 and "-2 supplies" not in text
    left = text.split("Who is left")[1].split("Who was lost")[0]
    assert "Ana" not in left and all(f"{name} the " in left for name in people(keeper))
    assert all(each["name"] in text for each in keeper("district")["places"])


@pytest.mark.parametrize("form", FORMS)
def test_a_death_that_was_set_right_has_no_obituary(keeper, form):
    keeper.see_through("record Away --result lost --team ana,bo --dead ana")
    keeper("set ana status active")
    text = tale(keeper, form)
    assert "illed" not in text and "went out" not in text
    in_order(text, "Who is left", "Ana, who is ")


@pytest.mark.parametrize("form", FORMS)
def test_one_who_died_outside_a_game_is_also_lost(keeper, form):
    keeper("set ana status dead")
    in_order(tale(keeper, form), "Who was lost", "Ana never got as far as a job.")


@pytest.mark.parametrize("form", FORMS)
def test_changing_the_data_does_not_rewrite_the_tale(keeper, form):
    rest(only(keeper, toll=TOLL))
    keeper.see_through("record Away --result lost --team ana,bo --dead ana")
    before = tale(keeper, form)
    only(keeper, toll=TOLL | {"text": "Another thing."})
    traits = {keeper.reaper("Ana")["trait"]: ["was somebody else."]}
    keeper.write(
        "story.yaml", {"traits": traits, "deeds": {"died": {"weight": 1, "did": ["went"]}}}
    )
    assert tale(keeper, form) == before and "Nobody decided, so: No." in before


def test_a_typed_name_stays_text_in_an_obituary_and_on_the_map(keeper):
    keeper(f'set ana name "{NASTY}"', f'set "{NASTY}" bond bo')
    keeper.do("safe", f'--team "{NASTY},bo" --dead "{NASTY}"')
    for form in FORMS:
        in_order(tale(keeper, form), f"{NASTY} was killed.", f"{NASTY} went out", f"{NASTY} fell")
    assert "<b>*Al*" not in written(keeper, "html")
    assert not re.search(r"(?<!\\)(<b>|\*Al|\[x\])", written(keeper, "md"))


@pytest.mark.parametrize("settled", [False, True])
def test_nobody_is_mourned_who_was_brought_back(keeper, settled):
    wake = {"when": {"after": "died"}, "text": "A wake for {dead}."}
    only(keeper, wake=wake)("set ana bond bo")
    keeper.see_through("record Away --result lost --team ana,bo --dead ana", recruit="no")
    keeper(*["choose 1"] * settled, "set ana status active")
    rest(keeper)
    text = written(keeper, "md")
    assert not re.search("A wake|loss of Ana|Ana died|Ana was killed", text.split("Game 1")[0])


def test_two_deaths_on_paper_share_a_sentence(keeper):
    keeper.see_through("record Away --result lost --team ana,bo,dee --dead ana,bo")
    assert keeper.heard("game_told")[0]["text"].startswith("Ana and Bo were killed. ")
