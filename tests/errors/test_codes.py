"""Each code is provoked, and its violation is data, English and Italian."""

import json
import pickle
import re

import attrs
import pytest

from bazonga import (
    ROUNDS,
    BazongaError,
    Code,
    Hand,
    ParseError,
    Rules,
    Scoreboard,
    Violation,
    validate_contract,
    validate_hand,
    validate_lay_off,
    validate_meld,
)
from bazonga.play import Buy, Draw, Game, GreedyBot, Host, parse_move, play_game
from bazonga.sheets import parse_sheet, read_games
from tests.helpers import PLAYERS, ROOT, english_in, night, played, scores
from tests.play.helpers import play, stacked
from tests.released.v0_1 import Broken


def game(script, **house):
    table = stacked("3 4 5 6", "7 7 7 K", "J Q 8", **house)
    if script:
        play(table, script)
    return table


def moving(script, **house):
    return lambda: game(script, **house)


def recording(*points, **marks):
    return lambda: played(0).record_round(scores(*points), **marks)


def sheet(rows, header="Round,Ann,Ben"):
    return lambda: read_games(f"{header}\n{rows}".encode())[0].warnings


def raising(error):
    raise error


def buy_from_thin_piles():
    table = Game(["Ann", "Ben"], 1, Rules(decks=1, hand_size=25, buy_first_card=True))
    table.apply("Ann", Buy())


def draw_too_soon():
    host = Host(Game(PLAYERS, 1, Rules(buy_first_card=True)))
    host.submit("Ben", Draw())


def reopen_with_other_seats():
    board = night()
    board.join("Ed")
    board.undo_round()


CALLS = {
    "too_many_copies": lambda: validate_hand("7h 7h 7h"),
    "card_not_held": lambda: Hand("K") - "Q",
    "set_too_small": lambda: validate_meld("K K"),
    "set_too_big": lambda: validate_contract(
        ["K K K K K"], ROUNDS[1], rules=Rules(oversize_contract=False)
    ),
    "mixed_ranks": lambda: validate_meld("K K Q"),
    "rank_not_declared": lambda: validate_meld("2 2 2"),
    "set_of_twos": lambda: validate_meld("2 2 2 as 2"),
    "too_few_naturals": lambda: validate_meld("K 2 2", rules=Rules(min_naturals=2)),
    "wrong_set_count": lambda: validate_contract(["K K K"], ROUNDS[0]),
    "repeated_rank": lambda: validate_contract(
        ["K K K"] * 2, ROUNDS[0], rules=Rules(distinct_contract_ranks=True)
    ),
    "no_discard_left": lambda: validate_contract(["K K K K"], ROUNDS[1], "K K K K"),
    "wrong_rank": lambda: validate_lay_off("Q", "K K K"),
    "no_two_to_take": lambda: validate_lay_off("K", "K K K", True),
    "two_for_two": lambda: validate_lay_off("2", "K K 2", True),
    "bad_setting": lambda: Rules(decks=0),
    "player_count": lambda: Scoreboard(["Ann"]),
    "bad_name": lambda: Scoreboard(["Ann", " "]),
    "duplicate_name": lambda: Scoreboard(["Ann", "ann"]),
    "unknown_player": lambda: played(0).record_buy("Di"),
    "missing_score": lambda: played(0).finish_round(),
    "impossible_score": recording(0, 2, 5),
    "impossible_bazonga": recording(0, 5, 5, bazongas=["Cy"]),
    "several_went_out": recording(0, 0, 5),
    "nobody_went_out": recording(5, 5, 5),
    "blocked_but_out": recording(0, 5, 5, blocked=True),
    "buy_limit": lambda: played(0, max_buys=0).record_buy("Ann"),
    "no_such_round": lambda: Rules().round(7),
    "nothing_to_undo": lambda: played(0).undo(),
    "game_over": lambda: played().record_buy("Ann"),
    "wrong_total": sheet("1,0,5\nTotal,0,6"),
    "nothing_to_redo": lambda: played(0).redo(),
    "seats_changed": reopen_with_other_seats,
    "no_round_finished": lambda: played(0).end_early(),
    "scores_entered": lambda: night().undo_round(),
    "not_your_turn": lambda: game("").apply("Ann", Draw()),
    "must_draw": moving("discard K"),
    "already_drawn": moving("draw; draw"),
    "not_down": moving("draw; lay 7 7 7"),
    "already_down": moving("draw; go down 7 7 7; go down 7 7 7"),
    "just_went_down": moving("draw; go down 7 7 7; lay off K on 0", extras_on_going_down=False),
    "no_such_set": moving("draw; go down 7 7 7; lay off K on 1"),
    "nothing_to_buy": moving("buy"),
    "own_discard": lambda: game("draw; discard K", buy_own_discard=False).apply("Ben", Buy()),
    "piles_too_low": buy_from_thin_piles,
    "stale_version": lambda: game("").apply("Ben", Draw(), expected_version=9),
    "impossible_position": lambda: Game.from_view(
        attrs.evolve(game("").view("Ann"), draw_pile_size=1)
    ),
    "bot_failed": lambda: play_game(dict.fromkeys(PLAYERS, Broken()), 1),
    "buy_window_open": draw_too_soon,
    "seat_has_bot": lambda: Host(game(""), {"Ben": GreedyBot()}).submit("Ben", Draw()),
    "round_ended": lambda: game("draw; discard K; draw", max_laps=1).apply_all(
        "Ann", map(parse_move, ["discard 3", "draw"])
    ),
    "bad_input": lambda: raising(ParseError("An app's own words.")),
    "too_large": lambda: Hand.parse("K " * 6_000),
    "unreadable_cards": lambda: Hand.parse("K x"),
    "unreadable_move": lambda: parse_move("cheat"),
    "unreadable_file": lambda: Scoreboard.load("absent.json"),
    "not_text": lambda: read_games(b"\xff\xd8\xff"),
    "damaged_data": lambda: Scoreboard.from_json("[]"),
    "later_format": lambda: Scoreboard.from_json('{"format": "bazonga-scoreboard", "version": 9}'),
    "unknown_layout": sheet("", header="Dear diary"),
    "several_games": lambda: parse_sheet("Round,Ann,Ben\n1,0,5\n" * 2),
    "unreadable_cell": sheet("1,0,3o"),
    "stray_score": sheet("1,0,5,9"),
    "repeated_row": sheet("1,0,5\n1,0,9"),
    "missing_round": sheet("1,0,5\n3,0,9"),
    "not_counted": sheet("1,0,5\nBen owes 10"),
    "doubtful_player": sheet("1,0,5,12", header="Round,Ann,Ben,Minutes"),
    "assumed": sheet("1,0,5\n2,0,9"),
    "disagreement": sheet("1 (1 set of 4),0,5"),
}


