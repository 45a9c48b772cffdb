import json
import pickle

import pytest

from bazonga import Rank, RoundSpec, RuleError, Rules
from bazonga.play import (
    Buy,
    Discard,
    Draw,
    ExpertBot,
    Game,
    GreedyBot,
    RandomBot,
    advise,
    best_play,
    play_game,
    review,
)
from benchmarks.worst_play import stalled
from benchmarks.yardstick import PairsBot
from tests.helpers import refused
from tests.play.coach.helpers import house_game
from tests.play.helpers import play, stacked

BOTS = {"Random": RandomBot(), "Greedy": GreedyBot(), "Pairs": PairsBot(), "Expert": ExpertBot()}


@pytest.fixture(scope="module")
def reviews():
    games = [play_game(BOTS, seed) for seed in (1, 2)]
    return [(game, {name: review(game, name) for name in BOTS}) for game in games]


@pytest.mark.slow
def test_weaker_bots_lose_more_and_the_expert_nothing(reviews):
    lost = [sum(each.cost for _, found in reviews for each in found[name]) for name in BOTS]
    assert lost[0] > lost[1] > lost[2] >= lost[3] == 0


def test_a_mistake_is_what_was_played_against_the_advice_at_that_time(reviews):
    game, found = reviews[0]
    for name, mistakes in found.items():
        assert [each.cost for each in mistakes] == sorted((e.cost for e in mistakes), reverse=True)
        for each in mistakes:
            moves = game.history[each.index : each.index + len(each.played)]
            assert moves == tuple((name, move) for move in each.played)
            view = game.at(each.index).view(name)
            assert (each.better, each.round) == (advise(view).best.moves, view.round_number)
            assert each.cost >= 5 or (each.cost > 0 and each.reasons[0].kind == "out")


def turns_that_could_go_out(game, name):
    """The indexes of each turn of a player's in which they could have gone out, and did not."""
    history = game.history
    for start, step in enumerate(history, 1):
        if step == (name, Draw()):
            view = game.at(start).view(name)
            plan = best_play(view.hand, view.spec, view.table, name in view.down, view.rules)
            end = next(i for i in range(start, len(history)) if type(history[i][1]) is Discard)
            if plan.goes_out and len(game.at(end).view(name).hand) > 1:
                yield range(start, end + 1)


@pytest.mark.slow
def test_under_any_rules_every_missed_going_out_is_flagged_and_no_play_of_the_experts():
    games = [house_game(seed) for seed in range(12)]
    assert all(review(game, "Ann") == () for game in games)
    games.append(play_game({"Ann": RandomBot(), "Ben": RandomBot()}, 3))
    count = 0
    for game in games:
        flagged = sorted(m.index for m in review(game, "Ben") if m.reasons[0].kind == "out")
        missed = list(turns_that_could_go_out(game, "Ben"))
        assert all(index in turn for index, turn in zip(flagged, missed, strict=True))
        count += len(missed)
    assert count > 3


def test_a_mistake_starts_where_the_play_went_wrong():
    game = stacked("3 4 5 6", "7c 7d 7h 7s", "J 9d")
    play(game, "draw; go down 7c 7d 7h; discard 7s")
    (mistake,) = review(game, "Ben")
    assert (mistake.index, mistake.played) == (2, (Discard("7s"),))
    assert mistake.text().splitlines() == [
        f"Round 1: {mistake.cost} points lost.",
        "  Played: Discard 7s.",
        "  It passes up a chance to go out.",
        "  Better: Lay 7 off on the sevens. Discard 9.",
    ]


def test_another_way_of_going_out_is_no_mistake():
    game = stacked("3 4 5 6", "7 7 7 7", "J 2")
    play(game, "draw; go down 7 7 2; lay off 7 on 0; discard 7")
    assert review(game, "Ben") == ()


def test_a_turn_in_play_is_judged_by_what_it_has_thrown_away_so_far():
    game = stacked("3 4 5 6 8 T", "7 7 7 9 9 2", "J K")
    play(game, "draw; go down 7 7 7")
    assert review(game, "Ben") == ()
    play(game, "lay off 2 on 0")
    assert [each.played for each in review(game, "Ben")] == [(game.history[-1][1],)]


def test_a_bad_buy_is_a_mistake_and_a_buy_passed_up_is_not():
    def offered(card):
        game = stacked("K K K K K 5 6", f"{card} 7 7 8 8 T T", "J Q", sets=(6,))
        play(game, f"draw; discard {card}")
        return game

    bought, passed = offered("A"), offered("K")
    bought.apply("Ann", Buy())
    passed.apply("Ann", Draw())
    assert [(m.index, m.played, m.better) for m in review(bought, "Ann")] == [(2, (Buy(),), ())]
    assert review(passed, "Ann") == ()


def test_a_buy_passed_up_is_listed_on_request_unless_someone_else_bought_the_card():
    def missed(card, then, player="Ann"):
        game = stacked("K K K K K 5 6", f"{card} 7 7 8 8 T T", "J Q", sets=(6,))
        play(game, f"draw; discard {card}")
        game.apply(player, then)
        return review(game, "Ann", passed_buys=True), advise(game.at(2).view("Ann"))

    (mistake,), advice = missed("K", Draw())
    assert (mistake.index, mistake.played, mistake.better) == (2, (), (Buy(),))
    assert mistake.cost == advice.options[1].cost
    assert mistake.text().splitlines()[1:3] == [
        "  You did not buy.",
        "  The card completes your contract.",
    ]
    assert missed("A", Draw())[0] == missed("K", Buy())[0] == missed("K", Buy(), "Ben")[0] == ()


