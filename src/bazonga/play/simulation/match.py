"""One game between bots."""

from __future__ import annotations

import secrets
from collections import Counter
from collections.abc import Mapping
from hashlib import sha256

from bazonga.errors import Code, RuleError
from bazonga.errors.checks import require_int, require_type
from bazonga.play.bots.simple import Bot
from bazonga.play.host import BotError, Host, bot_error, require_bots
from bazonga.play.moves import Discard
from bazonga.play.referee.game import Game
from bazonga.rules.house_rules import STANDARD, Rules
from bazonga.scoreboard.state import new_state


def play_game(bots: Mapping[str, Bot], seed: int | None = None, rules: Rules = STANDARD) -> Game:
    """Play a whole game between bots.

    Args:
        bots: The bots by name, in seat order.
        seed: Decides the deals, and the choices of any bot that has a ``new_game`` method. Without
            one, each game is different.
        rules: The house rules. They must have a ``max_laps``, because some rounds never end.

    Returns:
        The finished ``Game``.

    Raises:
        BotError: If a bot raises or makes an illegal move.
        RuleError: If the players or the rules are not allowed.

    Example:
        >>> play_game({"Ann": GreedyBot(), "Ben": RandomBot()}, seed=1).scoreboard.winners
        ('Ann',)
    """
    check_table(bots, rules)
    seed = secrets.randbits(128) if seed is None else require_int(seed, "seed")
    return play_counting_turns(bots, seed, rules)[0]


def play_counting_turns(
    bots: Mapping[str, Bot], seed: int, rules: Rules
) -> tuple[Game, Counter[int]]:
    """The finished game, and how many turns each round took."""
    game = Game(bots, seed, rules)
    turns = Counter[int]()
    count = 0
    try:
        _seed_bots(game, bots, seed)
        for _, move, outcome in iter(Host(game, bots).step, None):
            if isinstance(move, Discard):
                count += 1
            if outcome.round_result:
                turns[outcome.round_result.number] = count
                count = 0
    except BotError as error:
        # The seed gives away every card, so it is in the traceback and not in the message.
        error.seed = seed
        note = f"The game has the seed {seed:#x} and the seats {game.players}."
        vars(error)["__notes__"] = [note]  # add_note needs Python 3.11
        raise
    return game, turns


def _seed_bots(game: Game, bots: Mapping[str, Bot], seed: int) -> None:
    for seat, (player, bot) in enumerate(bots.items()):
        if new_game := getattr(bot, "new_game", None):
            # Hashed, so that a bot cannot come to depend on the cards by accident.
            digest = sha256(f"bot {seat} {seed:x}".encode()).hexdigest()
            try:
                new_game(int(digest[:16], 16))
            except Exception as cause:
                raise bot_error(player, game) from cause


def check_table(bots: Mapping[str, Bot], rules: Rules) -> None:
    """Refuse bots and rules with which no game could be played to its end."""
    require_bots(bots)
    if require_type(rules, Rules, "rules").max_laps is None:
        raise RuleError.of(Code.BAD_SETTING, "Bots need a max_laps, since some rounds never end.")
    new_state(bots, rules)
