"""The habits of lines typed on a phone: a chat's stamps, bullets, ``Ann: 0, 24`` and remarks."""

import re
from typing import TypeAlias

from bazonga.sheets.cells import Cell, read_cell
from bazonga.sheets.scores import MAX_CELL
from bazonga.sheets.vocabulary import KNOWN, Heading, Word

#: Each line's number, and the texts of its cells.
Texts: TypeAlias = list[tuple[int, list[str]]]

_BULLET = re.compile(r" *(?:[•◦▪‣·●○] *|(?:[-*+\u2013]|\d{1,2}[.)]) +(?=(\*?[^\W\d_][^\s,;]*)))")
_AFTER_COLON = re.compile(r"(.*?[^\d\s].*?|\d(?=: )) ?(?:: *| [-=\u2013\u2014] )(.*)")
_AFTER_SPACE = re.compile(r"(.*?\D.*?) +(\S+(?: \(?(?:bazonga|b|\*)\)?)?)", re.IGNORECASE)
_BEFORE_REMARK = re.compile(r"(\d\S*|out) +(?:[-\u2013\u2014] +)?(\(.*\)|\S+ .*)")
_LAST_SCORE = re.compile(r"(\d+[bB*]?|out) +(?:[-\u2013\u2014] +)?(.+)")
_IN_A_CELL = {Word.OUT, Word.CROSS, Word.ABSENT}
_CHEER = r"[ !\u2600-\U0001faff]*"  # emoji after a total
_RESULT = re.compile(rf"(\S+) *(?:= *(\d+)|\((\d+)\)){_CHEER}")
_TIME = r"\d\d?(?:[:.]\d\d){1,2}(?:\s?[ap]\.?\s?m\.?)?"
_DAY = r"\d{1,4}[/.-]\d\d?(?:[/.-]\d{1,4})?"
_SENT = rf"(?:{_DAY},? {_TIME}|{_TIME},? {_DAY})"
_STAMP = re.compile(
    rf"\u200e?(?:\[{_SENT}\]|{_SENT} [-\u2013]) (?:([^:]{{1,60}}):(?: |$))?", re.IGNORECASE
)
_DECORATED_TOTAL = re.compile(rf"(\d[bB*]?|out) ?(?:=>?|->|\u2192) ?([*_]{{0,2}})(\d+)\2{_CHEER}$")
_TOTALS = re.compile(rf"(?i)^({KNOWN.pattern(Heading.TOTAL)}): (\d+)(, ?|; ?| / )(?=\d)")
_IN_BOLD = re.compile(r"^\*(\w[^*]*)\*$")  # so the last star marks no Bazonga
_TERM = rf"(?:\d+[b*]?|{KNOWN.pattern(Word.OUT)})"
_ADDED_UP = re.compile(rf"([^\d,;\t+]+[ :])({_TERM}(?: ?\+ ?{_TERM})+) ?= ?(\d+)", re.IGNORECASE)


def without_stamp(line: str) -> str:
    """A line of a chat without its time and sender, such as ``[20:10, 03/01/2026] Ann:``."""
    stamp = _STAMP.match(line.replace("\xa0", " "))
    if not stamp:
        return line
    is_a_label = stamp[1] and _cell(stamp[1]).label and not _cell(stamp[1]).is_name
    return line[stamp.start(1) if is_a_label else stamp.end() :]


def with_plain_total(line: str) -> str:
    """The line with ``= *49*`` as ``= 49``, and ``Ann 0+24 = 24`` as two scores and a total."""
    if len(line) > MAX_CELL or set(line).isdisjoint("=>\u2192*:"):  # each form below has one
        return line
    line = _DECORATED_TOTAL.sub(r"\1 = \3", _IN_BOLD.sub(r"\1", line))
    line = _TOTALS.sub(r"\1\3\2\3", line)  # "Total: 24, 37" has a cell for its heading
    added = _ADDED_UP.fullmatch(line)
    return f"{added[1]} {re.sub(r' ?[+] ?', '  ', added[2])}  = {added[3]}" if added else line


def without_bullet(line: str) -> str:
    """The line with spaces in place of any bullet, so that its columns stay where they are."""
    bullet = _BULLET.match(line)
    if not bullet:
        return line
    if after := bullet[1]:
        # In "- out 37" the dash is someone's cell, and in "1. Ann 0 37" the 1 may be a round.
        is_number = bullet[0].strip()[0].isdigit()
        if not after.endswith(":") and (is_number or read_cell(after).says & _IN_A_CELL):
            return line
    return " " * bullet.end() + line[bullet.end() :]


