import copy
import pickle
import random
from collections import Counter

import attrs
import pytest

from bazonga import Hand, Meld, RuleError, Rules
from bazonga.play import Buy, Discard, Draw, Game, Outcome, Phase, parse_move
from tests.helpers import PLAYERS, codes, random_house, random_spec, refused, run_python
from tests.play.helpers import (
    all_cards_are_there,
    check_listing,
    play,
    play_randomly,
    random_move,
    stacked,
)


def illegal(game, player, text, *expected):
    move = parse_move(text)
    verdict, round = game.validate(player, move), game.view(None).round_number
    assert codes(verdict) == list(expected)
    for each in verdict.violations:
        assert (each.player, each.round) == (player, round)
        assert each.text("it") != each.message
    with pytest.raises(RuleError) as caught:
        game.apply(player, move)
    assert [each.to_dict() for each in caught.value.violations] == [
        each.to_dict() for each in verdict.violations
    ]
    with refused(*expected, leaving=game):
        game.apply(player, move)


def test_the_deal():
    game = Game(PLAYERS, seed=7)
    view = game.view("Ann")
    assert (view.turn, view.phase, view.round_number) == ("Ben", Phase.DRAW, 1)
    assert (set(view.hand_sizes.values()), len(view.discards), view.draw_pile_size) == ({11}, 1, 70)
    assert [game.legal_moves(name) for name in PLAYERS] == [(), (Draw(),), ()]
    assert repr(game) == "<Game of ['Ann', 'Ben', 'Cy'] in round 1>"


def test_a_turn_is_a_draw_and_then_a_discard():
    game = stacked("3 4 5", "7h 7h 9", "J Qs")
    illegal(game, "Ben", "discard 9", "must_draw")
    illegal(game, "Ann", "draw", "not_your_turn")
    illegal(game, "Di", "draw", "unknown_player")
    assert play(game, "draw") == Outcome(None, None)
    illegal(game, "Ben", "draw", "already_drawn")
    illegal(game, "Ann", "discard 3", "not_your_turn")
    illegal(game, "Ben", "discard 7s", "card_not_held")
    play(game, "discard 7")
    assert game.view("Ben").hand == Hand("7h 9c Qs")
    assert (game.turn, game.history) == ("Ann", (("Ben", Draw()), ("Ben", Discard("7h"))))


def test_going_down_comes_first_and_once():
    game = stacked("3 3 3 4 4 5 5", "7h 7s 7d 9 9 9 K", "J Q", min_naturals=2)
    play(game, "draw")
    illegal(game, "Ben", "lay 9 9 9", "not_down")
    illegal(game, "Ben", "go down 7h 7h 7s", "card_not_held")
    illegal(game, "Ben", "go down 7 7 7 / 9 9 9", "wrong_set_count")
    play(game, "go down 7 7 7")
    illegal(game, "Ben", "go down 9 9 9", "already_down")
    illegal(game, "Ben", "lay K 2 2", "too_few_naturals", "card_not_held")
    play(game, "lay 9 9 9; discard K; draw")
    illegal(game, "Ann", "lay off 3 on 0", "not_down")
    assert str(game.history[1][1]) == "go down 7d 7h 7s"
    assert game.view(None).table_owners == ("Ben", "Ben")


def test_the_house_may_forbid_extras_in_the_turn_of_going_down():
    game = stacked("3 4 5 6 8", "7 7 7 7 K", "J Q 3 4", extras_on_going_down=False)
    play(game, "draw")
    assert parse_move("go down 7 7 7 7") in game.legal_moves("Ben")
    play(game, "go down 7 7 7")
    illegal(game, "Ben", "lay off 7 on 0", "just_went_down")
    play(game, "discard K; draw; discard 3; draw; lay off 7 on 0")
    assert len(game.view(None).table[0]) == 4


def test_a_double_tap_does_not_play_a_card_twice():
    game = stacked("3 4 5 6 8", "7 7 7 2c K", "J Q")
    play(game, "draw; go down 7 7 7; lay off 2c on 0")
    illegal(game, "Ben", "lay off 2c on 0", "card_not_held")


