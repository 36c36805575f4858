"""Reading what `odds` was asked, and drawing the answer."""

from fractions import Fraction
from typing import Any

import click

from campaign.cli.base import Shown, Words
from campaign.cli.session import Session
from campaign.cli.showing import output
from campaign.rules.model.options import read_settings
from campaign.rules.wording import notation
from campaign.rules.wording.names import matches, pick
from campaign.umpire.queries.odds import MEANINGS, NEEDS, Odds, OddsQuery, odds
from campaign.umpire.reply import Reply

_COUNTS = "Give the nasties and the friends, like: odds ana cool 4 1."


def _usage(message: str) -> click.UsageError:
    return click.UsageError(message, click.get_current_context())


def _query(words: Words, flags: dict[str, Any]) -> OddsQuery:
    figure, kind, rest = None, words[0].lower(), words[1:]
    if kind not in NEEDS or (rest and matches(rest[0], NEEDS)):
        figure, kind = words[0], "fire"
        # A lone m is medium range, not melee.
        if rest and rest[0].lower() != "m" and matches(rest[0], NEEDS):
            kind, rest = pick(rest[0], NEEDS, "kind of odds"), rest[1:]
    options = read_settings(flags["options"])
    asked: dict[str, Any] = flags | {"kind": kind, "figure": figure, "options": options}
    query = OddsQuery(**asked)
    if kind == "fire":
        query.reach = query.reach or (rest[0] if rest else None)
    if figure is None and (missing := query.missing()):
        raise _usage(f"odds {kind} needs --{missing[0].replace('reach', 'range')}.")
    if kind == "cool" and len(rest) == 2:
        query.near = notation.whole(rest[0], "the count"), notation.whole(rest[1], "the count")
    elif kind == "cool" and (rest or query.missing()):
        raise _usage(_COUNTS)
    return query


def show_odds(session: Session, words: Words, flags: dict[str, Any]) -> Shown:
    return Shown(Reply(view=odds(session, _query(words, flags))), _draw)


def _draw(reply: Reply) -> None:
    view = reply.view_as(Odds)
    output.say(view.title, style="bold")
    _bars({MEANINGS[key]: Fraction(chance) for key, chance in view.outcomes.items()}, exact=True)
    if view.plans:
        output.say("Fire now or aim first? The chance of a kill:", style="bold")
        _bars({plan: Fraction(chance) for plan, chance in view.plans.items()}, exact=False)


def _bars(chances: dict[str, Fraction], exact: bool) -> None:
    room = max(min(output.width() - 36, 20), 4)
    rows = []
    for name, chance in chances.items():
        fits = output.width() >= 70 and len(str(chance)) <= 16
        bar = ("#" * round(chance * room)).ljust(room, ".")
        rows.append((name, f"{float(chance):6.1%}", f"{bar} {chance}" if exact and fits else bar))
    output.table((), rows, indent=2)
