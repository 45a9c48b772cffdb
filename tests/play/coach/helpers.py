"""Games to take decisions from."""

import random
import re

import attrs

from bazonga import Rules
from bazonga.play import Draw, ExpertBot, Game, RandomBot, play_game
from benchmarks.yardstick import PairsBot
from tests.helpers import random_house, random_spec


def decisions(finished, seed):
    """The game before each move but a draw, with the view of whoever made it or could buy."""
    game = Game(finished.players, seed, finished.rules)
    for player, move in finished.history:
        view = game.view(player)
        if move != Draw() or view.can_buy:
            yield game, view
        game.apply(player, move)


def house_game(seed):
    """A short game under random house rules."""
    rng = random.Random(seed)
    rules = Rules(
        rounds=[random_spec(rng)],
        decks=rng.choice([1, 2, 3]),
        hand_size=rng.choice([2, 7, 11]),
        buy_first_card=True,
        max_laps=5,
        bazonga_penalty=rng.choice([0, 0, 50]),
        buy_cost=rng.choice([0, 0, 5]),
        out_bonus=rng.choice([0, 10]),
        **random_house(rng),
    )
    return play_game({"Ann": ExpertBot(), "Ben": RandomBot(), "Cy": PairsBot()}, seed, rules)


def blocks(advice):
    """Each option that the text of some advice shows, with the lines under its heading."""

    def words(option):
        alone = attrs.evolve(advice, options=(option,)).text().splitlines()[0]
        return alone.removeprefix("Best: ")

    by_words = {words(option): option for option in advice.options}
    for block in re.split(r"\n(?! )", advice.text()):
        heading, *lines = block.split("\n  ")
        yield by_words[heading.partition(": ")[2]], heading, lines
