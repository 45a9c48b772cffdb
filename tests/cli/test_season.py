import json

import pytest

from bazonga import Season
from bazonga.sheets import to_csv, to_html, to_markdown, to_text
from tests.helpers import played

BOARDS = [played(), played(players=("Cy", "=1+1", "Ben")), played(2)]


@pytest.fixture
def files(tmp_path):
    BOARDS[0].save(tmp_path / "first.json")
    (tmp_path / "more.csv").write_text("\n".join(map(to_csv, BOARDS[1:])))
    return tmp_path / "first.json", tmp_path / "more.csv"


@pytest.mark.parametrize(
    ("name", "write"), [("text", to_text), ("markdown", to_markdown), ("html", to_html)]
)
def test_a_season_is_made_of_boards_and_sheets_of_several_games(bazonga, files, name, write):
    expected = write(Season(BOARDS), language="it")
    assert bazonga("season", *files, "--format", name, "--language", "it") == (0, expected, "")


def test_a_season_as_data(bazonga, files):
    data = json.loads(bazonga("season", *files, "--format", "json")[1])
    standings = [line.to_dict() for line in Season(BOARDS).standings]
    assert data == {"games": 2, "unfinished": 1, "standings": standings}
    rows = bazonga("season", *files, "--format", "csv")[1].splitlines()
    assert (rows[1], rows[-1][:7]) == ("1,Ann,1,1,24.0,144,2,1", "4,'=1+1")


def test_faults_and_warnings_name_their_file(bazonga, files):
    files[0].write_text("Round,Ann,Ben\n1,,5\n")
    files[1].write_text("Round,Ann,Ben\n1,0,2\n")
    code, out, err = bazonga("season", *files)
    assert (code, out) == (2, "")
    assert f"warning: {files[0]}: Line 2" in err
    assert f"{files[1]}: Line 2" in err


def test_score_sends_several_games_to_season(bazonga, files):
    code, _, err = bazonga("score", files[1])
    assert code == 2
    assert "bazonga season" in err
