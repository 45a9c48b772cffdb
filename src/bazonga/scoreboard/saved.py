"""The saved form of a board's state. Reading one checks all that recording it checked."""

from __future__ import annotations

import datetime
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from bazonga._storage.document import Node
from bazonga._storage.formats import Format
from bazonga._words.phrase import say
from bazonga.cards.hand import Hand, hand_from_data, hand_to_data
from bazonga.errors import RuleError, errors_at
from bazonga.rules.players import name_violations, player_violations
from bazonga.rules.saved import read_rules
from bazonga.scoreboard import people, rounds, upgrades
from bazonga.scoreboard.results import Entry, RoundResult
from bazonga.scoreboard.state import NO_OCCASION, Adjustment, BoardState, Occasion, Seats, new_state

STATE_KEYS = (
    "players",
    "rules",
    "rounds",
    "buys",
    "left",
    "dealer",
    "entries",
    "adjustments",
    "ended_early",
    "occasion",
)
BOARD = Format(
    "bazonga-scoreboard",
    keys=(*STATE_KEYS, "history"),
    upgrades=(upgrades.from_version_1, upgrades.from_version_2),
    screen_key="stamp",
)


def is_plain_game(state: BoardState) -> bool:
    """Whether the same players deal in turn from the first seat, and only rounds and buys count."""
    seats = Seats(state.seats.seated, state.seats.seated[0])
    for result in state.results:
        if Seats(tuple(result.points), result.dealer) != seats:
            return False
        seats = seats.with_next_dealer()
    has_more = state.entries or state.amounts or state.ended_early
    return seats == state.seats and not has_more and state.occasion == NO_OCCASION


# Writing


def write_board(state: BoardState) -> dict[str, object]:
    """Make a board's document, without any history."""
    return BOARD.write(write_state(state) | {"history": None})


def write_state(state: BoardState) -> dict[str, Any]:
    """Write the members of a document. What follows from the rules, such as totals, is left out."""
    seats = state.seats
    return {
        "players": list(seats.players),
        "rules": state.rules.to_dict(),
        "rounds": [_write_round(result) for result in state.results],
        "buys": {name: state.buys[name] for name in seats.players},
        "left": list(seats.left),
        "dealer": seats.dealer,
        "entries": {name: _write_entry(entry) for name, entry in state.entered.items()},
        "adjustments": [_write_adjustment(each) for each in state.adjustments],
        "ended_early": state.ended_early,
        "occasion": state.occasion.to_dict(),
    }


def _write_round(result: RoundResult) -> dict[str, object]:
    return {
        "points": dict(result.points),
        "bazongas": list(result.bazongas),
        "blocked": result.blocked,
        "buys": dict(result.buys),
        "seats": list(result.points),  # a database may sort the keys of an object
        "dealer": result.dealer,
    }


def _write_entry(entry: Entry) -> dict[str, object]:
    return {"score": write_score(entry.score), "bazonga": entry.bazonga}


def _write_adjustment(adjustment: Adjustment) -> dict[str, object]:
    # The reason is kept exactly, where to_dict would escape what UTF-8 cannot hold.
    return {**adjustment.to_dict(), "reason": adjustment.reason}


def write_score(score: int | Hand) -> int | list[str]:
    """Write points as they are, and a hand as a list of its cards."""
    return hand_to_data(score) if isinstance(score, Hand) else score


# Reading


def read_board(node: Node) -> BoardState:
    """Read the state in a board's document, and ignore any history."""
    return read_state(BOARD.read(node))


def read_state(members: Mapping[str, Node]) -> BoardState:
    """Read the state in the members of a document, by recording each round and buy again."""
    state = _read_start(members)
    seated = state.seats.seated
    for number, node in enumerate(members["rounds"].items(), 1):
        state = _read_round(node, number, state)
    state = _seated(state, seated, members["dealer"].text(), "dealer")

    adjustments = [_read_adjustment(node, state) for node in members["adjustments"].items()]
    state = state.with_adjustments(adjustments)
    state = state._replace(occasion=read_occasion(members["occasion"]))
    if members["ended_early"].flag():
        with errors_at("ended_early"):
            state = rounds.end_early(state)
    return _read_round_in_play(members, state)


