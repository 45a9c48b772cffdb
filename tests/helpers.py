"""What several test files share."""

import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from bazonga import Card, Hand, Rank, RoundSpec, RuleError, Rules, Scoreboard, Suit

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
PLAYERS = ("Ann", "Ben", "Cy")
DECK = [Card(rank, suit) for rank in Rank for suit in Suit]
NATURALS = [rank for rank in Rank if rank is not Rank.TWO]

# Each round as (scores, bazongas). The totals are 144, 194 and 173.
GAME = [
    ((0, 37, 85), ["Cy"]),
    ((24, 0, 14), []),
    ((9, 112, 0), ["Ben"]),
    ((0, 18, 43), []),
    ((96, 0, 31), ["Ann"]),
    ((15, 27, 0), []),
]


def scores(*points, players=PLAYERS):
    return dict(zip(players, points, strict=True))


def played(rounds=6, players=PLAYERS, **house):
    """A board with the first rounds of GAME."""
    board = Scoreboard(players, Rules(**house))
    for points, bazongas in GAME[:rounds]:
        marked = [players[PLAYERS.index(name)] for name in bazongas]
        board.record_round(scores(*points, players=players), marked)
    return board


def night(**house):
    """A board with all that a real table does to one, and a round half entered."""
    board = Scoreboard(PLAYERS, Rules(**house), dealer="Cy")
    board.record_buy("Ben")
    board.record_round(scores(0, 37, 85), ["Cy"])
    board.adjust("Ann", -10, "out in one turn")
    board.join("Dee", after="Ann")
    board.record_round({"Ann": 4, "Dee": 30, "Ben": 9, "Cy": 14}, blocked=True)
    board.leave("Cy")
    board.record_round({"Ann": 0, "Dee": 12, "Ben": 112}, ["Ben"])
    board.record_buy("Dee")
    board.enter("Ben", Hand("K 7h 2"))
    return board


def codes(answer):
    """The codes of a verdict or an error, as text."""
    return [str(violation.code) for violation in answer.violations]


@contextmanager
def refused(*expected, saying="", leaving=None):
    """Expect a RuleError with these codes and words, and a board or game left as it was."""
    before = leaving and leaving.to_json()
    with pytest.raises(RuleError) as caught:
        yield
    assert codes(caught.value) == list(expected)
    assert saying in str(caught.value)
    assert (leaving and leaving.to_json()) == before


def random_house(rng):
    """House rules about sets and points, as keywords for Rules."""
    return {
        "extras_on_going_down": rng.random() < 0.6,
        "oversize_contract": rng.random() < 0.5,
        "distinct_contract_ranks": rng.random() < 0.4,
        "min_naturals": rng.choice([0, 0, 1, 2, 3]),
        "points": rng.choice([Rules().points, {rank: rng.randint(1, 25) for rank in Rank}]),
    }


def random_spec(rng):
    return RoundSpec(
        rng.choice([(3,), (3, 3), (4,), (3, 4), (4, 4), (5,), (3, 5), (6,), (3, 3, 3)])
    )


def edited(text, path, value):
    """A JSON text with another value at the end of a path of keys and indexes."""
    node = document = json.loads(text)
    for key in path[:-1]:
        node = node[key]
    node[path[-1]] = value
    return json.dumps(document)


def paths(text):
    """The path to each value in a JSON text."""
    pending = [([], json.loads(text))]
    for path, node in pending:
        if isinstance(node, dict | list):
            keys = node if isinstance(node, dict) else range(len(node))
            pending += [([*path, key], node[key]) for key in keys]
    return [path for path, _ in pending[1:]]


def run_python(*arguments, typed="", **environment):
    """Run Python in a process of its own, with this text on its standard input."""
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "PYTHONIOENCODING": "utf-8", **environment},
    )


def english_in(text):
    """The words of a text that are surely English. Options and keywords do not count."""
    common = (
        "the|and|with|is|are|has|have|cannot|of|not|or|line|player|total|place|one|two|sets|buys"
    )
    return re.findall(rf"(?i)(?<![\w'=-])(?:{common})(?![\w'=])", text)
