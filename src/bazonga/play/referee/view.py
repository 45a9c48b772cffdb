"""What one player may know of a game."""

from __future__ import annotations

from collections.abc import Mapping

from attrs import frozen

from bazonga._frozen_map import FrozenMap
from bazonga._storage.document import Node
from bazonga._words.phrase import say
from bazonga.buys import used_buys
from bazonga.card import Card
from bazonga.hand import Hand
from bazonga.meld import Meld
from bazonga.play.moves import BUY, Move, parse_move
from bazonga.play.referee import limits
from bazonga.play.referee.events import Event
from bazonga.play.referee.listing import legal_moves
from bazonga.play.referee.position import NOBODY, Phase, Position
from bazonga.round_spec import RoundSpec
from bazonga.rules import Rules, round_after
from bazonga.scoreboard import saved
from bazonga.scoreboard.results import RoundResult
from bazonga.scoreboard.rounds import record_round, with_buys_made
from bazonga.scoreboard.state import BoardState, new_state, totals_after

FORMAT = "bazonga-view"
VERSION = 1


@frozen
class View:
    """A snapshot of all that one player may know, and no more. ``Game.view`` makes it."""

    #: Whose view it is; ``None`` for a spectator.
    player: str | None
    #: Everyone, in seat order.
    players: tuple[str, ...]
    rules: Rules
    #: The game's version, to send back as ``expected_version``.
    version: int
    #: Whose turn it is; ``None`` once the game is over.
    turn: str | None
    phase: Phase
    #: The player's cards; none for a spectator.
    hand: Hand
    #: The sets, in the order laid.
    table: tuple[Meld, ...]
    #: Who laid each set.
    table_owners: tuple[str, ...]
    #: The discard pile, with the top card last.
    discards: tuple[Card, ...]
    draw_pile_size: int
    hand_sizes: Mapping[str, int]
    buys_left: Mapping[str, int]
    #: The rounds that are finished.
    results: tuple[RoundResult, ...]
    #: This round's moves.
    events: tuple[Event, ...]
    #: What the player may do now, as ``Game.legal_moves`` lists it.
    legal_moves: tuple[Move, ...]

    @property
    def round_number(self) -> int:
        """The round in play; once the game is over, the last one."""
        return round_after(len(self.results), self.rules)

    @property
    def spec(self) -> RoundSpec:
        """The contract of that round."""
        return self.rules.rounds[self.round_number - 1]

    @property
    def can_buy(self) -> bool:
        """Whether this player may buy the top discard now."""
        return self.phase is Phase.DRAW and BUY in self.legal_moves

    @property
    def top_discard(self) -> Card | None:
        """The top of the discard pile, which a buy may have left empty."""
        return self.discards[-1] if self.discards else None

    @property
    def down(self) -> frozenset[str]:
        """The players who have gone down."""
        return frozenset(self.table_owners)

    @property
    def totals(self) -> Mapping[str, int]:
        """Each player's total before this round."""
        return totals_after(self.results, self.players)

    def to_json(self) -> str:
        """The view as versioned JSON, safe to send to its player."""
        return limits.to_text(write_view(self))

    @staticmethod
    def from_json(text: str) -> View:
        """The view that ``to_json`` wrote. Raises ``ParseError`` or ``RuleError`` otherwise."""
        return read_view(limits.from_text(text))


def view_of(position: Position, seat: int | None, version: int, events: tuple[Event, ...]) -> View:
    """Build the view for one seat, without the hidden cards."""
    players, board = position.round.players, position.board
    return View(
        None if seat is None else players[seat],
        players,
        board.rules,
        version,
        None if position.turn == NOBODY else players[position.turn],
        position.phase,
        Hand() if seat is None else position.hands[seat],
        position.table,
        tuple([players[owner] for owner in position.owners]),
        tuple(position.discards),
        position.undrawn,
        FrozenMap(zip(players, map(len, position.hands), strict=True)),
        board.buys_left,
        board.results,
        events,
        () if seat is None else legal_moves(position, seat),
    )


def write_view(view: View) -> dict[str, object]:
    """A view's document. It repeats the properties, for clients that cannot work them out."""
    return {
        "format": FORMAT,
        "version": VERSION,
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
        "round_number": view.round_number,
        "spec": list(view.spec.sets),
        "can_buy": view.can_buy,
        "buys_left": dict(view.buys_left),
        "totals": dict(view.totals),
    }


def board_in(view: View) -> BoardState:
    """The score in a view, with each round recorded anew. Raises ``RuleError`` if one cannot be."""
    board = new_state(view.players, view.rules)
    for result in view.results:
        board = with_buys_made(board, result.buys)
        board = record_round(board, result.points, result.bazongas, result.blocked)
    return with_buys_made(board, buys_this_round(view))


def buys_this_round(view: View) -> dict[str, int]:
    """The buys that no finished round accounts for."""
    return {
        name: used_buys(left, view.rules) - sum(result.buys[name] for result in view.results)
        for name, left in view.buys_left.items()
    }


_KEYS = (
    *("player", "game_version", "scoreboard", "turn", "phase", "hand", "table", "table_owners"),
    *("discards", "draw_pile_size", "hand_sizes", "events", "legal_moves"),
)
_DERIVED = ("round_number", "spec", "can_buy", "buys_left", "totals")


def read_view(node: Node) -> View:
    """The view in a document. Whether its cards add up is for ``Game.from_view`` to say."""
    members = node.document(FORMAT, {1: (*_KEYS, *_DERIVED)})
    board = saved.read_board(members["scoreboard"])
    players = board.seats.seated

    def player(node: Node) -> str:
        return node.one_of(players)

    def cards(key: str) -> tuple[Card, ...]:
        return tuple(item.parsed(Card.parse) for item in members[key].items())

    def event(node: Node) -> Event:
        who, move, taken, reshuffled = node.items(4)
        card = taken.optional(lambda node: node.parsed(Card.parse))
        return Event(player(who), move.parsed(parse_move), card, reshuffled.parsed(Hand.parse))

    sizes = members["hand_sizes"].record(*players)
    view = View(
        player=members["player"].optional(player),
        players=players,
        rules=board.rules,
        version=members["game_version"].natural(),
        turn=members["turn"].optional(player),
        phase=Phase(members["phase"].one_of([phase.value for phase in Phase])),
        hand=Hand(cards("hand")),
        table=tuple(item.parsed(Meld.parse) for item in members["table"].items()),
        table_owners=tuple(map(player, members["table_owners"].items())),
        discards=cards("discards"),
        draw_pile_size=members["draw_pile_size"].natural(),
        hand_sizes=FrozenMap((name, sizes[name].natural()) for name in players),
        buys_left=board.buys_left,
        results=board.results,
        events=tuple(map(event, members["events"].items())),
        legal_moves=tuple(item.parsed(parse_move) for item in members["legal_moves"].items()),
    )
    written = write_view(view)
    for key in _DERIVED:
        if members[key].value != written[key]:
            raise members[key].fault(say("{place} does not agree with the rest of the view."))
    return view
