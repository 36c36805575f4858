"""A table with no rolls in it, whose results are equally likely."""

from campaign.content.parsing.reader import tidy
from campaign.importing import headings
from campaign.importing.asking import Asked, Doubt
from campaign.importing.grid import Grid, Line, is_plain_list, used
from campaign.importing.layouts.columns import empty_roll_column
from campaign.importing.numbering import by_weights, die_for
from campaign.importing.results import Columns, Reading, ReadRow, check_whole, said, text_of
from campaign.rules.chance.dice import parse_dice
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import pick
from campaign.rules.wording.words import quoted


def read_unnumbered(grid: Grid, asked: Asked, notes: list[str]) -> Reading:
    dice, column, lines = asked.dice, asked.column, used(grid.lines)
    if len(lines) < 2:
        raise Refusal("There is no roll table here: a chart needs two lines of results or more.")
    named = headings.dice_in(grid.heading)
    if column and not grid.listed:
        names = {text: index for index, text in enumerate(lines[0].cells) if text}
        only = names[pick(column, names, "column headed")]
        body = [line for line in lines[1:] if line.cell(only)]
        return by_weights(_rows(body, Columns(lines[0], -1, only=only)), dice, [])
    # Lines of unequal length are sentences that were split at their commas.
    split = len({len(line.cells) for line in lines}) > 1 and grid.separator in (",", ";")
    has_dice = dice or headings.DICE.fullmatch(lines[0].filled[0])
    if is_plain_list(lines) or (split and has_dice and not empty_roll_column(lines)):
        joint = f"{grid.separator} "
        results = [ReadRow(line.number, (1, 1), tidy(joint.join(line.filled))) for line in lines]
        if not grid.listed and _opens_with_title(results, dice, named):
            named = headings.dice_in(results[0].text) or named
            notes.append(results.pop(0).text)
    else:
        header, body = _headed(lines, dice, notes)
        named = headings.dice_in(said(header)) or named
        results = _rows(body, Columns(header, -1))
    return by_weights(results, dice or named, [])


def _headed(lines: list[Line], dice: str | None, notes: list[str]) -> tuple[Line, list[Line]]:
    """The header, if the dice leave a line over for one, and the rows."""
    if empty := empty_roll_column(lines):
        while not lines[0].filled[1:]:
            notes.append(said(lines.pop(0)))
    count, first = len(lines), lines[0].filled[0]
    fewer = die_for(count - 1)
    if empty and not (dice or headings.DICE.fullmatch(first)):
        raise Doubt(f"The column {empty} is empty.", "dice", {"the rows are equally likely": fewer})
    if empty or (headings.DICE.fullmatch(first) and not dice) or _one_each(dice, count - 1):
        return lines[0], lines[1:]
    if _one_each(dice, count):
        return Line(0, []), lines
    raise Refusal(
        "There is no roll table here: no column holds numbers like 1-3, whole weights or "
        "percentages. If the columns were split wrongly, give --separator. If the lines are "
        f"equally likely, give --dice {fewer}, or --dice {die_for(count)} if there is no header."
    )


def _rows(lines: list[Line], layout: Columns) -> list[ReadRow]:
    texts = {at: text_of(line, layout) for at, line in enumerate(lines)}
    check_whole(lines, layout, texts)
    return [ReadRow(lines[at].number, (1, 1), text) for at, text in texts.items()]


def _one_each(dice: str | None, count: int) -> bool:
    return bool(dice and (len(parse_dice(dice).totals()) == count or dice == die_for(count)))


def _opens_with_title(results: list[ReadRow], dice: str | None, heading: str | None) -> bool:
    first, count = results[0], len(results)
    titled, named = headings.is_title(first.text), headings.dice_in(first.text)
    if not dice and not titled and (_one_each(heading, count) or _one_each(heading, count - 1)):
        dice = heading
    if dice:
        return not _one_each(dice, count) and (titled or _one_each(dice, count - 1))
    set_apart = [result.line - first.line for result in results[1:3]] == [2, 3]
    heads_the_rest = _one_each(named, count - 1) or headings.only_heads_rolls(first.text)
    if heads_the_rest or ((titled or set_apart) and not named):
        return True
    question = f"The lines have no numbers, and {quoted(first.text)} may be a title."
    raise Doubt(question, "dice", {"it is a result": die_for(count), "not": die_for(count - 1)})
