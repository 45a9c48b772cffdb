"""The saved form of a game: its shuffles and its moves, which loading replays."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from bazonga._storage.document import Node, items_of
from bazonga._storage.formats import Format
from bazonga._words.phrase import say
from bazonga.cards.card import CARDS, parse_cards
from bazonga.errors import BazongaError, Code, ParseError, RuleError, errors_at
from bazonga.play.moves import parse_move
from bazonga.play.referee.effects import advanced
from bazonga.play.referee.events import exact_move
from bazonga.play.referee.guessing import recorded_position
from bazonga.play.referee.legality import violations, with_player_and_round
from bazonga.play.referee.limits import NotationReader
from bazonga.play.referee.position import (
    MadeMove,
    Pile,
    Position,
    RecordedShuffles,
    RoundSetup,
    Shuffler,
    deal,
)
from bazonga.play.referee.view import View, read_view, write_view
from bazonga.rules.deck import KEY_BYTES
from bazonga.rules.house_rules import MAX_ROUNDS
from bazonga.rules.players import MAX_PLAYERS
from bazonga.rules.saved import read_rules
from bazonga.scoreboard.state import new_state

GAME = Format(
    "bazonga-game",
    keys=("players", "rules", "key", "game_version", "start", "shuffles", "moves"),
    upgrades=(Node.mapping,),  # version 1 only lacks some house rules
    screen_key="legal_moves",
)


class Record(NamedTuple):
    """The three things that a ``Game`` is made from."""

    position: Position
    version: int
    start: View | None  # of a game that was guessed from a view


def write_record(record: Record) -> dict[str, object]:
    """A game's document."""
    position = record.position
    round = position.round
    moves = position.last_moves(position.move_count)
    members = {
        "players": list(round.players),
        "rules": round.rules.to_dict(),
        "key": round.shuffler.key.hex(),
        "game_version": record.version,
        "start": record.start and write_view(record.start),
        "shuffles": _write_shuffles(round, moves),
        "moves": [[made.seat, str(exact_move(made))] for made in moves],
    }
    return GAME.write(members)


def _write_shuffles(round: RoundSetup | None, moves: Sequence[MadeMove]) -> list[list[str]]:
    """For each round, its deck and then its refills."""
    rounds = []
    end = len(moves)
    while round:
        refills = [made.refill for made in moves[round.first_move : end] if made.refill]
        rounds.append([" ".join(map(str, pile)) for pile in (round.deck, *refills)])
        end = round.first_move
        round = round.before
    return rounds[::-1]


def read_record(
    node: Node, reader: NotationReader, undone: RecordedShuffles, start: View | None
) -> Record:
    """Read a game's document, and check every move against the rules again.

    Only a pickle passes the last two arguments. ``undone`` has the recorded shuffles that are
    still to come after an undo. ``start`` is the whole view that the game started from, some of
    which format 1 leaves out.
    """
    members = GAME.read(node)
    names = [name.text() for name in items_of(members["players"], MAX_PLAYERS)]
    rules = read_rules(members["rules"])
    with errors_at("players"):
        board = new_state(names, rules)
    start = start or members["start"].optional(lambda node: read_view(node, reader))
    if start and (start.players, start.rules) != (board.seats.seated, rules):
        raise members["start"].fault(say("{place} has other players or rules than the game."))

    given = _read_shuffles(members["shuffles"], start.round_number if start else 1, reader)
    shuffler = Shuffler(_read_key(members["key"]), {**undone, **given})
    unused = set(given)
    with errors_at(say("The deal")):
        position = recorded_position(start, shuffler) if start else deal(board, shuffler)
    unused.discard(_checked_shuffle(position))
    position = _replay(position, members["moves"], reader, unused)
    if unused:
        raise members["shuffles"].fault(
            say("{place} holds more than the moves use, so moves are missing.")
        )
    version = members["game_version"].natural()
    if version < position.move_count + (start.version if start else 0):
        raise members["game_version"].fault(say("{place} is less than the number of moves."))
    return Record(position, version, start)


def _read_key(key: Node) -> bytes:
    if not re.fullmatch("[0-9a-f]" * 2 * KEY_BYTES, key.text()):
        raise key.fault(say("{place} must be {digits} hexadecimal digits.", digits=2 * KEY_BYTES))
    return bytes.fromhex(key.text())


def _read_shuffles(node: Node, first_round: int, reader: NotationReader) -> RecordedShuffles:
    return {
        (number, count): reader.read(_parse_pile, pile)
        for number, piles in enumerate(items_of(node, MAX_ROUNDS), first_round)
        for count, pile in enumerate(piles.items())
    }


def _parse_pile(text: str) -> Pile:
    try:
        return tuple([CARDS[word] for word in text.split()])
    except KeyError:
        return tuple(parse_cards(text))  # someone edited the cards, so use the full parser


def _replay(
    position: Position, moves: Node, reader: NotationReader, unused: set[tuple[int, int]]
) -> Position:
    """The position after the moves. Each shuffle that they need is taken out of ``unused``."""
    players = position.round.players
    values = moves.value
    if not isinstance(values, list):
        raise moves.fault(say("{place} must be a list."))
    for number, value in enumerate(values, 1):
        seat, text = _read_move(value, number, len(players))
        try:
            move = reader.parse(parse_move, text)
            if broken := violations(position, seat, move):
                raise RuleError(with_player_and_round(broken, players[seat], position))
        except BazongaError as error:
            place = say("Move {move} ({player}, round {round})", move=number, player=players[seat])
            raise error.at(place.given(round=position.round.number)) from None
        round = position.round
        refills = position.refills
        position = advanced(position, seat, move)
        if position.refills != refills or position.round is not round:
            unused.discard(_checked_shuffle(position))
    return position


def _read_move(value: object, number: int, seats: int) -> tuple[int, str]:
    """Read a move's seat and text.

    Making a ``Node`` for every move would be slow, so only a move that looks wrong gets one.
    """
    if type(value) is list and len(value) == 2:
        seat, text = value
        if type(seat) is int and 0 <= seat < seats and type(text) is str:
            return seat, text
    seat, text = Node(value, f"moves[{number - 1}]").items(2)
    if seat.natural() >= seats:
        raise seat.fault(say("{place} is no seat, in move {move}.", move=number))
    return seat.natural(), text.text()


def _checked_shuffle(position: Position) -> tuple[int, int]:
    """Return the round and count of the shuffle in use. Raises unless it is the recorded one."""
    round = position.round
    if position.pile is not round.shuffler.given.get((round.number, position.refills)):
        error = ParseError.of(
            Code.DAMAGED_DATA,
            "Shuffle {shuffle} of round {round} is missing, or has the wrong cards.",
            shuffle=position.refills + 1,
            round=round.number,
        )
        count = position.move_count
        raise error.at(say("Move {move}", move=count) if count else say("The deal"))
    return round.number, position.refills
