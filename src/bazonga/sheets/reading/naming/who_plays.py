"""Which columns are players. A heading is only a claim, which its cells must bear out."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from bazonga._words.phrase import Phrase, say
from bazonga.players import name_key
from bazonga.rules import Rules
from bazonga.scorers import is_possible
from bazonga.sheets.cells import Cell, read_cell
from bazonga.sheets.names import key_of, read_name
from bazonga.sheets.reading.ledger import Ledger
from bazonga.sheets.reading.table import Column
from bazonga.sheets.vocabulary import KNOWN, Heading, Word
from bazonga.sheets.vocabulary.kinds import ADDED, BUYING, HEADINGS, Promise
from bazonga.verdict import Code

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

    def summary(self, column: Column, *headings: Heading) -> int | None:
        """A column's number in the row under any of these headings."""
        rows = (self.summaries[each] for each in headings if each in self.summaries)
        return next((column.cells[row].points for row in rows), None)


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

    def in_cell(self, cell: Cell) -> str | None:
        """The player whom a whole cell names."""
        return self.named(key_of(cell))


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
    if len(players) < len(candidates):
        certain |= _certain(players, evidence)  # a column that is gone may have hidden an only 0
    for column in reversed([each for each in players if id(each) not in certain]):
        others = [each for each in players if each is not column]
        if doubt := _doubt_about(column, others, evidence, ledger):
            players = others
            if not all(cell.is_date or cell.is_blank for cell in column.cells):
                _warn(doubt, column, ledger)

    playing = set(map(id, players))
    for column in columns:
        is_claim = column.head.heading and id(column) not in playing
        if is_claim and _is_a_player_after_all(column, players[:MAX_COMPARED], evidence, ledger):
            players.append(column)
    playing = set(map(id, players))
    players = [column for column in candidates if id(column) in playing]
    _warn_of_odd_names(players, evidence, ledger)
    return players, [each for each in players if id(each) not in certain and not each.head.heading]


def _warn(sentence: Phrase, column: Column, ledger: Ledger) -> None:
    ledger.warn(Code.DOUBTFUL_PLAYER, column.head.line, sentence.given(text=column.head.text))


def _without_placeholders(columns: Sequence[Column], evidence: Evidence) -> list[Column]:
    """Leave out the ``Player 4`` of a template, which has only blanks or a 0 that others have."""
    zeros = [sum(each.cells[row].points == 0 for each in columns) for row in evidence.rounds]
    is_played = any(c.score and c.points != 0 for each in columns for c in evidence.cells(each))

    def is_unused(column: Column) -> bool:
        words = column.head.words
        if len(words) != 2 or not words[1].isdigit() or words[0] not in _PLACEHOLDERS:
            return False
        pairs = zip(evidence.cells(column), zeros, strict=True)
        return all(cell.is_blank or (cell.points == 0 and count > 1) for cell, count in pairs)

    return [column for column in columns if not (is_played and is_unused(column))]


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
        has_buys = _has_buys(column, evidence) and not column.head.heading
        if has_buys or column.standing or _has_a_bazonga(column, evidence):
            certain.add(id(column))
    return certain


def _has_buys(column: Column, evidence: Evidence) -> bool:
    return evidence.summary(column, Heading.BUYS, Heading.BUYS_LEFT) is not None


def _has_a_bazonga(column: Column, evidence: Evidence) -> bool:
    return any(cell.score and cell.score.bazonga for cell in evidence.cells(column))


def _doubt_about(
    column: Column, others: Sequence[Column], evidence: Evidence, ledger: Ledger
) -> Phrase | None:
    """Why a column under an unknown heading is no player's. A weaker doubt is only a warning."""
    cells = evidence.cells(column)
    filled = [cell for cell in cells if not cell.is_blank]
    has_scores = any(cell.fills_a_round or (cell.score and not cell.is_date) for cell in filled)
    if filled and not has_scores and (len(cells) > 1 or filled[0].is_date):
        return say("{text:quoted} has no scores, so is not read as a player.")
    if not 1 < len(others) < MAX_COMPARED:
        return None
    # "Cards needed" starts with a heading, but "Cy score" beside "Ann score" is a player.
    kinds = {each.head.part[1] for each in others if each.head.part}
    if column.head.part and column.head.part[1] not in kinds:
        return say(
            "{text:quoted} looks like a heading, so is not read as a player. "
            "If it is one, name the players with players= (--player)."
        )
    row = evidence.summaries.get(Heading.TOTAL)
    lacks_a_total = row is not None and has_scores and column.cells[row].is_blank
    if lacks_a_total and 2 * sum(each.cells[row or 0].is_figure for each in others) > len(others):
        return say(
            "{text:quoted} has no total, so is not read as a player. "
            "If it is one, name the players with players= (--player)."
        )
    if _are_initials(filled, others) and evidence.summary(column, Heading.TOTAL) is None:
        if len(filled) > 1:
            return say(
                "every cell under {text:quoted} is a player's initial, so it is not read as a "
                "player. If it is one, name the players with players= (--player)."
            )
        _warn_of_a_pattern(column, ledger)
    return _in_a_pattern(column, others, evidence, ledger)


