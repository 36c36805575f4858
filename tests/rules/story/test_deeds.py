"""What the story reads from a table as the game ends."""

import pytest

from campaign.rules.model.game import Feat, Figure, Kill
from campaign.rules.model.story import Actor, Deed
from campaign.rules.story import deeds, foe
from tests.rules.staging import STATS, change, settled, table_for

OF_THE_TEAM = ("won", "lost", "unscathed", "retreated", "alone", "searched", "lost a stranger")


@pytest.fixture
def crew():
    return settled(tally=4)


def done(crew, table):
    return [each for each in deeds.gather(crew, table, "won") if each.kind not in OF_THE_TEAM]


def human(table, name, **more):
    figures = table.game.figures
    figures.append(Figure(number=len(figures), name=name, **STATS | more))
    return figures[-1].number


def fell(how, turn, by=1):
    return Feat("fell", by, turn, name=how)


KILLED, DOWNED = "killed by a brute", "brought down by a runner"


@pytest.mark.parametrize(
    ("status", "falls", "what", "turn"),
    [
        ("dead", [fell(DOWNED, 2), fell(DOWNED, 3), fell(KILLED, 5)], KILLED, 5),
        ("dead", [fell(DOWNED, 2)], "killed", 2),
        ("dead", [fell(KILLED, 5, by=0), fell(KILLED, 6, by=2)], "killed", 0),
        ("unconscious", [fell(DOWNED, 2)], f"{DOWNED} and left behind", 2),
        ("unconscious", [], "left behind", 0),
        ("standing", [fell(DOWNED, 2)], "left behind", 0),
    ],
)
def test_a_death_is_told_by_the_last_fall(crew, status, falls, what, turn):
    table = table_for(crew)
    table.game.figures[1].status, table.game.feats = status, falls
    crew.roster[1].status = "dead"
    assert done(crew, table) == [Deed(kind="died", doer=2, what=what, turn=turn)]


def test_the_risen_died_first_and_their_bite_is_no_news(crew):
    table = table_for(crew)
    change(table.game.figures[1], status="dead", wounds=4)
    crew.roster[1].status = "zombie"
    assert [each.kind for each in done(crew, table)] == ["died", "rose"]


SHOT, BITTEN = Feat("wounded", 1, 2), Feat("bitten", 1, 2)


@pytest.mark.parametrize(
    ("old", "wounds", "feats", "expected"),
    [
        (0, 3, [SHOT, fell(DOWNED, 4)], [Deed(kind="knocked out", doer=2, what=DOWNED, turn=4)]),
        (0, 0, [SHOT, fell(DOWNED, 4)], []),
        (0, 1, [SHOT, fell(KILLED, 4)], [Deed(kind="hurt", doer=2, count=1)]),
        (1, 2, [SHOT], [Deed(kind="hurt", doer=2, count=2)]),
        (1, 1, [], []),
        (2, 1, [], []),
        (1, 1, [BITTEN], [Deed(kind="bitten", doer=2)]),
        (0, 0, [Feat("bitten", 0, 1), Feat("bitten", 2, 1)], None),
        (0, 1, [], [Deed(kind="hurt", doer=2, count=1), Deed(kind="bitten", doer=2)]),
    ],
)
def test_one_who_came_home_is_remembered_for_this_games_wounds(crew, old, wounds, feats, expected):
    table = table_for(crew)
    change(table.game.figures[1], old_wounds=old, wounds=wounds)
    table.game.feats = feats
    assert [each for each in done(crew, table) if each.doer == 2] == (expected or [])


def test_a_tally_is_four_kills_or_more(crew):
    table = table_for(crew)
    for figure, kills in zip(table.game.figures, (3, 4, 5, 0), strict=True):
        figure.kills = kills
    assert [(each.kind, each.doer, each.count) for each in done(crew, table)] == [
        ("tally", 2, 4),
        ("tally", 3, 5),
    ]


def test_a_thing_is_fetched_by_whoever_took_it_off_the_table(crew):
    table = table_for(crew)
    for figure, status in zip(table.game.figures, ("dead", "safe", "standing"), strict=False):
        change(figure, status=status, holding=[f"{status} box"])
    assert done(crew, table) == [Deed(kind="fetched", doer=2, what="safe box")]


