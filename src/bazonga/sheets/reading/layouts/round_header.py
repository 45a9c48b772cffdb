"""Finding the row of names that stands above a table of rounds."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise, takewhile

from bazonga.sheets.cells import Cell, plain_text, understand
from bazonga.sheets.reading.grid import Row
from bazonga.sheets.reading.layouts.headers import (
    TITLE_WORD,
    aligned,
    as_round,
    is_capitalised,
    splits_of,
)
from bazonga.sheets.reading.table import Options, key_of, names_the_first_round
from bazonga.sheets.vocabulary.kinds import SUMMARIES, Heading

CORNERS = {Heading.ROUND, Heading.CONTRACT}
OVER_WORDS = {Heading.DEALER, Heading.WHO_OR_WHERE, Heading.NOTES}
_LOOK_AHEAD = 6  # rows under a header by which it is judged
_MOST_NOTES = 3  # between a header and its first round


def find(
    rows: Sequence[Row], index: int, above: Row | None, options: Options
) -> tuple[Row, int] | None:
    """A row as a header, if it is one, and how many rows there are down to its first scores.

    ``above`` is the header of the table that the row stands in.
    """
    first = rows[index].filled[0]
    is_a_number = first.is_figure and not first.text.isalpha()
    if first.points is not None or (rows[index].typed and is_a_number):
        return None
    below = rows[index + 1 : index + 1 + _LOOK_AHEAD]
    header = _fitting(rows[index], below, options)
    if header is None:
        return None
    notes = list(takewhile(lambda row: not has_scores(row), below))
    is_empty = len(notes) > _MOST_NOTES or len(notes) == len(below)
    if above and not is_empty and _is_chatter(header, below[len(notes)], above, options):
        return None
    for offset, row in enumerate(notes[: _MOST_NOTES + 1], 1):
        if _is_likelier(row, below[offset:], header, options):
            return None
    return header, 1 if is_empty else len(notes) + 2


def _is_likelier(row: Row, below: Sequence[Row], header: Row, options: Options) -> bool:
    """Whether a row under a header is the real one, and the header only a title."""
    rival = _fitting(row, below, options)
    if rival and _likelihood(rival) >= _likelihood(header):
        return True
    splits = (split for split in splits_of(row, options) if _has_names(split, options))
    return any(_likelihood(split) > _likelihood(header) for split in splits)


def _likelihood(header: Row) -> tuple[bool, ...]:
    """What makes one of two rows the header. If nothing does, it is the lower one."""
    return not header.typed, has_corner(header), is_capitalised(header.filled)


def has_corner(header: Row) -> bool:
    """Whether a header has a heading such as Round, which no title has beside names."""
    first, *others = header.filled[:12]
    # "No" heads the numbers of the rounds only at the start.
    return first.heading in CORNERS or any(c.heading in CORNERS and not c.says for c in others)


def has_scores(row: Row) -> bool:
    """Whether a row could be a round under a header of names."""
    first = row.filled[0]
    scores = [cell for cell in row.figures if not cell.is_worded_label]
    named = sum(name.is_prose and cell.fills_a_round for name, cell in pairwise(row.cells))
    if first.heading in CORNERS or (row.typed and named > 1):
        return False  # a header, or "Round 1: Ann 0, Ben 37"
    if first.is_prose and not first.is_date:
        return len(scores) > 1
    return bool(scores) and (len(row.cells) > 1 or row.typed.startswith(" "))


def is_subheader(row: Row) -> bool:
    """Whether a row says what each player's columns hold, as ``,Score,Total,Score,Total`` does."""
    headings = [cell.heading for cell in row.filled]
    return len(headings) > 3 and all(headings) and len(set(headings)) < len(headings) - 1


def starts_with_a_label(row: Row, options: Options) -> bool:
    """Whether the first row of scores starts with its round's label, and not with a score."""
    first = as_round(row.cells[0])
    return first.is_worded_label or names_the_first_round(first, options.rules)


def is_corner(cell: Cell) -> bool:
    """Whether the first word of a typed header stands over the labels, and is no name."""
    return bool(cell.heading or cell.is_date or TITLE_WORD.fullmatch(plain_text(cell.text)))


