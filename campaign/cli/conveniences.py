"""What the prompt does for a person that a script does for itself."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from campaign.rules.chance.answers import read_choice
from campaign.rules.chance.questions import Choice
from campaign.rules.wording.events import Event, Refusal
from campaign.umpire.reply import Reply

if TYPE_CHECKING:
    from campaign.umpire.commands.base import Command
    from campaign.umpire.umpire import Umpire


class Held(NamedTuple):
    """A command that is not sent until the player has agreed to its cost."""

    asked: Reply
    command: "Command"
    answers: Sequence[str]
    force: bool

    def is_outdated_by(self, reply: Reply) -> bool:
        then, now = self.asked.known_state, reply.known_state
        return bool(then and now and then.revision != now.revision)

    def settle(self, umpire: "Umpire", text: str) -> Reply:
        """Refused, and still to be settled, unless the text is yes or no."""
        question, state = self.asked.question, self.asked.known_state
        assert question and state
        if read_choice(Choice("", "", question.options or (), question.default), text) == "no":
            return Reply(events=[Event("declined", "Nothing is changed.")], state=state)
        try:
            with umpire.expecting(state.revision):
                return umpire.run(self.command, self.answers, self.force)
        except Refusal as refusal:
            return replace(Reply.refusing(refusal), state=umpire.look().state)


def with_next_cards(umpire: "Umpire", reply: Reply) -> Reply:
    """The next card comes up by itself, and a solo figure's brings its order."""
    from campaign.umpire.commands.base import command_from

    while (following := reply.following) and (state := reply.known_state):
        # There is no need to suggest what is about to be done.
        told = [
            replace(event, suggestion=None)
            if event.suggestion and event.suggestion.command == following.command
            else event
            for event in reply.events
        ]
        try:
            with umpire.expecting(state.revision):
                reply = umpire.run(command_from(following.command, following.args), unasked=True)
        except Refusal:
            break
        reply.events[:0] = told
    return reply
