"""The CSVs that each release wrote, with the totals, winners and buys that it gave."""

import datetime
import json

import pytest

from bazonga import Occasion, Rules
from bazonga.sheets import read_games, read_sheet
from tests.helpers import DATA

RELEASED = DATA / "released"
FILES = sorted(RELEASED.glob("*/csv/*.csv"))


def test_each_release_has_its_files():
    assert {path.parts[-3] for path in FILES} == {path.name for path in RELEASED.iterdir()}


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parts[-3]} {path.stem}")
def test_a_csv_of_an_earlier_release_reads_under_its_rules(path):
    expected = json.loads(path.with_name("expected.json").read_text("utf-8"))[path.name]
    readings = read_games(path, Rules.from_dict(expected["rules"]))
    found = [
        {
            "totals": each.board.totals,
            "winners": list(each.board.winners),
            "buys_left": {name: each.board.buys_left(name) for name in each.board.players},
        }
        for each in readings
    ]
    assert found == expected["games"]
    assert not any(each.warnings for each in readings)


def test_the_occasion_of_an_earlier_csv_is_read():
    board = read_sheet(RELEASED / "0.3.0" / "csv" / "occasion.csv")
    assert board.occasion == Occasion("Natale, da zia", datetime.date(2026, 12, 25))
