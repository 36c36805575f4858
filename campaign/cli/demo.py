"""A short game, typed into the real prompt, in a campaign that is thrown away."""

from tempfile import TemporaryDirectory

from campaign.cli.asking import last_line_of, prompt_for
from campaign.cli.dispatch import dispatch
from campaign.cli.session import Session
from campaign.cli.showing import output
from campaign.cli.showing.replies import present
from campaign.content.files.paths import bundled
from campaign.umpire.reply import Reply

TURNS = (
    ["aim ana", "move bo", "move cruz", "z", ""],
    ["fire ana medium", "6431", "52", "fire bo short 532", "3", "search cruz van", "z", ""],
    [
        "cool ana 3 0",
        "52",
        "fire ana short 1123",
        "undo",
        "move ana",
        "z",
        "cruz",
        "541",
        "621",
        "4",
    ],
    ["treat cruz", "leave ana", "leave bo", "z", ""],
    ["leave cruz", "finish", "", "6", "", "roster"],
)


def demonstrate(as_json: bool) -> Reply:
    with TemporaryDirectory() as home:
        session = Session(home, nested=True)
        dispatch(session, ["new", "Demo", "--seed", "1"])
        shown = dispatch(session, ["start", str(bundled("data") / "demo.yaml")])
        events = list(shown.reply.events)
        for line in (line for turn in TURNS for line in turn):
            if shown.reply.error:
                break
            if not as_json:
                present(session, shown)
                output.write(last_line_of(prompt_for(shown.reply)) + line, "bold")
            shown = dispatch(session, ["answer", line] if shown.reply.question else line.split())
            events += shown.reply.events
        if as_json:
            return Reply(error=shown.reply.error, events=events)
        present(session, shown)
    output.heading("That was a demonstration, and nothing was kept. To begin your own: campaign")
    return Reply(error=shown.reply.error)
