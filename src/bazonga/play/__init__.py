"""Playing Bazonga: a referee for whole games, exact hints, bots and simulation."""

from bazonga.play.bots import Bot, GreedyBot, RandomBot
from bazonga.play.effects import Outcome
from bazonga.play.events import Event
from bazonga.play.expert import ExpertBot
from bazonga.play.game import Game
from bazonga.play.hints import Plan, best_play
from bazonga.play.match import BotError, play_game
from bazonga.play.moves import Buy, Discard, Draw, GoDown, LayMeld, LayOff, Move, parse_move
from bazonga.play.position import Phase
from bazonga.play.report import Report
from bazonga.play.simulation import simulate
from bazonga.play.view import View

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
    "LayMeld",
    "LayOff",
    "Move",
    "Outcome",
    "Phase",
    "Plan",
    "RandomBot",
    "Report",
    "View",
    "best_play",
    "parse_move",
    "play_game",
    "simulate",
]
