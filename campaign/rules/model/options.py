"""The options that settle a ruling or switch a house rule."""

from collections.abc import Mapping

from msgspec import Struct

from campaign.rules.wording import notation
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import matches, pick
from campaign.rules.wording.words import listed, quoted


class Option(Struct, frozen=True):
    meaning: str
    values: tuple[str, ...]  # the first is the default
    or_number: bool = False
    # It means nothing for a single game, so only a campaign has it.
    lasting: bool = False

    @property
    def in_order(self) -> list[str]:
        return sorted(self.values) if "".join(self.values).isdecimal() else list(self.values)


OPTIONS = {
    "dice": Option(
        "Who rolls: you in fights (mixed), for your side (mine), for all (table), or never (app)",
        ("mixed", "table", "app", "mine"),
    ),
    "initiative": Option("The order in which the living act", ("free", "cards", "sudden")),
    "deck": Option("Who draws cards: the program, or you from a real pack", ("app", "real")),
    "opposition": Option("Who runs hostile humans: solo orders, or a friend", ("solo", "player")),
    "noise": Option("The roll on which a shot draws one more zombie", ("6", "5", "off")),
    "models": Option("How many zombie miniatures you own", ("off",), or_number=True),
    "aim_helps_kill": Option("Aim adds to the wound die against zombies", ("on", "off")),
    "wound_penalty": Option("Whether a second wound doubles the penalty", ("flat", "per_wound")),
    "cool_ties": Option("What a cool score equal to the fear does", ("fail", "pass")),
    "stacking": Option("Board game: a figure may stop on a friend", ("off", "on")),
}
# The first job turns these on.
SEASON_OPTIONS = {
    "lasting_injuries": Option("Coming home with two wounds leaves a mark", ("off", "on")),
    "rising_dead": Option("A dead Reaper whose body is left may return", ("off", "on")),
    "varied_weapons": Option("Weapons differ by more than range", ("off", "on")),
    "earned_xp": Option("A loss with no objective and no kill gives no experience", ("off", "on")),
}
OPTIONS |= {
    "camp": Option("Whether weeks pass in the camp", ("on", "off")),
    "events": Option("Whether each week in the camp has an event", ("on", "off")),
    "pace": Option("How fast things worsen in the camp", ("normal", "gentle", "grim")),
    "length": Option("How long a generated game or a job is made to last", ("full", "short")),
    "team_size": Option("How many go on a job", tuple("41235678"), lasting=True),
    **SEASON_OPTIONS,
}
_SYNONYMS = {
    **dict.fromkeys(("yes", "true"), "on"),
    **dict.fromkeys(("no", "false", "none", "unlimited", "0"), "off"),
}


def option_named(text: str) -> str:
    return pick(text, OPTIONS, "option")


def read_option(key: str, value: str) -> tuple[str, str]:
    key = option_named(key)
    option, word = OPTIONS[key], notation.plain(value)
    found = matches(_SYNONYMS.get(word, word), option.values)
    if len(found) == 1 and not word.startswith("-"):
        return key, found[0]
    if option.or_number and word.isdecimal():
        return key, str(notation.whole(word, key, 1, 10_000))
    values = tuple(option.in_order)
    allowed = ("a number",) * option.or_number + values
    raise Refusal(f"{key} cannot be {quoted(value)}. Choose {listed(allowed, 'or')}.")


def check_for_one_game(key: str) -> None:
    if OPTIONS[key].lasting:
        raise Refusal(
            f"{key} is the whole campaign's. For one game, name the team or give its size."
        )


def read_settings(settings: list[str] | tuple[str, ...]) -> dict[str, str]:
    """Options given as KEY=VALUE."""
    for setting in settings:
        if "=" not in setting:
            raise Refusal(f"{quoted(setting)} has no value. Write it like dice=app.")
    return dict(read_option(*setting.split("=", 1)) for setting in settings)


def in_force(*layers: Mapping[str, str]) -> dict[str, str]:
    """Every option's value, with later layers overriding earlier ones."""
    values = {key: option.values[0] for key, option in OPTIONS.items()}
    for layer in layers:
        values.update(layer)
    return values
