"""The table: a game with its scenario and rules, and how to find things on it by name."""

from functools import cached_property
from operator import attrgetter
from typing import Any

from campaign.rules.chance.chart import Chart
from campaign.rules.model.game import ZOMBIE, Feat, FeatKind, Figure, Game, Pack
from campaign.rules.model.options import in_force
from campaign.rules.model.rulebook import Handling, NastyType, Rulebook, Skill, Weapon
from campaign.rules.model.scenario import Place, Scenario
from campaign.rules.wording.events import Log, Refusal, Suggestion, suggest
from campaign.rules.wording.names import fold, matches, pick, same
from campaign.rules.wording.words import listed

Target = Pack | Figure
_PLAIN = Handling()


def label(target: Target) -> str:
    return target.label if isinstance(target, Pack) else target.name


class Table:
    def __init__(self, rules: Rulebook, scenario: Scenario, game: Game, log: Log) -> None:
        self.rules = rules
        self.numbers = rules.numbers
        self.scenario = scenario
        self.game = game
        self.log = log
        self.say = log.say
        self.tell = log.tell
        self.forbid = log.forbid
        self.options = in_force(game.options)
        self.types: dict[str, NastyType] = rules.types | scenario.types
        self.charts: dict[str, Chart] = rules.charts | scenario.charts
        # True only for the end of a zombie phase.
        self.dead_have_moved = False
        # The simulator asks for these thousands of times a game.
        self._skills: dict[tuple[str, ...], list[Skill]] = {}
        self._bonuses: dict[tuple[str, ...], int] = {}

    @property
    def night(self) -> bool:
        dusk = 1 if self.scenario.light == "night" else self.scenario.nightfall
        return bool(dusk and self.game.turn >= dusk) and not self.game.floodlit

    @property
    def fog(self) -> float | None:
        """How far anyone sees, if fog or smoke is in the way."""
        fog, smoke = self.scenario.fog, self.numbers.smoke_sight
        return min(fog or smoke, smoke) if self.game.smoke_until >= self.game.turn else fog

    def pace(self, pack: Pack) -> float:
        """A nasty's move: more for its own rage, or for another that drives it on (house)."""
        driven = 0
        for each in self.game.nasties:
            if each.drives > driven and each is not pack:
                driven = each.drives
        return self.types[pack.type].move + pack.rage * pack.hurt + driven

    @property
    def lights(self) -> list[str]:
        """What is alight: lit places and burning flares."""
        places = [place.name for place in self.scenario.places if place.lit]
        return places + [flare.where for flare in self.game.burning]

    def skills(self, figure: Figure) -> list[Skill]:
        if (names := tuple(figure.skills)) not in self._skills:
            known, gear = self.rules.skills, self.rules.gear
            found = (known.get(key) or gear.get(key) for key in map(fold, names))
            self._skills[names] = [*filter(None, found)]
        return self._skills[names]

    def bonus(self, figure: Figure, effect: str) -> int:
        """The sum of one numeric effect over a figure's skills."""
        if not figure.skills:
            return 0
        if (bonus := self._bonuses.get(key := (effect, *figure.skills))) is None:
            bonus = self._bonuses[key] = sum(map(attrgetter(effect), self.skills(figure)))
        return bonus

    def weapon(self, figure: Figure) -> Weapon:
        if figure.weapon not in self.rules.weapons:
            raise Refusal(
                f"{figure.name} has no weapon to fire.",
                suggest("set", "To give one", figure=figure.name, field="weapon", value="pistol"),
            )
        return self.rules.weapons[figure.weapon]

    def a_friend_runs(self, figure: Figure) -> bool:
        """[core] A second player may run the hostile humans."""
        return figure.hostile and self.options["opposition"] == "player"

    def under_orders(self, figure: Figure) -> bool:
        return figure.temperament is not None and not self.a_friend_runs(figure)

    def is_theirs(self, figure: Figure) -> bool:
        """Whether its dice are the opposition's, which `dice: mine` leaves to the program."""
        return figure.hostile and not self.a_friend_runs(figure)

    def handling(self, figure: Figure) -> Handling:
        varied = self.options["varied_weapons"] == "on"
        weapon = self.rules.weapons.get(figure.weapon or "") if varied else None
        return weapon.handling if weapon else _PLAIN

    def figure(self, text: str) -> Figure:
        figures = {figure.name: figure for figure in self.game.figures}
        return figures[pick(text, figures, "figure in this game called")]

    def place(self, text: str) -> Place:
        places = {place.name: place for place in self.scenario.places}
        return places[pick(text, places, "place")]

    def remember(
        self, kind: FeatKind, by: Figure, other: Figure | None = None, **more: Any
    ) -> None:
        feat = Feat(kind, by.number, self.game.turn, other.number if other else None, **more)
        self.game.feats.append(feat)

    def first_time(self, topic: str) -> bool:
        """True once a game, for whatever is worth explaining once."""
        if topic in self.game.explained:
            return False
        self.game.explained.append(topic)
        return True

    def is_locked(self, name: str) -> bool:
        return (name in self._locked or name in self.game.shut) and name not in self.game.opened

    @cached_property
    def _locked(self) -> set[str]:
        return {place.name for place in self.scenario.places if place.locked}

    def times_worked(self, place: Place) -> int:
        return self.game.worked.get(place.name, 0) // place.work.turns if place.work else 0

    def is_worked(self, name: str | None) -> bool:
        return name in self.game.worked and any(
            each.name == name and self.times_worked(each) for each in self.scenario.places
        )

    def times_left(self, place: Place) -> int:
        return max(place.work.times - self.times_worked(place), 0) if place.work else 0

    def opener(self, name: str) -> Place | None:
        """What must be worked to open a place, which then cannot be forced."""
        return self.scenario.opener(name, self.is_locked, self.times_left)

    def how_to_open(self, figure: Figure, name: str) -> Suggestion:
        if opener := self.opener(name):
            if opener.name != name and self.is_locked(opener.name) and not opener.shot_at:
                return self.how_to_open(figure, opener.name)
            return suggest("work", "To open it", figure=figure.name, place=opener.name)
        return suggest("open", "To try it", figure=figure.name, place=name)

    def entry_point(self, text: str) -> str:
        return pick(text, [point.name for point in self.scenario.entry_points], "entry point")

    def nasty_type(self, text: str | None) -> str:
        if text is None:
            return ZOMBIE
        return pick(_singular(text, list(self.types)), self.types, "type of nasty")

    def names_in_use(self) -> list[str]:
        game = self.game
        packs = game.nasties + game.waiting + game.at_barricades + game.blips
        return [*self.types, *(f.name for f in game.figures), *(p.label for p in packs)]

    @property
    def packs(self) -> dict[str, Pack]:
        """What is on the table by name, and a named nasty by its type if it is the only such."""
        nasties = self.game.nasties
        kinds = [pack.type for pack in nasties]
        by_type = {pack.type: pack for pack in nasties if kinds.count(pack.type) == 1}
        return by_type | {pack.label: pack for pack in nasties}

    def pack(self, text: str | None) -> Pack:
        """The nasties named, else ordinary zombies, else the only kind there is."""
        nasties, packs = self.game.nasties, self.packs
        name = ZOMBIE
        if text is not None:
            names = list(packs) if matches(text, packs) else list(packs | self.types)
            found = matches(_singular(text, names), names)
            if found and all(each in packs and packs[each] is packs[found[0]] for each in found):
                return packs[found[0]]
            name = pick(_singular(text, names), names, "nasty called")
        elif len(nasties) == 1:
            return nasties[0]
        elif ZOMBIE in packs and not packs[ZOMBIE].name:
            return packs[ZOMBIE]
        if rivals := [pack.label for pack in nasties if text is None or pack.type == name]:
            raise Refusal(f"Say which nasty: {listed(rivals, 'or')}.")
        one = suggest("place", "If one is", count=1, nasty=name)
        self.forbid(f"No {name} is on the table.", one)
        return Pack(name, 0)

    def targets(self, figure: Figure) -> list[Target]:
        """The nasties and the enemies that are still there to be attacked."""
        there = [each for each in self.game.figures if each.status in ("standing", "unconscious")]
        return [*self.game.nasties, *(other for other in there if opposed(figure, other))]

    def target(self, figure: Figure, text: str | None) -> Target:
        """A nasty or a human. Left unsaid, it is the one that `figure` was sent at, or aims at."""
        others = {
            other.name: other
            for other in self.game.figures
            if other is not figure and other.status in ("standing", "unconscious")
        }
        packs = self.packs
        foes = {name: other for name, other in others.items() if opposed(figure, other)}
        if text is None:
            marks = [each for each in figure.ordered_at if each in packs or each in foes]
            marks = marks if self.under_orders(figure) else []
            if marks and figure.aim_at not in marks:
                if marks[1:]:
                    raise Refusal(f"Say which target: {listed(marks, 'or')}.")
                return packs.get(marks[0]) or foes[marks[0]]
            if figure.aim_at in packs or figure.aim_at in others:
                return packs.get(figure.aim_at) or others[figure.aim_at]
            upright = [foe for foe in foes.values() if foe.status == "standing"]
            if len(upright) > 1 and not packs:
                raise Refusal(f"Say which target: {listed((f.name for f in upright), 'or')}.")
            return upright[0] if upright and not packs else self.pack(None)
        # A Reaper may be called Zombie, so a name means an enemy before it means a friend.
        enemies = [*packs, *foes]
        found = matches(text, enemies)
        if found and (same(text, enemies) or not same(text, others)):
            if all(name in packs for name in found):
                return self.pack(text)
            return foes[pick(text, enemies, "target")]
        if matches(text, others):
            return others[pick(text, others, "target")]
        if matches(text, [other.name for other in self.game.figures]):
            raise Refusal(f"{self.figure(text).name} cannot be the target. Name another.")
        return self.pack(text)


def opposed(one: Figure, other: Figure) -> bool:
    return (one.side == "hostile") != (other.side == "hostile")


def _singular(text: str, names: list[str]) -> str:
    plural = not matches(text, names) and matches(text.removesuffix("s"), names)
    return text.removesuffix("s") if plural else text
