"""The week's event: drawing, casting and choosing."""

import json
import re

import pytest
from msgspec import structs

from campaign.rules.chance.chart import NOTHING
from campaign.rules.model.story import Actor
from tests.generator.making import LIBRARY
from tests.rules.story.telling import TWO, only, people, place, plan, rest

OURS = LIBRARY.events


def test_an_event_is_no_question_and_a_choice_can_be_undone(keeper):
    event = rest(only(keeper, toll={}))
    assert keeper.last["question"] is None and event["key"] == "toll"
    assert [(c["number"], c["text"]) for c in event["choices"]] == [
        (1, "Pay (-2 supplies)"),
        (2, "Don't (+1 threat)"),
    ]
    assert [a["args"] for a in keeper("actions")["actions"] if a["command"] == "choose"] == [
        {"number": 1},
        {"number": 2},
    ]
    keeper("choose 1")
    # 20, less the week's 3, less 2.
    assert keeper.camp["supplies"] == 15 and keeper.camp["event"] is None
    assert "nothing to choose" in keeper.refused("choose 1")
    keeper("undo")
    assert keeper.camp["supplies"] == 17 and keeper.camp["event"] == event
    assert "1 or 2" in keeper.refused("choose 3")


def test_undo_gives_the_same_draw_whatever_is_rolled_between(keeper):
    keeper("options events on")
    event = rest(keeper)
    keeper("undo", "set ana xp 1")
    keeper.see_through("rest", chart="6")
    assert keeper.camp["event"] == event


def test_the_default_happens_as_the_week_ends_and_takes_what_there_is(keeper):
    rest(
        only(
            keeper, toll={"choices": [TWO[0] | {"kit": -1, "default": True}, TWO[1] | {"kit": -1}]}
        )
    )
    assert "costs 1 medical kit" in keeper.refused("choose 2")
    rest(keeper)
    assert keeper.counts[0] == 20 - 2 - 3 and keeper.heard("event_settled")[0]["choice"] == 1


def test_a_choice_made_during_a_game_waits_for_the_debrief(keeper):
    rest(only(keeper, toll={"choices": [{"label": "Swap", "kit": 2, "supplies": -2}, TWO[1]]}))
    keeper.start()
    assert "unless you choose: Don't" in keeper.said
    keeper("choose 1")
    assert keeper.camp["event"] is None and keeper.camp["supplies"] == 17
    keeper.see_through("finish", result="lost", who_left="nobody")
    assert keeper("roster")["stores"]["kits"] == 2 and keeper.camp["supplies"] == 12


def test_the_dead_take_no_part_in_an_event_that_was_open(keeper):
    choices = [
        TWO[0],
        {"label": "Go", "whom": "one", "xp": 5, "and": [{"threat": 3}], "text": "{one} goes."},
    ]
    (name,) = rest(only(keeper, errand={"cast": {"one": "reaper"}, "choices": choices}))["cast"]
    keeper.see_through(f"record Away --result lost --team {name} --dead {name}")
    (settled,) = keeper.heard("event_settled")
    assert name not in settled["text"] and "+3 threat" in settled["text"]
    assert keeper.reaper(name)["xp"] == 0


def test_a_death_comes_before_what_is_due_and_names_all_who_died(keeper):
    first = {"choices": [{"label": "Wait", "then": "bill"}, TWO[1]], "when": {"week": 2}}
    wake = {"when": {"after": "died"}, "text": "For {dead}."}
    rest(only(keeper, debt=first, bill={"later": True}, wake=wake))
    keeper("choose 1")
    keeper.see_through("record Away --result lost --dead ana,bo")
    assert keeper.camp["event"]["text"] == "For Ana and Bo."
    assert sorted(keeper.camp["event"]["cast"]) == ["Ana", "Bo"]
    assert rest(keeper)["key"] == "bill" and rest(keeper) is None


def test_a_death_set_right_takes_its_event_with_it(keeper):
    only(keeper, wake={"when": {"after": "died"}, "text": "For {dead}."})
    keeper.see_through("record Away --result lost --dead ana")
    keeper("set ana status active")
    assert keeper.camp["event"] is None


def test_a_later_event_comes_in_its_week_with_the_same_cast(keeper):
    first = {"cast": {"one": "person"}, "when": {"week": 2}}
    first["choices"] = [{"label": "Lend", "then": "bill", "weeks": 2}, TWO[1]]
    bill = {"later": True, "cast": {"one": "person"}, "text": "{one} again."}
    (name,) = rest(only(keeper, loan=first, bill=bill))["cast"]
    keeper("choose 1")
    assert rest(keeper) is None
    assert rest(keeper)["text"] == f"{name} again."


