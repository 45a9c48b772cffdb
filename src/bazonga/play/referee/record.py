"""The saved form of a game: its shuffles and its moves, which loading replays."""

from __future__ import annotations

import re
from typing import NamedTuple

from bazonga._saved_rules import write_rules
from bazonga._storage.document import Node
from bazonga._text import printable
from bazonga._words.phrase import say
from bazonga.card import parse_cards
from bazonga.errors import ParseError, blamed, enforce
from bazonga.play.moves import parse_move
from bazonga.play.referee.effects import advanced
from bazonga.play.referee.events import last_moves
from bazonga.play.referee.guessing import position_of
from bazonga.play.referee.legality import violations
from bazonga.play.referee.position import Position, deal
from bazonga.play.referee.shuffler import KEY_BYTES, RecordedShuffles, Shuffler
from bazonga.play.referee.view import View, read_view, write_view
from bazonga.rules import read_rules
from bazonga.scoreboard.state import new_state

FORMAT = "bazonga-game"
VERSION = 1
_KEYS = {1: ("players", "rules", "key", "game_version", "start", "shuffles", "moves")}


class Record(NamedTuple):
    """All that makes a game."""

    position: Position
    version: int
    start: View | None  # of a game that was guessed from a view


def write_record(record: Record) -> dict[str, object]:
    """A game's document."""
    position, round = record.position, record.position.round
    shuffles = (*round.earlier_shuffles, position.shuffles)
    return {
        "format": FORMAT,
        "version": VERSION,
        "players": list(round.players),
        "rules": write_rules(round.rules, 1),
        "key": round.shuffler.key.hex(),
        "game_version": record.version,
        "start": record.start and write_view(record.start),
        "shuffles": [[" ".join(map(str, pile)) for pile in piles] for piles in shuffles],
        "moves": [[seat, str(move)] for seat, move in last_moves(position, position.steps)],
    }


def read_record(node: Node, undone: RecordedShuffles) -> Record:
    """The game in a document, with every move put to the referee again.

    ``undone`` are recorded shuffles that an undo put ahead of the game, which a pickle keeps.
    """
    members = node.document(FORMAT, _KEYS)
    names = [name.text() for name in members["players"].items()]
    rules = read_rules(members["rules"], 1)
    with blamed("players"):
        board = new_state(names, rules)
    start = members["start"].optional(read_view)
    if start and (start.players, start.rules) != (board.seats.seated, rules):
        raise members["start"].fault(say("{place} has other players or rules than the game."))

    key, given = _read_shuffler(members["key"], members["shuffles"], start)
    shuffler = Shuffler(key, {**undone, **given})
    with blamed("The deal"):
        position = position_of(start, shuffler) if start else deal(board, shuffler)
        used = {_checked_shuffle(position)}
    moves = members["moves"].items()
    for number, item in enumerate(moves, 1):
        position = _replay(position, number, item)
        with blamed(f"Move {number}"):
            used.add(_checked_shuffle(position))
    if given.keys() - used:
        raise members["shuffles"].fault(
            say("{place} holds more than the moves use, so moves are missing.")
        )
    version = members["game_version"].natural()
    if version < len(moves) + (start.version if start else 0):
        raise members["game_version"].fault(say("{place} is less than the number of moves."))
    return Record(position, version, start)


def _read_shuffler(key: Node, shuffles: Node, start: View | None) -> Shuffler:
    if not re.fullmatch("[0-9a-f]" * 2 * KEY_BYTES, key.text()):
        raise key.fault(say("{place} must be {digits} hexadecimal digits.", digits=2 * KEY_BYTES))
    given = {
        (number, count): tuple(pile.parsed(parse_cards))
        for number, piles in enumerate(shuffles.items(), start.round_number if start else 1)
        for count, pile in enumerate(piles.items())
    }
    return Shuffler(bytes.fromhex(key.text()), given)


def _replay(position: Position, number: int, item: Node) -> Position:
    seat_node, text = item.items(2)
    seat, players = seat_node.natural(), position.round.players
    if seat >= len(players):
        raise seat_node.fault(say("{place} is no seat, in move {move}.", move=number))
    with blamed(f"Move {number} ({printable(players[seat])}, round {position.round.number})"):
        move = parse_move(text.text())
        enforce(violations(position, seat, move))
    return advanced(position, seat, move)


def _checked_shuffle(position: Position) -> tuple[int, int]:
    """Which shuffle the position draws from. It must be the one recorded, not a new one."""
    round = position.round
    place = round.number, len(position.shuffles) - 1
    if position.shuffles[-1] is not round.shuffler.given.get(place):
        raise ParseError(
            f"Shuffle {place[1] + 1} of round {place[0]} is missing, or has the wrong cards."
        )
    return place
