"""Which of the columns that are headed with a name are players."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from bazonga._words.phrase import Phrase, say
from bazonga.rules import Rules
from bazonga.sheets.cells import Cell
from bazonga.sheets.names import key_of
from bazonga.sheets.reading.ledger import Ledger
from bazonga.sheets.reading.table import Column
from bazonga.sheets.vocabulary import KNOWN, Heading, Word
from bazonga.verdict import Code

ROUNDS_FOR_A_PATTERN = 4  # in fewer, a player's scores may fall into one by chance
MAX_COMPARED = 30  # columns; comparing each with the rest takes long, and no family has more
_PLACEHOLDERS = {*KNOWN.words[Heading.PLAYER], "p"}


class Evidence(NamedTuple):
    """The rows of a table that are rounds, its other rows by their headings, and the rules."""

    rounds: Sequence[int]
    summaries: Mapping[Heading, int]
    rules: Rules


def choose_players(
    candidates: Sequence[Column], evidence: Evidence, wanted: Collection[str] | None, ledger: Ledger
) -> tuple[list[Column], list[Column]]:
    """The players, and those of them who are not players for certain."""
    if wanted is not None:
        return [column for column in candidates if key_of(column.head) in wanted], []
    zeros = [sum(each.cells[row].points == 0 for each in candidates) for row in evidence.rounds]
    is_played = any(_has_points(column, evidence) for column in candidates)
    columns = [c for c in candidates if not (is_played and _is_unused(c, zeros, evidence))]
    certain = _certain(columns, evidence)
    if any(id(column) not in certain and column.head.heading for column in columns):
        columns = [column for column in columns if id(column) in certain or not column.head.heading]
        certain |= _certain(columns, evidence)  # a column that is gone may have hidden an only 0

    players = list(columns)
    for column in reversed([column for column in columns if id(column) not in certain]):
        doubt = _without_scores(column, evidence)
        if not doubt and 2 < len(players) <= MAX_COMPARED:
            others = [each for each in players if each is not column]
            doubt = _like_a_heading(column, others) or _without_total(column, others, evidence)
            doubt = doubt or _in_a_pattern(column, others, evidence, ledger)
        if doubt:
            players = [each for each in players if each is not column]
            if not all(cell.is_date or cell.is_blank for cell in column.cells):
                sentence = doubt.given(text=column.head.text)
                ledger.warn(Code.DOUBTFUL_PLAYER, column.head.line, sentence)
    return players, [column for column in players if id(column) not in certain]


def _has_points(column: Column, evidence: Evidence) -> bool:
    cells = (column.cells[row] for row in evidence.rounds)
    return any(cell.score and cell.points != 0 for cell in cells)


def _is_unused(column: Column, zeros: Sequence[int], evidence: Evidence) -> bool:
    """Whether it is the ``Player 4`` of a template, with only blanks or a 0 that others have."""
    words = column.head.words
    if len(words) != 2 or not words[1].isdigit() or words[0] not in _PLACEHOLDERS:
        return False
    cells = (column.cells[row] for row in evidence.rounds)
    pairs = zip(cells, zeros, strict=True)
    return all(cell.is_blank or (cell.points == 0 and count > 1) for cell, count in pairs)


def _certain(columns: Sequence[Column], evidence: Evidence) -> set[int]:
    """The identity of each column that has a round's only 0, a Bazonga or a cell of buys."""
    certain = set()
    numbers = [_numbers(column, evidence) for column in columns]
    are_running = all(_never_falls(each) for each in numbers)
    for index, row in enumerate(evidence.rounds):
        out = [column for column in columns if column.cells[row].points == 0]
        out = out or [column for column in columns if Word.CROSS in column.cells[row].says]
        if are_running and index and not out:  # a running total stands still for going out
            pairs = zip(columns, numbers, strict=True)
            out = [column for column, own in pairs if own[index] and own[index] == own[index - 1]]
        if len(out) == 1:
            certain.add(id(out[0]))
    buys = [
        row for kind, row in evidence.summaries.items() if kind in {Heading.BUYS, Heading.BUYS_LEFT}
    ]
    for column in columns:
        scores = (column.cells[row].score for row in evidence.rounds)
        has_buys = any(column.cells[row].points is not None for row in buys)
        if has_buys and column.head.heading and _sums_the_others(column, columns, evidence, buys):
            continue
        if has_buys or column.standing or any(score and score.bazonga for score in scores):
            certain.add(id(column))
    return certain


