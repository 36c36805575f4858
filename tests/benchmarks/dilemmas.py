"""Whether an event has one right answer, by the sensible player's reckoning in many camps."""

from collections import Counter
from itertools import product

from campaign.rules.camp import economy
from campaign.rules.model.story import Actor
from tests.benchmarks.choosing import worth_of_effects
from tests.benchmarks.living import Life
from tests.generator.making import LIBRARY


def camps():
    """Hungry, fed and rich; quiet and threatened; shrunk and grown; a whole team and a thin one."""
    crew = Life(LIBRARY.rulebook, "sensible", (), 1).crew
    economy.found(crew)
    for supplies, threat, people, thin in product((4, 8, 14), (3, 8), (11, 15), (False, True)):
        crew.campaign.stores.supplies, crew.running.threat = supplies, threat
        crew.running.people = people
        for reaper in crew.roster[4:]:
            reaper.status = "dead" if thin else "active"
        yield crew


def best_choices():
    """For each event, in how many of the camps each choice is the best."""
    best = {key: Counter() for key in LIBRARY.events}
    for crew in camps():
        for key, event in LIBRARY.events.items():
            cast = dict.fromkeys(("doer", "other", "reaper"), Actor("reaper", 1))
            cast |= {
                name: Actor("reaper", 1) for name, r in event.cast.items() if r.kind == "reaper"
            }
            crew.roster[0].wounds = int(event.when.after in ("hurt", "treated", "knocked out"))
            values = [
                sum(worth_of_effects(crew, row, cast, LIBRARY.events) for row in (c, *c.more))
                for c in event.choices
            ]
            best[key][values.index(max(values)) + 1] += 1
    return best
