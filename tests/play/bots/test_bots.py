import random
from collections import Counter

import pytest

from bazonga import RoundSpec, Rules
from bazonga.play import (
    Buy,
    CasualBot,
    Discard,
    ExpertBot,
    Game,
    GreedyBot,
    RandomBot,
    View,
    play_game,
    simulate,
)
from benchmarks.yardstick import PairsBot
from tests.helpers import random_house, random_spec, refused
from tests.play.helpers import play, stacked


def after_draw(game):
    play(game, "draw")
    return game.view(game.turn)


def test_the_random_bot_picks_uniformly_and_by_its_seed():
    view = after_draw(stacked("3 4 5", "7 8 9", "J Q"))
    picks = [[bot.choose(view) for _ in range(2000)] for bot in map(RandomBot, [1, 1, 2])]
    assert picks[0] == picks[1] != picks[2]
    assert set(picks[0]) == set(view.legal_moves)
    assert max(Counter(picks[0]).values()) < 560
    assert not any(RandomBot(seed).wants_to_buy(view) for seed in range(20))


def test_the_greedy_bot_keeps_its_twos_until_it_can_go_down():
    assert GreedyBot().choose(after_draw(stacked("3 4 5", "2 8 A", "J Q"))) == Discard("A")
    assert GreedyBot().choose(after_draw(stacked("3", "2", "J 2"))) == Discard("2")
    game = stacked("3 4 5 6 8", "7 7 7 2 K", "J Q", extras_on_going_down=False)
    play(game, "draw; go down 7 7 7")
    assert GreedyBot().choose(game.view("Ben")) == Discard("2")


def test_the_greedy_bot_never_buys():
    game = play_game({"Ann": GreedyBot(), "Ben": RandomBot()}, seed=1)
    assert {player for player, move in game.history if move == Buy()} == {"Ben"}


def test_the_casual_bot_is_careful_with_some_seeds_and_greedy_with_others():
    game = stacked("K K 3 5 6", "K 7 7 8 8", "J Q 4", sets=(4,))
    play(game, "draw; discard K")
    offer, turn = game.view("Ann"), after_draw(game)
    bots = [CasualBot(seed) for seed in [None, -1, 10**5000, *range(20)]]
    assert {bot.wants_to_buy(offer) for bot in bots} == {True, False}
    assert {bot.choose(turn) for bot in bots} == {Discard("6"), Discard("K")}
    with pytest.raises(TypeError, match="seed must be an int"):
        CasualBot("1")


def test_a_new_casual_bot_given_a_saved_view_makes_the_same_choice():
    rules = Rules(rounds=[RoundSpec((5, 5))] * 2)
    played = play_game({"Ann": CasualBot(7), "Ben": GreedyBot()}, 2, rules)
    assert ("Ann", Buy()) in played.history
    game = Game(played.players, 2, rules)
    for player, move in played.history:
        view = View.from_json(game.view("Ann").to_json())
        if view.can_buy:
            assert CasualBot(7).wants_to_buy(view) == (move == Buy())
        elif player == "Ann" and isinstance(move, Discard):
            assert CasualBot(7).choose(view).card.rank is move.card.rank
        game.apply(player, move)


def test_the_expert_buys_what_it_needs_and_keeps_what_is_live():
    def offered(card):
        game = stacked("K K K K K 5 6", f"{card} 7 7 8 8 T T", "J Q", sets=(6,))
        play(game, f"draw; discard {card}")
        return ExpertBot().wants_to_buy(game.view("Ann"))

    assert (offered("K"), offered("A")) == (True, False)
    assert not ExpertBot().wants_to_buy(stacked("3", "4", "J").view("Ann"))
    view = after_draw(stacked("3 4 5 6", "Q Q Q K", "K J", sets=(6,), decks=1))
    assert ExpertBot().choose(view) == Discard("K")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(40))
def test_every_bot_plays_legally_under_any_house_rules(seed):
    rng = random.Random(seed)
    rules = Rules(
        rounds=[random_spec(rng), random_spec(rng)],
        decks=rng.choice([1, 2, 3]),
        hand_size=rng.choice([2, 7, 11]),
        buy_first_card=True,
        max_laps=15,
        **random_house(rng),
    )
    bots = {"A": ExpertBot(), "B": GreedyBot(), "C": PairsBot(), "D": ExpertBot()}
    if seed % 2:
        bots["D"] = CasualBot(seed)
    assert play_game(bots, seed, rules).is_over


@pytest.mark.slow
def test_the_expert_beats_the_greedy_bots():
    report = simulate({"expert": ExpertBot(), **{name: GreedyBot() for name in "ABC"}}, games=24)
    assert report.win_rate["expert"] > 0.7


@pytest.mark.parametrize("bot", [GreedyBot(), CasualBot(), ExpertBot()])
def test_a_bot_chooses_only_in_its_turn_and_after_the_draw(bot):
    game = stacked("3", "4", "J")
    with refused("not_your_turn"):
        bot.choose(game.view("Ann"))
    with refused("must_draw"):
        bot.choose(game.view("Ben"))


@pytest.mark.parametrize("bot", [RandomBot(), GreedyBot(), CasualBot(), ExpertBot(), PairsBot()])
@pytest.mark.parametrize("method", ["choose", "wants_to_buy"])
def test_a_bot_takes_nothing_but_a_view(bot, method):
    for wrong in None, "view", stacked("3", "4", "J"):
        with pytest.raises(TypeError, match="view must be of type View"):
            getattr(bot, method)(wrong)


def test_the_random_bot_takes_only_an_int_as_the_seed_of_a_game():
    with pytest.raises(TypeError, match="seed must be an int"):
        RandomBot().new_game(None)


@pytest.mark.parametrize("price", ["buy_cost", "unused_buy_bonus"])
def test_the_expert_counts_what_the_house_asks_for_a_buy(price):
    def buys(points):
        game = stacked("K K K K K 5 6", "K 7 7 8 8 T T", "J Q", sets=(6,), **{price: points})
        play(game, "draw; discard K")
        return ExpertBot().wants_to_buy(game.view("Ann"))

    assert (buys(1), buys(100)) == (True, False)


def test_bots_play_on_where_only_some_ways_to_go_down_are_listed():
    rules = Rules(rounds=[RoundSpec((3,) * 6)], decks=10, hand_size=100, max_laps=2)
    for bot in ExpertBot(), GreedyBot(), RandomBot():
        (result,) = play_game({"Ann": bot, "Ben": bot}, 1, rules).scoreboard.results
        assert "Ben" not in result.bazongas
