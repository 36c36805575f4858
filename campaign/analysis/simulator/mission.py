"""Where the simulator's team is trying to get to, and why."""

from typing import Literal, NamedTuple

from campaign.analysis.simulator.ground import Walker
from campaign.analysis.simulator.tactics import Foe, Tactics
from campaign.rules.battle import objectives
from campaign.rules.battle.wounds import move_of
from campaign.rules.model.game import Figure
from campaign.rules.model.scenario import Happening, Objective

ESCORT_RANGE = 6
PACE = 5  # inches a turn, allowing for detours
Kind = Literal[
    "search", "open", "take", "gather", "hunt", "escort", "cover", "leave", "hold", "wait"
]


class Errand(NamedTuple):
    kind: Kind
    goal: complex | None = None
    # The place or the thing.
    name: str = ""
    # How near to the goal is near enough.
    slack: float = 0


WAIT = Errand("wait")


class Errands:
    def __init__(self, tactics: Tactics) -> None:
        self.tactics = tactics
        self.table = tactics.table
        self.ground = tactics.ground
        self.terrain = tactics.ground.terrain
        self.required = [each for each in self.table.scenario.objectives if not each.optional]
        self.goals = {each.goal for each in self.required}
        self.undone = self.required
        self._wanted: dict[tuple[str, str], bool] = {}
        # For each escort: who can still be brought out, how many have been, and how many must be.
        self._charges: dict[str, tuple[list[Figure], int, int]] = {}

    def take_stock(self) -> None:
        self._charges = {}
        undone = [each for each in self.required if objectives.standing(self.table, each) == "open"]
        if undone != self.undone:
            self.undone, self._wanted = undone, {}

    def wanted(self, foe: Foe) -> bool:
        """Whether killing this would serve an objective."""
        if "kill" not in self.goals:
            return False
        if (who := _who(foe)) not in self._wanted:
            kills = (each for each in self.undone if each.goal == "kill")
            self._wanted[who] = any(objectives.counts(each, *who) for each in kills)
        return self._wanted[who]

    def errand(self, figure: Figure) -> Errand:
        """The whole team works at the nearest unfinished objective, and leaves last."""
        here, centre = self.ground.at[figure.number], self.ground.team_centre()
        errands = [errand for each in self.undone if (errand := self._errand(each, here, centre))]
        away = [errand for errand in errands if errand.kind not in ("escort", "wait")]
        if len(away) > 1:
            start = self.terrain.ashore(centre)
            return min(away, key=lambda errand: self.terrain.length(start, errand.goal or 0))
        if away:
            return away[0]
        if errands:
            if errands[0] is WAIT:
                return self._stand(figure, here)
            return self._unlock_exit(here) or errands[0]
        staying = [each for each in self.undone if each.goal in ("survive", "manual", "hold")]
        if not self.required or (staying and not self._sent_off(figure, staying)):
            return self._stand(figure, here)
        door = self.ground.way_out(here if self.table.scenario.exit or staying else centre)
        return self._unlock_exit(here) or self._cover_bearer(figure) or Errand("leave", door)

    def _errand(self, objective: Objective, here: complex, centre: complex) -> Errand | None:
        ground, game = self.ground, self.table.game
        if objective.goal in ("search", "fetch") and objective.place:
            if game.searches.get(objective.place, 0) < objective.actions:
                return self._visit(objective.place, here)
            free = any(not (objective.heavy and each.burdened) for each in ground.team)
            if objective.goal == "fetch" and objective.thing in game.dropped and free:
                return Errand("take", ground.lying[objective.thing], objective.thing)
        elif objective.goal == "kill":
            foes: list[Foe] = [*ground.walkers, *ground.hostiles]
            if objective.optional:
                foes = [foe for foe in foes if objectives.counts(objective, *_who(foe))]
            marks = [self.tactics.where(f) for f in foes if objective.optional or self.wanted(f)]
            if marks:
                return Errand("hunt", min(marks, key=lambda at: abs(at - centre)))
            return self._bring_about(objective, here, centre) or WAIT
        elif objective.goal == "escort":
            return self._escort(objective, here, centre)
        return None

    def _visit(self, place: str, here: complex) -> Errand:
        kind: Kind = "open" if self.table.is_locked(place) else "search"
        return Errand(kind, self.terrain.places[place].nearest(here), place)

    def _unlock_exit(self, here: complex) -> Errand | None:
        way = self.table.scenario.exit
        return self._visit(way, here) if way and self.table.is_locked(way) else None

    def _escort(self, objective: Objective, here: complex, centre: complex) -> Errand | None:
        ground = self.ground
        if objective.name not in self._charges:
            others = (each for each in ground.friends if each.side != "reaper")
            named = [each for each in others if objectives.counts(objective, each.name, each.side)]
            self._charges[objective.name] = named, *objectives.progress(self.table, objective)
        charges, done, wanted = self._charges[objective.name]
        if done + len(charges) < wanted:
            turn = self.table.game.turn
            expected = any((group.turn or 0) >= turn for group in self.table.scenario.humans)
            return self._bring_about(objective, here, centre) or (WAIT if expected else None)
        strays = [ground.at[other.number] for other in charges if not self.escorted(other)]
        if done + len(charges) - len(strays) < wanted:
            return Errand("gather", min(strays, key=lambda at: abs(at - centre)))
        return Errand("escort", ground.way_out(centre))

    def _bring_about(self, objective: Objective, here: complex, centre: complex) -> Errand | None:
        """What sets off an event that would bring on whoever an objective is about."""
        scenario, errand = self.table.scenario, None
        for number, event in enumerate(scenario.events):
            if number in self.table.game.happened or not self._brings(event, objective):
                continue
            if place := event.opened or event.searched:
                if event.searched or self.table.is_locked(place):
                    return self._visit(place, here)
            elif event.turn:
                errand = WAIT
            elif not objective.optional:
                # A required objective is being seen to already.
                cues = (o for o in scenario.objectives if o.optional and o.name == event.met)
                for cue in cues:
                    if step := self._errand(cue, here, centre):
                        return step
        return errand

    def _brings(self, event: Happening, objective: Objective) -> bool:
        side = self.table.rules.humans[event.who].side if event.humans else None
        if objective.goal == "escort":
            return side not in (None, "hostile") and objectives.counts(objective, None, side or "")
        if side == "hostile" and objectives.counts(objective, None, side):
            return True
        return bool(event.zombies) and objectives.counts(objective, None, event.type)

    def _stand(self, figure: Figure, here: complex) -> Errand:
        """On the ground that is to be held, if there is any. Two pieces share out the team."""
        holds = [each for each in self.undone if each.goal == "hold" and each.place]
        if not holds:
            return WAIT
        posts = [each for each in holds for _ in range(objectives.holders(self.table, each))]
        rank = next(n for n, each in enumerate(self.ground.team) if each is figure)
        place = posts[rank % len(posts)].place or ""
        slack = self.table.numbers.hold_range * 2 / 3
        return Errand("hold", self.terrain.places[place].nearest(here), place, slack)

    def _sent_off(self, figure: Figure, staying: list[Objective]) -> bool:
        """Where some must stay to the end, those who can be spared go in time to get off."""
        if not any(each.goal in ("leave", "fetch") for each in self.undone):
            return False
        needed = max(objectives.holders(self.table, each) for each in staying)
        team = sorted(self.ground.team, key=lambda each: bool(each.holding))
        if not any(each is figure for each in team[needed:]):
            return False
        if all(each.goal != "leave" for each in self.undone):
            return bool(figure.holding)
        post = self._stand(figure, self.ground.at[figure.number]).goal
        walk = 0 if post is None else self.terrain.length(post, self.ground.way_out(post)) / PACE
        return self.table.game.turn + max(3, walk + 2) > (self.table.scenario.turns or 0)

    def bearer(self) -> Figure | None:
        """Whoever has a thing that the mission needs off the table."""
        if "fetch" not in self.goals:
            return None
        things = [each.thing for each in self.undone if each.goal == "fetch"]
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

    def turns_left(self) -> int:
        """After this one."""
        return (self.table.scenario.turns or 30) - self.table.game.turn

    def spare_turns(self, figure: Figure, goal: complex) -> float:
        """The turns left, less a rough count of those that the objectives will take."""
        walk = self.terrain.length(self.ground.at[figure.number], goal)
        if not self.goals.isdisjoint(("leave", "escort", "fetch")):
            walk += self.terrain.length(goal, self.ground.way_out(goal))
        return self.turns_left() - walk / PACE - len(self.undone)

    def escorted(self, figure: Figure) -> bool:
        at = self.ground.at
        here = at[figure.number]
        for each in self.ground.team:  # noqa: SIM110 - a generator costs more than the test
            if abs(at[each.number] - here) <= ESCORT_RANGE:
                return True
        return False

    def is_held(self, objective: Objective) -> bool:
        place, at = self.terrain.places[objective.place or ""], self.ground.at
        near = self.table.numbers.hold_range
        there = sum(place.distance(at[each.number]) <= near for each in self.ground.team)
        return there >= objectives.holders(self.table, objective)


def _who(foe: Foe) -> tuple[str, str]:
    return (foe.label, foe.type) if isinstance(foe, Walker) else (foe.name, "hostile")
