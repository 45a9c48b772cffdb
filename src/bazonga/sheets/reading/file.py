"""Reading all the games of a file, and telling of all that is in none of them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from attrs import Factory, define

from bazonga._words.phrase import say
from bazonga.errors import enforce, unreadable
from bazonga.scoreboard.board import Scoreboard
from bazonga.sheets.names import key_of
from bazonga.sheets.reading.games import GameTable, check_game_count, find_games
from bazonga.sheets.reading.ledger import Ledger, Names
from bazonga.sheets.reading.one_game import PLAIN_FORM, Options, names_of, read_game
from bazonga.sheets.reading.report import (
    MAX_FAULTS,
    Finding,
    Reading,
    error_for,
    in_order,
    violations_of,
)
from bazonga.sheets.reading.sources.encoding import unsure_names
from bazonga.sheets.reading.sources.grid import Tab
from bazonga.verdict import Code, fault


@define(eq=False)
class _Part:
    """A table, or the rest of a tab, and what came of reading it."""

    tab: str  # named only if the file has several
    ledger: Ledger
    game: GameTable | None = None
    board: Scoreboard | None = None
    warnings: list[Finding] = Factory(list)
    passed_over: list[tuple[int, str]] = Factory(list)


def read_tabs(
    tabs: Sequence[Tab], guessed_encoding: str | None, options: Options, one_only: bool
) -> tuple[Reading, ...]:
    """The games on some tabs. Raises one error with the faults of them all."""
    parts = _parts([tab for tab in tabs if tab.rows], options)
    _check_are_found(options.players or {}, parts)
    faults = 0
    for part in parts:
        if part.game and faults < MAX_FAULTS:
            part.board = read_game(part.game, options)
            faults += len(part.ledger.faults)
    games = _games_among(parts)
    counted = set(games)
    for part in parts:
        _close(part, part in counted, guessed_encoding, games[0])
    if found := [each for part in parts for each in in_order(part.ledger.faults, part.tab)]:
        raise error_for(found)
    if one_only and len(games) > 1:
        _refuse_several(games)
    return tuple(
        Reading(part.board, part.game.title, violations_of(part.warnings), tuple(part.passed_over))
        for part in games
        if part.board and part.game
    )


def _parts(tabs: Sequence[Tab], options: Options) -> list[_Part]:
    parts, count = [], 0
    for tab in tabs:
        games, rest = find_games(tab, options.rules)
        name = tab.name if len(tabs) > 1 else ""
        parts += [*(_Part(name, game.ledger, game) for game in games), _Part(name, rest)]
        count += len(games)
    check_game_count(count)
    if not count:
        raise unreadable(
            Code.UNKNOWN_LAYOUT,
            "There is no table of scores here. If there are scores, their layout is not one "
            "that can be read. {plain}",
            plain=PLAIN_FORM,
        )
    return parts


def _check_are_found(wanted: Mapping[str, str], parts: Sequence[_Part]) -> None:
    tables = (part.game.table for part in parts if part.game and wanted)
    heads = {key_of(column.head): column.head for table in tables for column in table.columns}
    names = [head.text for head in heads.values() if head.is_name][:12]
    enforce(
        fault(
            Code.UNKNOWN_PLAYER,
            "{player:quoted} is not on the sheet, which has {names:quoted}.",
            player=name,
            names=names,
        )
        for key, name in wanted.items()
        if key not in heads
    )


def _games_among(parts: Sequence[_Part]) -> list[_Part]:
    """Beside a game, a template that is still empty is none, and nor is a season's summary."""
    tables = [part for part in parts if part.game]
    if not any(part.board and part.board.results for part in tables):
        return tables
    return [
        part for part in tables if not _is_summary(part) and (not part.board or part.board.results)
    ]


def _is_summary(part: _Part) -> bool:
    return [each.code for each in part.ledger.faults] == [Code.UNKNOWN_LAYOUT]


def _close(part: _Part, is_game: bool, guessed_encoding: str | None, first: _Part) -> None:
    """Close a part's ledger. What belongs to no game is told with the first."""
    ledger = part.ledger
    if is_game and not part.board:
        return
    if not is_game and part.game:
        if ledger.faults:
            sentence = say("this table is no game in a layout that can be read, and is left out.")
            ledger.warnings = []
            ledger.warn(Code.NOT_COUNTED, part.game.line, sentence)
        ledger.faults = []
        ledger.give_up()
    if part.board and part.game and guessed_encoding:
        for name in unsure_names(part.board.players, guessed_encoding):
            sentence = say(
                "the file is not Unicode, so the name {player:quoted} may be misspelt. "
                "Save the sheet as CSV UTF-8.",
                player=name,
            )
            ledger.warn(Code.ASSUMED, part.game.line, sentence)
    passed_over = ledger.close(names_of(part.board) if part.board else Names())
    if not is_game and not part.game:  # a tab of notes cannot spoil the games on the others
        ledger.warnings, ledger.faults = ledger.warnings + ledger.faults, []
    owner = part if is_game else first
    owner.passed_over += passed_over
    owner.warnings += in_order(ledger.warnings, part.tab)


def _refuse_several(games: Sequence[_Part]) -> None:
    first, second = games[:2]
    sentence = say(
        "There are {count} games here: read them with read_games, or with bazonga season."
    )
    if first.tab == second.tab and second.game and not second.game.shares_a_header:
        sentence = say(
            "Line {line}: the names stand here again, so there are {count} games here: "
            "read them with read_games, or with bazonga season."
        )
    line = second.game.line if second.game else None
    raise unreadable(Code.SEVERAL_GAMES, sentence, count=len(games), line=line)
