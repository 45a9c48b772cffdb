"""In Italian, only a move to make is an order. Any other is named in the infinitive."""

import re

import pytest

from bazonga import ROUNDS, Rules
from bazonga.play import ExpertBot, GreedyBot, RandomBot, advise, advise_hand, play_game, review
from tests.play.coach.helpers import decisions

ORDER = re.compile(r"(?i)(?<!si )\b(scarta|compra|attacca|cala|pesca|prendi un)\b")


@pytest.fixture(scope="module")
def game():
    bots = {"Ann": RandomBot(), "Ben": GreedyBot(), "Cy": ExpertBot()}
    return play_game(bots, 8, Rules(rounds=[ROUNDS[0], ROUNDS[5]]))


def test_no_advice_or_review_has_an_order_inside_a_sentence(game):
    texts = [advise(view).text("it") for _, view in decisions(game, 8)]
    for player in game.players:
        texts += [each.text("it") for each in review(game, player, passed_buys=True)]
    assert len(texts) > 100
    assert [text for text in texts if ORDER.search(text)] == []
    for words in ["Era meglio comprare", "Non hai comprato.\n", "Così spezzi la coppia di"]:
        assert words in "\n".join(texts)


def test_a_rejected_move_is_a_condition():
    lines = advise_hand("2 3 3 5 6 6 8 9 9 J K", 1, offered="A").text("it").splitlines()
    assert re.fullmatch(r"Comprare l'asso costerebbe \d+,\d punti in più\.", lines[-2])


def test_the_moves_of_one_option_make_one_sentence():
    text = advise_hand("4 Q 7", 3, table=["Q Q Q Q", "4 4 4 4"], is_down=True).text("it")
    assert text.splitlines()[0] == (
        "Mossa migliore: attaccare una donna al set delle donne, "
        "attaccare un 4 al set dei 4 e poi scartare un 7."
    )
