"""What a rule can ask. A rule never rolls: it yields one of these and is sent the answer."""

from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from functools import partial
from random import Random
from typing import Any, TypeVar

from msgspec import Struct

from campaign.rules.chance.dice import Dice, parse_dice
from campaign.rules.chance.picks import Pick, in_words, read_picks
from campaign.rules.wording import words
from campaign.rules.wording.notation import whole


class Pool(Struct):
    """Dice that are read one by one. The answer is their faces."""

    key: str
    text: str
    dice: int
    needs: int | None = None
    figure: str | None = None
    sides: int = 6
    # Faces at which the result changes, where `needs` alone does not say. Odds branch on these.
    cuts: tuple[int, ...] = ()
    computers: bool = False
    # It is the opposition's roll: a nasty's or a hostile's.
    theirs: bool = False
    # Only the highest die matters, so that one may be given alone.
    best: bool = False


class Total(Struct):
    """Dice that are added up. The answer is their total before any constant."""

    key: str
    text: str
    dice: Dice
    figure: str | None = None


class Choice(Struct):
    """The answer is one of `options`."""

    key: str
    text: str
    options: Sequence[str]
    default: str | None = None
    figure: str | None = None
    # Dice typed ahead of an aside are meant for the roll that follows it.
    aside: bool = False
    # The options were listed with numbers, which answer as well as their words do.
    numbered: bool = False


class Text(Struct):
    """Something only the player can see. The answer is whatever `parse` makes of the words."""

    key: str
    text: str
    parse: Callable[[str], Any]
    default: str | None = None
    figure: str | None = None
    # How to type the answer, for a front end that has no buttons for it.
    hint: str = ""

    def read(self, words: str) -> Any:
        return self.parse(words)


class Number(Text, kw_only=True):
    most: int


class Picks(Text, kw_only=True):
    """The answer is what `take` makes of some of `names`, each with a count and one of `kinds`."""

    take: Callable[[list[Pick]], Any]
    names: Sequence[str]
    kinds: Mapping[str, int] = {}
    # The highest count. None is as many as `kinds` says.
    most: int | None = 1
    # The highest for a name, where `take` will refuse more.
    limits: Mapping[str, int] = {}
    usual: Sequence[Pick] = ()
    # The count that stands for each name left out, where that is not 0.
    counts: Mapping[str, int] = {}
    only_one: bool = False

    def read(self, words: str) -> Any:
        return self.take(self.parse(words))


def picks(
    key: str,
    text: str,
    take: Callable[[list[Pick]], Any],
    names: Iterable[str],
    hint: str,
    parse: Callable[[str], list[Pick]] | None = None,
    **more: Any,
) -> Picks:
    """`parse` is for words that are more than a list of the names."""
    names, default = list(names), in_words(more.get("usual", ()))
    parse = parse or partial(read_picks, names=names, kinds=more.get("kinds", ()))
    return Picks(key, text, parse, default, hint=hint, take=take, names=names, **more)


class Lot(Struct):
    """A draw that is always the program's, such as a shuffle. The answer is below `among`."""

    among: int


Asked = Pool | Total | Choice | Text
Question = Asked | Lot
T = TypeVar("T")
Action = Generator[Question, Any, T]


def throw(sides: Sequence[int], random: Random) -> list[int]:
    # Python promises the same sequence in every version for random() alone.
    return [int(random.random() * each) + 1 for each in sides]


def by_chance(question: Pool | Total | Lot, random: Random) -> tuple[Any, list[int]]:
    """The program's own answer, and the faces that it threw."""
    if isinstance(question, Lot):
        return throw([question.among], random)[0] - 1, []
    if isinstance(question, Pool):
        faces = throw([question.sides] * question.dice, random)
        return faces, faces
    faces = throw(question.dice.sides, random)
    return question.dice.add(faces), faces


def successes(
    key: str,
    lead: str,
    dice: int,
    needs: int,
    verb: str,
    figure: str | None = None,
    theirs: bool = False,
    best: bool = False,
) -> Action[int]:
    """How many of a pool reach `needs`. A roll that cannot go two ways is not asked for."""
    if dice <= 0 or needs > 6:
        return 0
    if needs <= 1:
        return dice
    text = f"{lead}{': ' if lead else ''}{words.dice(dice)}, {words.face(needs)} {verb}"
    faces = yield Pool(key, text, dice, needs, figure, theirs=theirs, best=best)
    return sum(face >= needs for face in faces)


def total(key: str, lead: str, expression: str, figure: str | None = None) -> Action[int]:
    dice = parse_dice(expression)
    if max(dice.sides, default=1) == 1:
        return dice.lowest
    thrown = dice.text.removesuffix(f"{dice.constant:+}")
    added = f" (before the {dice.constant:+})" if dice.constant else ""
    rolled: int = yield Total(key, f"{lead}: {thrown}{added}", dice, figure)
    return rolled + dice.constant


def yes_or_no(
    key: str, text: str, default: bool, figure: str | None = None, aside: bool = False
) -> Choice:
    return Choice(key, text, ("yes", "no"), "yes" if default else "no", figure, aside)


def confirm(
    key: str, text: str, default: bool, figure: str | None = None, aside: bool = False
) -> Action[bool]:
    return bool((yield yes_or_no(key, text, default, figure, aside)) == "yes")


def how_many(
    key: str, text: str, default: int, most: int, figure: str | None = None
) -> Action[int]:
    """A count that only the player can see."""
    read = partial(whole, what="the number", low=0, high=most)
    number: int = yield Number(
        key, text, read, str(default), figure, most=most, hint=f"Enter for {default}"
    )
    return number


def draw_from(items: Sequence[T]) -> Action[T]:
    index: int = yield Lot(len(items))
    return items[index]
