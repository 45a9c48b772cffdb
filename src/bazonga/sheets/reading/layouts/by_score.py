"""A row for each score, with any further columns.

Round,Player,Score
1,Ann,0
"""

from collections.abc import Sequence

from bazonga._words.phrase import say
from bazonga.errors import Code
from bazonga.rules.house_rules import Rules
from bazonga.sheets.cells import Cell
from bazonga.sheets.reading.ledger import Ledger
from bazonga.sheets.reading.sources.grid import Row
from bazonga.sheets.reading.table import Column, Layout, Table, check_area
from bazonga.sheets.vocabulary import Heading


def heads(row: Row, below: Sequence[Row], rules: Rules) -> bool:
    """Whether a row heads rounds and names, with a round or a name repeated under it."""
    rounds, names, scores = _columns(row)
    if rounds is None or names is None or any(cell.label for cell in row.filled):
        return False
    first, second = below[0], below[min(1, len(below) - 1)]
    if scores is None:  # "Round,Who,Ann,Ben" has a row for each round
        is_repeated = second is not first and first.at(rounds).key == second.at(rounds).key != ""
        return is_repeated and not first.at(names).label
    return any(second.at(i).key in {first.at(i).key, ""} for i in (rounds, names))


def _columns(header: Row) -> tuple[int | None, int | None, int | None]:
    """Where the rounds, the names and the scores are."""
    rounds = header.column_headed(Heading.ROUND, Heading.CONTRACT, Heading.GAME)
    scores = header.column_headed(Heading.SCORE, Heading.TOTAL)
    return rounds, header.column_headed(Heading.PLAYER), scores


def table(header: Row, body: Sequence[Row], rules: Rules, ledger: Ledger) -> Table:
    """The table, with a column for each name and one beside it for each further column."""
    rounds, names, scores = _columns(header)
    if rounds is None or names is None or scores is None:
        sentence = say("no column of scores was found. Give it the heading Score or Points.")
        ledger.refuse(Code.UNKNOWN_LAYOUT, header.line, sentence)
        return Table([], [], [])
    labels: dict[object, Cell] = {}
    players: dict[str, Cell] = {}
    found: dict[tuple[object, str], Row] = {}
    label = name = Cell(header.line, -1)
    for row in body:
        if not (row.at(scores).fills_a_round or (row.at(names).text and row.at(rounds).label)):
            continue
        # A round or a name that is the same as on the row above may be left out.
        label = row.at(rounds) if row.at(rounds).text else label
        name = row.at(names) if row.at(names).text else name
        key = label.label or label.heading or label.key
        if first := found.get((key, name.key)):
            sentence = say(
                "{player} has a score for {label:quoted} already, on line {first}.",
                player=name.text,
                label=label.text,
                first=first.line,
            )
            ledger.refuse(Code.REPEATED_ROW, row.line, sentence)
        found[key, name.key] = row
        labels.setdefault(key, label)
        players.setdefault(name.key, name)
        ledger.use(label, name)
    further = [cell for cell in header.cells if cell.column not in {rounds, names, scores}]
    check_area(len(players) * (1 + len(further)), len(labels))
    ledger.use(*header.filled)

    def cells(key: str, column: int) -> list[Cell]:
        rows = ((label, found.get((each, key))) for each, label in labels.items())
        return [row.at(column) if row else Cell(label.line, column) for label, row in rows]

    corner = header.cells[rounds]._replace(heading=Heading.ROUND, is_name=False)
    columns = [Column(corner, list(labels.values()))]
    for key, name in players.items():
        columns.append(Column(name._replace(heading=None, is_name=True), cells(key, scores)))
        columns += [Column(head, cells(key, head.column), (key, head.heading)) for head in further]
    return Table(columns, [label.line for label in labels.values()], [False] * len(labels))


LAYOUT = Layout(table, heads, has_rounds_down=True)
