"""The team and the campaign at a glance."""

from campaign.cli.showing import output, season, story
from campaign.cli.showing.turn import condition, game_status, stats
from campaign.rules.camp import injuries
from campaign.rules.model.roster import Reaper
from campaign.rules.wording import words
from campaign.rules.wording.words import weapon_label
from campaign.umpire.reply import Reply
from campaign.umpire.views.campaign import BetweenGames, FigureRecord, InGame, Roster, Rumours
from campaign.umpire.views.journal import Journal


def _in_the_story(reaper: Reaper) -> list[str]:
    bond = reaper.bond and f"bond with {reaper.bond}"
    whose = reaper.player and f"{reaper.player}'s"
    return [*filter(None, (whose, reaper.gear, reaper.trait, bond)), *reaper.marks]


def roster(reply: Reply) -> None:
    state, view = reply.campaign_state, reply.view_as(Roster)
    output.heading(f"{state.campaign}: {words.counted(state.games_played, 'game')} played")
    rows = []
    for reaper in state.roster:
        if reaper.status != "active":
            continue
        notes = [*filter(None, (reaper.rank, reaper.role)), *reaper.skills, *_in_the_story(reaper)]
        if reaper.wounds:
            unfit = "" if reaper.name in view.fit else " (unfit)"
            notes.append(words.counted(reaper.wounds, "wound") + unfit)
        notes += injuries.describe(reaper)
        if reaper.name in view.can_buy:
            notes.append("can spend xp")
        line = f'{reaper.move}" {stats(reaper)}'
        tallies = reaper.games, reaper.kills, reaper.xp
        rows.append(
            (reaper.known_as, weapon_label(reaper.weapon), line, *tallies, ", ".join(notes))
        )
    output.table(("Name", "Weapon", "Stats", "Games", "Kills", "XP", ""), rows)
    if not rows:
        output.say("Nobody is on the roster. Type: recruit NAME")
    if held := view.stores.listed():
        output.say(f"In the stores: {words.listed(held)}.")
    if gone := [reaper for reaper in state.roster if reaper.status != "active"]:
        output.heading("The fallen and the retired")
        output.table((), [(reaper.known_as, reaper.status, reaper.fate) for reaper in gone])


def record(reply: Reply) -> None:
    state, view = reply.campaign_state, reply.view_as(FigureRecord)
    on_table = state.game.figures if state.game else []
    figure = next((each for each in on_table if each.name == view.name), None)
    reaper = next((each for each in state.roster if each.name == view.name), None)
    who = reaper or figure
    assert who
    rank, role = (reaper.rank, reaper.role) if reaper else ("", "")
    output.heading(" ".join(filter(None, (rank, reaper.known_as if reaper else view.name))))
    line = f"Move {who.move}, Ranged {who.ranged}, Melee {who.melee}, Cool {who.cool}"
    extras = [
        weapon_label(who.weapon),
        role,
        *who.skills,
        *(_in_the_story(reaper) if reaper else ()),
    ]
    output.say(f"{line}. {', '.join(filter(None, extras))}.")
    if figure:
        kills = words.counted(figure.kills, "kill")
        output.say(f"In this game: {condition(figure) or 'standing'}, {kills}.")
    if reaper is None:
        return
    counts = {"game": reaper.games, "kill": reaper.kills, "wound": reaper.wounds}
    tallies = [words.counted(count, what) for what, count in counts.items()]
    output.say(f"{reaper.status.capitalize()}: {', '.join(tallies)}, {reaper.xp} xp.")
    if told := injuries.describe(reaper):
        output.say(f"Injuries: {words.listed(told)}.")
    if view.obituary:
        output.say(view.obituary, style="cyan")
    elif reaper.fate:
        output.say(f"{reaper.name}: {reaper.fate}.")
    elif reaper.status == "active":
        costs = ", ".join(f"{stat} {cost}" for stat, cost in view.costs.items())
        affordable = f" Can afford: {words.listed(view.can_buy, 'or')}." if view.can_buy else ""
        output.say(f"Cost in xp to improve: {costs}.{affordable}")
    rows = [(g.game, g.scenario, g.result, g.kills, g.wounds, g.xp, g.fate) for g in view.history]
    output.table(("Game", "Scenario", "Result", "Kills", "Wounds", "XP", ""), rows)


def rumours(reply: Reply) -> None:
    for rumour in reply.view_as(Rumours).rumours:
        marks = {"followed": rumour.following, "finished": rumour.finished, "yours": rumour.yours}
        notes = [f"{len(rumour.clues)} of {rumour.length} clues"]
        notes += [mark for mark, holds in marks.items() if holds]
        output.heading(f"{rumour.name} ({rumour.key}): {', '.join(notes)}")
        output.say(rumour.text, 2)
        for number, clue in enumerate(rumour.clues, 1):
            output.say(f"{number}. {clue}", 2, hang=3)
        if rumour.ending:
            output.say(rumour.ending, 2, "cyan")


def _between_games(reply: Reply) -> None:
    state, view = reply.campaign_state, reply.view_as(BetweenGames)
    roster(reply)
    for rumour in view.rumours:
        if rumour.following and not (view.outlook and rumour.ending):
            output.say(f"Following {rumour.name}: {len(rumour.clues)} of {rumour.length} clues.")
    if view.outlook:
        if settled := [rumour.name for rumour in view.rumours if rumour.ending]:
            output.say(f"Settled: {words.listed(settled)}.")
        for legacy in view.outlook.legacies:
            output.say(legacy, 2, hang=2)
        output.write()
        season.headline(view.outlook)
        story.event(state.camp)
    if not view.fit:
        if any(reaper.status == "active" for reaper in state.roster):
            output.say("Nobody is fit to play. Type rest.")
    elif view.outlook:
        output.say("For this week's jobs: jobs. To build, or see what things cost: camp")
    else:
        if view.next:
            output.say(f"Next mission: start {words.as_typed(view.next)}")
        if state.games_played:
            output.say(season.TO_THE_BOARD)


def status(reply: Reply) -> None:
    state = reply.campaign_state
    assert isinstance(reply.view, InGame | BetweenGames)
    story.so_far(reply.view.previously)
    if game := state.game:
        output.say(f"{state.campaign}, game {state.games_played + 1}: {game.scenario}")
        view = reply.view_as(InGame)
        if view.last:
            output.say(f"Last: {view.last}")
        if view.note:
            output.say(f"Your note: {view.note}", hang=2)
        game_status(game, bool(reply.question))
    else:
        _between_games(reply)
    if state.board and not state.board.winner:
        output.say("A board game is in progress: board show")


def log(reply: Reply) -> None:
    steps, turn = reply.view_as(Journal).log, None
    for step in steps:
        if step.turn != turn and step.turn:
            output.heading(f"Turn {step.turn}")
        turn = step.turn
        output.say(f"{step.step}. {step.text}", hang=3)
    if not steps:
        output.say("Nothing has happened yet.")
