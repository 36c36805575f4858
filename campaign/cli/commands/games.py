"""Beginning, ending and looking at a game."""

import click

from campaign.cli import base
from campaign.cli.base import Shown, Whole, Words, argument
from campaign.cli.session import Session
from campaign.cli.showing import output
from campaign.rules.wording.events import Refusal
from campaign.umpire import commands as do
from campaign.umpire.reply import Reply

command = base.family("Playing a game")
sends = base.senders(command)


@command("play")
def play(session: Session) -> Reply:
    """Open the prompt, where commands need no `campaign` before them.

    Example: campaign play
    """
    raise Refusal("The prompt is already open, or cannot be opened from here. Type a command.")


@command("start")
@argument("scenario")
@base.answers
@click.option("--team", metavar="A,B,C", help="Who goes. By default, the fittest.")
@base.settings
@base.force
def start(
    session: Session,
    scenario: str,
    answers: Words,
    team: str | None,
    options: Words,
    force: bool,
) -> Reply:
    """Begin a game: briefing, set-up and deployment.

    Example: campaign start first-light --team Ana,Bo,Cruz
    """
    from campaign.rules.model.options import read_settings

    scenario, answers = base.run_on(scenario, answers)
    chosen = read_settings(options)
    return session.run(do.games.Start(scenario, team, chosen), answers, force)


@command("status", quiet=True)
def status(session: Session) -> Shown:
    """Show where things stand, and between games what to do next.

    Example: campaign status
    """
    from campaign.cli.showing import panels
    from campaign.umpire.views import campaign as views

    umpire = session.umpire
    return Shown(umpire.look(lambda scene: views.status(scene, umpire.away)), panels.status)


@command("map", quiet=True)
def map_(session: Session) -> Shown:
    """Draw the table again, with its exit, the objectives and your last note.

    Example: campaign map
    """
    from campaign.cli.showing import listings
    from campaign.umpire.views.campaign import OnTheTable, last_note

    scenario = session.umpire.scenario_in_play()
    reply = session.umpire.look(lambda scene: OnTheTable(scenario, last_note(scene)))
    return Shown(reply, lambda _: listings.table_again(reply, session.numbers()))


@command("actions", quiet=True)
@argument("figure", "subject", nargs=-1)
def actions(session: Session, figure: Words) -> Shown:
    """List what can be done now, by everyone or by one figure.

    Example: campaign actions ana
    """
    from campaign.cli.showing import actions

    return actions.listed(session.umpire.actions(" ".join(figure) or None), bool(figure))


@command("answer", free_text=True)
@click.argument("text", nargs=-1)
def answer(session: Session, text: Words) -> Reply:
    """Answer the open question. With no text, take its default.

    Example: campaign answer 6431
    """
    return session.umpire.answer(" ".join(text))


sends("finish", "End the game and hold the debrief.", "won 4", base.answers)
sends(
    "abandon",
    "Drop the game, with no debrief and no effect.",
    "",
)


@command("record")
@argument("scenario")
@base.answers
@click.option("--team", metavar="A,B,C", help="Who played.")
@click.option("--kills", metavar="LIST", help="Like ana=2,bo=1.")
@click.option("--wounds", metavar="LIST", help="Wounds at the end, old ones included.")
@click.option("--dead", metavar="LIST", help="Who was killed.")
@click.option("--put-down", metavar="LIST", help="Returned Reapers and who got them: cruz=ana.")
@click.option("--objectives", metavar="LIST", help="Those that were met, by name or number.")
@click.option("--clues", metavar="N", help="Clues found by searching.")
@click.option("--finds", metavar="LIST", help="Like supplies=2,kit,flare, or a rare weapon.")
@click.option("--survivors", metavar="N", help="Survivors brought out, who may join.")
@click.option(
    "--rescued", metavar="LIST", help="The scenario's own people who came out. In a win, all."
)
@click.option("--used", metavar="LIST", help="Kits and flares that were used, like kit,flares=2.")
@click.option("--result", metavar="won|lost", help="How it ended.")
@base.force
def record(
    session: Session,
    scenario: str,
    answers: Words,
    result: str | None,
    force: bool,
    **lists: str | None,
) -> Reply:
    """Enter a game that you fought with the laptop shut, and debrief it.

    SCENARIO may be any title. With no lists given, it asks for each. A won game has met its
    required objectives.

    Example: campaign record "The Bridge" --team Ana,Bo --kills ana=2 --wounds bo=1
    """
    told = {key: text for key, text in lists.items() if text is not None}
    if not told:
        scenario, answers = " ".join([scenario, *answers]), ()
    return session.run(do.games.Record(scenario, told, result), answers, force)


@command("note", free_text=True)
@click.argument("text", nargs=-1, required=True)
@click.option("--game", type=Whole(), help="A finished game's number.")
def note(session: Session, text: Words, game: int | None) -> Reply:
    """Add a note to this game, or the last one, for the report.

    Example: campaign note Bo held the door alone
    """
    return session.run(do.games.Note(" ".join(text), game))


@command("log", quiet=True)
@click.option("--last", type=Whole(1, 10**9), help="Only this many entries.")
@click.option("--game", type=Whole(1, 10**9), help="Only this game.")
@click.option("--all", "everything", is_flag=True, help="Every entry, not just the last 40.")
def log(session: Session, last: int | None, game: int | None, everything: bool) -> Shown:
    """Show what happened, with the dice.

    Example: campaign log --last 5
    """
    from campaign.cli.showing import panels
    from campaign.umpire.views import journal

    cut = not (last or game or everything or session.as_json)

    def draw(reply: Reply) -> None:
        panels.log(reply)
        if cut and len(reply.view_as(journal.Journal).log) == 40:
            output.say("For earlier entries: log --all")

    return Shown(session.umpire.look(lambda s: journal.log(s, 40 if cut else last, game)), draw)
