"""Sort the tables into games. One table may hold several, or one game take several."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from attrs import define

from bazonga._words.phrase import say
from bazonga.errors import unreadable
from bazonga.rules import MAX_ROUNDS, Rules
from bazonga.sheets.cells import Cell
from bazonga.sheets.labels import Label
from bazonga.sheets.reading.layout import Block, find_blocks
from bazonga.sheets.reading.layouts import by_round, standings
from bazonga.sheets.reading.ledger import Ledger
from bazonga.sheets.reading.naming.columns import round_column
from bazonga.sheets.reading.sources.grid import Row, Tab, too_many_lines
from bazonga.sheets.reading.table import Column, Table, check_area, has_figures
from bazonga.sheets.vocabulary import Heading, Word
from bazonga.verdict import Code

MAX_GAMES = 500
MAX_GAME_LINES = 2_000


@define
class GameTable:
    """The table of one game, and the ledger of all the rows that go with it."""

    table: Table
    ledger: Ledger
    title: str
    line: int  # where it starts
    shares_a_header: bool


def find_games(tab: Tab, rules: Rules) -> tuple[list[GameTable], Ledger]:
    """The games on a tab, and a ledger of its rows that are in none."""
    blocks = find_blocks(tab.rows, rules)
    if not blocks and len(tab.rows) > MAX_GAME_LINES:
        raise too_many_lines(MAX_GAME_LINES)
    games: list[GameTable] = []
    summaries: list[GameTable] = []
    area = 0
    for block in blocks:
        parts = [block] if block.layout is standings else _by_game_column(block, rules)
        check_game_count(len(parts))
        title = " ".join(row.text.lstrip("# ") for row in block.titles if row.text.strip("`~"))
        for part in parts:
            game = _read(part, title or tab.name, rules, is_shared=len(parts) > 1)
            area += len(game.table.columns) * len(game.table.lines)
            check_area(1, area)
            if block.layout is standings:
                summaries.append(game)
            elif len(parts) > 1 or not games or not _continued(games[-1], game, block, rules):
                games.append(game)
        check_game_count(len(games))
    rest = Ledger([] if blocks else tab.rows)
    for index, summary in enumerate(summaries):
        if len(summaries) == len(games):
            games[index].table = _with_standings(games[index].table, summary.table)
        (games[min(index, len(games) - 1)].ledger if games else rest).absorb(summary.ledger)
    return games, rest


def check_game_count(count: int) -> None:
    """Refuse a file with too many games."""
    if count > MAX_GAMES:
        raise unreadable(
            Code.TOO_LARGE, "The file has too many games: the limit is {limit}.", limit=MAX_GAMES
        )


def _read(block: Block, title: str, rules: Rules, is_shared: bool) -> GameTable:
    layout, titles, header, body = block
    if len(body) >= MAX_GAME_LINES:
        raise too_many_lines(MAX_GAME_LINES)
    ledger = Ledger([header, *body] if header.filled else body, titles)
    table = layout.table(header, body, rules, ledger)
    if is_shared:  # the header names everyone who played in any of the games
        table = _without_empty_columns(table, ledger)
    return GameTable(table, ledger, title, body[0].line if is_shared else header.line, is_shared)


def _by_game_column(block: Block, rules: Rules) -> list[Block]:
    """A block for each game, if a column such as Game or Date tells repeated rounds apart."""
    header, body = block.header, block.body

    def columns(*headings: Heading) -> list[int]:
        return [cell.column for cell in header.filled if cell.heading in headings]

    games, dates = columns(Heading.GAME), columns(Heading.DATE)
    if not (games or dates):
        return [block]
    identity = columns(Heading.ROUND, Heading.CONTRACT, Heading.PLAYER)
    groups = [list(body)]
    for keys in games, games + dates:
        if keys and any(_has_repeats(rows, identity, games, rules) for rows in groups):
            groups = _grouped(body, keys)
    return [block._replace(titles=() if i else block.titles, body=g) for i, g in enumerate(groups)]


def _is_scores(row: Row) -> bool:
    return not row.filled[0].heading and sum(cell.is_figure for cell in row.filled) > 1


def _has_repeats(rows: Sequence[Row], identity: list[int], games: list[int], rules: Rules) -> bool:
    """Whether some rows have a round twice, or are more than one game can have."""
    scored = list(filter(_is_scores, rows))
    if identity:
        keys = [tuple(row.at(column).key for column in identity) for row in scored]
        return any(all(key) and count > 1 for key, count in Counter(keys).items())
    # Alone, a column headed Game may number the rounds.
    firsts = [row.at(column).key for column in games[:1] for row in scored[:2]]
    return firsts[1:] in ([""], firsts[:1]) if firsts else len(scored) > len(rules.rounds) + 1


def _grouped(rows: Sequence[Row], columns: Sequence[int]) -> list[list[Row]]:
    """The rows of each game. One that names no game goes with the row above it."""
    start = next(index for index, row in enumerate(rows) if has_figures(row))
    groups: dict[tuple[str, ...], list[Row]] = {}
    key = [""] * len(columns)
    for row in rows[start:]:
        for place, column in enumerate(columns):
            if (cell := row.at(column)).text and not cell.heading and len(row.filled) > 1:
                key[place] = cell.key
        groups.setdefault(tuple(key), list(rows[:start])).append(row)
    return list(groups.values())


def _without_empty_columns(table: Table, ledger: Ledger) -> Table:
    def is_empty(column: Column) -> bool:
        cells = column.cells
        return all(cell.is_blank or Word.ABSENT in cell.says for cell in cells)

    kept = []
    for column in table.columns:
        if column.head.is_name and is_empty(column):
            ledger.excuse(column.head, *column.cells)
        else:
            kept.append(column)
    return table._replace(columns=kept)


def _continued(game: GameTable, following: GameTable, block: Block, rules: Rules) -> bool:
    """Add a table to the game above it, if its rounds go on from there. Say whether they do."""
    before, after = _labels(game.table, rules), _labels(following.table, rules)
    if not before and not after and block.layout is by_round and not block.titles:
        _warn_if_it_may_go_on(game, following, rules)
    if not (after and 0 < len(before) < MAX_ROUNDS) or not set(before).isdisjoint(after):
        return False
    if any(label.number == 1 or label.sets == rules.rounds[0].sets for label in after):
        return False
    game.table = _joined(game.table, following.table, following.ledger)
    game.ledger.absorb(following.ledger)
    return True


def _labels(table: Table, rules: Rules) -> list[Label]:
    index = round_column(table, rules)
    return [] if index is None else [c.label for c in table.columns[index].cells if c.label]


def _warn_if_it_may_go_on(game: GameTable, following: GameTable, rules: Rules) -> None:
    tables = game.table, following.table
    names = [[column.head.key for column in table.columns] for table in tables]
    has_total = any(cell.heading for cell in game.table.columns[0].cells) or any(
        game.table.ruled[1:]
    )
    rounds = sum(len(table.lines) for table in tables)
    if names[0] == names[1] and rounds <= len(rules.rounds) and not has_total:
        sentence = say(
            "the names stand here again, and are read as the start of another game. "
            "If it is the same game, number the rounds."
        )
        following.ledger.warn(Code.ASSUMED, following.line, sentence)


def _joined(top: Table, bottom: Table, ledger: Ledger) -> Table:
    """One table under another, with the columns matched by their headings."""
    upper, lower = dict(_keyed(top)), dict(_keyed(bottom))
    check_area(len(upper | lower), len(top.lines) + len(bottom.lines))
    ledger.use(*(column.head for key, column in lower.items() if key in upper))

    def cells(columns: dict[object, Column], key: object, table: Table) -> Sequence[Cell]:
        return columns[key].cells if key in columns else [Cell(line, 0) for line in table.lines]

    columns = [
        upper.get(key, column)._replace(cells=[*cells(upper, key, top), *cells(lower, key, bottom)])
        for key, column in (upper | lower).items()
    ]
    return Table(columns, top.lines + bottom.lines, top.ruled + bottom.ruled)


def _keyed(table: Table) -> Iterator[tuple[object, Column]]:
    seen: Counter[object] = Counter()
    for column in table.columns:
        key = column.part or column.head.key
        seen[key] += 1
        yield (key, seen[key]), column


def _with_standings(table: Table, summary: Table) -> Table:
    by_name = {column.head.text: column.standing for column in reversed(summary.columns)}
    by_key = {column.head.key: column.head.text for column in summary.columns}
    columns = []
    # Of two columns headed Round, only the later can be a player who has that name.
    for column in reversed(table.columns):
        name = column.head.text if column.head.text in by_name else by_key.get(column.head.key, "")
        if name in by_name and (column.head.is_name or name == column.head.text):
            column = Column(column.head, column.cells, standing=by_name.pop(name))
        columns.append(column)
    return table._replace(columns=columns[::-1])
