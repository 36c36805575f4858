"""Casting a mission from a campaign's story (house): its places, its strangers and its foe."""

from collections.abc import Iterator
from itertools import count
from typing import TypeVar

from msgspec.structs import replace

from campaign.content.decks import site_names
from campaign.generator.assembly import Assembled
from campaign.generator.filling import with_lines
from campaign.generator.hand import Hand
from campaign.generator.tabletop import Ground
from campaign.rules.chance.lots import lot, one_of, shuffled
from campaign.rules.mission import needs
from campaign.rules.model.collection import Collection
from campaign.rules.model.decks import SPOTS, Decks, Hook, Part, Site, Subject
from campaign.rules.model.game import ZOMBIE
from campaign.rules.model.roster import Crew
from campaign.rules.model.rulebook import Rulebook
from campaign.rules.model.scenario import Group, Humans, Objective, Scenario
from campaign.rules.model.season import DEFENCE, PICKET
from campaign.rules.model.story import Foe, Locale, Story
from campaign.rules.story import district, people
from campaign.rules.story.deeds import plain_name
from campaign.rules.wording.names import fold, unused
from campaign.rules.wording.words import an, capital, filled, listed

G = TypeVar("G", bound=Group | Humans)
FOE, LEADER, PICKED_CLEAN = "foe", "raider", "picked clean"
SUBJECTS: tuple[Subject, ...] = ("thing", "person", "beast", "gang")
# For the first guess at a mission's danger.
COSTS = {"known ground": 4, "overrun": 2, "cleared": -1, "foe": 2, "picket": -2}


