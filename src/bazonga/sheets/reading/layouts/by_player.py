"""A row for each player, under a row of rounds or without any header.

Player,Round 1,Round 2         Ann: 0, 24
Ann,0,24                       Ben: 37, 0
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from bazonga._words.phrase import say
from bazonga.errors import Code
from bazonga.rules.house_rules import Rules
from bazonga.sheets.cells import Cell, read_cell
from bazonga.sheets.reading.ledger import Ledger
from bazonga.sheets.reading.sources.grid import SAMPLE, Row
from bazonga.sheets.reading.sources.typed import without_bullet
from bazonga.sheets.reading.table import Column, Layout, Table, check_area, names_a_round
from bazonga.sheets.vocabulary import CORNERS, TITLES, Heading

_ABOUT_THE_ROUNDS = {Heading.CONTRACT, Heading.DEALER, Heading.DATE}
_AROUND_A_NAME = re.compile(  # "1. Ann:", "Ann ...", a medal, or the stars of "*Ann*"
    r"^(?:\d\d?[.)] |[\U0001f947-\U0001f949] ?)(?=\*?[^\W\d])| ?(?:[:=]|\.\.+| -)$"
    r"|(?<!\S)\*(?=\w[^*]*\*)|(?<=\w)\*(?=:|$)"
)


def heads(row: Row, below: Sequence[Row], rules: Rules) -> bool:
    """Whether a row lists rounds, and a row below it has a name and that player's scores."""
    if not _lists_rounds(row, rules) or not (below := _of_players(below)):
        return False
    row = _with_a_corner(row)
    rounds = [index for index, cell in enumerate(row.cells) if cell.label][:SAMPLE]
    name = below[0].at(_name_column(row, below[0]))
    if not name.is_name:
        return False
    if row.column_headed(Heading.PLAYER) is None:
        starts_a_round = name.is_out or (name.label and name.label.number in {None, 1})
        if starts_a_round and all(row.cells[index].is_name for index in rounds):
            return False  # players named I and V, over a round named I
        if len(rounds) == 1 and row.column_headed(Heading.TOTAL) is None:
            # It may be a title or an empty round, so someone must go out.
            scores = [under.at(rounds[0]) for under in below]
            has_two = sum(cell.fills_a_round for cell in scores[:2]) == 2
            return has_two and any(cell.is_out for cell in scores)
    cells = [below[0].at(index) for index in rounds]
    words = sum(not (cell.fills_a_round or cell.is_blank) for cell in cells)
    return words < min(2, len(cells))


def _of_players(rows: Sequence[Row]) -> list[Row]:
    return [row for row in rows if row.filled[0].heading not in _ABOUT_THE_ROUNDS]


def _with_a_corner(header: Row) -> Row:
    lacks_one = header.cells[0].label and not header.has_corner
    return header.pushed() if lacks_one else header


def _lists_rounds(row: Row, rules: Rules) -> bool:
    cells = [cell for cell in row.filled[:SAMPLE] if not cell.heading]
    if cells and not cells[0].label:
        del cells[0]  # a title in the corner
    labels = [cell for cell in cells if cell.label]
    if 2 * len(labels) <= len(cells) or any(cell.points == 0 for cell in cells):
        return False
    if row.column_headed(Heading.PLAYER) is not None:
        return True
    numbers = sorted(cell.points or 0 for cell in labels if not names_a_round(cell, rules))
    if names_a_round(labels[0], rules):  # "R1,37,85" is a round, but "3+3,4" is two contracts
        sizes = {spec.sets for spec in rules.rounds} if labels[0].terms else set()
        return all((number,) in sizes for number in numbers)
    is_summary = row.filled[0].heading not in {None, *CORNERS, *TITLES}  # as "Buys,1,2,3" is
    counts_up = numbers == list(range(numbers[0], numbers[0] + len(numbers)))
    return not is_summary and counts_up and (numbers[0] == 1 or row.has_corner)


def _name_column(header: Row, first: Row) -> int:
    named = header.column_headed(Heading.PLAYER)
    if named is not None:
        return named
    rounds = next((index for index, cell in enumerate(header.cells) if cell.label), 1)
    before = (index for index in range(rounds) if not header.cells[index].heading)
    return next((index for index in before if first.at(index).is_name), max(rounds - 1, 0))


def table(header: Row, body: Sequence[Row], rules: Rules, ledger: Ledger) -> Table:
    """The table, turned on its side."""
    first = next(iter(_of_players(body)), header)
    header = _with_a_corner(header)
    return _turned(header, body, _name_column(header, first), ledger)


