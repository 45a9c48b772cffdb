"""Reading one game's table, from its columns to its board."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import pairwise

from bazonga._words.phrase import Phrase, say
from bazonga.errors import Code, RuleError
from bazonga.rules.house_rules import Rules
from bazonga.rules.players import count_violations, name_violations
from bazonga.scoreboard import people
from bazonga.scoreboard.board import Scoreboard, board_of
from bazonga.scoreboard.rounds import end_early, record_round, with_buys_made
from bazonga.scoreboard.state import BoardState, Seats
from bazonga.sheets.reading.games import GameTable
from bazonga.sheets.reading.ledger import Ledger
from bazonga.sheets.reading.naming.columns import ColumnRoles, name_columns
from bazonga.sheets.reading.naming.rows import name_rows
from bazonga.sheets.reading.report import Finding, Place
from bazonga.sheets.reading.scoring.addition import Addition, add_up
from bazonga.sheets.reading.scoring.sheet import Round, Sheet, read_sheet_rows
from bazonga.sheets.reading.scoring.totals import WRONG_TOTAL
from bazonga.sheets.reading.table import Options
from bazonga.sheets.vocabulary import Heading

PLAIN_FORM = say(
    "A sheet needs a row with the players' names, as in 'Round,Ann,Ben', "
    "and then a row for each round, as in '1,0,37'."
)


def read_game(game: GameTable, options: Options) -> Scoreboard | None:
    """The board of a game; ``None`` if it has faults, which are then in its ledger."""
    rules, ledger = options.rules, game.ledger
    if not game.table.columns:
        game.is_summary = True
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
    board = _build_board(sheet, result, rules, ledger)
    _check_winners(board, columns, ledger)
    _check_bazongas(board, sheet, ledger)
    _check_standings(board, columns, ledger)
    return None if ledger.faults else board


def _refuse_layout(game: GameTable, why: Phrase) -> None:
    sentence = say(
        "This layout is not one that can be read. {why} {plain}", why=why, plain=PLAIN_FORM
    )
    game.is_summary = True
    game.ledger.faults.clear()
    game.ledger.refuse(Code.UNKNOWN_LAYOUT, game.line, sentence)


def _is_side_by_side(game: GameTable) -> bool:
    """Whether a heading of rounds comes again, after some names and before others."""
    heads = [column.head for column in game.table.columns if not (column.part or column.standing)]
    places = [i for i, c in enumerate(heads) if c.heading is Heading.ROUND and not c.is_name]
    return any(last - first > 2 and last + 2 < len(heads) for first, last in pairwise(places))


def _check_names(columns: ColumnRoles, game: GameTable, rules: Rules) -> bool:
    """Whether there are two players or more, and their names can be told apart."""
    violations = list(name_violations(columns.names))
    if len(columns.names) < 2:
        violations += count_violations(len(columns.names), rules)
    lines = [column.head.line for column in columns.players.values()]
    game.ledger.broken(max(lines, default=game.line), violations)
    return not violations


def _check_seats(sheet: Sheet, game: GameTable, rules: Rules) -> None:
    """Check how many sit at the table, with one fault for each wrong number."""
    lines = {len(sheet.seated): game.line}
    lines |= {len(each.cells): each.line for each in reversed(sheet.rounds)}
    for count, line in lines.items():
        game.ledger.broken(line, count_violations(count, rules))


def _name_the_true_cause(sheet: Sheet, columns: ColumnRoles, game: GameTable) -> None:
    """Many faults of one kind have a deeper cause: the layout, or a stray column."""
    faults, rounds = game.ledger.faults, sheet.rounds
    cells = [cell for each in rounds for cell in each.cells.values()]
    has_an_end = any(each.is_blocked for each in rounds) or any(c.is_out for c in cells)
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
    if (has_a_corner and len(rounds) < 4) or not columns.names:
        return  # too few rounds to doubt a header such as "Round,Ann,Ben"
    faulty = {each.place.round or each.place.line for each in faults}
    if 2 * len(faulty) >= len(rounds) or game.is_summary:
        sentence = say(
            "this line is taken as the header, with the players {players:quoted}. "
            "If that is wrong, name the players with players= (--player).",
            players=columns.names[:9],
        )
        faults.insert(0, Finding(Place(game.line), Code.ASSUMED, sentence))


def _check_winners(board: Scoreboard, columns: ColumnRoles, ledger: Ledger) -> None:
    """Warn of a winner who never goes out, since that is how a column of minutes would win."""
    for name in board.winners:
        if name in columns.unproven and all(result.went_out != name for result in board.results):
            why = say("{player:quoted} is read as a player, but wins without ever going out.")
            ledger.doubt_player(columns.players[name].head, why.given(player=name))


def _check_bazongas(board: Scoreboard, sheet: Sheet, ledger: Ledger) -> None:
    """A row that counts the Bazongas should agree with the marks."""
    for name, count, cell in sheet.once.get(Heading.BAZONGA, []):
        marked = sum(name in result.bazongas for result in board.results)
        if count != marked:
            sentence = say(
                "the count of Bazongas for {player} is {count}, but the scores mark {marked}. "
                "Write B after each such score."
            )
            sentence = sentence.given(player=name, count=count, marked=marked)
            ledger.warn(Code.DISAGREEMENT, cell.line, sentence)


def _check_standings(board: Scoreboard, columns: ColumnRoles, ledger: Ledger) -> None:
    """A table of standings should agree with the rounds. If all of it does, it confirms them."""
    totals, is_confirmed = board.totals, True
    for name, column in columns.players.items():
        total = column.standing.get(Heading.TOTAL)
        is_confirmed &= len(column.standing) > 1 and bool(total and total.points == totals[name])
        if total:
            ledger.use(total)
        if total and total.points != totals[name]:
            sentence = WRONG_TOTAL.given(player=name, given=total.points, total=totals[name])
            ledger.warn(Code.DISAGREEMENT, total.line, sentence)
    if is_confirmed:
        ledger.excuse_prose()


def _build_board(sheet: Sheet, added: Addition, rules: Rules, ledger: Ledger) -> Scoreboard:
    """The board of a sheet whose rounds have been checked. What it cannot take is a fault."""
    players = sheet.players
    state = BoardState(rules, Seats(tuple(players), players[0]), (), {}, {}).with_buys({})
    # The buys that turned out to be of the round in play were counted in a player's latest round.
    moved = added.totals.buys_in_play - sheet.buys.in_play
    latest = {name: each.round for each in added.rounds for name in each.scores}
    for round, scores, is_blocked, bought in added.rounds:
        buys = {name: n - moved[name] * (latest[name] is round) for name, n in bought.items()}
        state = _seated(state, scores, round.dealer, players)
        state = with_buys_made(state, buys)
        state = record_round(state, scores, sorted(round.bazongas), is_blocked)
    state = _seated(state, sheet.seated, sheet.next_dealer, players)
    if sheet.is_ended_early:
        state = end_early(state)

    for name, line in sheet.buys.lines.items():
        recorded = sum(result.buys.get(name, 0) for result in state.results)
        if count := sheet.buys.total(name) - recorded:
            try:
                state.check_not_over()
                state = with_buys_made(state, {name: count})
            except RuleError as error:
                ledger.broken(line, error.violations)
    checked = []
    for adjustment, line in sorted(added.totals.adjustments, key=lambda pair: pair[0].round):
        try:
            checked.append(people.checked_adjustment(adjustment, state))
        except RuleError as error:
            ledger.broken(line, error.violations)
    return board_of(state.with_adjustments(checked))


def _seated(
    state: BoardState, names: Collection[str], dealer: str | None, players: Sequence[str]
) -> BoardState:
    """The state with these players at the table. The deal passes over anyone who is not."""
    if dealer is None:
        start = players.index(state.seats.dealer)
        dealer = next(name for name in (*players[start:], *players) if name in names)
    left = tuple(name for name in players if name not in names)
    return state._replace(seats=Seats(tuple(names), dealer, left))
