"""The sample sheets in tests/data, against the answers that are kept with them."""

import json
import re

import pytest

from bazonga import BazongaError, Rules
from bazonga.sheets import read_games
from tests.helpers import DATA

SAMPLES = DATA / "sheets"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text("utf-8"))


def read(folder, name):
    return read_games(SAMPLES / folder / name, Rules(**EXPECTED["rules"].get(name, {})))


@pytest.mark.parametrize("name", EXPECTED["reads"])
def test_each_sample_gives_its_totals_without_a_warning(name):
    (reading,) = read("reads", name)
    board = reading.board
    assert (board.totals, reading.warnings, board.history) == (EXPECTED["reads"][name], (), ())
    buys_left = {player: board.buys_left(player) for player in board.players}
    found = {"buys_left": buys_left, "dealer": board.dealer, "seated": list(board.seated)}
    also = EXPECTED["also"].get(name, {})
    assert {key: found[key] for key in also} == also


@pytest.mark.parametrize("name", EXPECTED["refused"])
def test_each_faulty_sample_names_its_cause_in_both_languages(name):
    with pytest.raises(BazongaError, match=r"^Line \d") as caught:
        read("refused", name)
    assert [word for word in EXPECTED["refused"][name] if word not in str(caught.value)] == []
    assert caught.value.text("it").startswith("Riga ")
    assert not re.search(r"\b(Line|the|is|of|and|cannot|score|but)\b", caught.value.text("it"))


@pytest.mark.parametrize("name", EXPECTED["told"])
def test_a_doubtful_sample_gives_its_totals_or_says_why_not(name):
    expected = EXPECTED["told"][name]
    try:
        (reading,) = read("told", name)
    except BazongaError as error:
        said = str(error)
    else:
        said = " ".join(map(str, reading.warnings))
        if not said:
            assert reading.board.totals == expected["totals"]
            return
    assert [word for word in expected["words"] if word not in said] == []


@pytest.mark.parametrize("name", EXPECTED["games"])
def test_each_game_of_a_sample_gives_its_totals(name):
    assert [each.board.totals for each in read("games", name)] == EXPECTED["games"][name]
