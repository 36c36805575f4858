"""An event's choices."""

import pytest

from tests.rules.mission.playing import begin, play, thing

ANSWERS = [
    {"label": "Back away", "text": "Slowly.", "zombies": 1},
    {"label": "Help him", "supplies": 2},
    {"label": "Open fire", "kit": 1, "zombies": 2, "where": "here"},
]


@pytest.fixture
def asked(camp):
    begin(
        camp, places=[thing()], events=[{"worked": "Winch", "text": "A cry.", "choices": ANSWERS}]
    )
    camp("work bo winch")
    return camp


def outcome(player):
    return player.game["zombies"] - 8, player.game["supplies"], player.game["kits"]


def test_each_price_is_told_first(asked):
    assert [each["text"] for each in asked.events("choice_offered")] == [
        "1. Back away: 1 zombie.",
        "2. Help him: 2 supplies.",
        "3. Open fire: 2 zombies, here; 1 medical kit.",
    ]
    assert "beside Bo" in play(asked, "3")


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("", (1, 0, 0)),
        ("back away", (1, 0, 0)),
        ("help him", (0, 2, 0)),
        ("2", (0, 2, 0)),
        ("open", (2, 0, 1)),
    ],
)
def test_ways_to_answer(asked, typed, expected):
    asked.reopen()
    asked.refused("4")
    asked(typed)
    assert outcome(asked) == expected


def test_a_choice_can_be_made_again(asked):
    assert asked("2", "back")["question"]["key"] == "choice"
    asked("3")
    assert outcome(asked) == (2, 0, 1)
    asked("undo")
    assert outcome(asked) == (0, 0, 0)
    assert asked("work ana winch")["question"]["key"] == "choice"


def test_one_event_cues_another_at_once(camp):
    events = [
        {"opened": "Door", "text": "A draught."},
        {"turn": 2, "text": "Hm.", "choices": [{"label": "Push", "unlock": "Door"}, "Wait"]},
    ]
    begin(camp, places=[{"name": "Door", "locked": True}], events=events)
    assert "A draught." in play(camp, "z", choice="push")


@pytest.mark.parametrize(
    "lines", [["leave ana", "finish won"], ["abandon", "record yard --result won"]]
)
def test_too_late_for_a_choice_only_the_events_own_gains_are_left(camp, lines):
    events = [
        {"met": "Out", "text": "Cheers.", "xp": 3, "smoke": 2, "choices": ANSWERS},
        {"met": "Out", "text": "Well?", "choices": ANSWERS},
    ]
    begin(camp, "--team ana", objectives=[{"name": "Out", "goal": "leave"}], events=events)
    camp(lines[0])
    answers = dict.fromkeys(("kills", "wounds", "dead", "finds"), "") | {"team": "ana"}
    said = play(camp, lines[1], **(answers if "record" in lines[1] else {}))
    assert "choice" not in camp.asked and "Well?" not in said and "sees beyond" not in said
    assert camp.reaper("Ana")["xp"] == 2 + 3


def test_a_choice_as_a_turn_begins_is_made_on_that_turns_numbers(camp, screen):
    events = [{"turn": 2, "text": "Well?", "choices": ["Run", "Stay"]}]
    begin(camp, options={"dice": "app"}, deployment=[], horde=[1, 3], events=events)
    camp("z")
    for _ in range(2):
        assert camp.last["question"]["key"] == "choice"
        assert (camp.game["turn"], camp.game["zombies"], camp.game["wave"]["count"]) == (2, 1, 3)
        camp.reopen()
    assert "wave of 3" in screen("status")
    camp("undo")
    assert (camp.game["turn"], camp.game["zombies"], camp.game["wave"]["count"]) == (1, 0, 1)
