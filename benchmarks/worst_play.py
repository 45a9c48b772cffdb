"""The costliest input that each call of ``bazonga.play`` accepts, for ``benchmarks.limits``."""

from __future__ import annotations

import json
import pickle
from collections.abc import Callable
from functools import partial
from itertools import product
from typing import Any

from bazonga import Card, Hand, Meld, Rank, RoundSpec, Rules, cards_needed, find_contract
from bazonga.play import (
    Draw,
    Game,
    Host,
    RandomBot,
    View,
    advise,
    advise_hand,
    best_play,
    move_from_dict,
    parse_move,
    review,
)

Call = Callable[..., object]

NATURALS = list(Rank)[1:]
SIX_SIZES = (3, 4, 5, 6, 7, 8)
LONG_NAMES = [chr(0x1F600 + seat) * 500 for seat in range(9)]


def cards(twos: int, lengths: list[int]) -> Hand:
    """A hand with so many twos, and so many cards of each other rank."""
    ranks = [Rank.TWO] * twos + [
        r for r, n in zip(NATURALS, lengths, strict=True) for _ in range(n)
    ]
    return Hand(map(Card, ranks))


def drawn(sets: tuple[int, ...], seed: int = 1, deck: str = "", **house: Any) -> Game:
    """A game with hands of 100 cards from ten decks, in which Ben has drawn."""
    rules = Rules(rounds=[RoundSpec(sets)], **{"decks": 10, "hand_size": 100, **house})
    game = Game(["Ann", "Ben"], seed, rules, deck=deck)
    game.apply("Ben", Draw())
    return game


def stalled(players: list[str], moves: int, **house: Any) -> Game:
    """A game in which everyone only draws and discards, for so many moves or to its end."""
    game = Game(players, 1, Rules(**{"rounds": [RoundSpec((100,))], "max_laps": None, **house}))
    while game.version < moves and (turn := game.turn):
        game.apply(turn, game.legal_moves(turn)[0 if game.version % 2 == 0 else -1])
    return game


def longest_game() -> Game:
    """About as many moves as a record holds, with a refill at every turn."""
    return stalled(["A", "B"], 170_000, decks=1, hand_size=25)


def longest_round() -> View:
    """About as many events as a view's JSON holds."""
    return stalled(["A", "B"], 119_000, decks=1, hand_size=25).view("A")


def largest_table() -> Game:
    """The most players, after the most rounds."""
    players = [f"P{seat}" for seat in range(518)]
    rounds = [RoundSpec((3,))] * 100
    return stalled(players, 10**6, rounds=rounds, decks=10, hand_size=1, max_laps=1)


def host_of_random_bots() -> Host:
    """As many rounds of the largest table as fit, with the state of a generator for each seat."""
    game = largest_table().at(50 * 518 * 2)
    return Host(game, {name: RandomBot() for name in game.players})


def view_and_back(game: Game) -> object:
    """List Ben's moves, write his view and read it."""
    return View.from_json(game.view("Ben").to_json())


def many_games() -> None:
    """Views of games that are thrown away, which no cache may hold on to."""
    for seed in range(300):
        drawn((3, 3, 3), seed, decks=3, hand_size=20).view("Ben")


def undo_and_view(game: Game) -> object:
    """A view after an undo, which has to gather the round's events anew."""
    game.undo()
    return game.view("A")


def hint(twos: int, lengths: list[int], table_twos: int = 0, **house: Any) -> Call:
    """The best play for six sets of different sizes."""
    table = [Meld([Card(Rank.TWO)] * table_twos, rank) for rank in NATURALS if table_twos]
    rules = Rules(decks=10, **house)
    return partial(best_play, cards(twos, lengths), RoundSpec(SIX_SIZES), table, False, rules)


def searched(search: Callable[..., object]) -> Call:
    """A search of the largest hand, for the contract with the most ways to share ranks."""
    rules = Rules(decks=10, min_naturals=1)
    return partial(search, cards(40, [40] * 12), RoundSpec(SIX_SIZES), rules=rules)


def largest_hand_advised() -> Call:
    """Advice on the largest hand that a hundred buys give."""
    house: dict[str, Any] = {"decks": 10, "hand_size": 100, "max_buys": 100}
    rules = Rules(rounds=[RoundSpec(SIX_SIZES)], extras_on_going_down=False, **house)
    return partial(advise_hand, cards(25, [23] * 12), 1, rivals=[100], rules=rules)


def view_with(key: str, value: object) -> Call:
    """Reading a view in which one member is replaced."""
    members = json.loads(Game(["A", "B"], 1).view("A").to_json())
    return partial(View.from_json, json.dumps(members | {key: value}, separators=(",", ":")))


def reviewed(players: int, moves: int, sets: tuple[int, ...] = (100,), **house: Any) -> Call:
    """The review of a player who never lays a card, so that each turn is a mistake."""
    names = [f"P{seat}" for seat in range(players)]
    return partial(review, stalled(names, moves, rounds=[RoundSpec(sets)], **house), "P1")


def different_contracts() -> list[str]:
    """About as many different sets as a document may name."""
    sets = [f"{rank} {rank} {rank}" for rank in NATURALS]
    return [f"go down {'/'.join(each * 50)}" for each in product(sets, repeat=4)][:825]


