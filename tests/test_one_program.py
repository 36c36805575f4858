"""A command means the same in the shell, at the prompt, under --json and on the page."""

import io
import shutil
from random import Random

import msgspec
import pytest

import campaign
from campaign.cli.main import run
from campaign.cli.reading.spelling import spell
from campaign.rules.chance.answers import Given
from campaign.rules.wording.words import as_typed
from tests.player import Player
from tests.umpire.test_random_play import any_offer
from tests.web.serving import Served

YARD = {
    "name": "Yard",
    "entry_points": ["Gate", "Wall"],
    "places": [{"name": "Shed", "search": "shop", "locked": True}],
    "deployment": [{"count": 4}, {"count": 3, "type": "bloater"}],
    "humans": [{"who": "raider", "name": "Vance"}, {"who": "civilian", "name": "Moss"}],
    "objectives": [{"name": "Look", "goal": "search", "place": "Shed"}],
}


KINDS = ("figure", "turn", "camp", "correction", "history")


def any_value(question, random):
    if question["kind"] == "roll":
        return {"faces": [random.randint(1, sides) for sides in question["each"]]}
    if question["kind"] == "choice":
        return {"choice": random.choice(question["options"])}
    if question["form"] == "number":
        return {"number": random.randint(0, 3)}
    kind = random.choice(list(question["kinds"] or [None]))
    return {"picks": [{"name": random.choice(question["names"]), "kind": kind}]}


class FourWays:
    def __init__(self, first, server, folder, monkeypatch):
        self.server, self.monkeypatch = server, monkeypatch
        self.homes = [shutil.copytree(first.home, folder / way) for way in ("sh", "json", "prompt")]
        self.prompt, self.seen = Player(self.homes[2], helpful=True), server.get("snapshot")
        self.homes.append(first.home)

    def enter(self, command, args, unasked=False):
        if command == "answer":
            words = ["answer", "--", str(msgspec.convert(args["value"], Given))]
        else:
            words = spell(command, args)
        body = self.server.body(command, **args) | {"unasked": unasked}
        self.seen = msgspec.json.decode(self.server.request("/api/tap", body).text)
        self.monkeypatch.setattr("sys.stdin", io.StringIO())
        assert (run(["--home", str(self.homes[0]), *words]) == 0) == self.seen["ok"], words
        assert campaign.run(*words, home=self.homes[1])["ok"] == self.seen["ok"], words
        if not unasked:
            self.prompt.type(" ".join(map(as_typed, words)))
            if self.prompt.session.held:
                self.prompt("yes")
        if following := self.seen["following"]:
            self.enter(following["command"], following["args"], unasked=True)

    def campaigns(self):
        sessions = (Player(home).session for home in self.homes)
        return [
            each.umpire.read(lambda scene: (scene.world, scene.ledger.records()))
            for each in sessions
        ]


@pytest.mark.parametrize("initiative", ["free", "cards"])
def test_the_same_entries_give_the_same_campaign(
    camp, tmp_path, monkeypatch, few_games, initiative
):
    camp.write("scenarios/yard.yaml", YARD)
    camp(f"options initiative {initiative}", "take 1", "abandon", "set supplies 60")
    random, sent = Random(initiative), set()
    # An undo takes a card that came up by itself back with the entry before it.
    barred = {"board", "history"} if initiative == "cards" else {"board"}
    with Served(camp) as server:
        ways = FourWays(camp, server, tmp_path, monkeypatch)
        script = {0: "start", 60: "finish", 75: "rest", 80: "recruit", 85: "record"}
        due = []
        for entry in range(100):
            due += [script[entry]] if entry in script else []
            offers = [
                each for each in ways.seen["snapshot"]["offers"] if each["kind"] not in barred
            ]
            if question := ways.seen["question"]:
                command, args = "answer", {"value": any_value(question, random)}
            elif due:
                command = due.pop(0)
                args = {"scenario": "yard"} if command in ("start", "record") else {}
            else:
                kinds = ("figure", "turn") if entry % 3 and ways.seen["state"]["game"] else KINDS
                offer = any_offer(
                    [each for each in offers if each["kind"] in kinds] or offers, random
                )
                command, args = offer["command"], offer["args"]
                if command == "fire" and random.random() < 0.5:
                    args |= {"at": None, "cover": False}
            ways.enter(command, args)
            sent |= {command} if ways.seen["ok"] else set()
        first, *others = ways.campaigns()
    assert others == [first] * 3
    assert sent >= {"start", "fire", "zombies", "answer", "finish", "rest", "recruit", "record"}


def test_a_remembered_target_holds_for_a_script(camp):
    camp.start(deployment=[{"count": 2}, {"type": "bloater"}])
    camp("fire ana short --at bloater h0", "z", "")
    reply = campaign.run("fire", "ana", "short", "h1", home=camp.home)
    assert (reply["question"]["key"], reply["question"]["needs"]) == ("wound", 5)
