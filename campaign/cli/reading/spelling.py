"""From a command and its arguments back to the words that would give it.

The words come from the declarations that parse them, so the two cannot drift apart.
"""

from typing import Any

import click

from campaign.cli.base import cli
from campaign.rules.wording.events import Event, Suggestion
from campaign.rules.wording.words import as_typed
from campaign.umpire.reply import Reply

_TYPED_AS = {"option": "options"}


def _declared(name: str) -> click.Command:
    command: click.Command = cli
    for word in name.split():
        assert isinstance(command, click.Group)
        command = command.commands[word]
    return command


def spell(tag: str, args: dict[str, Any], blanks: bool = False) -> list[str]:
    """With `blanks`, what the player must fill in is shown by name."""
    name = _TYPED_AS.get(tag, tag)
    command, positions, flags = _declared(name), list[str](), list[str]()
    for param in command.params:
        value = args.get(param.name or "")
        values = [str(each) for each in (value if isinstance(value, list | tuple) else [value])]
        if isinstance(param, click.Option):
            blank = blanks and value is None and param.name in args and param.metavar
            flags += [param.opts[0], str(param.metavar)] if blank else _flags(param, value, values)
        elif value is not None:
            positions += values
        elif blanks and (param.required or param.name in args):
            positions += (param.metavar or str(param.name).upper()).strip("[.]").split()
    if any(word.startswith("-") for word in positions):
        return [*name.split(), *flags, "--", *positions]
    return [*name.split(), *positions, *flags]


def _flags(option: click.Option, value: Any, values: list[str]) -> list[str]:
    if option.is_flag:
        return option.opts[:1] if value else option.secondary_opts[:1] if value is False else []
    if value is None or value == {} or value == option.default:
        return []
    return [word for each in values for word in (option.opts[0], each)]


def advice(suggestion: Suggestion) -> str:
    line = " ".join(map(as_typed, spell(suggestion.command, suggestion.args, blanks=True)))
    return f"{suggestion.lead or 'Type'}: {line}"


def in_words(reply: Reply) -> Reply:
    """Give a reply's suggestions as words to type."""
    if reply.error and reply.overrulable:
        reply.error += " Add --force to overrule."
    if reply.error and reply.suggestion:
        reply.error += f" {advice(reply.suggestion)}"
    reply.suggestion, reply.overrulable = None, False
    reply.events = [
        Event(each.kind, f"{each.text} {advice(each.suggestion)}", each.data)
        if each.suggestion
        else each
        for each in reply.events
    ]
    return reply
