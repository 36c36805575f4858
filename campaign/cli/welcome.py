"""The first run: two questions, and then turn 1."""

from campaign.cli.asking import Ask
from campaign.cli.dispatch import dispatch
from campaign.cli.session import Session
from campaign.cli.showing import output
from campaign.cli.showing.replies import paged, present

USUAL_NAME = "Reapers"
FIRST_MISSION = "First Light"
CRIB = (
    ("f ana short", "fire, at short, medium or long range; then type your dice, like 6431"),
    ("a ana", "aim; m ana strikes, and moves need no typing"),
    ("c ana 3 1", "check cool, with 3 zombies and 1 friend near"),
    ("search ana shop", "search a place; leave ana takes a figure off the table"),
    ("z", "end the turn and run the zombies"),
    ("undo", "take back your last entry, and again for the one before"),
    ("help", "all the commands; quit stops, and nothing is ever lost"),
)


def first_run(session: Session, ask: Ask) -> bool:
    """False if the player left before there was a campaign."""
    output.say("Welcome to Reaper Campaign.", style="bold")
    output.say(
        "You move the miniatures and roll the dice. It runs the zombies and keeps the books."
    )
    while session.opened is None:
        name = ask(f"Name your campaign (Enter for {USUAL_NAME})> ")
        if name is None or name.strip().lower() == "quit":
            output.say("Run campaign again when you are ready, or campaign demo to watch a game.")
            return False
        present(session, dispatch(session, ["new", "--", name.strip() or USUAL_NAME]))
    answer = ask(f"Set up the first mission, {FIRST_MISSION}? (yes, no; Enter for yes)> ")
    if answer is None or answer.strip().lower().startswith(("n", "q")):
        output.say("Type scenarios to choose a mission, jobs to begin a season, or help.")
        return True
    with paged(session):
        present(session, dispatch(session, ["start", FIRST_MISSION]))
        output.heading("To play, type:")
        output.table((), CRIB, indent=2)
    return True
