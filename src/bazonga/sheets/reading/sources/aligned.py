"""Splitting columns that are lined up with spaces, where a space may also be inside a cell."""

import re
from collections.abc import Callable, Iterator, Sequence, Set
from itertools import groupby
from typing import NamedTuple, TypeAlias

from bazonga._words.text import width
from bazonga.sheets.cells import Cell, is_ruling, read_cell
from bazonga.sheets.reading.sources.typed import Texts, is_remark
from bazonga.sheets.vocabulary import BUYING, CORNERS, KNOWN, REMARKS, RESERVED, Heading, Word

MAX_COLUMNS = 120

_ROUND, _SET, _OF = map(KNOWN.pattern, (Word.ROUND, Word.SET, Word.OF))
_NUMBER = f"(?:{'|'.join(word for word in KNOWN.numbers if word != 'a')})"
_LONG_HEADING = KNOWN.long_heading_pattern()
_LONG_LABEL = (
    rf"(?!r ){_ROUND} (?:\d+|{_NUMBER})(?: \([^()]*\))?|\w+ {_SET} {_OF} \w+"
    rf"|(?:\d+[^\d\s]+|{_NUMBER}|{KNOWN.pattern(Word.LAST)}) {_ROUND}"
    rf"|{_NUMBER} (?:{'|'.join(KNOWN.set_sizes)})|\d {_OF} \d"
)
_LONG_SCORE = r"\w+(?: \+ \w+)+|= \d+|\d+ \(?(?:bazonga|b|\*)\)?"
_PLAYER, _TOTAL = RESERVED.pattern(Heading.PLAYER), KNOWN.pattern(Heading.TOTAL)
_PLACEHOLDER = rf"{_PLAYER} \d(?! (?:2|{_SET})\b)"  # but not in "Player 1 2 3"
_BEFORE_A_REMARK = r"(?<=: )\d+[b*]?(?=, [^\W\d])"  # as 26 is in "Ann: 26, close one"
_BEFORE_A_SCORE = r"\S+?:(?=\d+(?!\S))(?<!\d:)"  # as "Ann:" is in "Ann:0"

_PHRASES = re.compile(r"\S+(?: \S+)*")
_WORDS = re.compile(
    rf"(?:{_LONG_LABEL}|{_PLACEHOLDER}|{_LONG_HEADING})[:.)]?(?!\S)|(?:{_LONG_SCORE})(?!\S)"
    rf"|{_BEFORE_A_SCORE}|{_BEFORE_A_REMARK}|\S+",
    re.IGNORECASE,
)
_NAMES = re.compile(rf"(?:{_PLACEHOLDER}|{_LONG_HEADING})(?!\S)|\S+", re.IGNORECASE)
_MAY_BE_TWO = re.compile(rf"(?i)\b({_PLAYER}(?= 1 )|{_TOTAL}(?= {KNOWN.pattern(Heading.BUYS)}\b)) ")
_NOTES_SECOND = re.compile(rf"(?i) *{_ROUND} {KNOWN.pattern(Heading.NOTES)} ")
_SUMMARIES = {Heading.TOTAL, Heading.BUYS}


class Piece(NamedTuple):
    """A stretch of a line, and where it starts and ends."""

    cell: Cell
    start: int
    end: int


Pieces: TypeAlias = list[Piece]
Spans: TypeAlias = list[range]  # where each column stands on the screen


def _pieces_of(line: str, names: Set[str], least: int = 2) -> Pieces:
    """The cells of a line. Single spaces part cells where so many scores stand side by side."""
    if is_ruling(line):
        return []
    phrases, pieces = _find(_PHRASES, line, 0), []
    for phrase in phrases:
        cell = phrase.cell
        if cell.is_known and not cell.has_remark and len(phrases) > 1:
            pieces.append(phrase)
        else:
            words = _find(_WORDS, phrase.cell.text, phrase.start)
            is_a_part = pieces and cell.part  # as "Round 1 points" is
            is_header = _is_rounds_header(words) and not (cell.is_date or is_a_part)
            is_header |= words[0].cell.heading in BUYING and any(w.cell.tally for w in words[1:2])
            pieces += words if is_header else _around_scores(words, names, least) or [phrase]
    return pieces


