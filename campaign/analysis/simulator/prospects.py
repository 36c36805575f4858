"""What the table offers besides the mission: things to work, barricades, and a hard choice."""

from campaign.analysis.simulator import chances
from campaign.analysis.simulator.ground import Walker
from campaign.analysis.simulator.mission import PACE, Errand, Errands
from campaign.rules.chance.chart import Effects
from campaign.rules.chance.dice import parse_dice
from campaign.rules.mission.working import left_to_do, roll_for
from campaign.rules.model.game import ZOMBIE, Figure
from campaign.rules.model.scenario import HERE, Place, Work

# Nasties this near to the team are its problem, and a lure this near is no help.
NEAR, TOO_NEAR = 12, 7
# In turns: shutting a way in, and for each nasty, a turn of smoke, a turn of a lure and its death.
GATE, SMOKE, LURE, BLAST = 2.2, 0.2, 0.6, 1.7
# What a turn's detour costs, while the others go on.
DETOUR = 0.85
# A lure is set off when the nearest are this many moves away, and a trap when it holds this many.
LEAD, HERD = 2.4, 5


class Prospects:
    def __init__(self, mission: Errands) -> None:
        self.mission, self.style = mission, mission.style
        self.table, self.ground, self.terrain = mission.table, mission.ground, mission.terrain
        works = [each for each in self.table.scenario.places if each.work and self.style.things]
        self.to_shoot = [each for each in works if each.work and each.work.test == "shot"]
        self.by_hand = [each for each in works if each not in self.to_shoot]
        # Who has been sent to what, this turn.
        self.sent: dict[int, Errand] = {}
        self.to_stand = 0

    def worth(self, effects: Effects, spot: str | None = None) -> float:
        """To the winning of this game, so supplies and experience count for nothing."""
        game, ground, style = self.table.game, self.ground, self.style
        worth = effects.kit - 1.5 * effects.horde - style.caution * effects.hit
        worth -= effects.noise * (0.1 + style.hush) + 2 * bool(effects.lock) + bool(effects.open)
        if effects.zombies:
            worth -= parse_dice(effects.zombies).highest * (1 if effects.where == HERE else 0.4)
        if effects.close and game.entries.get(effects.close) == "open":
            worth += GATE + (
                game.wave.count / 2 if game.wave and game.wave.where == effects.close else 0
            )
        if effects.smoke and game.smoke_until < game.turn:
            centre = ground.team_centre()
            crowd = sum(abs(each.at - centre) <= NEAR for each in ground.walkers + ground.blips)
            worth += SMOKE * crowd * min(effects.smoke, 3) * (not self.mission.hunting)
        if effects.light and ground.night:
            worth += 0.5 * style.fight - 4 * style.stealth + 2 * self.mission.hunting
        if effects.lure and not self._lured_away() and (name := effects.at or spot):
            box, bound = self.terrain.spots[name], self.mission.bound_for
            if self.mission.culling and (trap := self._trap_at(name)):
                reach = trap + effects.lure * self.table.types[ZOMBIE].move
                herd = sum(box.distance(w.at) <= reach for w in ground.walkers + ground.blips)
                worth += 1.5 * (herd - 2)
            elif bound is None or box.distance(bound) >= TOO_NEAR:
                worth += self._relief(effects.lure)
        return worth

    def _lured_away(self) -> bool:
        lure, bound = self.table.game.lure, self.mission.bound_for
        if lure is None or bound is None or self.mission.culling:
            return lure is not None
        return self.terrain.spots[lure.where].distance(bound) >= TOO_NEAR

    def _trap_at(self, name: str) -> float:
        """The radius of any blast that can yet be set off there."""
        works = ((p, p.work) for p in self.to_shoot + self.by_hand if left_to_do(self.table, p))
        return max([0, *(w.blast or 0 for p, w in works if w and (w.at or p.name) == name)])

    def _relief(self, turns: int) -> float:
        """A lure is best kept for those that would reach the team before its work is done."""
        ground, bound = self.ground, self.mission.bound_for
        centre, dead = ground.team_centre(), ground.walkers + ground.blips
        bound = centre if bound is None else bound
        soon = self.to_stand + min(abs(bound - centre) / PACE, 1)
        close = sum(w.grasp < abs(w.at - bound) <= w.grasp + w.move * soon for w in dead)
        imminent = any(abs(w.at - bound) <= w.grasp + LEAD * w.move for w in dead)
        there = abs(bound - centre) <= PACE - 1 or self.mission.stalled > 1
        return LURE * min(turns, 3) * min(close - 0.5, 5) * (1 if there and imminent else 0.05)

    def _caught(self, work: Work, place: Place) -> float:
        """Nobody sets off a blast with a friend in it."""
        ground, box = self.ground, self.terrain.spots[work.at or place.name]
        radius = work.blast or 0
        if any(box.distance(ground.at[each.number]) <= radius for each in ground.friends):
            return 0
        caught: list[Walker] = [each for each in ground.walkers if box.distance(each.at) <= radius]
        hits = self.table.numbers.blast_hits
        kills = sum(
            chances.any_die(hits, each.kind.killed_on) * (4 if self.mission.wanted(each) else BLAST)
            for each in caught
        )
        # It is wasted on a straggler, and on a herd that has yet to gather.
        lure = self.table.game.lure
        if lure and lure.where == (work.at or place.name) and len(caught) < HERD:
            return 0
        return kills - (5 if self.mission.culling and self.mission.stalled < 3 else 0.8)

    def of_working(self, place: Place, figures: list[Figure]) -> list[float]:
        """One attempt, by each of them."""
        work, style = place.work, self.style
        if work is None or not left_to_do(self.table, place):
            return [0] * len(figures)
        worth = self.worth(work, place.name) + (self._caught(work, place) if work.blast else 0)
        # On the way out, the best thing to do is to keep going.
        worth *= 1 if self.to_stand or self.mission.hunting or self.mission.stalled > 2 else 0.3
        if worth <= 0:
            return [0] * len(figures)
        rolls = [roll_for(self.table, figure, work) for figure in figures]
        odds = [chances.any_die(*roll) if roll else 1 for roll in rolls]
        return [style.things * worth * each / work.turns - work.din * style.hush for each in odds]

    def plan(self) -> None:
        """Send one Reaper to each that is worth the detour, while another sees to the mission."""
        self.sent = {}
        self.to_stand = self.mission.turns_of_work() if self.ground.team else 0
        game, at, bound = self.table.game, self.ground.at, self.mission.bound_for
        free = [each for each in self.ground.team if not (each.burdened or each.holding)]
        offers = [
            (worth, figure.number, "work", place.name)
            for place in self.by_hand
            if not self.table.is_locked(place.name) and left_to_do(self.table, place)
            for figure, worth in zip(free, self.of_working(place, free), strict=True)
        ]
        if game.wave and self.style.barricades and game.entries.get(game.wave.where) == "open":
            worth = self.style.barricades * (1 + game.wave.count / 2)
            offers += [(worth, figure.number, "barricade", game.wave.where) for figure in free]
        plans = []
        for worth, number, kind, name in offers:
            if worth > 0:
                here = at[number]
                there = self.terrain.spots[name].nearest(here)
                onward = 0 if bound is None else abs(bound - there) - abs(bound - here)
                detour = (abs(there - here) + max(onward, -abs(there - here) / 2)) / PACE
                plans.append((detour * DETOUR + 0.5 - worth, number, kind, name, there, worth))
        for loss, number, kind, name, there, worth in sorted(plans, key=lambda plan: plan[:2]):
            taken = number in self.sent or any(each.name == name for each in self.sent.values())
            if loss < 0 and not taken and len(self.sent) < len(self.ground.team) // 2:
                errand = Errand("work" if kind == "work" else "barricade", there, name)
                self.sent[number] = errand._replace(worth=worth + 0.5)

    def answer(self, labels: list[str]) -> str:
        events = (self.table.scenario.events[n] for n in reversed(self.table.game.happened))
        event = next(each for each in events if [c.label for c in each.choices] == labels)
        needed = [each for each in event.choices if self.mission.calls_for(each)]
        return max(needed or event.choices, key=self.worth).label
