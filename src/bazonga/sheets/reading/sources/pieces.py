"""Cutting one line at its spaces: two always part cells, and one does between scores."""

from __future__ import annotations

import re
from itertools import groupby
from typing import NamedTuple, TypeAlias

from bazonga._text import width
from bazonga.sheets.cells import Cell, is_ruling, read_cell
from bazonga.sheets.reading.sources.typed import is_remark
from bazonga.sheets.vocabulary import KNOWN, Heading, Word

_ROUND, _SET, _OF = map(KNOWN.pattern, (Word.ROUND, Word.SET, Word.OF))
_NUMBER = f"(?:{'|'.join(word for word in KNOWN.numbers if word != 'a')})"
_LONG_HEADINGS = sorted((word for word in KNOWN.headings if " " in word), key=len, reverse=True)
_PHRASES = re.compile(r"\S+(?: \S+)*")
# What stays in one piece although it has a space in it, and then any other word.
_WORDS = re.compile(
    rf"(?:(?!r ){_ROUND} (?:\d+|{_NUMBER})"
    rf"|(?:\d+[^\d\s]+|{_NUMBER}|{KNOWN.pattern(Word.LAST)}) {_ROUND}"
    rf"|\w+ {_SET} {_OF} \w+|{'|'.join(map(re.escape, _LONG_HEADINGS))})[:.)]?(?!\S)"
    r"|(?:\w+(?: \+ \w+)+|= \d+|\d+ \(?(?:bazonga|b|\*)\)?)(?!\S)|\S+?:(?=\d+(?!\S))(?<!\d:)|\S+",
    re.IGNORECASE,
)
_SUMMARIES = {Heading.TOTAL, Heading.BUYS}


class Piece(NamedTuple):
    """A stretch of a line, and the columns of the screen that it takes up."""

    cell: Cell
    start: int
    end: int


Pieces: TypeAlias = list[Piece]


def words_of(line: str) -> Pieces:
    """Each word of a line."""
    return _find(_WORDS, line, 0)


def pieces_of(line: str, least_scores: int = 2) -> Pieces:
    """The cells of a line. Single spaces part cells where so many scores stand side by side."""
    if is_ruling(line):
        return []
    phrases, pieces = _find(_PHRASES, line, 0), []
    for phrase in phrases:
        cell = phrase.cell
        is_one_cell = cell.is_known and not _has_remark(cell) and len(phrases) > 1
        if is_one_cell or (" " not in cell.text and ":" not in cell.text):
            pieces.append(phrase)
        else:
            words = _find(_WORDS, phrase.cell.text, phrase.start)
            is_header = is_rounds_header(words) and not phrase.cell.is_date
            pieces += words if is_header else _around_scores(words, least_scores) or [phrase]
    return pieces


def _has_remark(cell: Cell) -> bool:
    return cell.label is not None and cell.label.has_remark


def is_rounds_header(pieces: Pieces) -> bool:
    """Whether the pieces are headings and the labels of the rounds, from the first on."""
    cells = [piece.cell for piece in pieces if not piece.cell.heading]
    if not cells or not all(cell.label for cell in cells):
        return False
    numbers = [cell.points for cell in cells if cell.points is not None]
    counts_up = numbers == list(range(1, len(numbers) + 1))
    return bool(cells[0].terms) or counts_up


def _find(pattern: re.Pattern[str], text: str, start: int) -> Pieces:
    pieces, done = [], 0
    for match in pattern.finditer(text):
        start += match.start() - done
        end = start + (len(match[0]) if match[0].isascii() else max(width(match[0]), 1))
        pieces.append(Piece(read_cell(match[0]), start, end))
        start, done = end, match.end()
    return pieces


def _around_scores(words: Pieces, least: int) -> Pieces:
    """The words before some scores, each score, and the remark after them. Or else nothing."""
    start = 0
    for is_score, group in groupby(
        words, lambda word: word.cell.fills_a_round or word.cell.is_blank
    ):
        run = list(group)
        before, after = words[:start], words[start + len(run) :]
        start += len(run)
        # A letter alone is a card, but is more often a word: "a 10 in hand".
        sure = sum(word.cell.score is None or word.cell.is_sure_score for word in run)
        is_led = len(before) == 1 and _leads_scores(before[0].cell) and not after
        if not is_score or not any(word.cell.is_sure_score for word in run):
            continue
        if sure >= 2 or is_led or (not after and (len(run) > 1 or (before and least == 1))):
            if after and not is_remark(after[0].cell.text):
                run, after = run[:-1], [run[-1], *after]
            return [*_lead(before), *run, *_joined(after)]
    return []


def _leads_scores(cell: Cell) -> bool:
    return cell.heading in _SUMMARIES or (cell.text.endswith(":") and not cell.heading)


def _lead(words: Pieces) -> Pieces:
    """What stands before the scores. A label is a cell, and so is a name of several words."""
    pieces = []
    for is_label, group in groupby(words, lambda word: word.cell.label is not None):
        run = list(group)
        pieces += run if is_label else _joined(run)
    return pieces


def _joined(words: Pieces) -> Pieces:
    text = " ".join(word.cell.text for word in words)
    return [Piece(read_cell(text), words[0].start, words[-1].end)] if words else []
