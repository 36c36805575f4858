"""What the tests of `actions` share."""

from campaign.cli.dispatch import dispatch
from tests.player import FIXTURES

EVERYTHING = str(FIXTURES / "everything.yaml")
AWKWARD = {"ana": "-x", "bo": "Zombie", "cruz": "O'Neil", "dee": "Smith, Jr"}


def send(player, *words):
    """As a script sends a command: in words, with no line to split."""
    return player._hear(dispatch(player.session, [str(word) for word in words]).reply)


def offered(player, *figure):
    reply = send(player, "actions", "--", *figure)
    assert reply["ok"], reply["error"]
    return reply["actions"]


def take(player, words):
    reply = send(player, *words)
    assert reply["ok"], f"{words}: {reply['error']}"
    return reply


def rename_awkwardly(player):
    for old, new in AWKWARD.items():
        take(player, ["set", "--", old, "name", new])
