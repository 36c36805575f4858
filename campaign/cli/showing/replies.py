"""Showing a reply: as one line of JSON, or as a person would want it."""

from contextlib import suppress

import msgspec

from campaign.cli.base import Shown
from campaign.cli.session import Session
from campaign.cli.showing import output
from campaign.rules.wording.events import Event
from campaign.umpire.reply import Reply

_COLOURS = {
    **dict.fromkeys(("figure_killed", "fell_unconscious", "wounded", "cool_failed"), "red"),
    **dict.fromkeys(("nasty_killed", "objective_met", "mission_done", "clue_found"), "green"),
    **dict.fromkeys(("zombies_placed", "humans_placed", "overruled"), "yellow"),
    **dict.fromkeys(("encountered", "intelligence_gained", "campaign_ended"), "cyan"),
    **dict.fromkeys(("game_started", "game_over", "card_drawn", "debriefed", "board_won"), "bold"),
}
_BOARD_CHANGES = {"board_set_up", "piece_moved", "piece_removed", "resigned"}


def _one_line(reply: Reply) -> str:
    """In ASCII, so that it survives any terminal. msgspec is far quicker but cannot escape."""
    with suppress(UnicodeError):
        return msgspec.json.encode(reply.encodable()).decode("ascii")
    import json

    return json.dumps(reply.as_json())


def present(session: Session, shown: Shown) -> None:
    reply = shown.reply
    if session.as_json:
        print(_one_line(reply), flush=True)
        return
    rolls: list[str] = []
    indent = 2 if session.nested else 0
    for event in reply.events:
        if event.kind == "dice_rolled":
            if _by_the_program(event):
                rolls.append(event.text)
        elif event.kind == "warning":
            output.complain(event.text, "yellow")
        elif event.kind != "turn_started":
            # The program's dice share a line with what came of them.
            lead = f"{', '.join(rolls)}: " if rolls else ""
            output.say(lead + event.text, indent, _COLOURS.get(event.kind), hang=indent)
            rolls = []
            _illustrate(session, event)
    if rolls:
        output.say(", ".join(rolls), indent)
    if shown.draw and not reply.error:
        shown.draw(reply)
    elif reply.known_state:
        _follow_up(reply)
    if reply.error:
        output.complain(reply.error)


def _by_the_program(event: Event) -> bool:
    from campaign.rules.wording.facts import DiceRolled

    rolled = event.facts(DiceRolled)
    return rolled is not None and rolled.by == "program"


def _illustrate(session: Session, event: Event) -> None:
    if event.kind == "team_deployed":
        from campaign.cli.showing.table_map import draw_table

        draw_table(session.umpire.scenario_in_play())


def _follow_up(reply: Reply) -> None:
    from campaign.cli.showing import panels

    state = panels.state_of(reply)
    kinds = {event.kind for event in reply.events}
    stepped = bool(kinds & {"undone", "redone"})
    if (game := state.game) and "turn_started" in kinds:
        panels.game_panel(game)
    if "debriefed" in kinds and not state.camp:
        from campaign.cli.showing.season import TO_THE_BOARD

        output.say(TO_THE_BOARD)
    # Until a fight is settled, the board is as it was before the move.
    if reply.question and reply.question.key in ("attack", "defence"):
        return
    if (board := state.board) and (
        kinds & _BOARD_CHANGES or (stepped and not game and not board.winner)
    ):
        from campaign.cli.showing.board import draw_board

        draw_board(board)
