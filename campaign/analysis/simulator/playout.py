"""One whole game with nobody at the table."""

from collections import Counter
from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from campaign.analysis.simulator import horde, others
from campaign.analysis.simulator.ground import Ground
from campaign.analysis.simulator.limits import Budget
from campaign.analysis.simulator.mission import Errands
from campaign.analysis.simulator.policy import Policy
from campaign.analysis.simulator.styles import STYLES
from campaign.analysis.simulator.tactics import Tactics
from campaign.rules.battle import cards, objectives, turn
from campaign.rules.battle.table import Table
from campaign.rules.camp.homecoming.fates import at_risk
from campaign.rules.camp.muster import new_game
from campaign.rules.chance.questions import (
    Action,
    Choice,
    Picks,
    Pool,
    Question,
    Text,
    Total,
    by_chance,
)
from campaign.rules.mission import happenings, initiative, setup
from campaign.rules.mission.zombie_phase import zombie_phase
from campaign.rules.model.game import Figure, Game
from campaign.rules.model.roster import Campaign, Reaper
from campaign.rules.model.rulebook import Rulebook
from campaign.rules.model.scenario import Scenario
from campaign.rules.wording.events import Facts, Log, Suggestion
from campaign.rules.wording.facts import BlipsPlaced, Wounded, ZombiesOrdered, ZombiesPlaced


class Trial(NamedTuple):
    """Everything that stays the same from one simulated game to the next."""

    rules: Rulebook
    scenario: Scenario
    options: dict[str, str]
    team: list[Reaper]
    returned: list[Reaper]
    # Whose stores and options the team has. `options` overrides those.
    campaign: Campaign | None = None
    style: str = "careful"


class Played(NamedTuple):
    won: bool
    lost: int
    kills: int
    most_zombies: int
    zombies_by_turn: list[int]
    turns: int
    # Nasties and blips.
    peak: int
    hurt: bool
    timed_out: bool
    actions: Counter[str]


def turn_limit(scenario: Scenario) -> int:
    return scenario.turns or (30 if scenario.objectives else 10)


class Witness(Log):
    """Passes on the facts as they happen. Nobody is there to read the words."""

    heard = False

    def __init__(self, notice: Callable[[Facts], None]) -> None:
        super().__init__()
        self.notice = notice

    def say(
        self, kind: str, text: str, suggestion: Suggestion | None = None, /, **data: Any
    ) -> None:
        pass

    def tell(self, facts: Facts, text: str, suggestion: Suggestion | None = None) -> None:
        self.notice(facts)


