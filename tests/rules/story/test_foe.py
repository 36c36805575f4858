"""The season's foe: who it is, and how each meeting changes it."""

import pytest
from msgspec.structs import replace

from campaign.rules.model.game import Feat, Pack
from campaign.rules.model.lore import FoeCard, Lesson, Prowess
from campaign.rules.model.story import Deed
from campaign.rules.story import foe
from tests.rules.staging import change, said, settled, table_for

DROVER = FoeCard(name="the Drover", why="{foe} is at {place}.", has=Prowess(move=1))
COLONEL = FoeCard(name="the Colonel", why="{foe} is armed.", human=True)
LESSONS = {
    "shot": (Lesson(scar="one ear", rule="It ducks.", gains=Prowess(hard_to_hit=1)),),
    "struck": (Lesson(scar="a spike", rule="It jabs.", gains=Prowess(melee=2)),),
    "avoided": (Lesson(rule="It hurries.", gains=Prowess(move=1)),),
}
RULES = {"foe_lives": 4, "foe_first": 2, "foe_every": 4, "nasty_lessons": LESSONS}
AIMS = [{"name": goal, "goal": goal, "target": "The Drover"} for goal in ("wound", "kill")]


def hunted(*cards, hostiles=True, seed=1):
    crew = settled(seed, foes=cards or (DROVER,), **RULES)
    crew.rules = replace(crew.rules, locality=replace(crew.rules.locality, hostiles=hostiles))
    foe.appoint(crew)
    return crew


def next_season(crew, week=1):
    change(crew.campaign.camp, season=crew.campaign.camp.season + 1, week=week)
    said(crew)
    foe.appoint(crew)
    return crew.story.foe


def meet(crew, *done, aims=AIMS, **facts):
    table = table_for(crew, objectives=aims)
    change(table.game, settled=dict.fromkeys(done, "done"), **facts)
    crew.campaign.camp.week = 3
    said(crew)
    return foe.after_game(crew, table, "at the Mill")


def test_a_season_has_one_foe_even_when_it_is_dead():
    crew = hunted()
    drover = crew.story.foe
    assert (drover.name, drover.lives, drover.due, drover.season) == ("The Drover", 4, 2, 1)
    assert said(crew) == [f"The Drover is at {crew.story.place(drover.lair).name}."]
    drover.fate = "put down"
    foe.appoint(crew)
    assert crew.story.foes == [drover] and foe.at_large(crew) is None


@pytest.mark.parametrize(("card", "lives"), [(DROVER, 4), (COLONEL, 1)])
def test_one_that_outlives_a_season_has_mended_for_the_next(card, lives):
    crew = hunted(card)
    assert crew.story.foe.lives == lives
    first = change(crew.story.foe, lives=2)
    assert next_season(crew, week=5) is first
    assert (first.season, first.lives, first.due) == (2, lives, 5)
    assert said(crew) == [f"{first.name} is still out there, and has had time to mend."]


@pytest.mark.parametrize("seed", range(3))
def test_no_foe_comes_twice_even_when_the_cards_run_out(seed):
    crew = hunted(DROVER, COLONEL, seed=seed)
    for _ in range(3):
        crew.story.foe.fate = "put down"
        next_season(crew)
    names = [each.name for each in crew.story.foes]
    assert sorted(names[:2]) == ["The Colonel", "The Drover"] and len(set(names)) == 4
    assert all(name.removeprefix("Old ") in crew.rules.story.names for name in names[2:])


def test_a_human_foe_needs_a_miniature():
    assert hunted(COLONEL, hostiles=False).story.foes == []
    assert hunted(COLONEL, DROVER, hostiles=False).story.foe.name == "The Drover"


def test_what_it_has_is_said_in_a_line():
    has = Prowess(move=2, ranged=1, melee=-1, cool=3, fear=1, hard_to_hit=2, armour=3)
    drover = change(hunted().story.foe, has=has + Prowess(calls=2, drives=3, guards=1))
    assert foe.in_words(drover) == (
        '4 lives, Move +2", Ranged +1, Melee -1, Cool +3, fear 1, +2 to hit, armour 3, '
        'calls 2 zombies when hurt, drives the others on 3" and 1 zombie at its side'
    )
    assert foe.in_words(change(drover, lives=1, has=Prowess(move=-1))) == '1 life and Move -1"'
    assert foe.in_words(change(drover, human=True, has=Prowess(move=1))) == 'Move +1"'
    assert foe.in_words(change(drover, has=Prowess())) == "nothing special"


def test_a_game_without_it_is_no_meeting():
    crew = hunted()
    aims = [{"name": target, "goal": "kill", "target": target} for target in ("Nan", "Vi")]
    assert meet(crew, "Nan", "Vi", aims=aims) is None and crew.story.foe.met == 0


def test_its_end_goes_to_whoever_struck_the_last_blow():
    crew = hunted()
    blows = [("blooded", 0, 1), ("blooded", 1, 2), ("killed", 2, 5), ("fell", 3, 6)]
    feats = [Feat(*each, name="The Drover") for each in blows]
    feats += [Feat("killed", 3, 7, name=name) for name in ("Nan", "Vi")]
    assert meet(crew, "wound", "kill", feats=feats) == Deed(
        kind="killed the foe", doer=3, what="the Drover", turn=5
    )
    assert crew.story.foe.fate == "put down by Cruz at the Mill in week 3"


def test_on_paper_nobody_has_the_credit():
    crew = hunted()
    assert meet(crew, "kill") == Deed(kind="killed the foe", what="the Drover")
    assert crew.story.foe.fate == "put down at the Mill in week 3"


@pytest.mark.parametrize("where", ["nasties", "fled"])
@pytest.mark.parametrize(("hurt", "lives"), [(0, 3), (2, 2), (3, 1), (5, 1)])
def test_it_keeps_its_wounds_and_learns_from_how_it_got_them(where, hurt, lives):
    crew = hunted()
    packs = [Pack("foe", 1, name, hurt=1) for name in ("Nan", "Vi")]
    packs.append(Pack("foe", 1, "The Drover", hurt=hurt))
    blow = Feat("blooded", 1, 4, name="The Drover", how="struck")
    deed = meet(crew, "wound", feats=[blow], **{where: packs})
    drover = crew.story.foe
    assert (deed.kind, deed.doer, deed.turn) == ("scarred the foe", 2, 4)
    assert (drover.lives, drover.met, drover.due) == (lives, 1, 3 + 4)
    assert drover.has == Prowess(move=1, melee=2)
    assert drover.scars == ["a spike, given by Bo at the Mill"]
    assert said(crew) == ["The Drover gets away, with a spike. It jabs."]


def test_a_lesson_is_learned_once():
    crew = hunted()
    for _ in range(2):
        meet(crew, "wound")
    drover = crew.story.foe
    assert (drover.met, drover.has) == (2, Prowess(move=1, hard_to_hit=1))
    assert drover.scars == ["one ear, given at the Mill"]
    assert said(crew) == ["The Drover is still at large."]


def test_left_alone_it_grows_bolder_and_has_no_scar():
    crew = hunted()
    assert meet(crew, "Nan", aims=[*AIMS, {"name": "Nan"}]).kind == "avoided the foe"
    drover = crew.story.foe
    assert (drover.lives, drover.scars, drover.has) == (4, [], Prowess(move=2))
    assert said(crew) == ["The Drover is still at large. It hurries."]
