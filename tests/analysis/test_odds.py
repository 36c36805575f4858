from fractions import Fraction

import pytest

from tests.analysis import reference


def odds(player, line):
    outcomes = {key: Fraction(value) for key, value in player(f"odds {line}")["outcomes"].items()}
    assert sum(outcomes.values()) == 1
    return outcomes


@pytest.mark.parametrize(
    ("line", "outcome", "chance"),
    [
        ("fire --ranged 3 --range short", "killed", "397/1728"),
        ("fire --ranged 3 --range medium", "killed", "919/5832"),
        ("fire --ranged 3 --range long", "killed", "3781/46656"),
        ("fire --ranged 3 --range short --aim 1", "killed", "386/729"),
        ("fire --ranged 3 --range long --wounds 1", "nothing", "1"),
        ("melee --melee 2 --against 3", "dead", "781/6912"),
        ("melee --melee 2 --against 3", "killed", "41/1152"),
        ("melee --melee 2 --against 3", "nothing", "2029/3456"),
        ("cool --cool 4 --fear 6", "pass", "19/144"),
        ("cool --cool 4 --fear 7", "pass", "7/432"),
        ("cool --cool 4 --fear 7 --option cool_ties=pass", "pass", "19/144"),
        ("cool --cool 1 --fear -1", "pass", "1"),
    ],
)
def test_worked_examples(newcomer, line, outcome, chance):
    assert odds(newcomer, line)[outcome] == Fraction(chance)
    assert not newcomer.home.exists()


@pytest.mark.parametrize(
    ("dice", "against", "wounds"), [(1, 3, 0), (3, 5, 1), (4, 2, 2), (8, 8, 0)]
)
@pytest.mark.parametrize("end", [False, True])
def test_melee_matches_icepool(newcomer, dice, against, wounds, end):
    line = f"melee --melee {dice} --against {against} --wounds {wounds}" + " --to-the-end" * end
    assert odds(newcomer, line) == reference.melee(dice, against, wounds, end)


def test_a_reaper_as_he_stands(camp):
    camp.start(light="night")
    camp("set ana skills headhunter,marksman", "set ana wounds 1", "aim ana")
    before = camp.state
    # Short 4, wounded +2, unlit +1, aim -2. The kill is 6, less 1 for the skill and 2 for the aim.
    assert odds(camp, "ana fire short")["killed"] == reference.shot(4, 5, 3)
    assert odds(camp, "ana cool 3 1")["pass"] == reference.cool(2, 5)
    assert odds(camp, "eli melee --with brute") == reference.melee(2, 5, 0, False)
    assert camp("status")["state"] == before


def test_fire_now_or_aim_first(camp, screen):
    plans = {name: Fraction(chance) for name, chance in camp("odds dee 15")["plans"].items()}
    assert plans["Fire for two turns"] == 1 - (1 - reference.shot(3, 5, 6)) ** 2
    assert plans["Aim twice, then fire"] == reference.shot(3, 3, 4)
    shown = " ".join(screen("odds", "dee", "15").split())
    assert "Aim, then fire 42.1% ########............" in shown
