"""What the dead and the solo humans are told to do, and the reminder of cool checks."""

from contextlib import suppress

import pytest
from msgspec.structs import replace

from campaign.rules.battle import cool, distractions, guidelines, humans, night
from campaign.rules.model.game import Pack
from campaign.rules.model.rulebook import Order
from campaign.rules.model.scenario import Humans
from tests.rules.staging import NAMES, answered, change, said, yard


def ordered(*orders, team=2, nasties=(), roll=6, loud=None, keys=None, **facts):
    """A raider's order, as (action, target) for each of his rows, which begin at 1."""
    table = yard(team, **keys or {})
    table.game.nasties = [Pack(kind, 1) for kind in nasties]
    table.game.figures.append(
        vi := change(humans.human_from(table, Humans("raider"), "Vi"), **facts)
    )
    if loud is not None:
        table.game.figures[loud].gunfire = 1
    rows = tuple(Order(n, *each, f"{each[0]}s: {{target}}.") for n, each in enumerate(orders, 1))
    table.rules = replace(table.rules, orders={"aggressive": {"enemy": rows}})
    answered(humans.give_orders(table, vi, "enemy"), order=roll)
    (event,) = table.log.events
    return event.text.removeprefix("Vi (aggressive) "), vi.ordered_at, event.suggestion


@pytest.mark.parametrize(
    ("facts", "text", "marks", "at"),
    [
        ({"team": 1}, "Ana", ["Ana"], "Ana"),
        ({}, "the nearest of Ana and Bo", ["Ana", "Bo"], None),
        ({"loud": 1}, "Bo (or, if out of sight, the nearest enemy)", ["Bo"], "Bo"),
    ],
)
def test_a_hostile_fires_at_the_only_enemy_the_loudest_or_the_nearest(facts, text, marks, at):
    told, found, shoot = ordered(("fire", "enemy"), **facts)
    assert (told, found, shoot.args["at"]) == (f"fires: {text}.", marks, at)


@pytest.mark.parametrize(
    ("target", "nasties", "marks"),
    [
        ("zombie", ["brute", "zombie"], ["zombie"]),
        ("zombie", ["brute", "runner"], ["brute", "runner"]),
        ("nearest", ["brute"], ["brute", "Ana", "Bo"]),
    ],
)
def test_whom_another_order_to_fire_may_mean(target, nasties, marks):
    assert ordered(("fire", target), nasties=nasties)[1:] == (marks, None)


@pytest.mark.parametrize(
    ("facts", "does"),
    [
        ({}, "fires"),
        ({"roll": 2}, "strikes"),
        ({"roll": 3, "wounds": 1}, "strikes"),
        ({"roll": 1, "wounds": 2}, "hides"),
        ({"weapon": None}, "hides"),
        ({"ranged": 0}, "hides"),
    ],
)
def test_wounds_make_him_timid_and_one_who_cannot_shoot_takes_the_first_order(facts, does):
    rows = [(action, "enemy") for action in ("hide", "strike", "fire")]
    assert ordered(*rows, **facts)[0].startswith(does)


@pytest.mark.parametrize(
    ("target", "keys", "text"),
    [
        ("edge", {}, "the nearest table edge"),
        ("edge", {"exit": "Gate", "other_exits": ["Hatch"]}, "Gate or Hatch"),
        ("reaper", {"exit": "Gate"}, "the nearest Reaper"),
    ],
)
def test_one_who_bolts_goes_by_an_exit_if_there_is_one(target, keys, text):
    told = ordered(("bolt", target), keys=keys, frozen=True)[0]
    assert told == f"bolts: {text}. Frozen: pass a cool check first."


@pytest.mark.parametrize(
    ("who", "nasties", "options", "default"),
    [
        ("raider", 0, ["contact", "enemy", "clear"], "enemy"),
        ("survivor", 1, ["contact", "zombies", "clear"], "clear"),
        ("survivor", 0, None, None),
    ],
)
def test_he_is_asked_only_which_of_the_possible_situations_holds(who, nasties, options, default):
    table = yard()
    table.game.nasties = [Pack("zombie", 1)] * nasties
    question = next(humans.give_orders(table, humans.human_from(table, Humans(who), "Vi")), None)
    if options:
        assert (question.options, question.default, question.aside) == (options, default, True)
    else:
        assert question is None or question.key == "order"