def _is_rounds_header(pieces: Pieces) -> bool:
    """Whether the pieces are headings and the labels of the rounds, from the first on."""
    cells = [piece.cell for piece in pieces if not piece.cell.heading]
    if not cells or not all(c.label and not c.is_out and c.text[-1] not in ",;" for c in cells):
        return False
    if len(cells) == 1 and len(pieces) == 2 and pieces[0].cell.points != 1:  # as "Player 1" is
        return bool(cells[0].terms) or (cells[0].is_worded_label and not cells[0].is_name)
    numbers = [cell.points for cell in cells if cell.points is not None]
    counts_up = numbers == list(range(1, len(numbers) + 1))
    return bool(cells[0].terms) or counts_up


def _with_headings_apart(row: Pieces, line: str, below: Sequence[Pieces]) -> Pieces:
    """``Player 1`` and ``Total Buys`` are two cells each, in a row of rounds that is too short."""
    for count, _ in enumerate(_MAY_BE_TWO.findall(line)[:2], 1):
        words = _find(_WORDS, _MAY_BE_TWO.sub(r"\1\t", line, count), 0)  # no cell has a tab in it
        room = sum(piece.cell.heading not in {Heading.PLAYER, Heading.NOTES} for piece in row)
        is_short = any(sum(piece.cell.fills_a_round for piece in each[1:]) > room for each in below)
        row = words if is_short and _is_rounds_header(words) else row
    return row


def _find(pattern: re.Pattern[str], text: str, offset: int) -> Pieces:
    matches = pattern.finditer(text)
    return [Piece(read_cell(m[0]), offset + m.start(), offset + m.end()) for m in matches]


def _on_screen(pieces: Pieces) -> Pieces:
    """The pieces of a line where a terminal shows them, which gives two columns to ``李``."""
    moved, shift = [], 0
    for cell, start, end in pieces:
        wider = max(width(cell.text), 1) - len(cell.text)
        moved.append(Piece(cell, start + shift, end + shift + wider))
        shift += wider
    return moved


def _around_scores(words: Pieces, names: Set[str], least: int) -> Pieces:
    """The words before some scores, each score, and the remark after them. Or else nothing."""
    start = 0
    for _, group in groupby(words, lambda w: w.cell.fills_a_round or w.cell.is_blank):
        run = list(group)
        before, after = words[:start], words[start + len(run) :]
        start += len(run)
        if _are_cells(before, run, after, least):
            word = after[0].cell if after else None  # "3 kings" is one cell, but not "5 Jack"
            if word and not (is_remark(word.text) or word.is_worded_label or word.text in names):
                run, after = run[:-1], [run[-1], *after]
            # Before the scores, each label is a cell, and so is a name of several words.
            groups = groupby(before, lambda word: word.cell.label is not None)
            lead = [p for is_label, g in groups for p in (g if is_label else _joined(list(g)))]
            return [*lead, *run, *_joined(after)]
    return []


def _are_cells(before: Pieces, run: Pieces, after: Pieces, least: int) -> bool:
    """Whether some words that could be scores are cells, and not part of a sentence."""
    cells = [word.cell for word in run]
    are_dashes = len(run) > 1 and all(cell.is_blank for cell in cells)
    if not (are_dashes or any(cell.is_sure_score or Word.CROSS in cell.says for cell in cells)):
        return False
    if len(run) > 1:  # a letter alone is a card, but is more often a word: "a 10 in hand"
        return not after or sum(cell.is_sure_score or not cell.score for cell in cells) > 1
    if not 0 < len(before) < 4 or (after and Word.MONTH in after[0].cell.says):
        return False
    first, last = before[0].cell, before[-1].cell
    if len(before) == 1 and first.heading and not (first.is_name and first.text.endswith(":")):
        return not after and (first.heading in _SUMMARIES or (first.is_name and least == 1))
    is_name = len(before) == 1 or all(not word.cell.text[0].islower() for word in before)
    is_name = is_name and not last.text.endswith(",")
    return last.text.endswith(":") or (least == 1 and is_name)