def test_a_lay_off_names_its_set():
    game = stacked("3 4 5 6 8 9 T J", "7 7 7 7 7 2 7 K", "J Q", sets=(3, 3))
    play(game, "draw; go down 7 7 7 / 7 7 2")
    for target in [2, -1]:
        illegal(game, "Ben", f"lay off 7 on {target}", "no_such_set")
    illegal(game, "Ben", "lay off K on 1", "wrong_rank")
    illegal(game, "Ben", "lay off 7 on 0 taking a two", "no_two_to_take")
    play(game, "lay off 7 on 1")
    assert [len(meld) for meld in game.view(None).table] == [3, 4]


def test_nobody_goes_out_without_a_discard():
    game = stacked("3 4 5 6 8", "7 7 7 9h 9s", "J 9d")
    play(game, "draw; go down 7 7 7")
    illegal(game, "Ben", "lay 9h 9s 9d", "no_discard_left")
    game = stacked("3 4", "7 7", "J 7")
    play(game, "draw")
    illegal(game, "Ben", "go down 7 7 7", "no_discard_left")
    check_listing(game, "Ben")


def test_a_last_card_may_be_laid_off_if_it_takes_a_two():
    game = stacked("3 4 K", "7h 7s 2c", "J 7d", bazonga_penalty=25)
    play(game, "draw; go down 7h 7s 2c")
    illegal(game, "Ben", "lay off 7d on 0", "no_discard_left")
    play(game, "lay off 7d on 0 taking a two")
    assert game.view(None).table == (Meld.parse("7d 7h 7s"),)
    outcome = play(game, "discard 2c")
    assert (outcome.round_result.went_out, outcome.round_result.bazongas) == ("Ben", ("Ann",))
    assert outcome.final_hands == {"Ann": Hand("3c 4c Kc"), "Ben": Hand()}
    view = game.view("Ann")
    assert (view.totals, view.round_number, view.turn) == ({"Ann": 42, "Ben": 0}, 2, "Ann")
    assert (view.table, view.events, view.can_buy) == ((), (), False)


def test_a_buy_takes_the_discard_and_a_card_from_the_pile():
    game = stacked("3c 4c", "7c 9c", "J Q Ks 5 6", max_buys=1)
    illegal(game, "Ann", "buy", "nothing_to_buy")
    play(game, "draw")
    illegal(game, "Ann", "buy", "nothing_to_buy")
    play(game, "discard 9")
    assert (game.legal_moves("Ann"), game.legal_moves("Ben")) == ((Draw(), Buy()), (Buy(),))
    game.apply("Ann", Buy())
    assert (game.view("Ann").hand, game.turn) == (Hand("3c 4c 9c Ks"), "Ann")
    assert game.scoreboard.buys_left("Ann") == 0
    illegal(game, "Ben", "buy", "nothing_to_buy")
    play(game, "draw; discard 3")
    illegal(game, "Ann", "buy", "buy_limit")
    assert game.validate("Ben", Buy())


def test_house_rules_for_buys():
    game = stacked("3 4", "7 9", "J Q K", buy_first_card=True, buy_own_discard=False)
    game.apply("Ann", Buy())
    assert game.view("Ann").top_discard is None
    play(game, "draw; discard 9")
    illegal(game, "Ben", "buy", "own_discard")


def test_an_empty_pile_is_refilled_and_is_never_bought_dry():
    game = Game(["Ann", "Ben"], seed=1, rules=Rules(decks=1, hand_size=24))
    for _ in range(3):
        play(game, "draw")
        game.apply(game.turn, game.legal_moves(game.turn)[-1])
    before = game.view("Ann")
    assert (before.draw_pile_size, len(before.discards)) == (0, 4)

    drawn = game.copy()
    play(drawn, "draw")
    assert (drawn.view(None).discards, drawn.view(None).draw_pile_size) == (before.discards[-1:], 2)

    game.apply("Ann", Buy())
    after = game.view("Ann")
    assert (after.discards, after.draw_pile_size) == ((), 2)
    assert after.events[-1].reshuffled == Hand(before.discards[:-1])
    assert after.events[-1].taken == before.top_discard
    play(game, "draw")
    game.apply(game.turn, game.legal_moves(game.turn)[-1])
    illegal(game, "Ben", "buy", "piles_too_low")
    assert all_cards_are_there(game)


@pytest.mark.parametrize("laps", [1, 40])
def test_a_game_in_which_nobody_goes_down_still_ends(laps):
    game = Game(PLAYERS, seed=1, rules=Rules(max_laps=laps))
    while not game.is_over:
        play(game, "draw")
        game.apply(game.turn, game.legal_moves(game.turn)[-1])
    assert len(game.history) == 6 * laps * 3 * 2
    assert {(result.blocked, result.bazongas) for result in game.scoreboard.results} == {
        (True, PLAYERS)
    }
    assert (game.turn, game.view("Ann").phase, game.legal_moves("Ann")) == (None, Phase.OVER, ())
    for move in ["draw", "buy", "discard 2"]:
        illegal(game, "Ann", move, "game_over")


