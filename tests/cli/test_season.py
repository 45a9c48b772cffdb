import json

import pytest

from bazonga import Season
from bazonga.sheets import to_csv, to_html, to_markdown, to_text
from tests.helpers import english_in, played
from tests.season.games import december, game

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
    assert rows[0].split(",") == list(standings[0])
    assert (rows[1], rows[-1][:7]) == ("1,Ann,1,1,24.0,144,2,1,1.0", "4,'=1+1")


def test_faults_and_warnings_name_their_file(bazonga, files):
    files[0].write_text("Round,Dealer,Ann,Ben\n1,Zed,0,5\n")
    files[1].write_text("Round,Ann,Ben\n1,0,2\n")
    code, out, err = bazonga("season", *files)
    assert (code, out) == (2, "")
    assert f"warning: {files[0]}: Line 2" in err
    assert f"{files[1]}: Line 2" in err


def test_score_sends_several_games_to_season(bazonga, files):
    code, _, err = bazonga("score", files[1])
    assert code == 2
    assert "bazonga season" in err


def test_a_semicolon_brings_a_decimal_comma(bazonga, files):
    def line(*options):
        return bazonga("season", files[0], "--format", "csv", *options)[1].splitlines()[2]

    assert line() == "2,Cy,1,0,28.833333333333332,173,2,1,0.0"
    assert line("--delimiter", ";") == "2;Cy;1;0;28,833333333333332;173;2;1;0,0"
    assert line("--delimiter", "tab") == line().replace(",", "\t")
    assert bazonga("season", files[0], "--delimiter", "x")[0] == 2
    written = bazonga("score", files[0], "--format", "csv", "--delimiter", ";")
    assert written == (0, to_csv(BOARDS[0], delimiter=";"), "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_saved_season_adds_its_games_however_large_its_file(bazonga, files, encoding):
    text = json.dumps(json.loads(Season(BOARDS[1:]).to_json()), indent=1, sort_keys=True)
    files[1].write_text(" " * 1_000_000 + text, encoding)
    assert bazonga("season", *files) == (0, to_text(Season(BOARDS)), "")
    assert bazonga("season", files[1], "--encoding", "utf-16") == bazonga("season", files[1])


def test_a_saved_season_is_refused_by_score_or_with_other_rules(bazonga, files):
    Season(BOARDS).save(files[1])
    files[0].write_text('{"out_bonus": 5}')
    code, _, err = bazonga("score", files[1])
    assert (code, "saved season" in err, "bazonga season" in err) == (2, True, True)
    code, _, err = bazonga("season", files[1], "--rules", files[0])
    assert (code, f"{files[1]}: This is a saved season" in err) == (2, True)
    Season([played(out_bonus=5)]).save(files[1])
    assert bazonga("season", files[1], "--rules", files[0])[0] == 0


def test_a_sheet_that_only_mentions_the_format_of_a_season_is_a_sheet(bazonga, files):
    files[1].write_text('"format": "bazonga-season"\n' + to_csv(BOARDS[0]))
    assert "saved season" not in bazonga("score", files[1])[2]


def test_a_saved_season_with_text_around_it_is_named_as_damaged_json(bazonga, files):
    files[1].write_text(f"```json\n{Season(BOARDS).to_json()}\n```")
    code, _, err = bazonga("season", files[1])
    assert (code, "The JSON is damaged at line 1" in err) == (2, True)


def test_the_standings_in_italian_csv(bazonga, files):
    rows = bazonga("season", files[0], "--format", "csv", "--language", "it")[1].splitlines()
    assert rows[0].startswith("Posto,Giocatore,Partite,Vittorie,Media per round,")
    assert rows[1] == "1,Ann,1,1,24.0,144,2,1,1.0"


DATED = [game(3, Ann=0, Ben=5), game(1, Ann=0, Ben=7), game(2, Ann=9, Ben=0)]


@pytest.fixture
def backup(tmp_path):
    Season(DATED).save(tmp_path / "backup.json")
    return tmp_path / "backup.json"


@pytest.mark.parametrize(
    ("flags", "games"),
    [
        (["--from", december(2)], [0, 2]),
        (["--to", december(2)], [1, 2]),
        (["--from", "2026-12-1", "--to", december(1)], [1]),
    ],
)
def test_only_the_games_in_a_range_of_dates_count(bazonga, backup, flags, games):
    expected = to_text(Season(DATED[index] for index in games))
    assert bazonga("season", backup, *flags) == (0, expected, "")


def test_a_range_says_how_many_games_it_left_out_for_having_no_date(bazonga, backup, files):
    assert bazonga("season", backup, *files, "--from", december(1)) == (
        0,
        to_text(Season(DATED)),
        "bazonga: warning: 3 games have no date, and are left out.\n",
    )


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--from", "1/12/2026"], "--from needs a date as year-month-day"),
        (["--to", "2026-02-30"], "--to needs a date as year-month-day"),
        (["--to", ""], "--to needs a date"),
        (["--from", december(3), "--to", december(1)], "The range of dates is empty"),
        (["--from", december(4)], "No game has a date in the range"),
        (["--player", "Ann"], "have their own players"),
        (["--player", "ann", "BEN", "Eve"], "'Eve' is in no game"),
        (["other.csv", "--ignore-line", 2], "--ignore-line needs a single file"),
    ],
)
def test_a_bad_option_is_refused_and_leaves_the_output_whole(bazonga, backup, flags, words):
    old = backup.with_name("old.txt")
    old.write_text("kept")
    code, out, err = bazonga("season", backup, *flags, "--output", old)
    assert (code, out, old.read_text()) == (2, "", "kept")
    assert words in err
    italian = bazonga("season", backup, *flags, "--language", "it")[2]
    assert not english_in(italian.replace(str(backup), ""))


def test_a_named_player_may_miss_the_games_of_one_file(bazonga, backup, files):
    files[1].write_text("Round,Ann,Dee,Crisps\n1,0,5,3\n2,9,0,4\nEnded early,,,\n")
    players = ["--player", "Ann", "Ben", "--player", "Cy", "Dee"]
    code, out, err = bazonga("season", backup, *files, *players, "--format", "json")
    assert (code, err) == (0, "")
    games = {line["player"]: line["games"] for line in json.loads(out)["standings"]}
    assert games == {"Ann": 5, "Ben": 4, "Cy": 1, "Dee": 1}
