"""Things to work, and their effects. Ana is R4 M1 C2, Bo 3/2/2, Cruz 3/3/1 and Dee 3/2/2."""

import pytest

from tests.rules.mission.playing import begin, edit, play, thing

DOOR = {"name": "Door", "locked": True}
NOISY = {"noise": "6"}


def progress(player):
    return player.game["work"][0]["progress"]


@pytest.mark.parametrize(("test", "dice"), [("ranged", 4), ("melee", 1), ("cool", 2), ("shot", 4)])
def test_a_test_rolls_that_stat_and_any_die_will_do(camp, test, dice):
    begin(camp, places=[thing(test=test, needs=4, kit=1)])
    play(camp, "work ana winch", work="3" * dice)
    assert camp.asked == {"work": (dice, 4)} and camp.game["kits"] == 0
    assert "already" in camp.refused("move ana")
    camp("undo")
    play(camp, "work ana winch", work="4".rjust(dice, "1"))
    assert camp.game["kits"] == 1


@pytest.mark.parametrize(("needs", "wounded"), [(3, 5), (5, 6)])
def test_a_wound_adds_two_but_a_six_always_passes(camp, needs, wounded):
    begin(camp, places=[thing(test="cool", needs=needs)])
    assert camp.asks("set bo wounds 1", "work bo winch") == ("work", 2, wounded)


def test_work_takes_one_turns_share_a_turn_and_meets_its_goal_with_the_last(camp):
    begin(
        camp,
        places=[thing(test="melee", turns=2, supplies=3)],
        objectives=[{"name": "Wind", "goal": "work", "place": "winch"}],
        events=[{"worked": "winch", "text": "Clank."}],
    )
    play(camp, "work ana winch", work="4")
    assert "Clank" not in play(camp, "work bo winch", work="51")
    assert "this turn's work" in camp.refused("work cruz winch")
    assert (progress(camp), camp.game["supplies"], camp.game["result"]) == ([1, 2], 0, "lost")
    play(camp, "z", contacts="bo")
    assert "Clank" in play(camp, "work cruz winch", work="h1")
    assert (camp.game["supplies"], camp.game["result"]) == (3, "won")


def test_it_is_done_only_so_many_times_and_is_on_offer_until_then(camp):
    begin(camp, places=[thing(times=2, kit=1), "Shed"])
    for kits in (1, 2):
        offers = camp("actions ana")["actions"]
        assert [each["target"] for each in offers if each["command"] == "work"] == ["Winch"]
        camp("work ana winch")
        assert camp.game["kits"] == kits
        play(camp, "z")
    assert "no more to give" in camp.refused("work ana winch")
    assert "nothing to work at Shed" in camp.refused("work ana shed")
    assert "work" not in [each["command"] for each in camp("actions")["actions"]]


@pytest.mark.parametrize(
    ("line", "answers", "left"),
    [
        ("z", {"contacts": "bo 2"}, 1),
        ("melee vic --with bo", {}, 1),
        ("fire vic short --at bo", {}, 1),
        ("z", {"contacts": "ana"}, 2),
    ],
)
def test_an_attack_on_the_worker_undoes_only_this_turns_work(camp, line, answers, left):
    raider = {"who": "raider", "name": "Vic"}
    begin(camp, places=[thing(turns=3, interrupted=True)], humans=[raider])
    camp("work ana winch")
    play(camp, "z")
    camp("work bo winch")
    play(camp, line, **answers)
    assert progress(camp) == [left, 3]


def test_finished_work_is_never_lost(camp):
    begin(camp, places=[thing(turns=2, interrupted=True)])
    for contacts in ("", "ana"):
        camp("work ana winch")
        play(camp, "z", contacts=contacts)
    assert camp.game["work"][0]["spent"]