class Playout:
    """Given a `game` that has not been set up, it plays that one, and leaves it fit to debrief."""

    def __init__(
        self, trial: Trial, scenario: Scenario, random: Random, game: Game | None = None
    ) -> None:
        self.trial = trial
        self.random = random
        options = trial.options | {"deck": "app"}
        self.game = game or new_game(trial.rules.numbers, scenario, trial.campaign, options)
        self.table = Table(trial.rules, scenario, self.game, Witness(self._notice))
        self.ground = Ground(self.table, random)
        self.tactics = Tactics(self.ground)
        self.mission = Errands(self.tactics, STYLES[trial.style])
        self.policy = Policy(self.tactics, self.mission)
        self.most_zombies = self.peak = 0
        self.wounded: set[str] = set()
        self.budget = Budget(scenario)
        # Looking at something, or walking to it, means checking every piece that might be between.
        terrain = self.ground.terrain
        self.look = 1 + max(len(terrain.screens), len(terrain.obstacles)) / 4
        self.state: object = None
        # Whoever is acting has lost his cool within a run of the way out.
        self.bolting = False

    def play(self) -> Played:
        game, table = self.game, self.table
        self._drive(setup.set_up(table, self.trial.team, self.trial.returned))
        while not (game.over or game.turn > turn_limit(table.scenario) or self._done()):
            self._turn()
            self._judge()
        for each in table.scenario.objectives:
            if objectives.kind_for(each.goal).holds_ground:
                game.settled.setdefault(each.name, "failed")
        # At risk with no presumption either way means that he came home.
        lost = sum(f.status == "dead" or bool(at_risk(table, f, "won")) for f in game.reapers)
        alive = lost < len(game.reapers)
        won = objectives.proposed_result(table) == "won" if self.mission.required else alive
        kills = sum(figure.kills for figure in game.reapers)
        down = any(f.status == "dead" or f.wounds >= table.numbers.wounds_out for f in game.reapers)
        hurt = down or any(figure.name in self.wounded for figure in game.reapers)
        limit = turn_limit(table.scenario)
        timed_out = (game.out_of_time or game.turn > limit) and not (won or down)
        counts = self.most_zombies, game.zombies_by_turn, min(game.turn, limit), self.peak
        return Played(won, lost, kills, *counts, hurt, timed_out, +self.tactics.spent)

    def _judge(self) -> None:
        """Settle what only the player could see."""
        for each in self.table.scenario.objectives:
            if objectives.kind_for(each.goal).judged_met(self.mission, each):
                self.game.settled[each.name] = "done"
                self._follow_up()

    def _done(self) -> bool:
        """With nothing left to do and no need to leave, the player would type finish."""
        mission = self.mission
        return bool(mission.required) and not mission.undone and not mission.leaving

    def _turn(self) -> None:
        game, table, ground = self.game, self.table, self.ground
        now, scenario = game.turn, table.scenario
        self.budget.spend(10 + len(scenario.arrivals) + len(game.figures) ** 2 / 4)
        escorted = {f.number for f in ground.standing if f.temperament and self.mission.escorted(f)}
        self._look_round()
        self.policy.begin_turn()
        if table.options["initiative"] == "free":
            for figure in self.policy.in_order():
                self._go(figure, escorted)
        else:
            while game.turn == now and ground.team and not game.out_of_time and cards.deck(table):
                self._run(initiative.draw(table))
                if game.on_card is None:
                    self._follow_up()
                else:
                    self._go(game.figures[game.on_card], escorted)
        if game.turn == now and not game.over and not self._done():
            self._drive(zombie_phase(table))

    def _look_round(self) -> None:
        if self.ground.blips and (near := self.tactics.blips_in_range()):
            self._drive(self.tactics.turn_over_blips(near))

    def _go(self, figure: Figure, escorted: set[int]) -> None:
        ground = self.ground
        if figure.status != "standing" or not ground.team:
            return
        ground.actor = figure
        self.budget.spend(10 + (len(ground.walkers) + len(self.game.figures)) * self.look)
        self.bolting = False
        self._run(self.tactics.check_cool(figure))
        if self.bolting:
            self.tactics.leave(figure)
            self._follow_up()
        elif not turn.obstacle(self.table, figure, "move"):
            if figure.temperament:
                near = figure.number in escorted or self.mission.escorted(figure)
                self._run(others.obey(self.tactics, self.mission, figure, near))
            else:
                self._run(self.policy.act(figure))
            # Moving and aiming are most of a game, and nothing follows from them.
            if figure.status != "standing" or figure.actions not in (["move"], ["aim"]):
                self._follow_up()
            self._look_round()
            if figure.skills and self.policy.may_act_again(figure):
                self._drive(self.policy.act_again(figure))
        ground.actor = None

    def _drive(self, action: Action[Any]) -> None:
        self._run(action)
        self._follow_up()

    def _run(self, action: Action[Any]) -> None:
        # Most ask nothing, and catching their end would cost more than they do.
        if (question := next(action, None)) is None:
            return
        try:
            while True:
                question = action.send(self._answer(question))
        except StopIteration:
            return

    def _follow_up(self) -> None:
        """Objectives and events wait on these alone, and most actions change none of them."""
        game, events = self.game, self.table.scenario.events
        state = (
            [figure.status for figure in game.figures],
            game.turn,
            game.out_of_time,
            len(game.kills),
            len(game.opened),
            len(game.dropped),
            len(game.settled),
            sum(game.searches.values()),
            sum(game.worked.values()),
            len(game.happened),
            [pack.hurt for pack in game.nasties],
        )
        if state == self.state:
            return
        self.state = state
        self.ground.take_stock()
        self.mission.take_stock()
        if len(game.happened) < len(events):
            self.budget.spend(len(events))
            self._drive(happenings.tell_events(self.table, self.ground.actor))

    def _notice(self, facts: Facts) -> None:
        placed = facts.count if isinstance(facts, ZombiesPlaced) else 0
        self.budget.spend(10 + 4 * placed + len(self.game.nasties) / 4)
        self.ground.notice(facts)
        if placed or isinstance(facts, BlipsPlaced):
            self.most_zombies = max(self.most_zombies, len(self.ground.walkers))
            self.peak = max(self.peak, len(self.ground.walkers) + len(self.ground.blips))
        elif isinstance(facts, Wounded):
            self.wounded.add(facts.figure)
        elif isinstance(facts, ZombiesOrdered) and not self.game.nasties:
            # With only blips to move, nobody is asked who is in contact.
            horde.advance(self.ground)

    def _answer(self, question: Question) -> Any:
        if isinstance(question, Pool):
            self.budget.spend(10 + question.dice / 4)
            return by_chance(question, self.random)[0]
        if isinstance(question, Picks) and question.key == "caught":
            return question.take(self.ground.in_blast())
        if isinstance(question, Text):
            if question.key != "contacts":
                return question.read(question.default or "")
            looks = len(self.ground.standing) * self.look / 4
            self.budget.spend(len(self.ground.walkers) * (1 + looks))
            return horde.advance(self.ground)
        if isinstance(question, Total):
            self.budget.spend(10 + len(question.dice.sides) / 4)
        if not isinstance(question, Choice):
            return by_chance(question, self.random)[0]
        actor = self.ground.actor
        if question.key == "choice":
            return self.policy.prospects.answer(list(question.options))
        if question.key == "safe" and actor:
            if self.policy.runs_off(actor):
                self.bolting = True
                return "yes"
            spot = self.tactics.refuge(actor)
            if spot is None:
                return "no"
            self.tactics.shift(actor, spot)
        if question.key == "leader" and actor and question.figure:
            gap = self.tactics.gap(actor, self.table.figure(question.figure))
            return "yes" if gap <= self.table.numbers.cool_range else "no"
        return question.default
