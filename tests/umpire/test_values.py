"""Answers, events and offers as values, which no front end has to parse."""

import ast

import pytest

from campaign.rules.chance.answers import Given
from campaign.rules.chance.picks import Pick
from campaign.rules.model.stores import COUNTED
from campaign.rules.wording.events import Facts
from campaign.rules.wording.kinds import KINDS
from tests.player import ROOT


def give(player, **value):
    return player._hear(player.session.umpire.answer(Given(**value)))


def test_a_name_is_never_read_as_a_count(camp):
    camp("set cruz name Bo 2", 'record Bridge --team "Bo, Bo 2" --result won')
    give(camp, picks=[Pick("Bo", 2), Pick("Bo 2", 3)])
    camp.reopen()
    camp("", "", "", "1")
    assert (camp.reaper("Bo")["kills"], camp.reaper("Bo 2")["kills"]) == (2, 3)


def test_nobody_is_not_the_default(camp):
    camp("record Bridge --team ana,bo --wounds ana=3 --result lost")
    assert camp.last["question"]["usual"] == [{"name": "Ana", "count": None, "kind": None}]
    assert give(camp, picks=[])["question"]["key"] == "rumour"


@pytest.mark.parametrize(
    ("value", "hits"), [({"faces": [6, 4, 3, 1]}, 2), ({"successes": 3}, 3), ({"successes": 0}, 0)]
)
def test_dice_are_given_as_faces_or_a_count(table, value, hits):
    table("fire ana short")
    give(table, **value)
    assert table.events("shot_fired")[0]["hits"] == hits


@pytest.mark.parametrize(
    ("line", "value"),
    [
        *(("fire ana short", {"faces": faces}) for faces in ([6], [7, 1, 1, 1], [0, 1, 1, 1])),
        *(("fire ana short", {"successes": count}) for count in (5, -1)),
        ("fire ana short", {"best": 6}),
        ("fire ana short h2", {"best": 7}),
        ("fire ana short", {"choice": "yes"}),
        ("cool ana", {"number": -1}),
        ("cool ana", {}),
        ("finish", {"choice": "w"}),
        ("z", {"picks": [Pick("An")]}),
        ("z", {"picks": [Pick("Ana", 9)]}),
        ("z", {"picks": [Pick("Ana", -1)]}),
        ("z", {"picks": [Pick("Ana", 1, "brute")]}),
    ],
)
def test_a_value_that_does_not_fit_is_refused(table, line, value):
    asked = table(line)["question"]
    reply = give(table, **value)
    assert not reply["ok"] and reply["question"] == asked


def test_every_kind_of_event_says_how_much_it_matters():
    told = {each.kind for each in Facts.__subclasses__()}
    told |= {f"{kind.effect}_found" for kind in COUNTED.values()}
    words = set()
    for path in (ROOT / "campaign").rglob("*.py"):
        nodes = [] if path.name == "kinds.py" else ast.walk(ast.parse(path.read_bytes()))
        for node in nodes:
            words |= {node.value} if isinstance(node, ast.Constant) else set()
            if isinstance(node, ast.Call) and node.args and isinstance(node.args[0], ast.Constant):
                called = ast.unparse(node.func)
                if called == "Event" or (
                    called.endswith("say") and "/showing/" not in path.as_posix()
                ):
                    told |= set() if called == "output.say" else {node.args[0].value}
    assert told <= KINDS.keys() <= told | words


def test_an_event_says_whether_it_is_an_order_for_the_table(camp):
    camp.start()
    (placed,) = camp.events("zombies_placed")
    assert (placed["weight"], placed["order"]) == ("news", True)
    (aimed,) = camp("aim ana")["events"]
    assert (aimed["weight"], aimed["order"]) == ("plain", False)


def test_an_offer_carries_its_cost(keeper):
    keeper("set ana xp 9")
    costs = {" ".join(each["words"]): each["cost"] for each in keeper("actions")["actions"]}
    assert costs["improve Ana ranged"] == {"xp": 8} and costs["learn Ana Headhunter"] == {"xp": 6}
    assert costs["build garden"] == {"supplies": 6} and costs["rest"] == {"supplies": 3}
    assert costs["recruit"] == {"supplies": 2, "people": 1}


def test_a_shot_on_offer_says_what_it_assumes(camp):
    camp.start(light="night")
    shot = next(each for each in camp("actions ana")["actions"] if each["command"] == "fire")
    assert shot["assumes"] == {
        "range": "short",
        "within": 10,
        "lit": False,
        "cover": False,
        "usual_target": True,
    }
    assert shot["needs"] == 5
