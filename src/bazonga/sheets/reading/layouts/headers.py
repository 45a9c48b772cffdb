"""What the layouts share: how a header is cut, how cells stand under it, and what is a name."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice, pairwise

from bazonga._words.phrase import say
from bazonga._words.text import width
from bazonga.errors import Code
from bazonga.rules.house_rules import MAX_ROUNDS, Rules
from bazonga.sheets.cells import Cell, has_digit, plain_text, read_cell
from bazonga.sheets.cures import players_argument
from bazonga.sheets.labels import Label
from bazonga.sheets.reading.grid import Row, Span
from bazonga.sheets.reading.table import Options, Table, key_of, name_in, names_the_first_round
from bazonga.sheets.reading.typed import header_splits
from bazonga.sheets.vocabulary import KNOWN
from bazonga.sheets.vocabulary.kinds import SUMMARIES, Heading, Word

GAME_TITLE = re.compile(
    rf"\b{KNOWN.pattern(Heading.GAME)}\W*(?:n\W+)?(?:\d|{'|'.join(KNOWN.numbers)})\b"
    rf"|\b{KNOWN.pattern(Heading.GAME)}\W*\d|\b{KNOWN.pattern(Word.NEW_GAME)}\b"
    rf"|(?:second|third|2nd|3rd|seconda|terza) {KNOWN.pattern(Heading.GAME)}"
)
TITLE_WORD = KNOWN.finder(
    Word.TITLE, Word.NEW_GAME, Heading.GAME, Heading.DATE, Heading.BAZONGA, Heading.SCORE
)
_SENTENCE_WORD = KNOWN.finder(Word.CHANGE, Word.UPSET)
_SMALL_WORD = KNOWN.finder(Word.RESULT, Word.TITLE)  # in a name only with a capital
_COUNTED = re.compile(
    rf"{KNOWN.pattern(Heading.GAME, Heading.SCORE)}\W*(?:{KNOWN.pattern(Word.ROUND)}\W*)?(\d\d?)"
)
_MOST_WORDS = 4  # in a typed name


def splits_of(row: Row, options: Options) -> Iterator[Row]:
    """The ways to read a row as a header. A typed line has several, and any other row one."""
    if not row.typed:
        yield row
        return
    for cells, spans in _splits(row.typed, row.line, tuple(options.players.values())):
        yield row.with_cells(list(cells), spans)


@lru_cache(maxsize=16)  # each layout asks about the same few lines
def _splits(
    typed: str, line: int, players: tuple[str, ...]
) -> list[tuple[list[Cell], tuple[Span, ...]]]:
    splits = []
    for spans in dict.fromkeys(map(tuple, header_splits(typed, players))):
        texts = [typed[slice(*span)].strip(" ,") for span in spans]
        if len(texts) > 1 and all(texts):
            cells = [read_cell(text, line, column) for column, text in enumerate(texts)]
            splits.append((cells, spans))
    return splits


def is_capitalised(cells: Sequence[Cell]) -> bool:
    """Whether no cell starts with a small letter, as no name does and most chatter does."""
    return not any(cell.text[:1].islower() for cell in cells)


def column_headed(header: Row, *headings: Heading) -> int | None:
    """The first column with the first of these headings that a header has."""
    for heading in headings:
        for column, cell in enumerate(header.cells):
            if cell.heading is heading:
                return column
    return None


def as_round(cell: Cell) -> Cell:
    """A cell in the place of a round's label, where ``Game 2`` and ``Score 2`` are labels too."""
    counted = cell.label is None and not cell.score and _COUNTED.fullmatch(plain_text(cell.text))
    return cell._replace(label=Label(int(counted[1])), heading=None) if counted else cell


def could_be_a_name(cell: Cell, is_typed: bool) -> bool:
    """Whether a cell before a score could be a name. Typed chatter such as ``it was`` is not."""
    if not cell.is_name or cell.is_out or cell.is_date or cell.points is not None:
        return False
    if not is_typed:
        return True
    words = plain_text(cell.text).split()
    return (
        len(words) <= _MOST_WORDS
        and not (cell.text.startswith("(") or cell.text[0].isdigit() or cell.text.endswith("?"))
        and words[-1] not in {*KNOWN.words[Word.AT], "in"}
        and not _SENTENCE_WORD.search(" ".join(words))
        and not (words[1:] and _SMALL_WORD.search(cell.text))
    )


def sealed(rows: Sequence[Row], index: int) -> tuple[Row, int] | None:
    """The header and size of a game with both a Buys and a Total row, as ``to_csv`` writes one.

    A column with a number in both rows is a player's, and all of its heading is the name.
    """
    header = rows[index]
    if header.typed or header.cells[0].heading is not Heading.ROUND:
        return None
    buys = None
    for size, row in enumerate(islice(rows, index + 1, index + 20 * MAX_ROUNDS), 2):
        label = row.cells[0]
        if label.heading is Heading.BUYS:
            buys = row
        elif label.heading is Heading.TOTAL and buys:
            named = _with_sealed_names(header, buys, row)
            return (named, size) if sum(c.is_sure_name for c in named.cells) > 1 else None
        elif label.heading not in SUMMARIES and label.points is None:
            break
    return None


