"""Exact odds for a shot, a melee and a cool check."""

from collections import defaultdict
from copy import copy
from fractions import Fraction
from functools import cache

from msgspec.structs import replace

from campaign.analysis.odds.branches import chances
from campaign.rules.battle import cool, turn
from campaign.rules.battle.fighting import melee, shooting
from campaign.rules.battle.table import Table, Target, label
from campaign.rules.chance.questions import Action
from campaign.rules.model.game import Figure, Game, Pack
from campaign.rules.wording.events import Log, Refusal

Outcomes = dict[str, Fraction]
PLANS = {
    "Fire now": "f",
    "Fire for two turns": "ff",
    "Aim, then fire": "af",
    "Fire for three turns": "fff",
    "Aim twice, then fire": "aaf",
}


class Duel:
    """One figure and one target, alone on a copy of the table, ready to act."""

    def __init__(self, table: Table, figure: Figure, target: Target) -> None:
        game = table.game
        self.figure = replace(figure, number=0, status="standing", frozen=False, shaken=False)
        self.figure.carrying, self.figure.holding, self.figure.laden = None, [], False
        self.target = target
        self.game = Game(serial=0, turn=game.turn, options=game.options | {"initiative": "free"})
        self.game.floodlit, self.game.smoke_until = game.floodlit, game.smoke_until
        self.lives = target.lives if isinstance(target, Pack) else 1
        self.table = Table(table.rules, table.scenario, self.game, Log())

    def fresh(self, **changes: object) -> tuple[Figure, Target]:
        figure, target = replace(self.figure, actions=[], **changes), copy(self.target)
        game = self.game
        game.figures, game.nasties, game.kills = [figure], [], []
        if isinstance(target, Pack):
            # Those that it calls are no part of a duel.
            target.count, target.calls = 1, 0
            game.nasties.append(target)
        else:
            target.number = 1
            game.figures.append(target)
        self.table.log.events.clear()
        return figure, target

    def shot(self, reach: str | float, lit: bool, aim: int, cover: bool = False) -> Outcomes:
        """A shot that the rules refuse as impossible does nothing."""

        def fire() -> Action[str]:
            figure, target = self.fresh(aim=aim, aim_at=label(self.target))
            shooting.check_fire(self.table, figure, reach, target, lit, cover)
            yield from shooting.fire(self.table, figure, reach, target, lit, cover)
            return _harm(self.target, target, "killed")

        self.table.weapon(self.figure)
        try:
            return chances(fire)
        except Refusal:
            return {"nothing": Fraction(1)}

    def plans(self, reach: str | float, lit: bool, cover: bool = False) -> dict[str, Fraction]:
        """The chance of a kill by the end of each plan, if the range stays as it is."""
        figure, _ = self.fresh()
        figure.actions.append("fire")
        shots = 1 if turn.obstacle(self.table, figure, "fire") else 2
        chance: dict[int, Fraction] = {}
        plans = {}
        for name, turns in PLANS.items():
            aim = shooting.aim_on(self.figure, self.target)
            # The chance that it is still up, by the number of lives that it has lost.
            up = [Fraction(1)]
            for deed in turns.replace("f", "f" * shots):
                if deed == "a":
                    aim += shooting.aim_gain(self.table, self.figure, aim)
                    continue
                if aim not in chance:
                    shot = self.shot(reach, lit, aim, cover)
                    chance[aim] = shot.get("killed") or shot.get("life_lost", Fraction())
                aim, takes, none = 0, chance[aim], Fraction()
                pairs = zip([*up, none], [none, *up], strict=True)
                up = [same * (1 - takes) + fewer * takes for same, fewer in pairs][: self.lives]
            plans[name] = 1 - sum(up, Fraction())
        return plans

    def _exchange(self, wounds: int, lives: int) -> dict[tuple[str, int], Fraction]:
        before = replace(self.figure, wounds=wounds)

        def fight() -> Action[tuple[str, int]]:
            figure, target = self.fresh(wounds=wounds)
            if isinstance(target, Pack):
                target.lives = lives
            foe = copy(target)
            yield from melee.exchange(self.table, target, figure)
            suffered = _harm(before, figure, "dead")
            dealt = _harm(foe, target, "killed")
            if figure.status == "standing" and dealt in ("killed", "life_lost"):
                return dealt, wounds
            return suffered, figure.wounds * (figure.status == "standing")

        return chances(fight)

    def exchange(self) -> Outcomes:
        outcomes: Outcomes = defaultdict(Fraction)
        for (result, _), chance in self._exchange(self.figure.wounds, self.lives).items():
            outcomes[result] += chance
        return outcomes

    def to_the_end(self) -> Outcomes:
        """Exchanges until one side is down. Harm only grows, so each stage is solved once."""
        outcomes: Outcomes = defaultdict(Fraction)
        # By his wounds, and the lives that it has lost.
        reaching = {(self.figure.wounds, 0): Fraction(1)}
        exchange = cache(self._exchange)
        while reaching:
            wounds, lost = min(reaching)
            # Every life but the last is fought for alike.
            here, steps = (
                reaching.pop((wounds, lost)),
                {**exchange(wounds, min(self.lives - lost, 2))},
            )
            decided = 1 - steps.pop(("nothing", wounds), Fraction())
            if not decided:
                outcomes["nothing"] += here
            for (result, after), chance in steps.items():
                if result in ("wounded", "life_lost"):
                    stage = after, lost + (result == "life_lost")
                    reaching[stage] = reaching.get(stage, Fraction()) + here * chance / decided
                else:
                    outcomes[result] += here * chance / decided
        return outcomes

    def cool(self, fear: int) -> Outcomes:
        def check() -> Action[str]:
            figure, _ = self.fresh()
            return "pass" if (yield from cool.keeps_cool(self.table, figure, fear)) else "fail"

        return chances(check)


def _harm(before: Target, after: Target, death: str) -> str:
    if isinstance(before, Pack) or isinstance(after, Pack):
        assert isinstance(before, Pack) and isinstance(after, Pack)
        return "life_lost" if after.lives < before.lives else "nothing" if after.count else "killed"
    if after.status == "dead":
        return death
    if after.status != before.status:
        return after.status
    return "wounded" if after.wounds > before.wounds else "nothing"
