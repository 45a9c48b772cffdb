"""The buys of a game: for each round where the sheet says so, and else in a player's latest."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from bazonga._words.phrase import say
from bazonga.buys import buy_violations, used_buys
from bazonga.rules import Rules
from bazonga.sheets.cells import Cell
from bazonga.sheets.reading.ledger import Ledger
from bazonga.sheets.reading.naming.columns import Columns
from bazonga.sheets.reading.naming.rows import Line
from bazonga.sheets.reading.scoring.figures import whole_numbers
from bazonga.sheets.vocabulary import Heading
from bazonga.verdict import Code

_KINDS = (Heading.BUYS, Heading.BUYS_LEFT)
#: A player, whether the cell has buys made or buys left, and the cell.
_Written: TypeAlias = tuple[str, Heading | None, Cell]


class Buys(NamedTuple):
    """How often each player bought."""

    by_round: dict[int, Counter[str]]
    undated: Counter[str]  # in finished rounds, but the sheet does not say in which
    in_play: Counter[str]
    lines: dict[str, int]  # where each player's buys are written

    def total(self, player: str) -> int:
        """All the buys of a player."""
        dated = sum(counts[player] for counts in self.by_round.values())
        return dated + self.undated[player] + self.in_play[player]


def read_buys(
    lines: Sequence[Line],
    played: Mapping[int, Line],
    columns: Columns,
    in_play: Line | None,
    rules: Rules,
    ledger: Ledger,
) -> Buys:
    """The buys beside each round's scores, in rows, or failing those in the standings."""
    buys = Buys({}, Counter(), Counter(), {})
    made: Counter[str] = Counter()
    for number, line in played.items():
        written = [part for part in line.parts if part[1] in _KINDS]
        for name, count, kind, cell in _counts(written, rules, ledger):
            count -= made[name] if kind is Heading.BUYS_LEFT else 0
            ledger.broken(cell.line, buy_violations(name, count, rules) if count < 0 else ())
            buys.by_round.setdefault(number, Counter())[name] += count
            made[name] += count
            buys.lines[name] = cell.line
    dated = set(made)
    open_buys = in_play.cells.items() if in_play else ()
    for name, count, cell in whole_numbers(open_buys, Heading.BUYS, ledger):
        ledger.broken(cell.line, buy_violations(name, count, rules) if count < 0 else ())
        buys.in_play[name], buys.lines[name] = count, cell.line
        made[name] += count

    for name, count, _, cell in _counts(_for_the_game(lines, columns), rules, ledger):
        if count != made[name] and (name in dated or 0 <= count < made[name]):
            sentence = say(
                "The buys of {player} are given as {given} here, and as {count} elsewhere."
            )
            sentence = sentence.given(player=name, given=count, count=made[name])
            ledger.refuse(Code.WRONG_TOTAL, cell.line, sentence)
        else:
            buys.undated[name] += count - made[name]
            made[name], buys.lines[name] = count, cell.line
            dated.add(name)
    for name, count in made.items():
        ledger.broken(buys.lines[name], buy_violations(name, count, rules))
    return buys


def _counts(
    written: Sequence[_Written], rules: Rules, ledger: Ledger
) -> Iterator[tuple[str, int, Heading | None, Cell]]:
    """Each number as buys made. For buys left, that is all that were made so far."""
    for name, kind, cell in written:
        for _, number, _ in whole_numbers([(name, cell)], Heading.BUYS, ledger):
            yield name, number if kind is Heading.BUYS else used_buys(number, rules), kind, cell


def _for_the_game(lines: Sequence[Line], columns: Columns) -> list[_Written]:
    """The rows of buys and the sums under columns of buys, or failing those the standings."""
    written: list[_Written] = []
    for line in lines:
        if line.kind in _KINDS:
            written += [(name, line.kind, cell) for name, cell in line.cells.items()]
        if line.kind in {*_KINDS, Heading.TOTAL}:
            written += [part for part in line.parts if part[1] in _KINDS]
    return written or [
        (name, kind, cell)
        for name, column in columns.players.items()
        for kind, cell in column.standing.items()
        if kind in _KINDS
    ]