def test_each_attempt_makes_its_din_and_quiet_work_keeps_a_figure_hidden(camp):
    begin(camp, options=NOISY, places=[thing(test="cool", din=3), thing("Valve")])
    camp("set ana sneaking yes", "set dee sneaking yes", "work dee valve")
    play(camp, "work ana winch", work="11")
    play(camp, "work bo winch", work="16")
    assert [camp.figure(name)["sneaking"] for name in ("Ana", "Dee")] == [False, True]
    play(camp, "z")
    assert camp.asked["noise"] == (6, 6)


def test_a_shot_is_gunfire_from_afar(camp):
    drum = thing("Drum", locked=True, test="shot", needs=4, zombies=1, where="here")
    begin(camp, options=NOISY, light="night", places=[drum])
    camp("set dee wounds 3", "carry cruz dee")
    play(camp, "z")
    assert "cannot fire" in camp.refused("work cruz drum")
    play(camp, "work ana drum", work="h1")
    assert camp.asked["work"] == (4, 5) and camp.placed() == [(1, "zombie", "Drum")]
    assert "Ana's gunfire" in play(camp, "z") and camp.asked["noise"] == (1, 6)


def test_a_lock_that_work_opens_cannot_be_forced(camp):
    said = begin(camp, exit="Door", places=[DOOR, thing(unlock="door")])
    assert "Door cannot be forced: work Winch" in said and "Forcing" not in said
    assert "cannot be forced" in camp.refused("open cruz door")
    assert "locked" in camp.refused("leave bo")
    camp("work ana winch", "leave bo")
    assert camp.game["locked"] == []


@pytest.mark.parametrize(("times", "forced"), [(1, True), (2, False)])
def test_a_door_that_is_locked_again_is_forced_once_its_winch_is_spent(camp, times, forced):
    places = [DOOR, thing(unlock="Door", times=times), thing("Lever", lock="Door")]
    begin(camp, places=places)
    camp("work ana winch", "work bo lever")
    assert camp.game["locked"] == ["Door"]
    assert camp.type("open cruz door h1")["ok"] == forced


def test_places_that_only_open_each_other_can_be_forced(camp):
    ring = [thing("East", True, unlock="West"), thing("West", True, unlock="East")]
    begin(camp, places=ring)
    assert "locked" in camp.refused("work ana east")
    camp("open cruz east h1")
    assert "cannot be forced" in camp.refused("open bo west")
    camp("work ana east")
    assert camp.game["locked"] == []


def test_any_open_exit_will_do(camp):
    hatch = {"name": "Hatch", "locked": True}
    begin(camp, exit="Door", other_exits=["hatch"], places=[DOOR, hatch])
    assert "Door and Hatch" in camp.refused("leave ana")
    camp("open cruz hatch h1", "leave ana")
    assert camp.figure("Ana")["status"] == "safe"


def test_a_retreat_needs_no_exit_and_saves_only_a_life(camp):
    aims = [{"name": "Out", "goal": "leave"}, {"name": "Box", "goal": "fetch", "place": "Shed"}]
    begin(camp, exit="Door", places=[DOOR, "Shed"], objectives=aims)
    camp("search ana shed")
    play(camp, "z")
    camp("leave ana --retreat")
    assert (camp.figure("Ana")["status"], camp.game["dropped"]) == ("safe", ["Box"])
    assert [each["progress"][0] for each in camp.game["objectives"]] == [0, 0]


def test_a_blast_is_four_dice_on_each_nasty_and_one_on_each_human(camp):
    begin(camp, places=[thing("Drum", blast=4)], deployment=[{"count": 8}, {"type": "bloater"}])
    camp("work ana drum")
    assert "only 1" in camp.refused("2 bloaters")
    assert camp.asks("2 zombies, bloater, bo") == ("wound", 4, 6)
    assert camp.asks("5555", "1116") == ("wound", 4, 5)
    assert camp.asks("1115") == ("wound", 1, 6)
    camp("3")
    assert (camp.game["zombies"], camp.figure("Ana")["kills"]) == (7, 2)
    assert [each["wounds"] for each in camp.game["figures"]] == [0, 1, 0, 0]


