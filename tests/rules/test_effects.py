"""A row's effects and conditions in words, and those that take place on a table."""

import pytest

from campaign.rules import effects
from campaign.rules.chance.chart import Upshot
from campaign.rules.chance.conditions import When
from campaign.rules.model import rows
from campaign.rules.wording import words
from tests.rules.staging import answered, change, said, with_humans, yard


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ({"horde": 1}, "the horde is 1 turn nearer"),
        ({"horde": -2}, "the horde is 2 turns further off"),
        ({"lure": 1}, "draws the dead for 1 turn"),
        ({"lure": 2, "at": "Gate"}, "draws the dead to Gate for 2 turns"),
        ({"kit": -1, "people": -1}, "-1 medical kit; -1 person"),
        ({"people": 2}, "+2 people"),
        ({"whom": "reaper", "wounds": 1}, "a Reaper takes 1 wound"),
        ({"whom": "reaper", "wounds": -2}, "a Reaper heals 2 wounds"),
        ({"whom": "reaper", "bond": "comrade"}, "a bond for a Reaper and a comrade"),
        ({"whom": "place", "state": "visited"}, "a place is no longer overrun"),
        ({"whom": "place", "state": "cleared"}, "a place is cleared"),
        ({"gear": "vest"}, "the vest"),
        ({"mark": "a", "unmark": "b"}, "it will be remembered; the matter is closed"),
    ],
)
def test_an_effect_in_words(keys, text):
    assert rows.describe(Upshot(**keys)) == text


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ({"xp": 1}, "+1 xp for each Reaper"),
        ({"whom": "reaper", "xp": 1}, "+1 xp for a Reaper"),
        ({"whom": "a", "xp": 1, "gear": "vest"}, "+1 xp for Ana; Ana gets the vest"),
        ({"whom": "a", "bond": "b"}, "a bond for Ana and Bo"),
        ({"whom": "b", "mark": "glad", "unmark": "sad"}, "Bo is glad; Bo is no longer sad"),
        ({"supplies": 2, "weapon": "rifle"}, "+2 supplies; a rifle"),
    ],
)
def test_a_choices_terms_name_its_cast(keys, text):
    assert rows.as_terms(Upshot(**keys), {"a": "Ana", "b": "Bo"}) == text


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ({"week": "3+", "built": "garden"}, "week is 3+ and the garden is built"),
        ({"mark": "a", "no_mark": "b"}, "there is the mark a and there is no mark b"),
        ({"foe": "dead", "after": "won"}, "the foe is dead and last week had the deed won"),
        ({"lost": "Toll", "chance": 5}, "Toll has been lost and a 5% chance comes up"),
    ],
)
def test_a_condition_in_words(keys, text):
    assert rows.with_effects(Upshot(text="Boo.", when=When(**keys))) == f"Only if {text}: Boo."


def test_a_chart_that_leads_to_itself_stops_after_fifty_rows():
    table = yard(charts={"x": {"dice": "1", "rows": [{"text": "Again.", "chart": "x"}]}})
    answered(effects.on_table(table, "x", table.charts["x"].rows[0], None))
    assert said(table) == ["Again."] * 50


def happen(table, by=None, **keys):
    answered(effects.on_table(table, "", Upshot(**keys), by), wound=[3], lot=1)
    return said(table)


def test_the_team_loses_what_it_carries_now_and_the_camp_pays_later():
    table = yard()
    stores = change(table.game.stores, kits=3, supplies=4)
    assert happen(table, kit=-2, flare=-1, supplies=-3) == [
        "The team loses 2 medical kits.",
        "At the debrief: -3 supplies.",
    ]
    assert (stores.kits, stores.flares, stores.supplies) == (1, 0, 4)


def test_finds_are_told_with_how_to_use_them():
    table = yard()
    answered(effects.on_table(table, "", Upshot(kit=1, supplies=2, weapon="rifle"), None))
    assert {
        each.text: each.suggestion and each.suggestion.command for each in table.log.events
    } == {
        "The team has found 2 supplies so far.": None,
        "The team now has 1 medical kit.": "treat",
        "Found: a rifle.": "equip",
    }


@pytest.mark.parametrize(("by", "xp"), [(0, [2, 0, 0]), (2, [2, 2, 0]), (None, [2, 2, 0])])
def test_experience_is_the_finders_unless_he_is_no_reaper(by, xp):
    table = with_humans(("survivor", "Vi", {}))
    happen(table, None if by is None else table.game.figures[by], xp=2)
    assert [each.xp for each in table.game.figures] == xp


def test_a_hit_lands_on_the_finder_if_he_is_up_or_else_on_a_reaper_by_lot():
    table = yard(3)
    ana, bo, cruz = table.game.figures
    happen(table, hit=1)
    happen(table, cruz, hit=1)
    happen(table, change(ana, status="unconscious"), hit=1)
    assert (ana.wounds, bo.wounds, cruz.wounds) == (0, 1, 1)


def test_a_name_goes_to_the_human_if_a_row_brings_both():
    table = yard(entry_points=[{"name": "Gate"}])
    happen(table, zombies="1", humans="1", called="Vi")
    happen(table, zombies="1", called="Nan")
    assert [each.name for each in table.game.figures[2:] + table.game.nasties] == [
        "Vi",
        None,
        "Nan",
    ]


@pytest.mark.parametrize(("serial", "heard"), [(0, "ABCA"), (1, "ABCA"), (2, "BCAB"), (4, "ABCA")])
def test_a_rows_tellings_come_in_turn_and_each_game_starts_one_further_on(serial, heard):
    table = yard()
    table.game.serial = serial
    assert [happen(table, text="A", also=("B", "C"))[0] for _ in heard] == [*heard]


def test_small_pieces_of_english():
    assert [*map(words.times, range(4))] == ["not at all", "once", "twice", "three times"]
    assert [*map(words.an, ("usher", "Axe", "cook"))] == ["an usher", "an Axe", "a cook"]
    assert [words.so_many(n, "rat") for n in ("0", "1", "d3")] == ["0 rats", "1 rat", "d3 rats"]
    assert (
        words.filled("{a} met {b}. {c}", {"a": "the Miller", "b": "the cat"})
        == "The Miller met the cat. {c}"
    )
