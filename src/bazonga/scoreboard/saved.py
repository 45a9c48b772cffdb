"""The saved form of a board. Reading one checks all that recording it checked."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from bazonga._formats import BOARD
from bazonga._storage.document import Node
from bazonga._words.phrase import say
from bazonga.card import Card
from bazonga.errors import RuleError, blamed, enforce, relocated
from bazonga.hand import Hand
from bazonga.players import name_violations, player_violations
from bazonga.scoreboard import people, rounds
from bazonga.scoreboard.results import Entry, RoundResult
from bazonga.scoreboard.state import Adjustment, BoardState, Seats, new_state

FORMAT = "bazonga-scoreboard"

# The keys of each version, which are fixed once it is released.
_STATE_1 = ("players", "rules", "rounds", "buys")
STATE_KEYS = (*_STATE_1, "left", "dealer", "entries", "adjustments", "ended_early")
KEYS: dict[int, tuple[str, ...]] = {1: _STATE_1, 2: (*STATE_KEYS, "history")}
_ROUND_1 = ("points", "bazongas", "blocked", "buys")
_ROUND_KEYS = {1: _ROUND_1, 2: (*_ROUND_1, "seats", "dealer")}
_ENTRY_KEYS = ("score", "bazonga")
_ADJUSTMENT_KEYS = ("round", "player", "points", "reason")


def write_board(state: BoardState, history: object = None) -> dict[str, object]:
    """A board's document, in the earliest version that holds it and its written history."""
    version = 1 if history is None and _fits_format_1(state) else 2
    members = write_state(state, version) | {"history": history}
    return {"format": FORMAT, "version": version} | {key: members[key] for key in KEYS[version]}


def _fits_format_1(state: BoardState) -> bool:
    return is_plain_game(state) and BOARD.earliest(state.rules) == 1


def is_plain_game(state: BoardState) -> bool:
    """Whether the same players deal in turn from the first seat, and only rounds and buys count."""
    seats = Seats(state.seats.seated, state.seats.seated[0])
    for result in state.results:
        if Seats(tuple(result.points), result.dealer) != seats:
            return False
        seats = seats.with_next_dealer()
    has_more = state.entries or state.adjustments or state.ended_early
    return seats == state.seats and not has_more


def write_state(state: BoardState, version: int) -> dict[str, object]:
    """The members of a document. Whatever follows from the rules, such as totals, is left out."""
    seats = state.seats
    return {
        "players": list(seats.players),
        "rules": BOARD.write_rules(state.rules, version),
        "rounds": [_write_round(result, version) for result in state.results],
        "buys": {name: state.buys[name] for name in seats.players},
        "left": list(seats.left),
        "dealer": seats.dealer,
        "entries": write_entries(state),
        "adjustments": [
            {key: getattr(each, key) for key in _ADJUSTMENT_KEYS} for each in state.adjustments
        ],
        "ended_early": state.ended_early,
    }


def _write_round(result: RoundResult, version: int) -> dict[str, object]:
    members = {
        "points": dict(result.points),
        "bazongas": list(result.bazongas),
        "blocked": result.blocked,
        "buys": dict(result.buys),
        "seats": list(result.points),  # a database may sort the keys of an object
        "dealer": result.dealer,
    }
    return {key: members[key] for key in _ROUND_KEYS[version]}


def write_entries(state: BoardState) -> dict[str, dict[str, object]]:
    """The entries in seat order, with a hand as a list of its cards."""
    entries = ((name, state.entries.get(name)) for name in state.seats.seated)
    return {
        name: {"score": write_score(entry.score), "bazonga": entry.bazonga}
        for name, entry in entries
        if entry
    }


def write_score(score: int | Hand) -> int | list[str]:
    """Points as they are, or a hand as a list of its cards."""
    return list(map(str, score)) if isinstance(score, Hand) else score


def read_score(node: Node) -> int | Hand:
    """What ``write_score`` wrote."""
    if isinstance(node.value, list):
        return Hand([card.parsed(Card.parse) for card in node.items()])
    return node.integer()


def read_board(node: Node) -> BoardState:
    """The state in a board's document, without any history."""
    members = node.document(FORMAT, KEYS)
    return read_state(members, members["version"].integer())


def read_state(members: Mapping[str, Node], version: int) -> BoardState:
    """The state in the members of a document, with each round and buy recorded anew."""
    players, rules = members["players"].texts(), BOARD.read_rules(members["rules"], version)
    left = members["left"].texts() if version > 1 else []
    seated = players[: max(0, len(players) - len(left))]
    if seated + left != players:
        raise members["left"].fault(say("{place} must be the last names among the players."))
    with blamed("players"):
        state = new_state(seated, rules)
        if left:
            enforce(name_violations(players))
            state = state._replace(seats=state.seats._replace(left=tuple(left))).with_buys({})
    for number, node in enumerate(members["rounds"].items(), 1):
        state = _read_round(node, number, state, version)
    if version > 1:
        state = _read_table(members, seated, state)
    buys = {name: n for name, n in members["buys"].integers().items() if n or name not in left}
    with blamed("buys"):
        if any(buys.values()):
            state.check_not_over()
        return rounds.with_buys_made(state, buys)


def _read_round(node: Node, number: int, state: BoardState, version: int) -> BoardState:
    members = node.record(*_ROUND_KEYS[version])
    points, buys = members["points"].integers(), members["buys"].integers()
    bazongas, blocked = members["bazongas"].texts(), members["blocked"].flag()
    if version > 1:
        state = _seated(state, members["seats"].texts(), members["dealer"].text(), node.path)
    try:
        return rounds.record_round(rounds.with_buys_made(state, buys), points, bazongas, blocked)
    except RuleError as error:
        raise relocated(error, say("round {round}", round=number)) from None


def _seated(state: BoardState, names: Sequence[str], dealer: str, place: str) -> BoardState:
    """The state with these of its players at the table, and the others away from it."""
    with blamed(place):
        enforce(player_violations(names, state.rules))
        state.seats.check_known(names)
        away = state.buys.keys() - set(names)
        seats = Seats(tuple(names), dealer, tuple(name for name in state.buys if name in away))
        seats.check_seated(dealer)
    return state._replace(seats=seats)


def _read_table(members: Mapping[str, Node], seated: Sequence[str], last: BoardState) -> BoardState:
    """What format 2 adds to the state that the last round left."""
    state = _seated(last, seated, members["dealer"].text(), "dealer")
    if last.is_over and state.seats != last.seats:
        with blamed("players"):
            last.check_not_over()
    adjustments = tuple(_read_adjustment(node, state) for node in members["adjustments"].items())
    state = state._replace(adjustments=adjustments)
    if members["ended_early"].flag():
        with blamed("ended_early"):
            state = rounds.end_early(state)
    entries = {name: _read_entry(node) for name, node in members["entries"].members().items()}
    with blamed("entries"):
        return rounds.with_entries(state, entries)


def _read_entry(node: Node) -> Entry:
    members = node.record(*_ENTRY_KEYS)
    return Entry(read_score(members["score"]), members["bazonga"].flag())


def _read_adjustment(node: Node, state: BoardState) -> Adjustment:
    members = node.record(*_ADJUSTMENT_KEYS)
    number, player, points, reason = (members[key] for key in _ADJUSTMENT_KEYS)
    adjustment = Adjustment(number.integer(), player.text(), points.integer(), reason.text())
    with blamed(node.path):
        return people.checked_adjustment(adjustment, state)
