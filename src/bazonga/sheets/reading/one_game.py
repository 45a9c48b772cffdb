"""Reading one game's table, from its columns to its board."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from bazonga._words.phrase import Phrase, say
from bazonga.players import count_violations, name_violations
from bazonga.rules import Rules
from bazonga.scoreboard.board import Scoreboard
from bazonga.sheets.reading.games import GameTable
from bazonga.sheets.reading.ledger import Ledger
from bazonga.sheets.reading.naming.columns import ColumnRoles, name_columns
from bazonga.sheets.reading.naming.rows import name_rows
from bazonga.sheets.reading.report import Finding, Place
from bazonga.sheets.reading.scoring.addition import add_up
from bazonga.sheets.reading.scoring.building import build_board
from bazonga.sheets.reading.scoring.sheet import Round, Sheet, read_sheet_rows
from bazonga.sheets.reading.table import Options
from bazonga.sheets.vocabulary import Heading
from bazonga.verdict import Code

PLAIN_FORM = say(
    "A sheet needs a row with the players' names, as in 'Round,Ann,Ben', "
    "and then a row for each round, as in '1,0,37'."
)


def read_game(game: GameTable, options: Options) -> Scoreboard | None:
    """The board of a game; ``None`` if it has faults, which are then in its ledger."""
    rules, ledger = options.rules, game.ledger
    if not game.table.columns:
        return None
    if _is_side_by_side(game):
        _refuse_layout(game, say("Games side by side are not read: put one under another."))
        return None
    columns = name_columns(game.table, rules, options.players, ledger)
    if not _check_names(columns, game, rules):
        _say_what_was_assumed(columns, [], game)
        return None
    sheet = read_sheet_rows(name_rows(game.table, columns, rules, ledger), columns, rules, ledger)
    _check_seats(sheet, game, rules)
    result = add_up(sheet, rules, options.running, ledger)
    if ledger.faults:
        _name_the_true_cause(sheet, columns, game)
        _say_what_was_assumed(columns, sheet.rounds, game)
        return None
    totals = result.totals
    board = build_board(
        sheet, result.rounds, totals.adjustments, totals.buys_in_play, rules, ledger
    )
    _check_winners(board, columns, ledger)
    _check_bazongas(board, sheet, ledger)
    _check_standings(board, columns, ledger)
    return None if ledger.faults else board


def _refuse_layout(game: GameTable, why: Phrase) -> None:
    sentence = say(
        "This layout is not one that can be read. {why} {plain}", why=why, plain=PLAIN_FORM
    )
    game.ledger.faults.clear()
    game.ledger.refuse(Code.UNKNOWN_LAYOUT, game.line, sentence)


def _is_side_by_side(game: GameTable) -> bool:
    """Whether a heading of rounds comes again, after some names and before others."""
    heads = [column.head for column in game.table.columns if not (column.part or column.standing)]
    places = [
        i for i, head in enumerate(heads) if head.heading is Heading.ROUND and not head.is_name
    ]
    if len(places) < 2 or heads[places[0]].key != heads[places[-1]].key:
        return False
    return any(head.is_name for head in heads[places[0] : places[-1]]) and places[-1] + 2 < len(
        heads
    )


def _check_names(columns: ColumnRoles, game: GameTable, rules: Rules) -> bool:
    """Whether there are two players or more, and their names can be told apart."""
    violations = list(name_violations(columns.names))
    if len(columns.names) < 2:
        violations += count_violations(len(columns.names), rules)
    lines = [column.head.line for column in columns.players.values()]
    game.ledger.broken(max(lines, default=game.line), violations)
    return not violations


def _check_seats(sheet: Sheet, game: GameTable, rules: Rules) -> None:
    """Each number of players at the table is told of once."""
    lines = {len(sheet.seated): game.line}
    lines |= {len(each.cells): each.line for each in reversed(sheet.rounds)}
    lines |= {len(sheet.players): game.line} if len(sheet.players) in lines else {}
    for count, line in lines.items():
        game.ledger.broken(line, count_violations(count, rules))


def _name_the_true_cause(sheet: Sheet, columns: ColumnRoles, game: GameTable) -> None:
    """Many faults of one kind have a cause that is no score: the layout, or a stray column."""
    faults, rounds = game.ledger.faults, sheet.rounds
    cells = [cell for each in rounds for cell in each.cells.values()]
    has_an_end = any(each.is_blocked or each.mentions_blocked for each in rounds) or any(
        cell.is_out or cell.is_blank for cell in cells
    )
    is_readable = all(cell.score for cell in cells)
    # One row with no 0 is more likely a slip, unless it is a game's totals or a list of them.
    is_of_games = columns.rounds is not None and columns.rounds.head.heading is Heading.GAME
    is_a_list = columns.rounds is None and len({cell.line for cell in cells}) > 1
    if len(rounds) > (0 if is_of_games or is_a_list else 1) and is_readable and not has_an_end:
        why = say("In none of its rows does anyone go out with 0, and none is marked blocked.")
        _refuse_layout(game, why)
        return
    if not rounds and all(each.code is Code.WRONG_TOTAL for each in faults):
        _refuse_layout(game, say("It has totals, but no rounds."))
        return
    blamed = Counter(name for each in faults for name in each.players)
    place = Place(max(each.place.line for each in faults), is_whole_sheet=True)
    for name in columns.unproven[:9] if len(sheet.players) > 2 else ():
        if blamed[name] > max(1, len(rounds) // 2):
            sentence = say(
                "If {player:quoted} is no player, name the players with players= (--player).",
                player=name,
            )
            game.ledger.refuse(Code.DOUBTFUL_PLAYER, place, sentence)


def _say_what_was_assumed(columns: ColumnRoles, rounds: Sequence[Round], game: GameTable) -> None:
    """If half the rounds have faults, the header may be the cause. Name it before the faults."""
    faults = game.ledger.faults
    has_a_corner = columns.rounds is not None and columns.rounds.head.heading is not None
    if has_a_corner and len(rounds) < 4:
        return  # too few rounds to doubt a header such as "Round,Ann,Ben"
    faulty = {each.place.round or each.place.line for each in faults}
    if 2 * len(faulty) >= len(rounds) or faults[0].code is Code.UNKNOWN_LAYOUT:
        sentence = say(
            "this line is taken as the header, with the players {players:quoted}. "
            "If that is wrong, name the players with players= (--player).",
            players=columns.names[:9] or [""],
        )
        faults.insert(0, Finding(Place(game.line), Code.ASSUMED, sentence))


def _check_winners(board: Scoreboard, columns: ColumnRoles, ledger: Ledger) -> None:
    """That is how a column of minutes would win."""
    for name in board.winners if columns.unproven else ():
        if name in columns.unproven and all(result.went_out != name for result in board.results):
            sentence = say(
                "{player:quoted} wins without ever going out. "
                "If that is not a player, name the players with players= (--player).",
                player=name,
            )
            ledger.warn(Code.DOUBTFUL_PLAYER, columns.players[name].head.line, sentence)


def _check_bazongas(board: Scoreboard, sheet: Sheet, ledger: Ledger) -> None:
    """A row that counts the Bazongas should agree with the marks."""
    counted = sheet.once.get(Heading.BAZONGA)
    for name, count, cell in counted.numbers if counted else ():
        marked = sum(name in result.bazongas for result in board.results)
        if count != marked:
            sentence = say(
                "the count of Bazongas for {player} is {count}, but the scores mark {marked}. "
                "Write B after each such score."
            )
            ledger.warn(
                Code.DISAGREEMENT,
                cell.line,
                sentence.given(player=name, count=count, marked=marked),
            )


def _check_standings(board: Scoreboard, columns: ColumnRoles, ledger: Ledger) -> None:
    """A table of standings should agree with the rounds. If all of it does, it confirms them."""
    totals, is_confirmed = board.totals, True
    for name, column in columns.players.items():
        total = column.standing.get(Heading.TOTAL)
        is_confirmed &= len(column.standing) > 1 and total is not None
        if total:
            ledger.use(total)
        if total and total.points != totals[name]:
            is_confirmed = False
            sentence = say(
                "The total of {player} is given as {given}, but the rounds add up to {total}.",
                player=name,
                given=total.points,
                total=totals[name],
            )
            ledger.warn(Code.DISAGREEMENT, total.line, sentence)
    if is_confirmed:
        ledger.excuse_prose()
