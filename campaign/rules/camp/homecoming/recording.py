"""Entering a game that was fought with the laptop shut, ready for the usual debrief."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from campaign.rules.battle.table import Table
from campaign.rules.camp import muster
from campaign.rules.chance.answers import accept, read_answer
from campaign.rules.chance.picks import Pick, in_words, read_picks
from campaign.rules.chance.questions import Action, Picks, picks
from campaign.rules.mission import setup
from campaign.rules.model.game import Kill
from campaign.rules.model.roster import Crew, Reaper
from campaign.rules.wording.events import Refusal, suggest
from campaign.rules.wording.names import fold
from campaign.rules.wording.words import listed

MOST_KILLS = 1000


def as_begun(told: Mapping[str, str], key: str) -> bool:
    """Whether the record is from an older save, whose answers need this question as it was."""
    return key in told.get("as_begun", "").split()


def learn(told: Mapping[str, str], question: Picks, always: bool = False) -> Action[Any]:
    """With any list but the team told beforehand, those that were not had nothing to tell."""
    if question.key not in told and as_begun(told, question.key):
        return accept(question, read_answer(question, "none"))
    if question.key in told or (told.keys() - {"team", "as_begun"} and not always):
        return accept(question, read_answer(question, told.get(question.key, "")))
    return (yield question)


def _team(crew: Crew, table: Table) -> Picks:
    def take(named: list[Pick]) -> list[Reaper]:
        return muster.named_team(crew, table.scenario, [each.name for each in named])

    def parse(text: str) -> list[Pick]:
        return [*map(Pick, muster.read_team(crew, text))]

    usual = [Pick(each.name) for each in muster.usual_team(crew, table.scenario, table.game.job)[0]]
    fit, hint = [each.name for each in crew.fit], f"Enter for {in_words(usual)}"
    return picks("team", "Who played?", take, fit, hint, parse, usual=usual)


def _absent(crew: Crew, team: list[str], text: str, asked: bool) -> Refusal | None:
    """The reason, if it is that the text names a Reaper who stayed at home."""
    with suppress(Refusal):
        for each in read_picks(text, [reaper.name for reaper in crew.roster]):
            if each.name not in team:
                text = f"{each.name} did not play: the team was {listed(team)}."
                if asked:
                    return Refusal(text, suggest("back", "To go back and change the team"))
                return Refusal(f"{text} To change the team, name all who did.")
    return None


def recount(
    crew: Crew, table: Table, told: Mapping[str, str], team: list[Reaper] | None = None
) -> Action[None]:
    """Who played, and what became of them."""
    table.say("recording", f"Recording {table.scenario.name}.")
    setup.field(table, team or (yield from learn(told, _team(crew, table), always=True)))
    game, out = table.game, table.numbers.wounds_out
    figures, first = {each.name: each for each in game.figures}, fold(game.figures[0].name)

    def parse(text: str) -> list[Pick]:
        try:
            return read_picks(text, figures)
        except Refusal as refusal:
            raise _absent(crew, [*figures], text, "team" not in told) or refusal from None

    def tally(key: str, text: str, hint: str, **more: Any) -> Action[Any]:
        return learn(told, picks(key, text, list, figures, hint, parse, **more))

    hint = f"{first} 2; Enter for none"
    for each in (yield from tally("kills", "Kills?", hint, most=MOST_KILLS)):
        figures[each.name].kills += each.number
    text, hint = "Wounds at the end, old ones included?", f"{first} 1; Enter for no change"
    old = {figure.name: figure.wounds for figure in game.figures if figure.wounds}
    for each in (yield from tally("wounds", text, hint, most=out, counts=old)):
        figures[each.name].wounds = each.number
        figures[each.name].status = "unconscious" if each.number >= out else "standing"
    for each in (yield from tally("dead", "Who died?", "Enter for nobody")):
        if each.number:
            figures[each.name].status = "dead"
    if returned := {
        reaper.name: reaper for reaper in setup.returning(crew.returned, table.scenario)
    }:
        text = f"Was {listed(returned, 'or')} put down, and by whom?"
        hint = f"{fold(next(iter(returned)))} {first}; Enter for no"
        question = picks("put_down", text, list, returned, hint, kinds=dict.fromkeys(figures, 1))
        # They were on the table whatever else was left out.
        down = yield from learn(told, question, always=True)
        for name, by in {each.name: each.kind for each in down if each.number}.items():
            number = figures[by].number if by else None
            game.kills.append(Kill("zombie", name, returned[name].id, number))
        for figure in game.figures:
            # Putting one down is a kill, whether or not he counted it.
            figure.kills = max(figure.kills, sum(k.by == figure.number for k in game.kills))
