"""The ways in which the simulator plays. They differ only in these weights.

A weight is counted in turns: a full move toward the goal is worth about 1.
"""

from typing import NamedTuple


class Style(NamedTuple):
    about: str
    # What it costs him to be attacked by one ordinary zombie.
    caution: float
    # What it is worth to put down one that is in the way.
    fight: float
    # What a noise die costs, and what it is worth to go unnoticed for a turn.
    hush: float = 0.03
    stealth: float = 0
    # How highly he rates things to work, and barricades.
    things: float = 1
    barricades: float = 0
    # Whether the team splits up when there are several places to go.
    spreads: bool = False
    # The turns without progress, in a crowd, after which he gets out.
    patience: int = 8
    # Or sooner, once this share of the team is hurt. One who is down counts as two.
    nerve: float = 0.5


STYLES = {
    "careful": Style("keeps together and out of reach, and shoots what is in the way", 4, 2.2),
    "bold": Style("splits up, and takes on one attacker", 1.9, 1.5, spreads=True, nerve=0.75),
    "quiet": Style("sneaks, and seldom fires", 3, 0.8, hush=0.2, stealth=0.7),
    "stand": Style("barricades, aims and thins them out first", 2.8, 4, 0, barricades=1.5),
    "runner": Style("never fights or does anything optional unless it must", 2.2, 0, things=0),
}
YARDSTICK = "runner"