def provoked(code):
    try:
        answer = CALLS[code]()
    except BazongaError as error:
        answer = error
    return next(each for each in getattr(answer, "violations", answer) if each.code == code)


@pytest.mark.parametrize("code", Code, ids=str)
def test_each_code_comes_as_data_and_in_italian(code):
    violation = provoked(code)
    twin = pickle.loads(pickle.dumps(violation))
    assert violation == Violation(code, violation.text()) == twin
    assert json.loads(json.dumps(violation.to_dict("it"))) == twin.to_dict("it")
    italian = re.sub(r"(?<!\w)'[^']*'", "", violation.text("it"))
    assert code is Code.BAD_INPUT or (italian != violation.message and not english_in(italian))


@pytest.mark.parametrize("code", Code, ids=str)
def test_the_manual_names_the_details_of_each_code(code):
    page = (ROOT / "docs" / "errors.md").read_text("utf-8")
    (row,) = re.findall(rf"^\| `{code}` \|.*\|(.*)\|$", page, re.MULTILINE)
    assert set(provoked(code).details) <= set(re.findall(r"`(\w+)`", row))


@pytest.mark.parametrize(
    ("code", "where"),
    [
        ("impossible_score", ("Ben", 1, None)),
        ("several_went_out", (None, 1, None)),
        ("buy_limit", ("Ann", 1, None)),
        ("not_your_turn", ("Ann", 1, None)),
        ("unreadable_cell", ("Ben", 1, 2)),
        ("wrong_total", ("Ben", None, 3)),
        ("mixed_ranks", (None, None, None)),
    ],
)
def test_a_violation_says_whose_box_to_mark(code, where):
    violation = provoked(code).at("Table 2")
    assert (violation.player, violation.round, violation.line) == where
    assert violation.text("it") == f"Table 2: {provoked(code).text('it')}"


def test_a_violation_made_by_hand_has_its_message_in_any_language():
    violation = Violation(Code.BAD_NAME, "No {nicknames}.")
    assert (violation.text("it"), violation.details) == ("No {nicknames}.", {})
    with pytest.raises(TypeError, match="read-only"):
        provoked("impossible_score").details["score"] = 3
