"""The saved form of a board. Reading one checks all that recording it checked."""

from __future__ import annotations

import datetime
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from bazonga._storage.document import Node
from bazonga._words.phrase import say
from bazonga.cards.card import Card
from bazonga.cards.hand import Hand
from bazonga.errors import RuleError, errors_at
from bazonga.rules.formats import BOARD
from bazonga.rules.players import name_violations, player_violations
from bazonga.scoreboard import people, rounds
from bazonga.scoreboard.results import Entry, RoundResult
from bazonga.scoreboard.state import NO_OCCASION, Adjustment, BoardState, Occasion, Seats, new_state

# The keys inside a document, which never change once they are released.
_ROUND_1 = ("points", "bazongas", "blocked", "buys")
_ROUND_2 = (*_ROUND_1, "seats", "dealer")
_ENTRY_KEYS = ("score", "bazonga")
_ADJUSTMENT_KEYS = ("round", "player", "points", "reason")
_OCCASION_KEYS = ("title", "date")


def write_board(state: BoardState) -> dict[str, object]:
    """Make a board's document without any history, in the earliest version that holds it."""
    version = version_for(state)
    return BOARD.write(version, write_state(state, version) | {"history": None})


def version_for(state: BoardState) -> int:
    """Find the earliest version that holds a state."""
    if state.occasion != NO_OCCASION or _changed_seats_after_the_end(state):
        return BOARD.earliest(state.rules, at_least=3)
    return BOARD.earliest(state.rules, at_least=1 if is_plain_game(state) else 2)


def state_keys(version: int) -> list[str]:
    """List the keys that hold a state in a version."""
    return [key for key in BOARD.versions[version].keys if key != "history"]


def _changed_seats_after_the_end(state: BoardState) -> bool:
    """Whether the seats or the deal changed after the last round of the rules.

    That happens only when ``set_rules`` shortens a game, so format 2 refuses it.
    """
    if len(state.results) < len(state.rules.rounds):
        return False
    last = state.results[-1]
    return (
        Seats(tuple(last.points), last.dealer, state.seats.left).with_next_dealer() != state.seats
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


def write_state(state: BoardState, version: int) -> dict[str, Any]:
    """Write the members of a document. What follows from the rules, such as totals, is left out."""
    seats = state.seats
    members = {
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
        "occasion": state.occasion.to_dict(),
    }
    return {key: members[key] for key in state_keys(version)}


def _write_round(result: RoundResult, version: int) -> dict[str, object]:
    members = {
        "points": dict(result.points),
        "bazongas": list(result.bazongas),
        "blocked": result.blocked,
        "buys": dict(result.buys),
        "seats": list(result.points),  # a database may sort the keys of an object
        "dealer": result.dealer,
    }
    return {key: members[key] for key in (_ROUND_1 if version == 1 else _ROUND_2)}


def write_entries(state: BoardState) -> dict[str, dict[str, object]]:
    """Write the entries in seat order, with a hand as a list of its cards."""
    entries = ((name, state.entries.get(name)) for name in state.seats.seated)
    return {
        name: {"score": write_score(entry.score), "bazonga": entry.bazonga}
        for name, entry in entries
        if entry
    }


def write_score(score: int | Hand) -> int | list[str]:
    """Write points as they are, and a hand as a list of its cards."""
    return list(map(str, score)) if isinstance(score, Hand) else score


def read_occasion(node: Node) -> Occasion:
    """Read what ``Occasion.to_dict`` wrote."""
    members = node.record(*_OCCASION_KEYS)
    title, date = members["title"].text(), members["date"].optional(_read_date)
    with errors_at(node.path):
        return Occasion(title, date)


def _read_date(node: Node) -> datetime.date:
    text = node.text()
    with suppress(ValueError):
        # Some Pythons read other forms too, and a file must load in all of them or in none.
        if (date := datetime.date.fromisoformat(text)).isoformat() == text:
            return date
    raise node.fault(say("{place} must be a date, such as 2026-12-25."))


def read_score(node: Node) -> int | Hand:
    """Read what ``write_score`` wrote."""
    if isinstance(node.value, list):
        return Hand([card.parsed(Card.parse) for card in node.items()])
    return node.integer()


def read_board(node: Node) -> BoardState:
    """Read the state in a board's document, and ignore any history."""
    version, members = BOARD.read(node)
    return read_state(members, version)


def read_state(members: Mapping[str, Node], version: int) -> BoardState:
    """Read the state in the members of a document, by recording each round and buy again."""
    players, rules = members["players"].texts(), BOARD.read_rules(members["rules"], version)
    left = members["left"].texts() if version > 1 else []
    seated = players[: max(0, len(players) - len(left))]
    if seated + left != players:
        raise members["left"].fault(say("{place} must be the last names among the players."))
    with errors_at("players"):
        state = new_state(seated, rules)
        if left:
            RuleError.raise_if_any(name_violations(players))
            state = state._replace(seats=state.seats._replace(left=tuple(left))).with_buys({})
    for number, node in enumerate(members["rounds"].items(), 1):
        state = _read_round(node, number, state, version)
    if version > 1:
        state = _read_table(members, seated, state, version)
    if version > 2:
        state = state._replace(occasion=read_occasion(members["occasion"]))
    buys = {name: n for name, n in members["buys"].integers().items() if n or name not in left}
    with errors_at("buys"):
        if any(buys.values()):
            state.check_not_over()
        return rounds.with_buys_made(state, buys)


def _read_round(node: Node, number: int, state: BoardState, version: int) -> BoardState:
    members = node.record(*(_ROUND_1 if version == 1 else _ROUND_2))
    points, buys = members["points"].integers(), members["buys"].integers()
    bazongas, blocked = members["bazongas"].texts(), members["blocked"].flag()
    if version > 1:
        state = _seated(state, members["seats"].texts(), members["dealer"].text(), node.path)
    try:
        return rounds.record_round(rounds.with_buys_made(state, buys), points, bazongas, blocked)
    except RuleError as error:
        raise error.at(say("round {round}", round=number)) from None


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


def _read_table(
    members: Mapping[str, Node], seated: Sequence[str], last: BoardState, version: int
) -> BoardState:
    """Read what format 2 adds to the state after the last finished round."""
    state = _seated(last, seated, members["dealer"].text(), "dealer")
    if version == 2 and _changed_seats_after_the_end(state):
        with errors_at("players"):
            last.check_not_over()
    state = state.with_adjustments(
        [_read_adjustment(node, state) for node in members["adjustments"].items()]
    )
    if members["ended_early"].flag():
        with errors_at("ended_early"):
            state = rounds.end_early(state)
    entries = {name: _read_entry(node) for name, node in members["entries"].members().items()}
    with errors_at("entries"):
        return rounds.with_entries(state, entries)


def _read_entry(node: Node) -> Entry:
    members = node.record(*_ENTRY_KEYS)
    return Entry(read_score(members["score"]), members["bazonga"].flag())


def _read_adjustment(node: Node, state: BoardState) -> Adjustment:
    members = node.record(*_ADJUSTMENT_KEYS)
    number, player, points, reason = (members[key] for key in _ADJUSTMENT_KEYS)
    adjustment = Adjustment(number.integer(), player.text(), points.integer(), reason.text())
    with errors_at(node.path):
        return people.checked_adjustment(adjustment, state)
