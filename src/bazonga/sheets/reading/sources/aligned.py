"""Splitting columns that are lined up with spaces, where a space may also be inside a cell."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from bazonga.sheets.labels import Label
from bazonga.sheets.reading.sources.pieces import Pieces, is_rounds_header, pieces_of, words_of
from bazonga.sheets.reading.sources.typed import Texts
from bazonga.sheets.vocabulary import Heading

MAX_COLUMNS = 120


def split_aligned(lines: Sequence[tuple[int, str]]) -> Texts:
    """The cells of each line: by position if the columns line up, and otherwise by count."""
    numbers = [number for number, _ in lines]
    texts = [text.expandtabs() for _, text in lines]
    rows = list(map(pieces_of, texts))
    if not any(map(_holds_scores, rows)):  # there may still be one round, typed as "Ann 0"
        rows = [pieces_of(text, least_scores=1) for text in texts]
    if any(len(row) > MAX_COLUMNS for row in rows):
        return [(number, [text]) for number, text in lines]

    columns_from: dict[int, list[range]] = {}
    columns: list[range] = []
    for top, run in _runs(rows, numbers):
        body = [rows[index] for index in run]
        is_spaced = any("  " in texts[index].rstrip() for index in run)
        headers = [] if top is None else [rows[top], _names(texts[top])]
        found = [(each, _columns(each, body)) for each in headers if is_spaced]
        header, own = next((pair for pair in found if pair[1]), ([], []))
        if top is not None and own:
            rows[top], columns = header, own
        elif is_rounds_header(body[0]) or not all(_placed(row, columns) for row in body):
            columns = _columns(body[0], body) if is_spaced else []
            if top is not None and _is_header_by_count(headers[1], rows[top], body[0]):
                rows[top] = headers[1]
        columns_from[top if top is not None and own else run[0]] = columns
        if top is not None and not own and len(rows[top]) > 1:
            columns_from[top] = []

    split, columns = [], []
    for index, row in enumerate(rows):
        columns = columns_from.get(index, columns)
        cells = _placed(row, columns) or [piece.cell.text for piece in row] or [texts[index]]
        split.append((numbers[index], cells))
    return split


def _holds_scores(row: Pieces) -> bool:
    cells = [piece.cell for piece in row]
    has_figures = any(cell.is_sure_score or cell.is_worded_label for cell in cells)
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


def _names(line: str) -> Pieces:
    """The words of a line, if they could be names one space apart, and not a title."""
    words = words_of(line)
    is_title = any(word.cell.points is not None or word.cell.text[-1] == "," for word in words)
    return [] if is_title else words


def _is_header_by_count(words: Pieces, pieces: Pieces, first_row: Pieces) -> bool:
    """Whether a line that does not line up has a word for each cell under it, or nearly."""
    cells = [piece.cell for piece in first_row]
    if len(words) < 2 or is_rounds_header(first_row):
        return False
    corner = words[0].cell.heading
    if corner is None and not cells[0].is_known and not cells[0].is_figure:
        return False  # a title, above lines that start with a name
    width = max((place for place, cell in enumerate(cells, 1) if cell.fills_a_round), default=0)
    if corner is None and len(words) == width and cells[0].label == Label(1):
        return False  # a name of two words would pass for a corner and a name
    if len(pieces) > 1:
        return len(pieces) < width and len(words) in {width, len(cells)}
    return abs(len(words) - width) <= 1 or corner is Heading.ROUND


def _columns(header: Pieces, body: Sequence[Pieces]) -> list[range]:
    """Where the columns stand, if each heading has its own and each score is under a heading."""
    columns: list[range] = []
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
        if not places or any(piece.cell.is_figure for piece in unheaded):
            return []
    return columns


def _places(pieces: Pieces, columns: Sequence[range]) -> list[int]:
    """The one column that each piece touches, or nothing if that is not clear."""
    places: list[int] = []
    for _, start, end in pieces:
        touched = [i for i, span in enumerate(columns) if start < span.stop and span.start < end]
        if len(touched) != 1 or touched == places[-1:]:
            return []
        places += touched
    return places


def _placed(pieces: Pieces, columns: Sequence[range]) -> list[str]:
    """The text in each column, or nothing if that is not clear."""
    texts = {place: p.cell.text for place, p in zip(_places(pieces, columns), pieces, strict=False)}
    return [texts.get(place, "") for place in range(len(columns))] if texts else []
