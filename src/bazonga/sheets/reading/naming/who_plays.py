"""Which columns are players. A heading is only a claim, which its cells must bear out."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import accumulate, pairwise
from operator import eq
from typing import NamedTuple

from bazonga._words.phrase import Phrase, say
from bazonga.errors import Code
from bazonga.rules.house_rules import Rules
from bazonga.rules.players import name_key
from bazonga.rules.scorers import is_possible
from bazonga.sheets.cells import Cell, read_cell
from bazonga.sheets.names import key_of, read_name
from bazonga.sheets.reading.ledger import Ledger
from bazonga.sheets.reading.table import Column
from bazonga.sheets.vocabulary import ADDED, BUYING, HEADINGS, KNOWN, Heading, Promise, Word

ROUNDS_FOR_A_PATTERN = 4  # in fewer, a player's scores may fall into one by chance
MAX_COMPARED = 30  # columns; comparing each with the rest takes long, and no family has more
_PLACEHOLDERS = {*KNOWN.words[Heading.PLAYER], "p"}


class Evidence(NamedTuple):
    """The rows of a table that are rounds, its other rows by their headings, and the rules."""

    rounds: Sequence[int]
    summaries: Mapping[Heading, int]
    rules: Rules

    def cells(self, column: Column) -> list[Cell]:
        """A column's cell in each round."""
        return [column.cells[row] for row in self.rounds]

    def total(self, column: Column) -> int | None:
        """A column's number in the Total row."""
        row = self.summaries.get(Heading.TOTAL)
        return None if row is None else column.cells[row].points

    def has_buys(self, column: Column) -> bool:
        """Whether a column has a number in a row of buys."""
        rows = (row for kind, row in self.summaries.items() if kind in BUYING)
        return any(column.cells[row].points is not None for row in rows)


class Roster:
    """The players, as a cell may name them: in any case, or by an initial that only one has."""

    def __init__(self, players: Collection[str]) -> None:
        self._by_key = {name_key(name): name for name in players}
        initials: dict[str, list[str]] = {}
        for key, name in self._by_key.items():
            for each in {key[:1], "".join(word[0] for word in name.casefold().split())}:
                initials.setdefault(each, []).append(name)
        self._by_initial = {key: names[0] for key, names in initials.items() if len(names) == 1}

    def named(self, key: str) -> str | None:
        """The player whose name or initial has this key, if there is one."""
        return self._by_key.get(key) or self._by_initial.get(key.replace(".", ""))


def choose_players(
    columns: Sequence[Column],
    candidates: Sequence[Column],
    evidence: Evidence,
    wanted: Collection[str] | None,
    ledger: Ledger,
) -> tuple[list[Column], list[Column]]:
    """The players among the candidates, and those of them who are not players for certain."""
    if wanted is not None:
        return [column for column in candidates if key_of(column.head) in wanted], []
    candidates = _without_placeholders(candidates, evidence)
    certain = _certain(candidates, evidence)
    players = [each for each in candidates if id(each) in certain or not each.head.heading]
    certain |= _certain(players, evidence)  # a column that is gone may have hidden an only 0
    for column in reversed([each for each in players if id(each) not in certain]):
        others = [each for each in players if each is not column]
        if doubt := _doubt_about(column, others, evidence, ledger):
            players = others
            is_of_times = all(cell.is_date or cell.is_blank for cell in column.cells)
            if not (is_of_times and column.head.part):  # as "Start time" is
                ledger.doubt_player(column.head, doubt.given(text=column.head.text))

    claims = [column for column in columns if column.head.heading and id(column) not in certain]
    # "Minutes" is tested last, since it passes for a player while there are fewer than two.
    for column in sorted(claims, key=lambda each: _promise(each) is Promise.NUMBER):
        if _is_a_player_after_all(column, players[:MAX_COMPARED], evidence, ledger):
            players.append(column)
    playing = set(map(id, players))
    players = [column for column in candidates if id(column) in playing]
    _warn_of_odd_names(players, evidence, ledger)
    return players, [each for each in players if id(each) not in certain and not each.head.heading]


def _promise(column: Column) -> Promise:
    return HEADINGS[column.head.heading or Heading.NOTES][0]


def _without_placeholders(columns: Sequence[Column], evidence: Evidence) -> list[Column]:
    """Leave out the ``Player 4`` of a template, which has only blanks or a 0 that others have."""
    rows = ([(each.head, each.cells[row]) for each in columns] for row in evidence.rounds)
    zeros = [sum(c.is_out or (c.is_blank and not head.heading) for head, c in row) for row in rows]
    is_played = any(c.score and c.points != 0 for each in columns for c in evidence.cells(each))

    def is_unused(column: Column) -> bool:
        words = column.head.words
        if len(words) != 2 or not words[1].isdigit() or words[0] not in _PLACEHOLDERS:
            return False
        pairs = zip(evidence.cells(column), zeros, strict=True)
        return all(cell.is_blank or (cell.points == 0 and count > 1) for cell, count in pairs)

    used = [column for column in columns if not is_unused(column)]
    return used if is_played and max(zeros) > 1 else list(columns)


