"""Whatever is written adds up, and reads back."""

import csv
import datetime
import io
import random
import re

import pytest

from bazonga import (
    LANGUAGES,
    BazongaError,
    Occasion,
    ParseError,
    RoundSpec,
    Rules,
    Scoreboard,
    Season,
)
from bazonga.sheets import parse_sheet, read_games, to_csv, to_html, to_markdown, to_text
from tests.helpers import played, refused, scores
from tests.sheets.helpers import known_words
from tests.strategies import AWKWARD_NAMES, can_sit_together

ORDINARY = ["Ann", "Ben", "Cy", "Zia Anna", "Zoë", "李小龙", "דנה", "علي", "A", "J", "Player 4"]
ODD = [*AWKWARD_NAMES, "two  spaces", "- Ann", "Ann: 0", "@a", "Ann total", "Ann's score", "2/3"]
ODD += ["Ann (3)", "Ben III", "Occasion:", "TRUE", "3+3", "7+7+2", "R2", "24 (24)", "🏆", "```"]
NAMES = [ORDINARY, ORDINARY[:2] + [word.title() for word in known_words()], ODD]
TITLES = [*ODD, "Natale", "Ann 0, Ben 37", "Round,Ann,Ben", "3;0;5", "0  37  85", "a | b | c", " "]
TITLES += ["Ben owes 10", "Total: 5", '"format": "bazonga-season"', '"', "9" * 500, "2026-01-03"]


def random_rules(rng):
    if rng.random() < 0.3:
        return Rules()
    house = ["bazonga_penalty", "out_bonus", "buy_cost", "unused_buy_bonus"]
    data = {name: rng.choice([0, 0, 10, 25]) for name in house}
    others = {
        "rounds": rng.choice([[[3]], [[3, 3], [4]], [[3, 4], [5], [3, 3, 3]], [[4]] * 8]),
        "points": {"A": rng.choice([1, 11]), "2": 25},
        "decks": 3,
        "max_buys": rng.randint(0, 9),
        "max_laps": None,
        "buy_first_card": True,
    }
    return Rules.from_dict(data | dict(rng.sample(sorted(others.items()), rng.randint(0, 3))))


def random_night(rng, names):
    """A board under random rules, after random calls of every kind."""
    while not can_sit_together(players := rng.sample(names, rng.randint(2, 4))):
        continue
    board = Scoreboard(players, random_rules(rng), dealer=rng.choice([None, None, players[-1]]))
    date = rng.choice([None, datetime.date(2026, 1, rng.randint(1, 31))])
    board.set_occasion(Occasion(rng.choice(["", rng.choice(TITLES)]), date))

    def finish():
        points = {name: rng.randint(3, 110) for name in board.seated}
        is_blocked = rng.random() < 0.15
        points |= {} if is_blocked else {rng.choice(board.seated): 0}
        board.record_round(points, [n for n in points if points[n] > 90], blocked=is_blocked)

    calls = [
        *[finish, lambda: board.record_buy(rng.choice(board.seated))] * 6,
        lambda: board.join(rng.choice(names), total=rng.choice([None, 0, -20, 55])),
        lambda: board.leave(rng.choice(board.seated)),
        lambda: board.reseat(rng.sample(board.seated, len(board.seated))),
        lambda: board.set_dealer(rng.choice(board.seated)),
        lambda: board.adjust(rng.choice(board.players), rng.randint(-200, 50), rng.choice(TITLES)),
        lambda: board.enter(rng.choice(board.seated), rng.randint(3, 60)),
        lambda: rng.random() < 0.5 and board.end_early(),
    ]
    for _ in range(rng.randint(0, 25)):
        try:
            rng.choice(calls)()
        except BazongaError:
            continue
    return board


def kept(board):
    """All that a CSV keeps of a board."""
    rounds = [(r.points, set(r.bazongas), r.blocked, r.dealer) for r in board.results]
    seats = (board.players, board.seated, board.dealer)
    return board.rules, board.occasion, seats, board.totals, board.winners, board.standings, rounds


def number_in(cell):
    found = re.fullmatch(r"([+-]?\d+)B?", cell.strip().replace("\\", ""))
    return int(found[1]) if found else 0


def csv_columns(text, delimiter, count):
    """Each player's column of a game in CSV, without the rows that count buys."""
    rows = list(csv.reader(io.StringIO(text), delimiter=delimiter))
    header, *rows = (row for row in rows if not row[0].endswith(":"))
    first = 2 if header[1] in {"Dealer", "Mazziere"} else 1
    rows = [row for row in rows if not row[0].startswith(("Buys", "Acquisti"))]
    return zip(*(row[first : first + count] for row in rows), strict=True)


