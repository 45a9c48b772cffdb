"""What ``data/released/0.1.0`` was saved from. That release wrote the files, which never change."""

import random

from bazonga import (
    ROUNDS,
    BazongaError,
    Card,
    Code,
    Hand,
    Meld,
    Rank,
    RoundSpec,
    Rules,
    Scoreboard,
    Suit,
    validate_meld,
)
from bazonga.play import (
    ExpertBot,
    Game,
    GreedyBot,
    Phase,
    RandomBot,
    Report,
    best_play,
    parse_move,
    play_game,
)
from bazonga.sheets import SheetWarning
from tests.helpers import PLAYERS, played
from tests.play.helpers import play_randomly
from tests.released.facts import digest

MOVES = ["draw", "buy", "go down 6 6 2 / 2 2 2 as K", "lay 9 9 9", "lay off 7d on 0", "discard K"]

# The fields of a report that came later. Only 0.1.0 itself takes a call without them.
GAINED = {"score_interval": {}, "mean_turns": {}, "mean_buys": {}}


def board():
    board = played(4, players=("Ann", "Ben", "Zoë"), bazonga_penalty=25)
    board.record_buy("Ben")
    return board


def game():
    return play_randomly(Game(PLAYERS, 5, Rules(max_laps=12)), random.Random(5), 150)


def guessed_game():
    return play_randomly(Game.from_view(game().view("Ben"), seed=3), random.Random(6), 40)


def outcome():
    table = play_game({"Ann": GreedyBot(), "Ben": GreedyBot()}, 1)
    return table.apply(*table.undo())


def values():
    return {
        "rank": Rank.ACE,
        "suit": Suit.HEARTS,
        "card": Card.parse("Qh"),
        "hand": Hand.parse("2c 7 Kh"),
        "meld": Meld.parse("2c 2d 2h as K"),
        "spec": RoundSpec((3, 4)),
        "rules": Rules(rounds=ROUNDS[:2], decks=3, max_laps=None),
        "code": Code.WRONG_RANK,
        "verdict": validate_meld("6 9"),
        "board": board(),
        "totals": board().totals,
        "result": board().results[0],
        "standing": board().standings[0],
        "moves": [parse_move(text) for text in MOVES],
        "phase": Phase.PLAY,
        "view": game().view("Ben"),
        "event": game().view("Ben").events[-1],
        "outcome": outcome(),
        "plan": best_play("5 5 5 K", ROUNDS[0], ["K K K"], True),
        "report": Report(
            2, {"A": 1.0}, {"A": (0.3, 1.0)}, {"A": 9.5}, {1: 0.5}, {1: 0.0}, **GAINED
        ),
    }


def games():
    return {"game": game(), "guessed": guessed_game()}


def bots():
    return {"Ann": GreedyBot(), "Ben": RandomBot(4), "Cy": ExpertBot()}


class Broken(GreedyBot):
    def choose(self, view):
        return parse_move("buy")


def errors():
    found = [BazongaError("Too much."), SheetWarning("Line 2: a note.")]
    for call in [
        lambda: Hand.parse("x"),
        lambda: Meld.parse("6 9"),
        lambda: Scoreboard.load("absent"),
        lambda: play_game({"Ann": Broken(), "Ben": Broken()}, 1),
    ]:
        try:
            call()
        except BazongaError as error:
            found.append(error)
    return found


def seeded_games():
    """A digest of each game's whole record, and of guesses from views along the way."""
    found = []
    for seed in range(12):
        seats = {name: RandomBot() if name in "BE" else GreedyBot() for name in "ABCDEFGHI"}
        table = play_game(dict([*seats.items()][: 2 + seed % 8]), seed, Rules(max_laps=15))
        found.append(digest(table))
        for name in [None, *table.players[:2]] * 2:
            for _ in range(23):
                table.undo()
            found.append(digest(Game.from_view(table.view(name), seed)))
    return found
