"""The pieces of click that every command is built from."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import reduce
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

    from campaign.cli.session import Session
    from campaign.umpire.reply import Reply

Decorator = Callable[[Callable[..., Any]], Any]
Words = tuple[str, ...]
SHORT = {
    "f": "fire",
    "a": "aim",
    "m": "melee",
    "c": "cool",
    "w": "work",
    "v": "reveal",
    "z": "zombies",
    "e": "encounter",
    "d": "draw",
    "u": "undo",
    "q": "quit",
    "exit": "quit",
    "?": "help",
    "rumors": "rumours",
}
_MINUS = "\u2212"


class Shown(NamedTuple):
    """A reply, and how to draw its contents for a person."""

    reply: Reply
    draw: Callable[[Reply], None] | None = None


class HelpWanted(Exception):
    """Carries help out to the caller, which knows whether it is wanted as text or as JSON."""


def _show_help(context: click.Context, _: click.Parameter, wanted: bool) -> None:
    if wanted and not context.resilient_parsing:
        raise HelpWanted(context.get_help())


class CliCommand(click.Command):
    section = ""
    # It changes no campaign, so it may run while a question is open.
    quiet = False
    # It needs no campaign, so its reply has no state.
    alone = False

    def get_help_option(self, ctx: click.Context) -> click.Option | None:
        option = super().get_help_option(ctx)
        if option:
            option.callback = _show_help
        return option

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if ctx.ignore_unknown_options:
            return super().parse_args(ctx, args)
        # click would take -1 for an option. The readers of numbers all accept a true minus sign.
        words = [_MINUS + word[1:] if re.fullmatch(r"-[0-9.]+", word) else word for word in args]
        return super().parse_args(ctx, words)


class CliGroup(CliCommand, click.Group):
    command_class = CliCommand

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        name = cmd_name.lower()
        return self.commands.get(name if ctx.parent else SHORT.get(name, name))

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        letters = {name: f" ({letter})" for letter, name in SHORT.items() if len(letter) == 1}
        sections: dict[str, list[tuple[str, str]]] = {}
        for name, command in self.commands.items():
            row = name + letters.get(name, "") * (not ctx.parent), command.get_short_help_str(200)
            sections.setdefault(getattr(command, "section", "") or "Commands", []).append(row)
        for section, rows in sections.items():
            with formatter.section(section):
                formatter.write_dl(rows)


class Whole(click.ParamType[int]):
    name = "n"

    def __init__(self, low: int = -(10**18), high: int = 10**18) -> None:
        self.low, self.high = low, high

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        text = str(value).strip().replace(_MINUS, "-")
        if not re.fullmatch(r"[+-]?[0-9]{1,19}", text):
            self.fail(f"{text!r} is not a whole number.", param, ctx)
        if not self.low <= int(text) <= self.high:
            self.fail(f"give a number from {self.low} to {self.high}.", param, ctx)
        return int(text)


class Named(click.ParamType[str]):
    """Text that names something, and so can be completed."""

    def __init__(self, kind: str) -> None:
        self.name = kind

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return str(value)

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[CompletionItem]:
        from campaign.cli.completion import complete

        return complete(ctx, self.name, incomplete)


@click.group(cls=CliGroup, invoke_without_command=True, context_settings={"max_content_width": 100})
@click.option("--home", metavar="DIR", help="Where saves and your own files are kept.")
@click.option("--json", is_flag=True, help="Print one JSON object, and never prompt.")
@click.option(
    "--revision",
    type=Whole(-(10**19), 10**19),
    metavar="N",
    help="Refuse unless this is the state's revision.",
)
@click.option("--version", is_flag=True, help="Show the version.")
def cli(**_: object) -> None:
    """A companion for Reaper Teams, beside your table.

    With no command, it sets up your first game or picks up where you left off.
    """


def global_options(words: list[str], *names: str) -> tuple[dict[str, Any], list[str]]:
    """These of the program's own options, from anywhere before a --, and the other words."""
    end = words.index("--") if "--" in words else len(words)
    if not any(word.startswith("--") for word in words[:end]):
        return dict.fromkeys(names), words
    own = click.Command(
        None, params=[p for p in cli.params if p.name in names], add_help_option=False
    )
    context = own.make_context("", words[:end], ignore_unknown_options=True, allow_extra_args=True)
    return context.params, context.args + words[end:]


def family(section: str, parent: click.Group = cli) -> Callable[..., Decorator]:
    """A decorator for one section's commands. Each is given the session as its first argument."""

    def command(
        name: str, quiet: bool = False, alone: bool = False, free_text: bool = False
    ) -> Decorator:
        def register(function: Callable[..., Any]) -> CliCommand:
            settings = {"ignore_unknown_options": free_text}
            made = parent.command(name, cls=CliCommand, context_settings=settings)(
                click.pass_obj(function)
            )
            assert isinstance(made, CliCommand)
            made.section, made.quiet, made.alone = section, quiet or alone, alone
            return made

        return register

    return command


def senders(command: Callable[..., Decorator], group: str = "") -> Callable[..., None]:
    """Declares a section's commands that only pass their arguments on, by name, to the umpire's."""

    def sends(name: str, summary: str, example: str, *parameters: Decorator) -> None:
        tag = f"{group} {name}".strip()

        def send(session: Session, answers: Words = (), force: bool = False, **given: Any) -> Reply:
            from campaign.umpire.commands.base import every_command

            return session.run(every_command()[tag](**given), answers, force)

        send.__doc__ = f"{summary}\n\nExample: campaign {tag} {example}".strip()
        command(name)(reduce(lambda made, add: add(made), reversed(parameters), send))

    return sends


def subgroup(name: str, section: str, summary: str) -> CliGroup:
    made = CliGroup(name, help=summary, no_args_is_help=True)
    made.section, made.quiet = section, True
    cli.add_command(made)
    return made


def argument(name: str, kind: str | None = None, **settings: Any) -> Decorator:
    return click.argument(name, type=Named(kind or name), **settings)


def phrase(name: str, kind: str | None = None, required: bool = True, **settings: Any) -> Decorator:
    """A name that needs no quotes round it."""

    def join(context: click.Context, _: click.Parameter, words: Words) -> Words | str | None:
        return words if context.resilient_parsing else " ".join(words) or ("" if required else None)

    return argument(name, kind, nargs=-1, required=required, callback=join, **settings)


def run_on(name: str, answers: Words) -> tuple[str, Words]:
    """Rejoin a name typed without quotes, where the answers after it can only be dice."""
    while answers and answers[0][:1].isalpha() and not re.fullmatch("r|h[0-9]+", answers[0], re.I):
        name, answers = f"{name} {answers[0]}", answers[1:]
    return name, answers


figure = argument("figure")
file = click.argument("file", type=click.Path(path_type=Path, readable=False))
answers = click.argument("answers", nargs=-1)
force = click.option("--force", is_flag=True, help="Overrule the rules' refusal. It is logged.")
overwrite = click.option("--force", is_flag=True, help="Replace the file if it exists.")
settings = click.option(
    "--option", "options", multiple=True, metavar="KEY=VALUE", help="Set an option."
)
