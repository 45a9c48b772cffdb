"""The sentences under a game's tables. The writers write them, and the reader knows them again."""

from __future__ import annotations

from collections.abc import Iterator

from bazonga._words.phrase import Phrase, say, say_counted
from bazonga.scoreboard.results import points_of
from bazonga.scoreboard.state import BoardState

CONTRACT = say("Contract")

_ENTERED = say("Entered for round {round}, and not yet counted: {scores}.")
_WAITING = say("Waiting for {players}.")
_ADJUSTED = say("Adjustment for {player} in round {round}: {points:+}.")
_ADJUSTED_FOR = say("Adjustment for {player} in round {round}: {points:+} ({reason}).")
#: The sentences about what a game's tables do not keep.
UNKEPT = (_ENTERED, _WAITING, _ADJUSTED, _ADJUSTED_FOR)


def remarks_on(state: BoardState) -> list[Phrase]:
    """All that is said of a game beside its outcome."""
    return [*_entries(state), *_changes(state), *_extras(state), *_bazongas(state)]


def marked_points(points: int, is_bazonga: bool) -> str:
    """The points of a hand, with a B for a Bazonga."""
    return f"{points}B" if is_bazonga else str(points)


def _entries(state: BoardState) -> Iterator[Phrase]:
    if not state.entries:
        return
    scores = [
        say(
            "{player} with {score}",
            player=name,
            score=marked_points(points_of(entry.score, state.rules), entry.bazonga),
        )
        for name in state.seats.seated
        if (entry := state.entries.get(name))
    ]
    yield _ENTERED.given(round=state.round_number, scores=scores)
    if state.waiting_for:
        yield _WAITING.given(players=state.waiting_for)


def _changes(state: BoardState) -> Iterator[Phrase]:
    for each in state.adjustments:
        sentence = _ADJUSTED_FOR if each.reason else _ADJUSTED
        yield sentence.given(**each.to_dict())
    if left := state.seats.left:
        yield say_counted(
            "{players} has left the table.",
            "{players} have left the table.",
            len(left),
            players=left,
        )


def _extras(state: BoardState) -> Iterator[Phrase]:
    rules = state.rules
    if rules.out_bonus:
        yield say_counted(
            "Going out takes one point off the total.",
            "Going out takes {count} points off the total.",
            rules.out_bonus,
        )
    if rules.buy_cost:
        yield say_counted(
            "Each buy adds one point to the total.",
            "Each buy adds {count} points to the total.",
            rules.buy_cost,
        )
    if rules.unused_buy_bonus:
        yield say_counted(
            "Each buy left after the last round takes one point off the total.",
            "Each buy left after the last round takes {count} points off the total.",
            rules.unused_buy_bonus,
        )


def _bazongas(state: BoardState) -> Iterator[Phrase]:
    yield bazongas_sentence(state)
    if state.rules.bazonga_penalty and any(result.bazongas for result in state.results):
        yield say_counted(
            "Each Bazonga adds one point to the total.",
            "Each Bazonga adds {count} points to the total.",
            state.rules.bazonga_penalty,
        )


def bazongas_sentence(state: BoardState) -> Phrase:
    """Who was Bazonga, and in which rounds."""
    marked: dict[str, list[int]] = {}
    for result in state.results:
        for name in sorted(result.bazongas, key=state.seats.players.index):
            marked.setdefault(name, []).append(result.number)
    if not marked:
        return say("Bazongas: none.")
    each = [
        say_counted(
            "{player} in round {rounds}",
            "{player} in rounds {rounds}",
            len(rounds),
            player=name,
            rounds=rounds,
        )
        for name, rounds in marked.items()
    ]
    return say("Bazongas: {players:;}.", players=each)