def test_going_out_in_the_last_turn_is_not_blocked():
    game = stacked("7 7 7", "3 4 5", "J Q K", max_laps=1)
    assert (
        play(game, "draw; discard 3; draw; go down 7 7 7; discard K").round_result.went_out == "Ann"
    )


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(30))
def test_the_moves_listed_are_the_moves_accepted(seed):
    rng = random.Random(seed)
    rules = Rules(rounds=[random_spec(rng)], decks=3, **random_house(rng))
    game = Game(PLAYERS, seed, rules, deck="2 " * rng.randint(0, 4) + "K K 9 9 9")
    for _ in range(60):
        if not game.is_over:
            check_listing(game, game.turn)
            game.apply(*random_move(game, rng))


def test_a_late_call_is_refused_even_after_an_undo():
    game = Game(PLAYERS, seed=1)
    seen = game.view("Ben").version
    game.apply("Ben", Draw(), expected_version=seen)
    assert game.undo() == ("Ben", Draw())
    with refused("stale_version", saying="at version 2, not 0", leaving=game):
        game.apply("Ben", Draw(), expected_version=seen)
    with refused("nothing_to_undo", leaving=game):
        game.undo()


def test_undo_retraces_a_whole_game_and_meets_the_same_shuffles():
    game, rng, trail = Game([*"ABCDEFGH"], rules=Rules(max_laps=6)), random.Random(1), []
    while not game.is_over:
        trail.append(game.view("A"))
        game.apply(*random_move(game, rng))
    history, board = game.history, game.scoreboard
    assert any(event.reshuffled for view in trail for event in view.events)
    for view in reversed(trail):
        game.undo()
        assert game.view("A") == attrs.evolve(view, version=game.version)
    for player, move in history:
        game.apply(player, move)
    assert game.scoreboard == board