def _read_start(members: Mapping[str, Node]) -> BoardState:
    """Make the state before round 1, with everyone who was ever at the table."""
    players = members["players"].texts()
    rules = read_rules(members["rules"])
    left = members["left"].texts()
    seated = players[: max(0, len(players) - len(left))]
    if seated + left != players:
        raise members["left"].fault(say("{place} must be the last names among the players."))
    with errors_at("players"):
        state = new_state(seated, rules)
        if not left:
            return state
        RuleError.raise_if_any(name_violations(players))
        return state._replace(seats=state.seats._replace(left=tuple(left))).with_buys({})


def _read_round(node: Node, number: int, state: BoardState) -> BoardState:
    members = node.record("points", "bazongas", "blocked", "buys", "seats", "dealer")
    points = members["points"].integers()
    buys = members["buys"].integers()
    bazongas = members["bazongas"].texts()
    blocked = members["blocked"].flag()
    state = _seated(state, members["seats"].texts(), members["dealer"].text(), node.path)
    with errors_at(say("round {round}", round=number)):
        state = rounds.with_buys_made(state, buys)
        return rounds.record_round(state, points, bazongas, blocked)


def _seated(state: BoardState, names: Sequence[str], dealer: str, place: str) -> BoardState:
    """Seat these players, and count the others among those who left."""
    if tuple(names) == state.seats.seated and dealer == state.seats.dealer:
        return state
    with errors_at(place):
        RuleError.raise_if_any(player_violations(names, state.rules))
        state.seats.check_known(names)
        away = state.buys.keys() - set(names)
        seats = Seats(tuple(names), dealer, tuple(name for name in state.buys if name in away))
        seats.check_seated(dealer)
    return state._replace(seats=seats)


def _read_round_in_play(members: Mapping[str, Node], state: BoardState) -> BoardState:
    entries = {name: read_entry(node) for name, node in members["entries"].members().items()}
    with errors_at("entries"):
        state = rounds.with_entries(state, entries)
    left = set(state.seats.left)
    buys = {name: n for name, n in members["buys"].integers().items() if n or name not in left}
    with errors_at("buys"):
        if any(buys.values()):
            state.check_not_over()
        return rounds.with_buys_made(state, buys)


def read_entry(node: Node) -> Entry:
    """Read one player's entry."""
    members = node.record("score", "bazonga")
    return Entry(read_score(members["score"]), members["bazonga"].flag())


def read_score(node: Node) -> int | Hand:
    """Read what ``write_score`` wrote."""
    return hand_from_data(node) if isinstance(node.value, list) else node.integer()


def _read_adjustment(node: Node, state: BoardState) -> Adjustment:
    members = node.record("round", "player", "points", "reason")
    adjustment = Adjustment(
        round=members["round"].integer(),
        player=members["player"].text(),
        points=members["points"].integer(),
        reason=members["reason"].text(),
    )
    with errors_at(node.path):
        return people.checked_adjustment(adjustment, state)


def read_occasion(node: Node) -> Occasion:
    """Read what ``Occasion.to_dict`` wrote."""
    members = node.record("title", "date")
    title = members["title"].text()
    date = members["date"].optional(_read_date)
    with errors_at(node.path):
        return Occasion(title, date)


def _read_date(node: Node) -> datetime.date:
    text = node.text()
    with suppress(ValueError):
        # Some Pythons read other forms too, and a file must load in all of them or in none.
        date = datetime.date.fromisoformat(text)
        if date.isoformat() == text:
            return date
    raise node.fault(say("{place} must be a date, such as 2026-12-25."))