def _joined(words: Pieces) -> Pieces:
    text = " ".join(word.cell.text for word in words)
    return [Piece(read_cell(text), words[0].start, words[-1].end)] if words else []


def split_aligned(lines: Sequence[tuple[int, str]]) -> Texts:
    """The cells of each line: by position if the columns line up, and otherwise by count."""
    numbers = [number for number, _ in lines]
    texts = [text.expandtabs() for _, text in lines]
    if any(map(_NOTES_SECOND.match, texts)):  # then "Round 1 (so near)" is a label and a note
        texts = [re.sub(rf"(?i)^( *{_ROUND} \w+) \(", r"\1\t(", text) for text in texts]
    names = {w for text in texts if not re.search(r"\d", text) for w in text.split() if w.istitle()}
    rows = [_pieces_of(text, names) for text in texts]
    if not any(map(_holds_scores, rows)) or all(len(row) < 3 for row in rows):
        rows = [_pieces_of(text, names, least=1) for text in texts]  # one round, typed as "Ann 0"
    if any(len(row) > MAX_COLUMNS for row in rows):
        return [(number, [text]) for number, text in lines]
    rows = [_with_headings_apart(row, texts[i], rows[i + 1 : i + 4]) for i, row in enumerate(rows)]

    is_as_shown = _edges(list(map(_on_screen, rows))) < _edges(rows)
    show: Callable[[Pieces], Pieces] = _on_screen if is_as_shown else list
    rows = [show(row) for row in rows]

    columns_from: dict[int, Spans] = {}  # by the row from which they hold
    columns: Spans = []
    for top, run in list(_runs(rows, numbers)):
        body = [rows[index] for index in run]
        is_spaced = any("  " in texts[index].rstrip() for index in run)
        own: Spans = []
        if top is not None:
            words = _find(_NAMES, texts[top], 0)
            rows[top], own = _header(rows[top], show(words), body, is_spaced)
            columns_from[top] = own
        goes_on = not _is_rounds_header(body[0]) and all(_placed(row, columns) for row in body)
        if own or not goes_on:
            columns = own or (_columns(body[0], body) if is_spaced else [])
        columns_from[run[0]] = columns

    split, columns = [], []
    for index, row in enumerate(rows):
        columns = columns_from.get(index, columns)
        cells = _placed(row, columns) or [piece.cell.text for piece in row] or [texts[index]]
        split.append((numbers[index], cells))
    return split


def _edges(rows: Sequence[Pieces]) -> int:
    """At how few places the pieces start, or end: the fewer, the better they line up."""
    pieces = [piece for row in rows if len(row) > 1 for piece in row]
    return len({piece.start for piece in pieces}) + len({piece.end for piece in pieces})


def _header(
    pieces: Pieces, words: Pieces, body: Sequence[Pieces], is_spaced: bool
) -> tuple[Pieces, Spans]:
    """The cells of the line above some scores, and their columns if they line up."""
    if columns := _columns(pieces, body):
        return pieces, columns
    first = [piece.cell for piece in body[0]]
    width = max((n for n, c in enumerate(first, 1) if c.fills_a_round or c.is_blank), default=0)
    has_label = first[0].is_worded_label or first[0].points == 1 or bool(first[0].terms)
    lacks_corner = has_label and words[0].cell.heading not in CORNERS
    is_title = any(word.cell.points is not None or word.cell.text[-1] == "," for word in words)
    if is_title or len(pieces) >= max(width - lacks_corner, 2):
        return pieces, []
    if is_spaced and (columns := _columns(words, body)):
        return words, columns
    is_near = abs(len(words) - width) <= 1 or any(word.cell.heading for word in words)
    fits = len(words) in {width - lacks_corner, len(first)} or (len(pieces) == 1 and is_near)
    room = width - 1 if lacks_corner else len(words)
    return words if fits and _are_names_of(words, body, room) else pieces, []