def _certain(columns: Sequence[Column], evidence: Evidence) -> set[int]:
    """The identity of each column that has a round's only 0, a Bazonga or a cell of buys."""
    certain = set()
    numbers = [[cell.points for cell in evidence.cells(column)] for column in columns]
    are_running = all(a <= b for each in numbers for a, b in pairwise(filter(None, each)))
    for index, row in enumerate(evidence.rounds):
        out = [column for column in columns if column.cells[row].points == 0]
        out = out or [column for column in columns if Word.CROSS in column.cells[row].says]
        if are_running and index and not out:  # a running total stands still for going out
            pairs = zip(columns, numbers, strict=True)
            out = [column for column, own in pairs if own[index] and own[index] == own[index - 1]]
        if len(out) == 1:
            certain.add(id(out[0]))
    for column in columns:
        has_buys = evidence.has_buys(column) and not column.head.heading
        is_marked = any(cell.score and cell.score.bazonga for cell in evidence.cells(column))
        if has_buys or is_marked or column.standing:
            certain.add(id(column))
    return certain


def _doubt_about(
    column: Column, others: Sequence[Column], evidence: Evidence, ledger: Ledger
) -> Phrase | None:
    """Why a column under an unknown heading is no player's. A weaker doubt is only a warning."""
    cells = evidence.cells(column)
    filled = [cell for cell in cells if not cell.is_blank]
    has_scores = any(cell.fills_a_round for cell in filled)
    if filled and not has_scores and (len(cells) > 1 or filled[0].is_date):
        return say("{text:quoted} has no scores, so is not read as a player.")
    if not 1 < len(others) < MAX_COMPARED:
        return None
    # "Cards needed" starts with a heading, but "Cy score" beside "Ann score" is a player.
    kinds = {each.head.part[1] for each in others if each.head.part}
    if column.head.part and column.head.part[1] not in kinds:
        return say("{text:quoted} looks like a heading, so is not read as a player.")
    row = evidence.summaries.get(Heading.TOTAL)
    lacks_a_total = row is not None and has_scores and column.cells[row].is_blank
    if lacks_a_total and 2 * sum(each.cells[row or 0].is_figure for each in others) > len(others):
        return say("{text:quoted} has no total, so is not read as a player.")
    own, table = _numbers(column, others, evidence.rounds)
    is_long, are_initials = len(own) >= ROUNDS_FOR_A_PATTERN, _are_initials(filled, others)
    if are_initials and len(filled) > 1 and evidence.total(column) is None:
        return say(
            "every cell under {text:quoted} is a player's initial, so it is not read as a player."
        )
    follows = len(own) > 1 and own in [*_counts(own, evidence.rules), *_derived(table, is_long)]
    if follows and is_long:
        return say(
            "{text:quoted} is the same in each round, or follows from the contracts or the other "
            "columns, so is not read as a player."
        )
    is_telling = follows and (len(set(own)) > 1 or own[0] == evidence.rules.hand_size)
    lacks_buys = is_long and evidence.total(column) is None and all(map(evidence.has_buys, others))
    if are_initials or is_telling or lacks_buys:
        why = say("{player:quoted} is read as a player, but its cells are not like the others'.")
        ledger.doubt_player(column.head, why.given(player=column.head.text))
    return None


def _are_initials(cells: Sequence[Cell], players: Sequence[Column]) -> bool:
    """Whether some cells all name players. ``A`` and ``J`` could also be cards."""
    roster = Roster([read_name(each.head.text) for each in players])
    return bool(cells) and all(roster.named(key_of(cell)) for cell in cells)


def _numbers(
    column: Column, others: Sequence[Column], rows: Sequence[int]
) -> tuple[list[int | None], list[list[int]]]:
    """A column's numbers, and a list of the others' for each row. Rows of zeros are left out."""
    table = {row: [each.cells[row].points or 0 for each in others] for row in rows}
    scores = {row: [each.cells[row].score for each in others] for row in rows}
    played = [row for row in rows if any(each and each.score for each in scores[row])]
    return [column.cells[row].points for row in played], [table[row] for row in played]


def _counts(own: list[int | None], rules: Rules) -> Iterator[Sequence[int | None]]:
    """What a column would hold if it stayed the same, counted the rounds or gave the contracts."""
    first = own[0] or 0
    for step in (0, 1, -1) if len(own) > 2 else (0,):
        yield [first + step * index for index in range(len(own))]
    for measure in sum, len, max:
        yield [measure(spec.sets) for spec in rules.rounds[: len(own)]]


