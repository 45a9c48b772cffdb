"""Step three: say what each column of the table is."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from bazonga._text import quoted
from bazonga.players import player_violations
from bazonga.rules import Rules
from bazonga.sheets.cells import is_blank, is_meant_as_score, read_entry, read_number
from bazonga.sheets.labels import Heading, is_worded_label, read_heading, read_label
from bazonga.sheets.names import read_name
from bazonga.sheets.reading.report import Findings
from bazonga.sheets.reading.table import Cell, Table

#: What a row may be headed, other than with a round.
SUMMARIES = {Heading.TOTAL, Heading.BUYS, Heading.BUYS_LEFT, Heading.OTHER}
_COUNTS = {Heading.BUYS, Heading.BUYS_LEFT, Heading.BAZONGA, Heading.BLOCKED}  # may well be 0


class Columns(NamedTuple):
    """The columns of a table, by index."""

    players: dict[int, str]
    others: dict[int, Heading]
    rounds: int | None  # the one of the others that numbers the rounds


def name_columns(table: Table, rules: Rules, report: Findings) -> Columns:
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
            if heading is not Heading.TOTAL or not _sums_its_rows(index, scored):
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
    worded = sum(map(is_worded_label, texts))
    if worded if is_blank(head.text) else 2 * worded > len(texts) > 1:
        return True
    numbers = {label.number for label in map(read_label, texts) if label}
    if has_rounds or 0 in map(read_number, texts):
        return False
    return 1 in numbers if is_blank(head.text) else {1, 2} <= numbers <= set(range(len(texts) + 1))


def _sums_its_rows(index: int, rows: Sequence[Sequence[Cell]]) -> bool:
    numbers = ([read_number(cell.text) or 0 for cell in row] for row in rows)
    return all(row[index] >= max(row[1:]) for row in numbers)


def _check_is_no_player(
    head: Cell, heading: Heading, cells: Sequence[Cell], rounds: int, report: Findings
) -> None:
    """A heading may be someone's name or initials."""
    entries = [entry for cell in cells if (entry := read_entry(cell.text))]
    points = [entry.score for entry in entries if isinstance(entry.score, int)]
    if heading in {Heading.BUYS, Heading.BUYS_LEFT} and any(points):
        report.warn(head.line, f"the buys under {quoted(head.text)} are not read. Give a Buys row.")
    if heading in _COUNTS or not rounds == len(points) > 0:
        return
    advice = "If it is a player, put an apostrophe before the name."
    are_points = 9 < max(points) < 1_000  # and not seats, places or dates
    is_note = heading in {Heading.NOTES, Heading.DEALER}
    if 0 in points or any(entry.bazonga for entry in entries) or (are_points and is_note):
        report.unreadable(head.line, f"{quoted(head.text)} is a heading, but has scores. {advice}")
    elif are_points:
        report.warn(head.line, f"{quoted(head.text)} is read as a heading. {advice}")


def _check_has_no_scores(cells: Sequence[Cell], report: Findings) -> None:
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