def _holds_scores(row: Pieces) -> bool:
    cells = [piece.cell for piece in row]
    has_figures = any(
        cell.is_sure_score or cell.is_out or cell.is_worded_label
        for cell in cells
        if not cell.heading
    )
    return len(row) > 1 and has_figures and 2 * sum(cell.is_known for cell in cells) >= len(row) - 1


def _runs(rows: Sequence[Pieces], numbers: Sequence[int]) -> Iterator[tuple[int | None, list[int]]]:
    """Each stretch of lines of scores, and the line of words above it if there is one."""
    top: int | None = None
    run: list[int] = []
    for index, row in enumerate(rows):
        is_scores = _holds_scores(row)
        is_new_table = numbers[index] > numbers[index - 1] + 1 and _is_rounds_header(row)
        if run and row and (is_new_table or not is_scores):
            yield top, run
            top, run = None, []
        if is_scores:
            run.append(index)
        elif row:
            top = index
    if run:
        yield top, run


def _are_names_of(words: Pieces, body: Sequence[Pieces], room: int) -> bool:
    """Whether words can head a row, unless a name of two words has pushed the others along."""
    heads, cells = [word.cell for word in words], [piece.cell for piece in body[0]]
    if _is_rounds_header(body[0]) or (heads[0].heading is Heading.NOTES and not heads[0].is_name):
        return False
    if heads[0].heading is None:
        has_room = sum(not head.heading for head in heads) <= room
        further = len(cells[room + 1 :])
        has_room &= sum(head.heading not in REMARKS for head in heads) <= room + further
        return (cells[0].is_known or cells[0].is_figure) and has_room
    if [len(row) for row in body[:2]] == [len(heads)] * 2:
        return True  # a column of words, since a remark would not fill two rows
    pairs = zip(heads, cells, strict=False)
    are_scores = all(head.heading or cell.fills_a_round or cell.is_blank for head, cell in pairs)
    return are_scores and all(head.heading in REMARKS for head in heads[len(cells) :])


def _columns(header: Pieces, body: Sequence[Pieces]) -> Spans:
    """Where the columns stand, if each heading has its own and each score is under a heading."""
    columns: Spans = []
    for _, start, end in sorted((p for row in (header, *body) for p in row), key=lambda p: p.start):
        if columns and start < columns[-1].stop:
            columns[-1] = range(columns[-1].start, max(end, columns[-1].stop))
        else:
            columns.append(range(start, end))
    if len(columns) > MAX_COLUMNS or not (headings := _placed(header, columns)):
        return []
    for row in body:
        places = _places(row, columns)
        unheaded = (
            p for place, p in zip(places, row, strict=False) if place and not headings[place]
        )
        if not places or any(piece.cell.fills_a_round for piece in unheaded):
            return []
    return columns


def _places(pieces: Pieces, columns: Spans) -> list[int]:
    """The one column that each piece touches, or nothing if that is not clear."""
    places: list[int] = []
    for _, start, end in pieces:
        touched = [i for i, span in enumerate(columns) if start < span.stop and span.start < end]
        if len(touched) != 1 or touched == places[-1:]:
            return []
        places += touched
    return places


def _placed(pieces: Pieces, columns: Spans) -> list[str]:
    """The text in each column, or nothing if that is not clear."""
    texts = {place: p.cell.text for place, p in zip(_places(pieces, columns), pieces, strict=False)}
    return [texts.get(place, "") for place in range(len(columns))] if texts else []