CASES: dict[str, Callable[[], Call]] = {
    "A view with six sets to make from 101 cards, written and read": lambda: partial(
        view_and_back, drawn((3,) * 6)
    ),
    "The same with six sizes": lambda: partial(view_and_back, drawn(SIX_SIZES)),
    "The same where bigger sets are listed": lambda: partial(
        view_and_back, drawn(SIX_SIZES, extras_on_going_down=False)
    ),
    "The same with 40 twos and sets of 15": lambda: partial(
        view_and_back, drawn((15,) * 6, deck="3 4 5 6 7 8 9 T J Q " * 10 + "2 " * 40 + "K A " * 30)
    ),
    "The same with five small sets and one that is out of reach": lambda: partial(
        view_and_back, drawn((3, 3, 3, 3, 3, 21))
    ),
    "Views of 300 games with three sets": lambda: many_games,
    "`best_play`, six sizes, 101 cards": lambda: hint(8, [1, 2, 3, 5, 6, 7, 8, 9, 11, 12, 14, 15]),
    "`best_play`, six sizes, short ranks": lambda: hint(40, [1, 2, 3] * 4, min_naturals=1),
    "`best_play`, six sizes, twos on the table": lambda: hint(40, list(range(1, 37, 3)), 40),
    "`best_play`, six sizes, no extras": lambda: hint(
        40, list(range(1, 13)), extras_on_going_down=False, oversize_contract=False
    ),
    "`cards_needed`, six sizes, 520 cards": lambda: searched(cards_needed),
    "`find_contract`, six sizes, 520 cards": lambda: searched(find_contract),
    "`Game.to_json`, 170,000 moves": lambda: longest_game().to_json,
    "`Game.from_json`, 170,000 moves": lambda: partial(Game.from_json, longest_game().to_json()),
    "Unpickling 170,000 moves": lambda: partial(pickle.loads, pickle.dumps(longest_game())),
    "`Game.from_json`, 518 players and 100 rounds": lambda: partial(
        Game.from_json, largest_table().to_json()
    ),
    "`undo` and a view, 170,000 moves": lambda: partial(undo_and_view, longest_game()),
    "`at`, 170,000 moves": lambda: partial(longest_game().at, 31),
    "`View.to_json`, 119,000 events": lambda: longest_round().to_json,
    "`View.to_dict`, 119,000 events": lambda: longest_round().to_dict,
    "`View.from_json`, 119,000 events": lambda: partial(View.from_json, longest_round().to_json()),
    "`Game.from_view`, 119,000 events": lambda: partial(Game.from_view, longest_round()),
    "`View.from_json`, 518 players and 100 rounds": lambda: partial(
        View.from_json, largest_table().view(None).to_json()
    ),
    "`View.from_json`, 165,000 sets": lambda: view_with("legal_moves", different_contracts()),
    "A view with nine names of 500 emoji, written and read": lambda: partial(
        lambda game: View.from_json(game.view(None).to_json()),
        stalled(LONG_NAMES, 720, max_laps=40),
    ),
    "`advise`, six sizes, 101 cards": lambda: partial(
        advise, drawn(SIX_SIZES, extras_on_going_down=False).view("Ben")
    ),
    "`advise`, 119,000 events": lambda: partial(
        advise, stalled(["A", "B"], 119_001, decks=1, hand_size=25).view("B")
    ),
    "`advise_hand`, six sizes, 301 cards": largest_hand_advised,
    "`Host.time_out`, six sizes, 101 cards": lambda: (
        Host(drawn(SIX_SIZES, extras_on_going_down=False)).time_out
    ),
    "`Host.from_json`, 170,000 moves": lambda: partial(
        Host.from_json, Host(longest_game()).to_json()
    ),
    "`Host.from_json`, 518 random bots and 50 rounds": lambda: partial(
        Host.from_json, host_of_random_bots().to_json()
    ),
    "`Host.to_dict`, 119,000 events": lambda: partial(
        Host(stalled(["A", "B"], 119_000, decks=1, hand_size=25)).to_dict, "A"
    ),
    "`narrate`, 170,000 moves": lambda: partial(longest_game().narrate, 0, "it"),
    "`review`, 250 turns": lambda: reviewed(2, 1_000, (6,)),
    "`review`, 5,000 moves in one round": lambda: reviewed(10, 5_000, (4,), decks=3),
    "`review`, 250 turns with 101 cards": lambda: reviewed(2, 1_000, (3,), decks=10, hand_size=100),
    "`review`, six sets to make from 101 cards": lambda: reviewed(
        2, 1_000, SIX_SIZES, decks=10, hand_size=100
    ),
    "`review`, 170,000 moves": lambda: partial(review, longest_game(), "A"),
    "`review` with missed buys, 5,000 moves": lambda: partial(
        reviewed(10, 5_000, (4,), decks=3), passed_buys=True
    ),
    "`parse_move`, 200 sets": lambda: partial(parse_move, "go down " + "/".join(["K " * 24] * 200)),
    "`move_from_dict`, 200 sets": lambda: partial(
        move_from_dict, {"kind": "go_down", "melds": [{"rank": "K", "cards": ["K"] * 24}] * 200}
    ),
}