@pytest.mark.parametrize(
    "clone", [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
@pytest.mark.parametrize("moves", [0, 700, 100_000])
def test_a_copy_is_independent_and_has_the_same_future(clone, moves):
    game = play_randomly(Game(PLAYERS), random.Random(1), moves)
    before = game.to_json()
    twin = play_randomly(clone(game), random.Random(2))
    assert game.to_json() == before
    assert play_randomly(game, random.Random(2)).to_json() == twin.to_json()


def test_several_moves_are_made_together_or_not_at_all():
    game = stacked("3 4 K", "7h 7s 2c", "J 7d")
    assert (game.apply_all("Ben", []), game.version) == (Outcome(), 0)
    game.apply_all("Ben", [Draw()])
    turn = [parse_move(text) for text in ["go down 7 7 7", "discard 2"]]
    for moves, version, code in [
        ([turn[0], Discard("K")], None, "card_not_held"),
        ([*turn, Draw()], None, "round_ended"),
        (turn, 0, "stale_version"),
    ]:
        with refused(code, leaving=game):
            game.apply_all("Ben", moves, version)
    with pytest.raises(TypeError, match="move must be"):
        game.apply_all("Ben", [Draw(), "discard 2"])
    assert game.apply_all("Ben", iter(turn), 1).round_result.went_out == "Ben"
    assert (game.version, len(game.history)) == (3, 3)


@pytest.mark.parametrize("first", ["draw", "buy"])
def test_no_list_of_moves_can_find_out_the_next_card(first):
    game = stacked("3 4 K", "7h 7s 2c", "J 9d 8d", buy_first_card=True)
    refusals = set()
    for card in ["9d", "8d", "7h", "Ac"]:
        for then in [[Discard(card)], [Discard(card)] * 2, [Draw(), Discard(card)]]:
            with pytest.raises(RuleError) as caught:
                game.apply_all("Ben", [parse_move(first), *then])
            refusals.add(str(caught.value))
    assert refusals == {"A draw or a buy must be made on its own, not in a list of moves."}
    assert game.version == 0


class NamedGame(Game):
    def __init__(self, names):
        super().__init__(["Ann", "Ben"])
        self.names = names


def test_a_subclass_loads_copies_and_pickles_as_itself():
    game = NamedGame(["final"])
    copies = [game.copy(), game.at(0), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
    assert [(type(each), each.names) for each in copies] == [(NamedGame, ["final"])] * 4
    assert copy.deepcopy(game).names is not game.names
    assert type(NamedGame.from_json(game.to_json())) is NamedGame
    assert type(NamedGame.from_view(game.view("Ann"))) is NamedGame


@pytest.mark.parametrize("guessed", [False, True])
def test_an_earlier_game_is_as_it_was_then(guessed):
    rng = random.Random(1)
    game = Game([*"ABCDEFGH"], 1, Rules(max_laps=2))
    if guessed:
        game = Game.from_view(play_randomly(game, rng, 9).view("A"))
    trail = [game.copy()]
    while not game.is_over:
        trail.append(play_randomly(game, rng, 1).copy())
    game.apply(*game.undo())
    before = game.to_json()
    for n, then in enumerate(trail):
        assert repr(game.at(n).view("A")) == repr(then.view("A"))
    for n in [0, 32, 99]:
        twins = [play_randomly(each, random.Random(n)) for each in [game.at(n), trail[n]]]
        assert twins[0].to_json() == twins[1].to_json()
    for n in [-1, len(trail)]:
        with refused("bad_setting"):
            game.at(n)
    assert game.to_json() == before


def test_the_house_rules_for_buys_and_going_out_are_scored():
    game = stacked(
        "3 4 K",
        "7h 7s 2c",
        "J 5 7d",
        out_bonus=10,
        buy_cost=20,
        unused_buy_bonus=1,
        buy_first_card=True,
    )
    game.apply("Ann", Buy())
    result = play(game, "draw; go down 7 7 7; discard 2").round_result
    assert (result.extras, game.view(None).totals) == (
        {"Ann": 20, "Ben": -10},
        {"Ann": 52, "Ben": -10},
    )
    guess = Game.from_view(attrs.evolve(game.view("Ann")))
    assert guess.scoreboard == game.scoreboard
    board = play_randomly(guess, random.Random(1)).scoreboard
    last = board.results[-1]
    assert last.extras == {
        name: 20 * last.buys[name] - 10 * (name == last.went_out) - board.buys_left(name)
        for name in game.players
    }


def test_a_name_is_found_in_any_normal_form():
    game = Game(["Ann", "Zo\u00eb"], seed=1)
    game.apply("Zoe\u0308", game.legal_moves("Zoe\u0308")[0])
    assert game.view("Zoe\u0308").player == game.history[0][0] == "Zo\u00eb"


def test_the_scoreboard_is_a_copy():
    game = Game(PLAYERS)
    game.scoreboard.record_buy("Ann")
    assert game.view("Ann").buys_left["Ann"] == 6


def test_a_seed_gives_the_same_game_everywhere():
    hand = "2s 4h 5c 5h 6h 7c 7s 8c Jc Kh Ac"
    code = "from bazonga.play import Game; print(Game(['A', 'B'], 7).view('A').hand)"
    assert run_python("-c", code, PYTHONHASHSEED="1").stdout == hand + "\n"
    assert str(Game(["A", "B"], 7).view("A").hand) == hand
    assert len({Game(PLAYERS, seed).view("Ann").hand for seed in [7, -7, None, None, 10**9]}) == 5


def test_the_shuffle_is_fair():
    tops = Counter(Game(PLAYERS, seed).view(None).top_discard for seed in range(2080))
    assert sum((count - 40) ** 2 / 40 for count in tops.values()) < 88  # chi-squared, p = 0.001


def test_a_game_leaves_the_global_generator_alone():
    state = random.getstate()
    play_randomly(Game(PLAYERS), random.Random(1))
    assert random.getstate() == state


def test_bad_arguments():
    with refused("duplicate_name"):
        Game(["Ann", "Ann"])
    with refused("too_many_copies"):
        Game(PLAYERS, deck="7h 7h 7h")
    game = Game(PLAYERS)
    for call in [game.legal_moves, game.view, lambda name: game.apply(name, Draw())]:
        with refused("unknown_player"):
            call("Di")
    for call in [
        lambda: Game(PLAYERS, seed="7"),
        lambda: game.apply("Ben", "draw"),
        lambda: game.validate("Ann", Draw),
        lambda: game.apply("Ben", Draw(), "0"),
        lambda: game.legal_moves(None),
    ]:
        with pytest.raises(TypeError, match="must be"):
            call()
