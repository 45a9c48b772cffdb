"""A round's label, and then pairs of a name and a score, on that line or on the lines below.

Round 1: Ann 0, Ben 37         Round 1
Total: Ann 0, Ben 37           Ann - 0
                               Ben - 37

Such lines have no columns, so they are cut anew: a label, then a name, a score and a remark for
each pair. A label and its pairs are a group. A group may also be labelled as the total or the buys.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from bazonga.rules import Rules
from bazonga.sheets.cells import Cell, read_cell
from bazonga.sheets.labels import read_label
from bazonga.sheets.reading.ledger import Ledger
from bazonga.sheets.reading.sources.grid import Row, RowMaker
from bazonga.sheets.reading.sources.typed import is_remark
from bazonga.sheets.reading.table import Column, Layout, Table, check_area
from bazonga.sheets.vocabulary import KNOWN, Heading, Word
from bazonga.sheets.vocabulary.kinds import BUYING, SUMS

MAX_LINE = 400  # characters
MAX_PAIRS = 12  # on one line

_WORD = r"[^\W\d_](?:[\w'\u2019.\u0300-\u036f]|-(?=[^\W\d]))*"
_BAZONGA = r" ?(?:\*|\(b\)|\(?bazonga!?\)?|b(?![ :=-]+\d))"  # but "B 37" is a pair
_POINTS = rf"[+-]?\d{{1,6}}(?: ?\+ ?\d+)*(?: ?{KNOWN.pattern(Word.POINTS)})?(?:{_BAZONGA})?"
_CARDS = r"(?<=[:=-] )(?:(?:\d\d?[ +])*[jqka](?:[ +](?:\d\d?|[jqka]))*)(?= *(?:[,;]|$))"
_IN_WORDS = "|".join(map(KNOWN.pattern, (Word.OUT, Word.CROSS, Word.ABSENT)))
_TALLY = r"[ivx]+(?! (?-i:[a-z]))|(?<=: )\|+"
_SCORE = rf"{_CARDS}|{_POINTS}|(?:{_IN_WORDS}|{_TALLY})(?![ :=|-]*\d)|[-\u2013](?=[,;]|$)"
_PAIR = re.compile(
    rf"(?!(?:{_IN_WORDS}) \d)"  # "1 Ann 82 out 67" is a round of three, which Ann dealt
    rf"({_WORD}(?: {_WORD}){{0,2}}?(?: \d(?=:| - ))?)(?: ?[:=] ?| ?[-\u2013\u2014] |[- ])"
    rf"({_SCORE})(?!\w|[.,:/]\d)"
    r"( ?\([^()]*\))?"  # a remark
    rf"(?:\W*?(?-i: {KNOWN.pattern(Word.AND)} )|[^\w(]*)",  # up to the next pair
    re.IGNORECASE,
)
_TWO_CELLS = re.compile(r"^([^,;]*[^\d,;])[,;] ?([^,;]+)[,;]*$")  # "Ann,0" in a CSV file
_EMPHASIS = re.compile(r"(?<!\S)([*_]{1,2})(\w[^*_]*)\1")
_BEFORE_A_NAME = re.compile(r"(?<=[ :)])(?=[^\W\d_])")
_BULLET = re.compile(r"^[^\w|]+")
_LIKE_A_LABEL = re.compile(r"[Rr] \d+|\w+ - \d+")  # the score of a player named R, or Hand


def recut(rows: Sequence[Row], maker: RowMaker) -> list[Row]:
    """The rows, with those of each group cut anew."""
    groups = _find_groups(rows)
    if not groups:
        return list(rows)
    cuts = {line: texts for group in groups for line, texts in group.items()}
    others = [row for row in rows if row.line not in cuts]
    rounds = [group for group in groups if read_cell(group[min(group)][0]).label]
    has_a_table = any(map(_is_of_a_table, others))
    scores = (text for group in rounds for texts in group.values() for text in texts[2::3])
    if has_a_table and sum(read_cell(text).is_out for text in scores) < 2:
        # Beside another table, such a line is a title or a note.
        cuts = {line: cuts[line] for group in groups if group not in rounds for line in group}
    elif not rounds and not any(row.filled[-1].is_figure for row in others):
        cuts = {}  # "Results" is the title of a single round
    new = {row.line: row for row in maker.rows(cuts.items())}
    return [
        row._replace(cells=cut.cells, filled=cut.filled, joiner=" ", is_recut=True) if cut else row
        for row in rows
        for cut in [new.get(row.line)]
    ]


def _is_of_a_table(row: Row) -> bool:
    is_a_header = row.filled[0].heading is Heading.ROUND and len(row.filled) > 2
    return is_a_header or sum(cell.fills_a_round for cell in row.filled) > 1


def _find_groups(rows: Sequence[Row]) -> list[dict[int, list[str]]]:
    """Each label that has two pairs or more: the texts of its cells, by their lines."""
    groups: list[dict[int, list[str]]] = []
    names: list[str] | None = None  # those of the last group, while it may go on
    for row in rows:
        if any((a.text + b.text).isdecimal() for a, b in pairwise(row.filled[:4])):
            continue  # a row of a table
        label, pairs = _read_line(row.typed or row.text)
        if label:
            groups.append({row.line: [label, *pairs]})
            names = None if pairs else []
        elif names is not None and pairs and not _is_prose(pairs[0], names):
            if pairs[0] in names or (row.follows_gap and len(names) > 1):
                names = None
            else:
                groups[-1][row.line] = ["", *pairs]
                names += pairs[::3]
    return [group for group in groups if sum(len(texts) // 3 for texts in group.values()) > 1]


def _read_line(line: str) -> tuple[str, list[str]]:
    """The label of a line, and its pairs. It may lack either."""
    text = _BULLET.sub("", " ".join(_EMPHASIS.sub(r"\2", line[:MAX_LINE]).split()))
    text = _TWO_CELLS.sub(r"\1 \2", text)
    if _is_label(text) and not _LIKE_A_LABEL.fullmatch(text):
        return text, []
    starts = [text[: space.end()].rstrip() for space in re.finditer(r"[:)] ?| ", text[:80])]
    labels = [start for start in starts if _is_label(start)][-1:]
    # A label may have a remark if it is clear where that ends, as in "Round 1 (Ben deals)".
    labels += [start for start in starts if start[-1] in ":)" and read_label(start.casefold())]
    for label in labels[:3]:
        if pairs := _read_pairs(text[len(label) :].lstrip()):
            return (label, pairs) if len(pairs) > 3 else ("", [])  # "1 Ann 0" is another layout
    has_a_remark = labels and read_label(text.casefold()) and not _LIKE_A_LABEL.fullmatch(text)
    return (text, []) if has_a_remark else ("", _read_pairs(text))


def _is_label(text: str) -> bool:
    """Whether a text names a round, the total or the buys, and says nothing more."""
    plain = re.sub(r"[^\w|]+$", "", text.casefold())
    label = read_label(plain)
    return not label.has_remark if label else KNOWN.headings.get(plain) in SUMS | BUYING


def _read_pairs(text: str) -> list[str]:
    """A name, a score and a remark for each pair; or nothing, if the text does not fit."""
    texts: list[str] = []
    end = 0
    while len(texts) < 3 * MAX_PAIRS and (pair := _PAIR.match(text, end)):
        if _is_prose(pair[1], texts):
            break
        texts += pair.groups("")
        end = pair.end()
    if texts and text[end:]:
        texts[-1] += f" {text[end:]}"
    return texts if texts and is_remark(text[end:]) else []


def _is_prose(name: str, earlier: Sequence[str]) -> bool:
    """Whether words such as ``back in`` are no name, because the first name has a capital."""
    return " " in name and name.split()[-1].islower() and bool(earlier) and not earlier[0].islower()


def starts(rows: Sequence[Row]) -> Iterator[int]:
    """The first row of each game. A game starts anew where its first round comes again."""
    first = None
    for index, row in enumerate(rows):
        label = row.cells[0].label if row.is_recut else None
        if label and first in (None, label.number or label.sets):
            first = label.number or label.sets
            yield index


def _groups_in(rows: Sequence[Row]) -> list[tuple[Cell, list[tuple[Cell, Cell]]]]:
    """The label of each group among some rows, with each name and its score."""
    groups: list[tuple[Cell, list[tuple[Cell, Cell]]]] = []
    for row in rows:
        if row.is_recut and row.cells[0].text:
            groups.append((row.cells[0], []))
        if row.is_recut and groups:
            groups[-1][1].extend(zip(row.cells[1::3], row.cells[2::3], strict=True))
    return groups


def table(header: Row, body: Sequence[Row], rules: Rules, ledger: Ledger) -> Table:
    """The table, with a row for each group and a column for each name."""
    groups = _groups_in(body)
    names = {name.key: name for _, pairs in reversed(groups) for name, _ in pairs}
    check_area(len(names), len(groups))
    order = dict.fromkeys(name.key for _, pairs in groups for name, _ in pairs)
    cells = {key: [Cell(label.line, 0) for label, _ in groups] for key in order}
    for index, (_, pairs) in enumerate(groups):
        for name, score in pairs:
            cells[name.key][index] = score
            ledger.use(name)
    last = max(row.line for row in body if row.is_recut)
    for row in body:
        # Any other number may be a mistyped pair, or a correction in a chat.
        if row.is_recut:
            ledger.doubt_numbers([cell for cell in row.cells[3::3] if cell.text], row)
        elif row.line < last or not row.filled[0].label:  # and not a round that is to come
            ledger.doubt_numbers(row.filled, row)
    columns = [Column(read_cell("Round", header.line), [label for label, _ in groups])]
    columns += [Column(names[key], cells[key]) for key in order]
    return Table(columns, [label.line for label, _ in groups], [False] * len(groups))


def standings(rows: Sequence[Row], ledger: Ledger) -> Table:
    """What the groups of totals or buys under a table in another layout say of each name."""
    found: dict[str, tuple[Cell, dict[Heading, Cell]]] = {}
    for label, pairs in _groups_in(rows):
        for name, number in pairs if label.heading else ():
            found.setdefault(name.key, (name, {}))[1][label.heading or Heading.TOTAL] = number
            ledger.excuse(label, name)
    return Table([Column(name, [], standing=cells) for name, cells in found.values()], [], [])


LAYOUT = Layout(table, starts=starts, recut=recut)