def test_missed_buys_are_added_to_the_other_mistakes_and_the_expert_has_none(reviews):
    game, found = reviews[0]
    both = review(game, "Greedy", passed_buys=True)
    assert tuple(each for each in both if each.played) == found["Greedy"] != both
    assert [each.cost for each in both] == sorted((each.cost for each in both), reverse=True)
    assert all(game.history[each.index][1] == Draw() for each in both if not each.played)
    assert review(game, "Expert", passed_buys=True) == ()
    with pytest.raises(TypeError, match="passed_buys"):
        review(game, "Greedy", passed_buys="no")


@pytest.mark.parametrize(("laps", "hand_size"), [(100, 60), (None, 5)])
def test_too_many_possible_buys_or_too_long_a_round_are_not_reviewed(laps, hand_size):
    rules = Rules(rounds=[RoundSpec((100,))] * 3, decks=10, hand_size=hand_size, max_laps=laps)
    game = Game(["P1", "P2", "P3"], 1, rules)
    for _ in range(600):
        game.apply(game.turn, Draw())
        game.apply(game.turn, Discard(game.view(game.turn).drawn))
    with refused("too_large", saying="too long to look for missed buys"):
        review(game, "P1", passed_buys=True)


def missed_going_out(**house):
    """Ben could go out but keeps a card, at a table where each card counts one point."""
    points = dict.fromkeys(Rank, 1)
    game = stacked("3 4 5 6", "7 7 7 7", "J 3", points=points, **house)
    play(game, "draw; go down 7 7 7; discard 3")
    (mistake,) = review(game, "Ben")
    return mistake


def test_a_missed_going_out_is_a_mistake_however_little_it_costs():
    assert 0 < missed_going_out().cost < 5
    assert missed_going_out().reasons[0].kind == "out"


def test_the_bonus_for_going_out_counts_against_missing_it():
    assert missed_going_out(out_bonus=100).cost > missed_going_out().cost + 15


def test_laying_off_without_taking_the_two_is_a_mistake():
    game = stacked("3 4 5 6 8 T J", "7 7 7 2 9 K Q", "J 4")
    play(game, "draw; go down 7 7 2")
    game = Game.from_view(game.view("Ben"), seed=1)
    play(game, "lay off 7 on 0")
    (mistake,) = review(game, "Ben")
    assert (mistake.played[0].take_two, mistake.better[0].take_two) == (False, True)


def test_the_bazonga_penalty_counts_against_not_going_down():
    def lost(penalty):
        game = stacked("3 4 5 6 8 T", "7 7 7 3 4 9", "J K", bazonga_penalty=penalty)
        play(game, "draw; discard K")
        return sum(each.cost for each in review(game, "Ben"))

    assert lost(200) > lost(0) + 20


def test_a_game_from_a_view_is_reviewed_from_there_whatever_was_hidden():
    game = stacked("3 4 5 6", "7 7 7 7", "J 9")
    play(game, "draw; go down 7 7 7")
    guesses = [Game.from_view(game.view("Ben"), seed) for seed in (1, 2)]
    for each in game, *guesses:
        play(each, "discard 7")
    assert review(guesses[0], "Ben") == review(guesses[1], "Ben")
    assert [(m.index, m.cost) for m in review(guesses[0], "Ben")] == [
        (0, review(game, "Ben")[0].cost)
    ]


def test_a_review_changes_nothing_and_needs_a_player_of_the_game(reviews):
    game = reviews[0][0]
    assert game.to_json() == play_game(BOTS, 1).to_json()
    with refused("unknown_player", leaving=game):
        review(game, "Zed")
    for arguments in (game, None), (game.view(None), "Pairs"):
        with pytest.raises(TypeError):
            review(*arguments)


def test_a_mistake_is_a_value_with_plain_data_in_each_language(reviews):
    mistake = reviews[0][1]["Random"][0]
    assert {pickle.loads(pickle.dumps(mistake))} == {mistake}
    assert json.loads(json.dumps(mistake.to_dict(language="it"))) == {
        "index": mistake.index,
        "played": [move.to_dict() for move in mistake.played],
        "better": [move.to_dict() for move in mistake.better],
        "cost": mistake.cost,
        "round": mistake.round,
        "reasons": [reason.to_dict("it") for reason in mistake.reasons],
        "text": mistake.text("it"),
    }
    assert "punti persi" in mistake.text("it")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "moves", "house", "limit"),
    [
        (2, 1_004, {}, "250 turns"),
        (12, 5_002, {"decks": 3}, "5000 moves"),
        (
            2,
            8,
            {"rounds": [RoundSpec((3,) * 6)], "decks": 10, "hand_size": 100},
            "10000 cards and legal moves",
        ),
    ],
)
def test_a_game_past_a_limit_is_not_reviewed(players, moves, house, limit):
    with pytest.raises(RuleError, match=limit) as caught:
        review(stalled([f"P{seat}" for seat in range(players)], moves, **house), "P1")
    assert caught.value.violations[0].code == "too_large"


def test_a_two_that_was_never_held_is_not_given_up():
    game = play_game(dict.fromkeys(["Ann", "Ben", "Cy"], GreedyBot()), seed=4)
    (mistake,) = (each for each in review(game, "Ann") if each.index == 164)
    assert "2" not in game.at(164).view("Ann").hand
    assert "You could have taken a two" in mistake.text()
    assert "give up" not in mistake.text()