def _never_falls(numbers: Sequence[int | None]) -> bool:
    return all(before <= after for before, after in pairwise(filter(None, numbers)))


def _sums_the_others(
    column: Column, columns: Sequence[Column], evidence: Evidence, buys: Sequence[int]
) -> bool:
    """A column such as ``Round total`` may add up the buys as it does the scores."""
    if not (2 < len(columns) <= MAX_COMPARED and len(evidence.rounds) > 1):
        return False
    others = [each for each in columns if each is not column]
    return all(
        column.cells[row].points == sum(each.cells[row].points or 0 for each in others)
        for row in (*evidence.rounds, *buys)
    )


def _numbers(column: Column, evidence: Evidence) -> list[int | None]:
    return [column.cells[row].points for row in evidence.rounds]


def _without_scores(column: Column, evidence: Evidence) -> Phrase | None:
    cells = [column.cells[row] for row in evidence.rounds]
    words = [cell for cell in cells if not cell.is_blank]
    if any(map(_is_meant_as_a_score, words)) or not words:
        return None
    if len(cells) < 2 and not words[0].is_date:
        return None
    return say("{text:quoted} has no scores, so is not read as a player.")


def _is_meant_as_a_score(cell: Cell) -> bool:
    return cell.fills_a_round or (cell.score is not None and not cell.is_date)


def _like_a_heading(column: Column, others: Sequence[Column]) -> Phrase | None:
    """``Cards needed`` starts with a heading. ``Cy score`` beside ``Ann score`` is a player."""
    kinds = {each.head.part[1] for each in others if each.head.part}
    if column.head.part is None or column.head.part[1] in kinds:
        return None
    return say(
        "{text:quoted} is like a heading, so is not read as a player. "
        "If it is one, name the players with players= (--player)."
    )


def _without_total(column: Column, others: Sequence[Column], evidence: Evidence) -> Phrase | None:
    row = evidence.summaries.get(Heading.TOTAL)
    if row is None or not column.cells[row].is_blank:
        return None
    has_scores = any(column.cells[each].is_figure for each in evidence.rounds)
    if not has_scores or 2 * sum(each.cells[row].is_figure for each in others) <= len(others):
        return None
    return say(
        "{text:quoted} has no total, so is not read as a player. "
        "If it is one, name the players with players= (--player)."
    )


def _in_a_pattern(
    column: Column, other_columns: Sequence[Column], evidence: Evidence, ledger: Ledger
) -> Phrase | None:
    """Why a column is no player's, if it follows a pattern for long enough; else perhaps warn."""
    own, *others = (_numbers(each, evidence) for each in (column, *other_columns))
    played = [i for i in range(len(own)) if any(each[i] for each in others)]  # not a template's
    numbers = [number for i in played if (number := own[i]) is not None]
    if len(numbers) < max(len(played), 2):
        return None
    table = [[each[i] or 0 for i in played] for each in others]
    if not any(numbers == pattern for pattern in _patterns(numbers, table, evidence.rules)):
        return None
    if len(numbers) >= ROUNDS_FOR_A_PATTERN:
        return say(
            "{text:quoted} is the same in each round, or follows from the contracts or the other "
            "columns, so is not read as a player. "
            "If it is one, name the players with players= (--player)."
        )
    if len(set(numbers)) > 1 or numbers[0] == evidence.rules.hand_size:
        sentence = say(
            "{player:quoted} is read as a player, but its numbers follow a pattern. "
            "If it is none, name the players with players= (--player).",
            player=column.head.text,
        )
        ledger.warn(Code.DOUBTFUL_PLAYER, column.head.line, sentence)
    return None


def _patterns(own: list[int], others: list[list[int]], rules: Rules) -> Iterator[list[int]]:
    """What a column would hold if it were worked out, and not scored."""
    steps = {after - before for before, after in pairwise(own)}
    if len(steps) == 1 and (steps == {0} or (len(own) > 2 and steps <= {1, -1})):
        yield own
    contracts = [spec.sets for spec in rules.rounds[: len(own)]]
    for measure in sum, len, max:
        yield list(map(measure, contracts))
    rounds = list(zip(*others, strict=True))
    yield list(map(sum, rounds))
    yield list(accumulate(map(sum, rounds)))
    if len(own) >= ROUNDS_FOR_A_PATTERN:
        yield list(map(max, rounds))
        yield [min(filter(None, each), default=0) for each in rounds]
        yield [round(sum(each) / len(each)) for each in rounds]
        yield from (list(accumulate(column)) for column in others)
