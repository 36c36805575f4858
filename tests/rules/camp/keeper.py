"""A player who keeps a camp, under numbers of his own so that tuning ours changes no test."""

import json

from tests.player import Player
from tests.shortcuts import guessing

NOTHING = {"supplies": 0, "people": 0, "threat": 0, "clue": 0}
GOALS = ["search", "fetch", "breakout", "hold", "cull", "hunt", "raiders", "escort", "rescue"]
EFFECTS = [
    "supplies",
    "heals",
    "xp",
    "calm_every",
    "people_every",
    "gear_every",
    "shields",
    "leads",
    "hardy",
]
IDLE = dict.fromkeys(EFFECTS, 0) | {"cost": 6, "cures": False, "once": NOTHING}
BUILDINGS = {
    "infirmary": {"heals": 1, "cures": True},
    "garden": {"supplies": 1},
    "palisade": {"calm_every": 2, "shields": 50},
    "radio mast": {"leads": 100},
    "workshop": {"gear_every": 1},
    "range": {"xp": 2},
}
NUMBERS = {
    "weeks": 12,
    "supplies": 8,
    "people": 12,
    "threat": 2,
    "threat_each_season": 2,
    "paces": {
        "gentle": {"mouths": 9, "threat": 3},
        "normal": {"mouths": 6, "threat": 6},
        "grim": {"mouths": 4, "threat": 12},
    },
    "leave_when_hungry": "d3",
    "recruit_cost": 2,
    "cure_cost": 2,
    "room": 3,
    "hands": 4,
    "attack_at": 10,
    "after_attack": 3,
    "attack_takes_people": 34,
    "attack_takes_supplies": 50,
    "defence": {"danger": "normal", "supplies": 2},
    "final": {"danger": "hard", "supplies": 5},
    "slots": {
        "safe": {"danger": "easy", "supplies": 2},
        "urgent": {"danger": "normal", "supplies": 4},
        "rich": {"danger": "hard", "supplies": 8},
    },
    "clue_chance": 0,
    "written_chance": 0,
    "injured_with": 2,
    "weeks_in_bed": 2,
    # Whatever its goal, the urgent job costs one person if nobody goes.
    # It is never one that brings somebody home.
    "goals": {
        goal: {"reward": dict(NOTHING), "ignored": {"people": -1}}
        | ({"urgency": 0} if goal in ("escort", "rescue") else {})
        for goal in GOALS
    },
    "buildings": {name: IDLE | {"once": dict(NOTHING)} | each for name, each in BUILDINGS.items()},
    "injuries": [
        {"up_to": 2, "result": "point"},
        {"up_to": 4, "result": "bed"},
        {"up_to": 6, "result": "scar"},
    ],
    "scars": [{"name": "nine fingers", "nickname": "Nines"}],
    "lost_points": {"move": "a limp", "ranged": "a squint", "melee": "a sprain", "cool": "nerves"},
}


class Keeper(Player):
    """The six usual Reapers and twelve people are 18 mouths, which eat 3 a week.

    He gets through many weeks, so his jobs' dangers are guessed. A plain Player's are measured.
    """

    def type(self, line):
        with guessing():
            return super().type(line)

    @classmethod
    def new(cls, home, seed=1, **numbers):
        self = cls(home)
        self.write("season.yaml", json.dumps(NUMBERS | numbers, indent=1))
        self.write("charts/camp.yaml", {"dice": "d6", "rows": {"1-6": "It rains."}})
        # No event, foe or sentry moves his numbers.
        self.write("story.yaml", {"foe_first": 100, "pickets": 0, "foe_reward": {"threat": 0}})
        self(f"new Fall --seed {seed} --option events=off", "options dice table")
        return self

    def begin(self, **counts):
        """Found the camp without a week passing."""
        self("take 1")
        self.see_through()
        self("abandon")
        return self.put(**counts)

    def put(self, **counts):
        self(*(f"set {what} {value}" for what, value in counts.items()))
        return self

    def see_through(self, *lines, **answers):
        """Type the lines and answer what they ask. Unless told, take the default or roll low."""
        self.told, self.asked = [], {}
        for line in lines:
            self.told += self(line)["events"]
        while question := self.last["question"]:
            key = question["key"]
            self.asked[key] = question
            assert question["kind"] == "roll" or question["default"] is not None or key in answers
            usual = "" if question["kind"] != "roll" else "1" if question["dice"] == 1 else "r"
            self.told += self(str(answers.get(key, usual)))["events"]
        return self.counts

    def job(self, kind):
        return next(job for job in self("jobs")["jobs"] if job["kind"] == kind)

    def do(self, kind, more="", result="won", **answers):
        number = self.job(kind)["number"]
        line = f"record job-{number} --result {result} --rescued none {more}"
        return self.see_through(line, **answers)

    def heard(self, kind):
        return [event for event in self.told if event["kind"] == kind]

    @property
    def camp(self):
        return self.state["camp"]

    @property
    def counts(self):
        return self.camp and (self.camp["supplies"], self.camp["people"], self.camp["threat"])
