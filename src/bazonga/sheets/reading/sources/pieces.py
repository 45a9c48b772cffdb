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
_LONG_HEADING = "|".join(
    re.escape(heading)
    for heading in sorted(KNOWN.headings, key=len, reverse=True)
    if " " in heading
)
_LONG_LABEL = (
    rf"(?!r ){_ROUND} (?:\d+|{_NUMBER})|\w+ {_SET} {_OF} \w+"
    rf"|(?:\d+[^\d\s]+|{_NUMBER}|{KNOWN.pattern(Word.LAST)}) {_ROUND}"
)
_LONG_SCORE = r"\w+(?: \+ \w+)+|= \d+|\d+ \(?(?:bazonga|b|\*)\)?"
_PLACEHOLDER = rf"{KNOWN.pattern(Heading.PLAYER)} \d(?! 2\b)"  # but not in "Player 1 2 3"
_BEFORE_A_REMARK = r"(?<=: )\d+[b*]?(?=, [^\W\d])"  # as 26 is in "Ann: 26, close one"
_BEFORE_A_SCORE = r"\S+?:(?=\d+(?!\S))(?<!\d:)"  # as "Ann:" is in "Ann:0"

_PHRASES = re.compile(r"\S+(?: \S+)*")
_WORDS = re.compile(
    rf"(?:{_LONG_LABEL}|{_PLACEHOLDER}|{_LONG_HEADING})[:.)]?(?!\S)|(?:{_LONG_SCORE})(?!\S)"
    rf"|{_BEFORE_A_SCORE}|{_BEFORE_A_REMARK}|\S+",
    re.IGNORECASE,
)
_NAMES = re.compile(rf"(?:{_PLACEHOLDER}|{_LONG_HEADING})(?!\S)|\S+", re.IGNORECASE)
_SUMMARIES = {Heading.TOTAL, Heading.BUYS}


class Piece(NamedTuple):
    """A stretch of a line, and where it starts and ends."""

    cell: Cell
    start: int
    end: int


Pieces: TypeAlias = list[Piece]


def words_of(line: str) -> Pieces:
    """Each word of a line that may be a header. ``Player 1`` and ``Buys left`` are one each."""
    return _find(_NAMES, line, 0)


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
    if not cells or not all(cell.label and not cell.is_out for cell in cells):
        return False
    is_one_phrase = len(pieces) == 2 and pieces[1].start == pieces[0].end + 1
    if len(cells) == 1 and is_one_phrase:  # as "Player 1" is
        return cells[0].is_worded_label and not cells[0].is_name
    numbers = [cell.points for cell in cells if cell.points is not None]
    counts_up = numbers == list(range(1, len(numbers) + 1))
    return bool(cells[0].terms) or counts_up


def _find(pattern: re.Pattern[str], text: str, offset: int) -> Pieces:
    matches = pattern.finditer(text)
    return [Piece(read_cell(m[0]), offset + m.start(), offset + m.end()) for m in matches]


def on_screen(pieces: Pieces) -> Pieces:
    """The pieces of a line where a terminal shows them, which gives two columns to ``李``."""
    moved, shift = [], 0
    for cell, start, end in pieces:
        wider = max(width(cell.text), 1) - len(cell.text)
        moved.append(Piece(cell, start + shift, end + shift + wider))
        shift += wider
    return moved


def _around_scores(words: Pieces, least: int) -> Pieces:
    """The words before some scores, each score, and the remark after them. Or else nothing."""
    start = 0
    for is_score, group in groupby(words, lambda w: w.cell.fills_a_round or w.cell.is_blank):
        run = list(group)
        before, after = words[:start], words[start + len(run) :]
        start += len(run)
        if is_score and _are_cells(before, run, after, least):
            if after and not is_remark(after[0].cell.text):
                run, after = run[:-1], [run[-1], *after]
            return [*_lead(before), *run, *_joined(after)]
    return []


def _are_cells(before: Pieces, run: Pieces, after: Pieces, least: int) -> bool:
    """Whether some words that could be scores are cells, and not part of a sentence."""
    cells = [word.cell for word in run]
    if not any(cell.is_sure_score or Word.CROSS in cell.says for cell in cells):
        return False
    if len(run) > 1:  # a letter alone is a card, but is more often a word: "a 10 in hand"
        return not after or sum(cell.is_sure_score or not cell.score for cell in cells) > 1
    if not 0 < len(before) < 4:
        return False
    first, last = before[0].cell, before[-1].cell
    if len(before) == 1 and first.heading:
        return not after and (first.heading in _SUMMARIES or (first.is_name and least == 1))
    is_name = len(before) == 1 or all(not word.cell.text[0].islower() for word in before)
    is_name = is_name and not last.text.endswith(",")
    return last.text.endswith(":") or (least == 1 and is_name)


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
