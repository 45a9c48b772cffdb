"""The example sheets in tests/data/sheets/examples. Each is there for a condition of the reader.

A file has the examples for the source file of its name, with a line of ``%%`` between them. An
example is a sheet, any options on a line that starts with ``@@``, and what comes of reading it on
lines that start with ``=>``. To write those lines anew, run python -m tests.sheets.test_examples,
and then check each line that changed.
"""

import json

import pytest

from bazonga import BazongaError, Rules
from bazonga.sheets import read_games
from tests.helpers import DATA

FILES = sorted((DATA / "sheets" / "examples").glob("*.txt"))
BETWEEN = "%%\n"


def examples_in(path):
    return path.read_text("utf-8").split(BETWEEN)


def with_its_result(example):
    """An example with the lines that say what comes of reading it today."""
    lines = [line for line in example.splitlines() if not line.startswith("=>")]
    options = json.loads(lines[-1][2:]) if lines[-1].startswith("@@") else {}
    sheet = "\n".join(lines[:-1] if options else lines)
    rules = Rules(**options.pop("rules", {}))
    try:
        readings = read_games(sheet.encode(), rules, **options)
        result = [line for reading in readings for line in described(reading)]
    except BazongaError as error:
        result = [f"refused: {violation.message}" for violation in error.violations]
    return "\n".join([*lines, *(f"=> {line}" for line in result), ""])


def described(reading):
    """The scores of a game, and then whatever else is not as on the plainest sheet."""
    board = reading.board
    yield "game: " + "; ".join(scores_of(name, board) for name in board.players)
    dealers = [result.dealer for result in board.results] + [board.dealer] * (not board.is_over)
    in_turn = [board.players[index % len(board.players)] for index in range(len(dealers))]
    details = {
        "title": [reading.title] * bool(reading.title),
        "blocked": [f"round {result.number}" for result in board.results if result.blocked],
        "dealers": dealers * (dealers != in_turn),
        "seated": board.seated * (board.seated != board.players),
        "ended": ["early"] * board.ended_early,
        "adjusted": [f"{a.player} {a.points:+} in round {a.round}" for a in board.adjustments],
        "buys": [
            f"{name} {count} in round {result.number}"
            for result in board.results
            for name, count in result.buys.items()
            if count
        ],
        "passed over": [repr(text) for _, text in reading.passed_over],
    }
    yield from (f"{what}: {', '.join(parts)}" for what, parts in details.items() if parts)
    yield from (f"warning: {warning.message}" for warning in reading.warnings)


def scores_of(name, board):
    """A player's scores and total, such as ``Ann 0 85B = 85``. A missed round is a dash."""
    scores = [f"{r.points.get(name, '-')}{'B' * (name in r.bazongas)}" for r in board.results]
    return " ".join([name, *scores, "=", str(board.totals[name])])


@pytest.mark.parametrize(
    "example",
    [
        pytest.param(example, id=f"{path.stem}-{number}")
        for path in FILES
        for number, example in enumerate(examples_in(path), 1)
    ],
)
def test_an_example_gives_the_result_that_is_written_under_it(example):
    assert with_its_result(example) == example


if __name__ == "__main__":
    for path in FILES:
        path.write_bytes(BETWEEN.join(map(with_its_result, examples_in(path))).encode())
