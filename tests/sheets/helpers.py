"""Reading a sheet that is written on one line, with a bar for each line end."""

import re

import pytest

from bazonga import BazongaError
from bazonga.sheets import read_games
from tests.helpers import ROOT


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


def known_words():
    """Every word that the manual says the reader knows."""
    page = (ROOT / "docs" / "sheet-words.md").read_text("utf-8")
    rows = re.findall(r"(?m)^\|[^|]*\|(.*)\|$", page)
    words = (word.strip(" *") for row in rows for word in re.split("[|,]", row))
    return sorted({word for word in words if word.islower()})
