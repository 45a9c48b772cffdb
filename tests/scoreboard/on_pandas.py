"""pandas is no dependency, so only a nox session of its own collects this file."""

import pandas as pd

from tests.helpers import night

BOARD = night(out_bonus=10)


def test_records_make_a_tidy_table():
    frame = pd.DataFrame(BOARD.to_records())
    assert len(frame) == len(frame.groupby(["round", "player"])) == 10
    assert not frame.isna().any(axis=None)
    assert frame.groupby("player")["total"].last().to_dict() == BOARD.totals
    assert (frame["score"] == frame["points"] + frame["penalty"] + frame["extras"]).all()
