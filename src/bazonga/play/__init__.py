"""Playing Bazonga: a referee for whole games, a host, hints, advice, bots and simulation."""

from bazonga._storage import old_pickles
from bazonga.play.bots.expert import ExpertBot
from bazonga.play.bots.simple import Bot, CasualBot, GreedyBot, RandomBot
from bazonga.play.coach.advice import Advice, Option, advise
from bazonga.play.coach.descriptions import describe
from bazonga.play.coach.mistakes import Mistake, review
from bazonga.play.coach.real_table import advise_hand
from bazonga.play.coach.reasons import Reason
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
from bazonga.play.referee.narration import Narration
from bazonga.play.referee.position import Phase
from bazonga.play.referee.round_end import RoundEnd
from bazonga.play.referee.view import View
from bazonga.play.simulation.batches import simulate
from bazonga.play.simulation.match import play_game
from bazonga.play.simulation.report import Report

__all__ = [
    "Advice",
    "Bot",
    "BotError",
    "Buy",
    "CasualBot",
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
    "Mistake",
    "Move",
    "Narration",
    "Option",
    "Outcome",
    "Phase",
    "Plan",
    "RandomBot",
    "Reason",
    "Report",
    "RoundEnd",
    "View",
    "advise",
    "advise_hand",
    "best_play",
    "describe",
    "move_from_dict",
    "parse_move",
    "play_game",
    "review",
    "simulate",
]


old_pickles.migrate(__name__)
