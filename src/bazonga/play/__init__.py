"""Playing Bazonga: a referee for whole games, exact hints, bots and simulation."""

from bazonga.play.effects import Outcome
from bazonga.play.events import Event
from bazonga.play.game import Game
from bazonga.play.moves import Buy, Discard, Draw, GoDown, LayMeld, LayOff, Move, parse_move
from bazonga.play.position import Phase
from bazonga.play.view import View

__all__ = [
    "Buy",
    "Discard",
    "Draw",
    "Event",
    "Game",
    "GoDown",
    "LayMeld",
    "LayOff",
    "Move",
    "Outcome",
    "Phase",
    "View",
    "parse_move",
]
