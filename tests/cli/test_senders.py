"""Commands declared with `sends` pass their arguments by name, which mypy cannot check."""

from campaign.cli import commands
from campaign.cli.base import cli
from campaign.umpire.commands.base import every_command


def test_each_argument_passed_on_is_a_field_of_the_umpires_command():
    commands.register()
    board = {f"board {name}": each for name, each in cli.commands["board"].commands.items()}
    passed = {
        tag: {param.name for param in each.params} - {"answers", "force"}
        for tag, each in (cli.commands | board).items()
        if getattr(each.callback, "__name__", "") == "send"
    }
    assert {"move", "board attack"} <= passed.keys()
    assert passed == {tag: set(every_command()[tag].__struct_fields__) for tag in passed} | {
        "rest": set()  # Its job board is filled in by the umpire.
    }
