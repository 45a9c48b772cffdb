"""Reading a sheet that is written on one line, with a bar for each line end."""

import pytest

from bazonga import BazongaError
from bazonga.sheets import read_games


def read_all(text, **options):
    return read_games(text.replace("|", "\n").encode(), **options)


def read(text, **options):
    (reading,) = read_all(text, **options)
    return reading


def refusal(text, **options):
    with pytest.raises(BazongaError) as caught:
        read_all(text, **options)
    return caught.value


def buys_of(board):
    return [board.rules.max_buys - board.buys_left(name) for name in board.players]
