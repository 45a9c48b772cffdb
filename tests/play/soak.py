"""Whole random games, more than CI has time for: python -m tests.play.soak [GAMES]"""

import random
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from bazonga import Rules
from bazonga.play import Game
from tests.helpers import random_house
from tests.play.helpers import all_cards_are_there, play_randomly


def one_game(seed):
    rng = random.Random(seed)
    house = {
        **random_house(rng),
        "decks": rng.choice([2, 3]),
        "buy_own_discard": rng.random() < 0.5,
        "buy_first_card": rng.random() < 0.5,
    }
    game = Game([*"ABCDEFGHI"[: rng.randint(2, 9)]], seed, Rules(**house) if seed % 2 else Rules())
    for _ in range(1_000):
        play_randomly(game, rng, 100)
        assert all_cards_are_there(game), seed
        if game.is_over:
            break
    assert game.is_over, seed
    if seed % 10 == 0:
        assert Game.from_json(game.to_json()).scoreboard == game.scoreboard, seed
    blocked = sum(result.blocked for result in game.scoreboard.results)
    return Counter(games=1, moves=game.version, blocked_rounds=blocked)


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 10_000
    with ProcessPoolExecutor() as pool:
        total = sum(pool.map(one_game, range(games), chunksize=20), Counter())
    print(f"No error, and every game finished: {dict(total)}")
