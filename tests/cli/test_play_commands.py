import sys

import pytest

from bazonga.play import GreedyBot, RandomBot, advise_hand, simulate
from tests.helpers import run_python


def test_a_hint_is_told_in_words(bazonga):
    hand = ["5", "5", "K", "K"]
    assert bazonga("hint", *hand, "--down", "--table", "5 5 5 / 5 5 2")[1].splitlines() == [
        "Round 1 asks for two sets of three.",
        "1. Lay 5 off on the fives (set 2 on the table), and take a two from them.",
        "2. Lay the set 2 K K.",
        "3. Discard 5.",
        "You go out.",
    ]
    assert bazonga("hint", "6 6 8 8 2 K", "--round", 2)[1].splitlines()[1:] == [
        "You cannot go down yet: it takes one more card.",
        "1. Discard 2.",
        "That leaves 38 points.",
        "This only sheds the most points now, which may be unwise. "
        "For advice on the whole round, add --advise.",
    ]
    assert "no discard would be left" in bazonga("hint", "6 6 6 8 8 8")[1]


@pytest.mark.parametrize(
    ("hand", "flags", "told"),
    [
        ("2 3 3 5 6 6 8 9 9 9 J K", [], {}),
        (
            "2 3 3 5 6 6 8 9 9 9 J K",
            ["--table", "Q Q Q 2 / 4 4 4 4"],
            {"table": ["Q Q Q 2", "4 4 4 4"], "rivals_down": 1},
        ),
        (
            "3 3 5 Q",
            ["--table", "Q Q Q 2", "--down", "--offered", "3h", "--buys-left", 2],
            {"table": ["Q Q Q 2"], "is_down": True, "offered": "3h", "buys_left": 2},
        ),
        (
            "2 3 3 5 6 6 8 9 9 9 J K",
            ["--table", "Q Q Q 2", "--rivals", 1, 2, 13, "--rivals-down", 2],
            {"table": ["Q Q Q 2"], "rivals": [1, 2, 13], "rivals_down": 2},
        ),
    ],
)
def test_a_hint_with_advise_is_the_advice_for_the_hand(bazonga, hand, flags, told):
    text = advise_hand(hand, 3, **told).text("it")
    arguments = ["hint", hand, "--round", 3, "--advise", "--language", "it", *flags]
    assert bazonga(*arguments) == (0, text + "\n", "")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["hint", "K x"], "The hand: Cannot read 'x'"),
        (["hint", "K"], "One card is too few"),
        (["hint", ""], "The hand is empty"),
        (["hint", "--table", "5 5", "K"], "--table: A set needs three"),
        (["hint", "7h", "--table", "7h 7h 7s"], "only two 7h"),
        (["hint", "K", "--round", 7], "no round 7"),
        (["hint", "K 7", "--advise"], "They cannot hold 2."),
        (["hint", "K 7", "--advise", "--offered", "x"], "--offered: Cannot read 'x'"),
        (["hint", "K 7", "--rivals-down", 0], "--rivals-down works only with --advise"),
        (["simulate", "greedy", "clever"], "no bot 'clever'"),
        (["simulate", "greedy"], "two to nine players"),
        (["simulate", "--games", 0], "games must be"),
        (["simulate", "--jobs", 0], "--jobs must be"),
    ],
)
def test_bad_input_is_a_message_and_exit_code_2(bazonga, arguments, words):
    code, out, err = bazonga(*arguments)
    assert (code, out) == (2, "")
    assert words in err


def test_simulate_shows_the_report_however_many_jobs(bazonga):
    arguments = ["simulate", "greedy", "random", "greedy", "--games", 3, "--seed", 4]
    bots = {"greedy 1": GreedyBot(), "random": RandomBot(), "greedy 2": GreedyBot()}
    code, out, err = bazonga(*arguments)
    assert (code, err) == (0, "")
    assert [line.split()[-1] for line in out.splitlines()[3:6]] == [
        f"{mean:.1f}" for mean in simulate(bots, 3, seed=4).mean_score.values()
    ]
    assert run_python("-m", "bazonga", *arguments, "--jobs", 2).stdout == out


def test_a_terminal_gets_a_progress_bar(bazonga, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert f"[{'#' * 15}{' ' * 15}] 1/2" in bazonga("simulate", "--games", 2)[2]
