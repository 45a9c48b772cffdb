"""Joining the tables of a file into games, reading each, and reporting all their faults."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from itertools import pairwise

from bazonga._words.phrase import say
from bazonga.errors import Code, ParseError
from bazonga.errors.checks import require_between
from bazonga.scoreboard.board import board_of
from bazonga.sheets.cells import plain_text
from bazonga.sheets.reading.grid import Row, Tab, check_area, too_many_lines
from bazonga.sheets.reading.layouts import find_tables
from bazonga.sheets.reading.layouts.headers import GAME_TITLE
from bazonga.sheets.reading.ledger import MAX_FAULTS, Finding, Ledger, error_for, in_order, reported
from bazonga.sheets.reading.one_game import PLAIN_FORM, Game, is_preamble, read_game
from bazonga.sheets.reading.report import Reading
from bazonga.sheets.reading.results import is_rounds_header
from bazonga.sheets.reading.table import Options, Table, names_the_first_round
from bazonga.sheets.vocabulary import KNOWN
from bazonga.sheets.vocabulary.kinds import Heading, Word

MAX_GAMES = 500
MAX_GAME_LINES = 2_000
LINE_TO_IGNORE = say("A line to ignore")
_RESULT = KNOWN.finder(Word.RESULT)


def read_tabs(tabs: Sequence[Tab], options: Options) -> tuple[Reading, ...]:
    """The games on some tabs. Raises one error with the faults of them all."""
    tabs = [tab for tab in tabs if tab.rows]
    _check_ignored(options.ignored, tabs)
    found = [game for tab in tabs for game in _find_games(tab, options)]
    games = [game for game in found if game.table.heads]
    _check_size(games)
    count = 0
    for game in games:
        if count < MAX_FAULTS:
            read_game(game, options)
            count += len(game.table.ledger.faults)
    games = _real_games(games)
    if not games:
        raise ParseError.of(
            Code.UNKNOWN_LAYOUT,
            "There is no table of scores here. If there are scores, their layout is not one "
            "that can be read. {plain}",
            plain=PLAIN_FORM,
        )
    for above, game in pairwise(games):
        _check_is_new(above, game)

    faults: list[Finding] = []
    kept = set(map(id, games))
    for game in found:
        owner = game if id(game) in kept else games[0]  # which is told what belongs to no game
        owner.passed_over += game.close(owner, options.ignored)
        tab = game.tab.name if len(tabs) > 1 else ""
        owner.warnings += in_order(game.table.ledger.warnings, tab)
        faults += in_order(game.table.ledger.faults, tab)
    if faults:
        raise error_for(faults)
    return tuple(
        Reading(board_of(game.state), game.title, reported(game.warnings), tuple(game.passed_over))
        for game in games
        if game.state
    )


def _check_ignored(lines: Collection[int], tabs: Sequence[Tab]) -> None:
    """Refuse to ignore a line past the end, since its number must be meant for another file."""
    last = max((tab.rows[-1].line for tab in tabs), default=0)
    if last and lines:
        require_between(max(lines), 1, last, LINE_TO_IGNORE)


def _check_size(games: Sequence[Game]) -> None:
    if len(games) > MAX_GAMES:
        raise ParseError.of(
            Code.TOO_LARGE, "The file has too many games: the limit is {limit}.", limit=MAX_GAMES
        )
    tables = [game.table for game in games]
    width = max((len(table.heads) for table in tables), default=0)
    check_area(width, sum(len(table.heads) * len(table.rows) for table in tables))


def _find_games(tab: Tab, options: Options) -> list[Game]:
    """The games of a tab, each with all the rows from its title to the next title."""
    rows = [row for row in tab.rows if row.line not in options.ignored]
    if tab.is_report:
        rows = [_with_whole_names(row) for row in rows if not row.typed]
    tables: list[Table] = []
    for table in find_tables([row for row in rows if not is_preamble(row)], options):
        if tables and _goes_on(table, options):
            tables[-1].extend(table)
        else:
            tables.append(table)
    tables = tables or [Table(1, Ledger(options.ignored))]  # a tab of notes

    games = [Game(tab, table) for table in tables]
    position = 0
    for row in tab.rows:
        while position + 1 < len(games) and row.line >= games[position + 1].table.line:
            position += 1
        games[position].rows.append(row)
    if any(len(game.rows) > MAX_GAME_LINES for game in games):
        raise too_many_lines(MAX_GAME_LINES)
    for above, game in pairwise(games):
        _hand_down_titles(above, game)
    return games


def _with_whole_names(row: Row) -> Row:
    """In a report of our own, all that follows Round and Contract in the header is names."""
    if not is_rounds_header([cell.text for cell in row.cells]):
        return row
    return row.with_cells(row.cells[:2] + [cell.as_name() for cell in row.cells[2:]])


def _goes_on(table: Table, options: Options) -> bool:
    """Whether a table belongs to the game above: it has a later round, or only totals and buys."""
    labels = [row.label for row in table.rounds]
    if not labels:
        return bool(table.rows) and not table.is_new_game
    has_a_first = any(names_the_first_round(label, options.rules) for label in labels)
    return labels[0].label is not None and not has_a_first


def _hand_down_titles(above: Game, game: Game) -> None:
    """Give a game the lines that stand just above it, under the last row of the game before."""
    game.is_first = False
    cells = (cell for row in above.table.rows for cell in (row.label, *row.cells.values()))
    last = max((cell.line for cell in cells), default=above.table.line)
    while above.rows[-1].line > last and not _tells_a_result(above.rows[-1]):
        row = above.rows.pop()
        game.rows.insert(0, row)
        if row.follows_gap and not is_preamble(above.rows[-1]):
            break


def _tells_a_result(row: Row) -> bool:
    text = plain_text(row.text)
    return bool(_RESULT.search(text)) and not (is_preamble(row) or GAME_TITLE.search(text))


def _real_games(games: Sequence[Game]) -> list[Game]:
    """Beside a game, an empty template is none, and nor is a season's summary or a hidden copy."""
    played = [game for game in games if game.state and game.state.results]
    visible = [game.state for game in played if not game.tab.is_hidden]
    kept = []
    for game in games:
        ledger = game.table.ledger
        if played and game.is_summary and not game.state:
            sentence = say("this table has the results of whole games, and is left out.")
            game.leave_out(sentence)
        elif game.tab.is_hidden and game.state in visible:
            sentence = say("the hidden tab {text:quoted} is a copy of a game, and is left out.")
            game.leave_out(sentence.given(text=game.tab.name))
        elif ledger.faults or not played or (game.state and game.state.results):
            kept.append(game)
            if game.tab.is_hidden and not ledger.faults:
                sentence = say(
                    "the tab {text:quoted} is hidden, and its game is on no other tab. "
                    "Show the tab to count the game, or delete it.",
                    text=game.tab.name,
                )
                ledger.refuse(Code.ASSUMED, game.table.line, sentence)
    return kept


def _check_is_new(above: Game, game: Game) -> None:
    """Refuse a game that may be the rest of the unfinished one above it."""
    if not (above.state and game.state) or above.state.is_over or above.tab is not game.tab:
        return
    if game.table.is_new_game or any(row.kind is Heading.TOTAL for row in above.table.rows):
        return
    if any(GAME_TITLE.search(plain_text(row.text)) or is_preamble(row) for row in game.titles):
        return
    before = set(above.state.seats.players)
    players = set(game.state.seats.players)
    # A line of chatter can pass for a header, if it has a word for each player.
    is_apart = game.table.is_chat or (game.rows[0].follows_gap and not before.isdisjoint(players))
    if players == before or (len(players) == len(before) and not is_apart):
        sentence = say(
            "a new game may start here, but the game above is not finished. If it is the same "
            "game, number its rounds on. If not, put a title such as 'Game 2' above this line."
        )
        game.table.ledger.refuse(Code.ASSUMED, game.table.line, sentence)
