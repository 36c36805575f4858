"""An encounter with no game in the program: played out on an empty table, with stats to hand."""

from campaign.rules import effects
from campaign.rules.battle.table import Table
from campaign.rules.chance.chart import Effects
from campaign.rules.chance.questions import Action
from campaign.rules.mission import descriptions
from campaign.rules.model.game import Game
from campaign.rules.model.rulebook import Rulebook
from campaign.rules.model.scenario import EntryPoint, Scenario
from campaign.rules.wording.events import Log
from campaign.rules.wording.words import inches, weapon_label

_ANYWHERE = Scenario("", entry_points=(EntryPoint("a random entry point"),))


def resolve(rules: Rulebook, row: Effects, log: Log) -> Action[None]:
    table = Table(rules, _ANYWHERE, Game(serial=0), log)
    yield from effects.arrivals(table, row, None)
    for event in log.events:
        # There is no map to number it on, and no game in which to give an order.
        event.suggestion = None
        event.data.pop("entry", None)
    for pack in table.game.nasties:
        nasty = table.types[pack.type]
        text = f"{pack.type.capitalize()}: Move {inches(nasty.move)}, Melee {nasty.melee}, "
        text += ", ".join(filter(None, (f"Fear {nasty.fear}", descriptions.traits(nasty))))
        stats = {"move": nasty.move, "melee": nasty.melee, "fear": nasty.fear}
        log.say("stats_given", f"{text}.", type=pack.type, **stats)
    for human in table.game.figures:
        text = f"{human.name}: Move {inches(human.move)}, Ranged {human.ranged}, Melee "
        text += (
            f"{human.melee}, Cool {human.cool}, {weapon_label(human.weapon)}, {human.temperament}."
        )
        log.say("stats_given", text, figure=human.name)
