"""How many ordinary sheets are refused: python -m benchmarks.sheets.

The slowest sheets within the limits are here too, for ``benchmarks.limits``.
"""

from __future__ import annotations

import io
import random
from collections.abc import Callable, Sequence
from functools import partial

from bazonga import BazongaError, Rank, RoundSpec, Rules, Scoreboard
from bazonga.play import GreedyBot, play_game
from bazonga.sheets import read_games, to_csv

LONG = [RoundSpec((3,))] * 100
RULES = {
    "standard": Rules(),
    "crowded": Rules(decks=10, hand_size=1, rounds=LONG),
    "largest": Rules(decks=10, hand_size=100, max_buys=1_000, points=dict.fromkeys(Rank, 1_000)),
}
GAME = "Round,Ann,Ben,Cy\n1,0,37,85B\n2,24,0,14\n3,9,112B,0\n4,0,18,43\n5,96B,0,31\n6,15,27,0\n"
GAME += "Buys,4,6,2\nTotal,144,194,173\n"


def crowd(players: int, cell: Callable[[random.Random], str], rounds: int = 100) -> str:
    """The rounds of a crowded table."""
    rng = random.Random(1)
    rows = [["Round", *(f"Name{seat}" for seat in range(players))]]
    rows += [
        [str(n + 1), *("0" if i == n else cell(rng) for i in range(players))] for n in range(rounds)
    ]
    return "".join(",".join(row) + "\n" for row in rows)


def workbook(tabs: int, games_on_each: int = 1, far_corner: bool = False) -> bytes:
    """A workbook of whole games. Their totals are formulas without values, so it is read twice."""
    from openpyxl import Workbook

    book = Workbook()
    file = io.BytesIO()
    for _ in range(tabs):
        tab = book.create_sheet()
        for line in GAME.splitlines() * games_on_each:
            label, *cells = line.split(",")
            tab.append([label, *(["=SUM(B2:B7)"] * 3 if label == "Total" else cells)])
        if far_corner:
            tab["XFD1048576"] = "x"
    book.save(file)
    return file.getvalue()


def chat(games: int) -> str:
    """Whole games as a chat exports them, with a message for each round."""
    rounds = [line.split(",") for line in GAME.splitlines()[1:7]] * games
    form = "03/01/2026, 20:05 - Ann: Round {}: Ann {}, Ben {}, Cy {}\n"
    return "".join(form.format(*cells) for cells in rounds)


def words(count: int, length: int) -> list[str]:
    """Texts that all differ, so that no cache helps."""
    rng = random.Random(1)
    return ["".join(rng.choices("abcdefghij 0123", k=length)) for _ in range(count)]


def lines(cells: list[str], width: int, separator: str = ",") -> str:
    """Cells in rows of a width."""
    return "\n".join(separator.join(cells[i : i + width]) for i in range(0, len(cells), width))


