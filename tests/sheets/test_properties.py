"""Seeded games in random layouts, and seeded damage to them."""

import random
import re
from contextlib import suppress

import pytest

from bazonga import BazongaError, Rules, Scoreboard
from bazonga.play import GreedyBot, play_game
from bazonga.sheets import read_games, to_csv
from tests.sheets.family import random_game, write
from tests.sheets.test_workbooks import GAME, repacked, workbook

WORDS = "Round|Player|Score|Total|Buys|Dealer|Bazonga|Game|Start|Bonus|Seated|Ended early|Ann|Ann:"
WORDS += "|Ann total|blocked|3+3|R1|I|X|absent|yes|0|0|1|2|37|85B|K 7|-|---|||-5|\n|,|2026|= 3"


def quiet_board(text):
    """The board of a sheet that brings no message; ``None`` if it brings one."""
    with suppress(BazongaError):
        readings = read_games(text.encode())
        if not any(reading.warnings for reading in readings):
            (reading,) = readings
            return reading.board
    return None


def rounds_of(board):
    return [(result.points, result.bazongas) for result in board.results]


@pytest.mark.slow
def test_a_game_in_any_layout_reads_right_or_brings_a_message():
    quiet = 0
    for seed in range(400):
        rng = random.Random(seed)
        game = random_game(rng)
        written = write(game, rng)
        if board := quiet_board(written.text):
            quiet += 1
            assert rounds_of(board) == rounds_of(game), written.text
            assert not written.has_buys or board.standings == game.standings, written.text
    assert quiet > 340


def test_a_changed_score_changes_the_board_or_brings_a_message():
    for seed in range(400, 520):
        rng = random.Random(seed)
        written = write(random_game(rng), rng)
        if before := quiet_board(written.text):
            row, column = rng.choice(written.scores)
            old = re.match(r"\d*", written.rows[row][column])[0]
            written.rows[row][column] = str(int(old or 0) + rng.randint(1, 30))
            assert quiet_board(written.text) != before, written.text


def test_games_of_bots_read_quietly_and_lose_no_player_without_buys_and_total():
    for seed in range(15):
        board = play_game(dict.fromkeys("ABCDEF"[: 2 + seed % 5], GreedyBot()), seed).scoreboard
        assert quiet_board(to_csv(board)).standings == board.standings
        (bare,) = read_games(to_csv(board).partition("Buys")[0].encode())
        assert bare.board.totals == board.totals


def check_gives_boards_or_a_refusal(data, rules):
    try:
        readings = read_games(data, rules)
    except BazongaError as error:
        said = error.violations
    else:
        assert all(Scoreboard.from_json(each.board.to_json()) == each.board for each in readings)
        said = [warning for each in readings for warning in each.warnings]
    assert all(violation.text("it") != violation.message for violation in said)


@pytest.mark.slow
def test_a_damaged_sheet_gives_boards_or_a_refusal():
    for seed in range(200):
        rng = random.Random(seed)
        parts = re.split(r"([,;\t\n|]| {2,})", write(random_game(rng), rng).text)
        for _ in range(rng.randint(1, 6)):
            parts[rng.randrange(len(parts))] = rng.choice(WORDS.split("|"))
        rules = Rules(out_bonus=rng.choice([0, 10]), buy_cost=rng.choice([0, 20]))
        check_gives_boards_or_a_refusal("".join(parts).encode(), rules)


def test_a_damaged_workbook_gives_boards_or_a_refusal():
    whole, rng = workbook({"Cup": [*GAME, ["Total", "=SUM(B2:B3)"]]}), random.Random(1)

    def damaged(data):
        place = rng.randrange(len(data))
        return data[:place] + bytes([rng.choice(b'019AZ<>"/ \xff')]) + data[place + 1 :]

    for _ in range(30):
        check_gives_boards_or_a_refusal(damaged(whole), Rules())
        inside = repacked(whole, lambda name, xml: damaged(xml) if "sheet2" in name else xml)
        check_gives_boards_or_a_refusal(inside, Rules())
