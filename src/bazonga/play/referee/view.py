"""What one player may know of a game, and how that is saved."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache

from attrs import asdict, field, frozen
from typing_extensions import Self

from bazonga._frozen_map import FrozenMap
from bazonga._storage.document import Node, items_of
from bazonga._storage.formats import Format, with_new_keys
from bazonga._words.phrase import say
from bazonga.cards.card import Card
from bazonga.cards.hand import MAX_CARDS, Hand, joined
from bazonga.cards.meld import MAX_MELDS, Meld
from bazonga.errors import ParseError, RuleError, errors_at
from bazonga.play.moves import BUY, Move, parse_move
from bazonga.play.referee import limits
from bazonga.play.referee.events import NO_CARDS, Event, Log
from bazonga.play.referee.fitting import checked_fit
from bazonga.play.referee.limits import NotationReader
from bazonga.play.referee.listing import legal_moves
from bazonga.play.referee.position import Phase, Position
from bazonga.play.referee.round_end import RoundEnd
from bazonga.rules.house_rules import Rules, round_after
from bazonga.rules.round_spec import RoundSpec
from bazonga.rules.scorers import score_hand
from bazonga.rules.validators import copy_violations
from bazonga.scoreboard import saved
from bazonga.scoreboard.results import RoundResult
from bazonga.scoreboard.rounds import record_round, with_buys_made
from bazonga.scoreboard.state import BoardState, new_state, totals_after
from bazonga.types import ViewData

_MAX_LISTED = 100_000  # legal moves: a stored view may list more than the referee now does

_ROUND_END_KEYS = ("result", "hands", "table", "discard")
_RESULT_KEYS = (
    *("number", "spec", "dealer", "points", "penalties", "buys", "bazongas", "went_out"),
    *("extras", "blocked", "scores"),
)


def _from_version_1(view: Node) -> dict[str, object]:
    return with_new_keys(view, drawn=None, last_round=None)


VIEW = Format(
    "bazonga-view",
    keys=(
        "player",
        "game_version",
        "scoreboard",
        "turn",
        "phase",
        "hand",
        "table",
        "table_owners",
        "discards",
        "draw_pile_size",
        "hand_sizes",
        "events",
        "legal_moves",
        "round_number",
        "spec",
        "can_buy",
        "buys_left",
        "totals",
        "drawn",
        "last_round",
    ),
    upgrades=(_from_version_1,),
    screen_key="legal_moves",
)


@frozen
class View:
    """All that one player may know of a game at one moment. ``Game.view`` makes it.

    Args:
        player: Whose view it is, or ``None`` for a spectator.
        players: Everyone, in seat order.
        rules: The rules in use.
        version: The game's version.
        turn: Whose turn it is, or ``None`` once the game is over.
        phase: Where in that turn the game is.
        hand: The player's cards.
        table: The sets, in the order laid.
        table_owners: Who laid each set.
        discards: The discard pile, with the top card last.
        draw_pile_size: How many cards are left in the draw pile.
        hand_sizes: How many cards each player holds.
        buys_left: How many more times each player may buy.
        results: The rounds that are finished.
        events: This round's moves.
        legal_moves: What the player may do now.
        drawn: The card that the player last got from the draw pile in this round.
        last_round: How the latest finished round ended.

    Example:
        >>> view = Game(["Ann", "Ben"]).view("Ann")
        >>> len(view.hand), view.turn, view.phase
        (11, 'Ben', Phase.DRAW)
    """

    #: Whose view it is; ``None`` for a spectator.
    player: str | None
    #: Everyone, in seat order.
    players: tuple[str, ...]
    #: The rules in use.
    rules: Rules
    #: The game's version, to send back as ``expected_version``.
    version: int
    #: Whose turn it is; ``None`` once the game is over.
    turn: str | None
    #: Where in that turn the game is.
    phase: Phase
    #: The player's cards; none for a spectator.
    hand: Hand
    #: The sets, in the order laid.
    table: tuple[Meld, ...]
    #: Who laid each set.
    table_owners: tuple[str, ...]
    #: The discard pile, with the top card last.
    discards: tuple[Card, ...]
    #: How many cards are left to draw before the discards are shuffled.
    draw_pile_size: int
    #: How many cards each player holds.
    hand_sizes: Mapping[str, int]
    #: How many more times each player may buy.
    buys_left: Mapping[str, int]
    #: The rounds that are finished.
    results: tuple[RoundResult, ...]
    #: This round's moves.
    events: tuple[Event, ...]
    #: What the player may do now, as ``Game.legal_moves`` lists it.
    legal_moves: tuple[Move, ...]
    #: The card that the player last got from the draw pile in this round, by a draw or a buy.
    #: It does not count in ``==``.
    drawn: Card | None = field(eq=False, kw_only=True)
    #: How the latest finished round ended, if that is known. It does not count in ``==``.
    last_round: RoundEnd | None = field(eq=False, kw_only=True)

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
        """The top card of the discard pile, or ``None`` if a buy has left the pile empty."""
        return self.discards[-1] if self.discards else None

    @property
    def down(self) -> frozenset[str]:
        """The players who have gone down."""
        return frozenset(self.table_owners)

    @property
    def totals(self) -> Mapping[str, int]:
        """Each player's total before this round."""
        return totals_after(self.results, self.players)

    def to_dict(self) -> ViewData:
        """The fields and properties as plain data, safe to send to the view's player."""
        down = self.down
        return {
            "player": self.player,
            "players": list(self.players),
            "rules": self.rules.to_dict(),
            "version": self.version,
            "turn": self.turn,
            "phase": self.phase.value,
            "hand": list(map(str, self.hand)),
            "table": [meld.to_dict() for meld in self.table],
            "table_owners": list(self.table_owners),
            "discards": list(map(str, self.discards)),
            "draw_pile_size": self.draw_pile_size,
            "hand_sizes": dict(self.hand_sizes),
            "buys_left": dict(self.buys_left),
            "results": [result.to_dict() for result in self.results],
            "events": [event.to_dict() for event in self.events],
            "legal_moves": [move.to_dict() for move in self.legal_moves],
            "drawn": str(self.drawn) if self.drawn else None,
            "last_round": self.last_round.to_dict() if self.last_round else None,
            "round_number": self.round_number,
            "spec": list(self.spec.sets),
            "can_buy": self.can_buy,
            "top_discard": str(self.top_discard) if self.top_discard else None,
            "down": [name for name in self.players if name in down],
            "totals": dict(self.totals),
        }

    def to_json(self) -> str:
        """Save the whole view. The text is safe to send to the view's player.

        Returns:
            Versioned JSON, which ``from_json`` reads.

        Raises:
            BazongaError: If the view would be too large to load again.
        """
        return limits.to_text(write_view(self))

    @classmethod
    def from_json(cls, text: str) -> Self:
        """Load a saved view, and check that some game fits it.

        Args:
            text: The JSON that ``to_json`` wrote.

        Returns:
            The view.

        Raises:
            ParseError: If the text is damaged, too large, or a view that no game could give.
            RuleError: If its players, rules, scores or sets are not allowed.

        Example:
            >>> view = Game(["Ann", "Ben"]).view("Ann")
            >>> View.from_json(view.to_json()) == view
            True
        """
        view = read_view(limits.from_text(text), NotationReader())
        try:
            checked_fit(view, board_in(view))
        except RuleError as error:
            raise ParseError(error.violations) from None
        return cls(**asdict(view, recurse=False))


