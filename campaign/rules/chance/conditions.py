"""What must be true of a campaign. Charts, scenarios and camp events share these (house)."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from campaign.rules.chance.fields import Name, RangeText

# What can be done in a week, and so be answered in the next. data/story.yaml words each.
DeedKind = Literal[
    "died",
    "rose",
    "bereaved",
    "bonded",
    "carried",
    "treated",
    "knocked out",
    "hurt",
    "bitten",
    "ran",
    "tally",
    "slew",
    "killed the foe",
    "scarred the foe",
    "avoided the foe",
    "laid to rest",
    "shot a human",
    "rescued",
    "lost a stranger",
    "worked",
    "did the job",
    "fetched",
    "searched",
    "flare",
    "alone",
    "retreated",
    "unscathed",
    "won",
    "lost",
    "defended",
    "overrun",
    "ignored",
    "enlisted",
    "rested",
]
COUNTS = ("week", "season", "supplies", "people", "threat", "team")
MISSIONS = ("won", "lost", "played")


class When(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Every key that is given must hold. rules/story/casting.py judges it."""

    week: RangeText | None = None
    season: RangeText | None = None
    supplies: RangeText | None = None
    people: RangeText | None = None
    threat: RangeText | None = None
    team: RangeText | None = None
    built: Name | None = None
    mark: Name | None = None
    no_mark: Name | None = None
    foe: Literal["at large", "dead"] | None = None
    after: DeedKind | None = None
    # Missions, by name. One that has been won no longer counts as lost.
    won: Name | None = None
    lost: Name | None = None
    played: Name | None = None
    # Per cent, drawn afresh each week.
    chance: Annotated[int, Meta(ge=1, le=100)] | None = None

    @property
    def but_for_luck(self) -> "When":
        return replace(self, chance=None)