def _derived(table: list[list[int]], is_thorough: bool) -> Iterator[list[int]]:
    """What a column would hold if it added up the others, or else was worked out from them."""
    yield list(map(sum, table))
    yield list(accumulate(map(sum, table)))
    if not is_thorough:
        return
    running = [list(accumulate(column)) for column in zip(*table, strict=True)]
    yield from running
    for rows in table, list(map(list, zip(*running, strict=True))):
        yield list(map(max, rows))
        yield list(map(min, rows))
        yield [min(filter(None, row), default=0) for row in rows]
        yield [max(row) - min(row) for row in rows]
        yield [round(sum(row) / len(row)) for row in rows]


def look_like_scores(cells: Sequence[Cell], rules: Rules) -> bool:
    """Whether cells are possible scores or running totals, but for what may be one slip."""
    filled = [cell for cell in cells if not cell.is_blank]
    scores = [cell for cell in filled if cell.fills_a_round and (cell.score or cell.says)]
    scores = [c for c in scores if is_possible(n := c.points or 0, False, rules) or 100 < n < 1_000]
    has_points = any(cell.score and not cell.is_out for cell in scores)
    may_slip = len(filled) > 2 or all(any(map(str.isdigit, cell.words)) for cell in filled)
    return has_points and len(filled) - len(scores) <= may_slip


def _is_a_player_after_all(
    column: Column, players: Sequence[Column], evidence: Evidence, ledger: Ledger
) -> bool:
    """Test what a known heading promises. Warn if it is not plain that its column is no player."""
    head, cells, rules = column.head, evidence.cells(column), evidence.rules
    promise = _promise(column)
    filled = [cell for cell in cells if not cell.is_blank]
    buys = [row for kind, row in evidence.summaries.items() if kind in BUYING]
    if head.is_name and evidence.has_buys(column):
        # A column of round totals may add up the buys too.
        is_derived = promise is Promise.DERIVED and len(cells) > 1
        return not (is_derived and _fit(column, players, [*evidence.rounds, *buys]) > 0)
    if head.heading in BUYING | ADDED:
        return False  # these are reported in other words
    if not look_like_scores(cells, rules) or _are_initials(filled, players):
        return False
    if not head.is_name and id(column) in _certain([*players, column], evidence):
        sentence = say(
            "{text:quoted} is a heading, but has scores. "
            "If it is a player, put an apostrophe before the name."
        )
        ledger.refuse(Code.STRAY_SCORE, head.line, sentence.given(text=head.text))
        return False
    # Where no player goes out, a blank may.
    ended = [row for row in evidence.rounds if any(each.cells[row].is_out for each in players)]
    is_sparse = 2 * sum(column.cells[row].is_blank for row in ended) >= len(cells)
    own, _ = _numbers(column, players, evidence.rounds)
    is_added_up = evidence.total(column) == sum(filter(None, own))
    if promise is Promise.DERIVED:
        fit = _fit(column, players, evidence.rounds)
        is_kept, is_player = fit > 0, fit < 0 and is_added_up
    elif promise is Promise.NUMBER or not head.is_name or head.heading is Heading.CONTRACT:
        is_counted = len(own) > 1 and own in _counts(own, rules) and not is_added_up
        is_kept, is_player = is_counted or set(own) == {rules.hand_size}, promise is Promise.WORDS
    else:
        is_kept, is_player = False, not is_sparse
    if is_kept or (is_sparse and not head.is_name):
        return False
    if head.is_name and (is_player or len(players) < 2):
        return True
    why = say("{text:quoted} is read as a heading, though its cells could be scores.")
    ledger.doubt_player(head, why.given(text=head.text))
    return False


def _fit(column: Column, others: Sequence[Column], rows: Sequence[int]) -> int:
    """In how many more of some rows a column follows from the others than not."""
    own, table = _numbers(column, others, rows)
    return 2 * max(sum(map(eq, own, each)) for each in _derived(table, True)) - len(own)


def _warn_of_odd_names(players: Sequence[Column], evidence: Evidence, ledger: Ledger) -> None:
    """Warn of a name that is a known heading or holds more than a name, as ``Ann III`` does."""
    ends = [read_cell(each.head.text.rpartition(" ")[2]) for each in players]
    # "Ann 12, 0" may have lost its first round to the name. "Player 1" has not.
    numbers = [end.points for end in ends if end.points is not None]
    are_scores = len(numbers) == len(players) and max(numbers, default=0) > max(len(players), 9)
    for column, end in zip(players, ends, strict=True):
        head = column.head
        is_summed_up = evidence.total(column) is not None and evidence.has_buys(column)
        if head.text[0] == "'" or column.standing or is_summed_up:
            continue  # this is how the writers give any name
        has_a_score = are_scores or any(word.isdigit() for word in head.text.split()[1:-1])
        if read_cell(head.text).heading:
            why = say("{player:quoted} is also a heading, but has scores, so is read as a player.")
            ledger.doubt_player(head, why.given(player=head.text))
        elif " " in head.text and (head.part or has_a_score or (end.tally and len(end.text) > 1)):
            sentence = say("all of {player:quoted} is read as the name of a player.")
            ledger.warn(Code.DOUBTFUL_PLAYER, head.line, sentence.given(player=head.text))
