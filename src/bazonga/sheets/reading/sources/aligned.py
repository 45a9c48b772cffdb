"""Splitting columns that are lined up with spaces, where a space may also be inside a cell."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from bazonga.sheets.reading.sources.pieces import (
    Pieces,
    is_rounds_header,
    on_screen,
    pieces_of,
    words_of,
)
from bazonga.sheets.reading.sources.typed import Texts
from bazonga.sheets.reading.table import WORDY
from bazonga.sheets.vocabulary import Heading

MAX_COLUMNS = 120

#: Where each column stands on the screen.
Columns: TypeAlias = list[range]


def split_aligned(lines: Sequence[tuple[int, str]]) -> Texts:
    """The cells of each line: by position if the columns line up, and otherwise by count."""
    numbers = [number for number, _ in lines]
    texts = [text.expandtabs() for _, text in lines]
    rows = list(map(pieces_of, texts))
    if not any(map(_holds_scores, rows)) or all(len(row) < 3 for row in rows):
        rows = [pieces_of(text, least_scores=1) for text in texts]  # one round, typed as "Ann 0"
    if any(len(row) > MAX_COLUMNS for row in rows):
        return [(number, [text]) for number, text in lines]

    shown = rows if all(map(str.isascii, texts)) else list(map(on_screen, rows))
    is_as_shown = _edges(shown) < _edges(rows)
    rows = shown if is_as_shown else rows

    columns_from: dict[int, Columns] = {}  # by the row from which they hold
    columns: Columns = []
    for top, run in list(_runs(rows, numbers)):
        body = [rows[index] for index in run]
        is_spaced = any("  " in texts[index].rstrip() for index in run)
        own: Columns = []
        if top is not None:
            words = on_screen(words_of(texts[top])) if is_as_shown else words_of(texts[top])
            rows[top], own = _header(rows[top], words, body, is_spaced)
            columns_from[top] = own
        goes_on = not is_rounds_header(body[0]) and all(_placed(row, columns) for row in body)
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
) -> tuple[Pieces, Columns]:
    """The cells of the line above some scores, and their columns if they line up."""
    if is_spaced and (columns := _columns(pieces, body)):
        return pieces, columns
    first = [piece.cell for piece in body[0]]
    width = max((place for place, cell in enumerate(first, 1) if cell.fills_a_round), default=0)
    has_label = first[0].is_worded_label or first[0].points == 1 or bool(first[0].terms)
    lacks_corner = has_label and not pieces[0].cell.heading
    is_title = any(word.cell.points is not None or word.cell.text[-1] == "," for word in words)
    if is_title or len(words) < 2 or len(pieces) >= max(width - lacks_corner, 2):
        return pieces, []
    if is_spaced and (columns := _columns(words, body)):
        return words, columns
    is_near = abs(len(words) - width) <= 1 or any(word.cell.heading for word in words)
    fits = len(words) in {width - lacks_corner, len(first)} or (len(pieces) == 1 and is_near)
    dates = sum(cell.is_date for cell in first[width:])
    room = width + dates - 1 if lacks_corner else len(words)
    return words if fits and _are_names_of(words, body[0], room) else pieces, []


def _holds_scores(row: Pieces) -> bool:
    cells = [piece.cell for piece in row]
    has_figures = any(cell.is_sure_score or cell.is_out or cell.is_worded_label for cell in cells)
    return len(row) > 1 and has_figures and 2 * sum(cell.is_known for cell in cells) >= len(row) - 1


def _runs(rows: Sequence[Pieces], numbers: Sequence[int]) -> Iterator[tuple[int | None, list[int]]]:
    """Each stretch of lines of scores, and the line of words above it if there is one."""
    top: int | None = None
    run: list[int] = []
    for index, row in enumerate(rows):
        is_scores = _holds_scores(row)
        is_new_table = (
            is_scores and numbers[index] > numbers[index - 1] + 1 and is_rounds_header(row)
        )
        if run and row and (is_new_table or not is_scores):
            yield top, run
            top, run = None, []
        if is_scores:
            run.append(index)
        elif row:
            top = index
    if run:
        yield top, run


def _are_names_of(words: Pieces, row: Pieces, room: int) -> bool:
    """Whether words can head a row, unless a name of two words has pushed the others along."""
    heads, cells = [word.cell for word in words], [piece.cell for piece in row]
    if is_rounds_header(row) or heads[0].heading is Heading.NOTES:
        return False
    if heads[0].heading is None:
        has_room = sum(head.heading not in WORDY for head in heads) <= room
        return (cells[0].is_known or cells[0].is_figure) and has_room
    pairs = zip(heads, cells, strict=False)
    are_scores = all(head.heading or cell.fills_a_round or cell.is_blank for head, cell in pairs)
    return are_scores and all(head.heading in WORDY for head in heads[len(cells) :])


def _columns(header: Pieces, body: Sequence[Pieces]) -> Columns:
    """Where the columns stand, if each heading has its own and each score is under a heading."""
    columns: Columns = []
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


def _places(pieces: Pieces, columns: Columns) -> list[int]:
    """The one column that each piece touches, or nothing if that is not clear."""
    places: list[int] = []
    for _, start, end in pieces:
        touched = [i for i, span in enumerate(columns) if start < span.stop and span.start < end]
        if len(touched) != 1 or touched == places[-1:]:
            return []
        places += touched
    return places


def _placed(pieces: Pieces, columns: Columns) -> list[str]:
    """The text in each column, or nothing if that is not clear."""
    texts = {place: p.cell.text for place, p in zip(_places(pieces, columns), pieces, strict=False)}
    return [texts.get(place, "") for place in range(len(columns))] if texts else []
