"""The peers' side of each comparison. None of them is a dependency of the package."""

from __future__ import annotations

import io
import os
import random
from collections.abc import Callable
from importlib import import_module
from typing import Any

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # NumPy's idle threads would be billed to both sides

_chess = import_module("chess")
_pgn = import_module("chess.pgn")
_pokerkit = import_module("pokerkit")
_spiel = import_module("pyspiel")
_rl_game = import_module("rlcard.games.gin_rummy.game")
_rl_melding = import_module("rlcard.games.gin_rummy.utils.melding")
_rl_utils = import_module("rlcard.games.gin_rummy.utils.utils")

_RNG = random.Random(1)
_SAMPLER = _spiel.UniformProbabilitySampler(1, 0.0, 1.0)
_GIN = _spiel.load_game("gin_rummy")

min_deadwood: Callable[[list[int]], int] = _spiel.gin_rummy.GinRummyUtils(13, 4, 10).min_deadwood


def gin_hands(count: int) -> list[list[int]]:
    """Random gin rummy hands after the draw, as card numbers."""
    return [_RNG.sample(range(52), 11) for _ in range(count)]


def openspiel_game(most: int) -> tuple[Any, int]:
    """Random gin rummy, and its number of decisions. Dealing takes time but is no decision."""
    state = _GIN.new_initial_state()
    decisions = 0
    choice = _RNG.choice
    while decisions < most and not state.is_terminal():
        if not state.is_chance_node():
            decisions += 1
        state.apply_action(choice(state.legal_actions()))
    return state, decisions


def openspiel_states(count: int) -> list[Any]:
    """Games of gin rummy in which a player is to decide."""
    states: list[Any] = []
    while len(states) < count:
        state = openspiel_game(_RNG.randint(1, 40))[0]
        if state.current_player() >= 0:
            states.append(state)
    return states


def openspiel_resample(state: Any) -> object:
    """A game that fits what the player to decide knows."""
    return state.resample_from_infostate(state.current_player(), _SAMPLER)


def rlcard_game(most: int) -> tuple[Any, int]:
    """Random gin rummy on RLCard's game layer, which leaves out its encoding for networks."""
    game = _rl_game.GinRummyGame()
    steps = 0
    choice = _RNG.choice
    game.np_random.seed(_RNG.getrandbits(32))
    game.init_game()
    while steps < most and not game.is_over():
        game.step(choice(game.judge.get_legal_actions()))
        steps += 1
    return game, steps - 2 if game.is_over() else steps  # the last two only score the hands


def chess_board(moves: int) -> Any:
    """A board after so many random moves."""
    board = _chess.Board()
    while len(board.move_stack) < moves and (legal := list(board.legal_moves)):
        board.push(_RNG.choice(legal))
    return board


def chess_pgn(moves: int) -> tuple[str, int]:
    """A random game of up to so many moves as PGN, and its number of moves."""
    board = chess_board(moves)
    return str(_pgn.Game.from_board(board)), len(board.move_stack)


def read_pgn(text: str) -> object:
    """The game in a PGN text. python-chess checks that each move is legal, as we do."""
    return _pgn.read_game(io.StringIO(text))


def pokerkit_parse(text: str) -> object:
    """The cards in a text. PokerKit parses lazily, so they are collected."""
    return tuple(_pokerkit.Card.parse(text))


def rlcard_hands(count: int) -> list[list[Any]]:
    """Random gin rummy hands after the draw, as RLCard's cards."""
    return [list(map(_rl_utils.get_card, hand)) for hand in gin_hands(count)]


def rlcard_best_melds(hand: list[Any]) -> int:
    """The least deadwood after a discard, over RLCard's clusters of melds."""
    least = 1_000
    clusters: list[list[Any]] = [[], *_rl_melding.get_meld_clusters(hand)]
    for cluster in clusters:
        melded = {card for meld in cluster for card in meld}
        left = [_rl_utils.get_deadwood_value(card) for card in hand if card not in melded]
        least = min(least, sum(left) - max(left, default=0))
    return least
