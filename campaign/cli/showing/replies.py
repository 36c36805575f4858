"""Showing a reply: as one line of JSON, or as a person would want it."""

from contextlib import AbstractContextManager, suppress

import msgspec

from campaign.cli.base import Shown
from campaign.cli.session import Session
from campaign.cli.showing import output
from campaign.rules.wording.events import Event
from campaign.umpire.reply import Reply

# News is marked, so that it stands out without colour too.
NEWS_MARK = "! "
_COLOURS = {"bad": "red", "good": "green", "loud": "yellow", "tale": "cyan"}


def _one_line(reply: Reply) -> str:
    """In ASCII, so that it survives any terminal. msgspec is far quicker but cannot escape."""
    with suppress(UnicodeError):
        return msgspec.json.encode(reply.encodable()).decode("ascii")
    import json

    return json.dumps(reply.as_json())


def paged(session: Session) -> AbstractContextManager[None]:
    """Only a person at a terminal is waited for."""
    return output.paged(session.attended, session.typed_ahead)


def present(session: Session, shown: Shown) -> None:
    reply = shown.reply
    if session.as_json:
        print(_one_line(reply), flush=True)
        return
    with paged(session):
        draws = shown.draw if not reply.error else None
        events, after_panel = (reply.events, []) if draws else _about_the_panel(reply.events)
        _tell(session, events)
        if draws:
            draws(reply)
        elif reply.known_state:
            _follow_up(reply)
        _tell(session, after_panel)
        if reply.error:
            output.complain(reply.error)


def _about_the_panel(events: list[Event]) -> tuple[list[Event], list[Event]]:
    """A new turn's first card goes under its panel, next to the prompt that it belongs to."""
    started = False
    for at, event in enumerate(events):
        started = started or event.kind == "turn_started"
        if started and event.kind == "card_drawn":
            # The shuffle would only tell the player to draw the card that has been drawn for him.
            return [each for each in events[:at] if each.kind != "deck_shuffled"], events[at:]
    return events, []


def _tell(session: Session, events: list[Event]) -> None:
    rolls: list[str] = []
    indent = 2 if session.nested else 0
    for event in events:
        if event.kind == "dice_rolled":
            if _by_the_program(event):
                rolls.append(event.text)
        elif event.kind == "warning":
            output.complain(event.text, "yellow")
        elif event.kind != "turn_started":
            # The program's dice share a line with what came of them.
            text = f"{', '.join(rolls)}: {event.text}" if rolls else event.text
            colour = _COLOURS.get(event.about.tone)
            if event.about.weight == "news":
                text += f" ({entry}) on the map." if (entry := event.data.get("entry")) else ""
                output.say(NEWS_MARK + text, style=f"bold {colour}", hang=indent + 2)
            else:
                output.say(
                    text, indent, "bold" if event.about.tone == "loud" else colour, hang=indent
                )
            rolls = []
            _illustrate(session, event)
    if rolls:
        output.say(", ".join(rolls), indent)


def _by_the_program(event: Event) -> bool:
    from campaign.rules.wording.facts import DiceRolled

    rolled = event.facts(DiceRolled)
    return rolled is not None and rolled.by == "program"


def _illustrate(session: Session, event: Event) -> None:
    if event.kind == "team_deployed":
        from campaign.cli.showing.table_map import draw_table

        draw_table(session.umpire.scenario_in_play())


def _follow_up(reply: Reply) -> None:
    from campaign.cli.showing import turn

    state = reply.campaign_state
    kinds = {event.kind for event in reply.events}
    stepped = bool(kinds & {"undone", "redone"})
    if (game := state.game) and "turn_started" in kinds:
        turn.game_panel(game)
    if "debriefed" in kinds and not state.camp:
        from campaign.cli.showing.season import TO_THE_BOARD

        output.say(TO_THE_BOARD)
    # Until a fight is settled, the board is as it was before the move.
    if reply.question and reply.question.key in ("attack", "defence"):
        return
    moved = any(event.about.tone == "board" for event in reply.events)
    if (board := state.board) and (moved or (stepped and not game and not board.winner)):
        from campaign.cli.showing.board import draw_board

        draw_board(board)