def test_named_kills_go_to_the_killer_on_their_own_turns_and_the_foe_is_told_apart(crew):
    foe.appoint(crew)
    table = table_for(crew)
    table.game.kills = [
        Kill("zombie", by=1),
        Kill("brute", "The Butcher", by=1),
        Kill("zombie", "Fen", reaper=6, by=1),
        Kill("foe", crew.story.foe.name, by=1),
        Kill("zombie", "Nan", by=2),
        Kill("zombie", "Nobody's"),
    ]
    table.game.feats = [
        Feat("killed", 0, 1, name="The Butcher"),
        Feat("blooded", 1, 2, name="The Butcher"),
        Feat("wounded", 1, 2, name="The Butcher"),
        Feat("killed", 1, 3, name="Vi"),
        Feat("killed", 1, 4, name="Fen"),
        Feat("killed", 1, 5, name="The Butcher"),
    ]
    assert done(crew, table) == [
        Deed(kind="slew", doer=2, what="the Butcher", turn=5),
        Deed(kind="laid to rest", doer=2, other=Actor("fallen", 6), turn=4),
        Deed(kind="slew", doer=3, what="Nan"),
    ]


@pytest.mark.parametrize(
    ("status", "recovered", "kind"),
    [("active", [], "reaper"), ("dead", [2], "fallen"), ("dead", [], None)],
)
def test_carrying_counts_only_if_the_comrade_was_got_out(crew, status, recovered, kind):
    table = table_for(crew)
    change(table.game, feats=[Feat("carried", 1, 3, other=2)] * 2, recovered=recovered)
    crew.roster[2].status = status
    expected = [Deed(kind="carried", doer=2, other=Actor(kind, 3), turn=3)] if kind else []
    assert [each for each in done(crew, table) if each.doer == 2] == expected


def test_what_was_done_to_others(crew):
    foe.appoint(crew)
    table = table_for(crew)
    stranger = human(table, "Mags", side="civilian")
    dead, hurt = (human(table, s, side="hostile", status=s) for s in ("dead", "unconscious"))
    leader = human(table, crew.story.foe.name, side="hostile", status="dead")
    table.game.feats = [
        *(Feat("treated", 1, 2, other=other) for other in (0, 1, stranger, dead)),
        *(Feat("carried", 1, 2, other=other) for other in (stranger, dead)),
        *(Feat("killed", 1, 3, other=other) for other in (dead, hurt, leader, 2)),
        *(Feat(kind, 1, 4, other=3) for kind in ("blooded", "wounded")),
        Feat("ran", 1, 5),
        Feat("flare", 1, 6),
    ]
    assert done(crew, table) == [
        Deed(kind="treated", doer=2, other=Actor("reaper", 1), turn=2),
        Deed(kind="shot a human", doer=2, what="dead", turn=3),
        Deed(kind="ran", doer=2, turn=5),
        Deed(kind="flare", doer=2, turn=6),
    ]


@pytest.mark.parametrize(
    ("name", "what"),
    [("Fire bell", "the fire bell"), ("St Anne", "St Anne"), ("TV", "TV"), ("X", "the x")],
)
def test_a_thing_keeps_its_capitals_only_if_it_has_a_name(crew, name, what):
    table = table_for(crew)
    table.game.feats = [Feat("worked", 0, 2, name=name)]
    assert done(crew, table) == [Deed(kind="worked", doer=1, what=what, turn=2)]


@pytest.mark.parametrize(
    ("keys", "needed"),
    [
        ({"exit": "Winch"}, True),
        ({"exit": "Gate"}, True),
        ({"exit": "Attic"}, False),
        ({"exit": "Yard"}, False),
        ({"objectives": [{"name": "A", "place": "Gate"}]}, True),
        ({"objectives": [{"name": "A", "place": "Gate", "optional": True}]}, False),
        ({"events": [{"text": "", "worked": "Winch", "called": "Mags"}]}, True),
        ({"events": [{"text": "", "worked": "Winch"}]}, False),
        ({"events": [{"text": "", "worked": w, "called": "Mags"} for w in "AZ"]}, False),
    ],
    ids=str,
)
def test_work_is_the_job_if_the_mission_hung_on_it(crew, keys, needed):
    opens = {"Alarm": "Attic", "Winch": "Gate", "Yoke": "Yard"}
    places = [{"name": name, "work": {"unlock": door}} for name, door in opens.items()]
    table = table_for(crew, places=places, **keys)
    table.game.feats = [Feat("worked", 0, 2, name="Winch")]
    assert [each.kind for each in done(crew, table)] == ["worked", "did the job"][: 1 + needed]


