"""Turning over a blip (house). The markers are alike, so what each is, is drawn by lot."""

from msgspec.structs import replace

from campaign.rules import effects
from campaign.rules.battle.arriving.placing import locate, put_on
from campaign.rules.battle.table import Table
from campaign.rules.battle.turn import FINISH
from campaign.rules.chance.chart import roll_on
from campaign.rules.chance.questions import Action, draw_from
from campaign.rules.model.game import ZOMBIE
from campaign.rules.model.scenario import AT_BLIP, BLIP_CHART, HERE
from campaign.rules.wording.events import Refusal, suggest
from campaign.rules.wording.words import counted


def check_reveal(table: Table, count: int = 1) -> None:
    blips = len(table.game.blips)
    if not blips:
        raise Refusal("No blip is on the table.", suggest("place", "For a nasty", count=1))
    if not 1 <= count <= blips:
        raise Refusal(f"The table has {counted(blips, 'blip')}. Give a number from 1 to {blips}.")
    if table.game.over:
        table.forbid("The game is over.", FINISH)


def reveal(table: Table, count: int = 1) -> Action[None]:
    game = table.game
    for _ in range(count):
        alike = len({blip.label for blip in game.blips}) == 1
        blip = game.blips.pop(0 if alike else (yield from draw_from(range(len(game.blips)))))
        table.say("blip_revealed", f"Take off the blip. {len(game.blips)} left.")
        chart = table.charts.get(BLIP_CHART)
        if blip.label != ZOMBIE or chart is None:
            # It was on the table already, however full that has become.
            spot, _ = yield from locate(table, AT_BLIP, 1, None)
            put_on(table, replace(blip, where=AT_BLIP), spot, by_hand=True)
            continue
        _, row = yield from roll_on(chart)
        yield from effects.on_table(table, chart.name, row, None, {None: AT_BLIP, HERE: AT_BLIP})
