"""Where the simulator's team is trying to get to, and why."""

from functools import partial
from typing import Literal, NamedTuple

from campaign.analysis.simulator import chances
from campaign.analysis.simulator.geometry import CONTACT
from campaign.analysis.simulator.ground import Walker
from campaign.analysis.simulator.styles import Style
from campaign.analysis.simulator.tactics import Foe, Tactics
from campaign.rules.battle import objectives, places
from campaign.rules.battle.goals.base import counts, holders
from campaign.rules.battle.objectives import kind_for
from campaign.rules.battle.wounds import move_of
from campaign.rules.chance.chart import Effects
from campaign.rules.mission.working import left_to_do, roll_for
from campaign.rules.model.game import Figure
from campaign.rules.model.scenario import Objective

ESCORT_RANGE = 6
PACE = 5  # inches a turn, allowing for detours
HUNTING_RANGE = 9
# The rest keep this near to whoever is at work.
GUARD = 2
# What one action toward an objective is worth, in turns.
JOB = 4
Kind = Literal[
    "search", "open", "take", "work", "barricade", "rescue",
    "gather", "hunt", "escort", "cover", "leave", "hold", "wait",
]  # fmt: skip


class Errand(NamedTuple):
    kind: Kind
    goal: complex | None = None
    # The place or the thing.
    name: str = ""
    # How near to the goal is near enough.
    slack: float = 0
    # What doing it is worth, in turns.
    worth: float = JOB


WAIT = Errand("wait")


