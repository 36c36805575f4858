"""What moves a turn along: cards, encounters and the zombie phase."""

from collections.abc import Iterator
from functools import partial

from campaign.rules.battle import cards
from campaign.rules.battle.table import Table
from campaign.rules.camp import muster
from campaign.rules.chance.questions import Action, Choice
from campaign.rules.mission import blips, encounters, initiative, zombie_phase
from campaign.rules.model.game import Figure
from campaign.rules.wording.names import matches, pick, same
from campaign.rules.wording.notation import within
from campaign.umpire.commands.base import Effect, Form, OnTable
from campaign.umpire.scene import Scene
from campaign.umpire.views.rolling import Rolled, find_chart

MOST_SHOTS = 100


class Draw(OnTable, frozen=True, tag="draw"):
    kind = "turn"
    card: str | None = None

    def check(self, scene: Scene) -> Effect:
        initiative.check_draw(table := scene.table, self.card)
        return partial(initiative.draw, table, self.card)

    @classmethod
    def forms_on(cls, table: Table) -> Iterator[Form]:
        yield Form(cls(), "Draw the next card")
        real = cards.deck(table) if table.options["deck"] == "real" else []
        every: list[cards.Card] = [*table.game.figures, cards.special(table)]
        for card in every:
            name = card.name if isinstance(card, Figure) else card
            yield Form(
                cls(name), f"The card that came up: {name}", target=name, odd=card not in real
            )


class Zombies(OnTable, frozen=True, tag="zombies"):
    kind = "turn"
    title = "the zombie phase"
    offered = "End the turn and run the zombies"
    shots: int = 0

    def caution(self, scene: Scene) -> Choice | None:
        return zombie_phase.caution(scene.table)

    def check(self, scene: Scene) -> Effect:
        zombie_phase.check_phase(table := scene.table)
        within(self.shots, "the shots", 0, MOST_SHOTS)
        return partial(zombie_phase.end_turn, table, self.shots)


class Reveal(OnTable, frozen=True, tag="reveal"):
    kind = "turn"
    count: int = 1

    def check(self, scene: Scene) -> Effect:
        blips.check_reveal(table := scene.table, self.count)
        return partial(blips.reveal, table, self.count)

    @classmethod
    def forms_on(cls, table: Table) -> Iterator[Form]:
        yield Form(cls(), "Turn over a blip")


class React(OnTable, frozen=True, tag="react"):
    kind = "turn"
    offered = "Settle what doubtful zombies do"

    def check(self, scene: Scene) -> Effect:
        return partial(encounters.react, scene.table)


class Encounter(OnTable, frozen=True, tag="encounter"):
    kind = "turn"
    offered = "Roll an encounter now"
    chart: str | None = None
    modifier: int = 0

    def check(self, scene: Scene) -> Effect:
        table = scene.table
        name, late = self.chart or encounters.usual_chart(table), {}
        # The player may have added a chart of this very name since the game began.
        if matches(name, table.charts) and (
            same(name, table.charts) or scene.library().chart_files.exactly(name) is None
        ):
            chosen = table.charts[pick(name, table.charts, "chart")]
        else:
            chosen, _ = find_chart(scene.library(), name, lambda: table.charts)
            table.charts = scene.library().charts | table.charts
            late = table.charts | {chosen.name: chosen}

        def roll() -> Action[Rolled]:
            if rows := muster.conditional(late):
                judged = muster.conditional(table.rules.charts, table.scenario)
                muster.judge_conditions(scene.crew, table.game, rows + judged, judged)
            total, row = yield from encounters.encounter(table, chosen, self.modifier)
            return Rolled(total, row.text)

        return roll