#: Each input by name, with the name of its rules.
INPUTS: dict[str, tuple[Callable[[], str | bytes], str]] = {
    "50 games": (lambda: GAME * 50, "standard"),
    "500 games": (lambda: GAME * 500, "standard"),
    "500 games, each with a blank": (lambda: GAME.replace("24,0", "24,") * 500, "standard"),
    "500 games of nine players": (
        lambda: crowd(9, lambda r: str(r.randint(3, 99)), 6) * 500,
        "standard",
    ),
    "workbook of 20 tabs": (lambda: workbook(20), "standard"),
    "workbook of 200 tabs": (lambda: workbook(200), "standard"),
    "workbook of 330 games on one tab": (lambda: workbook(1, 330), "standard"),
    "workbook with a cell in the far corner": (lambda: workbook(1, far_corner=True), "standard"),
    "259 players, 100 rounds": (lambda: crowd(259, lambda r: str(r.randint(3, 99))), "crowded"),
    "518 players, 100 rounds": (lambda: crowd(518, lambda r: str(r.randint(3, 99))), "crowded"),
    "518 players, 5,000 different sums": (
        lambda: crowd(518, lambda r: "+".join(str(r.randint(3, 19)) for _ in range(3))),
        "crowded",
    ),
    "518 players, each score impossible": (
        lambda: crowd(518, lambda r: str(r.randint(1_000, 99_999))),
        "crowded",
    ),
    "1,990 rounds of cards": (
        lambda: "Ann,Ben\n" + "\n".join(f"0,{'K Q J 9 8 ' * 19}{n % 7 + 3}" for n in range(1_990)),
        "standard",
    ),
    "a name of 120,000 characters": (lambda: f"Round,Ann,'{'é;' * 60_000}\n1,0,5", "standard"),
    "1,999 columns": (
        lambda: lines(["Round", *words(1_998, 8), *["1", *"05" * 999] * 25], 1_999),
        "standard",
    ),
    "59,000 cells of prose": (lambda: GAME + lines(words(7_375, 15) * 8, 30), "standard"),
    "1 MB of long notes": (lambda: GAME + lines(words(4_900, 199), 3), "standard"),
    "50,000 characters lined up with spaces": (
        lambda: lines(words(6_000, 6), 110, "  "),
        "standard",
    ),
    "a chat of 500 games": (lambda: chat(500), "standard"),
    "a chat with 7,000 different names": (
        lambda: "\n".join(
            f"R{n % 6 + 1} " + " ".join(f"N{n}x{i} {i}" for i in range(12)) for n in range(600)
        ),
        "standard",
    ),
    "7,900 lines that nearly have a label and pairs": (
        lambda: "\n".join(f"R{n} a: b 1 c: d 2 e: f 3 {'(g) ' * 6}" for n in range(7_900)),
        "standard",
    ),
    "1,980 notes of 400 characters": (
        lambda: GAME + "".join(f"{'blah ' * 78}game {n}\n" for n in range(1_980)),
        "standard",
    ),
    "two lines under the largest rules": (lambda: "Ann,Ben\n0,100000B", "largest"),
}


def reading(make: Callable[[], str | bytes], rules: str) -> Callable[[], object]:
    """The call that reads one of the inputs."""
    content = make()
    return partial(
        read_games, content.encode() if isinstance(content, str) else content, RULES[rules]
    )


CASES: dict[str, Callable[[], Callable[[], object]]] = {
    f"`read_games`, {name}": partial(reading, *each) for name, each in INPUTS.items()
}


def with_columns(board: Scoreboard, headings: Sequence[str]) -> str:
    """The plain form, with columns that are no player's. Only the round totals are added up."""
    rows = [line.split(",") for line in to_csv(board).splitlines()]
    sums = [sum(result.points.values()) for result in board.results]
    columns: dict[str, list[object]] = {
        "Cards dealt": [*[board.rules.hand_size] * len(sums), "", ""],
        "Round total": [
            *sums,
            *(sum(map(int, row[1 : len(board.players) + 1])) for row in rows[-2:]),
        ],
        "Winner": [*(result.went_out or "" for result in board.results), "", ""],
    }
    for heading in headings:
        for row, cell in zip(rows, [heading, *columns[heading]], strict=True):
            row.append(str(cell))
    return "\n".join(map(",".join, rows))


def ordinary_games(count: int = 1_000) -> None:
    """Print how many games of four bots are refused or misread, in each of several forms."""
    bots = dict.fromkeys(["Ann", "Ben", "Cy", "Dee"], GreedyBot())
    boards = [play_game(bots, seed).scoreboard for seed in range(count)]
    further = ["Cards dealt", "Round total", "Winner"]
    print("| Further columns | Buys and Total rows | Refused | Misread |\n|---|---|---|---|")
    for headings in [[], *([each] for each in further), further]:
        for has_rows in True, False:
            refused = 0
            misread = 0
            for board in boards:
                text = with_columns(board, headings)
                try:
                    (found,) = read_games((text if has_rows else text.split("Buys")[0]).encode())
                except BazongaError:
                    refused += 1
                else:
                    misread += found.board.totals != board.totals
            form = f"{', '.join(headings) or 'None'} | {'Yes' if has_rows else 'No'}"
            print(f"| {form} | {refused} | {misread} |")


if __name__ == "__main__":
    ordinary_games()
