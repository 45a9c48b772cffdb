"""Cutting a line that was typed by hand, such as ``Ann: 0, 24 = 24``, into cells."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from bazonga.sheets.cells import (
    EMOJI,
    TOTAL_SIGNS,
    Cell,
    has_digit,
    is_ruling,
    plain_text,
    understand,
    without_dates,
)
from bazonga.sheets.labels import CONTRACT, NUMBERED
from bazonga.sheets.reading.grid import Span
from bazonga.sheets.scores import MAX_CELL
from bazonga.sheets.vocabulary import KNOWN, any_of
from bazonga.sheets.vocabulary.kinds import BUYING, SUMMARIES, SUMS, Heading, Word

# A longer line is prose.
MAX_WORDS = 120
MAX_LETTERS = 1_000

# A chunk is what stands between marks that always end a cell, such as commas and wide gaps.
_LETTER = rf"(?!->|/\s)[^\s,;:!()=\u2026\u2192{EMOJI}]|[\u2660-\u2667]"
_CHUNK = re.compile(
    rf"""
    \([^()]{{0,200}}\)                      # a remark in brackets
    | => | = | -> | \u2192                  # the sign of a total
    | (?<!\S)[\u2705\u2713-\u2718](?!\w)    # a tick or a cross
    | (?:
        (?<!\w)[012]?\d(?::[0-5]\d)+(?!\d)  # a time
        | [\db]\ ?\((?:\d+|b|bazonga!?)\)   # a total or a mark in brackets after a score
        | {_LETTER}
        | (?<=\S)\ (?={_LETTER})
    )+
    """,
    re.VERBOSE | re.IGNORECASE,
)
_AFTER_OUT = "|".join(f"(?<= {word})" for word in KNOWN.words[Word.OUT])
# What only stands around cells: in "Ann....0", "Ann- 0", "0 | 24.", "0. Ben" and "(total 24)".
_FILLING = re.compile(
    r"\.{2,}|(?<=[^\W\d]{2})-(?= ?\d)|(?<=\S) \|(?= [^\s|])|(?<=\d[\dB]|[ :]\d)\.$"
    rf"|(?=\.)(?:(?<=[\w:] \d)|(?<= \d[\dB])|(?<=\d\d[\dB])|{_AFTER_OUT})\.(?= [^\W\d]|$)"
    rf"|(?:\(|(?<=\d)\. |(?:->|=|\u2192) )(?=(?i:{KNOWN.pattern(*SUMS)})[:.]? \d)"
)
_PLACEHOLDER = rf"{KNOWN.pattern(Heading.PLAYER)} \d"
_GAME = rf"^{KNOWN.pattern(Heading.GAME)} \d(?= +\d+ +\d|$)"  # in the place of a round
_LONG_WORDS = any_of(word for word in (*KNOWN.headings, *KNOWN.words[Word.OUT]) if " " in word)
_SO_FAR = (
    rf"{KNOWN.pattern(*SUMS, Heading.SCORE)} {KNOWN.pattern(Word.AFTER)} "
    rf"(?:{NUMBERED}|\d(?: {KNOWN.pattern(Heading.ROUND)})?)"
)
_SCORE = (
    rf"\d+(?: ?\+ ?\d+)*(?: {KNOWN.pattern(Word.POINTS)})?"
    r"(?:(?<!\b0) ?(?:\*|b|bazonga|\((?:b|bazonga!?)\)))?(?: ?\(\d+\))?"
)


def _word_pattern(*phrases: str) -> re.Pattern[str]:
    """A pattern for one of these phrases, or else for one word."""
    return re.compile(rf"(?=\S+ )(?:{'|'.join(phrases)})\.?(?!\S)|\S+", re.IGNORECASE)


# "3 kings" is no score, but in "Ann 3 Jack 5" the 3 is.
_COUNTED = rf"\d+ (?-i:{KNOWN.pattern(Word.CARD, Word.BUYING, Word.DURATION)})(?! \d)"
_WORD = _word_pattern(
    _SO_FAR, CONTRACT, NUMBERED, _COUNTED, _SCORE, _LONG_WORDS, _PLACEHOLDER, _GAME
)
_PLAIN_WORD = _word_pattern(CONTRACT, NUMBERED)
_LONG_NAME = rf"{KNOWN.pattern(Word.BEFORE_A_NAME)} \S+|\S+ (?:[^\W\d]|jr)"  # "Zia Anna", "Ann B"
_WORD_OR_LONG_NAME = _word_pattern(CONTRACT, NUMBERED, _LONG_WORDS, _LONG_NAME)
_PAIR = re.compile(r"(?:^|(?<=[,;:] ))[^\W\d]+ \S+(?=[,;]|$)")
_WIDE = re.compile(r"\S+(?: \S+)*")
_BETWEEN_NAMES = re.compile(rf"(?i)[,;/&|]| - |\s(?:{KNOWN.pattern(Word.AND)}|vs?\.?)\s")
_NAME_MONTH = re.compile(rf"{KNOWN.pattern(Word.MONTH_OR_NAME)}\W+\d\d?\b(?!\W+\d{{4}})")


def is_too_long(line: str) -> bool:
    """Whether a line is longer than any that is typed with scores in it."""
    return len(line) > MAX_LETTERS or len(line.split()) > MAX_WORDS


def split_line(line: str) -> list[Span]:
    """Where the cells of a line are. Words that the reader does not know stay together."""
    if is_too_long(line) or is_ruling(line) or _is_dated(line):
        return [(0, len(line))]
    line = _FILLING.sub(lambda filling: " " * len(filling[0]), line)
    spans: list[Span] = []
    for chunk in _CHUNK.finditer(line):
        spans += _split_chunk(line, *chunk.span(), spans)
        if len(spans) > MAX_WORDS:
            return [(0, len(line))]
    return _without_signs(line, spans) or [(0, len(line))]


def _is_dated(line: str) -> bool:
    """Whether the only numbers of a line are dates and times."""
    if not re.search(r"\d[-/.:]\d|\d{4}|\d\S* \D|\D \d", line):
        return False
    plain = plain_text(line)
    return not has_digit(without_dates(plain)) and not _NAME_MONTH.search(plain)


def _split_chunk(line: str, start: int, end: int, before: Sequence[Span]) -> list[Span]:
    text = line[start:end].strip()
    is_whole = _is_a_hand(text, line) or (not before and _is_a_label(text))
    if text.startswith("(") or (is_whole and text != line.strip()):
        return [(start, end)]
    words = [(start + left, start + right) for left, right in _words_in(line[start:end])]
    first = understand(line[slice(*(before or words)[0])])
    if first.heading in BUYING:  # its tally marks are no prose
        return words
    cells = [understand(line[slice(*word)]) for word in words]
    spans: list[Span] = []
    is_in_prose = False
    for index, (word, cell) in enumerate(zip(words, cells, strict=True)):
        after = cells[index + 1] if index + 1 < len(cells) else None
        is_prose = not _stands_alone(cell, after, is_in_prose, is_first=not (spans or before))
        if is_prose and is_in_prose:
            spans[-1] = (spans[-1][0], word[1])
        else:
            spans.append(word)
        is_in_prose = is_prose
    return spans


@lru_cache(maxsize=4096)  # the chunks of a chat come again and again
def _words_in(chunk: str) -> tuple[Span, ...]:
    return tuple(word.span() for word in _WORD.finditer(chunk))


def _is_a_hand(text: str, line: str) -> bool:
    """Whether a text is cards. Plain numbers are several scores, and ``A 9, B 0`` is two pairs."""
    if len(text) > MAX_CELL or not (re.match("[AJQK]", text) and understand(text).score):
        return False
    return not (_PAIR.fullmatch(text) and len(_PAIR.findall(line)) > 1)


def _is_a_label(text: str) -> bool:
    cell = understand(text)
    return cell.is_worded_label and not (cell.label and cell.label.has_remark)


def _stands_alone(cell: Cell, after: Cell | None, is_in_prose: bool, is_first: bool) -> bool:
    """Whether a word is a cell of its own, and no part of a name or a remark."""
    is_beside_prose = is_in_prose or (after is not None and after.is_prose)
    if cell.score and cell.points is None and cell.text.isalpha():
        return not is_beside_prose  # the K of "Ben K" is an initial
    if cell.fills_a_round or cell.is_blank or (cell.is_date and not cell.text.isalpha()):
        return True
    if cell.label:
        return not (cell.text.isalpha() and is_beside_prose)  # "one" and "prima" are words too
    if cell.heading in SUMS and after is not None and after.is_figure:
        return True
    return is_first and cell.heading in SUMMARIES


def _without_signs(line: str, spans: list[Span]) -> list[Span]:
    """Drop the words and signs that only join cells, as in ``Ann = 0 and 24``."""
    cells = [understand(line[slice(*span)]) for span in spans]
    has_an_out = any(cell.is_out for cell in cells)
    kept = spans[:1]
    for span, (before, cell) in zip(spans[1:], pairwise(cells), strict=True):
        if before.fills_a_round or before.is_blank:
            joins = cell.text in KNOWN.words[Word.AND]
        else:
            joins = cell.text in TOTAL_SIGNS  # after a score, it marks the total
        is_after_a_label = before.is_worded_label or before.text.startswith("(")
        if not (joins or (cell.is_blank and is_after_a_label and has_an_out)):
            kept.append(span)
    return kept


def header_splits(line: str, players: Iterable[str]) -> Iterator[list[Span]]:
    """The ways to cut a line into names and headings, with the likeliest first."""
    if is_too_long(line):
        return
    if _BETWEEN_NAMES.search(line):
        edges = [0, *(edge for mark in _BETWEEN_NAMES.finditer(line) for edge in mark.span())]
        edges.append(len(line))
        yield list(zip(edges[::2], edges[1::2], strict=True))
    yield [chunk.span() for chunk in _WIDE.finditer(line)]
    line = re.sub(r"[,;:]|(?<= )[-/](?= )", " ", line)
    if names := list(players):
        yield [word.span() for word in _word_pattern(any_of(names)).finditer(line)]
    for pattern in _WORD, _PLAIN_WORD, _WORD_OR_LONG_NAME:
        yield [word.span() for word in pattern.finditer(line)]