def typed_columns(text, separator, count):
    """Each player's column in the table of rounds of a text or of Markdown."""
    (table,) = re.findall(r"(?ms)^[| ]*Round\b.*?\n(.*?)\n\n", text)[:1]
    rows = [re.split(separator, line.strip("| ")) for line in table.splitlines()]
    return zip(*(row[-count:] for row in rows if not row[0].startswith("-")), strict=True)


def html_columns(page):
    """Each player's row in the table of rounds, without the scores of the round in play."""
    body = re.search(r'(?s)<table class="rounds.*?<tbody>(.*?)</tbody>', page)[1]
    for row in body.strip().split("\n"):
        cells = re.findall(r'<td(?![^>]*"pending")[^>]*>(.*?)</td>', row)
        yield [re.sub("<[^>]*>", "", cell) for cell in cells]


def check_adds_up(board, language, delimiter):
    count = len(board.players)
    for columns in (
        csv_columns(to_csv(board, delimiter=delimiter, language=language), delimiter, count),
        typed_columns(to_text(board, language=language), " {2,}", count),
        typed_columns(to_markdown(board, language=language), r" \| ", count),
        html_columns(to_html(board, language=language)),
        html_columns(board._repr_html_()),
    ):
        sums = [(sum(map(number_in, cells)), int(total)) for *cells, total in columns]
        assert sums == [(total, total) for total in board.totals.values()]


def check_reads_back(board, text):
    """With its rules a text must read back. Without them it may be refused instead."""
    (reading,) = read_games(text.encode(), board.rules)
    expected = (board.totals, board.winners, ())
    assert (reading.board.totals, reading.board.winners, reading.warnings) == expected, text
    try:
        (reading,) = read_games(text.encode())
    except BazongaError:
        assert board.rules != Rules(), text
    else:
        assert (reading.board.totals, reading.board.winners) == expected[:2], text


def check_season(seed):
    rng = random.Random(seed)
    names = NAMES[seed % len(NAMES)]
    language = rng.choice(LANGUAGES)
    delimiter = rng.choice(",;\t")
    boards = [random_night(rng, names) for _ in range(rng.randint(1, 3))]
    for board in boards:
        check_adds_up(board, language, delimiter)
        text = to_csv(board, delimiter=delimiter, language=language)
        assert kept(parse_sheet(text)) == kept(board), text
        for write in to_text, to_markdown:
            check_reads_back(board, write(board, language=language, taunts=rng.choice(LANGUAGES)))
    if with_rounds := [board for board in boards if board.results]:
        text = to_csv(Season(boards), delimiter=delimiter, language=language)
        found = [(kept(each.board), each.warnings) for each in read_games(text.encode())]
        assert found == [(kept(board), ()) for board in with_rounds], text


@pytest.mark.parametrize("seeds", [range(18), pytest.param(range(18, 400), marks=pytest.mark.slow)])
def test_any_board_or_season_adds_up_and_reads_back(seeds):
    for seed in seeds:
        check_season(seed)


def test_the_points_of_the_house_rules_have_rows_of_their_own():
    rules = Rules(bazonga_penalty=25, out_bonus=10)
    board = Scoreboard(["Ann", "Ben"], rules, occasion=Occasion("Cup", datetime.date(2026, 1, 3)))
    board.record_round({"Ann": 0, "Ben": 85}, ["Ben"])
    assert to_csv(board).splitlines() == [
        "Occasion:,Cup,2026-01-03",
        "House rules:,bazonga_penalty=25,out_bonus=10",
        "Round,Ann,Ben",
        "1,0,85B",
        "Bazonga penalty,0,25",
        "Extras,-10,0",
        "Buys,0,0",
        "Total,-10,110",
    ]
    assert parse_sheet(to_csv(board)) == parse_sheet(to_csv(board), rules) == board
    with pytest.raises(ParseError, match="Line 2: the game has its own house rules"):
        parse_sheet(to_csv(board), Rules(out_bonus=10))
    for old, new in ("penalty,0,25", "penalty,0,50"), ("Extras,-10", "Extras,0"):
        with refused("wrong_total", saying="but the house rules make"):
            parse_sheet(to_csv(board).replace(old, new))


@pytest.mark.parametrize(
    "cells", ["out_bonus", "out_bonus=ten", "out_bonus=-1", "joker=1", "decks=3,decks=4"]
)
def test_house_rules_that_cannot_be_read_are_refused(cells):
    with pytest.raises(BazongaError, match=r"^Line 1: "):
        parse_sheet(f"House rules:,{cells}\nRound,Ann,Ben\n1,0,37")


