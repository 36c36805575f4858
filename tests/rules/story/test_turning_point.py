"""How a game is told: what comes first, in what order the rest follows, and how it ends."""

import pytest

from campaign.rules.model.story import Actor
from campaign.rules.story import telling
from tests.rules.staging import change, settled, table_for
from tests.rules.story.telling import WORDS, deed

DECIDED = "It was decided on", "The moment came on", "What they talk about is"


def told(*deeds, result="won", crowds=(), seed=1):
    """Its lines but the last, with any opening cut down to a star."""
    crew = settled(seed, deeds=WORDS)
    crew.roster[2].nickname, table = "Zip", table_for(crew)
    table.game.zombies_by_turn = [*crowds]
    text = telling.game(crew, table, [*deeds], result)
    for opening in DECIDED:
        text = text.replace(opening, "*")
    return text.splitlines()[:-1]


def test_what_someone_did_in_the_turn_of_his_death_came_before_it():
    assert told(deed("died", 1, 3, "killed"), deed("worked", 1, 3, "the bell")) == [
        "* turn 3, when Ana was killed.",
        "Earlier that turn, Ana used the bell.",
    ]


@pytest.mark.parametrize(("first", "second"), [(1, 2), (2, 1)])
def test_what_another_did_then_was_in_the_same_turn(first, second):
    lines = told(deed("died", first, 3, "killed"), deed("ran", second, 3))
    assert lines[1].startswith("That same turn, ")


def test_a_later_death_is_told_after_that_turns_deeds():
    deaths = [deed("died", doer, turn, "killed") for doer, turn in ((1, 2), (2, 4))]
    assert told(*deaths, deed("worked", 2, 4, "the bell"))[1:] == [
        "On turn 4, Bo used the bell.",
        "On turn 4, Bo was killed.",
    ]


def test_the_job_is_not_told_again_as_a_thing_that_was_worked():
    bus = [deed(kind, 2, 4, "the bus") for kind in ("did the job", "worked")]
    assert told(*bus) == ["* turn 4, when Bo mended the bus."]
    others = deed("worked", 1, 5, "the bell"), deed("fetched", 1, 6, "the bus")
    assert told(*bus, *others)[1:] == [
        "On turn 5, Ana used the bell.",
        "On turn 6, Ana took the bus.",
    ]


def test_the_three_weightiest_kinds_are_told_and_a_nickname_once():
    carried = [
        deed("carried", doer, turn, other=Actor("reaper", 2)) for doer, turn in ((1, 6), (3, 5))
    ]
    deeds = deed("ran", 1, 1), deed("tally", 3, count=5), *carried, deed("fetched", 4, 2, "a box")
    assert told(*deeds) == [
        '* turn 5, when Cruz "Zip" carried Bo.',
        "Back on turn 2, Dee took a box.",
        "Cruz got five.",
    ]


def test_every_death_is_told_with_two_other_deeds():
    deaths = [deed("died", doer, doer, "killed") for doer in (1, 2, 4)]
    others = deed("tally", 5, count=4), deed("fetched", 5, 0, "a box"), deed("ran", 5, 1)
    assert told(*others, *deaths) == [
        "* turn 1, when Ana was killed.",
        "On turn 2, Bo was killed.",
        "On turn 4, Dee was killed.",
        "Eli got four.",
        "Eli took a box.",
    ]


def test_deaths_that_nothing_tells_apart_share_a_sentence():
    fates = {1: "left behind", 2: "killed", 3: "left behind", 4: "mauled"}
    deaths = [deed("died", doer, what=what) for doer, what in fates.items()]
    assert told(*deaths, deed("died", 5, 2, "killed")) == [
        "* turn 2, when Eli was killed.",
        'Ana and Cruz "Zip" were left behind.',
        "Bo was killed.",
        "Dee was mauled.",
    ]


def test_a_light_deed_turns_no_game_and_a_weightless_one_is_not_told():
    deeds = deed("fetched", 1, 4, "a box"), deed("ran", 2, 2), deed("flare", 1, 1), deed("won", 1)
    assert told(*deeds) == ["On turn 2, Bo ran.", "On turn 4, Ana took a box."]


def test_a_deed_that_is_nobodys_is_the_teams():
    assert told(deed("tally", None, count=4), deed("ran", None, 2)) == [
        "The team got four.",
        "On turn 2, the team ran.",
    ]


@pytest.mark.parametrize(
    ("kind", "result", "decided"),
    [
        ("tally", "won", True),
        ("tally", "lost", False),
        ("knocked out", "won", False),
        ("knocked out", "lost", True),
    ],
)
def test_only_a_deed_that_went_the_games_way_can_have_decided_it(kind, result, decided):
    crew, openings = settled(deeds=WORDS), set()
    for crew.story.week in range(20):
        text = telling.game(crew, table_for(crew), [deed(kind, 1, 3)], result)
        openings.add(text.partition(" turn 3")[0])
    assert openings == set(DECIDED if decided else DECIDED[2:])


def test_ten_of_the_dead_at_once_are_worth_a_line():
    deeds = deed("ran", 1, 2), deed("worked", 2, 3, "the bell")
    assert len(told(*deeds, crowds=[4, 9, 9])) == 2
    assert told(*deeds, crowds=[4, 9, 10, 10]) == [
        "On turn 2, Ana ran.",
        "By turn 3 there were ten of the dead about.",
        "On turn 3, Bo used the bell.",
    ]


def ending(result, team=4, dead=0, done=(), played=True):
    crew = settled()
    aims = [{"name": "Out", "goal": "leave"}, {"name": "Extra", "optional": True}]
    aims += [{"name": "Find it"}, {"name": "Hold it"}] * (done is not None)
    table = table_for(crew, team, objectives=aims)
    settle = dict.fromkeys(("Out", "Extra") if done is None else done, "done")
    change(table.game, settled=settle, zombies_by_turn=[3] * played)
    for reaper in crew.roster[:dead]:
        reaper.status = "dead"
    return telling.game(crew, table, [], result)


@pytest.mark.parametrize(
    ("team", "dead", "text"),
    [
        (3, 0, "and all three came home"),
        (2, 0, "and Ana and Bo came home"),
        (1, 0, "and Ana came home"),
        (4, 1, "and Bo, Cruz and Dee came home"),
        (2, 1, "and only Bo came home"),
        (2, 2, "but nobody came home"),
    ],
)
def test_the_last_line_says_who_came_home(team, dead, text):
    assert ending("won", team, dead) == f"The job was done, {text}."


@pytest.mark.parametrize(
    ("done", "played", "text"),
    [
        ([], True, 'They never managed "Find it"'),
        (["Find it"], True, 'They never managed "Hold it"'),
        (["Find it"], False, "The job was not done"),
        (["Find it", "Hold it"], True, "They did the work and still lost the day"),
        (None, True, "The job was not done"),
    ],
)
def test_the_last_line_says_how_a_game_was_lost(done, played, text):
    assert ending("lost", done=done, played=played) == f"{text}, and all four came home."