@pytest.mark.parametrize(
    ("result", "team", "dead", "expected"),
    [
        ("won", 3, 0, ["won", "unscathed"]),
        ("won", 3, 1, ["won"]),
        ("won", 3, 2, ["won", "alone"]),
        ("won", 2, 1, ["won", "alone"]),
        ("won", 1, 0, ["won", "unscathed"]),
        ("lost", 3, 0, ["lost", "retreated"]),
        ("lost", 3, 3, ["lost"]),
    ],
)
def test_the_teams_deeds_follow_from_who_came_home(crew, result, team, dead, expected):
    table = table_for(crew, team)
    for reaper in crew.roster[:dead]:
        reaper.status = "eaten"
    found = [each for each in deeds.gather(crew, table, result) if each.kind != "died"]
    assert found == [Deed(kind=kind, doer=dead + 1 if dead < team else None) for kind in expected]


@pytest.mark.parametrize(("wounds", "unscathed"), [(0, True), (1, True), (2, False)])
def test_an_old_wound_does_not_spoil_a_clean_win(crew, wounds, unscathed):
    table = table_for(crew)
    change(table.game.figures[0], old_wounds=1, wounds=wounds)
    assert ("unscathed" in [each.kind for each in deeds.gather(crew, table, "won")]) == unscathed


@pytest.mark.parametrize(
    ("facts", "searched"),
    [
        ({}, False),
        ({"searches": {"Shed": 1}}, True),
        ({"settled": {"Look": "done"}}, True),
        ({"settled": {"Other": "done"}}, False),
    ],
)
def test_a_search_is_known_from_the_table_or_from_its_objective(crew, facts, searched):
    aims = [{"name": "Look", "goal": "search", "place": "Shed"}, {"name": "Other"}]
    table = table_for(crew, objectives=aims)
    change(table.game, **facts)
    assert ("searched" in [each.kind for each in deeds.gather(crew, table, "won")]) == searched


def test_a_dead_stranger_is_put_down_to_the_best_shot_at_the_place_where_it_happened(crew):
    humans = [{"who": "picket", "name": "Sid"}, {"who": "survivor", "name": "Vi"}]
    table = table_for(crew, humans=[*humans, {"who": "civilian", "name": "Mags"}], district="Mill")
    crew.story.places[2].name, table.game.figures[2].kills = "Mill", 1
    for name, side in {"Sid": "survivor", "Vi": "survivor", "Mags": "civilian"}.items():
        human(table, name, side=side, status="dead")
    human(table, "Raider", side="hostile", status="dead")
    human(table, "Lucky", side="civilian", status="safe")
    assert [each for each in deeds.gather(crew, table, "won") if each.what] == [
        Deed(kind="lost a stranger", doer=3, what=name, where=2) for name in ("Vi", "Mags")
    ]


def test_a_game_uses_up_the_names_of_its_dead_and_of_the_strangers_met(crew):
    names = ("Slain", "On Paper", "Hurt", "Missed", "Fen")
    aims = [("kill", "On Paper"), ("wound", "Hurt"), ("kill", "Missed"), ("kill", "brute")]
    table = table_for(
        crew,
        deployment=[{"name": name} for name in names],
        objectives=[{"name": target, "goal": goal, "target": target} for goal, target in aims],
    )
    game = table.game
    game.settled = dict.fromkeys(("On Paper", "Hurt", "brute"), "done")
    game.kills = [Kill("zombie", "Slain"), Kill("zombie", "Fen", reaper=6), Kill("zombie")]
    game.strangers, game.figures[0].status = ["Met", "Unmet"], "dead"
    for name, status in {"Shot": "dead", "Met": "standing", "Alive": "safe"}.items():
        human(table, name, side="hostile", status=status)
    assert deeds.ended(table) == ["Slain", "On Paper", "Shot", "Met"]


def test_a_game_is_placed_by_its_district_or_else_by_its_name(crew):
    assert deeds.setting(table_for(crew, district="the Mill").scenario) == "at the Mill"
    assert deeds.setting(table_for(crew).scenario) == 'on the job "Yard"'
