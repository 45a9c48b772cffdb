import runpy

from bazonga import Hand, score_hand, shuffled_deck
from tests.helpers import ROOT


def test_a_round_is_played_with_the_top_level_names(capsys):
    names = runpy.run_path(str(ROOT / "examples" / "round_by_hand.py"))
    printed, hands = capsys.readouterr().out, names["hands"]
    for words in ["Ann goes down", "Ben goes down", "lays off", "and takes the 2"]:
        assert words in printed
    assert names["board"].totals == {name: score_hand(hand) for name, hand in hands.items()}
    assert sorted(map(bool, hands.values())) == [False, True]
    # Subtracting raises an error if the players have made up a card.
    assert Hand(shuffled_deck()) - sum([*hands.values(), *names["table"]], Hand(names["draw_pile"]))
