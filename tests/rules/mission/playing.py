"""A game in which every die is the player's, answered by the question's key."""

import pytest
import yaml

from tests.player import QUIET

# Nobody is in contact, and nothing hears.
USUAL = {"drift": "12", "contacts": "", "entry": "1"}


def begin(player, extra="", options=None, answers=None, **scenario):
    options = {"dice": "table", "noise": "off"} | (options or {})
    player.write("scenarios/yard.yaml", QUIET | scenario | {"options": options})
    return play(player, f"start yard {extra}", **(answers or {}))


def play(player, line, **answers):
    """Type a line and answer all that it asks. A list is given in turn. Gives all that was said."""
    given = {key: [*each] if isinstance(each, list) else each for key, each in answers.items()}
    events, player.asked = player(line)["events"], {}
    while question := player.last["question"]:
        key, ones = question["key"], " ".join("1" * (question["dice"] or 0))
        player.asked[key] = question["dice"], question["needs"]
        answer = (USUAL | given).get(key, ones)
        events += player(answer.pop(0) if isinstance(answer, list) else answer)["events"]
    if unasked := given.keys() - player.asked.keys():
        pytest.fail(f"{line} did not ask for {unasked}")
    player.last["events"] = events
    return player.said


def edit(player, **changes):
    path = player.home / "scenarios/yard.yaml"
    player.write("scenarios/yard.yaml", yaml.safe_load(path.read_text()) | changes)
    return play(player, "reload")


def thing(name="Winch", locked=False, **work):
    return {"name": name, "locked": locked, "work": work}