def test_an_italian_csv_has_italian_headings():
    board = played(1, bazonga_penalty=25)
    labels = [
        line.split(";")[0] for line in to_csv(board, delimiter=";", language="it").split("\n")
    ]
    assert labels[:2] + labels[-3:] == ["Regole della casa:", "Round", "Acquisti", "Totale", ""]
    with refused("bad_setting", saying="no language"):
        to_csv(Season([]), language="xx")


def test_csv_has_a_row_or_a_column_only_for_what_the_board_holds():
    board = Scoreboard(["Ann", "Ben", "Cy"], Rules(buy_cost=20), dealer="Cy")
    board.record_round(scores(0, 37, 85), ["Cy"])
    board.join("Dee")
    board.record_round({**scores(24, 0, 14), "Dee": 30})
    board.adjust("Ann", -50)
    board.leave("Cy")
    board.record_buy("Ben")
    assert to_csv(board).splitlines() == [
        "House rules:,buy_cost=20",
        "Round,Dealer,Ann,Ben,Dee,Cy",
        "1,Cy,0,37,absent,85B",
        "Adjustment,,,,85,",
        "2,Ann,24,0,30,14",
        "Adjustment,,-50,,,",
        "3,Ben,,,,",
        "Seated,,yes,yes,yes,no",
        "Buys,,0,1,0,0",
        "Buys this round,,0,1,0,0",
        "Total,,-26,37,115,99",
    ]


def test_a_game_without_rounds_hides_no_other_game_of_a_season():
    game = played(1)
    new = played(0)
    for boards in [game, new, game.rematch(), game], [game, new, game]:
        assert [each.board for each in read_games(to_csv(Season(boards)).encode())] == [game] * 2


@pytest.mark.parametrize("write", [to_csv, to_text, to_markdown])
@pytest.mark.parametrize(
    ("name", "rounds"),
    [
        ("Best", [(0, 40, 20), (30, 0, 15)]),
        ("Player", [(90, 0, 50), (40, 50, 0)]),
        ("Round total", [(0, 40, 40), (30, 0, 30)]),
    ],
)
def test_a_player_may_be_named_like_a_heading_and_score_like_one(write, name, rounds):
    board = Scoreboard(["Ann", "Ben", name])
    for points in rounds:
        board.record_round(scores(*points, players=board.players), [name] * (points[2] == 50))
    assert parse_sheet(write(board)) == board


@pytest.mark.parametrize("write", [to_text, to_markdown])
def test_a_report_keeps_who_left_and_an_early_end(write):
    board = Scoreboard(["Ann", "Ben", "Cy"])
    board.record_round(scores(0, 37, 50))
    board.leave("Ann")
    board.end_early()
    assert parse_sheet(write(board)).winners == ("Ben",)


@pytest.mark.parametrize("write", [to_text, to_markdown])
def test_a_note_under_a_report_is_not_taken_for_one_of_its_sentences(write):
    with pytest.raises(ParseError, match="'Ben owes 10 points' could change a score"):
        parse_sheet(write(played()) + "\nBen owes 10 points")


def test_adjustments_beyond_the_limit_of_one_read_back():
    board = played(1)
    for _ in range(3):
        board.adjust("Ben", -1_000_000_000)
    assert parse_sheet(to_csv(board)).totals == board.totals


def test_a_game_of_259_players_and_100_rounds_reads_back():
    rules = Rules(decks=10, hand_size=2, rounds=[RoundSpec((3,))] * 100)
    board = Scoreboard([f"P{seat}" for seat in range(259)], rules)
    for number in range(100):
        board.record_round(
            {n: 0 if i == number else 5 + i % 9 for i, n in enumerate(board.players)}
        )
    assert parse_sheet(to_csv(board)) == board


def test_the_delimiter_is_one_that_reads_back():
    assert to_csv(played(1), delimiter=";").startswith("Round;Ann;Ben;Cy\n1;0;37;85B\n")
    assert to_csv(Season([played(1), played()])) == f"{to_csv(played(1))}\n{to_csv(played())}"
    for delimiter in ["", "B", ";;", "\n"]:
        with refused("bad_setting", saying="a comma, a semicolon or a tab"):
            to_csv(Season([]), delimiter=delimiter)
    with pytest.raises(TypeError, match="delimiter must be"):
        to_csv(played(), delimiter=None)