def view_of(position: Position, seat: int | None, version: int, log: Log) -> View:
    """Build the view for one seat, without the hidden cards."""
    players = position.round.players
    board = position.board
    player = None if seat is None else players[seat]
    return View(
        player,
        players,
        board.rules,
        version,
        None if position.turn is None else players[position.turn],
        position.phase,
        NO_CARDS if seat is None else position.hands[seat],
        position.table,
        tuple([players[owner] for owner in position.owners]),
        tuple(position.discards),
        position.undrawn,
        FrozenMap(zip(players, map(len, position.hands), strict=True)),
        board.buys_left,
        board.results,
        log.events,
        () if seat is None else legal_moves(position, seat),
        drawn=log.drawn.get(player),
        last_round=position.round.last_round,
    )


def board_in(view: View) -> BoardState:
    """The score in a view. Raises ``RuleError`` if one of its rounds cannot have happened."""
    board = _board_after(view.players, view.rules, view.results)
    return with_buys_made(board, _buys_this_round(view, board))


@lru_cache(maxsize=32)
def _board_after(
    players: tuple[str, ...], rules: Rules, results: tuple[RoundResult, ...]
) -> BoardState:
    """Record the finished rounds again. A search needs the same board for each of its guesses."""
    board = new_state(players, rules)
    for result in results:
        board = with_buys_made(board, result.buys)
        board = record_round(board, result.points, result.bazongas, result.blocked)
    return board


