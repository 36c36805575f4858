"""How each objective stands, and the result that they add up to."""

from typing import Literal

from campaign.rules.battle.table import Table
from campaign.rules.chance.questions import Action, confirm
from campaign.rules.model.scenario import Objective
from campaign.rules.wording.names import fold
from campaign.rules.wording.words import inches, so_many

Standing = Literal["open", "done", "failed"]


def progress(table: Table, objective: Objective) -> tuple[int, int]:
    """How much is done, and how much is wanted."""
    game = table.game
    if objective.goal == "search":
        return game.searches.get(objective.place or "", 0), objective.actions
    if objective.goal == "leave":
        safe = sum(figure.status == "safe" for figure in game.reapers)
        living = sum(figure.status != "dead" for figure in game.reapers)
        # A team that set out under strength can still win.
        return safe, min(objective.figures or max(living, 1), len(game.reapers))
    if objective.goal == "escort":
        saved = [
            figure
            for figure in game.figures
            if figure.side in ("civilian", "survivor") and figure.status == "safe"
        ]
        named = [figure for figure in saved if counts(objective, figure.name, figure.side)]
        return len(named), objective.figures or objective.count or 1
    if objective.goal == "kill":
        kills = [kill for kill in game.kills if counts(objective, kill.name, kill.type)]
        # A hostile who is unconscious or has fled is as good as put down (ruling).
        out = [f for f in game.figures if f.side == "hostile" and f.status != "standing"]
        beaten = sum(counts(objective, figure.name, "hostile") for figure in out)
        return len(kills) + beaten, objective.count or 1
    if objective.goal == "survive":
        holding = len(game.standing_reapers)
        return holding if game.out_of_time else 0, holders(table, objective)
    if objective.goal == "fetch":
        return int(objective.thing in game.fetched), 1
    return 0, 1


def holders(table: Table, objective: Objective) -> int:
    """How many must last. A team that set out under strength can still win."""
    return min(objective.figures or 1, len(table.game.reapers))


def review_holds(table: Table) -> Action[None]:
    """Only the player can see who stands near a place, so he is asked once, at the end (house)."""
    game, near = table.game, inches(table.numbers.hold_range)
    for each in table.scenario.objectives:
        wanted = holders(table, each)
        if each.goal == "hold" and each.name not in game.settled:
            who = "Is a Reaper" if wanted == 1 else f"Are {wanted} Reapers"
            text = f"{who} standing within {near} of {each.place}?"
            lasted = game.out_of_time or not table.scenario.turns
            held = len(game.standing_reapers) >= wanted and (
                yield from confirm("hold", text, lasted, aside=True)
            )
            if len(game.standing_reapers) < wanted:
                table.say("hold_lost", f"Too few are standing on the table to hold {each.place}.")
            game.settled[each.name] = "done" if held else "failed"


def counts(objective: Objective, name: str | None, kind: str) -> bool:
    return objective.target is None or fold(objective.target) in (fold(name or ""), kind)


def standing(table: Table, objective: Objective) -> Standing:
    if objective.name in table.game.settled:
        return table.game.settled[objective.name]
    done, wanted = progress(table, objective)
    return "done" if done >= wanted else "open"


def achieved(table: Table) -> list[Objective]:
    return [each for each in table.scenario.objectives if standing(table, each) == "done"]


def proposed_result(table: Table) -> Literal["won", "lost"] | None:
    objectives = table.scenario.objectives
    if not objectives:
        return None
    met = all(each.optional or standing(table, each) == "done" for each in objectives)
    return "won" if met else "lost"


def describe(objective: Objective, hold_range: float = 6) -> str:
    """What the objective asks, for a briefing or a sheet."""
    figures, target = objective.figures, objective.target
    kills = so_many(str(objective.count or 1), target or "zombie")
    charges = f"{figures or objective.count or 1} of the civilians or survivors"
    search = f"search {objective.place}"
    search += f" {objective.actions} times" if objective.actions > 1 else ""
    heavy = ", which is heavy" if objective.heavy else ""
    asks = {
        "search": search,
        "fetch": f"{search} for {objective.thing}{heavy}, and carry it off the table",
        "hold": f"{figures or 1} or more standing within {inches(hold_range)} of {objective.place} "
        "at the end",
        "leave": f"{figures or 'all living'} of the team off the table",
        "survive": f"{figures or 1} or more standing on the table when the last turn ends",
        "kill": f"put down {target}" if target and not objective.count else f"put down {kills}",
        "escort": f"bring {target or charges} off the table",
        "manual": "you say when it is done",
    }[objective.goal]
    clues = "a clue" if objective.clue == 1 else f"{objective.clue} clues"
    notes = [asks, "optional" if objective.optional else "", objective.clue and f"gives {clues}"]
    return ", ".join(str(note) for note in notes if note)
