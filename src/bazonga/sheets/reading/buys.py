"""The buys of a game: for each round where the sheet says so, and else in a player's latest."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from bazonga._words.phrase import say
from bazonga.buys import buy_violations, used_buys
from bazonga.rules import Rules
from bazonga.sheets.cells import Cell
from bazonga.sheets.reading.columns import Columns
from bazonga.sheets.reading.figures import whole_numbers
from bazonga.sheets.reading.ledger import Ledger
from bazonga.sheets.reading.rows import Line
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
    after_rounds, for_the_game = _rows_of_buys(lines, played, ledger)
    made: Counter[str] = Counter()
    for number, line in played.items():
        written = [part for part in line.parts if part[1] in _KINDS] + after_rounds.get(number, [])
        for name, count, kind, cell in _counts(written, rules, ledger):
            count -= made[name] if kind is Heading.BUYS_LEFT else 0
            ledger.broken(cell.line, buy_violations(name, count, rules) if count < 0 else ())
            buys.by_round.setdefault(number, Counter())[name] += count
            made[name] += count
            buys.lines[name] = cell.line
    dated = set(made)
    for name, count, cell in (
        whole_numbers(in_play.cells.items(), Heading.BUYS, ledger) if in_play else ()
    ):
        ledger.broken(cell.line, buy_violations(name, count, rules) if count < 0 else ())
        buys.in_play[name], buys.lines[name] = count, cell.line
        made[name] += count

    standings = [
        (name, kind, column.standing[kind])
        for name, column in columns.players.items()
        for kind in _KINDS
        if kind in column.standing
    ]
    for name, count, _, cell in _counts(for_the_game or standings, rules, ledger):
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


def _rows_of_buys(
    lines: Sequence[Line], played: Mapping[int, Line], ledger: Ledger
) -> tuple[dict[int, list[_Written]], list[_Written]]:
    """The rows that each follow a round, by its number, and those for the whole game."""
    numbers = {id(line): number for number, line in played.items()}
    rows: dict[Heading, dict[int, Line]] = {kind: {} for kind in _KINDS}
    for_the_game: list[_Written] = []
    latest = 0
    for line in lines:
        latest = numbers.get(id(line), latest)
        if line.kind in rows and (first := rows[line.kind].setdefault(latest, line)) is not line:
            sentence = say("{text} is repeated, from line {first}.")
            sentence = sentence.given(text=first.label.text, first=first.number)
            ledger.refuse(Code.REPEATED_ROW, line.number, sentence)
        elif line.kind is Heading.TOTAL:
            for_the_game += [part for part in line.parts if part[1] in _KINDS]
    after_rounds: dict[int, list[_Written]] = {}
    for kind, by_round in rows.items():
        for number, line in by_round.items():
            written = [(name, kind, cell) for name, cell in line.cells.items()]
            written += [(name, kind, cell) for name, part, cell in line.parts if part in _KINDS]
            is_dated = len(by_round) > 1 and number
            (after_rounds.setdefault(number, []) if is_dated else for_the_game).extend(written)
    return after_rounds, for_the_game