@pytest.mark.parametrize("then", [{}, {"choices": [], "effects": {"threat": 1}}])
@pytest.mark.parametrize("lost", [True, False])
def test_a_later_event_says_so_if_it_lapses(keeper, then, lost):
    first = {"cast": {"one": "reaper"}, "when": {"week": 2}}
    first["choices"] = [{"label": "Lend", "then": "bill"}, TWO[1]]
    bill = {"later": True, "cast": {"one": "reaper"}, "lapses": "Never paid."} | then
    (name,) = rest(only(keeper, loan=first, bill=bill))["cast"]
    keeper("choose 1")
    keeper.see_through(f"record Away --result lost --team {name} --dead {name if lost else 'none'}")
    assert ("Never paid." in [each["text"] for each in keeper.heard("befell")]) == lost


def test_each_of_ours_that_can_lapse_has_a_line_for_it():
    can = {key for key, each in OURS.items() if each.later and each.cast}
    assert can and can == {key for key, each in OURS.items() if each.lapses}


def test_none_comes_twice_until_all_have_come(keeper):
    only(keeper, a={"weight": 100}, b={}, c={})
    assert sorted(rest(keeper)["key"] for _ in range(3)) == ["a", "b", "c"]


@pytest.mark.parametrize(
    ("when", "comes"),
    [
        ({"supplies": "17"}, True),
        ({"supplies": "18+"}, False),
        ({"week": "2", "people": "11", "team": "6", "season": 1}, True),
        ({"threat": "2+"}, False),
        ({"built": "garden"}, False),
        ({"after": "rested"}, True),
        ({"after": "won"}, False),
        ({"mark": "dog"}, False),
        ({"no_mark": "dog", "foe": "at large"}, True),
        ({"foe": "dead"}, False),
    ],
)
def test_conditions(keeper, when, comes):
    assert bool(rest(only(keeper, it={"when": when}))) == comes


def test_a_line_about_the_cook_needs_a_living_cook(keeper):
    gone = [{"label": "Go", "whom": "cook", "fate": "dies"}, TWO[1]]
    only(keeper, soup={"cast": {"cook": {"is": "person", "trade": "cook"}}, "choices": gone})
    (cook,) = rest(keeper)["cast"]
    keeper("choose 1")
    assert people(keeper, "dead").count(cook) == 1 and keeper.camp["people"] == 10
    assert rest(keeper) is None


def test_effects_on_a_reaper_and_on_the_next_game(keeper):
    does = {"whom": "one", "wounds": 1, "bed": 2, "xp": 3, "gear": "sling", "nickname": "Mule"}
    choice = {"label": "So", "mark": "muddy", "zombies": 2} | does
    (name,) = rest(only(keeper, it={"cast": {"one": "reaper"}, "choices": [choice, TWO[1]]}))[
        "cast"
    ]
    keeper("choose 1")
    now = keeper.reaper(name)
    assert {key: now[key] for key in does if key != "whom"} == {
        k: does[k] for k in does if k != "whom"
    }
    assert now["marks"] == ["muddy"]
    keeper.start()
    assert keeper.game["zombies"] == 8 + 2
    keeper.see_through("finish", result="lost", who_left="nobody")
    keeper.start()
    assert keeper.game["zombies"] == 8


def test_a_promised_job_is_on_the_next_board_at_its_place(keeper):
    choice = {"label": "Go", "job": "hunt", "whom": "spot", "state": "overrun"}
    event = rest(
        only(keeper, it={"cast": {"spot": "place"}, "text": "{spot}", "choices": [choice, TWO[1]]})
    )
    before = keeper("jobs")["jobs"]
    keeper("choose 1")
    assert keeper("jobs")["jobs"] == before and place(keeper, event["text"])["state"] != "overrun"
    rest(keeper)
    (job,) = [each for each in keeper("jobs")["jobs"] if each["goal"] == "hunt"]
    assert job["place"] == event["text"] and job["reward"]["supplies"] in (4 + 3, 8 + 3)
    assert "thick with them" in plan(keeper, job)["briefing"]


def test_a_typed_name_stays_text(keeper):
    name = "{one} <b>[red]"
    keeper(
        *(f"retire {each}" for each in ("bo", "cruz", "dee", "eli", "fen")),
        f'set ana name "{name}"',
    )
    event = rest(only(keeper, it={"cast": {"one": "reaper"}, "text": "{one} and {one.weapon}."}))
    assert event["text"] == f"{name} and rifle."
    keeper("choose 1", f'report "{keeper.home / "r.html"}"', f'report "{keeper.home / "r.md"}"')
    assert "{one} &lt;b&gt;[red] and rifle." in (keeper.home / "r.html").read_text("utf-8")
    assert r"{one} \<b\>\[red\] and rifle." in (keeper.home / "r.md").read_text("utf-8")


