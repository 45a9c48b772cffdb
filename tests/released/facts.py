"""What a value holds, as plain data without sentences, so that releases can be compared."""

import datetime
import enum
import hashlib
import json
from collections.abc import Mapping

import attrs

from bazonga import Card, Hand, Meld, Scoreboard, Season
from bazonga.play import Game, Host


def facts(value):
    if isinstance(value, Card | Hand | Meld | enum.Enum | datetime.date):
        return str(value)
    if isinstance(value, Scoreboard):
        return moments(value)
    if isinstance(value, Season):
        return facts([value.standings, [b.totals for b in value.boards + value.unfinished]])
    if isinstance(value, Game):
        return [digest(value), value.version]
    if isinstance(value, Host):
        return facts(value.game)
    if isinstance(value, Exception):
        return [type(value).__name__, str(value), facts(value.violations)]
    if attrs.has(type(value)):
        names = [field.name for field in attrs.fields(type(value)) if field.name[0] != "_"]
        return {name: facts(getattr(value, name)) for name in names}
    if isinstance(value, Mapping):
        return {str(key): facts(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [facts(each) for each in value]
    assert isinstance(value, str | int | float | None), type(value)
    return value


def moments(board):
    """The board now, and then at each step of its history from the last to the first."""
    board = board.copy()
    found = [moment(board)]
    while board.can_redo:
        board.redo()
    found.append(moment(board))
    while board.can_undo:
        board.undo()
        found.append(moment(board))
    return found


def moment(board):
    table = [board.seated, board.dealer, board.winners, board.occasion, board.entered]
    lines = [(s.player, s.total, s.bazonga_count, s.buys_left) for s in board.standings]
    return json.dumps(facts([table, lines]))


def digest(game):
    """A hash of every shuffle and move of a game, whatever the version of its format."""
    record = json.loads(game.to_json())
    played = json.dumps([record["players"], record["shuffles"], record["moves"]])
    return hashlib.sha256(played.encode()).hexdigest()[:16]
