"""The saved form of a view."""

from __future__ import annotations

from collections.abc import Sequence

from bazonga._checks import require_between
from bazonga._formats import VIEW
from bazonga._frozen_map import FrozenMap
from bazonga._storage.document import Node, items_of
from bazonga._words.phrase import say
from bazonga.card import Card
from bazonga.errors import blamed, enforce
from bazonga.hand import MAX_CARDS, Hand, joined
from bazonga.meld import MAX_MELDS, Meld
from bazonga.play.moves import parse_move
from bazonga.play.referee.events import Event
from bazonga.play.referee.limits import MAX_VALUES, NotationReader, check_count
from bazonga.play.referee.position import Phase
from bazonga.play.referee.round_end import RoundEnd
from bazonga.play.referee.view import View, board_in, made_from
from bazonga.scoreboard import saved
from bazonga.scoreboard.results import RoundResult
from bazonga.scoreboard.state import BoardState
from bazonga.scorers import score_hand
from bazonga.validators import copy_violations

_MAX_LISTED = 100_000  # legal moves: 0.1.0 listed every way to go down that fitted in 1 MB

_ROUND_END_KEYS = ("result", "hands", "table", "discard")
_RESULT_KEYS = (
    *("number", "spec", "dealer", "points", "penalties", "buys", "bazongas", "went_out"),
    *("extras", "blocked", "scores"),
)


def write_view(view: View, version: int | None = None) -> dict[str, object]:
    """A view's document, in this version or else in the earliest that holds its rules."""
    check_count(len(view.events), view.version)
    least = VIEW.earliest(view.rules)
    version = (
        least if version is None else require_between(version, least, max(VIEW.versions), "version")
    )
    members = _derived(view) | {
        "player": view.player,
        "game_version": view.version,
        "scoreboard": saved.write_board(board_in(view)),
        "turn": view.turn,
        "phase": view.phase.value,
        "hand": list(map(str, view.hand)),
        "table": list(map(str, view.table)),
        "table_owners": list(view.table_owners),
        "discards": list(map(str, view.discards)),
        "draw_pile_size": view.draw_pile_size,
        "hand_sizes": dict(view.hand_sizes),
        "events": [
            [e.player, str(e.move), e.taken and str(e.taken), str(e.reshuffled)]
            for e in view.events
        ],
        "legal_moves": list(map(str, view.legal_moves)),
        "drawn": view.drawn and str(view.drawn),
        "last_round": view.last_round and _write_round_end(view.last_round),
    }
    return VIEW.write(version, members)


def _derived(view: View) -> dict[str, object]:
    """What follows from the rest, and is written for clients that cannot work it out."""
    return {
        "round_number": view.round_number,
        "spec": list(view.spec.sets),
        "can_buy": view.can_buy,
        "buys_left": dict(view.buys_left),
        "totals": dict(view.totals),
    }


def _write_round_end(end: RoundEnd) -> dict[str, object]:
    members = {
        **end.to_dict(),
        "result": _write_result(end.result),
        "table": list(map(str, end.table)),
    }
    return {key: members[key] for key in _ROUND_END_KEYS}


def _write_result(result: RoundResult) -> dict[str, object]:
    members = dict(result.to_dict())
    return {key: members[key] for key in _RESULT_KEYS}


def read_view(node: Node, reader: NotationReader) -> View:
    """The view in a document. Whether its cards add up is for ``Game.from_view`` to say."""
    version, members = VIEW.read(node)
    board = _read_board(members["scoreboard"], version)
    players, absent = board.seats.seated, Node(None)

    def player(node: Node) -> str:
        return node.one_of(players)

    sizes = members["hand_sizes"].record(*players)
    view = View(
        player=members["player"].optional(player),
        players=players,
        rules=board.rules,
        version=members["game_version"].natural(),
        turn=members["turn"].optional(player),
        phase=Phase(members["phase"].one_of([phase.value for phase in Phase])),
        hand=Hand(_read_cards(members["hand"], reader)),
        table=_read_table(members["table"], reader),
        table_owners=tuple(map(player, items_of(members["table_owners"], MAX_MELDS))),
        discards=_read_cards(members["discards"], reader),
        draw_pile_size=members["draw_pile_size"].natural(),
        hand_sizes=FrozenMap((name, sizes[name].natural()) for name in players),
        buys_left=board.buys_left,
        results=board.results,
        events=_read_events(members["events"], players, reader),
        legal_moves=tuple(
            reader.read(parse_move, item) for item in items_of(members["legal_moves"], _MAX_LISTED)
        ),
        drawn=members.get("drawn", absent).optional(lambda node: reader.read(Card.parse, node)),
        last_round=members.get("last_round", absent).optional(
            lambda node: _read_round_end(node, board, reader)
        ),
    )
    for key, value in _derived(view).items():
        _require_agreement(members[key], members[key].value == value)
    _require_agreement(members["phase"], (view.phase is Phase.OVER) == board.is_over)
    _require_agreement(members["turn"], (view.turn is None) == board.is_over)
    if view.drawn:
        _require_agreement(members["drawn"], view.player is not None)
    return made_from(view, board)


def _require_agreement(node: Node, agrees: bool) -> None:
    if not agrees:
        raise node.fault(say("{place} does not agree with the rest of the view."))


def _read_board(node: Node, version: int) -> BoardState:
    board = saved.read_board(node)
    if not saved.is_plain_game(board):
        raise node.fault(
            say(
                "{place} is not that of a refereed game, which has no change of seats or dealer, "
                "no entries, no adjustments and no early end."
            )
        )
    _require_agreement(node, VIEW.earliest(board.rules) <= version)
    return board


def _read_cards(node: Node, reader: NotationReader) -> tuple[Card, ...]:
    return tuple(reader.read(Card.parse, item) for item in items_of(node, MAX_CARDS))


def _read_table(node: Node, reader: NotationReader) -> tuple[Meld, ...]:
    return tuple(reader.read(Meld.parse, item) for item in items_of(node, MAX_MELDS))


def _read_events(node: Node, players: Sequence[str], reader: NotationReader) -> tuple[Event, ...]:
    """A long round repeats the same few events, so each is read only once."""
    known: dict[str, Event] = {}
    events = []
    for item in items_of(node, MAX_VALUES // 3):
        if (key := repr(item.value)) not in known:
            who, move, taken, reshuffled = item.items(4)
            known[key] = Event(
                who.one_of(players),
                reader.read(parse_move, move),
                taken.optional(lambda node: reader.read(Card.parse, node)),
                reader.read(Hand.parse, reshuffled),
            )
        events.append(known[key])
    return tuple(events)


def _read_round_end(node: Node, board: BoardState, reader: NotationReader) -> RoundEnd:
    members = node.record(*_ROUND_END_KEYS)
    _require_agreement(node, bool(board.results))
    result, players = board.results[-1], board.seats.seated
    _require_agreement(members["result"], members["result"].value == _write_result(result))
    held, hands = members["hands"].record(*players), {}
    for name in players:
        hands[name] = Hand(_read_cards(held[name], reader))
        points = score_hand(hands[name], rules=board.rules)
        _require_agreement(held[name], points == result.points[name])
    table = _read_table(members["table"], reader)
    discard = reader.read(Card.parse, members["discard"])
    with blamed(node.path):
        cards = joined([*hands.values(), *(meld.cards for meld in table)]) + discard
        enforce(copy_violations(cards, board.rules))
    return RoundEnd(result, FrozenMap(hands), table, discard)
