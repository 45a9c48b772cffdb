"""A round's label, and then pairs of a name and a score, on that line or on the lines below.

Round 1: Ann 0, Ben 37         Round 1
Total: Ann 0, Ben 37           Ann - 0
                               Ben - 37

Such lines have no columns, so they are cut anew: a label, then a name, a score and a remark for
each pair. A label and its pairs are a group. A group may also be labelled as the total or the buys.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, islice, pairwise

from bazonga.rules.house_rules import Rules
from bazonga.sheets.cells import Cell, read_cell
from bazonga.sheets.labels import read_label
from bazonga.sheets.reading.ledger import Ledger
from bazonga.sheets.reading.sources.grid import Row, RowMaker
from bazonga.sheets.reading.sources.typed import is_remark
from bazonga.sheets.reading.table import Column, Layout, Table, check_area
from bazonga.sheets.vocabulary import BUYING, KNOWN, SUMS, Heading, Word

MAX_LINE = 400  # characters
MAX_LABEL = 60  # characters, with any remark
MAX_PAIRS = 12  # on one line
MAX_MISFITS = 1_000  # lines that were tried in vain; trying each takes time

_WORD = r"[^\W\d_](?:[\w'\u2019\u0300-\u036f]|\.(?!\.)|-(?=[^\W\d]))*"
_BAZONGA = r" ?(?:\*|\(b\)|\(?bazonga!?\)?|b(?![ :=-]+\d))"  # but "B 37" is a pair
_POINTS = rf"[+-]?\d{{1,6}}(?: ?\+ ?\d+)*(?: ?{KNOWN.pattern(Word.POINTS)})?(?:{_BAZONGA})?"
_CARDS = r"(?:(?<=[:=-] )|(?<=[:=]))(?:\d\d?[ +])*[jqka](?:[ +](?:\d\d?|[jqka]))*(?= *(?:[,;]|$))"
_IN_WORDS = "|".join(map(KNOWN.pattern, (Word.OUT, Word.CROSS, Word.ABSENT)))
_TALLY = r"[ivx]+(?! (?-i:[a-z]))|(?<=: )\|+"
_SCORE = rf"{_CARDS}|{_POINTS}|(?:{_IN_WORDS}|{_TALLY})(?![ :=|-]*\d)|[-\u2013](?=[,;]|$)"
_BETWEEN = r" ?(?:[:=]|\.\.+|\u2026+) ?| ?[-\u2013\u2014] |[- ]"  # a name and its score
_PAIR = re.compile(
    rf"(?!(?:{_IN_WORDS}) |(?!r ){KNOWN.pattern(Word.ROUND)} \d)"  # "out" and "Round" are no names
    rf"({_WORD}(?: {_WORD}){{0,2}}?(?: \d(?=:| - ))?)(?:{_BETWEEN})"
    rf"({_SCORE})(?!\w|[.,:/]\d)"
    r"( ?\([^()]*\))?"  # a remark
    rf"(?:\W*?(?-i: {KNOWN.pattern(Word.AND)} )|[^\w(]*)",  # up to the next pair
    re.IGNORECASE,
)
_IN_CELLS = re.compile(r"[^,;:]*[^\d,;:][,;]")  # "Ann,85,B" in a CSV file
_EMPHASIS = re.compile(r"(?<!\S)([*_]{1,2})(\w[^*_]*)\1")
_BULLET = re.compile(r"^[^\w|]+")
_FIRST_WORDS = [KNOWN.pattern(kind) for kind in SUMS | BUYING | {Word.ROUND, Word.LAST, Word.SET}]
_FIRST_WORDS += [KNOWN.pattern(Word.ROUND_LETTER), *KNOWN.numbers, *KNOWN.set_sizes]
_MAY_BE_A_LABEL = re.compile(rf"(?i)[\W_]*(?:[1-9]|0\d|(?:{'|'.join(_FIRST_WORDS)})(?![a-z]))")
_LIKE_A_LABEL = re.compile(r"[Rr] \d+|\w+ - \d+")  # the score of a player named R, or Hand


def recut(rows: Sequence[Row], maker: RowMaker) -> list[Row]:
    """The rows, with those of each group cut anew."""
    groups = _find_groups(rows)
    cuts = {line: texts for group in groups for line, texts in group.items()}
    others = [row for row in rows if row.line not in cuts]
    rounds = [group for group in groups if read_cell(group[min(group)][0]).label]
    outs = (t for g in rounds for t in g.values() for score in t[2::3] if read_cell(score).is_out)
    has_a_header = any(row.filled[0].heading is Heading.ROUND and row.filled[2:] for row in others)
    has_scores = any(sum(cell.fills_a_round for cell in row.filled) > 1 for row in others)
    in_line = [bool(texts[0]) for texts in outs]  # a row under a header can look like such a line
    is_a_game = not all(in_line) or (len(in_line) > 1 and not has_a_header)
    if (has_a_header or has_scores) and not is_a_game:
        # Beside another table, such a line is a title or a note.
        cuts = {line: cuts[line] for group in groups if group not in rounds for line in group}
    elif not rounds and not any(row.filled[-1].is_figure for row in others):
        cuts = {}  # "Results" is the title of a single round
    new = {row.line: row._replace(is_recut=True) for row in maker.rows(cuts.items())}
    return [new.get(row.line, row)._replace(follows_gap=row.follows_gap) for row in rows]


def _find_groups(rows: Sequence[Row]) -> list[dict[int, list[str]]]:
    """Each label that has two pairs or more: the texts of its cells, by their lines."""
    groups: list[dict[int, list[str]]] = []
    names: list[str] | None = None  # those of the last group, while it may go on
    misfits = 0
    for row in rows:
        scores = (c.text.isdecimal() or (c.is_out and c.text.isalpha()) for c in row.filled[:4])
        is_of_a_table = any(map(all, pairwise(scores))) or row.typed.startswith((",", ";", "\t"))
        is_of_a_table |= sum(bool(c.heading) for c in row.filled[1:3]) > 1  # "R1,Notes,Total"
        may_fit = names is not None or _MAY_BE_A_LABEL.match(row.typed or row.text)
        if is_of_a_table or not may_fit or misfits > MAX_MISFITS:
            continue
        label, pairs = _read_line(row.typed or row.text)
        misfits += not pairs and (not label or read_cell(label).has_remark)
        if label:
            groups.append({row.line: [label.rstrip(" |:-"), *pairs]})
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
    text = " ".join(re.findall(r"[^,; ]+", text)) if _IN_CELLS.match(text) else text
    may_be_a_label = len(text) <= MAX_LABEL and not _LIKE_A_LABEL.fullmatch(text)
    if may_be_a_label and _is_label(text):
        return text, []
    ends = (each.end() for each in re.finditer(r"[:)] ?| \|? ?", text[:MAX_LABEL]))
    starts = [text[:end] for end in islice(ends, 12) if _PAIR.match(text, end)][:3]
    # A label may have a remark if it is clear where that ends, as in "Round 1 (Ben deals)".
    remarks = (each for each in starts if each.rstrip()[-1] in ":)" and read_label(each.casefold()))
    if label := next(chain(filter(_is_label, reversed(starts)), remarks), ""):
        pairs = _read_pairs(text[len(label) :])
        return (label, pairs) if len(pairs) > 3 else ("", [])  # not "1 Ann 0"
    return (text, []) if may_be_a_label and read_label(text.casefold()) else ("", _read_pairs(text))


def _is_label(text: str) -> bool:
    """Whether a text names a round, the total or the buys, and says nothing more."""
    plain = re.sub(r"\W+$", "", text.casefold())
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
    if not (texts and is_remark(text[end:])):
        return []
    return [*texts[:-1], f"{texts[-1]} {text[end:]}"]


def _is_prose(name: str, earlier: Sequence[str]) -> bool:
    """Whether words such as ``back in`` are no name, because the first name has a capital."""
    return " " in name and name.split()[-1].islower() and bool(earlier) and not earlier[0].islower()


def starts(rows: Sequence[Row]) -> Iterator[int]:
    """The first row of each game. A game starts anew where its first round comes again."""
    first = None
    for index, row in enumerate(rows):
        label = row.cells[0].label if row.is_recut else None
        if label and (first in (None, label.sets) or label.number == 1):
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
    cells: dict[str, list[Cell]] = defaultdict(lambda: [Cell(each.line, 0) for each, _ in groups])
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
    columns += [Column(names[key], scores) for key, scores in cells.items()]
    return Table(columns, [label.line for label, _ in groups], [False] * len(groups))


def standings(rows: Sequence[Row], ledger: Ledger) -> Table:
    """What the groups of totals or buys under a table in another layout say of each name."""
    found: dict[str, tuple[Cell, dict[Heading, Cell]]] = {}
    for label, pairs in _groups_in(rows):
        for name, number in pairs:
            if label.heading:
                found.setdefault(name.key, (name, {}))[1][label.heading] = number
                ledger.excuse(label, name)
    return Table([Column(name, [], standing=cells) for name, cells in found.values()], [], [])


LAYOUT = Layout(table, starts=starts, recut=recut)
