"""The player's table, miniatures and terrain."""

import click

from campaign.cli import base
from campaign.cli.base import Shown, Words
from campaign.cli.session import Session


def _show(session: Session) -> Shown:
    from campaign.cli.showing.collection import draw
    from campaign.umpire.queries import collection

    return Shown(collection.show(session), draw)


@click.pass_context
def _bare(context: click.Context) -> Shown | None:
    return None if context.invoked_subcommand else _show(context.obj)


group = base.subgroup("collection", "New missions", "Show or change what you own.")
group.callback, group.alone = _bare, True
group.invoke_without_command, group.no_args_is_help = True, False
command = base.family("", group)


@command("show", alone=True)
def show(session: Session) -> Shown:
    """Show your table, miniatures and terrain. `collection` alone does the same.

    Example: campaign collection show
    """
    return _show(session)


@command("edit", alone=True)
@base.answers
def edit(session: Session, answers: Words) -> Shown:
    """Say what you own, in a few plain questions.

    Enter keeps what you have, back mends a slip, and quit changes nothing.

    Example: campaign collection edit 2ft 12 yes none none no "3 Cottage 5x4" done
    """
    from campaign.cli.asking import ask_plainly, prompt_for
    from campaign.cli.showing import output
    from campaign.cli.showing.collection import draw
    from campaign.cli.showing.replies import present
    from campaign.umpire.queries import collection

    reply = collection.edit(session, answers)
    if reply.question and not session.as_json:
        output.say("Enter keeps what is shown, back mends a slip, and quit changes nothing.")
    while reply.question:
        session.collection_answers = reply.view_as(collection.Answers).answers
        if session.as_json:
            break
        present(session, Shown(reply))
        line = ask_plainly(prompt_for(reply))
        if line is None:
            return Shown(collection.unchanged())
        reply = collection.edit(session, [*session.collection_answers, line])
    return Shown(reply, draw)
