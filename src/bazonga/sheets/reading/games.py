"""Sort the tables into games. One table may hold several, or one game take several."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from attrs import Factory, define

from bazonga._words.phrase import say
from bazonga.errors import Code, ParseError
from bazonga.rules.house_rules import MAX_ROUNDS, Rules
from bazonga.scoreboard.board import Scoreboard
from bazonga.sheets.cells import Cell
from bazonga.sheets.labels import Label
from bazonga.sheets.reading.layouts import Block, by_pairs, find_blocks
from bazonga.sheets.reading.ledger import Ledger
from bazonga.sheets.reading.naming.columns import round_column
from bazonga.sheets.reading.report import Finding
from bazonga.sheets.reading.sources.grid import Row, RowMaker, Tab, too_many_lines
from bazonga.sheets.reading.table import Column, Options, Table, check_area
from bazonga.sheets.vocabulary import CORNERS, KNOWN, Heading, Word

MAX_GAMES = 500
MAX_GAME_LINES = 2_000
_GAME_WORDS = {(word,) for word in KNOWN.words[Heading.GAME]}


@define(eq=False)
class GameTable:
    """The table of one game, the ledger of all the rows that go with it, and what came of them.

    A tab without any game has one of these too, whose table has no columns.
    """

    table: Table
    ledger: Ledger
    tab: Tab
    title: str = ""
    line: int = 0  # where it starts
    shares_a_header: bool = False
    may_go_on: bool = False  # only a date or a round's label parts it from the game above
    is_summary: bool = False  # its layout cannot be read, as that of a season's totals cannot
    board: Scoreboard | None = None
    warnings: list[Finding] = Factory(list)
    passed_over: list[tuple[int, str]] = Factory(list)


def find_games(tab: Tab, options: Options, maker: RowMaker) -> list[GameTable]:
    """The games on a tab."""
    blocks, rules = find_blocks(tab.rows, options, maker), options.rules
    if not blocks and len(tab.rows) > MAX_GAME_LINES:
        raise too_many_lines(MAX_GAME_LINES)
    games: list[GameTable] = []
    summaries: list[GameTable] = []
    area = 0
    for block in blocks:
        parts = _by_game_column(block, rules)
        check_game_count(len(parts))
        title = " ".join(row.text.lstrip("# ") for row in block.titles if row.text.strip("`~"))
        for part in parts:
            game = _read(part, tab, rules, is_shared=len(parts) > 1)
            game.title = title or tab.name
            area += len(game.table.columns) * len(game.table.lines)
            check_area(1, area)
            if block.layout.is_summary:
                summaries.append(game)
            elif not (games and _continued(games[-1], game, part, rules)):
                games.append(game)
        check_game_count(len(games))
    if len(summaries) == len(games):
        for game, summary in zip(games, summaries, strict=True):
            game.table = _with_standings(game.table, summary.table)
    games = games or [GameTable(Table([], [], []), Ledger(tab.rows), tab)]
    for index, summary in enumerate(summaries):
        games[min(index, len(games) - 1)].ledger.absorb(summary.ledger)
    return games


def check_game_count(count: int) -> None:
    """Refuse a file with too many games."""
    if count > MAX_GAMES:
        sentence = say("The file has too many games: the limit is {limit}.")
        raise ParseError.of(Code.TOO_LARGE, sentence, limit=MAX_GAMES)


def _read(block: Block, tab: Tab, rules: Rules, is_shared: bool) -> GameTable:
    layout, titles, header, body = block
    if len(body) >= MAX_GAME_LINES:
        raise too_many_lines(MAX_GAME_LINES)
    ledger = Ledger([header, *body], titles)  # an empty header gives way to the row on its line
    own = [row for row in body if layout.recut or not row.is_recut]
    table = layout.table(header, own, rules, ledger)
    if len(own) < len(body):
        table = _with_standings(table, by_pairs.standings(body, ledger))
    if is_shared:  # the header names everyone who played in any of the games
        table = _without_empty_columns(table, ledger)
    line = body[0].line if is_shared else header.line
    return GameTable(table, ledger, tab, line=line, shares_a_header=is_shared)


def _by_game_column(block: Block, rules: Rules) -> list[Block]:
    """A block for each game, if a column such as Game or Date tells repeated rounds apart."""
    header, body = block.header, block.body
    games, dates, identity = (
        [cell.column for cell in header.filled if cell.heading in headings]
        for headings in ({Heading.GAME}, {Heading.DATE}, CORNERS - {Heading.GAME})
    )
    # Under "Game,Player,Score", a cell such as "Round 1" names no game.
    if block.layout.has_rounds_down and identity == [header.column_headed(Heading.PLAYER)]:
        games = [i for i in games if not any(row.at(i).is_worded_label for row in body[:1])]
    groups = [list(body)]
    for keys in games, games + dates:
        if any(_has_repeats(rows, identity, games, rules) for rows in groups):
            groups = _grouped(body, keys)
    return [block._replace(titles=() if i else block.titles, body=g) for i, g in enumerate(groups)]


def _has_repeats(rows: Sequence[Row], identity: list[int], games: list[int], rules: Rules) -> bool:
    """Whether some rows have a round twice, or are more than one game can have."""
    scored = [row for row in rows if row.has_figures and not row.filled[0].heading]
    if identity:
        keys = [tuple(row.at(column).key for column in identity) for row in scored]
        keys = list(filter(all, keys))
        return len(set(keys)) < len(keys)
    # Alone, a column headed Game may number the rounds.
    firsts = [row.at(column).key for column in games[:1] for row in scored[:2]]
    return firsts[1:] in ([""], firsts[:1]) if firsts else len(scored) > len(rules.rounds) + 1


def _grouped(rows: Sequence[Row], columns: Sequence[int]) -> list[list[Row]]:
    """The rows of each game. One that names no game goes with the row above it."""
    start = next(index for index, row in enumerate(rows) if row.has_figures)
    groups: dict[tuple[str, ...], list[Row]] = {}
    key = [""] * len(columns)
    for row in rows[start:]:
        for place, column in enumerate(columns):
            if (cell := row.at(column)).text and not cell.heading and len(row.filled) > 1:
                key[place] = cell.key
        groups.setdefault(tuple(key), list(rows[:start])).append(row)
    return list(groups.values())


def _without_empty_columns(table: Table, ledger: Ledger) -> Table:
    kept = []
    for column in table.columns:
        if all(cell.is_blank or Word.ABSENT in cell.says for cell in column.cells):
            ledger.excuse(column.head, *column.cells)
        else:
            kept.append(column)
    return table._replace(columns=kept)


def _continued(game: GameTable, following: GameTable, block: Block, rules: Rules) -> bool:
    """Add a table to the game above it, if its rounds go on from there. Say whether they do."""
    if block.header.column_headed(Heading.GAME) is not None and following.shares_a_header:
        return False
    before, after = _labels(game.table, rules), _labels(following.table, rules)
    cells = (cell for column in game.table.columns[:2] for cell in column.cells)
    has_a_total = any(cell.heading is Heading.TOTAL for cell in cells) or any(game.table.ruled[1:])
    following.may_go_on = not (has_a_total or _is_set_apart(following, block, after))
    starts_anew = any(each.number == 1 or each.sets == rules.rounds[0].sets for each in after)
    if starts_anew or not (after and 0 < len(before) < MAX_ROUNDS):
        return False
    game.table = _joined(game.table, following.table, rules, following.ledger)
    game.ledger.absorb(following.ledger)
    return True


def _labels(table: Table, rules: Rules) -> list[Label]:
    index = round_column(table, rules)
    return [] if index is None else [c.label for c in table.columns[index].cells if c.label]


def _is_set_apart(game: GameTable, block: Block, labels: Sequence[Label]) -> bool:
    """Whether a header with numbered rounds, or a title that is no date, starts a game."""
    cells = [cell for row in block.titles for cell in row.filled]
    if game.shares_a_header:
        return False
    if any(cell.words[:1] in _GAME_WORDS for cell in cells):
        return True
    # Without a header, any remark or unknown label of a round would pass for a title.
    has_a_title = bool(cells) and not any(re.search(r"\d", cell.text) for cell in cells)
    return bool(block.header.filled) and (bool(labels) or has_a_title)


def _joined(top: Table, bottom: Table, rules: Rules, ledger: Ledger) -> Table:
    """One table under another, with the columns matched by their headings."""
    upper, lower = dict(_keyed(top, rules)), dict(_keyed(bottom, rules))
    check_area(len(upper | lower), len(top.lines) + len(bottom.lines))
    ledger.use(*(column.head for key, column in lower.items() if key in upper))

    def cells(columns: dict[object, Column], key: object, table: Table) -> Sequence[Cell]:
        return columns[key].cells if key in columns else [Cell(line, 0) for line in table.lines]

    columns = [
        upper.get(key, column)._replace(cells=[*cells(upper, key, top), *cells(lower, key, bottom)])
        for key, column in (upper | lower).items()
    ]
    return Table(columns, top.lines + bottom.lines, top.ruled + bottom.ruled)


def _keyed(table: Table, rules: Rules) -> Iterator[tuple[object, Column]]:
    seen: Counter[object] = Counter()
    rounds = round_column(table, rules)  # its heading may be the day, which changes
    for index, column in enumerate(table.columns):
        seen[key := None if index == rounds else column.head.key] += 1
        yield (key, seen[key]), column


def _with_standings(table: Table, summary: Table) -> Table:
    standings = {column.head.key: column.standing for column in reversed(summary.columns)}
    columns = []
    # Of two columns headed Round, only the later can be a player who has that name.
    for column in reversed(table.columns):
        if (standing := standings.pop(column.head.key, None)) is not None:
            column = Column(column.head, column.cells, standing={**column.standing, **standing})
        columns.append(column)
    return table._replace(columns=columns[::-1])
