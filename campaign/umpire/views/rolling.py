"""Rolling a chart or some dice with no game to apply them to. Needs no campaign."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from campaign.content.library import Library
from campaign.rules.chance.answers import read_total
from campaign.rules.chance.chart import Chart, Effects, Row
from campaign.rules.chance.dice import Dice, parse_dice
from campaign.rules.chance.questions import Action, Lot, Pool, Total, by_chance, throw
from campaign.rules.model.rows import chain, with_effects
from campaign.rules.wording.events import Log, Refusal
from campaign.rules.wording.facts import DiceRolled
from campaign.rules.wording.names import matches, pick, same
from campaign.umpire.reply import Reply

Charts = Mapping[str, Chart]


class Rolled(Struct):
    total: int
    text: str


def find_chart(library: Library, text: str, in_game: Callable[[], Charts]) -> tuple[Chart, Charts]:
    """A chart, and those that it may lead on to. The game's are fetched only if they are needed."""
    shelf = library.chart_files
    if path := shelf.exactly(text):
        return library.chart_at(path), {}
    others = in_game()
    if not matches(text, others) and shelf.is_a_path(text):
        return library.chart_at(shelf.find(text)), {}
    key = pick(text, dict.fromkeys([*shelf.paths, *others]), "chart")
    return others.get(key) or library.chart_at(shelf.paths[key]), others


def is_dice(library: Library, text: str) -> bool:
    """Whether `text` is meant as dice, even if they are miswritten."""
    meant = all(char in "0123456789dD%+- \u2212\u2013" for char in text)
    return (
        meant
        and any(c in "0123456789%" for c in text)
        and not same(text, library.chart_files.paths)
    )


def _total(log: Log, dice: Dice, name: str, told: str | None, modifier: int, random: Random) -> int:
    faces = throw(dice.sides, random)
    if told is None or told.strip().lower() == "r":
        total, shown = dice.add(faces), " ".join(map(str, faces))
    elif not dice.sides:
        raise Refusal(f"{dice.text} has no dice in it. Leave out the roll.")
    else:
        total, shown, faces = read_total(dice, told.strip()), told.strip(), []
    total += dice.constant + modifier
    text = f"{name}{dice.text} [{shown}]{f' {modifier:+}' if modifier else ''} = {total}"
    log.say("rolled", text, total=total, faces=faces)
    return total


def roll_dice(expression: str, told: str | None, modifier: int, seed: int | None) -> Reply:
    log = Log()
    total = _total(log, parse_dice(expression), "", told, modifier, Random(seed))
    return Reply(events=log.events, view=Rolled(total, log.events[0].text))


def roll_chart(
    library: Library,
    found: tuple[Chart, Charts],
    told: str | None,
    modifier: int,
    seed: int | None,
    resolve: bool = False,
) -> Reply:
    """To `resolve` it is to roll its numbers too, and give the stats of whatever comes."""
    (chart, others), log, random = found, Log(), Random(seed)

    def rolled(chart: Chart, told: str | None = None, modifier: int = 0) -> tuple[int, Row]:
        total = _total(log, parse_dice(chart.dice), f"{chart.name}: ", told, modifier, random)
        return total, chart.row(total)

    def roll(chart: Chart) -> Action[tuple[int, Row]]:
        yield from ()
        return rolled(chart)

    def tell(_: str, row: Effects) -> Action[None]:
        yield from ()
        if not resolve:
            log.say("encountered", with_effects(row, telling))
            return
        rest = replace(row, zombies=None, humans=None, noise=0)
        log.say("encountered", with_effects(rest, telling))
        _resolve(library, row, log, random)

    def find(name: str) -> Chart:
        return others.get(name) or library.chart_at(library.chart_files.find(name))

    total, first = rolled(chart, told, modifier)
    # With no game to remember what was heard, a row with several texts gives any of them.
    telling = 0 if told or not first.also else throw([1 + len(first.also)], random)[0]
    # Nothing here asks a question, so this runs it to its end.
    list(chain(chart.name, first, find, tell, roll))
    return Reply(events=log.events, view=Rolled(total, first.telling(telling)))


def _resolve(library: Library, row: Effects, log: Log, random: Random) -> None:
    from campaign.rules.mission.away import resolve

    action = resolve(library.rulebook, row, log)
    with suppress(StopIteration):
        question = next(action)
        while isinstance(question, Pool | Total | Lot):
            answer, faces = by_chance(question, random)
            if not isinstance(question, Lot):
                shown = f"{question.key.capitalize()} [{' '.join(map(str, faces))}]"
                log.tell(DiceRolled(question.key, faces, "program"), shown)
            question = action.send(answer)
