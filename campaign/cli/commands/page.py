"""The touch page."""

import gc
import sys
from contextlib import suppress

import click
from msgspec import Struct

from campaign.cli import base
from campaign.cli.base import Shown, Whole
from campaign.cli.session import Session
from campaign.cli.showing import output
from campaign.cli.showing.replies import present
from campaign.rules.wording.events import Refusal
from campaign.umpire.reply import Reply

command = base.family("On a phone")


class Links(Struct):
    url: str
    urls: list[str]


@command("serve", alone=True)
@click.option("--lan", is_flag=True, help="Let phones on your Wi-Fi reach it.")
@click.option("--port", type=Whole(0, 65535), help="By default, the last one. 0 is any free one.")
@click.option("--new-key", is_flag=True, help="Shut out every link given so far.")
def serve(session: Session, lan: bool, port: int | None, new_key: bool) -> Reply:
    """Put the campaign on a phone or tablet beside the table, until Ctrl-C.

    Example: campaign serve --lan
    """
    if session.nested:
        raise Refusal("The page needs a window of its own. Open another, and run: campaign serve")

    from campaign.web.server import Server

    server = Server(session.home, lan, port, new_key)
    links = server.links
    # The server must not wait for a key.
    session.attended = False
    reply = Reply(view=Links(links[0], links))
    present(session, Shown(reply, lambda _: _invite(links, lan, server.on_a_network)))
    gc.enable()
    with suppress(KeyboardInterrupt):
        server.run(session.tell)
    session.tell("The page has stopped. Everything is saved.")
    # Its one reply has been given.
    raise SystemExit(0)


def _invite(links: list[str], lan: bool, on_a_network: bool) -> None:
    """The code comes last, so that all of it is in sight in a short window."""
    if not lan:
        output.say("Open this in a browser on this computer:")
        print(links[0])
        output.say("For a phone or tablet, press Ctrl-C and run: campaign serve --lan")
    elif not on_a_network:
        output.say("This computer is on no network. Join the phone's Wi-Fi, then start again.")
        print(links[-1])
    else:
        output.say(
            "This will say when a phone connects. If none can, let Python through the firewall, "
            "turn off any VPN, and keep both off guest Wi-Fi. The page is at:"
        )
        print(*links[:-1], sep="\nor ")
        output.qr_code(links[0])
        output.say("Point your phone's camera at the code. If it fails, see above. Ctrl-C stops.")
    sys.stdout.flush()
