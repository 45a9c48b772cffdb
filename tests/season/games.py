"""Short games for the tests of seasons."""

import datetime

from bazonga import ROUNDS, Occasion, Rules, Scoreboard


def december(day):
    return datetime.date(2026, 12, day)


def dated(board, day):
    """The board, with a day of December as its date."""
    board.set_occasion(Occasion(board.occasion.title, december(day)))
    return board


def game(day=None, /, **totals):
    """A finished game of one round, which the player with 0 won."""
    board = Scoreboard(totals, Rules(rounds=ROUNDS[:1]))
    board.record_round(totals, blocked=all(totals.values()))
    return dated(board, day) if day else board
