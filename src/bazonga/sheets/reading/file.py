"""Reading all the games of a file, and reporting whatever belongs to none of them."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from bazonga._words.phrase import say, say_counted
from bazonga.errors import Code, ParseError, RuleError, Violation
from bazonga.sheets.names import key_of
from bazonga.sheets.reading.games import GameTable, check_game_count, find_games
from bazonga.sheets.reading.ledger import Names
from bazonga.sheets.reading.one_game import PLAIN_FORM, read_game
from bazonga.sheets.reading.report import MAX_FAULTS, Reading, error_for, in_order, reported
from bazonga.sheets.reading.sources.grid import RowMaker, Tab
from bazonga.sheets.reading.table import Options


def read_tabs(tabs: Sequence[Tab], options: Options) -> tuple[Reading, ...]:
    """The games on some tabs. Raises one error with the faults of them all."""
    tabs = [
        tab._replace(rows=[row for row in tab.rows if row.line not in options.ignored])
        for tab in tabs
    ]
    tabs, maker = [tab for tab in tabs if tab.rows], RowMaker()
    found = [game for tab in tabs for game in find_games(tab, options, maker)]
    games = _read_each([game for game in found if game.line], options)
    _warn_of_guesses(games)
    faults, kept = [], set(games)
    for game in found:
        owner = game if game in kept else games[0]  # which is told what belongs to no game
        owner.passed_over += _close(game, is_kept=owner is game)
        tab = game.tab.name if len(tabs) > 1 else ""
        owner.warnings += in_order(game.ledger.warnings, tab)
        faults += in_order(game.ledger.faults, tab)
    if faults:
        raise error_for(faults)
    if options.wants_one_game and len(games) > 1:
        _refuse_several(games)
    return tuple(
        Reading(game.board, game.title, reported(game.warnings), tuple(game.passed_over))
        for game in games
        if game.board
    )


def _read_each(games: Sequence[GameTable], options: Options) -> list[GameTable]:
    """Give each game its board or its faults, and say which are really games."""
    check_game_count(len(games))
    if not games:
        raise ParseError.of(
            Code.UNKNOWN_LAYOUT,
            "There is no table of scores here. If there are scores, their layout is not one "
            "that can be read. {plain}",
            plain=PLAIN_FORM,
        )
    if options.players:
        _check_are_found(options.players, games)
    faults = 0
    for game in games:
        if faults < MAX_FAULTS:
            game.board = read_game(game, options)
            faults += len(game.ledger.faults)
    played = [game for game in games if game.board and game.board.results]
    if not played:
        return list(games)
    # Beside a game, an empty template is none, and nor is a season's summary or a hidden copy.
    visible = [game.board for game in played if not game.tab.is_hidden]
    return [
        game
        for game in games
        if (game.board.results if game.board else not game.is_summary)
        and not (game.tab.is_hidden and game.board in visible)
    ]


def _check_are_found(wanted: Mapping[str, str], games: Sequence[GameTable]) -> None:
    heads = {key_of(column.head): column.head for game in games for column in game.table.columns}
    names = [head.text for head in heads.values() if head.is_name][:12]
    sentence = say("{player:quoted} is not on the sheet, which has {names:quoted}.", names=names)
    missing = (name for key, name in wanted.items() if key not in heads)
    RuleError.raise_if_any(
        Violation.of(Code.UNKNOWN_PLAYER, sentence, player=name) for name in missing
    )


def _warn_of_guesses(games: Sequence[GameTable]) -> None:
    """Warn where one game may have been split in two, a tab is hidden, or a name is garbled."""
    for above, game in pairwise(games):
        if not (game.may_go_on and above.board and game.board) or above.board.is_over:
            continue
        if set(above.board.players) == set(game.board.players):
            sentence = say(
                "a new game is taken to start here, though the game above is not finished. "
                "If it is the same game, number its rounds on from there."
            )
            game.ledger.warn(Code.ASSUMED, game.line, sentence)
    for game in games:
        if game.tab.is_hidden:
            sentence = say("the tab {text:quoted} is hidden, but its game is counted.")
            game.ledger.warn(Code.ASSUMED, game.line, sentence.given(text=game.tab.name))


def _close(game: GameTable, is_kept: bool) -> Sequence[tuple[int, str]]:
    """Close the ledger of a game, of a table that is left out, or of a tab of notes."""
    ledger = game.ledger
    if is_kept:
        results = game.board.results if game.board else ()
        marked = {name for result in results for name in result.bazongas}
        return ledger.close(Names(game.board.players, marked)) if game.board else ()
    if game.line:
        ledger.give_up()
    if ledger.faults or (game.board and game.board.results):
        sentence = say("this table is no game in a layout that can be read, and is left out.")
        if game.board:
            sentence = say(
                "the hidden tab {text:quoted} is a copy of a game, and is left out.",
                text=game.tab.name,
            )
        ledger.warnings, ledger.faults = [], []
        ledger.warn(Code.NOT_COUNTED, game.line, sentence)
    passed_over = ledger.close(Names())
    # A tab of notes cannot spoil the games on the others.
    ledger.warnings, ledger.faults = ledger.warnings + ledger.faults, []
    return passed_over


def _refuse_several(games: Sequence[GameTable]) -> None:
    first, second = games[:2]
    sentence = say_counted(
        "There is {count} game here.",
        "There are {count} games here: read them with read_games, or with bazonga season.",
        len(games),
    )
    violation = Violation.of(Code.SEVERAL_GAMES, sentence, line=second.line)
    if first.tab is second.tab and not second.shares_a_header:
        place = say("Line {line}: the names stand here again", line=second.line)
        violation = violation.at(place)
    raise ParseError([violation])