def _turned(header: Row, body: Sequence[Row], names: int, ledger: Ledger) -> Table:
    """The table of some rows that each have a name in this column."""
    width = max(len(row.cells) for row in (header, *body))
    check_area(len(body), width)
    heads = {index: header.at(index) for index in range(width)}
    # Left of the names, a column without a heading numbers the rows.
    apart = {i for i, c in heads.items() if c.heading in CORNERS or (i < names and not c.text)}
    kept = [index for index in heads if index != names and index not in apart]
    ledger.use(heads[names])
    named = (row for row in (header, *body) if row.at(names).text)
    ledger.excuse(*(row.at(index) for row in named for index in apart - {names}))

    is_labelled = any(heads[index].label for index in kept)
    corner = read_cell("Round" if is_labelled else "", header.line)
    columns = [Column(corner, [heads[index] for index in kept])]
    rounds = [index for index in kept if heads[index].label or not is_labelled]
    is_adjacent, is_one_round = True, any(_count(row) == 1 for row in body[:1])
    for row in body:
        name, scores = row.at(names), [row.at(index) for index in rounds]
        is_adjacent = row is body[0] or (is_adjacent and not row.follows_gap)
        if row.is_ruled and not name.text:
            ledger.excuse(*row.filled)  # the sum of each round
        elif _is_a_column(name, scores, row, is_adjacent, is_one_round, ledger):
            head = read_cell(_AROUND_A_NAME.sub("", name.text), name.line, name.column)
            columns.append(Column(head, [row.at(index) for index in kept]))
            is_adjacent = True
        else:
            if is_one_round:  # "de Wit 61" or "May 16" may be a player
                ledger.doubt_numbers(row.filled, row, least=0 if name.is_date else 1)
            is_adjacent = False
    return Table(columns, [header.line] * len(kept), [False] * len(kept))


def _is_a_column(
    name: Cell, scores: list[Cell], row: Row, is_adjacent: bool, is_one_round: bool, ledger: Ledger
) -> bool:
    """A name with empty cells after it is a player who has no scores, or a short note."""
    if any(cell.fills_a_round for cell in scores) or (name.heading and len(row.filled) > 1):
        is_apart = not (is_adjacent or _has_a_bullet(row))
        is_phrase = " " in name.text and is_apart and len(row.filled) < 3
        if is_phrase and is_one_round and name.text.istitle() and not name.is_date:  # "Big Al 17"
            sentence = say("all of {player:quoted} is read as the name of a player.")
            ledger.warn(Code.DOUBTFUL_PLAYER, row.line, sentence.given(player=name.text.strip(":")))
            return True
        return not (name.is_date or is_phrase) or any(cell.is_out for cell in scores)
    may_be_name = len(row.cells) > 1 and name.text.istitle() and name.text.count(" ") < 2
    may_be_name &= not name.is_date and all(cell.is_blank for cell in scores)
    if may_be_name and not is_adjacent:
        sentence = say("{text:quoted} has no scores, and is read as a note.", text=name.text)
        ledger.warn(Code.DOUBTFUL_PLAYER, row.line, sentence)
    return may_be_name and is_adjacent


def _starts(rows: Sequence[Row]) -> Iterator[int]:
    """The first row of each game. After a break, a name that comes again starts the next."""
    lines = [i for i, row in enumerate(rows) if _is_a_player(row, rows[i + 1 : i + 2])]
    numbers = [cell.label and cell.label.number for cell in (rows[i].filled[0] for i in lines)]
    has_a_name = any(not (rows[i].filled[0].label or rows[i].filled[0].heading) for i in lines)
    if len(lines) < 2 or (numbers[:2] == [1, 2] and not has_a_name):
        return  # "I" and "II" are rounds, whose header was not found
    runs: dict[int, set[str]] = {}  # the names on adjacent lines, by the first of those lines
    for before, index in pairwise([-2, *lines]):
        if rows[index].follows_gap or index > before + 1:
            names = runs[index] = set()
        names.add(rows[index].filled[0].key)
    seen: set[str] = set()
    for index, names in runs.items():
        if not seen or seen & names:
            seen = set()
            yield index
        seen |= names


def has_a_name_and_scores(row: Row) -> bool:
    """Whether a row starts with something that is no score, and goes on with scores."""
    name, *scores = row.filled
    if not scores or row.is_recut or name.is_date or not (name.is_name or name.heading):
        return False
    return (scores[0].fills_a_round or scores[0].is_blank) and not name.is_sure_score


def _is_a_player(row: Row, following: Sequence[Row]) -> bool:
    """A known word must go out or fit the next line, since ``Table 4`` may be a title."""
    name = row.filled[0]
    is_plain = not name.heading or (name.is_name and any(cell.is_out for cell in row.filled))
    fits = any(_count(each) == _count(row) for each in following if not each.follows_gap)
    return has_a_name_and_scores(row) and (is_plain or fits)


def _has_a_bullet(row: Row) -> bool:
    return without_bullet(row.typed) != row.typed


def _count(row: Row) -> int:
    return sum(cell.fills_a_round or cell.is_blank for cell in row.filled[1:])


def _table_without_header(header: Row, body: Sequence[Row], rules: Rules, ledger: Ledger) -> Table:
    """The table, turned on its side. The header is an empty row."""
    first, *rest = body[:3]
    stands_apart = [row.follows_gap for row in rest] == [True, False]
    is_bare = re.fullmatch(r"[^:]* [1-9]\d*", first.text) and not _has_a_bullet(first)
    if _count(first) == 1 and stands_apart and is_bare:
        body = body[1:]  # a title such as "Natale 25", which the ledger reports
    ledger.doubt_title(first.line - 1, _count(first))  # "Eve 16, close one" may be a player
    return _turned(header, body, body[0].filled[0].column, ledger)


LAYOUT = Layout(table, heads)
WITHOUT_HEADER = Layout(_table_without_header, starts=_starts)