class Errands:
    """The `Pursuer` through which each kind of objective sends the team."""

    def __init__(self, tactics: Tactics, style: Style) -> None:
        self.style = style
        self.tactics = tactics
        self.table = tactics.table
        self.ground = tactics.ground
        self.terrain = tactics.ground.terrain
        self.required = [each for each in self.table.scenario.objectives if not each.optional]
        kinds = [kind_for(each.goal) for each in self.required]
        self.hunting = any(kind.hunts for kind in kinds)
        self.culling = any(kind_for(o.goal).hunts and not o.target for o in self.required)
        self.leaving = any(kind.team_leaves for kind in kinds)
        self.going_out = any(kind.goes_out for kind in kinds)
        # Where the Reaper who wants an errand is, and the middle of the team.
        self.here = self.centre = 0j
        self.asker: Figure | None = None
        self._charges: dict[str, tuple[list[Figure], int]] = {}
        self._sort(self.required)
        # Where the team as a whole is going, and how long it has been getting nowhere.
        self.bound_for: complex | None = None
        self.stalled = 0

    def begin_turn(self) -> None:
        team = self.ground.team
        self._choose_exit()
        self.bound_for = self.errand(team[0]).goal if team else None
        self.tactics.bound_for = self.bound_for

    def turns_of_work(self) -> int:
        """How long the team must yet stand still where it is bound for."""
        errand = self.errand(self.ground.team[0])
        if errand.kind == "work" and (work := self.tactics.place(errand.name).work):
            return work.turns - self.table.game.worked.get(errand.name, 0) + bool(work.unlock)
        return {"open": 2, "hold": 3, "search": 1, "take": 1}.get(errand.kind, 0)

    def _choose_exit(self) -> None:
        table, centre = self.table, self.ground.team_centre()

        def turns_by(name: str) -> float:
            door = self.terrain.spots[name].nearest(centre)
            if not table.is_locked(name):
                return abs(door - centre) / PACE
            opener, team = table.opener(name), self.ground.team
            if opener is None or opener.work is None:
                tries = max(chances.any_die(f.melee, places.lock_number(table, f)) for f in team)
                return abs(door - centre) / PACE + 1 / max(tries, 0.1)
            work, there = opener.work, self.terrain.places[opener.name].nearest(centre)
            rolls = (roll_for(table, each, work) for each in team)
            chance = max(chances.any_die(*roll) if roll else 1 for roll in rolls)
            left = work.turns - table.game.worked.get(opener.name, 0)
            racket = (work.din * left + work.noise + 3 * work.horde) * self.style.hush * 2
            return (
                (abs(there - centre) + abs(door - there)) / PACE + left / max(chance, 0.1) + racket
            )

        if table.scenario.other_exits and self.ground.team:
            self.ground.exit = min(table.scenario.exits, key=turns_by)

    def take_stock(self) -> None:
        self._charges = {}
        undone = [each for each in self.required if objectives.standing(self.table, each) == "open"]
        if undone != self.undone:
            self._sort(undone)

    def _sort(self, undone: list[Objective]) -> None:
        self.undone = undone
        self.staying = [each for each in undone if kind_for(each.goal).stays]
        self.holds = [each for each in undone if kind_for(each.goal).holds_ground and each.place]
        self.things = [each.thing for each in objectives.fetches(undone)]
        self._wanted: dict[tuple[str, str], bool] = {}

    def wanted(self, foe: Foe) -> bool:
        """Whether killing this would serve an objective."""
        if not self.hunting:
            return False
        if (who := _who(foe)) not in self._wanted:
            hunts = (each for each in self.undone if kind_for(each.goal).hunts)
            self._wanted[who] = any(counts(each, *who) for each in hunts)
        return self._wanted[who]

    def errand(self, figure: Figure) -> Errand:
        """The team takes the nearest unfinished objective, or shares them out, and leaves last."""
        self.here = here = self.ground.at[figure.number]
        self.centre = centre = self.ground.team_centre()
        self.asker = figure
        if figure.number in self.ground.retreating:
            return Errand("leave", self.ground.nearest_edge(here))
        errands = [step for each in self.undone if (step := kind_for(each.goal).pursue(self, each))]
        away = list(dict.fromkeys(e for e in errands if e.kind not in ("escort", "wait")))
        if len(away) > 1:
            if self.style.spreads:
                return away[figure.number % len(away)]
            start = self.terrain.ashore(centre)
            return min(away, key=lambda errand: self.terrain.length(start, errand.goal or 0))
        if away:
            return away[0]
        if errands:
            if errands[0] is WAIT:
                return self._stand(figure, here)
            return self._unlock_exit() or errands[0]
        if not self.required or (self.staying and not self._sent_off(figure)):
            return self._stand(figure, here)
        door = self.ground.way_out(here if self.table.scenario.exit or self.staying else centre)
        return self._unlock_exit() or self._cover_bearer(figure) or Errand("leave", door)

    def wait(self) -> Errand:
        return WAIT

    def visit(self, place: str) -> Errand:
        locked = self.table.is_locked(place)
        if locked and (opener := self.table.opener(place)):
            return self.work(opener.name)
        return self._at("open" if locked else "search", place)

    def work(self, place: str) -> Errand:
        work = self.tactics.place(place).work
        if work and work.test == "shot":
            return self._at("work", place)._replace(slack=HUNTING_RANGE - 2 * self.stalled)
        if work and self.table.is_locked(place) and work.unlock != place:
            return self.visit(place)
        errand, box = self._at("work", place), self.terrain.places[place]
        at, reach = self.ground.at, self.table.numbers.reach + CONTACT / 2
        others = [each for each in self.ground.team if each is not self.asker]
        done = any(each.working == place for each in self.ground.team)
        manned = box.distance(self.here) > reach and any(
            box.distance(at[each.number]) <= reach for each in others
        )
        if not (done or manned):
            return errand
        return errand._replace(slack=GUARD)

    def _at(self, kind: Kind, place: str) -> Errand:
        return Errand(kind, self.terrain.places[place].nearest(self.here), place)

    def in_reach(self, figure: Figure, errand: Errand) -> bool:
        if errand.kind == "work":
            place = self.tactics.place(errand.name)
            if place.work and place.work.test == "shot":
                return self.tactics.can_shoot_at(figure, place)
        gap = abs((errand.goal or 0) - self.ground.at[figure.number])
        return errand.goal is not None and gap <= self.table.numbers.reach + CONTACT / 2

    def pick_up(self, thing: str, heavy: bool) -> Errand | None:
        able = (not (heavy and each.burdened) for each in self.ground.team)
        if thing in self.table.game.dropped and any(able):
            return Errand("take", self.ground.lying[thing], thing)
        return None

    def hunt(self, objective: Objective) -> Errand | None:
        if not objective.target and (post := self._behind_a_trap()) is not None:
            return Errand("hunt", post, slack=GUARD)
        foes: list[Foe] = [*self.ground.walkers, *self.ground.hostiles]
        if objective.optional:
            foes = [foe for foe in foes if counts(objective, *_who(foe))]
        marks = [self.tactics.where(f) for f in foes if objective.optional or self.wanted(f)]
        if marks:
            # He closes in if nothing comes of standing off.
            return Errand("hunt", self._nearest(marks), slack=max(HUNTING_RANGE - self.stalled, 6))
        blips = [each.at for each in self.ground.blips]
        return Errand("hunt", self._nearest(blips), slack=5) if blips else None

    def _behind_a_trap(self) -> complex | None:
        """Clear of a blast, with the blast between the team and the dead."""
        dead = [each.at for each in self.ground.walkers + self.ground.blips]
        traps = [
            (self.terrain.spots[each.work.at or each.name].nearest(self.centre), each.work.blast)
            for each in self.table.scenario.places
            if each.work and each.work.blast and left_to_do(self.table, each)
        ]
        if not (dead and traps and self.style.things):
            return None
        trap, radius = min(traps, key=lambda each: abs(each[0] - self.centre))
        away = trap - sum(dead) / len(dead)
        return self.terrain.ashore(trap + away / (abs(away) or 1) * (radius + GUARD + 2 * CONTACT))

    def gather(self, strays: list[Figure]) -> Errand:
        return Errand("gather", self._nearest([self.ground.at[each.number] for each in strays]))

    def lead_out(self) -> Errand:
        return Errand("escort", self.ground.way_out(self.centre))

    def charges(self, objective: Objective) -> tuple[list[Figure], int]:
        """Who can still be brought out, and how many more must be."""
        if objective.name not in self._charges:
            others = (each for each in self.ground.friends if each.side != "reaper")
            named = [each for each in others if counts(objective, each.name, each.side)]
            done, wanted = objectives.progress(self.table, objective)
            self._charges[objective.name] = named, wanted - done
        return self._charges[objective.name]

    def calls_for(self, effects: Effects) -> bool:
        """Whether they bring on someone whom the mission needs. A cull has zombies enough."""
        return any(
            kind_for(each.goal).supplied_by(self, each, effects)
            for each in self.undone
            if each.target or not kind_for(each.goal).hunts
        )

    def bring_about(self, objective: Objective) -> Errand | None:
        """The work, or the cue of an event, that would bring on whoever an objective is about."""
        scenario, errand = self.table.scenario, None
        wanted = partial(kind_for(objective.goal).supplied_by, self, objective)
        for each in scenario.places:
            if each.work and wanted(each.work) and left_to_do(self.table, each):
                return self.work(each.name)
        for number, event in enumerate(scenario.events):
            if number in self.table.game.happened or not any(map(wanted, (event, *event.choices))):
                continue
            if event.worked:
                return self.work(event.worked)
            if place := event.opened or event.searched:
                if event.searched or self.table.is_locked(place):
                    return self.visit(place)
            elif event.turn:
                errand = WAIT
            elif not objective.optional:
                # A required objective is being seen to already.
                cues = (o for o in scenario.objectives if o.optional and o.name == event.met)
                for cue in cues:
                    if step := kind_for(cue.goal).pursue(self, cue):
                        return step
        return errand

    def _nearest(self, spots: list[complex]) -> complex:
        return min(spots, key=lambda at: abs(at - self.centre))

    def _unlock_exit(self) -> Errand | None:
        way = self.ground.exit
        return self.visit(way) if way and self.table.is_locked(way) else None

    def _stand(self, figure: Figure, here: complex) -> Errand:
        """On the ground that is to be held, if there is any. Two pieces share out the team."""
        if not self.holds:
            return WAIT
        posts = [each for each in self.holds for _ in range(holders(self.table, each))]
        rank = next(n for n, each in enumerate(self.ground.team) if each is figure)
        place = posts[rank % len(posts)].place or ""
        slack = self.table.numbers.hold_range * 2 / 3
        return Errand("hold", self.terrain.places[place].nearest(here), place, slack)

    def _sent_off(self, figure: Figure) -> bool:
        """Where some must stay to the end, those who can be spared go in time to get off."""
        leaving = any(kind_for(each.goal).team_leaves for each in self.undone)
        if not (leaving or self.things):
            return False
        needed = max(holders(self.table, each) for each in self.staying)
        team = sorted(self.ground.team, key=lambda each: bool(each.holding))
        if not any(each is figure for each in team[needed:]):
            return False
        if not leaving:
            return bool(figure.holding)
        post = self._stand(figure, self.ground.at[figure.number]).goal
        walk = 0 if post is None else self.terrain.length(post, self.ground.way_out(post)) / PACE
        return self.table.game.turn + max(3, walk + 2) > (self.table.scenario.turns or 0)

    def bearer(self) -> Figure | None:
        """Whoever has a thing that the mission needs off the table."""
        if not (things := self.things):
            return None
        return next((f for f in self.ground.team if any(t in things for t in f.holding)), None)

    def _cover_bearer(self, figure: Figure) -> Errand | None:
        bearer = self.bearer()
        if not bearer or figure.holding or figure.burdened or self.turns_left() < 2:
            return None
        at, move = self.ground.at[bearer.number], move_of(self.table, bearer)
        door = self.ground.way_out(at)
        if abs(door - at) <= 2 * move:
            return None
        return Errand("cover", self.terrain.walk(at, door, move), slack=3)

    def awaited(self, figure: Figure) -> bool:
        """Whether to keep the way out for a friend who has what they came for."""
        left = self.turns_left() if self.table.scenario.turns else 2
        if figure.burdened or figure.holding or left < 2 or self.ground.retreating:
            return False
        return bool(self.bearer())

    def turns_left(self) -> int:
        """After this one."""
        return (self.table.scenario.turns or 30) - self.table.game.turn

    def escorted(self, figure: Figure) -> bool:
        at = self.ground.at
        here = at[figure.number]
        for each in self.ground.team:  # noqa: SIM110 - a generator costs more than the test
            if abs(at[each.number] - here) <= ESCORT_RANGE:
                return True
        return False

    def reapers_near(self, place: str, reach: float) -> int:
        box, at = self.terrain.places[place], self.ground.at
        return sum(box.distance(at[each.number]) <= reach for each in self.ground.team)


def _who(foe: Foe) -> tuple[str, str]:
    return (foe.label, foe.type) if isinstance(foe, Walker) else (foe.name, "hostile")
