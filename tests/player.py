"""A player at the prompt, for tests."""

import json
import os
import subprocess
import sys
from pathlib import Path

import yaml

from campaign.cli.dispatch import with_state
from campaign.cli.lines import enter
from campaign.cli.session import Session
from campaign.umpire.reply import Reply

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests" / "fixtures"
# Nothing arrives unless a test asks for it, and no entry point needs a roll.
QUIET = {
    "name": "Yard",
    "entry_points": ["Gate"],
    "deployment": [{"count": 8}],
    "options": {"noise": "off"},
}


class Player:
    def __init__(self, home, helpful=False):
        """A helpful prompt is the one at a terminal, which confirms costs and turns up cards."""
        self.home, self.helpful = Path(home), helpful
        self.reopen()

    def reopen(self):
        """Close the program and start it again."""
        self.session = Session(self.home, as_json=True, nested=True)
        self.session.helpful = self.helpful
        self._hear(with_state(self.session, Reply()))

    def _hear(self, reply):
        """The revision is kept apart, so that two states can be compared."""
        self.question = reply.question
        self.last = json.loads(json.dumps(reply.as_json()))
        if "state" in self.last:
            self.state = self.last["state"]
            self.revision = self.state and self.state.pop("revision")
        return self.last

    def type(self, line):
        return self._hear(enter(self.session, line, self.question).reply)

    def __call__(self, *lines):
        """Type lines that must all be accepted."""
        for line in lines:
            assert self.type(line)["ok"], f"{line!r}: {self.last['error']}"
        return self.last

    def refused(self, line):
        """Type a line that must be refused and change nothing, and give the reason."""
        before = self.state
        assert not self.type(line)["ok"], f"{line!r} was accepted"
        assert self.state == before
        return self.last["error"]

    def asks(self, *lines):
        """The key, dice and number needed of the question that these lines lead to."""
        question = self(*lines)["question"]
        return question and (question["key"], question["dice"], question["needs"])

    def write(self, name, content):
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = (
            content
            if isinstance(content, str | bytes)
            else yaml.safe_dump(content, sort_keys=False)
        )
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    def start(self, extra="", **scenario):
        self.write("scenarios/yard.yaml", QUIET | scenario)
        return self(f"start yard {extra}")

    @property
    def game(self):
        return self.state["game"]

    @property
    def said(self):
        return " ".join(event["text"] for event in self.last["events"])

    def events(self, kind):
        return [event for event in self.last["events"] if event["kind"] == kind]

    def placed(self):
        return [(e["count"], e["type"], e["where"]) for e in self.events("zombies_placed")]

    def figure(self, name):
        return next(each for each in self.game["figures"] if each["name"] == name)

    def reaper(self, name):
        return next(each for each in self.state["roster"] if each["name"] == name)

    def command(self, *words):
        return [sys.executable, "-m", "campaign", "--home", str(self.home), *map(str, words)]

    def shell(self, *words, stdin="", env=None, **more):
        """Run a real process."""
        return subprocess.run(
            self.command(*words),
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            env=os.environ | (env or {}),
            cwd=ROOT,
            timeout=120,
            check=False,
            **more,
        )


def any_answer(question, random, state):
    """A legal answer to any question."""
    if question["kind"] == "roll":
        if question["dice"] > 1 and question["key"] in ("chart", "count", "entry"):
            return "r"
        return " ".join(str(random.randint(1, question["sides"])) for _ in range(question["dice"]))
    if question["kind"] == "choice":
        return random.choice(question["options"])
    if question["key"] == "contacts" and random.random() < 0.5:
        figures, game = state["game"]["figures"], state["game"]
        carried = {figure["carrying"] for figure in figures}
        present = [f["name"] for f in figures if f["status"] in ("standing", "unconscious")]
        nasty = random.choice(game["nasties"])
        name = random.choice([name for name in present if name not in carried])
        return f"{name} {nasty['name'] or nasty['type']}"
    return ""
