"""What can be done now, with the words to type."""

from msgspec.structs import asdict

from campaign.cli.base import Shown
from campaign.cli.reading.spelling import spell
from campaign.cli.showing import output
from campaign.rules.wording.words import as_typed, dice, face
from campaign.umpire.commands.base import Offer
from campaign.umpire.reply import Reply
from campaign.umpire.steps.offers import Actions


class Spelled(Offer, frozen=True, kw_only=True):
    words: list[str]


def _row(offer: Spelled) -> tuple[str, str]:
    line = [*map(as_typed, filter(None, offer.words)), *map(str.upper, offer.blanks)]
    roll = f" ({dice(offer.dice)}, {face(offer.needs)})" if offer.dice and offer.needs else ""
    # A thing's own line begins with what it is called, and gives what it takes and does.
    text = offer.effect if offer.command == "work" else offer.text
    return " ".join(line), text + roll


def listed(reply: Reply, one_figure: bool) -> Shown:
    plain = reply.view_as(Actions).actions
    offers = [Spelled(**asdict(each), words=spell(each.command, each.args)) for each in plain]
    reply.view = Actions([*offers])

    def draw(_: Reply) -> None:
        # In full it runs to screens, so each figure gets one line until asked about.
        verbs: dict[str, list[str]] = {}
        rows = []
        for offer in offers:
            if offer.figure and not one_figure and offer.kind != "answer":
                verbs.setdefault(offer.figure, []).append(offer.command)
            elif offer.kind != "correction" or one_figure:
                rows.append(_row(offer))
        output.table((), [(name, ", ".join(dict.fromkeys(each))) for name, each in verbs.items()])
        output.table((), rows)
        if verbs:
            output.say("For one figure in full: actions FIGURE")
        elif not rows:
            output.say("Nothing can be done now.")

    return Shown(reply, draw)
