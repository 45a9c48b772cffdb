"""The terminal game in examples/play.py."""

import re
import runpy
from contextlib import suppress
from itertools import chain, cycle, islice

import pytest

from bazonga.play import CasualBot, ExpertBot, GreedyBot
from tests.helpers import ROOT, english_in

EXAMPLE = runpy.run_path(str(ROOT / "examples" / "play.py"))


@pytest.fixture
def play(monkeypatch, capsys):
    def run(options, answers):
        """What is printed, up to the end of the game or of the answers."""

        def answer(prompt):
            print(prompt)
            for text in answers:
                return text
            raise EOFError

        monkeypatch.setattr("sys.argv", ["play.py", *options.split()])
        monkeypatch.setattr("builtins.input", answer)
        with suppress(EOFError):
            EXAMPLE["main"]()
        return capsys.readouterr().out

    return run


def test_a_person_plays_a_whole_game(play):
    answers = chain(["hint", "nonsense", "lay 9 9 9"] * 3, cycle(["1", "pass", "1"]))
    printed = play("--seed 1 --table easy", answers)
    for words in ["Human bought the", "Cannot read", "Do you want to buy", "went down", "Winner"]:
        assert words in printed


def test_a_buy_that_a_bot_makes_just_before_your_draw_is_shown(play):
    printed = play("--seed 14 --table hard", islice(cycle(["draw", "pass", "1"]), 20))
    assert re.search(r"\[1, 2, pass, hint\] \nBot \d bought the .*\nHuman drew a card", printed)


def test_every_sentence_comes_from_the_library(play):
    printed = play("--seed 1 --language it", islice(cycle(["hint", "pass", "1"]), 60))
    assert "ha calato" in printed
    assert not english_in(printed)


def test_each_table_has_its_own_bot():
    bots = [EXAMPLE["new_bot"](table, 1) for table in ["easy", "medium", "hard"]]
    assert list(map(type, bots)) == [GreedyBot, CasualBot, ExpertBot]
