"""Large rules, long games and long names stay playable, and what is written loads."""

import pickle
import random
from itertools import product

import attrs
import pytest

from bazonga import BazongaError, Meld, ParseError, Rank, RoundSpec, Rules, find_contract
from bazonga.play import Draw, Game, GoDown, View
from tests.helpers import edited, random_house
from tests.play.helpers import check_listing, stacked


def ways(game):
    return [move for move in game.legal_moves("Ben") if isinstance(move, GoDown)]


def twos_in(melds):
    return sum(meld.wild_count for meld in melds)


def stalled(game, moves):
    for _ in range(moves // 2):
        player = game.turn
        game.apply(player, Draw())
        game.apply(player, game.legal_moves(player)[-1])
    return game


@pytest.mark.slow
@pytest.mark.parametrize("extras", [True, False])
def test_of_too_many_ways_to_go_down_the_thriftiest_are_listed_and_all_are_legal(extras):
    spec = RoundSpec((3,) * 6)
    game = Game(
        ["Ann", "Ben"],
        1,
        Rules(rounds=[spec], decks=10, hand_size=100, extras_on_going_down=extras),
    )
    game.apply("Ben", Draw())
    listed, view = ways(game), game.view("Ben")
    twos = [twos_in(move.melds) for move in listed]
    assert 5_000 < len(set(listed)) == len(listed) <= 10_000
    assert twos == sorted(twos)
    assert twos[0] == twos_in(find_contract(view.hand, spec, rules=game.rules))
    assert all(game.validate("Ben", move) for move in listed[::97])
    wasteful = GoDown(["2 2 2 as K", *listed[0].melds[1:]])
    assert game.validate("Ben", wasteful)
    assert not extras or View.from_json(view.to_json()) == view


def test_the_most_ways_that_a_standard_hand_gives_are_all_listed():
    ann, ben = "3 4 5 6 7 8 " * 3 + "3 4 5 6 7", "2 " * 8 + "K " * 8 + "A " * 7
    game = stacked(ann, ben, "9 A", sets=(3, 3), extras_on_going_down=False)
    game.apply("Ben", Draw())
    assert len(ways(game)) == 7_472


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_contracts_of_several_sizes_are_listed_as_they_are_accepted(seed):
    rng = random.Random(seed)
    hand = " ".join(rng.choices("2KKK995", k=rng.randint(11, 13)))
    sets = rng.choice([(3, 3, 4), (3, 4, 4), (3, 4, 5), (3, 3, 3)])
    ann = " ".join(rng.choices("3467", k=len(hand.split())))
    game = stacked(ann, hand, "J 2", sets=sets, decks=4, **random_house(rng))
    game.apply("Ben", Draw())
    check_listing(game, "Ben")
    assert game.view("Ben").hand.count(Rank.TWO)


@pytest.mark.slow
def test_a_game_of_over_a_megabyte_is_saved_and_loaded():
    rules = Rules(rounds=[RoundSpec((100,))], decks=1, hand_size=24, max_laps=None)
    game = stalled(Game(["Ann", "Ben"], 1, rules), 73_000)
    text = game.to_json()
    assert len(text) > 1_000_000
    assert Game.from_json(text).view("Ann").hand == game.view("Ann").hand


@pytest.mark.parametrize("letter", [0x410, 0x1F600])
def test_the_last_view_of_nine_long_names_is_written_and_read(letter):
    game = Game(
        [chr(letter + seat) * 500 for seat in range(9)], 1, Rules(rounds=[RoundSpec((30,))])
    )
    view = stalled(game, 720).view(None)
    assert (game.is_over, View.from_json(view.to_json())) == (True, view)
    assert Game.from_json(Game.from_view(view).to_json()).view(None) == view


def is_too_large(value):
    with pytest.raises(BazongaError, match=r"too large.*limit"):
        value.to_json()
    return True


@pytest.mark.slow
def test_a_game_with_too_many_moves_is_not_written_but_still_pickles():
    rules = Rules(rounds=[RoundSpec((100,))], max_laps=None)
    game = stalled(Game(["Ann", "Ben"], 1, rules), 200_002)
    assert is_too_large(game)
    assert is_too_large(game.view("Ann"))
    assert pickle.loads(pickle.dumps(game)).view("Ann") == game.view("Ann")


@pytest.mark.parametrize(("letter", "moves"), [(0x1F600, 1_400), (0x41, 16_400)])
def test_a_view_with_too_many_bytes_is_not_written(letter, moves):
    names = [chr(letter + seat) * 500 for seat in range(2)]
    game = stalled(Game(names, 1, Rules(rounds=[RoundSpec((100,))], max_laps=None)), moves)
    assert is_too_large(game.view(None))


@pytest.mark.slow
def test_too_many_different_moves_are_neither_written_nor_read():
    view = Game(["Ann", "Ben"], 1).view("Ann")
    sets = [Meld(f"{rank} " * 60) for rank in "3456789"]
    moves = tuple(map(GoDown, product(sets, repeat=4)))
    assert is_too_large(attrs.evolve(view, legal_moves=moves))
    with pytest.raises(ParseError, match=r"too large.*different moves"):
        View.from_json(edited(view.to_json(), ["legal_moves"], list(map(str, moves))))


def test_a_version_that_would_not_load_is_not_written():
    view = Game(["Ann", "Ben"]).view("Ben")
    game = Game.from_view(View.from_json(edited(view.to_json(), ["game_version"], 10**18 - 1)))
    game.apply("Ben", Draw())
    for value in [game, game.view("Ben"), attrs.evolve(view, version=-1)]:
        with pytest.raises(BazongaError, match="version must be"):
            value.to_json()
