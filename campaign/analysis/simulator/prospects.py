"""What the table offers besides the mission: things to work, barricades, and a hard choice."""

from campaign.analysis.simulator import chances
from campaign.analysis.simulator.ground import Walker
from campaign.analysis.simulator.mission import PACE, Errand, Errands
from campaign.rules.chance.chart import Effects
from campaign.rules.chance.dice import parse_dice
from campaign.rules.mission.working import left_to_do, roll_for
from campaign.rules.model.game import Figure
from campaign.rules.model.scenario import HERE, Place, Work

# Nasties this near to the team are its problem, and a lure this near is no help.
NEAR, TOO_NEAR = 12, 7


class Prospects:
    def __init__(self, mission: Errands) -> None:
        self.mission, self.style = mission, mission.style
        self.table, self.ground, self.terrain = mission.table, mission.ground, mission.terrain
        works = [each for each in self.table.scenario.places if each.work and self.style.things]
        self.to_shoot = [each for each in works if each.work and each.work.test == "shot"]
        self.by_hand = [each for each in works if each not in self.to_shoot]
        # Who has been sent to what, this turn.
        self.sent: dict[int, Errand] = {}

    def worth(self, effects: Effects, spot: str | None = None) -> float:
        """To the winning of this game, so supplies and experience count for nothing."""
        game, ground, style = self.table.game, self.ground, self.style
        centre = ground.team_centre()
        crowd = sum(abs(each.at - centre) <= NEAR for each in ground.walkers + ground.blips)
        worth = effects.kit - 1.5 * effects.horde - style.caution * effects.hit
        worth -= effects.noise * (0.1 + style.hush) + 2 * bool(effects.lock) + bool(effects.open)
        if effects.zombies:
            worth -= parse_dice(effects.zombies).highest * (1 if effects.where == HERE else 0.4)
        if effects.close and game.entries.get(effects.close) == "open":
            worth += 1.5 + (
                game.wave.count / 2 if game.wave and game.wave.where == effects.close else 0
            )
        if effects.smoke and game.smoke_until < game.turn:
            worth += 0.15 * crowd * min(effects.smoke, 3) * (not self.mission.hunting)
        if effects.light and ground.night:
            worth += 0.5 * style.fight - 4 * style.stealth + 2 * self.mission.hunting
        if effects.lure and not game.lure and (name := effects.at or spot):
            box, bound = self.terrain.spots[name], self.mission.bound_for
            if bound is None or box.distance(bound) >= TOO_NEAR:
                worth += 0.25 * crowd * min(effects.lure, 3)
        return worth

    def _caught(self, work: Work, place: Place) -> float:
        """Nobody sets off a blast with a friend in it."""
        ground, box = self.ground, self.terrain.spots[work.at or place.name]
        radius = work.blast or 0
        if any(box.distance(ground.at[each.number]) <= radius for each in ground.friends):
            return 0
        caught: list[Walker] = [each for each in ground.walkers if box.distance(each.at) <= radius]
        hits = self.table.numbers.blast_hits
        kills = sum(
            chances.any_die(hits, each.kind.killed_on) * (4 if self.mission.wanted(each) else 1.5)
            for each in caught
        )
        # It goes off once, so one straggler is a waste of it.
        return kills - 0.8

    def of_working(self, figure: Figure, place: Place) -> float:
        """One attempt."""
        work = place.work
        if work is None or not left_to_do(self.table, place):
            return 0
        worth = self.worth(work, place.name) + (self._caught(work, place) if work.blast else 0)
        roll = roll_for(self.table, figure, work)
        chance = chances.any_die(*roll) if roll else 1
        return self.style.things * worth * chance / work.turns - work.din * self.style.hush

    def plan(self) -> None:
        """Send one Reaper to each that is worth the detour, while another sees to the mission."""
        self.sent = {}
        game, at, bound = self.table.game, self.ground.at, self.mission.bound_for
        free = [each for each in self.ground.team if not (each.burdened or each.holding)]
        offers = [
            (self.of_working(figure, place), figure.number, "work", place.name)
            for place in self.by_hand
            if not self.table.is_locked(place.name) and left_to_do(self.table, place)
            for figure in free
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
                plans.append((detour / 2 + 0.5 - worth, number, kind, name, there, worth))
        for loss, number, kind, name, there, worth in sorted(plans, key=lambda plan: plan[:2]):
            taken = number in self.sent or any(each.name == name for each in self.sent.values())
            if loss < 0 and not taken and len(self.sent) < len(self.ground.team) // 2:
                errand = Errand("work" if kind == "work" else "barricade", there, name)
                self.sent[number] = errand._replace(worth=worth + 0.5)

    def answer(self, labels: list[str]) -> str:
        events = (self.table.scenario.events[n] for n in reversed(self.table.game.happened))
        event = next(each for each in events if [c.label for c in each.choices] == labels)
        return max(event.choices, key=self.worth).label
