"""One game between bots."""

from __future__ import annotations

import secrets
from collections.abc import Mapping
from hashlib import sha256

from bazonga._checks import require_int, require_type, wrong_type
from bazonga._text import printable
from bazonga.errors import RuleError, refusal
from bazonga.play.bots.simple import Bot
from bazonga.play.moves import BUY, DRAW, Discard
from bazonga.play.referee.game import Game
from bazonga.rules import STANDARD, Rules
from bazonga.scoreboard.board import Scoreboard
from bazonga.verdict import Code, Violation


class BotError(RuleError):
    """A bot raised, or made an illegal move. ``play_game`` with the same seats repeats it."""

    #: The bot's name.
    player: str
    #: The names in seat order.
    players: tuple[str, ...]
    #: The seed of the game.
    seed: int


def play_game(bots: Mapping[str, Bot], seed: int | None = None, rules: Rules = STANDARD) -> Game:
    """A whole game between bots, seated in the order given.

    >>> play_game({"Ann": GreedyBot(), "Ben": RandomBot()}, seed=1).scoreboard.winners
    ('Ann',)

    Raises ``BotError`` if a bot fails, and ``RuleError`` if the rules have no ``max_laps``.
    """
    check_table(bots, rules)
    seed = secrets.randbits(128) if seed is None else require_int(seed, "seed")
    game = Game(bots, seed, rules)
    players, player = game.players, ""
    try:
        for seat, player in enumerate(players):
            if new_game := getattr(bots[player], "new_game", None):
                # Hashed, so that a bot cannot come to depend on the cards by accident.
                new_game(int(sha256(f"bot {seat} {seed:x}".encode()).hexdigest()[:16], 16))
        while (turn := game.turn) is not None:
            seat = players.index(turn)
            for player in players[seat:] + players[:seat]:
                may_buy = BUY in game.legal_moves(player)
                if may_buy and bots[player].wants_to_buy(game.view(player)):
                    game.apply(player, BUY)
                    break
            player = turn
            _take_turn(game, player, bots[player])
    except Exception as cause:
        raise _blame(player, players, seed, cause) from cause
    return game


def _take_turn(game: Game, player: str, bot: Bot) -> None:
    game.apply(player, DRAW)
    while True:
        move = bot.choose(game.view(player))
        try:
            game.apply(player, move)
        except RuleError as error:
            raise RuleError(each.at(f"'{move}' is illegal") for each in error.violations) from None
        if isinstance(move, Discard):
            return


def _blame(player: str, players: tuple[str, ...], seed: int, cause: Exception) -> BotError:
    message = (
        f"The bot {player} failed in the game with seed {seed} and seats {', '.join(players)}: "
        f"{type(cause).__name__}: {cause}"
    )
    error = BotError([Violation(Code.BOT_FAILED, printable(message))])
    error.player, error.players, error.seed = player, players, seed
    return error


def check_table(bots: Mapping[str, Bot], rules: Rules) -> None:
    """Refuse bots and rules with which no game could be played to its end."""
    if not isinstance(bots, Mapping):
        raise wrong_type("bots", "a mapping from name to bot", bots)
    if require_type(rules, Rules, "rules").max_laps is None:
        raise refusal(Code.BAD_SETTING, "Bots need a max_laps, since some rounds never end.")
    Scoreboard(bots, rules)
    for name, bot in bots.items():
        if isinstance(bot, type) or not (hasattr(bot, "choose") and hasattr(bot, "wants_to_buy")):
            raise wrong_type(f"The bot {printable(name)}", "an instance, like GreedyBot()", bot)
