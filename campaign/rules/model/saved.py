"""Field types for what is saved, with the bounds that an import holds them to."""

from typing import Annotated, NamedTuple

from msgspec import Meta

from campaign.rules.wording.names import LONGEST_NAME, LONGEST_TEXT, UNPRINTABLE

MOST_NASTIES = 1000
MOST_STAT = 100
MOST_TALLY = 10**6


class OnImport(NamedTuple):
    """A saved field's bounds. A live save is not held to them, so play cannot make it unreadable.

    Play can carry a number past what may be typed, but only by `growth` with each step in the
    journal, or with each step of the commands in `by`.
    """

    meta: Meta
    growth: int = 0
    by: tuple[str, ...] = ()


def up_to(most: int, growth: int = 0, *by: str, least: int = 0) -> OnImport:
    return OnImport(Meta(ge=least, le=most), growth, by)


_SHOWN = rf"\A[^{UNPRINTABLE.pattern[1:]}*\Z"
# A name may have been given a number, or "(returned)".
Label = Annotated[str, OnImport(Meta(pattern=_SHOWN, max_length=LONGEST_NAME + 16))]
Called = Annotated[Label, OnImport(Meta(min_length=1))]
Remark = Annotated[str, OnImport(Meta(pattern=_SHOWN, max_length=LONGEST_TEXT))]
Prose = Annotated[str, OnImport(Meta(pattern=rf"\A(?:\n|[^{UNPRINTABLE.pattern[1:]})*\Z"))]
SOME = OnImport(Meta(min_length=1))
Serial = Annotated[int, up_to(10**9)]
Rating = Annotated[int, up_to(MOST_STAT, 1, "improve", "cure")]
Wounds = Annotated[int, up_to(MOST_STAT)]
Stock = Annotated[int, up_to(MOST_STAT, MOST_NASTIES)]
Ordinal = Annotated[int, up_to(MOST_STAT, MOST_NASTIES, least=1)]
Crowd = Annotated[int, up_to(MOST_NASTIES, MOST_NASTIES)]
Career = Annotated[int, up_to(MOST_TALLY, MOST_NASTIES, "finish", "record")]
Total = Annotated[int, up_to(MOST_TALLY, 2 * MOST_NASTIES)]
OneAStep = Annotated[int, up_to(0, 1)]
