"""Step three: say what each column of the table is."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from bazonga._text import quoted
from bazonga.rules import Rules
from bazonga.scoreboard.players import player_violations
from bazonga.sheets.cells import is_blank, is_meant_as_score, read_number
from bazonga.sheets.labels import Heading, is_worded_label, read_heading, read_label
from bazonga.sheets.names import read_name
from bazonga.sheets.reading.report import Report
from bazonga.sheets.reading.table import Cell, Table

#: What a row may be headed, other than with a round.
SUMMARIES = {Heading.TOTAL, Heading.BUYS, Heading.BUYS_LEFT, Heading.OTHER}


class Columns(NamedTuple):
    """The columns of a table, by index."""

    players: dict[int, str]
    others: dict[int, Heading]
    rounds: int | None  # the one of the others that numbers the rounds


def name_columns(table: Table, rules: Rules, report: Report) -> Columns:
    """Tell the players from the rest. Raises at once if the players cannot sit together."""
    scored = [row for row in table.rows if _holds_a_round(row)]
    headings = [read_heading(cell.text) for cell in table.header]
    has_rounds = Heading.ROUND in headings
    players: dict[int, str] = {}
    others, contents = {}, {}
    for index, (head, heading) in enumerate(zip(table.header, headings, strict=True)):
        cells = contents[index] = [row[index] for row in scored if not is_blank(row[index].text)]
        if heading is Heading.PLAYER or (not heading and _labels_rounds(head, cells, has_rounds)):
            others[index] = Heading.ROUND
        elif heading:
            others[index] = heading
            _check_is_no_player(head, heading, cells, len(scored), report)
        elif is_blank(head.text):
            others[index] = Heading.NOTES
            if players or not has_rounds:  # before the first heading, it is an export's index
                _check_has_no_scores(cells, report)
        elif cells and len(scored) > 1 and not any(is_meant_as_score(c.text) for c in cells):
            others[index] = Heading.NOTES
            report.warn(
                head.line, f"{quoted(head.text)} has no scores, so is not read as a player."
            )
        else:
            players[index] = read_name(head.text)

    if violations := list(player_violations(list(players.values()), rules)):
        report.broken(table.header[max(players, default=0)].line, violations)
        report.check()
    return Columns(players, others, _round_column(table, others, contents))


def _holds_a_round(row: Sequence[Cell]) -> bool:
    texts = [cell.text for cell in row if cell.text]
    is_headed = any(read_heading(text) in SUMMARIES for text in texts[:1] + texts[-1:])
    return not is_headed and sum(is_meant_as_score(t) or is_worded_label(t) for t in texts[:12]) > 1


def _labels_rounds(head: Cell, cells: Sequence[Cell], has_rounds: bool) -> bool:
    """Whether a column that has no heading of ours holds the labels of the rounds."""
    texts = [cell.text for cell in cells]
    if not texts:
        return is_blank(head.text) and not has_rounds
    if 2 * sum(map(is_worded_label, texts)) > len(texts):
        return is_blank(head.text) or len(texts) > 1
    numbers = {label.number for label in map(read_label, texts) if label}
    if has_rounds or 0 in map(read_number, texts):
        return False
    return 1 in numbers if is_blank(head.text) else {1, 2} <= numbers <= set(range(len(texts) + 1))


def _check_is_no_player(
    head: Cell, heading: Heading, cells: Sequence[Cell], rounds: int, report: Report
) -> None:
    numbers = [number for cell in cells if (number := read_number(cell.text)) is not None]
    are_scores = len(numbers) == rounds and not set(numbers) <= set(range(1, 10))  # not seats
    if are_scores and heading in {Heading.NOTES, Heading.DEALER}:
        report.unreadable(
            head.line,
            f"{quoted(head.text)} is a heading, but has scores. "
            "If it is a player, put an apostrophe before the name.",
        )


def _check_has_no_scores(cells: Sequence[Cell], report: Report) -> None:
    for cell in cells:
        if is_meant_as_score(cell.text):
            report.unreadable(
                cell.line, f"the score {quoted(cell.text)} has no player's name to go with it."
            )


def _round_column(
    table: Table, others: dict[int, Heading], contents: dict[int, list[Cell]]
) -> int | None:
    """Of the columns that could number the rounds, the one that tells most of them apart."""

    def worth(index: int) -> tuple[int, bool]:
        labels = {read_label(cell.text) for cell in contents[index]} - {None}
        return len(labels), read_heading(table.header[index].text) is Heading.ROUND

    kinds = {Heading.ROUND, Heading.CONTRACT}
    best = max((index for index in others if others[index] in kinds), key=worth, default=None)
    return None if best is None or not any(worth(best)) else best
