"""The ways in which the simulator plays. They differ only in these weights.

A weight is counted in turns: a full move toward the goal is worth 1.
"""

from typing import NamedTuple


class Style(NamedTuple):
    about: str
    # What it costs him to be attacked by one ordinary zombie.
    caution: float
    # What it is worth to put down one that is in the way.
    fight: float
    # What a noise die costs, and what it is worth to go unnoticed for a turn.
    hush: float = 0.05
    stealth: float = 0
    # How highly he rates things to work, and barricades.
    things: float = 1
    barricades: float = 0
    # Whether the team splits up when there are several places to go.
    spreads: bool = False
    # The turns without progress, in a crowd, after which he gets out.
    patience: int = 6


STYLES = {
    "careful": Style("keeps together and out of reach, and shoots what is in the way", 4, 1.6),
    "bold": Style("splits up, presses on, and takes on one attacker", 1.5, 1, spreads=True),
    "quiet": Style("sneaks, and seldom fires", 3, 0.6, hush=0.3, stealth=0.7),
    "stand": Style(
        "barricades, aims and thins them out first", 2.5, 4, 0, barricades=1, patience=7
    ),
    "runner": Style("never fights or does anything optional unless it must", 2, 0, things=0),
}
YARDSTICK = "runner"
