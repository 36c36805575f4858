"""The command reference, made from --help."""

import click

from campaign.cli import commands as families
from campaign.cli import dispatch
from campaign.cli.base import SHORT

families.register()
HEAD = """# Command reference

Made from `campaign help COMMAND`. At the prompt, leave out the word `campaign`.

Every command takes `--home DIR` and `--json`. `campaign` alone sets up a first game,
or gives a recap and opens the prompt. ANSWERS feed its questions, in order.
"""


def commands():
    """Each command's section, words and context."""
    root = click.Context(dispatch.cli, info_name="campaign")
    for name, command in dispatch.cli.commands.items():
        context = click.Context(command, root, name)
        for subname, sub in getattr(command, "commands", {}).items():
            yield command.section, f"{name} {subname}", click.Context(sub, context, subname)
        if not isinstance(command, click.Group):
            yield command.section, name, context


def reference():
    blocks, last = [HEAD.strip()], None
    for section, name, context in commands():
        if section != last:
            blocks.append(f"## {section}")
        last, command = section, context.command
        *about, example = [" ".join(part.split()) for part in command.help.split("\n\n")]
        pieces = [piece for piece in command.collect_usage_pieces(context) if piece != "[OPTIONS]"]
        short = [f"Short form: `{key}`." for key, full in SHORT.items() if full == name][:1]
        options = [
            param.get_help_record(context)
            for param in command.params
            if getattr(param, "help", None)
        ]
        blocks += [
            f"### `{' '.join([name, *pieces])}`",
            " ".join([*about, *short, f"Example: `{example.removeprefix('Example: ')}`"]),
            "\n".join(f"- `{flags}`: {text}" for flags, text in options),
        ]
    return "\n\n".join(filter(None, blocks)) + "\n"


if __name__ == "__main__":
    print(reference(), end="")
