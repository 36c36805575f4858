"""For the story's tests: a keeper with events of his own writing, and deeds in plain words."""

from campaign.rules.model.lore import Wording
from campaign.rules.model.story import Deed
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


WORDS = {
    "died": Wording(20, ("was {what}",)),
    "carried": Wording(15, ("carried {other}",)),
    "knocked out": Wording(12, ("was downed",)),
    "tally": Wording(7, ("got {count}",)),
    "did the job": Wording(7, ("mended {what}",)),
    "fetched": Wording(6, ("took {what}",)),
    "ran": Wording(3, ("ran",)),
    "worked": Wording(1, ("used {what}",)),
    "flare": Wording(0, ("lit up",)),
}


def deed(kind, doer, turn=0, what="", **more):
    return Deed(kind=kind, doer=doer, turn=turn, what=what, **more)
