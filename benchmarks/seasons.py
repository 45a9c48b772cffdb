"""What a season costs as it grows: python -m benchmarks.seasons.

``CASES`` has the most costly input that the limits of a saved season accept or refuse.
"""

from __future__ import annotations

import datetime
import json
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random

from bazonga import ROUNDS, Occasion, Rank, Rules, Scoreboard, Season
from bazonga.rules.house_rules import STANDARD
from benchmarks.measuring import calls, microseconds

Call = Callable[[], object]


def game(seed: int, players: int = 4, rules: Rules = STANDARD) -> Scoreboard:
    """A finished game with random scores. The deal starts at a random seat."""
    random = Random(seed)
    names = [f"Player {seat}" for seat in range(players)]
    board = Scoreboard(names, rules, dealer=random.choice(names))
    while not board.is_over:
        scores = {name: random.randint(3, 90) for name in names}
        board.record_round(scores | {random.choice(names): 0})
    return board


def loading(
    games: Sequence[Scoreboard], copies: int = 1, history: bool = False, **changes: object
) -> Call:
    """Loading a season of these games, with some members of each replaced."""
    documents = [json.loads(board.to_json(history=history)) | changes for board in games]
    document = {"format": "bazonga-season", "version": 2, "games": documents * copies}
    return partial(Season.from_json, json.dumps(document, separators=(",", ":")))


def largest_hands() -> Call:
    """Loading games that take turns among the rules whose scores are the slowest to check."""
    points = {rank: 1_000 - rank for rank in Rank}
    games = []
    for bonus in range(4):
        rules = Rules(points=points, decks=10, hand_size=100, max_buys=1_000, out_bonus=bonus)
        games.append(Scoreboard(["A", "B"], rules))
    scores = {"points": {"A": 0, "B": 200_000}, "bazongas": ["B"], "blocked": False, "buys": {}}
    rounds = [scores | {"seats": ["A", "B"], "dealer": "A"}]
    return loading(games, 500, rounds=rounds)


def most_adjustments() -> Call:
    """Loading one game of nothing but adjustments."""
    each = {"round": 1, "player": "A", "points": 1, "reason": ""}
    return loading([Scoreboard(["A", "B"])], adjustments=[each] * 110_000)


def crowd_that_left() -> Call:
    """Loading a game of 100 rounds, in which all but two of 1,000 players have left."""
    board = game(1, 2, Rules(rounds=ROUNDS[:1] * 100, out_bonus=1))
    left = list(map(str, range(998)))
    return loading([board], players=[*board.players, *left], left=left)


def longest_histories(
    rounds: int, adjustments: int, step: Callable[[Scoreboard, int], None]
) -> Call:
    """Loading histories of 500 steps until their limit, on a board of two players."""
    board = Scoreboard(["A", "B"], Rules(rounds=ROUNDS[:1] * 100))
    for _ in range(rounds):
        board.record_round({"A": 0, "B": 5})
    for _ in range(adjustments):
        board.adjust("A", 1)
    for number in range(500):
        step(board, number)
    return loading([board], 8 if rounds or adjustments else 60, history=True)


def enter(board: Scoreboard, number: int) -> None:
    """A step that costs as little as any."""
    board.enter("A", 5 + number % 2)


def adjust(board: Scoreboard, number: int) -> None:
    """A step that copies every adjustment."""
    board.adjust("A", number + 1)


def rename(board: Scoreboard, number: int) -> None:
    """A step that copies every round."""
    board.rename(board.players[0], str(number))


def most_spellings() -> Call:
    """Loading a season of format 1 in which every game but the last has all its names respelt."""
    games = []
    for gap in " ", "":
        board = game(1, 9)
        for seat, name in enumerate(board.players):
            board.rename(name, f"Guest{gap}{seat}")
        games.append(json.loads(board.to_json(history=False)))
    document = {"format": "bazonga-season", "version": 1, "games": games[:1] * 1_999 + games[1:]}
    return partial(Season.from_json, json.dumps(document, separators=(",", ":")))


CASES: dict[str, Callable[[], Call]] = {
    "`Season.from_json`, 2,000 games of nine players": lambda: loading([game(1, 9)], 2_000),
    "`Season.from_json`, 160 games of 100 rounds": lambda: loading(
        [game(1, 7, Rules(rounds=ROUNDS[:1] * 100))], 160
    ),
    "`Season.from_json`, the largest hands and points": largest_hands,
    "`Season.from_json`, 110,000 adjustments": most_adjustments,
    "`Season.from_json`, 998 players who left": crowd_that_left,
    "`Season.from_json`, histories of 30,000 entries": lambda: longest_histories(0, 0, enter),
    "`Season.from_json`, histories of renames": lambda: longest_histories(99, 0, rename),
    "`Season.from_json`, histories of adjustments": lambda: longest_histories(0, 3_000, adjust),
    "`Season.from_json`, 2,000 games to respell": most_spellings,
    "`Season.from_json`, 349,000 empty objects": lambda: loading(
        [Scoreboard(["A", "B"])], buys=[{}] * 349_000
    ),
    "`Season.from_json`, 10 MB of quotes and emoji": lambda: partial(
        Season.from_json, '"\N{GRINNING FACE}padding' * 1_100_000
    ),
}


def dated_games(count: int) -> list[Scoreboard]:
    """Games on random days of ten years, in no order."""
    random = Random(count)
    boards = [game(seed) for seed in range(count)]
    for board in boards:
        day = datetime.date(2020, 1, 1) + datetime.timedelta(random.randrange(3_653))
        board.set_occasion(Occasion(date=day))
    return boards


def print_growth(sizes: tuple[int, int], rows: Mapping[str, Sequence[Call]]) -> None:
    """Print a Markdown table of the time that each kind of call takes, at two sizes of season."""
    print(f"| A season of four players | {sizes[0]:,} games | {sizes[1]:,} games | Ratio |")
    print("|---|---|---|---|")
    for name, pair in rows.items():
        few, many = microseconds(*(calls(call, lambda: [()]) for call in pair))
        print(f"| {name} | {few / 1e3:.0f} ms | {many / 1e3:.0f} ms | {many / few:.1f} |")


def main() -> None:
    """Print how the work on a season grows, and then how its backup does."""
    boards = dated_games(10_000)
    seasons = [Season(boards[:1_000]), Season(boards)]
    five_years = datetime.date(2022, 1, 1), datetime.date(2026, 12, 31)
    print_growth(
        (1_000, 10_000),
        {
            "Building it": [partial(Season, season.boards) for season in seasons],
            "`between`": [partial(season.between, *five_years) for season in seasons],
            "`to_records`": [season.to_records for season in seasons],
        },
    )
    print()
    seasons = [Season(boards[:200]), Season(boards[:2_000])]
    texts = [season.to_json() for season in seasons]
    print_growth(
        (200, 2_000),
        {
            "Saving": [season.to_json for season in seasons],
            "Loading": [partial(Season.from_json, text) for text in texts],
        },
    )
    few, many = map(len, texts)
    print(f"| Size | {few / 1e6:.2f} MB | {many / 1e6:.2f} MB | {many / few:.1f} |")


if __name__ == "__main__":
    main()
