"""Missions made without the games that confirm their danger, for tests that need many."""

from collections import Counter
from random import Random

from msgspec.structs import replace

from campaign.analysis.simulator.playout import Trial
from campaign.analysis.simulator.simulate import fresh_recruits
from campaign.content.collection import read_collection
from campaign.content.decks import read_decks
from campaign.content.library import Library
from campaign.generator.assembly import assemble
from campaign.generator.generate import Generator
from campaign.generator.hand import Hand
from campaign.rules.model.collection import Collection, TerrainPiece
from campaign.rules.model.scenario import Scenario

LIBRARY = Library(None)
DECKS = read_decks(LIBRARY)
USUAL = read_collection(LIBRARY)
LENGTHS = ("full", "short")
KINDS = ("building", "wood", "wall", "cover", "road", "water")
# Ranged 5, with 29 experience spent and to spare.
VETERANS = {"ranged": 5, "melee": 1, "cool": 1, "skills": ["Headhunter", "Double Tap", "Marksman"]}


def generator_for(collection, team=None, workers=None, length="full"):
    rules, blank = LIBRARY.rulebook, Scenario("")
    trial = Trial(rules, blank, {}, team or fresh_recruits(rules, blank), [])
    return Generator(DECKS, collection, trial, workers, length=length)


def with_only(form, site, twist="a quiet spell", seed=0, length="full", owned=USUAL, **decks):
    """The mission that one form makes, with any deck replaced. None if it makes none."""
    decks = replace(DECKS, goals={"g": replace(form, forms=())}, **decks)
    hand, random = Hand("g", site, twist), Random(seed)
    made = assemble(decks, LIBRARY.rulebook, owned, hand, random, length=length)
    return made and made.scenario


def tally_of(games, won, turns=7, most=7):
    """Made-up games."""
    results = {("won", 1): won, ("won", 0): games - won}
    return Counter(results | {("most", most): games, ("turns", turns): games})


def any_collection(random):
    """From a bare 18" table to a full 72" by 48" one."""
    table = random.choice([(18, 18), (18, 24), (24, 24), (36, 18), (36, 36), (48, 24), (72, 48)])
    kinds = [*LIBRARY.types, "civilian", "survivor", "hostile"]
    owned = {kind: random.randint(0, 3) for kind in kinds if random.random() < 0.5}
    terrain = tuple(
        TerrainPiece(
            f"Piece {number}",
            random.choice(KINDS),
            (random.randint(2, 14), random.choice([1, 1.5, 3, 5, 8])),
            random.randint(1, 4),
        )
        for number in range(random.choice([0, 2, 6, 14]))
    )
    miniatures = owned | {"zombie": random.randint(5, 30)}
    return Collection(table, miniatures, random.random() < 0.5, terrain)
