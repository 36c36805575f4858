"""A table with no rolls in it, whose results are equally likely."""

from campaign.content.coverage import REAL_DICE, share_out
from campaign.content.reader import tidy
from campaign.importing import headings
from campaign.importing.grid import Grid, Line
from campaign.importing.layouts.columns import cell, filled
from campaign.importing.numbering import by_weights, die_for
from campaign.importing.results import Columns, Reading, ReadRow, text_of
from campaign.rules.chance.dice import parse_dice
from campaign.rules.wording.events import Refusal
from campaign.rules.wording.names import pick
from campaign.rules.wording.words import quoted


def is_plain_list(grid: Grid) -> bool:
    return all(len(filled(line)) <= 1 for line in grid.lines)


def read_unnumbered(grid: Grid, dice: str | None, column: str | None) -> Reading:
    lines = [line for line in grid.lines if any(line.cells)]
    if len(lines) < 2:
        raise Refusal("There is no roll table here: a chart needs two results or more.")
    warnings: list[str] = []
    if column:
        names = {text: index for index, text in enumerate(lines[0].cells) if text}
        index = names[pick(column, names, "column headed")]
        texts = [(line, cell(line, index)) for line in lines[1:]]
        warnings += [f"Line {at.number} has nothing in that column." for at, t in texts if not t]
        if not (results := [ReadRow(at.number, (1, 1), tidy(text)) for at, text in texts if text]):
            raise Refusal(f"There is nothing under {quoted(column)}. Choose another --column.")
        return by_weights(results, dice, warnings)
    results = _results(grid, lines, dice)
    named = headings.dice_in(grid.heading)
    if not grid.listed and _opens_with_title(grid, results, dice, warnings):
        named = headings.dice_in(results.pop(0).text) or named
    if named and not dice and not _shares(named, len(results)):
        raise Refusal(
            f"The heading names {named}, which cannot be shared fairly among {len(results)} rows. "
            f"Check that none is missing, and give --dice {die_for(len(results))}."
        )
    return by_weights(results, dice or named, warnings)


def _results(grid: Grid, lines: list[Line], dice: str | None) -> list[ReadRow]:
    if is_plain_list(grid):
        return [ReadRow(line.number, (1, 1), tidy("".join(line.cells))) for line in lines]
    if not dice and not headings.DICE.fullmatch(filled(lines[0])[0]):
        raise Refusal(
            "There is no roll table here: no column holds numbers like 1-3. If the columns were "
            "split wrongly, give --separator. If the lines are equally likely, give --dice "
            f"{die_for(len(lines) - 1)}, or --dice {die_for(len(lines))} if there is no header."
        )
    # Lines of unequal length are sentences that were split at their commas.
    ragged = len({len(line.cells) for line in lines}) > 1 and grid.separator in (",", ";")
    if ragged:
        joint = f"{grid.separator} "
        return [ReadRow(line.number, (1, 1), tidy(joint.join(filled(line)))) for line in lines]
    headed = dice is None or len(parse_dice(dice).totals()) != len(lines)
    layout = Columns(lines[0] if headed else Line(0, []), roll=-1)
    return [ReadRow(line.number, (1, 1), text_of(line, layout)) for line in lines]


def _shares(dice: str, count: int) -> bool:
    return share_out([1] * count, dice) is not None


def _one_each(dice: str, count: int) -> bool:
    return len(parse_dice(dice).totals()) == count or dice == die_for(count)


def _opens_with_title(
    grid: Grid, results: list[ReadRow], dice: str | None, warnings: list[str]
) -> bool:
    first, count = results[0], len(results)
    shown, titled = quoted(first.text), headings.is_title(first.text)
    if dice:
        title = not _one_each(dice, count) and (titled or _one_each(dice, count - 1))
        if title and not titled:
            warnings.append(f"Line {first.line} is taken for a title and is left out: {shown}")
        return title
    named, heading = headings.dice_in(first.text), headings.dice_in(grid.heading)
    if heading and not titled and (_one_each(heading, count) or _one_each(heading, count - 1)):
        return _opens_with_title(grid, results, heading, warnings)
    if titled and (
        not named or _one_each(named, count - 1) or headings.only_heads_rolls(first.text)
    ):
        return True
    as_title, as_result = f"--dice {die_for(count - 1)}", f"--dice {die_for(count)}"
    set_apart = [result.line - first.line for result in results[1:3]] == [2, 3]
    if (named and (_one_each(named, count - 1) or (titled and _shares(named, count - 1)))) or (
        set_apart and not named
    ):
        title = True
    elif not titled and _reads_like_the_rest(results):
        title = False
    else:
        raise Refusal(
            f"The lines have no numbers, and {shown} may be a title or a result. "
            f"Give {as_result} if it is a result, or {as_title} if not."
        )
    taken, other = ("a title", as_result) if title else ("a result", as_title)
    warnings.append(f"Line {first.line}, {shown}, is taken for {taken}. If not, give {other}.")
    return title


def _reads_like_the_rest(results: list[ReadRow]) -> bool:
    """All are sentences, and they end with full stops or number just as a die does."""
    texts = [result.text for result in results]
    if all(text.endswith((".", "!")) for text in texts):
        return True
    wordy = [len(text.split()) > 2 for text in texts]
    sentences = wordy[0] and not texts[0].istitle() and sum(wordy) * 2 > len(texts)
    return sentences and len(texts) in REAL_DICE[2:]