def _are_initials(cells: Sequence[Cell], players: Sequence[Column]) -> bool:
    """Whether some cells all name players. ``A`` and ``J`` could also be cards."""
    if not cells or any(cell.score and not cell.is_name for cell in cells):
        return False
    return all(map(Roster([read_name(each.head.text) for each in players]).in_cell, cells))


def _in_a_pattern(
    column: Column, others: Sequence[Column], evidence: Evidence, ledger: Ledger
) -> Phrase | None:
    own, table = _numbers(column, others, evidence.rounds)
    if len(own) < 2 or None in own:
        return None
    is_long = len(own) >= ROUNDS_FOR_A_PATTERN
    patterns = [
        *_counts(own, evidence.rules),
        *_sums(table),
        *(_measures(table) if is_long else ()),
    ]
    if own in patterns and is_long:
        return say(
            "{text:quoted} is the same in each round, or follows from the contracts or the other "
            "columns, so is not read as a player. "
            "If it is one, name the players with players= (--player)."
        )
    if own in patterns and (len(set(own)) > 1 or own[0] == evidence.rules.hand_size):
        _warn_of_a_pattern(column, ledger)
    return None


def _warn_of_a_pattern(column: Column, ledger: Ledger) -> None:
    sentence = say(
        "{player:quoted} is read as a player, but its cells follow a pattern. "
        "If it is not a player, name the players with players= (--player).",
        player=column.head.text,
    )
    ledger.warn(Code.DOUBTFUL_PLAYER, column.head.line, sentence)


def _numbers(
    column: Column, others: Sequence[Column], rows: Sequence[int]
) -> tuple[list[int | None], list[list[int]]]:
    """A column's numbers, and a list of the others' for each row. Rows of zeros are left out."""
    table = {row: [_points(each.cells[row]) for each in others] for row in rows}
    played = [row for row in rows if any(table[row])]
    return [column.cells[row].points for row in played], [table[row] for row in played]


def _points(cell: Cell) -> int:
    return cell.points or 0


def _counts(own: list[int | None], rules: Rules) -> Iterator[Sequence[int | None]]:
    """What a column would hold if it stayed the same, counted the rounds or gave the contracts."""
    first = own[0] or 0
    for step in (0, 1, -1) if len(own) > 2 else (0,):
        yield [first + step * index for index in range(len(own))]
    for measure in sum, len, max:
        yield [measure(spec.sets) for spec in rules.rounds[: len(own)]]


def _sums(table: list[list[int]]) -> list[list[int]]:
    """What a column would hold if it added up the others."""
    return [list(map(sum, table)), list(accumulate(map(sum, table)))]


def _measures(table: list[list[int]]) -> Iterator[list[int]]:
    """What else a column would hold if it were worked out from the others."""
    running = [list(accumulate(column)) for column in zip(*table, strict=True)]
    yield from running
    for rows in table, list(map(list, zip(*running, strict=True))):
        yield list(map(max, rows))
        yield list(map(min, rows))
        yield [min(filter(None, row), default=0) for row in rows]
        yield [max(row) - min(row) for row in rows]
        yield [round(sum(row) / len(row)) for row in rows]


def look_like_scores(cells: Sequence[Cell], rules: Rules) -> bool:
    """Whether cells are possible scores or running totals, but for one slip among three or more."""

    def is_a_score(cell: Cell) -> bool:
        points = _points(cell)
        is_in_range = is_possible(points, False, rules) or 100 < points < 1_000
        return cell.fills_a_round and bool(cell.score or cell.says) and is_in_range

    filled = [cell for cell in cells if not cell.is_blank]
    scores = list(filter(is_a_score, filled))
    has_points = any(cell.score and not cell.is_out for cell in scores)
    return has_points and len(filled) - len(scores) <= (len(filled) > 2)


