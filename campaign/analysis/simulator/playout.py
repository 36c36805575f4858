"""One whole game with nobody at the table."""

from random import Random
from typing import Any, NamedTuple

from campaign.analysis.simulator import horde, others
from campaign.analysis.simulator.ground import Ground
from campaign.analysis.simulator.limits import Budget
from campaign.analysis.simulator.mission import Mission
from campaign.analysis.simulator.policy import Policy
from campaign.analysis.simulator.tactics import Tactics
from campaign.rules.battle import cards, objectives, turn
from campaign.rules.battle.table import Table
from campaign.rules.camp.debrief import at_risk
from campaign.rules.camp.muster import new_game
from campaign.rules.chance.questions import Action, Choice, Pool, Question, Text, Total, by_chance
from campaign.rules.mission import initiative, setup
from campaign.rules.mission.zombie_phase import zombie_phase
from campaign.rules.model.game import Figure
from campaign.rules.model.roster import Campaign, Reaper
from campaign.rules.model.rulebook import Rulebook
from campaign.rules.model.scenario import Scenario
from campaign.rules.wording.events import Log


class Trial(NamedTuple):
    """Everything that stays the same from one simulated game to the next."""

    rules: Rulebook
    scenario: Scenario
    options: dict[str, str]
    team: list[Reaper]
    returned: list[Reaper]
    # Whose stores and options the team has. `options` overrides those.
    campaign: Campaign | None = None


class Played(NamedTuple):
    won: bool
    lost: int
    kills: int
    most_zombies: int
    zombies_by_turn: list[int]


def turn_limit(scenario: Scenario) -> int:
    return scenario.turns or (30 if scenario.objectives else 10)


def manual_turns(scenario: Scenario) -> int:
    """How long the team must hold the table for an objective that only the player can judge."""
    return (scenario.turns or 10) // 2


class Playout:
    def __init__(self, trial: Trial, scenario: Scenario, random: Random) -> None:
        self.trial = trial
        self.random = random
        options = trial.options | {"deck": "app"}
        self.game = new_game(trial.rules.numbers, scenario, trial.campaign, options)
        self.table = Table(trial.rules, scenario, self.game, Log())
        self.ground = Ground(self.table, random)
        self.tactics = Tactics(self.ground)
        self.mission = Mission(self.tactics)
        self.policy = Policy(self.tactics, self.mission)
        self.most_zombies = 0
        self.budget = Budget(scenario)
        # Looking at something means checking every wall that might hide it.
        self.look = 1 + len(self.ground.walls) / 4

    def play(self) -> Played:
        game, table = self.game, self.table
        self._drive(setup.set_up(table, self.trial.team, self.trial.returned))
        while not (game.over or game.turn > turn_limit(table.scenario) or self._done()):
            self._turn()
            if not game.over and game.turn > manual_turns(table.scenario):
                manual = (each.name for each in self.mission.required if each.goal == "manual")
                game.settled.update(dict.fromkeys(manual, "done"))
        # At risk with no presumption either way means that he came home.
        lost = sum(f.status == "dead" or bool(at_risk(table, f, "won")) for f in game.reapers)
        alive = lost < len(game.reapers)
        won = objectives.proposed_result(table) == "won" if self.mission.required else alive
        kills = sum(figure.kills for figure in game.reapers)
        return Played(won, lost, kills, self.most_zombies, game.zombies_by_turn)

    def _done(self) -> bool:
        """With nothing left to do and no need to leave, the player would type finish."""
        leaving = any(each.goal == "leave" for each in self.mission.required)
        return bool(self.mission.required) and not leaving and not self.mission.undone()

    def _turn(self) -> None:
        game, table = self.game, self.table
        now = game.turn
        self.budget.spend(len(table.scenario.arrivals) + len(game.figures) ** 2 / 4)
        escorted = {f.number for f in game.standing if f.temperament and self.mission.escort_of(f)}
        if table.options["initiative"] == "free":
            for figure in game.standing:
                self._go(figure, escorted)
        else:
            while game.turn == now and not game.over and cards.deck(table):
                self._drive(initiative.draw(table))
                if game.on_card is not None:
                    self._go(game.figures[game.on_card], escorted)
        if game.turn == now and not game.over and not self._done():
            self._drive(zombie_phase(table))

    def _go(self, figure: Figure, escorted: set[int]) -> None:
        if figure.status != "standing" or self.game.over:
            return
        self.ground.actor = figure
        self.budget.spend((len(self.ground.walkers) + len(self.game.figures)) * self.look)
        self._drive(self.tactics.check_cool(figure))
        if turn.obstacle(self.table, figure, "move"):
            return
        if figure.temperament:
            near = figure.number in escorted or bool(self.mission.escort_of(figure))
            self._drive(others.obey(self.tactics, self.mission, figure, near))
        else:
            self._drive(self.policy.act(figure))
            self._drive(self.policy.act_again(figure))

    def _drive(self, action: Action[Any]) -> None:
        try:
            question = next(action)
            while True:
                self._watch()
                question = action.send(self._answer(question))
        except StopIteration:
            self._watch()

    def _watch(self) -> None:
        events = self.table.log.events
        for event in events:
            placed = event.data["count"] if event.kind == "zombies_placed" else 0
            self.budget.spend(10 + 4 * placed + len(self.game.nasties) / 4)
            self.ground.notice(event)
        events.clear()
        self.most_zombies = max(self.most_zombies, len(self.ground.walkers))

    def _answer(self, question: Question) -> Any:
        if isinstance(question, Text):
            looks = len(self.game.standing) * self.look / 4
            self.budget.spend(len(self.ground.walkers) * (1 + looks))
            return horde.advance(self.ground)
        if isinstance(question, Pool | Total):
            dice = question.dice if isinstance(question, Pool) else len(question.dice.sides)
            self.budget.spend(2 + dice / 4)
        if not isinstance(question, Choice):
            return by_chance(question, self.random)[0]
        actor = self.ground.actor
        if question.key == "safe" and actor:
            spot = self.tactics.refuge(actor)
            if spot is None:
                return "no"
            self.tactics.shift(actor, spot)
        if question.key == "leader" and actor and question.figure:
            gap = self.tactics.gap(actor, self.table.figure(question.figure))
            return "yes" if gap <= self.table.numbers.cool_range else "no"
        return question.default