class Setting:
    """Before the first job, it is the district that the camp will be founded in."""

    def __init__(self, crew: Crew, decks: Decks, owned: Collection, rules: Rulebook) -> None:
        self.crew, self.owned, self.rules, self.lore = crew, owned, rules, crew.rules.story
        self.seed, self.story = crew.campaign.seed, crew.campaign.story or Story()
        places = self.story.places or district.survey(
            self.seed, site_names(decks.sites), self.lore.places
        )
        self.places = {each.site: each for each in places if each.site in decks.sites}
        known = people.heard_of(crew) if crew.campaign.story else [r.name for r in crew.roster]
        self.taken = {fold(each) for name in known for each in (name, f"the {name}")}
        self.camps = decks.goals[DEFENCE].sites if DEFENCE in decks.goals else ()
        self.buildings = list(crew.running.buildings) if crew.running else []
        goals = {
            key: replace(goal, forms=tuple(filter(self._true, goal.forms)))
            for key, goal in decks.goals.items()
        }
        self.decks = replace(
            decks,
            sites={key: self._site(key, site) for key, site in decks.sites.items()},
            goals=goals,
            twists={key: each for key, each in decks.twists.items() if self._true(each)},
        )

    def at(self, *sites: str) -> Decks:
        """With only these sites for a goal that names none."""
        kept = {k: replace(s, reserved=k not in sites) for k, s in self.decks.sites.items()}
        return replace(self.decks, sites=kept)

    @property
    def elsewhere(self) -> list[str]:
        return [k for k, s in self.decks.sites.items() if not (s.reserved or k in self.places)]

    def _true(self, card: Part) -> bool:
        """It brings on nobody whose story is over."""
        groups: list[Group | Humans] = [*card.deployment, *card.arrivals, *card.humans]
        return not card.one_off and not any(fold(each.name or "") in self.taken for each in groups)

    def _site(self, key: str, site: Site) -> Site:
        if key in self.camps:
            return self._camp(site)
        hooks = {kind: self._hook(key, site, kind) for kind in SUBJECTS if getattr(site, kind)}
        site = replace(site, **hooks)
        if (place := self.places.get(key)) is None:
            return site
        bare = PICKED_CLEAN in self.rules.charts
        spots = (
            replace(each, search=PICKED_CLEAN) if bare and each.name in place.picked else each
            for each in shuffled(site.spots, lot(self.seed, key))
        )
        return replace(site, names=(place.name,), spots=tuple(spots))

    def _camp(self, site: Site) -> Site:
        """What he built stands where the cookhouse and the rest would."""
        ways = [getattr(site.ways, way) for way in site.ways.__struct_fields__]
        spots, names = list(site.spots), [*ways, *(each.name for each in site.spots)]
        for number, name in enumerate(self.buildings[: len(SPOTS)]):
            card = self.crew.season.buildings.get(name)
            names.append(unused((card and card.spot) or capital(name), names))
            spots[number] = replace(spots[number], name=names[-1], called=None)
        return replace(site, spots=tuple(spots))

    def _hook(self, key: str, site: Site, kind: Subject) -> tuple[Hook, ...]:
        """The same one waits there until its story is over. Then there is another."""
        hooks: list[Hook] = shuffled(getattr(site, kind), lot(self.seed, key, kind))
        fresh = (each for each in hooks if fold(each.name) not in self.taken)
        if hook := next(fresh, None):
            usual = one_of(self.lore.trades, lot(self.seed, hook.name))
            return (replace(hook, trade=(hook.trade or usual) if kind == "person" else None),)
        if kind == "thing":
            return tuple(hooks[:1])
        name = next(n for n in self._spare_names(key, kind) if fold(n) not in self.taken)
        random = lot(self.seed, name)
        why, trade = one_of(getattr(self.lore, f"spare_{kind}"), random), None
        if kind == "person":
            trade = one_of(self.lore.trades, random)
        return (Hook(name, filled(why, {"trade": an(trade or "")}), trade=trade),)

    def _spare_names(self, key: str, kind: Subject) -> Iterator[str]:
        random = lot(self.seed, key, kind)
        if kind == "beast":
            names = [f"the {each.title()}" for each in shuffled(self.lore.trades, random)]
        else:
            forms = ("Mr {}", "Mrs {}", "Old {}") if kind == "person" else ("the {} gang",)
            names = shuffled([f.format(s) for f in forms for s in self.lore.surnames], random)
        yield from names
        yield from (f"{names[0]} {number}" for number in count(2))

    def ground(self, site: str) -> Ground | None:
        coin = lot(self.seed, site, self.crew.weeks_gone).random() < 0.5
        if site in self.camps:
            return Ground(f"{self.seed}:{site}", coin and len(self.buildings) > 1)
        if (place := self.places.get(site)) is None:
            return None
        first, second = (each.name in place.picked for each in self.decks.sites[site].spots[:2])
        return Ground(f"{self.seed}:{site}", coin if first == second else first, place.picked)

    def about(self, hand: Hand) -> Hook | None:
        """Whom or what a mission is about. A defence is about the building at its target."""
        ground, kind = self.ground(hand.site), self.decks.goals[hand.goal].about
        if hand.site in self.camps and ground:
            return Hook(self.buildings[ground.other_way], "") if self.buildings else None
        hooks: tuple[Hook, ...] = getattr(self.decks.sites[hand.site], kind) if kind else ()
        return hooks[0] if hooks else None

    def dressed(self, made: Assembled, hand: Hand, foe: Foe | None) -> Assembled:
        """With the place's scars, the camp's own on its fence, and the foe."""
        scenario, cost, lines = made.scenario, made.cost, list[str]()
        if place := self.places.get(hand.site):
            scenario, lines = self._scarred(scenario, place), self._remembered(place)
            cost += COSTS.get(place.state, 0)
        spots = [each.name for each in scenario.places if each.search]
        if hand.site in self.camps:
            scenario, manned = self._manned(scenario, spots[0] if spots else None)
            cost += COSTS["picket"] * manned
            if stake := self.about(hand):
                lines.append(f"If this goes badly, we lose the {stake.name}.")
        ground = self.ground(hand.site)
        cost += COSTS["known ground"] * bool(ground)
        lair = ground.roles(self.decks.sites[hand.site])[SPOTS[1]].name if ground else None
        if foe and (met := self._with_foe(scenario, foe, lair)):
            # It comes back worse from each meeting, though less so after the first few.
            scenario, cost = met, cost + COSTS["foe"] * min(max(foe.met, 1), 4)
            lines.append(_warning(foe))
        briefing = with_lines(scenario.briefing, *lines)
        return made._replace(scenario=replace(scenario, briefing=briefing), cost=cost)

    def _scarred(self, scenario: Scenario, place: Locale) -> Scenario:
        points = tuple(
            replace(each, state="barricaded") if each.name == place.shut else each
            for each in scenario.entry_points
        )
        door = next(each.name for each in points if each.state == "open")
        deployment = tuple(
            replace(each, where=door) if each.where == place.shut and place.shut else each
            for each in scenario.deployment
        )
        if place.state == "overrun" and self.lore.overrun_blips:
            deployment += (Group(str(self.lore.overrun_blips), where=door, hidden=True),)
        return replace(
            scenario,
            district=place.name,
            entry_points=points,
            deployment=deployment,
            encounters=None if place.state == "cleared" else scenario.encounters,
        )

    def _remembered(self, place: Locale) -> list[str]:
        if self.crew.campaign.story is None:
            return []
        risen = district.haunting(self.crew, place)
        fell = [each.name for each in district.fallen_at(self.crew, place) if each not in risen]
        spots = self.decks.sites[place.site].spots
        bare = [s.called or f"the {s.name.lower()}" for s in spots if s.name in place.picked]
        lines = [
            place.state == "overrun" and "We let the place go, and it is thick with them now.",
            place.state == "cleared" and "It has been quieter there since you cleared it.",
            bare and f"You have had the best of {listed(bare)} already.",
            place.shut and f"Your barricade at {place.shut} is still up.",
            fell and f"It's where we lost {listed(fell)}. I haven't forgotten either.",
            risen and f"You will find {listed(r.name for r in risen)} there. Don't hesitate.",
        ]
        return [line for line in lines if isinstance(line, str) and line]

    def _manned(self, scenario: Scenario, where: str | None) -> tuple[Scenario, int]:
        """They are named as the game is set up, from whoever is in camp by then."""
        if PICKET not in self.rules.humans:
            return scenario, 0
        side = self.rules.humans[PICKET].side
        spare = self.owned.humans(side) - needs.fielded(scenario, self.rules)[side]
        pickets = (Humans(PICKET, where=where),) * max(min(self.lore.pickets, spare), 0)
        return replace(scenario, humans=scenario.humans + pickets), len(pickets)

    def _with_foe(self, scenario: Scenario, foe: Foe, where: str | None) -> Scenario | None:
        """None if he has no miniature left for it."""
        has, name = foe.has, plain_name(foe.name)
        aims = [Objective(f"Put down {name}", "kill", target=foe.name, optional=True)]
        if foe.human or foe.lives > 1:
            aims.insert(0, Objective(f"See off {name}", "wound", target=foe.name, optional=True))
        scenario = replace(scenario, objectives=(*scenario.objectives, *aims))
        if foe.human:
            if needs.fielded(scenario, self.rules)["hostile"] >= self.owned.humans("hostile"):
                return None
            base, keys = self.rules.humans[LEADER], ("move", "ranged", "melee", "cool")
            stats = {key: max(getattr(base, key) + getattr(has, key), 1) for key in keys}
            leader = replace(Humans(LEADER, foe.name, where=where, flees=True), **stats)
            return replace(scenario, humans=(*scenario.humans, leader))
        plain, parts = self.rules.types[ZOMBIE], ("move", "melee", "fear", "hard_to_hit", "armour")
        more = {key: max(getattr(plain, key) + getattr(has, key), 0) for key in parts}
        kind = replace(plain, **more, text=" ".join(foe.rules), miniature=ZOMBIE)
        wary = foe.lives > 1
        group = Group("1", FOE, where, foe.name, lives=foe.lives, drives=has.drives, flees=wary)
        groups = [replace(group, calls=has.calls * wary)]
        groups += [Group(str(has.guards), where=where)] if has.guards else []
        types = scenario.types | {FOE: kind}
        return replace(scenario, types=types, deployment=(*groups, *scenario.deployment))


def _warning(foe: Foe) -> str:
    if not foe.met:
        return f"You won't be alone. {foe.name} has been seen there."
    scar = f" Look for {foe.scars[-1].partition(', given')[0]}." if foe.scars else ""
    return f"{foe.name} will be there, and knows you now.{scar}"


def without_the_dead(scenario: Scenario, taken: set[str]) -> Scenario:
    """A written mission, less any nasty or human whose story is over and that it can spare."""
    gone = taken - {fold(each.target or "") for each in scenario.objectives}

    def living(groups: tuple[G, ...]) -> tuple[G, ...]:
        return tuple(each for each in groups if fold(each.name or "") not in gone)

    return replace(
        scenario,
        deployment=living(scenario.deployment),
        arrivals=living(scenario.arrivals),
        humans=living(scenario.humans),
    )
