"""A line as a command's words, where some commands take the rest of it as it was typed."""

import re

import click

from campaign.cli.base import cli
from campaign.cli.reading.splitting import split, text_of, words_in

_PROGRAM = re.compile(r"\s*(?:campaign\s+(?=\S))*")
# These take the rest of the line as it was typed, but for these options at either end of it.
_PROSE = {"note": r"--help|--game[ =]\S+|--game", "act": r"--help|--force"}


def command_words(line: str) -> list[str]:
    line = _PROGRAM.sub("", line, count=1)
    words = split(line)
    if words[:1] == ["recruit"] and len(split(name := line.strip()[7:].partition(" --")[0])) > 1:
        # In `recruit "Doc" Ray` the quotes are part of the name.
        return ["recruit", name.strip(), *words[1 + len(split(name)) :]]
    first, second = (word.lower() for word in [*words, "", ""][:2])
    if first in _PROSE:
        return _with_prose(line, _PROSE[first], 1, figure=first == "act")
    if second == "act" and cli.get_command(click.Context(cli), first) is None:
        return _with_prose(line, _PROSE[second], 2, figure=False)
    return words


def _with_prose(line: str, options: str, start: int, figure: bool) -> list[str]:
    """The words of a command whose text begins at word `start`, or after a figure there."""
    found = words_in(line)
    typed, end = [word[0] for word in found], len(found)

    def option(first: int, last: int) -> bool:
        inside = start <= first and last <= end
        return inside and bool(re.fullmatch(options, " ".join(typed[first:last])))

    while start < end:
        if size := next((n for n in (2, 1) if option(start, start + n)), 0):
            start += size
        elif figure and typed[start] != "--":
            start, figure = start + 1, False
        else:
            break
    head = [text_of(word) for word in found[:start]]
    if typed[start : start + 1] == ["--"]:
        start += 1
    else:
        while size := next((n for n in (2, 1) if option(end - n, end)), 0):
            end -= size
    head += typed[end:]
    rest = found[start:end]
    named = [text_of(rest.pop(0))] if figure and rest else []
    prose = [line[rest[0].start() : rest[-1].end()]] if rest else []
    return [*head, "--", *named, *prose] if named or prose else head