def _is_a_player_after_all(
    column: Column, players: Sequence[Column], evidence: Evidence, ledger: Ledger
) -> bool:
    """Test what a known heading promises. Warn if it is not plain that its column is no player."""
    head, cells, rules = column.head, evidence.cells(column), evidence.rules
    promise = HEADINGS[head.heading or Heading.NOTES][0]
    filled = [cell for cell in cells if not cell.is_blank]
    buys = [row for kind, row in evidence.summaries.items() if kind in BUYING]
    if head.is_name and _has_buys(column, evidence):
        # A column of round totals may add up the buys too.
        is_derived = promise is Promise.DERIVED and len(cells) > 1
        return not (is_derived and 2 * _fit(column, players, [*evidence.rounds, *buys]) > 1)
    if head.heading in BUYING | ADDED or _are_initials(filled, players):
        return False  # the first two are reported in other words
    if not head.is_name and _has_an_ending(column, players, evidence):
        sentence = say(
            "{text:quoted} is a heading, but has scores. "
            "If it is a player, put an apostrophe before the name."
        )
        ledger.refuse(Code.STRAY_SCORE, head.line, sentence.given(text=head.text))
        return False
    # Where no player goes out, a blank may.
    ended = [row for row in evidence.rounds if any(each.cells[row].is_out for each in players)]
    is_sparse = 2 * sum(column.cells[row].is_blank for row in ended) >= len(cells)
    if not look_like_scores(cells, rules) or (is_sparse and not head.is_name):
        return False

    own, _ = _numbers(column, players, evidence.rounds)
    is_added_up = evidence.summary(column, Heading.TOTAL) == sum(map(_points, cells))
    if promise is Promise.DERIVED:
        fit = _fit(column, players, evidence.rounds)
        is_kept, is_player = 2 * fit > 1, 2 * fit < 1 and is_added_up
    elif promise is Promise.NUMBER or not head.is_name or head.heading is Heading.CONTRACT:
        is_counted = len(own) > 1 and own in _counts(own, rules)
        is_kept = set(own) == {rules.hand_size} or (
            is_counted and not (is_added_up and len(set(own)) == 1)
        )
        is_player = promise is Promise.WORDS
    else:
        is_kept, is_player = False, not is_sparse
    if is_kept:
        return False
    if head.is_name and (is_player or len(players) < 2):
        return True
    sentence = say(
        "{text:quoted} is read as a heading, though its cells could be scores. "
        "If it is a player, name the players with players= (--player)."
    )
    _warn(sentence, column, ledger)
    return False


def _fit(column: Column, others: Sequence[Column], rows: Sequence[int]) -> float:
    """The share of some rows in which a column follows from the others, by the best formula."""
    own, table = _numbers(column, others, rows)
    if not own or len(others) < 2:
        return 0
    patterns = (*_sums(table), *_measures(table))
    return max(sum(a == b for a, b in zip(own, each, strict=True)) for each in patterns) / len(own)


def _has_an_ending(column: Column, players: Sequence[Column], evidence: Evidence) -> bool:
    """Whether a column of points has a Bazonga, or a 0 in a round where no player has one."""
    if column.head.heading in {Heading.BAZONGA, Heading.BLOCKED}:
        return False
    points = {row: column.cells[row].points for row in evidence.rounds}
    goes_out = any(
        number == 0 and all(player.cells[row].points != 0 for player in players)
        for row, number in points.items()
    )
    return None not in points.values() and (goes_out or _has_a_bazonga(column, evidence))


def _warn_of_odd_names(players: Sequence[Column], evidence: Evidence, ledger: Ledger) -> None:
    """Warn of a name that is a known heading or holds more than a name, as ``Ann III`` does."""
    # "Ann 12, 0" may have lost its first round to the name. "Player 1" has not.
    ends = [read_cell(each.head.text.rpartition(" ")[2]) for each in players]
    are_scores = len({each.head.line for each in players}) > 1 and all(
        end.points is not None for end in ends
    )
    are_scores = are_scores and max(map(_points, ends)) > max(len(players), 9)
    for column, end in zip(players, ends, strict=True):
        head = column.head
        has_a_total = evidence.summary(column, Heading.TOTAL) is not None
        if head.text[0] == "'" or column.standing or (has_a_total and _has_buys(column, evidence)):
            continue  # this is how the writers give any name
        if read_cell(head.text).heading:
            sentence = say(
                "{player:quoted} is also a heading, but has scores, so is read as a player. "
                "If it is not a player, name the players with players= (--player)."
            )
        elif " " in head.text and (head.part or are_scores or (end.tally and len(end.text) > 1)):
            sentence = say("all of {player:quoted} is read as the name of a player.")
        else:
            continue
        ledger.warn(Code.DOUBTFUL_PLAYER, head.line, sentence.given(player=head.text))