def test_an_open_event_is_kept_as_it_was_told_and_survives_an_export(keeper, newcomer):
    event = rest(only(keeper, toll={"cast": {"one": "person"}, "text": "{one}."}))
    keeper(f'export "{(path := keeper.home / "all.json")}"')
    (keeper.home / "events.yaml").unlink()
    keeper("choose 1")
    assert keeper.camp["supplies"] == 15
    other = type(newcomer)(keeper.home / "elsewhere")
    assert other(f'import "{path}"', "status")["state"]["camp"]["event"] == event
    whole = json.loads(path.read_text("utf-8"))
    whole["campaign"]["story"]["event"]["cast"]["one"] = structs.asdict(Actor("person", 99))
    path.write_text(json.dumps(whole), "utf-8")
    assert "a role's number" in type(newcomer)(keeper.home / "third").refused(f'import "{path}"')


@pytest.mark.parametrize(
    ("lines", "line", "says"),
    [
        ('text: "{cok} cooks."\n  cast: {cook: person}', 2, "Did you mean cook?"),
        ("text: A.\n  cast: {cook: persn}", 3, "Did you mean person?"),
        ('text: A.\n  lapses: "{cook} went."\n  cast: {cook: person}', 3, "may be dead by then"),
        ("text: A.\n  cast: {a: {is: reaper, trait: reckles}}", 3, "Did you mean reckless?"),
        ("text: A.\n  cast: {a: {is: reaper, trade: cook}}", 3, "Only a person has a trade"),
        ("text: A.\n  when: {built: gardn}", 3, "Did you mean garden?"),
        ("text: A.\n  when: {after: dyed}", 3, "Did you mean died?"),
        ('text: "{dead}."\n  when: {after: won}', 2, "needs a death"),
        ("text: A.\n  choices: [{label: Only}]", 3, "from 2 to 5 choices"),
        ("text: A.\n  choices: [{label: A, then: the wak}, B]", 3, "Did you mean the wake?"),
        ("text: A.\n  choices: [{label: A, wounds: 1}, B]", 3, "Add whom: reaper"),
        ("text: A.\n  choices: [{label: A, wounds: 1, whom: person}, B]", 3, "is for a reaper"),
        ("text: A.\n  choices: [{label: A, job: hnt}, B]", 3, "Did you mean hunt?"),
        ("text: A.\n  choices: [{label: A, lock: Gate}, B]", 3, "needs a table"),
    ],
)
def test_a_mistake_gets_its_line(newcomer, lines, line, says):
    choices = "" if "choices" in lines else "\n  choices: [A, B]"
    newcomer.write("events.yaml", f"mine:\n  {lines}{choices}\n")
    error = newcomer.refused("scenario check")
    assert f"events.yaml:{line}:" in error and says in error


def test_a_broken_file_stops_a_week_but_not_a_game_under_way(keeper):
    keeper("options events on")
    keeper.start()
    keeper.write("events.yaml", "mine: {text: A.}")
    keeper.see_through("finish", result="lost", who_left="nobody")
    assert keeper.camp["event"] and "events.yaml:1" in keeper.refused("rest")


def _costs(row):
    bad = [row.supplies < 0, row.people < 0, row.kit < 0, row.threat > 0, row.wounds > 0, row.bed]
    bad += [row.fate not in (None, "returns"), row.state == "overrun", row.mark == "grieving"]
    return any([*bad, row.horde > 0, row.zombies, row.noise, row.then])


def test_ours_are_many_and_every_choice_costs_something():
    brought = {c.then for event in OURS.values() for c in event.choices} - {None}
    assert brought == {key for key, event in OURS.items() if event.later} and len(brought) >= 10
    assert len(OURS) >= 60 and sum(bool(e.when.after) for e in OURS.values()) >= 20
    for key, event in OURS.items():
        assert len(event.choices) in (2, 3), key
        assert all(c.text and any(map(_costs, (c, *c.more))) for c in event.choices), key


def test_no_choice_of_ours_is_another_with_worse_numbers():
    more_is_better = {"supplies": 1, "people": 1, "xp": 1, "kit": 1, "clue": 1, "threat": -1}
    more_is_better |= {"wounds": -1, "bed": -1, "horde": -1}

    def rest_of(choice):
        others = set(NOTHING.__struct_fields__) - {*more_is_better, "text"}
        return choice.more, [getattr(choice, field) for field in sorted(others)]

    for key, event in OURS.items():
        for one, other in ((a, b) for a in event.choices for b in event.choices if a is not b):
            gains = [
                sign * (getattr(one, f) - getattr(other, f)) for f, sign in more_is_better.items()
            ]
            assert rest_of(one) != rest_of(other) or min(gains) < 0, key


def test_our_cast_are_never_given_a_sex():
    for key, event in OURS.items():
        for text in (event.text, *(c.text for c in event.choices)):
            assert not re.search(r"}('s)? (himself|herself|(and|with) (his|her) )", text), key
