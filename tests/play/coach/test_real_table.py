import pytest

from bazonga import Card, Hand, Meld, ParseError, RoundSpec, Rules
from bazonga.play import Buy, Discard, advise, advise_hand
from tests.helpers import refused
from tests.play.helpers import play, stacked

DEALT = "2 3 3 5 6 6 8 9 9 J K"
DRAWN = f"{DEALT} 9"
TABLE = ["Q Q Q 2", "4 4 4 4"]


def test_it_keeps_the_two_that_best_play_would_throw():
    assert advise_hand(DRAWN, 3).best.moves == (Discard("J"),)


def test_with_nothing_to_remember_it_ranks_the_options_as_advise_does():
    game = stacked("3 4 5 6 8 T", "7 7 7 2 9 K", "J Q")
    play(game, "draw")
    view = game.view("Ben")
    told = advise_hand(view.hand, 1, rivals=[6], rules=view.rules)
    assert told.best.moves == advise(view).best.moves
    assert {each.moves for each in told.options} == {each.moves for each in advise(view).options}


def test_suits_are_optional_and_cards_may_be_values():
    suited = Hand("2c 3h 3h 5s 6d 6c 8s 9s 9h 9 Jd Kd")
    told = {"rivals": (3, 11), "rivals_down": 1}
    assert advise_hand(suited, 3, table=map(Meld, TABLE), **told) == advise_hand(
        DRAWN, 3, table=TABLE, **told
    )
    assert advise_hand(DEALT, 3, offered=Card.parse("9h")) == advise_hand(DEALT, 3, offered="9")


def test_it_advises_on_buying_the_card_that_is_offered():
    assert [each.moves for each in advise_hand(DEALT, 6, offered="2").options] == [(Buy(),), ()]
    assert advise_hand(DEALT, 6, offered="2").text().startswith("Best: Buy 2.")
    assert advise_hand(DEALT, 6, offered="A").best.moves == ()


def test_a_player_who_is_down_lays_off_on_the_table_that_was_given():
    best = advise_hand("4 Q 7", 3, table=TABLE, is_down=True).best
    assert {(move.card, move.target) for move in best.moves[:2]} == {(Card("Q"), 0), (Card("4"), 1)}
    assert [reason.kind for reason in best.reasons] == ["out"]


def test_a_rival_who_is_about_to_go_out_changes_the_advice_and_has_no_name():
    hand, table = "2 3 3 4 5 6 7 8 9 T J 4", ["K K K K K", "A A A A A"]
    best = advise_hand(hand, 5, table=table, rivals=[1], rivals_down=1, buys_left=0).best
    assert best.moves == (Discard("2"),) != advise_hand(hand, 5, rivals=[11]).best.moves
    assert (best.reasons[-1].details, best.reasons[-1].text()) == (
        {"count": 1},
        "Another player is down with only one card left, and may soon go out.",
    )


def test_the_buys_left_are_all_that_the_hand_allows_unless_they_are_given():
    def buys(hand, **told):
        (reason,) = (
            r for r in advise_hand(hand, 1, offered="A", **told).best.reasons if r.kind == "buys"
        )
        return reason.details

    assert buys(DEALT) == {"buys": 6, "rounds": 5}
    assert buys(f"{DEALT} 4 4")["buys"] == 5
    assert buys(DEALT, buys_left=2)["buys"] == 2


def test_the_rivals_that_are_left_out_fit_the_house_rules():
    rules = Rules(hand_size=4, max_buys=0, rounds=[RoundSpec((3,))] * 9)
    assert advise_hand("7 7 7 7 K", 9, rules=rules).best.reasons[0].kind == "out"


