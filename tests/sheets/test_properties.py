"""Seeded games in each layout, disturbed as people disturb them: the true totals, or a refusal."""

import random
import re

import pytest

from bazonga import BazongaError, Rules, Scoreboard
from bazonga.play import GreedyBot, play_game
from bazonga.sheets import read_games, to_csv
from tests.sheets.family import DISTURBANCES, LAYOUTS, random_game, write
from tests.sheets.test_workbooks import GAME, repacked, workbook

WORDS = "Round|Player|Score|Total|Buys|Dealer|Bazonga|Game|Start|Bonus|Seated|Ended early|Ann|Ann:"
WORDS += "|Ann total|blocked|3+3|R1|I|X|absent|yes|0|0|1|2|37|85B|K 7|-|---|||-5|\n|,|2026|= 3"
SIZES = [12, pytest.param(150, marks=pytest.mark.slow)]


def totals_in(text):
    """The totals of each game in a text, or ``None`` if it is refused."""
    try:
        return [each.board.totals for each in read_games(text.encode())]
    except BazongaError:
        return None


@pytest.mark.slow
def test_nine_in_ten_ordinary_games_read_and_none_reads_wrong():
    games = 150
    refused = 0
    for seed in range(games * len(LAYOUTS)):
        rng = random.Random(seed)
        game = random_game(rng)
        text = write(game, rng, LAYOUTS[seed % len(LAYOUTS)]).text
        found = totals_in(text)
        assert found in (None, [game.totals]), text
        refused += found is None
    assert refused < games * len(LAYOUTS) / 10


@pytest.mark.parametrize("games", SIZES)
@pytest.mark.parametrize("disturb", DISTURBANCES)
def test_a_disturbed_game_gives_its_true_totals_or_is_refused(disturb, games):
    for seed in range(games * len(LAYOUTS)):
        rng = random.Random(seed)
        game = random_game(rng, rounds=rng.choice([4, 5, 6, 6]))
        written = write(game, rng, LAYOUTS[seed % len(LAYOUTS)])
        true_totals = disturb(written, game, rng)
        assert totals_in(written.text) in (None, [true_totals]), written.text


def test_games_of_bots_lose_no_player_without_buys_and_total():
    for seed in range(15):
        board = play_game(dict.fromkeys("ABCDEF"[: 3 + seed % 4], GreedyBot()), seed).scoreboard
        assert totals_in(to_csv(board).partition("Buys")[0]) == [board.totals]


def check_gives_boards_or_a_refusal(data, rules):
    try:
        readings = read_games(data, rules)
    except BazongaError as error:
        said = error.violations
    else:
        assert all(Scoreboard.from_json(each.board.to_json()) == each.board for each in readings)
        said = [warning for each in readings for warning in each.warnings]
    assert all(violation.text("it") != violation.message for violation in said)


def damaged_sheet(rng):
    text = write(random_game(rng), rng, rng.choice(LAYOUTS)).text
    parts = re.split(r"([,;\t\n|]| +)", text)
    for _ in range(rng.randint(1, 6)):
        parts[rng.randrange(len(parts))] = rng.choice(WORDS.split("|"))
    return "".join(parts)


@pytest.mark.slow
def test_a_damaged_sheet_gives_boards_or_a_refusal():
    for seed in range(600):
        rng = random.Random(seed)
        rules = Rules(out_bonus=rng.choice([0, 10]), buy_cost=rng.choice([0, 20]))
        check_gives_boards_or_a_refusal(damaged_sheet(rng).encode(), rules)


def test_a_damaged_workbook_gives_boards_or_a_refusal():
    whole = workbook({"Cup": [*GAME, ["Total", "=SUM(B2:B3)"]]})
    rng = random.Random(1)

    def damaged(data):
        place = rng.randrange(len(data))
        return data[:place] + bytes([rng.choice(b'019AZ<>"/ \xff')]) + data[place + 1 :]

    for _ in range(30):
        check_gives_boards_or_a_refusal(damaged(whole), Rules())
        inside = repacked(whole, lambda name, xml: damaged(xml) if "sheet2" in name else xml)
        check_gives_boards_or_a_refusal(inside, Rules())