def _buys_this_round(view: View, before: BoardState) -> dict[str, int]:
    """The buys that no finished round accounts for."""
    before.seats.check_seated(*view.buys_left)
    return {name: before.buys_left[name] - left for name, left in view.buys_left.items()}


def write_view(view: View) -> dict[str, object]:
    """Make a view's document."""
    limits.check_count(len(view.events), view.version)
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
        "events": list(map(_write_event, view.events)),
        "legal_moves": list(map(str, view.legal_moves)),
        "drawn": view.drawn and str(view.drawn),
        "last_round": view.last_round and _write_round_end(view.last_round),
    }
    return VIEW.write(members)


def _derived(view: View) -> dict[str, object]:
    """The keys that follow from the others. They are written so that a client needs no rules."""
    return {
        "round_number": view.round_number,
        "spec": list(view.spec.sets),
        "can_buy": view.can_buy,
        "buys_left": dict(view.buys_left),
        "totals": dict(view.totals),
    }


def _write_event(event: Event) -> list[object]:
    return [event.player, str(event.move), event.taken and str(event.taken), str(event.reshuffled)]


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
    """Read a view's document. ``checked_fit`` then tells whether any game fits the view."""
    members = VIEW.read(node)
    board = _read_board(members["scoreboard"])
    players = board.seats.seated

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
        drawn=members["drawn"].optional(lambda node: reader.read(Card.parse, node)),
        last_round=members["last_round"].optional(
            lambda node: _read_round_end(node, board, reader)
        ),
    )
    _check_agreement(view, members)
    return view


def _check_agreement(view: View, members: Mapping[str, Node]) -> None:
    """Refuse a document whose parts contradict each other."""
    for key, value in _derived(view).items():
        _require_agreement(members[key], members[key].value == value)
    if view.drawn:
        _require_agreement(members["drawn"], view.player is not None)


def _require_agreement(node: Node, agrees: bool) -> None:
    if not agrees:
        raise node.fault(say("{place} does not agree with the rest of the view."))


def _read_board(node: Node) -> BoardState:
    board = saved.read_board(node)
    if not saved.is_plain_game(board):
        raise node.fault(
            say(
                "{place} is not that of a refereed game, which has no change of seats or dealer, "
                "no entries, no adjustments and no early end."
            )
        )
    return board


def _read_cards(node: Node, reader: NotationReader) -> tuple[Card, ...]:
    return tuple(reader.read(Card.parse, item) for item in items_of(node, MAX_CARDS))


def _read_table(node: Node, reader: NotationReader) -> tuple[Meld, ...]:
    return tuple(reader.read(Meld.parse, item) for item in items_of(node, MAX_MELDS))


def _read_events(node: Node, players: Sequence[str], reader: NotationReader) -> tuple[Event, ...]:
    """A long round repeats the same few events, so each is read only once."""
    known: dict[str, Event] = {}
    events = []
    for item in items_of(node, limits.MAX_VALUES // 3):
        key = repr(item.value)
        if key not in known:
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
    result = board.results[-1]
    players = board.seats.seated
    _require_agreement(members["result"], members["result"].value == _write_result(result))
    held = members["hands"].record(*players)
    hands = {}
    for name in players:
        hands[name] = Hand(_read_cards(held[name], reader))
        points = score_hand(hands[name], rules=board.rules)
        _require_agreement(held[name], points == result.points[name])
    table = _read_table(members["table"], reader)
    discard = reader.read(Card.parse, members["discard"])
    with errors_at(node.path):
        cards = joined([*hands.values(), *(meld.cards for meld in table)]) + discard
        RuleError.raise_if_any(copy_violations(cards, board.rules))
    return RoundEnd(result, FrozenMap(hands), table, discard)