@pytest.mark.parametrize(
    ("hand", "told", "code", "words"),
    [
        ("7h 7h 7h 3 4 5 6 8 9 J Q K", {}, "too_many_copies", "7"),
        (DRAWN, {"table": ["9 9 9 9 9 9"], "rivals_down": 1}, "too_many_copies", "nines"),
        ("9h 9h 3 3 4 5 6 8 J Q K", {"offered": "9h"}, "too_many_copies", "9"),
        (DRAWN, {"table": ["9 9"], "rivals_down": 1}, "set_too_small", "9 9"),
        (DRAWN, {"round": 7}, "no_such_round", "round 7"),
        (DRAWN, {"round": 0}, "no_such_round", "round 0"),
        ("", {}, "impossible_position", "Your hand: After the draw"),
        (DEALT, {}, "impossible_position", "cannot hold 11"),
        (DRAWN, {"offered": "K"}, "impossible_position", "Between turns"),
        ("", {"table": TABLE, "is_down": True}, "impossible_position", "not 0"),
        (DRAWN, {"table": TABLE}, "impossible_position", "nobody is down"),
        (DRAWN, {"is_down": True}, "impossible_position", "the table is empty"),
        (DRAWN, {"rivals_down": 1}, "impossible_position", "the table is empty"),
        (DRAWN, {"rivals": []}, "player_count", "not 1"),
        (DRAWN, {"rivals": [11] * 9}, "player_count", "not 10"),
        (DRAWN, {"rivals": [11, 4]}, "impossible_position", "rival 2"),
        (DRAWN, {"rivals": [11, 12]}, "impossible_position", "cannot hold 12"),
        (DRAWN, {"rivals": [25]}, "impossible_position", "up to 23"),
        (DRAWN, {"rivals": [0], "rivals_down": 1, "table": TABLE}, "impossible_position", "not 0"),
        (DRAWN, {"rivals": [16], "rivals_down": 1, "table": TABLE}, "impossible_position", "15"),
        (DRAWN, {"rivals": [23] * 4}, "impossible_position", "104 of the 104"),
        (DRAWN, {"rivals_down": 4}, "bad_setting", "rivals who are down"),
        (DRAWN, {"rivals_down": -1}, "bad_setting", "rivals who are down"),
        (DRAWN, {"buys_left": 7}, "bad_setting", "number of buys left"),
        (DRAWN, {"buys_left": -1}, "bad_setting", "number of buys left"),
        (f"{DRAWN} 4 4", {"buys_left": 6}, "buy_limit", "shows one buy"),
        (DEALT, {"offered": "9", "buys_left": 0}, "buy_limit", "no buys left"),
    ],
)
def test_impossible_cards_and_counts_are_refused_by_name(hand, told, code, words):
    with refused(code, saying=words):
        advise_hand(hand, **{"round": 3, **told})


def test_unreadable_cards_are_refused():
    for told in {"hand": "K x"}, {"offered": "K K"}, {"table": ["x"]}:
        with pytest.raises(ParseError):
            advise_hand(**{"hand": DRAWN, "round": 3, **told})


@pytest.mark.parametrize(
    "told",
    [
        *({"hand": None}, {"round": "3"}, {"round": RoundSpec((3,))}, {"table": "Q Q Q"}),
        *({"is_down": 1}, {"offered": 9}, {"rivals": 3}, {"rivals": ["11"]}),
        *({"rivals_down": None}, {"buys_left": 1.0}, {"rules": None}),
    ],
)
def test_a_wrong_type_is_a_type_error(told):
    with pytest.raises(TypeError):
        advise_hand(**{"hand": DRAWN, "round": 3, **told})


def test_going_down_comes_first_where_waiting_gains_nothing_that_shows():
    told = {"table": ["K K K K"], "rivals": [2, 11], "rivals_down": 1}
    advice = advise_hand("2 3 4 6 7 8 8 8 9 9 J Q", 2, **told)
    assert advice.text().startswith("Best: Go down with 2 8 8 8. Discard J.")
    ties = [len(option.moves) for option in advice.options if option.cost == 0]
    assert ties == sorted(ties, reverse=True)
    assert (
        "Level with the best: Discard J.\n  You do not go down, and could end as Bazonga."
    ) in advice.text()


def test_advice_to_wait_names_each_rival_who_is_close_to_going_out():
    told = {"table": ["K K K K", "A A A A"], "rivals": [4, 3, 11], "rivals_down": 2}
    best = advise_hand("2 2 4 5 5 6 7 8 9 T J Q", 2, **told).best
    assert len(best.moves) == 1
    assert [each.details["count"] for each in best.reasons if each.kind == "danger"] == [3, 4]


def test_a_card_that_completes_the_contract_is_declined_with_a_word_on_that():
    advice = advise_hand("2 2 4 5 5 7 8 T J Q K", round=1, offered="Q")
    assert advice.text().splitlines()[:3] == [
        "Best: Do not buy.",
        "  The card completes your contract, "
        "but a buy also leaves you two more cards to get rid of.",
        "  Drawing any of 2 4 5 7 8 10 J Q K would complete it without a buy.",
    ]
