"""Playing Bazonga: a referee for whole games, a host, exact hints, bots and simulation."""

from bazonga import _old_pickles
from bazonga.play import coach
from bazonga.play.bots.expert import ExpertBot
from bazonga.play.bots.simple import Bot, GreedyBot, RandomBot
from bazonga.play.coach import *  # noqa: F403
from bazonga.play.hints.search import Plan, best_play
from bazonga.play.host import BotError, Host
from bazonga.play.moves import (
    Buy,
    Discard,
    Draw,
    GoDown,
    LayMeld,
    LayOff,
    Move,
    move_from_dict,
    parse_move,
)
from bazonga.play.referee.effects import Outcome
from bazonga.play.referee.events import Event
from bazonga.play.referee.game import Game
from bazonga.play.referee.position import Phase
from bazonga.play.referee.round_end import RoundEnd
from bazonga.play.referee.view import View
from bazonga.play.simulation.batches import simulate
from bazonga.play.simulation.match import play_game
from bazonga.play.simulation.report import Report

__all__ = [
    "Bot",
    "BotError",
    "Buy",
    "Discard",
    "Draw",
    "Event",
    "ExpertBot",
    "Game",
    "GoDown",
    "GreedyBot",
    "Host",
    "LayMeld",
    "LayOff",
    "Move",
    "Outcome",
    "Phase",
    "Plan",
    "RandomBot",
    "Report",
    "RoundEnd",
    "View",
    "best_play",
    "move_from_dict",
    "parse_move",
    "play_game",
    "simulate",
]

__all__ += coach.__all__

_old_pickles.keep_old_names(__name__)
