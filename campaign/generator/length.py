"""Keeping a short game short (house): which cards it is dealt from, and when a game drags."""

from msgspec.structs import replace

from campaign.generator.hand import forms_of
from campaign.rules.model.decks import Goal, Length

# A mission whose median game is longer than this is passed over, if there is another.
LONGEST: dict[Length, int] = {"short": 8, "full": 11}
# A form with this much `work` is too slow for a short game.
SLOW = 3


def is_slow(goal: Goal) -> bool:
    return all(form.work >= SLOW for form in (goal, *goal.forms))


def without_slow_forms(goal: Goal) -> Goal:
    """A goal that has no others keeps them, for when it is asked for by name."""
    forms = [goal, *goal.forms]
    first, *others = (n for n, form in enumerate(forms) if form.work < SLOW or is_slow(goal))
    return replace(forms_of(goal)[first], forms=tuple(forms[n] for n in others))
