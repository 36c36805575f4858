"""Whether a campaign remembers: the figures for the story on docs/balance.md."""

from collections import Counter
from functools import partial
from itertools import permutations
from statistics import mean
from typing import NamedTuple

from campaign.analysis.workers import Workers
from tests.benchmarks.continuity import ReadLife
from tests.benchmarks.dilemmas import best_choices
from tests.benchmarks.seasons import PLANS, USUAL, row
from tests.generator.making import LIBRARY

SEEDS = range(7000, 7100)
# A hundred seasons cannot tell two ways of answering apart.
MORE_SEEDS = range(7100, 7400)
# Each building is in some plan, so that its events can come.
IN_TURN = [USUAL, USUAL, *PLANS[:2]]


class Read(NamedTuple):
    seasons: list
    drawn: list
    faults: list
    unanswered: int
    foes: list
    bonds: int


def lived(answers, seasons, seed):
    life = ReadLife(LIBRARY.rulebook, "sensible", IN_TURN[seed % len(IN_TURN)], seed, answers)
    played, story = [life.season() for _ in range(seasons)], life.crew.story
    bonds = sum(event.kind == "bonded" for event in life.crew.log.events)
    return Read(played, life.drawn, life.faults, life.unanswered, story.foes, bonds)


def from_the_past(key):
    """It is cast from a deed, an earlier choice, a scar or a loss, and not just who is here."""
    event = LIBRARY.events[key]
    asks = (
        r.kind in ("fallen", "departed", "foe") or (r.kind == "place" and r.state)
        for r in event.cast.values()
    )
    return bool(
        event.later or event.when.mark or event.when.after not in (None, "rested") or any(asks)
    )


def figures(lives):
    keys = [[key for _, key, _ in life.drawn] for life in lives]
    firsts = [set(each[:12]) for each in keys]
    reached, every = Counter(key for each in keys for key in each), LIBRARY.events
    weeks = [week for life in lives for season in life.seasons for week in season.weeks]
    faults = [fault for life in lives for fault in life.faults]
    yield f"{len(faults)} contradictions {faults[:8]}"
    yield f"{sum(len(each) - len(set(each)) for each in keys)} events came twice"
    yield f"{sum(life.unanswered for life in lives)} weeks with a death were not answered"
    yield f"{mean(from_the_past(key) for key in reached.elements()):.0%} come from the past"
    yield f"{len(reached)} of {len(every)} reached, without {sorted(every.keys() - reached.keys())}"
    yield f"rarest {reached.most_common()[-8:]}, commonest {reached.most_common(5)}"
    shared = mean(len(one & other) / max(len(one), 1) for one, other in permutations(firsts, 2))
    yield f"{shared:.0%} of a first season's events are shared with another campaign's"
    yield f"{12 * mean(week.wanting for week in weeks):.1f} weeks in 12 with something to save for"
    foes = [foe for life in lives for foe in life.foes]
    met = sum(foe.met for foe in foes) / sum(len(life.seasons) for life in lives)
    yield f"the foe is met {met:.1f} times a season, and {mean(bool(f.fate) for f in foes):.0%} die"
    yield f"{mean(life.bonds for life in lives):.1f} bonds a campaign"
    always = [key for key, each in best_choices().items() if len(each) == 1]
    yield f"{len(always)} events have the same best choice in all 24 kinds of camp: {always}"


def stories(_):
    with Workers() as workers:
        lives = list(workers.map(partial(lived, "judgement", 2), SEEDS))
        yield from figures(lives)
        yield row("second season", [life.seasons[1] for life in lives])
        for answers in ("judgement", "first", "last"):
            others = workers.map(partial(lived, answers, 1), MORE_SEEDS)
            yield row(f"answering by {answers}", [life.seasons[0] for life in others])
