"""Entering a game that was fought with the laptop shut, ready for the usual debrief."""

from collections.abc import Collection
from contextlib import suppress
from functools import partial
from typing import Any

from campaign.rules.battle.contacts import Mention, read_mentions
from campaign.rules.battle.table import Table
from campaign.rules.camp import muster
from campaign.rules.chance.questions import Action, Text
from campaign.rules.mission import setup
from campaign.rules.model.game import Kill
from campaign.rules.model.roster import Crew
from campaign.rules.wording.events import Refusal, suggest
from campaign.rules.wording.names import fold
from campaign.rules.wording.notation import within
from campaign.rules.wording.words import listed


def _absent(crew: Crew, team: Collection[str], text: str, asked: bool) -> Refusal | None:
    """The reason, if it is that the text names a Reaper who stayed at home."""
    with suppress(Refusal):
        for mention in read_mentions(text, [reaper.name for reaper in crew.roster]):
            if mention.name not in team:
                text = f"{mention.name} did not play: the team was {listed(team)}."
                if asked:
                    return Refusal(text, suggest("back", "To go back and change the team"))
                return Refusal(f"{text} To change the team, name all who did.")
    return None


def is_guided(told: dict[str, str]) -> bool:
    return not told.keys() - {"team"}


def recount(crew: Crew, table: Table, told: dict[str, str]) -> Action[None]:
    """Fill in the game from `told`. With nothing told but the team, ask for the rest."""
    guided, game = is_guided(told), table.game

    def learn(question: Text, always: bool = False) -> Action[Any]:
        if question.key in told or not (guided or always):
            return question.read(told.get(question.key, question.default or ""))
        return (yield question)

    table.say("recording", f"Recording {table.scenario.name}.")
    usual = ", ".join(each.name for each in muster.usual_team(crew, table.scenario, game.job)[0])
    read_team, fit = partial(muster.named_team, crew, table.scenario), [r.name for r in crew.fit]
    hint = f"Enter for {usual}"
    who = Text("team", "Who played?", read_team, usual, names=fit, most=1, hint=hint)
    setup.field(table, (yield from learn(who, always=True)))
    out = table.numbers.wounds_out
    figures = {figure.name: figure for figure in game.figures}
    first = fold(game.figures[0].name)

    def tally(most: int, text: str) -> list[Mention]:
        try:
            mentions = read_mentions(text, figures)
        except Refusal as refusal:
            raise _absent(crew, figures, text, "team" not in told) or refusal from None
        for mention in mentions:
            within(mention.count or 0, f"{mention.name}'s number", 0, most)
        return mentions

    def each_figure(key: str, text: str, hint: str, most: int, **more: Any) -> Action[Any]:
        read = partial(tally, most)
        return learn(Text(key, text, read, "", names=[*figures], most=most, hint=hint, **more))

    for mention in (yield from each_figure("kills", "Kills?", f"{first} 2; Enter for none", 1000)):
        figures[mention.name].kills += 1 if mention.count is None else mention.count
    text, hint = "Wounds at the end, old ones included?", f"{first} 1; Enter for no change"
    old = {each.name: each.wounds for each in game.figures if each.wounds}
    for mention in (yield from each_figure("wounds", text, hint, out, counts=old)):
        figure = figures[mention.name]
        figure.wounds = 1 if mention.count is None else mention.count
        figure.status = "unconscious" if figure.wounds >= out else "standing"
    for mention in (yield from each_figure("dead", "Who died?", "Enter for nobody", 1)):
        if mention.count != 0:
            figures[mention.name].status = "dead"

    if returned := {reaper.name: reaper for reaper in crew.returned}:
        text = f"Was {listed(returned, 'or')} put down, and by whom?"
        hint = f"{fold(next(iter(returned)))} {first}; Enter for no"
        read = partial(read_mentions, names=returned, kinds=figures)
        # They were on the table whatever the flags leave out.
        question = Text("put_down", text, read, "", names=[*returned], most=1, hint=hint)
        mentions = yield from learn(question, always=True)
        for name, by in {m.name: m.kind for m in mentions if m.count != 0}.items():
            number = figures[by].number if by else None
            game.kills.append(Kill("zombie", name, returned[name].id, number))
        for figure in game.figures:
            # Putting one down is a kill, whether or not he counted it.
            figure.kills = max(figure.kills, sum(k.by == figure.number for k in game.kills))
