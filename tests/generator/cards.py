"""Plain cards and a plain table, so that tuning ours changes no test."""

from msgspec import convert

from campaign.generator.tabletop import Plan, set_table
from campaign.rules.model.collection import Collection
from campaign.rules.model.decks import Goal, Site, Spot, TwistCard, Ways

SPOTS = {"Mill": (20, 60), "Barn": (50, 80), "Forge": (80, 60)}


SITE = Site(
    names=("Hope",),
    says=("go.",),
    encounters="street",
    ways=Ways("Far", "Left", "Right", "Home", "Beyond"),
    spots=tuple(Spot(name=name, at=at, search="house") for name, at in SPOTS.items()),
)


GOAL = Goal(titles=("Errand",), says=("you have {turns} turns, and dusk is in {half}.",))


ROLES = ("target", "second", "prize")


class Always:
    """At 0.5 the team is in the south, nothing is mirrored and nothing is off its slot."""

    def __init__(self, luck=0.5):
        self.random = lambda: luck


PLAN = Plan(ROLES, ["target"], [], 0, "home", False, "full")


def laid(*terrain, table=(36, 30), site=SITE, random=None, **plan):
    owned = Collection(table, terrain=terrain)
    return set_table(owned, site, PLAN._replace(**plan), random or Always())


LOOK = {"name": "Look", "goal": "search", "place": "target"}


OUT = {"name": "Out", "goal": "leave"}


def goal(**keys):
    return convert({"titles": ["Job"], "says": [""]} | keys, Goal)


def twist(**keys):
    return convert({"says": [""]} | keys, TwistCard)