@pytest.mark.parametrize(
    ("typed", "zombies", "runners", "humans"),
    [
        ("", 0, 0, 0),
        ("0", 0, 0, 0),
        ("3", 3, 0, 0),
        ("3 zombies ana", 3, 0, 1),
        ("3 ana bo", 3, 0, 2),
        ("2 zombies 1 runner", 2, 1, 0),
        ("zombie 2, 2x runners", 2, 2, 0),
    ],
)
def test_ways_to_say_who_is_caught(camp, typed, zombies, runners, humans):
    pack = [{"count": 8}, {"count": 3, "type": "runner"}]
    begin(camp, places=[thing("Drum", blast=4)], deployment=pack)
    camp("work dee drum", typed)
    while camp.last["question"]:
        camp("6" * camp.last["question"]["dice"])
    assert [each["count"] for each in camp.game["nasties"]] == [8 - zombies, 3 - runners]
    assert sum(each["status"] == "dead" for each in camp.game["figures"]) == humans


def test_a_lure_outranks_gunfire_for_its_turns(camp):
    begin(camp, places=[thing("Van", lure=2)])
    camp("work ana van", "fire bo short h0")
    assert ["toward Van" in play(camp, "z") for _ in range(3)] == [True, True, False]


def test_a_lure_that_begins_after_the_dead_have_moved_has_its_turn_next(camp):
    bell = [{"text": "A bell.", "lure": 1, "at": "Gate"}]
    begin(camp, charts={"bell": bell}, encounters={"chart": "bell"})
    play(camp, "z", encounter="6")
    assert ["toward Gate" in play(camp, "z") for _ in range(2)] == [True, False]


def test_smoke_cuts_sight_to_four_inches_for_its_turns(camp):
    begin(camp, fog=20, places=[thing(smoke=2)])
    camp("work ana winch")
    for _ in range(2):
        assert "smoke" in camp.refused("fire bo 5")
        camp("fire bo 4 h0")
        play(camp, "z")
    assert camp.game["sight"] == 20


def test_light_ends_the_night_for_shots_and_for_their_odds(camp):
    begin(camp, light="night", places=[thing(light=True)])
    dark = camp("odds bo fire short")["outcomes"]["killed"]
    camp("work ana winch")
    lit = camp("odds bo fire short")["outcomes"]["killed"]
    # Three dice, each of which kills 1 time in 18, and then 1 in 12.
    assert (dark, lit) == (f"{18**3 - 17**3}/{18**3}", f"{12**3 - 11**3}/{12**3}")
    assert camp.asks("fire bo short") == ("hit", 3, 4)


def test_he_rolls_for_work_himself_as_he_does_in_a_fight(camp):
    camp.start(places=[thing(test="melee")])
    assert camp.asks("work cruz winch") == ("work", 3, 5)


def test_work_waits_for_its_card(camp):
    begin(camp, options={"initiative": "cards"}, places=[thing(kit=1)])
    assert "card" in camp.refused("work ana winch")
    camp("draw ana", "work ana winch")
    assert camp.game["kits"] == 1


@pytest.mark.parametrize(
    ("before", "after", "now"), [(2, 4, ([0, 4], True)), (3, 2, ([1, 2], False))]
)
def test_an_edit_neither_finishes_work_nor_unfinishes_it(camp, before, after, now):
    begin(camp, places=[thing(turns=before)])
    for _ in range(2):
        camp("work ana winch")
        play(camp, "z")
    edit(camp, places=[thing(turns=after)])
    assert (progress(camp), camp.game["work"][0]["spent"]) == now


def test_a_lure_goes_with_its_place(camp):
    begin(camp, places=[thing("Van", lure=3)])
    camp("work ana van")
    edit(camp, places=["Shed"])
    assert "drift" in play(camp, "z")
