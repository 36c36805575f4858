"""A keeper whose weeks have events, of his own writing unless he asks for ours."""

from tests.generator.making import LIBRARY

TWO = [{"label": "Pay", "supplies": -2}, {"label": "Don't", "threat": 1}]


def only(keeper, **events):
    """These events, and none of ours."""
    muted = {key: {"weight": 0} for key in LIBRARY.events}
    keeper.write(
        "events.yaml", muted | {k: {"text": k, "choices": TWO} | e for k, e in events.items()}
    )
    keeper("options events on")
    return keeper


def rest(keeper):
    keeper.put(supplies=20, threat=0).see_through("rest")
    return keeper.camp["event"]


def people(keeper, status="here"):
    return [each["name"] for each in keeper("people")["people"] if each["status"] == status]


def place(keeper, name):
    return next(each for each in keeper("district")["places"] if each["name"] == name)


def plan(keeper, job):
    return keeper(f"scenario show job-{job['number']}")["scenario"]


def take(keeper, job, team="Ana,Bo,Cruz,Dee"):
    keeper("options dice app")
    keeper.see_through(f"take {job['number']} --team {team}")
    keeper("options dice table")


def cool_dice(keeper, name):
    dice = keeper.asks(f"cool {name} 3 0")[1]
    keeper("undo")
    return dice
