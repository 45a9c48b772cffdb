"""The dearest input that the values, validators, boards and writers accept."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import partial
from itertools import cycle, islice

from attrs import evolve

from bazonga import (
    ROUNDS,
    Card,
    Hand,
    Occasion,
    Rank,
    Rules,
    Scoreboard,
    Season,
    Suit,
    score_round,
    validate_contract,
    validate_hand,
)
from bazonga.sheets import to_csv, to_html, to_markdown, to_text
from benchmarks.boards import played

Call = Callable[[], object]

CARDS = list(islice(cycle(Card(rank, suit) for rank in Rank for suit in Suit), 5_000))
CROWDED = Rules(rounds=ROUNDS[:1] * 100, decks=10, hand_size=1)


def crowded_board(players: int = 518, letters: int = 0) -> Scoreboard:
    """So many players, with so many letters before each one's number, after 100 rounds."""
    board = Scoreboard([f"{'ж' * letters}{seat}" for seat in range(players)], CROWDED)
    scores = dict.fromkeys(board.players, 5)
    while not board.is_over:
        board.record_round(scores, board.players, blocked=True)
    return board


def dearest_hands() -> Call:
    """The first score under rules that allow the most different ones."""
    board = Scoreboard(["A", "B"], dearest_rules(0))
    return partial(board.record_round, {"A": 0, "B": 200_000}, ["B"])


def loading(document: object) -> Call:
    """Loading a board from JSON with no spaces, which holds the most."""
    return partial(Scoreboard.from_json, json.dumps(document, separators=(",", ":")))


def long_history(players: int, actions: Callable[[int], dict[str, object]]) -> Call:
    """Loading a large board with 500 actions that each go through all its rounds."""
    board = crowded_board(players)
    board.undo_round()
    return with_history(document_of(board), actions)


def document_of(board: Scoreboard) -> dict[str, object]:
    """A board's saved form, in format 3."""
    board.set_occasion(Occasion("Natale"))
    document: dict[str, object] = json.loads(board.to_json(history=False))
    return document


def with_history(document: dict[str, object], actions: Callable[[int], dict[str, object]]) -> Call:
    """Loading a board with these 500 actions as its history."""
    start = {key: document[key] for key in document.keys() - {"format", "version", "history"}}
    history = {"start": start, "actions": list(map(actions, range(500))), "undone": 0}
    return loading(document | {"history": history})


def renaming(number: int) -> dict[str, object]:
    """A rename, there and back."""
    old, new = ("1", "x") if number % 2 == 0 else ("x", "1")
    return {"kind": "rename", "player": old, "new": new}


def coming_and_going(number: int) -> dict[str, object]:
    """Someone who leaves and returns."""
    if number % 2 == 0:
        return {"kind": "leave", "player": "2"}
    return {"kind": "join", "player": "2", "total": None, "after": "1"}


def adjusted_board(count: int) -> dict[str, object]:
    """The document of a board that has nothing but adjustments."""
    each = {"round": 1, "player": "1", "points": 1, "reason": ""}
    return document_of(Scoreboard(["A", "B", "1"])) | {"adjustments": [each] * count}


def adjusted() -> Call:
    """Loading a board of nothing but adjustments, and writing its page."""
    text = json.dumps(adjusted_board(20_000), separators=(",", ":"))
    return lambda: to_html(Scoreboard.from_json(text))


def changing_rules(rules: Callable[[int], Rules]) -> Callable[[int], dict[str, object]]:
    """Changes to rules that are different each time."""
    return lambda number: {"kind": "set_rules", "rules": rules(number).to_dict()}


def dearest_rules(number: int) -> Rules:
    """Rules that allow nearly the most different scores."""
    points = {rank: 1_000 - rank for rank in Rank}
    return Rules(points=points, decks=10, hand_size=100, max_buys=1_000, out_bonus=number)


def writing(write: Callable[[Scoreboard], object]) -> Callable[[], Call]:
    """A writer, on the board with the most players, rounds and letters."""
    return lambda: partial(write, crowded_board(letters=497))


CASES: dict[str, Callable[[], Call]] = {
    "`Hand.parse`, 10,000 characters": lambda: partial(Hand.parse, "K♥" * 5_000),
    "`validate_hand`, 5,000 cards": lambda: partial(validate_hand, CARDS),
    "`validate_contract`, 200 sets of 5,000 cards": lambda: partial(
        validate_contract, [CARDS] * 200, ROUNDS[0], CARDS
    ),
    "`score_round`, 518 hands of 5,000 cards": lambda: partial(
        score_round, {str(seat): Hand(CARDS) for seat in range(518)}
    ),
    "`record_round`, the largest hands and points": dearest_hands,
    "`record_round`, 518 hands of 5,000 cards": lambda: partial(
        Scoreboard(map(str, range(518)), CROWDED).record_round,
        {str(seat): Hand(CARDS) for seat in range(518)},
    ),
    "`rename`, 518 long names and 100 rounds": lambda: partial(
        (board := crowded_board(letters=497)).rename, board.players[0], "x"
    ),
    "`from_json`, 500 renames on a large board": partial(long_history, 130, renaming),
    "`from_json`, 250 returns on a large board": partial(long_history, 130, coming_and_going),
    "`from_json`, 500 renames over 10,000 adjustments": lambda: with_history(
        adjusted_board(10_000), renaming
    ),
    "`from_json`, 500 changes of rules over 99 rounds": lambda: long_history(
        2, changing_rules(lambda number: evolve(CROWDED, out_bonus=number + 1))
    ),
    "`from_json` and `to_html`, 20,000 adjustments": adjusted,
    "`from_json`, 1 MB of empty lists": lambda: loading([[]] * 333_000),
    **{
        f"`{write.__name__}`, 518 long names and 100 rounds": writing(write)
        for write in (to_text, to_markdown, to_html, to_csv, Scoreboard.to_json, Scoreboard.to_dict)
    },
    "`to_html` with taunts, 51,800 Bazongas": writing(partial(to_html, taunts="it")),
    "`Season`, 10,000 games": lambda: partial(Season, [played(6)] * 10_000),
}