def with_names_apart(rows: Texts) -> Texts:
    """The rows with the first cell cut in two, if they are typed as ``Ann: 0, 24, 9``."""
    scored = [texts for _, texts in rows[:60] if _second(texts).fills_a_round]
    for pattern in _AFTER_COLON, _AFTER_SPACE:
        firsts = [_cell(cut[1]) for texts in scored if (cut := _cut_score(pattern, texts[0]))]
        # "Player 1" ends in a number too, but not in one that ends a round.
        is_round = pattern is _AFTER_COLON or any(cell.is_out for cell in firsts)
        if is_round and 2 * len(firsts) > len(scored):
            return [(line, _with_name_apart(pattern, texts or [""])) for line, texts in rows]
    return rows


def _with_name_apart(pattern: re.Pattern[str], texts: list[str]) -> list[str]:
    cut = _cut_score(pattern, texts[0])
    if not cut and len(texts) > 1:
        before, colon, after = texts[0].partition(":")
        is_header = colon and _cell(before).heading in {Heading.PLAYER, Heading.ROUND}
        cut = (before, after) if is_header else None
    is_scored = len(texts) > 1 and (_second(texts).fills_a_round or _second(texts).is_blank)
    if not cut or (pattern is _AFTER_SPACE and not is_scored):
        return texts
    cells = [*cut, *texts[1:]]
    return [*cells[:-1], *_end_of_line(cells[-1])]


def _second(texts: list[str]) -> Cell:
    return _cell(_end_of_line(texts[1])[0] if texts[1:] else "")


def _end_of_line(text: str) -> list[str]:
    """The last cells of a typed line, from ``9 = 33``, ``9 (33)``, ``24 and 9`` or ``9 oh``."""
    if result := _RESULT.fullmatch(text[:MAX_CELL]):
        return [result[1], f"= {result[2] or result[3]}"]
    cut = _LAST_SCORE.fullmatch(text.strip()) if len(text) <= MAX_CELL else None
    if cut and not (_cell(text).is_known or _cell(text).is_date):
        score, rest = cut.groups()
        first_word, _, after = rest.removesuffix(".").partition(" ")
        if first_word in KNOWN.words[Word.AND] and _cell(after).score:
            return [score, after]
        is_wordy = any(len(word) > 1 for word in _cell(rest).words[:1])  # and not "?" or "K Z"
        if rest.startswith("(") or (is_remark(rest) and is_wordy):
            return [score, rest]
    return [text.removesuffix(".")]


def _cut_score(pattern: re.Pattern[str], text: str) -> tuple[str, str] | None:
    """What stands before a score at the end of a text, and that score."""
    cut = pattern.fullmatch(text.strip()) if len(text) <= MAX_CELL else None
    if not cut:
        return None
    whole, last = _cell(text), _cell(cut[2])
    if whole.score or (whole.label and not _cell(cut[1]).is_worded_label):
        return None  # "Round 1" is only a label, but "One 4" may be a label and a score
    return (cut[1], cut[2]) if last.fills_a_round or (last.text and last.is_blank) else None


def with_remarks_apart(rows: Texts) -> Texts:
    """The rows with a last cell such as ``0 poor Ben`` cut in two, in a column of scores."""
    cut_rows = list(rows)
    for index, (line, texts) in enumerate(rows):
        cut = len(texts) > 1 and _BEFORE_REMARK.fullmatch(texts[-1].strip()[:MAX_CELL])
        if not cut or not _cell(texts[-2]).is_sure_score or _cell(texts[0]).heading:
            continue
        column, whole = len(texts) - 1, _cell(texts[-1])
        near = (other[column] for _, other in rows[max(index - 6, 0) : index + 7] if other[column:])
        is_among_scores = any(_cell(text).score for text in near)
        if is_among_scores and is_remark(cut[2]) and not (whole.is_known or whole.is_date):
            cut_rows[index] = line, [*texts[:-1], cut[1], texts[-1].strip()[cut.start(2) :]]
    return cut_rows


def is_remark(text: str) -> bool:
    """Whether words after a number leave it a score, as those of ``3 kings`` do not."""
    words = _cell(text).words
    return not words or (words[0].isalpha() and words[0] not in KNOWN.words[Word.COUNTED])


def _cell(text: str) -> Cell:
    return read_cell(text.strip())
