"""Setting up what `odds` was asked, and drawing the answer."""

from fractions import Fraction
from typing import Any

import click
from msgspec.structs import replace

from campaign.analysis.odds.duel import Duel, Outcomes
from campaign.cli.base import Shown, Words
from campaign.cli.session import Session
from campaign.cli.showing import output
from campaign.rules.battle import cool, shooting
from campaign.rules.battle.table import Table, Target, label
from campaign.rules.mission import setup
from campaign.rules.model.game import Figure, Game, Pack
from campaign.rules.model.options import read_settings
from campaign.rules.model.scenario import Scenario
from campaign.rules.wording import notation
from campaign.rules.wording.events import Log
from campaign.rules.wording.names import matches, pick
from campaign.umpire.reply import Reply
from campaign.umpire.scene import Scene

NEEDS = {"fire": ("ranged", "reach"), "melee": ("melee",), "cool": ("cool", "fear")}
MEANINGS = {
    "killed": "It is killed",
    "nothing": "Nothing happens",
    "wounded": "Wounded",
    "unconscious": "Unconscious",
    "dead": "Dead",
    "pass": "Passes",
    "fail": "Fails",
}
Given = dict[str, Any]


def _usage(message: str) -> click.UsageError:
    return click.UsageError(message, click.get_current_context())


def _empty_table(session: Session, options: dict[str, str]) -> Table:
    return Table(
        session.library().rulebook, Scenario("Odds"), Game(serial=0, options=options), Log()
    )


def _bare_numbers(session: Session, kind: str, given: Given) -> tuple[Table, Figure]:
    if missing := [name for name in NEEDS[kind] if given[name] is None]:
        raise _usage(f"odds {kind} needs --{missing[0].replace('reach', 'range')}.")
    umpire = session.umpire_if_any()
    table = _empty_table(session, umpire.read(lambda scene: scene.options) if umpire else {})
    return table, Figure(number=0, name="Reaper", move=6, ranged=0, melee=0, cool=0, weapon="rifle")


def _as_he_stands(session: Session, scene: Scene, name: str) -> tuple[Table, Figure]:
    figure, reaper = scene.anyone(name)
    table = scene.table if scene.world.game else _empty_table(session, scene.options)
    if figure is None:
        assert reaper
        figure = setup.figure_for(reaper, 0)
    return table, figure


def _duel(table: Table, figure: Figure, given: Given) -> Duel:
    in_play = [*(pack.label for pack in table.game.nasties), *(f.name for f in table.game.figures)]
    target: Target
    if matches(given["target"] or figure.aim_at or "", in_play):
        target = table.target(figure, given["target"])
    else:
        target = Pack(table.nasty_type(given["target"]), 1)
    scenario = replace(table.scenario, light="night") if given["night"] else table.scenario
    if given["against"] is not None and isinstance(target, Pack):
        foe = replace(table.types[target.type], melee=given["against"])
        scenario = replace(scenario, types=scenario.types | {target.type: foe})
    stats = ("ranged", "melee", "cool", "wounds", "aim")
    figure = replace(figure, **{stat: given[stat] for stat in stats if given[stat] is not None})
    notation.within(figure.wounds, "the wounds of one who can act", 0, table.numbers.wounds_out - 1)
    if given["aim"] is not None:
        figure.aim_at = label(target)
    game = replace(table.game, options=table.game.options | read_settings(given["options"]))
    return Duel(Table(table.rules, scenario, game, Log()), figure, target)


def show_odds(session: Session, words: Words, given: Given) -> Shown:
    if words[0].lower() in NEEDS and not (words[1:] and matches(words[1], NEEDS)):
        kind, rest = words[0].lower(), words[1:]
        given["reach"] = given["reach"] or (rest[0] if rest and kind == "fire" else None)
        table, figure = _bare_numbers(session, kind, given)
    else:
        table, figure = session.umpire.read(lambda scene: _as_he_stands(session, scene, words[0]))
        rest = words[1:]
        named = bool(rest) and rest[0].lower() != "m" and bool(matches(rest[0], NEEDS))
        kind, rest = (pick(rest[0], NEEDS, "kind of odds"), rest[1:]) if named else ("fire", rest)
    duel = _duel(table, figure, given)
    plans: Outcomes = {}
    if kind == "fire":
        reach = shooting.read_range(given["reach"] or (rest[0] if rest else "short"))
        outcomes = duel.shot(reach, given["lit"], shooting.aim_on(duel.figure, duel.target))
        plans = duel.plans(reach, given["lit"])
        title = f"One shot at {f'{reach} range' if isinstance(reach, str) else f'{reach:g} inches'}"
    elif kind == "melee":
        outcomes = duel.to_the_end() if given["to_the_end"] else duel.exchange()
        title = "A melee to the end" if given["to_the_end"] else "One exchange"
    else:
        fear = given["fear"]
        if len(rest) == 2:
            fear = cool.fear_of(fear or 0, *(notation.whole(word, "the count") for word in rest))
        elif rest or fear is None:
            raise _usage("Give the nasties and the friends, like: odds ana cool 4 1.")
        outcomes, title = duel.cool(fear), f"A cool check against fear {fear}"
    outcomes = {key: outcomes[key] for key in MEANINGS if outcomes.get(key)}

    def draw(_: Reply) -> None:
        output.say(title, style="bold")
        _bars({MEANINGS[key]: chance for key, chance in outcomes.items()}, exact=True)
        if plans:
            output.say("Fire now or aim first? The chance of a kill:", style="bold")
            _bars(plans, exact=False)

    extra = {"outcomes": _exact(outcomes)} | ({"plans": _exact(plans)} if plans else {})
    return Shown(Reply(extra=extra), draw)


def _exact(chances: Outcomes) -> dict[str, str]:
    return {key: f"{each.numerator}/{each.denominator}" for key, each in chances.items()}


def _bars(chances: dict[str, Fraction], exact: bool) -> None:
    room = max(min(output.width() - 34, 20), 4)
    for name, chance in chances.items():
        fraction = str(chance) * (exact and output.width() >= 70 and len(str(chance)) <= 16)
        bar = ("#" * round(chance * room)).ljust(room, ".")
        name = name.ljust(max(map(len, chances)))
        output.write(f"  {name} {float(chance):6.1%} {bar} {fraction}".rstrip())
