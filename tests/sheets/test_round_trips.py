"""What the writers write, the reader reads."""

import datetime
import random

import pytest

from bazonga import BazongaError, Occasion, RoundSpec, Rules, Scoreboard, Season
from bazonga.sheets import parse_sheet, read_games, to_csv, to_markdown, to_text
from tests.helpers import played, refused, scores
from tests.strategies import AWKWARD_NAMES, can_sit_together

ORDINARY = ["Ann", "Ben", "Cy", "Zia Anna", "Zoë", "李小龙", "דנה", "علي", "A", "J", "Player 4"]
# To the released reader these were names, so files have them without an apostrophe.
LIKE_HEADINGS = ["Cards", "Bonus", "Start", "Week", "Seated", "absent", "X", "I", "II", "2/3"]
LIKE_HEADINGS += ["Ann total", "Ann buys", "Round total", "Prima mano", "fuori", "Extra", "none"]
ODD = [*AWKWARD_NAMES, *LIKE_HEADINGS, "two  spaces", "Contract", "Totale", "- Ann", "Ann: 0", "@a"]


def random_night(seed, names, rules=None):
    """A board after random calls of every kind."""
    rng = random.Random(seed)
    house = ["bazonga_penalty", "out_bonus", "buy_cost", "unused_buy_bonus"]
    rules = rules or Rules(**{name: rng.choice([0, 0, 10, 25]) for name in house})
    while not can_sit_together(players := rng.sample(names, rng.randint(2, 4))):
        continue
    board = Scoreboard(players, rules, dealer=rng.choice([None, None, players[-1]]))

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
        lambda: board.adjust(rng.choice(board.players), rng.randint(-200, 50), rng.choice(ODD)),
        lambda: board.enter(rng.choice(board.seated), rng.randint(3, 60)),
        lambda: rng.random() < 0.3 and board.end_early(),
    ]
    for _ in range(rng.randint(0, 25)):
        try:
            rng.choice(calls)()
        except BazongaError:
            continue
    return board


def kept(board):
    rounds = [(r.points, set(r.bazongas), r.blocked, r.dealer) for r in board.results]
    return board.players, board.seated, board.dealer, board.is_over, board.standings, rounds


@pytest.mark.slow
@pytest.mark.parametrize("names", [ORDINARY, ORDINARY[:2] + LIKE_HEADINGS, ODD], ids=len)
def test_csv_reads_back_without_a_warning_for_any_night(names):
    for seed in range(100):
        board = random_night(seed, names)
        assert kept(parse_sheet(to_csv(board), board.rules)) == kept(board), to_csv(board)


@pytest.mark.slow
@pytest.mark.parametrize("write", [to_text, to_markdown])
@pytest.mark.parametrize("names", [ORDINARY, ODD], ids=len)
def test_text_and_markdown_read_back_to_the_same_totals(write, names):
    for seed in range(40):
        board, language = random_night(seed, names), ["en", "it"][seed % 2]
        text = write(board, language=language, taunts=language)
        (reading,) = read_games(text.encode(), board.rules)
        assert (reading.board.totals, reading.warnings) == (board.totals, ()), text


def test_csv_has_a_row_or_a_column_only_for_what_the_board_holds():
    board = Scoreboard(["Ann", "Ben", "Cy"], Rules(buy_cost=20), dealer="Cy")
    board.record_round(scores(0, 37, 85), ["Cy"])
    board.join("Dee")
    board.record_round({**scores(24, 0, 14), "Dee": 30})
    board.adjust("Ann", -50)
    board.leave("Cy")
    board.record_buy("Ben")
    assert to_csv(board).splitlines() == [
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
    board.end_early()
    assert "\nEnded early,,,,,\n" in to_csv(board)


@pytest.mark.parametrize("name", LIKE_HEADINGS)
def test_a_name_that_is_no_reserved_word_is_written_as_it_is(name):
    board = played(2, players=("Ann", name, "Cy"))
    assert to_csv(board).startswith(f"Round,Ann,{name},Cy\n")
    assert parse_sheet(to_csv(board)) == board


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
    assert parse_sheet(to_csv(board), rules) == board


@pytest.mark.parametrize(
    ("delimiter", "names"), [(",", ODD), (";", ORDINARY), (";", ODD), ("\t", ODD)], ids=range(4)
)
def test_a_season_reads_back_with_any_delimiter(delimiter, names):
    for seed in range(0, 40, 4):
        nights = [random_night(seed + number, names, Rules(buy_cost=seed)) for number in range(4)]
        boards = [played(buy_cost=seed), *(board for board in nights if board.results)]
        text = to_csv(Season(boards), delimiter=delimiter)
        found = read_games(text.encode(), boards[0].rules)
        assert [(kept(r.board), r.warnings) for r in found] == [(kept(b), ()) for b in boards], text


def test_the_delimiter_is_one_that_reads_back():
    assert to_csv(played(1), delimiter=";").startswith("Round;Ann;Ben;Cy\n1;0;37;85B\n")
    assert to_csv(Season([played(1), played()])) == f"{to_csv(played(1))}\n{to_csv(played())}"
    for delimiter in ["", "B", ";;", "\n"]:
        with refused("bad_setting", saying="a comma, a semicolon or a tab"):
            to_csv(Season([]), delimiter=delimiter)
    with pytest.raises(TypeError, match="delimiter must be"):
        to_csv(played(), delimiter=None)


TITLES = [*ODD[::4], "Natale", "Ann 0, Ben 37", "Round,Ann,Ben", "3;0;5", "0  37  85", "a | b | c"]
TITLES += ["Ben buys 2", "Total: 5", "Cy Bazonga", '"format": "bazonga-season"', '"', "9" * 500]


@pytest.mark.parametrize("write", [to_csv, to_text, to_markdown])
def test_an_occasion_changes_nothing_that_is_read_back(write):
    for seed, title in enumerate(TITLES):
        board = random_night(seed, ORDINARY)
        board.set_occasion(Occasion(title, [None, datetime.date(2026, 1, 3)][seed % 3 > 0]))
        if write is to_csv:
            boards = [board, board] if board.results else [board]
            text = to_csv(Season(boards), delimiter=",;\t"[seed % 3])
        else:
            boards, text = [board], write(board, language=["en", "it"][seed % 2])
        found = read_games(text.encode(), board.rules)
        expected = [(board.totals, Occasion(), ())] * len(boards)
        assert [(r.board.totals, r.board.occasion, r.warnings) for r in found] == expected, text


@pytest.mark.parametrize("write", [to_csv, to_text, to_markdown])
@pytest.mark.parametrize("title", ["2026", "0, 37", "0, 37, 85"])
def test_a_title_of_numbers_alone_is_no_row_of_scores(write, title):
    board = played()
    board.set_occasion(Occasion(title))
    assert title in write(board).splitlines()[0]
    assert parse_sheet(write(board)) == played()