def twice(table):
    for _ in range(2):
        answered(guidelines.order_zombies(table), drift=3)
    return said(table)


def test_the_deads_orders_are_in_full_once_and_then_brief():
    table = yard(light="night")
    table.game.blips = [Pack("zombie", 1)]
    blips = 'Blips too: reveal any then seen within 8".'
    assert twice(table) == [
        'Zombies that see someone move 4" toward the nearest. They see 12". Any that just lost '
        "sight go to that spot. The rest drift toward 3 o'clock, as far as the table's edge. "
        + blips,
        f"In sight: close 4\". The rest drift toward 3 o'clock. {blips}",
    ]


@pytest.mark.parametrize(
    ("fog", "smoke", "lines"),
    [
        (9, 0, ['In the fog they see no further than 9".', None]),
        (9, 1, ['In the smoke they see no further than 4".'] * 2),
        (None, 1, ['In the smoke they see no further than 4".'] * 2),
        (3, 1, ['In the fog they see no further than 3".', None]),
        (None, 0, [None, None]),
    ],
)
def test_fog_is_told_once_and_thicker_smoke_every_turn(fog, smoke, lines):
    table = yard(fog=fog)
    table.game.smoke_until = smoke
    for text, line in zip(twice(table), lines, strict=True):
        assert line in text if line else "no further" not in text


@pytest.mark.parametrize(
    ("others", "fooled"),
    [
        ((), "none of them"),
        (("stalker",), "none of them"),
        (("brute",), 'only the brute, beyond 6"'),
    ],
)
def test_where_zombies_have_the_scent_he_is_told_whom_sneaking_fools(others, fooled):
    table = yard()
    table.types["zombie"] = replace(table.types["zombie"], scents=True)
    table.game.nasties = [Pack(kind, 1) for kind in ("zombie", *others)]
    night.sneak(table, table.game.figures[0])
    assert said(table) == ['Ana sneaks up to 3", but the zombies here notice sneaking.']
    assert f"Sneaking fools {fooled}." in twice(table)[1]


def test_they_overlook_the_sneaking_and_feed_on_the_fallen():
    table = yard()
    table.game.figures[0].sneaking, table.game.figures[1].status = True, "dead"
    assert 'They overlook Ana beyond 6". Others within 6" of Bo feed.' in twice(table)[1]


@pytest.mark.parametrize(("shots", "sound"), [(0, "the racket at Bell"), (1, "the gunfire")])
def test_gunfire_drowns_the_noise_of_work(shots, sound):
    table = yard(places=[{"name": "Bell", "work": {"din": 1}}])
    change(table.game, own_shots=shots).figures[0].working = "Bell"
    assert guidelines.loudest(table)[0] == sound


def test_a_nasty_is_quicker_for_its_rage_and_for_the_best_other_driver():
    table = yard()
    packs = [Pack("zombie", 1, "A", drives=2, rage=2, hurt=3), Pack("zombie", 1, "B", drives=1)]
    table.game.nasties = [*packs, Pack("zombie", 5)]
    assert [*map(table.pace, table.game.nasties)] == [4 + 6 + 1, 4 + 2, 4 + 2]


def test_smoke_says_how_long_it_lasts_and_clears_once():
    table = yard()
    distractions.smoke(table, 1)
    distractions.smoke(table, 2)
    assert [each.partition(",")[0] for each in said(table)] == [
        "For this turn",
        "Until the end of turn 2",
    ]
    table.game.smoke_until, told = 1, []
    for table.game.turn in (1, 2, 3):
        distractions.wear_off(table)
        told.append(said(table))
    assert told == [[], ["The smoke clears."], []]