def _fitting(row: Row, below: Sequence[Row], options: Options) -> Row | None:
    """The way to cut a row that gives each score below it a name."""
    scored = list(filter(has_scores, below))
    if not any(map(has_scores, below[: _MOST_NOTES + 1])):
        scored = []
    if not scored and row.typed and "," not in row.typed:
        return None
    splits = [split for split in splits_of(row, options) if _has_names(split, options)]
    for split in splits:
        if scored and _fits(split, scored, options):
            return split
    # The rounds may be faulty, or yet to come. A header that is plainly one lets that be told.
    for split in splits:
        is_plain = not row.typed or "," in row.typed or below[0] is scored[0]
        if is_plain and has_corner(split) and len(split.filled) > 2:
            return split
    return None


def _has_names(split: Row, options: Options) -> bool:
    cells = split.filled[:50]
    if is_subheader(split):
        return False
    if split.typed:
        firsts = (understand(cell.text.split()[0]) for cell in cells if not cell.heading)
        if any(word.heading is Heading.ROUND for word in firsts):
            return False  # "Round Ann" is two cells
    if has_corner(split):
        has_numbers = any(cell.is_figure and not cell.is_name for cell in cells)
        return not split.typed or (len(cells) > 2 and not has_numbers)
    if options.players and not any(key_of(c).startswith((*options.players,)) for c in cells):
        return False
    names = [cell for cell in cells if cell.is_name and not cell.is_date]
    has_numbers = any(cell.is_out or (cell.points and not cell.is_date) for cell in cells[1:])
    return len(names) > 1 and not has_numbers and cells[0].heading not in SUMMARIES


def _fits(split: Row, scored: Sequence[Row], options: Options) -> bool:
    first = as_round(scored[0].filled[0])
    corner = split.cells[0]
    if first.is_prose and not first.is_date and not _may_stand_under(first, split):
        return False  # it is a title above a list of players
    if not split.typed:
        return True
    is_labelled = starts_with_a_label(scored[0], options) or corner.heading in CORNERS
    has_a_corner = is_labelled and is_corner(corner)
    heads = split.cells[has_a_corner:]
    names = sum(not head.heading for head in heads)
    rows = [(row, row.cells[is_labelled:]) for row in scored if not row.cells[0].heading]
    if rows and all(len(cells) == len(heads) for _, cells in rows):
        return True
    for row, cells in rows:
        scores = [cell for cell in cells if cell.is_blank or cell.fills_a_round]
        count = sum(not cell.is_worded_label for cell in scores)
        if names <= count <= len(heads):
            return True
        if count == names - 1 and "  " in split.typed.strip() and aligned(cells, row, split):
            return True
    return False


def _may_stand_under(word: Cell, split: Row) -> bool:
    """Whether a word at the start of a row belongs under a header's first cell."""
    heading = split.cells[0].heading
    if heading in {Heading.DEALER, Heading.WHO_OR_WHERE}:
        is_a_player = any(key_of(cell).startswith(word.key) for cell in split.filled[1:])
        return is_a_player or not split.typed
    is_over_words = heading in {*CORNERS, Heading.GAME, Heading.DATE, Heading.NOTES}
    return not split.typed and (is_over_words or split.cells[0].is_blank)


def _is_chatter(header: Row, first: Row, above: Row, options: Options) -> bool:
    """Whether a row that could be a header is only a remark between the rounds of a table."""
    names = {key_of(cell) for cell in header.filled if cell.is_name and not cell.heading}
    shared = names & set(map(key_of, above.filled))
    if has_corner(header) and len(header.filled) > 2 and is_capitalised(header.filled):
        return False
    if len(shared) > 1 and (is_capitalised(header.filled) or 2 * len(shared) > len(names)):
        return False
    if names_the_first_round(first.cells[0], options.rules):
        return False
    if first.cells[0].is_worded_label or first.cells[0].heading or has_corner(above):
        return True
    is_like_names = is_capitalised(header.filled) or not is_capitalised(above.filled)
    return not is_like_names or (bool(header.typed) and not above.typed)