def _with_sealed_names(header: Row, buys: Row, totals: Row) -> Row:
    counts = {
        column: count
        for column, head in enumerate(header.cells)
        if head.is_name and totals.at(column).points is not None
        if (count := buys.at(column).points) is not None
    }
    grand_total = sum(totals.at(column).points or 0 for column in counts)
    cells = list(header.cells)
    for column, count in counts.items():
        # A spreadsheet's "Round total" may add up the buys too. Without buys, its total shows it.
        is_a_sum = len(counts) > 2 and 2 * count == sum(counts.values())
        is_a_sum &= count > 0 or 2 * (totals.at(column).points or 0) == grand_total
        if not (cells[column].heading is Heading.ROUND_SUM and is_a_sum):
            cells[column] = cells[column].as_name()
    return header.with_cells(cells)


def without_remarks(cells: Sequence[Cell]) -> Sequence[Cell]:
    """The cells of a row, but for any words after its last score."""
    end = len(cells)
    while end and not (cells[end - 1].fills_a_round or cells[end - 1].is_blank):
        end -= 1
    return cells[:end]


def aligned(cells: Sequence[Cell], row: Row, header: Row) -> list[Cell] | None:
    """Put the cells of a typed row under the headings that they line up with, if they all do."""
    if not (row.spans and header.spans) or "  " not in row.typed.rstrip() + header.typed.rstrip():
        return None
    columns = [_shown(span, header) for span in header.spans]
    placed = [Cell(row.line, 0)] * len(columns)
    last = -1
    for cell in cells:
        start, end = _shown(row.spans[cell.column], row)
        under = [n for n, (left, right) in enumerate(columns) if start < right and left < end]
        if not under and cell.is_prose:
            continue
        if not under or under[0] <= last or (under[1:] and not cell.is_prose):
            return None
        last = under[0]
        left, right = columns[last]
        if (start - left) * (right - end) < 0 and cell.is_figure:  # it sticks out on one side
            return None
        placed[last] = cell
    return placed


def _shown(span: Span, row: Row) -> Span:
    """A span in the columns of a screen, where some characters take two."""
    return width(row.typed[: span[0]]), width(row.typed[: span[1]])


def split_by_game(header: Row, body: Sequence[Row], rules: Rules) -> list[tuple[list[Row], bool]]:
    """The rows of each game, where a Game or a Date column tells games apart.

    With each comes whether it is surely a new game. A date may change in the middle of one.
    """
    column = column_headed(header, Heading.GAME, Heading.DATE)
    rounds = column_headed(header, Heading.ROUND, Heading.CONTRACT)
    if column is None:
        return [(list(body), True)]
    scored = [row for row in body if row.figures and not row.filled[0].heading]
    # Only in a whole row is it sure which cell stands under the heading.
    whole = (row for row in scored if not row.typed or len(row.cells) == len(header.cells))
    marks = [row.at(column) for row in whole]
    keys = [cell.key for cell in marks if not cell.is_blank]
    if rounds is None and len(set(keys)) == len(marks):  # they are the labels of the rounds
        return [(list(body), True)]
    firsts = {
        cell.line
        for above, cell in pairwise(cell for cell in marks if not cell.is_blank)
        if cell.key != above.key
    }
    games: list[list[Row]] = [[]]
    for row in body:
        is_later_round = rounds is not None and not names_the_first_round(row.at(rounds), rules)
        if row.line in firsts and row.figures[1:] and not is_later_round:
            games.append([])
        games[-1].append(row)
    return [(rows, header.cells[column].heading is Heading.GAME) for rows in games]


def doubt_title(rows: Sequence[Row], index: int, table: Table, options: Options) -> None:
    """Refuse a table if the line above it could as well hold the players' names."""
    row = rows[index]
    if options.players or not index or row.follows_gap:
        return
    above = rows[index - 1]
    keys = set(map(key_of, table.heads))

    if has_digit(above.text) or TITLE_WORD.search(plain_text(above.text)):
        return
    is_a_list = any(head.line != row.line for head in table.heads)
    for split in splits_of(above, options):
        cells = split.filled
        if is_a_list and above.typed and not re.search("[,;/]|  ", above.typed.strip()):
            break  # any title has a few words
        if (
            len(cells) == len(row.filled if is_a_list else table.heads)
            and keys.isdisjoint(map(key_of, cells))
            and all(cell.is_prose for cell in cells[1:])
            and (is_capitalised(cells) or not is_capitalised(table.heads))
        ):
            sentence = say(
                "this line and the one above could each hold the players' names. "
                "If they are {players:quoted}, pass {argument}.",
                players=[name_in(head) for head in table.heads[:9]],
                argument=players_argument(map(name_in, table.heads[:9])),
            )
            table.ledger.refuse(Code.DOUBTFUL_PLAYER, row.line, sentence)
            return