@pytest.mark.parametrize(
    ("keys", "told"), [({}, 0), ({"light": "night"}, 1), ({"nightfall": 4}, 1)]
)
def test_floodlights_are_news_only_if_it_is_or_will_be_dark(keys, told):
    distractions.light(table := yard(**keys))
    assert len(said(table)) == told


def reminders(table, kind="zombie"):
    table.game.nasties = [Pack(kind, 1)]
    for _ in range(2):
        cool.remind(table)
    assert [bool(each.suggestion) for each in table.log.events] == [True, False]
    return said(table)


@pytest.mark.parametrize(
    ("light", "wounds", "text"),
    [
        ("day", (0, 0, 0), "outnumber friends by 2."),
        ("day", (0, 1, 1), "outnumber friends by 2 (wounded Bo and wounded Cruz: equal them)."),
        ("day", (1, 1, 1), "equal friends."),
        (
            "night",
            (0, 2, 1),
            "outnumber friends by 1 (wounded Bo: unless friends outnumber zombies by 4; "
            "wounded Cruz: unless friends outnumber zombies by 2).",
        ),
    ],
)
def test_the_cool_reminder_gives_the_usual_margin_and_then_those_who_differ(light, wounds, text):
    """The number to reach is zombies less friends, with 2 a wound and 1 at night. A 1 is sure."""
    table = yard(3, {"wound_penalty": "per_wound"}, light=light)
    for figure, taken in zip(table.game.figures, wounds, strict=True):
        figure.wounds = taken
    assert reminders(table) == [
        f'Cool checks first, where zombies within 6" {text}',
        f"Cool if zombies {text}",
    ]


def test_a_team_that_is_all_wounded_at_night_checks_unless_it_has_the_numbers():
    table = yard(1, light="night")
    table.game.figures[0].wounds, rest = (
        1,
        'zombies are within 6", unless friends outnumber them by 2.',
    )
    assert reminders(table) == [f"Cool checks first, where {rest}", f"Cool if {rest}"]


def test_a_new_fear_brings_the_command_again_and_the_frozen_are_reminded_on_an_empty_table():
    table = yard()
    reminders(table)
    assert "Check on sight of brute" in reminders(table, "brute")[1]
    change(table.game, nasties=[]).figures[1].frozen = True
    cool.remind(table)
    assert said(table) == ["Frozen until a check is passed: Bo."]


@pytest.mark.parametrize(
    ("friends", "asked", "leaders"), [(0, 0, 0), (1, 1, 1), (2, 2, 2), (4, 0, 3)]
)
def test_no_more_leaders_count_than_there_are_friends_near(friends, asked, leaders):
    table, questions = yard(5), []
    for figure in table.game.figures[1:4]:
        figure.skills = ["Leader"]
    action, reply = cool.take_test(table, table.game.figures[0], 1, friends, 0), None
    with suppress(StopIteration):
        while True:
            questions.append(action.send(reply))
            reply = questions[-1].default
    assert [(each.default, each.aside) for each in questions] == [("yes", True)] * asked
    assert said(table)[:-1] == [f"{name} counts as 2 friends." for name in NAMES[1 : 1 + leaders]]


@pytest.mark.parametrize(("fear", "best"), [(1, True), (5, True), (6, False)])
def test_the_best_die_alone_settles_a_check_unless_it_takes_two_sixes(fear, best):
    table = yard()
    assert next(cool.keeps_cool(table, table.game.figures[0], fear)).best == best


@pytest.mark.parametrize(("near", "fear"), [(1, 1), (2, 2), (3, 2)])
def test_a_tables_only_kind_of_nasty_is_taken_to_be_the_one_that_is_near(near, fear):
    """Unless he counts more than there are."""
    table = yard(types={"ghoul": {"move": 4, "melee": 1, "fear": 1, "killed_on": 6}})
    table.game.nasties = [Pack("ghoul", 2)]
    answered(cool.take_test(table, table.game.figures[0], near, 0), cool=[1, 1])
    assert table.log.events[0].data["fear"] == fear and not table.game.figures[0].frozen
